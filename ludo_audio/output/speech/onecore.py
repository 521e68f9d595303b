"""Windows' OneCore voices, which SAPI does not list."""

import math
import time
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

from ludo_audio.output.speech.base import (
    WORDS_A_MINUTE,
    Cause,
    Output,
    Unavailable,
    Voice,
    VoiceSettings,
    fitting_voice,
    on_scale,
)
from ludo_audio.output.speech.prism import Ending, open_backend
from ludo_audio.output.speech.utterance import Outcome

_NORMAL_WORDS_A_MINUTE = 170  # assumed: Windows gives speeds only as multiples of the normal one


def _prism_rate(words_a_minute: int) -> float:
    """Prism's 0 is half speed, 0.5 normal and 1 six times. On each side, equal steps multiply the speed equally."""
    speed = words_a_minute / _NORMAL_WORDS_A_MINUTE
    return 0.5 + 0.5 * math.log(speed, 6 if speed > 1 else 2)


_RATES = tuple(map(_prism_rate, WORDS_A_MINUTE))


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
        self.own_rate = on_scale(self._own_setting, _RATES)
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
        self._backend.rate = _RATES[voice_settings.rate - 1] if voice_settings.rate else self._own_setting
