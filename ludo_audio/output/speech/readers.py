"""Windows' other screen readers. They keep their own rate and voice, and do not say when they have finished."""

from typing import Any

from ludo_audio.output.speech.base import Cause, Output, Unavailable, VoiceSettings
from ludo_audio.output.speech.library import construct


class Reader(Output):
    is_screen_reader = True
    outlives_game = True

    def __init__(self, name: str, *, has_braille: bool = False) -> None:
        super().__init__(name)
        self.has_braille = has_braille
        self._reader: Any = None
        self._refused = False

    def installed(self) -> bool:
        try:
            self._open()
        except Unavailable:
            return False
        return True

    def _open(self) -> None:
        if self._reader is None:
            reader = construct(self.name)
            if getattr(reader, "lib32", None) and reader.lib is None:  # only a 32-bit Python can reach it
                raise Unavailable(Cause.NOT_INSTALLED)
            self._reader = reader

    def check(self, thorough: bool) -> None:
        self._open()
        if not self._reader.is_active():
            raise Unavailable(Cause.NOT_RUNNING)
        if self._refused and not self._send("", interrupt=False):
            raise Unavailable(Cause.REFUSES)
        self._refused = False

    def speak(self, text: str, voice_settings: VoiceSettings, interrupt: bool) -> None:
        self.check(thorough=False)  # one that has quit takes the text without complaint
        if not self._send(text, interrupt):
            self._refused = True
            raise Unavailable(Cause.REFUSES)

    def _send(self, text: str, interrupt: bool) -> bool:
        """Whether the text was taken. The library drops that answer, so subclasses that have one make its call."""
        self._reader.speak(text, interrupt=interrupt)
        return True

    def silence(self) -> None:
        if hasattr(self._reader, "silence"):
            self._reader.silence()

    def braille(self, text: str) -> None:
        self._reader.braille(text)


class Jaws(Reader):
    def _send(self, text: str, interrupt: bool) -> bool:
        return bool(self._reader.object.SayString(f"      {text}", interrupt))  # padded as the library pads it

    def silence(self) -> None:
        self._reader.speak("", interrupt=True)

    def braille(self, text: str) -> None:
        # The library puts the text into a script's string, and deals only with its quotes.
        self._reader.braille(text.replace("\\", "\\\\"))


class SystemAccess(Reader):
    def _open(self) -> None:
        super()._open()
        self._reader.dll = self._reader.lib  # the library loads `lib` and then calls `dll`

    def _send(self, text: str, interrupt: bool) -> bool:
        return bool(self._reader.lib.SA_SayW(text))


class Dolphin(Reader):
    def _send(self, text: str, interrupt: bool) -> bool:
        if interrupt:
            self.silence()
        return not self._reader.lib.DolAccess_Command(text, len(text.encode("utf-16-le")) + 2, 1)


class Zdsr(Reader):
    def _send(self, text: str, interrupt: bool) -> bool:
        return not self._reader.lib.Speak(text, interrupt)
