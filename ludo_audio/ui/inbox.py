"""How other threads, and the passing of time, reach the thread that runs the game."""

import heapq
import itertools
import time
from collections import deque
from collections.abc import Callable

from ludo_audio.text.words import Say


class Inbox:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.notices: deque[Say] = deque()
        self.calls: deque[Callable[[], None]] = deque()
        self.waker: Callable[[], None] = lambda: None  # the front end sets it while it runs
        self._clock, self._order = clock, itertools.count()
        self._timers: list[tuple[float, int, Callable[[], None]]] = []

    def wake(self) -> None:
        self.waker()

    def report(self, notice: Say) -> None:
        self.notices.append(notice)
        self.wake()

    def call(self, function: Callable[[], None]) -> None:
        self.calls.append(function)
        self.wake()

    def later(self, seconds: float, function: Callable[[], None]) -> None:
        """For the game's own thread only."""
        heapq.heappush(self._timers, (self._clock() + seconds, next(self._order), function))

    def run_calls(self) -> None:
        while self._timers and self._timers[0][0] <= self._clock():
            self.calls.append(heapq.heappop(self._timers)[2])
        while self.calls:
            self.calls.popleft()()

    def sooner(self, wait: float | None) -> float | None:
        """`wait`, or the seconds until the next timer if they are fewer."""
        if not self._timers:
            return wait
        left = max(0.0, self._timers[0][0] - self._clock())
        return left if wait is None else min(wait, left)
