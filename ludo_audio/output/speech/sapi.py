"""Windows' own voices."""

import locale
from contextlib import suppress
from typing import Any

from ludo_audio.output.speech.base import (
    SLOWEST,
    WORDS_A_MINUTE,
    Cause,
    Output,
    Unavailable,
    Voice,
    VoiceSettings,
    chosen_voice,
    fitting_voice,
    on_scale,
)
from ludo_audio.output.speech.library import construct

_RATES = (-4, -2, 0, 2, 3, 4, 6, 7, 9, 10)  # SAPI's -10 to 10, where 10 is three times as fast as 0


class _Sapi(Output):
    has_rate = True

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._sapi: Any = None
        self._voice_settings: VoiceSettings | None = None

    def installed(self) -> bool:
        try:
            return (self._sapi or construct(self.name)) is not None
        except Unavailable:
            return False

    def check(self, thorough: bool) -> None:
        if thorough or self._sapi is None:
            self._sapi, self._voice_settings = self._open(), None

    def speak(self, text: str, voice_settings: VoiceSettings, interrupt: bool) -> None:
        if voice_settings != self._voice_settings:
            self._tune(voice_settings)
            self._voice_settings = voice_settings
        self._sapi.speak(text, interrupt=interrupt)

    def silence(self) -> None:
        self._sapi.silence()

    def _open(self) -> Any:
        raise NotImplementedError

    def _tune(self, voice_settings: VoiceSettings) -> None:
        raise NotImplementedError


class Sapi5(_Sapi):
    reports_end = True

    def _open(self) -> Any:
        sapi = construct(self.name)
        if not sapi.list_voices():
            raise Unavailable(Cause.NOT_INSTALLED)
        if not sapi.object.GetAudioOutputs().Count:
            raise Unavailable(Cause.NO_AUDIO)
        self.voices = [Voice(token.GetDescription(), _language(token)) for token in sapi.object.GetVoices()]
        self._own_voice = Voice(sapi.get_voice(), _language(sapi.object.Voice))
        self._own_setting = sapi.get_rate()
        self.own_rate = on_scale(self._own_setting, _RATES)
        return sapi

    def _tune(self, voice_settings: VoiceSettings) -> None:
        name = fitting_voice(voice_settings, self.voices or (), self._own_voice).name
        if name != self._sapi.get_voice():
            with suppress(Exception):  # a voice that does not load must not cost the one that does
                self._sapi.set_voice(name)
        rate = _RATES[voice_settings.rate - 1] if voice_settings.rate else self._own_setting
        self._sapi.set_rate(rate)
        self.words_a_minute = 150 * 3 ** (rate / 10)

    def speak(self, text: str, voice_settings: VoiceSettings, interrupt: bool) -> None:
        # The library wraps the text in XML, and escapes only "<".
        super().speak(text.replace("&", "&amp;").replace(">", "&gt;"), voice_settings, interrupt)

    def finished(self) -> bool:
        if not self._sapi.object.WaitUntilDone(0):
            return False
        if self._sapi.object.Status.LastHResult < 0:  # speaking is asynchronous, so its errors arrive here
            raise Unavailable(Cause.NO_AUDIO)
        return True


class Sapi4(_Sapi):
    def _open(self) -> Any:
        sapi = construct(self.name)
        sapi._set_capabilities()  # the library leaves this out until a voice is set
        self.voices = [Voice(name, "") for name in sapi.list_voices()]
        self._own_setting = sapi.get_rate()
        self.own_rate = on_scale(self._own_setting or SLOWEST, WORDS_A_MINUTE)
        self._voice: Voice | None = None
        self.has_rate = sapi.has_rate
        return sapi

    def _tune(self, voice_settings: VoiceSettings) -> None:
        voice = chosen_voice(voice_settings, self.voices or ())
        if voice != self._voice:
            self._sapi = self._open()
            if voice:
                self._sapi.set_voice(voice.name)
            self._voice = voice
        if self._sapi.has_rate:
            wanted = voice_settings.words_a_minute or self._own_setting or SLOWEST
            self._sapi.set_rate(min(max(wanted, self._sapi.min_rate), self._sapi.max_rate))


def _language(token: Any) -> str:
    """A voice's language. SAPI lists Windows' numbers for them in hexadecimal: "409;9"."""
    try:
        return locale.windows_locale[int(token.GetAttribute("Language").split(";")[0], 16)]
    except Exception:
        return ""
