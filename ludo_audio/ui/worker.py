"""Slow jobs, such as the expert's thinking, run beside the keys."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from ludo_audio.ui.inbox import Inbox

T = TypeVar("T")

_LONGEST_SILENCE = 0.4  # seconds after a key


class Worker:
    """Without `threads` each job is done on the spot, so that a pipe always gets the same output."""

    def __init__(self, inbox: Inbox, *, threads: bool) -> None:
        self._inbox, self._threads = inbox, threads
        self.when_slow: Callable[[], None] = lambda: None  # the application sets it
        self._presses = 0
        self._failed: list[Callable[[], None]] = []

    def run(self, job: Callable[[], T], then: Callable[[T], None]) -> None:
        """`then` gets the result on the game's thread. A job that fails is tried again after the next key."""
        self._start(job, then, partial(self.run, job, then))

    def think(self, job: Callable[[], T], then: Callable[[T], None]) -> None:
        """A bot's turn, which is short, and which a game waits for."""
        self.run(job, then)

    def answer(self, job: Callable[[], T], then: Callable[[T], None], *, awaited: bool = True) -> None:
        """Like `run`, but the next key makes it out of date. One that is `awaited` and slow calls `when_slow`."""
        asked = self._presses
        outcome = self._start(job, lambda result: then(result) if self._presses == asked else None, None)

        def check() -> None:
            if self._presses == asked and not outcome.done():
                self.when_slow()

        if awaited and not outcome.done():
            self._inbox.later(_LONGEST_SILENCE, check)

    def note_key(self) -> None:
        self._presses += 1
        failed, self._failed = self._failed, []
        for again in failed:
            again()

    def _start(self, job: Callable[[], T], then: Callable[[T], None], again: Callable[[], None] | None) -> Future[T]:
        outcome = Future[T]()

        def finish() -> None:
            try:
                then(outcome.result())
            except Exception:
                if again:
                    self._failed.append(again)
                raise

        def work() -> None:
            try:
                outcome.set_result(job())
            except Exception as error:
                outcome.set_exception(error)
            self._inbox.call(finish)

        self._launch(work)
        return outcome

    def _launch(self, work: Callable[[], None]) -> None:
        if self._threads:
            threading.Thread(target=work, daemon=True).start()
        else:
            work()
