"""Calls that can be given up on."""

import logging
import queue
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from ludo_audio.output.speech.base import Cause, Unavailable

T = TypeVar("T")

log = logging.getLogger(__name__)


class CallThread:
    """One daemon thread that makes every call to one output, which COM demands.

    While a call hangs the next ones are refused, so threads do not pile up behind a frozen output.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._calls: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._started = self._closed = False
        self._given_up: threading.Event | None = None  # set once the call that hung is over

    def call(self, job: Callable[[], T], patience: float) -> T:
        """The job's result. Every failure, and no answer within `patience` seconds, raises `Unavailable`."""
        over, abandoned = threading.Event(), threading.Event()
        outcome: list[Any] = []

        def run() -> None:
            try:
                if not abandoned.is_set():
                    outcome.append(job())
            except Unavailable as error:
                outcome.append(Unavailable(error.cause))
            except BaseException as error:  # libraries call sys.exit, too
                log.debug("%s failed", self._name, exc_info=True)
                outcome.append(Unavailable(Cause.NO_MODULE if isinstance(error, ImportError) else Cause.BROKEN))
            over.set()

        with self._lock:
            if self._closed or (self._given_up and not self._given_up.is_set()):
                raise Unavailable(Cause.NO_ANSWER)
            if not self._started:
                threading.Thread(target=self._serve, name=f"speech {self._name}", daemon=True).start()
                self._started = True
            self._calls.put(run)
        if not over.wait(patience):
            abandoned.set()
            self._given_up = over
            raise Unavailable(Cause.NO_ANSWER)
        if isinstance(outcome[0], Unavailable):
            raise outcome.pop()
        result: T = outcome[0]
        return result

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._calls.put(None)

    def _serve(self) -> None:
        for run in iter(self._calls.get, None):
            run()
