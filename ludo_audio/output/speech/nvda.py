"""NVDA: spoken to through its client library, and asked through Prism when it has finished."""

from typing import Any

from ludo_audio.output.speech.base import Cause, Output, Unavailable, VoiceSettings
from ludo_audio.output.speech.library import construct
from ludo_audio.output.speech.prism import EndWatcher, open_backend
from ludo_audio.output.speech.utterance import Outcome

_ASLEEP = -1
# Only speaking, cancelling and braille show whether NVDA sleeps, and given an empty text it would say "blank".
_BRAILLE_PROBE = "Ludo Audio"


class _Client:
    """accessible-output2's copy of NVDA's client library. Its own methods throw the status of each call away."""

    def __init__(self) -> None:
        self._lib = construct("nvda").lib

    def check(self) -> None:
        self._expect(self._lib.nvdaController_testIfRunning())

    def speak(self, text: str) -> None:
        self._expect(self._lib.nvdaController_speakText(text))

    def silence(self) -> None:
        self._expect(self._lib.nvdaController_cancelSpeech())

    def braille(self, text: str) -> None:
        self._expect(self._lib.nvdaController_brailleMessage(text))

    def _expect(self, status: int) -> None:
        if status:
            raise Unavailable(Cause.REFUSES if status == _ASLEEP else Cause.NOT_RUNNING)


class _PrismClient:
    """For ARM64, where accessible-output2's copy does not load."""

    def __init__(self) -> None:
        self._backend: Any = None

    def check(self) -> None:
        self._backend = self._backend or open_backend("NVDA")
        if not self._backend.features.is_supported_at_runtime:
            self._backend = None
            raise Unavailable(Cause.NOT_RUNNING)

    def speak(self, text: str) -> None:
        self._call("speak", text)

    def silence(self) -> None:
        self._call("stop")

    def braille(self, text: str) -> None:
        self._call("braille", text)

    def _call(self, method: str, *arguments: str) -> None:
        fresh = self._backend is None
        self._backend = self._backend or open_backend("NVDA")
        try:
            getattr(self._backend, method)(*arguments)
        except Exception as error:
            self._backend = None
            if fresh:  # Prism hides the status, so a refusal is any failure on a connection that was just made
                raise Unavailable(Cause.REFUSES) from error
            self._call(method, *arguments)  # NVDA may have restarted


class Nvda(Output):
    is_screen_reader = True
    has_braille = True
    outlives_game = True

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._client: _Client | _PrismClient | None = None
        self._watcher: EndWatcher | None = None

    def installed(self) -> bool:
        try:
            self._open().check()
        except Unavailable as error:
            return error.cause is not Cause.NOT_INSTALLED
        return True

    def check(self, thorough: bool) -> None:
        self._open().check()
        if thorough:
            self.braille(_BRAILLE_PROBE)

    def speak(self, text: str, voice_settings: VoiceSettings, interrupt: bool) -> None:
        if interrupt:
            self.silence()
        self._open().speak(text)
        # Only now, so that importing Prism cannot delay the first word.
        self._watcher = watcher = self._watcher or EndWatcher(self.wake)
        watcher.follow()
        self.reports_end = watcher.outcome() is not Outcome.UNTIMED

    def silence(self) -> None:
        if watcher := self._watcher:
            watcher.forget()
        self._open().silence()

    def braille(self, text: str) -> None:
        self._open().braille(text)

    def finished(self) -> bool:
        watcher = self._watcher
        outcome = watcher.outcome() if watcher else Outcome.UNTIMED
        if outcome is Outcome.UNTIMED:
            self.reports_end = False
            self.check(thorough=False)  # Prism also fails when NVDA has quit, and then the text is lost
        return outcome is not Outcome.PENDING

    def drop(self) -> None:
        watcher, self._watcher = self._watcher, None
        if watcher:
            watcher.close()

    def _open(self) -> _Client | _PrismClient:
        if self._client is None:
            try:
                self._client = _Client()
            except Unavailable:
                self._client = _PrismClient()
        return self._client
