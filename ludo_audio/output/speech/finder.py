"""Finding the output to speak through, and remembering what is wrong with the others."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from ludo_audio.output.speech.base import Cause, Output, Unavailable
from ludo_audio.output.speech.call_thread import CallThread
from ludo_audio.output.speech.platforms import platform_outputs
from ludo_audio.output.speech.processes import NARRATOR, Processes

T = TypeVar("T")

OFF = "off"
PATIENCE = 3.0  # seconds that a call may take
FIRST_PATIENCE = 6.0  # the first one imports the library, and may start a daemon
RETRY = 3.0  # seconds before an output that failed is tried again
SLOW_RETRY = 6.0  # for the faults that take a program's start to check
READER_RETRY = 0.5  # for a screen reader that was in use: the player is waiting for it

log = logging.getLogger(__name__)


class Candidate:
    """An output, the thread that calls it, and how it last fared."""

    def __init__(self, output: Output) -> None:
        self.output = output
        self.cause: Cause | None = None
        self.installed: bool | None = None
        self.thread = CallThread(output.name)
        self._retry_at = 0.0
        self._suspect = False  # it failed in a way that a quick check would not show
        self._has_worked = False

    @property
    def awaited(self) -> bool:
        """Whether this is a screen reader that worked, and has since gone to sleep or quit."""
        return self.output.is_screen_reader and self._has_worked and self.cause in (Cause.REFUSES, Cause.NOT_RUNNING)

    def call(self, job: Callable[[], T], patience: float | None = None) -> T:
        """A call to a working output. A failure sets the output aside, and raises `Unavailable`."""
        try:
            return self.thread.call(job, patience or PATIENCE)
        except Unavailable as error:
            # A quick check shows when a screen reader runs again, and spares it a probe.
            if not (self.output.is_screen_reader and error.cause is Cause.NOT_RUNNING):
                self._suspect |= self.cause is Cause.WORKS or error.cause in (Cause.NO_ANSWER, Cause.NO_AUDIO)
            self._note(error.cause)
            costly = error.cause in (Cause.NOT_INSTALLED, Cause.NO_AUDIO)
            self._retry_at = time.monotonic() + (SLOW_RETRY if costly else READER_RETRY if self.awaited else RETRY)
            self.output.drop()
            raise

    def works(self, *, thorough: bool = False) -> bool:
        if time.monotonic() >= self._retry_at:
            with suppress(Unavailable):
                thorough |= self._suspect and self.cause is not Cause.WORKS
                self.call(partial(self.output.check, thorough), None if self.cause else FIRST_PATIENCE)
                # Another thread may have seen it fail during the check.
                if time.monotonic() >= self._retry_at:
                    self._suspect = False
                    self._note(Cause.WORKS)
        return self.cause is Cause.WORKS

    def close(self) -> None:
        self.thread.close()
        self.output.drop()

    def _note(self, cause: Cause) -> None:
        if cause is not self.cause:
            level = logging.WARNING if self._has_worked else logging.INFO
            log.log(level, "speech output %s: %s", self.output.name, cause.value)
        self.cause = cause
        self._has_worked |= cause is Cause.WORKS
        if cause in (Cause.WORKS, Cause.NOT_INSTALLED, Cause.NO_MODULE):
            self.installed = cause is Cause.WORKS


class Finder:
    """Its methods block, each for a bounded time, and belong on one thread."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self.candidates = {output.name: Candidate(output) for output in platform_outputs()}
        for candidate in self.candidates.values():
            candidate.output.wake = wake
        self._processes, self._process_thread = Processes(), CallThread("processes")
        self._running: frozenset[str] = frozenset()
        self._voices_thread, self._voices_retry_at = CallThread("voices"), 0.0

    def choose(self, wanted: str) -> Candidate | None:
        """The output that is wanted if it works, else the first that does."""
        if wanted == OFF:
            return None
        if (named := self.candidates.get(wanted)) and named.works():
            return named
        for name, candidate in self.candidates.items():
            if name == "spd_say" and not self._dispatcher_is_out_of_reach():
                continue
            if name == "sapi5" and NARRATOR in self.reader_processes():
                return None  # Narrator reads the screen, and any voice of ours would talk over it
            if candidate.works():
                return candidate
        return None

    def reader(self, chosen: Candidate | None) -> Candidate | None:
        """The running screen reader that can be spoken to."""
        if chosen and chosen.output.is_screen_reader:
            return chosen
        readers = (candidate for candidate in self.candidates.values() if candidate.output.is_screen_reader)
        return next((candidate for candidate in readers if candidate.works()), None)

    def awaits_a_reader(self) -> bool:
        return any(candidate.awaited for candidate in self.candidates.values())

    def reader_processes(self) -> frozenset[str]:
        with suppress(Unavailable):
            self._running = self._process_thread.call(self._processes.screen_readers, PATIENCE)
        return self._running

    def take_stock(self) -> None:
        """Find out whether the outputs that have not been tried are installed."""
        for candidate in self.candidates.values():
            if candidate.installed is None:
                candidate.installed = False
                with suppress(Unavailable):
                    candidate.installed = candidate.thread.call(candidate.output.installed, PATIENCE)

    def find_voices(self, output: Output) -> None:
        if time.monotonic() >= self._voices_retry_at:
            try:
                self._voices_thread.call(output.find_voices, FIRST_PATIENCE)
            except Unavailable:
                self._voices_retry_at = time.monotonic() + 5 * SLOW_RETRY

    def close(self) -> None:
        self._process_thread.close()
        self._voices_thread.close()
        for candidate in self.candidates.values():
            candidate.close()

    def _dispatcher_is_out_of_reach(self) -> bool:
        """spd-say is only worth trying when our module is at fault: it uses the same daemon."""
        return self.candidates["speech_dispatcher"].cause in (Cause.NO_MODULE, Cause.NOT_INSTALLED, Cause.BROKEN)
