"""Screen readers. They keep their own rate, voice and language, and do not say when they have finished."""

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

    def speak(self, text: str, voice_settings: VoiceSettings, interrupt: bool) -> None:
        self.check(thorough=False)  # one that has quit takes the text without complaint
        self._reader.speak(text, interrupt=interrupt)

    def silence(self) -> None:
        if hasattr(self._reader, "silence"):
            self._reader.silence()

    def braille(self, text: str) -> None:
        self._reader.braille(text)


class Jaws(Reader):
    def silence(self) -> None:
        self._reader.speak("", interrupt=True)

    def braille(self, text: str) -> None:
        # The library puts the text into a script's string, and deals only with its quotes.
        self._reader.braille(text.replace("\\", "\\\\"))


class SystemAccess(Reader):
    def _open(self) -> None:
        super()._open()
        self._reader.dll = self._reader.lib  # the library loads `lib` and then calls `dll`


class VoiceOver(Reader):
    """The text travels as an Apple event's argument and is never part of a script."""

    def check(self, thorough: bool) -> None:
        super().check(thorough)
        if thorough:
            try:
                self._reader.silence()
            except Exception as error:
                raise Unavailable(Cause.NOT_ALLOWED) from error

    def speak(self, text: str, voice_settings: VoiceSettings, interrupt: bool) -> None:
        self.check(thorough=False)  # an event sent to a VoiceOver that has quit would start it
        if interrupt:
            self._reader.silence()  # the library ignores `interrupt`
        self._reader.speak(text)

    def silence(self) -> None:
        self.check(thorough=False)
        self._reader.silence()
