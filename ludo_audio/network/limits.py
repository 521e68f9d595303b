"""What a peer may ask of us."""

from collections.abc import Callable
from typing import NamedTuple

from ludo_audio.network.connection import Reason


class Limits(NamedTuple):
    """In bytes."""

    message: int
    burst: int
    per_second: int


FROM_GUEST = Limits(message=4 << 10, burst=256 << 10, per_second=16 << 10)
FROM_HOST = Limits(message=512 << 10, burst=16 << 20, per_second=1 << 20)
FRAME_COST = 256  # bytes charged on top of each frame, so that tiny ones count too
BACKLOG = 1 << 20  # bytes that may wait for a peer to read them
DEPTH = 16

GUESSES = 10
CONNECTIONS = 32  # by invitation, and as many again by knocking; each ticket has one of its own
HANDSHAKES = 32  # at once
HANDSHAKE_BURST, HANDSHAKES_PER_SECOND = 64, 5

HANDSHAKE_SECONDS = 5.0
PING_SECONDS = 3.0
SILENCE_SECONDS = 9.0


class Dropped(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class Allowance:
    """A token bucket."""

    def __init__(self, burst: float, per_second: float, clock: Callable[[], float]) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._left, self._counted = burst, clock()

    def spend(self, cost: float = 1) -> bool:
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._counted) * self._per_second)
        self._counted = now
        if cost > self._left:
            return False
        self._left -= cost
        return True
