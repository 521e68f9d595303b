"""Visitors' slow jobs. The coach has one thread for all of them, and no bot and no roll waits for it."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from typing import TypeVar

from ludo_audio.text.words import Refusal
from ludo_audio.ui.inbox import Inbox
from ludo_audio.ui.web import limits
from ludo_audio.ui.worker import Worker

T = TypeVar("T")

_BOTS_PAUSE = 0.02  # seconds before each turn, in which the visitor's own roll goes out and others are served


class VisitorsWorker(Worker):
    """A visitor has one job at a time with the coach, so that the others' hints get in between."""

    def __init__(self, inbox: Inbox, coach: Executor) -> None:
        super().__init__(inbox, threads=False)
        self._coach, self._loop = coach, asyncio.get_running_loop()
        self._jobs: list[Callable[[], None]] = []  # the first is with the coach
        self._paid_off_at = 0.0  # when the coach's time that this visitor has used is forgotten

    def think(self, job: Callable[[], T], then: Callable[[T], None]) -> None:
        self._inbox.later(_BOTS_PAUSE, lambda: then(job()))

    def answer(self, job: Callable[[], T], then: Callable[[T], None], *, awaited: bool = True) -> None:
        owed = (self._paid_off_at - time.monotonic()) * limits.COACH_SHARE
        if owed > limits.COACH_SECONDS or len(self._jobs) >= limits.COACH_JOBS:
            raise Refusal("coach-is-busy")
        super().answer(job, then, awaited=awaited)

    def _launch(self, work: Callable[[], None]) -> None:
        self._jobs.append(work)
        if len(self._jobs) == 1:
            self._hand_in()

    def _hand_in(self) -> None:
        self._loop.run_in_executor(self._coach, partial(_timed, self._jobs[0])).add_done_callback(self._charge)

    def _charge(self, job: asyncio.Future[float]) -> None:
        if job.cancelled():  # the server is stopping
            return
        self._paid_off_at = max(self._paid_off_at, time.monotonic()) + job.result() / limits.COACH_SHARE
        del self._jobs[0]
        if self._jobs:
            self._hand_in()

    def stop(self) -> None:
        del self._jobs[1:]


def _timed(work: Callable[[], None]) -> float:
    began = time.thread_time()
    work()
    return time.thread_time() - began
