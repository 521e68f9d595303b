"""The one way to the clipboard."""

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
        parts.worker.answer(partial(_copy, text), tell)
    else:
        tell(False)


def _copy(text: str) -> bool:
    import pyperclip

    try:
        pyperclip.copy(text)
    except pyperclip.PyperclipException:  # no desktop, or none of its clipboard programs
        return False
    return True
