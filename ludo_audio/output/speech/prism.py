"""Prism, the library for what accessible-output2 lacks on Windows. Importing it is slow, so that waits until needed."""

import logging
import threading
import time
from collections.abc import Callable
from typing import Any

from ludo_audio.output.speech.base import Cause, Unavailable
from ludo_audio.output.speech.utterance import Outcome

# Times are in seconds.
POLL = 0.03
QUIET = 0.1  # NVDA stops speaking just before a key reaches the game, and the key must arrive before "done" does
SHORTEST = 0.35  # until then, a silence may be the one between the speech that was cut and ours
START = 0.5  # a voice that has not begun by now is off, or does not report
PATIENCE = 1.0
FIRST_PATIENCE = 4.0  # covers the import
RETRY = 30.0  # before an NVDA that could not answer is asked again

log = logging.getLogger(__name__)


def open_backend(name: str) -> Any:
    """A new connection to "NVDA" or "ONE_CORE", to be used on this thread only."""
    try:
        import prism

        context = prism.Context()
    except (ImportError, OSError) as error:
        raise Unavailable(Cause.NOT_INSTALLED) from error
    try:
        backend = context.create(prism.BackendId[name])
    except (ValueError, prism.PrismError) as error:
        raise Unavailable(Cause.NOT_RUNNING) from error
    backend.context = context  # Prism shuts down when the context is collected
    return backend


class Ending:
    """Decides when one utterance is over, from a series of answers to "are you speaking?"."""

    def __init__(self, now: float) -> None:
        self.outcome = Outcome.PENDING
        self._sent = now
        self._begun = self._asked = False
        self._silent_since: float | None = None

    def note(self, speaking: bool, now: float) -> None:
        if not self._asked and now - self._sent >= START:
            self._begun = True  # Prism was still loading, and the voice may have come and gone meanwhile
        self._asked = True
        if speaking:
            self._begun, self._silent_since = True, None
            return
        if self._silent_since is None:
            self._silent_since = now
        if not self._begun and now - self._sent >= START:
            self.outcome = Outcome.UNTIMED
        elif self._begun and now - self._silent_since >= QUIET and now - self._sent >= SHORTEST:
            self.outcome = Outcome.DONE


class EndWatcher:
    """Asks one run of NVDA whether it is speaking. It has its own thread, so a Prism that hangs holds up no speech."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._ending: Ending | None = None
        self._news = threading.Event()
        self._closed = False
        self._retry_at = 0.0
        self._answer_due: float | None = None  # set while a call to Prism is under way
        self._backend: Any = None
        threading.Thread(target=self._run, name="speech prism", daemon=True).start()

    def follow(self) -> None:
        """Watch for the end of the text that NVDA has just been given."""
        now = time.monotonic()
        self._ending = Ending(now) if now >= self._retry_at else None
        self._news.set()

    def forget(self) -> None:
        self._ending = None

    def outcome(self) -> Outcome:
        ending, due = self._ending, self._answer_due
        if ending is None or self._closed or (due is not None and time.monotonic() > due):
            return Outcome.UNTIMED
        return ending.outcome

    def close(self) -> None:
        self._closed = True
        self._news.set()

    def _run(self) -> None:
        while not self._closed:
            self._news.clear()
            ending = self._ending
            if ending and ending.outcome is Outcome.PENDING:
                self._ask(ending)
                if ending.outcome is Outcome.PENDING:
                    self._news.wait(POLL)
                else:
                    self._wake()
            elif not self._closed:
                self._news.wait()
        self._backend = None

    def _ask(self, ending: Ending) -> None:
        fresh = self._backend is None
        self._answer_due = time.monotonic() + (FIRST_PATIENCE if fresh else PATIENCE)
        try:
            if fresh:
                self._backend = open_backend("NVDA")
                if not self._backend.features.supports_is_speaking:  # NVDA before 2026.3
                    raise Unavailable(Cause.NOT_INSTALLED)
            ending.note(self._backend.speaking, time.monotonic())
        except BaseException:  # libraries call sys.exit, too
            log.debug("NVDA does not say whether it is speaking", exc_info=True)
            # A connection that used to work is made anew for the next text: NVDA may have restarted.
            self._retry_at = time.monotonic() + RETRY if fresh else 0.0
            self._backend, ending.outcome = None, Outcome.UNTIMED
        self._answer_due = None
