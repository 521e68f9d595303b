"""Slow jobs, such as the expert's thinking, run beside the keys."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from ludo_audio.ui.inbox import Inbox

T = TypeVar("T")


class Worker:
    """Without `threads` each job is done on the spot, so that a pipe always gets the same output."""

    def __init__(self, inbox: Inbox, *, threads: bool) -> None:
        self._inbox, self._threads = inbox, threads
        self._presses = 0
        self._failed: list[Callable[[], None]] = []

    def run(self, job: Callable[[], T], then: Callable[[T], None]) -> None:
        """`then` gets the result on the game's thread. A job that fails is tried again after the next key."""
        self._start(job, then, partial(self.run, job, then))

    def answer(self, job: Callable[[], T], then: Callable[[T], None]) -> None:
        """Like `run`, but the next key makes it out of date."""
        asked = self._presses
        self._start(job, lambda result: then(result) if self._presses == asked else None, None)

    def note_key(self) -> None:
        self._presses += 1
        failed, self._failed = self._failed, []
        for again in failed:
            again()

    def _start(self, job: Callable[[], T], then: Callable[[T], None], again: Callable[[], None] | None) -> None:
        def finish(outcome: Future[T]) -> None:
            try:
                then(outcome.result())
            except Exception:
                if again:
                    self._failed.append(again)
                raise

        def work() -> None:
            outcome = Future[T]()
            try:
                outcome.set_result(job())
            except Exception as error:
                outcome.set_exception(error)
            self._inbox.call(partial(finish, outcome))

        if self._threads:
            threading.Thread(target=work, daemon=True).start()
        else:
            work()
