"""VoiceOver. The text travels as an Apple event's argument and is never part of a script."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from ludo_audio.output.speech.base import Cause, Output, Unavailable, VoiceSettings
from ludo_audio.output.speech.library import construct


class _Library:
    """accessible-output2's way. It looks the command up in VoiceOver's dictionary, which fails on some Macs."""

    name = "library"

    @cached_property
    def _reader(self) -> Any:
        return construct("voiceover")

    def running(self) -> bool:
        return bool(self._reader.is_active())

    def send(self, text: str) -> bool:
        self._reader.speak(text)
        return True


class _RawEvent:
    """The same command by its code, with no look-up."""

    name = "event"

    @cached_property
    def _path(self) -> str:
        import aem

        return str(aem.findapp.byid("com.apple.VoiceOver"))

    def running(self) -> bool:
        import aem

        return bool(aem.Application.processexistsforpath(self._path))

    def send(self, text: str) -> bool:
        import aem

        # Addressed anew each time, because an address does not survive a restart of VoiceOver.
        aem.Application(self._path).event(b"VOASoutp", {b"----": text}).send()
        return True


_Way = _Library | _RawEvent


class VoiceOver(Output):
    is_screen_reader = True
    outlives_game = True

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._ways: list[_Way] = [_Library(), _RawEvent()]

    def installed(self) -> bool:
        try:
            self.check(thorough=False)
        except Unavailable as error:
            return error.cause is Cause.NOT_RUNNING
        return True

    def check(self, thorough: bool) -> None:
        if not self._either_way(lambda way: way.running(), Cause.BROKEN):
            raise Unavailable(Cause.NOT_RUNNING)
        if thorough:
            self._send("")

    def speak(self, text: str, voice_settings: VoiceSettings, interrupt: bool) -> None:
        self.check(thorough=False)  # an event sent to a VoiceOver that has quit would start it
        if interrupt:
            self._send("")
        self._send(text)

    def silence(self) -> None:
        self.check(thorough=True)

    def _send(self, text: str) -> None:
        self._either_way(lambda way: way.send(text), Cause.NOT_ALLOWED)

    def _either_way(self, job: Callable[[_Way], bool], cause: Cause) -> bool:
        """The answer of the first way that works. A way that fails goes to the back."""
        errors = []
        for way in list(self._ways):
            try:
                return job(way)
            except Exception as error:
                self.failed_ways[way.name] = f"{type(error).__name__}: {error}"
                self._ways.reverse()
                errors.append(error)
        raise Unavailable(Cause.NO_MODULE if all(isinstance(error, ImportError) for error in errors) else cause)
