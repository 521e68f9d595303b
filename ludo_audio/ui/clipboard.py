"""The one way to the clipboard."""

import time
from functools import partial

from ludo_audio.narration.cues import Cue
from ludo_audio.output.queue import Kind
from ludo_audio.text.words import Words
from ludo_audio.ui.grant import Power
from ludo_audio.ui.parts import Parts


def copy(parts: Parts, text: str, done: Words, failed: Words | None = None) -> None:
    """Call it once the text has been said. `done` follows only if it was copied."""

    def tell(copied: bool) -> None:
        if words := done if copied else failed:
            parts.screens.queue.add(Cue(words), Kind.ANSWER)

    if parts.grant.copy:
        parts.grant.copy(text)
    elif Power.CLIPBOARD in parts.grant.powers:
        parts.worker.answer(partial(_copy, text), tell, awaited=False)  # the key has had its answer
    else:
        tell(False)


def _copy(text: str) -> bool:
    """pyperclip ignores a clipboard program that fails, so only reading the text back shows that it is there."""
    import pyperclip

    try:
        pyperclip.copy(text)
        if pyperclip.paste() != text:
            time.sleep(0.1)  # xclip and wl-copy return before they own the clipboard
            return pyperclip.paste() == text
    except Exception:  # under WSL it raises OSError, RuntimeError and plain Exception besides its own
        return False
    return True
