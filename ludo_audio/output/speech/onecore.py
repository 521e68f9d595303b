"""Windows' OneCore voices, which SAPI does not list."""

import time
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

from ludo_audio.output.speech.base import Cause, Output, Unavailable, Voice, VoiceSettings, fitting_voice
from ludo_audio.output.speech.prism import Ending, open_backend
from ludo_audio.output.speech.utterance import Outcome

_OWN_WORDS_A_MINUTE = 170


class OneCore(Output):
    has_rate = True

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._backend: Any = None
        self._voice_settings: VoiceSettings | None = None

    def installed(self) -> bool:
        return find_spec("prism") is not None  # Windows 10 always has a voice, and importing Prism is slow

    def check(self, thorough: bool) -> None:
        if self._backend is not None and not thorough:
            return
        try:
            backend = open_backend("ONE_CORE")
        except Unavailable as error:
            raise Unavailable(Cause.NOT_INSTALLED) from error
        numbers = range(backend.voices_count)
        if not numbers:
            raise Unavailable(Cause.NOT_INSTALLED)
        self.voices = [Voice(backend.get_voice_name(n), backend.get_voice_language(n), str(n)) for n in numbers]
        self._own_voice, self._own_setting = self.voices[backend.voice], backend.rate
        self._backend, self._voice_settings = backend, None

    def speak(self, text: str, voice_settings: VoiceSettings, interrupt: bool) -> None:
        if voice_settings != self._voice_settings:
            self._tune(voice_settings)
            self._voice_settings = voice_settings
        self._backend.speak(text, interrupt)
        self._ending, self.reports_end = Ending(time.monotonic()), True

    def silence(self) -> None:
        self._backend.stop()

    def finished(self) -> bool:
        self._ending.note(self._backend.speaking, time.monotonic())
        self.reports_end = self._ending.outcome is not Outcome.UNTIMED
        return self._ending.outcome is not Outcome.PENDING

    def _tune(self, voice_settings: VoiceSettings) -> None:
        with suppress(Exception):  # a voice that does not load must not cost the one that does
            self._backend.voice = int(fitting_voice(voice_settings, self.voices or (), self._own_voice).key)
        wanted = voice_settings.words_a_minute
        # Prism's 0 is half the voice's own speed, and its 0.5 is three times that speed.
        self._backend.rate = (wanted / _OWN_WORDS_A_MINUTE - 0.5) / 5 if wanted else self._own_setting
