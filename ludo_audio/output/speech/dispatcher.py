"""Speech Dispatcher, through the library's class and the system's `speechd` package."""

import glob
import importlib
import importlib.util
import shutil
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

from ludo_audio.output.speech.base import (
    Cause,
    Output,
    Unavailable,
    Voice,
    VoiceSettings,
    chosen_voice,
    on_scale,
    same_language,
)
from ludo_audio.output.speech.library import output_module
from ludo_audio.text.spelling import AUTOMATIC

SYSTEM_PACKAGES = (
    "/usr/lib/python3/dist-packages",
    "/usr/lib*/python3*/site-packages",
    "/usr/local/lib*/python3*/*-packages",
    "/run/current-system/sw/lib/python3*/site-packages",
)
RATES = (-75, -40, 0, 12, 25, 40, 55, 70, 85, 100)  # with eSpeak these give the game's words a minute
_REPORT_TIME = 2.0  # seconds in which a daemon with an audio device reports a cancelled or a blank message


def load_speechd() -> Any:
    """Distributions install `speechd` for their own Python only. It is pure Python, so load just it from there."""
    with suppress(ImportError):
        return importlib.import_module("speechd")
    for folder in SYSTEM_PACKAGES:
        for path in sorted(glob.glob(f"{folder}/speechd/__init__.py"), reverse=True):
            spec = importlib.util.spec_from_file_location("speechd", path)
            if spec and spec.loader:
                module = sys.modules["speechd"] = importlib.util.module_from_spec(spec)
                with suppress(Exception):
                    spec.loader.exec_module(module)
                    return module
                for name in [name for name in list(sys.modules) if name.partition(".")[0] == "speechd"]:
                    del sys.modules[name]
    raise Unavailable(Cause.NO_MODULE if shutil.which("speech-dispatcher") else Cause.NOT_INSTALLED)


@cache
def _client_class(speechd: Any) -> Any:
    """`speechd`'s client, made safe against a daemon that dies."""
    listen = speechd.client._SSIP_Connection._communication

    def listen_quietly(connection: Any) -> None:
        with suppress(BaseException):  # it ends with sys.exit, or with an assertion
            listen(connection)
        connection._socket.close()
        connection._ssip_reply_semaphore.release()  # or a call would wait for a dead daemon's answer for ever

    speechd.client._SSIP_Connection._communication = listen_quietly
    # Its finalizer joins a thread, wherever the garbage collector happens to run.
    return type("Client", (speechd.SSIPClient,), {"__del__": lambda _: None})


class _Connection:
    """Stands between the library and `speechd`'s client, to follow each message by its number.

    The client's own callbacks miss the events of a short message, because it registers them after sending it.
    """

    def __init__(self, speechd: Any, wake: Callable[[], None]) -> None:
        # Create the client before it connects, so that its socket can be closed if connecting hangs.
        self.client: Any = object.__new__(_client_class(speechd))
        self.sent = self.begun = self.ended = 0
        self.cancelled_at: float | None = None  # when we last cancelled; None once the daemon reports anything
        self.is_cut = False
        self._wake = wake
        self._news = threading.Condition()

    def open(self) -> None:
        self.client.__init__("ludo-audio")
        self.client._conn.set_callback(self._report)
        if self.is_cut:  # the game gave up on this connection before it had a socket to close
            self.cut()

    @property
    def alive(self) -> bool:
        return bool(self.client._conn._communication_thread.is_alive())

    def speak(self, text: str, **_: object) -> None:
        self.sent = int(self.client.speak(text)[2][0])

    def cancel(self) -> None:
        if self.ended < self.sent:
            self.cancelled_at = self.cancelled_at or time.monotonic()
            self.client.cancel()

    def prove_audio(self) -> None:
        """With no audio device the daemon begins a message and never ends it, not even a blank one."""
        self.speak(" ")
        with self._news:
            if not self._news.wait_for(lambda: self.ended >= self.sent, _REPORT_TIME):
                raise Unavailable(Cause.NO_AUDIO)

    def cut(self) -> None:
        """Hang up, which frees a call that is waiting for an answer."""
        self.is_cut = True
        with suppress(AttributeError, OSError):
            self.client._conn._socket.shutdown(socket.SHUT_RDWR)

    def _report(self, message: int, _client: int, event: str, **_: object) -> None:
        with self._news:
            self.cancelled_at = None
            if event == "begin":
                self.begun = message
            elif event in ("end", "cancel"):
                self.ended = max(self.ended, message)
            self._news.notify_all()
        self._wake()


class Dispatcher(Output):
    has_rate = True
    reports_end = True
    outlives_game = True

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._connection: _Connection | None = None
        self._listing: _Connection | None = None
        self._settings: tuple[int, str | None, str] | None = None

    def installed(self) -> bool:
        return load_speechd() is not None

    def check(self, thorough: bool) -> None:
        with self._connected() as connection:
            connection.client.get_rate()  # any question shows whether it still answers
            if thorough or (connection.cancelled_at and time.monotonic() > connection.cancelled_at + _REPORT_TIME):
                connection.prove_audio()

    def speak(self, text: str, voice_settings: VoiceSettings, interrupt: bool) -> None:
        settings = (voice_settings.rate, self._voice(voice_settings), voice_settings.language)
        if self._settings and self._settings[1] and not settings[1]:
            # The protocol has no way back from a named voice to the player's own, except to connect again.
            self.silence()
            self.drop()
        with self._connected() as connection:
            if settings != self._settings:
                self._tune(connection.client, *settings)
                self._settings = settings
            self._library.speak(text, interrupt=interrupt)

    def silence(self) -> None:
        with self._connected():
            self._library.silence()

    def finished(self) -> bool:
        with self._connected() as connection:
            return connection.ended >= connection.sent

    def overdue(self) -> None:
        with self._connected() as connection:
            if connection.begun >= connection.sent:  # otherwise it still waits behind another program's speech
                connection.cancel()
                connection.prove_audio()

    def find_voices(self) -> None:
        self._listing = listing = _Connection(load_speechd(), lambda: None)
        try:
            listing.open()
            # eSpeak lists every voice in a hundred variants, as "Name+variant".
            found = listing.client.list_synthesis_voices()
            self.voices = [Voice(name, language or "") for name, language, _ in found if "+" not in name]
        finally:
            listing.cut()
            self._listing = None

    def drop(self) -> None:
        for connection in (self._connection, self._listing):
            if connection:
                connection.cut()

    @contextmanager
    def _connected(self) -> Iterator[_Connection]:
        connection = self._connection
        speechd = self._speechd if connection else load_speechd()
        try:
            if connection is None or connection.is_cut:
                connection = self._connect(speechd)
            elif not connection.alive:
                raise Unavailable(Cause.NOT_RUNNING)
            yield connection
        except (speechd.SSIPCommunicationError, IndexError) as error:  # IndexError: the daemon died in mid-call
            raise Unavailable(Cause.NOT_RUNNING) from error

    def _connect(self, speechd: Any) -> _Connection:
        # The library's constructor prints its errors and can hang, so skip it and set its attributes here.
        module: Any = output_module("speech_dispatcher")
        module.speechd = self._speechd = speechd
        self._library = module.output_class.__new__(module.output_class)
        self._library._client = self._connection = connection = _Connection(speechd, self.wake)
        self._settings = None
        connection.open()
        self._own_percent = int(connection.client.get_rate() or 0)
        self.own_rate = on_scale(self._own_percent, RATES)
        self._own_language = connection.client.get_language() or ""
        return connection

    def _voice(self, voice_settings: VoiceSettings) -> str | None:
        if voice_settings.voice == AUTOMATIC:
            return None
        if self.voices is None:  # listing them takes too long to hold up the first word
            return voice_settings.voice
        return voice_settings.voice if chosen_voice(voice_settings, self.voices) else None

    def _tune(self, client: Any, rate: int, voice: str | None, language: str) -> None:
        if "-" not in language and same_language(self._own_language, language):
            language = self._own_language  # keep the player's own accent
        percent = RATES[rate - 1] if rate else self._own_percent
        self.words_a_minute = 170 + percent * (0.9 if percent < 0 else 1.3)
        for setter, value in (
            (client.set_language, language),
            (client.set_rate, percent if rate or self._settings else None),
            (client.set_synthesis_voice, voice),
        ):
            if value is not None:
                with suppress(self._speechd.SSIPCommandError):  # a refused setting is no reason for silence
                    setter(value)
