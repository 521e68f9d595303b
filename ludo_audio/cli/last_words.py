"""A console window that Windows opened just for the game closes with it, before its last words can be heard."""

import logging
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress

from ludo_audio.files.places import data_folder
from ludo_audio.text.messages import Messages
from ludo_audio.text.spelling import AUTOMATIC
from ludo_audio.text.words import Refusal, Words, say


def hold_open(messages: Messages, printed: Sequence[Words] = (), *, plain: bool) -> None:
    """Wait for Enter. What was `printed` is spoken too, since a screen reader can miss it in a new window."""
    from ludo_audio.output.speech import Speech
    from ludo_audio.settings.settings import Settings

    prompt = say("press-enter-to-close")
    _forget_earlier_keys()
    print(messages.text(prompt), flush=True)
    settings, speech = Settings(data_folder(), lambda notice: None), Speech(lambda: None)
    output = "off" if plain else settings.text("speech")
    speech.configure(
        output=output, rate=settings.number("rate"), voice=settings.text("voice"), language=messages.language
    )
    # As one text, so that a key stops it all, and the display keeps it all.
    told = [*printed, prompt]
    spoken = " ".join(_ended(messages.text(words, spoken=True)) for words in told)
    speech.say(spoken, " ".join(map(messages.text, told)), interrupt=bool(printed))
    try:
        sys.stdin.readline()
    finally:
        speech.silence()
        speech.close(0.5)


def tell_of_crash(error: Exception, *, plain: bool) -> None:
    """The traceback goes to the log: read aloud, it would bury the one sentence that helps."""
    try:
        from ludo_audio.cli import log
        from ludo_audio.settings.settings import Settings

        folder = data_folder()
        log.start_log(folder)
        logging.error("the game has stopped", exc_info=error)
        messages = Messages(folder)
        for language in (AUTOMATIC, Settings(folder, lambda notice: None).text("language")):
            with suppress(Refusal):
                messages.use(language)
        words = say("crashed", file=str(folder / log.FILE))
        print(messages.text(words), file=sys.stderr, flush=True)
        hold_open(messages, [words], plain=plain)
    except Exception:  # the words themselves are what is broken
        traceback.print_exception(error)
        sys.stdin.readline()


def _ended(line: str) -> str:
    """A line that ends in a path has no full stop, and would run on into the next."""
    return f"{line}." if line[-1:].isalnum() else line


def _forget_earlier_keys() -> None:
    """An Enter that was meant for the game must not close the window."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
