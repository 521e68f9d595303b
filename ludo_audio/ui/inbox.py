"""How other threads reach the one that runs the game."""

from collections import deque
from collections.abc import Callable

from ludo_audio.text.words import Say


class Inbox:
    def __init__(self) -> None:
        self.notices: deque[Say] = deque()
        self.calls: deque[Callable[[], None]] = deque()
        self.waker: Callable[[], None] = lambda: None  # the front end sets it while it runs

    def wake(self) -> None:
        self.waker()

    def report(self, notice: Say) -> None:
        self.notices.append(notice)
        self.wake()

    def call(self, function: Callable[[], None]) -> None:
        self.calls.append(function)
        self.wake()
