"""The clock of a public table. It starts only when a slow voice would have told the turns before."""

from collections.abc import Callable, Hashable, Iterable

from ludo_audio.table.loop import Loop

WARNING_SECONDS = 15
SECONDS_TO_TELL_A_ROLL = 5
_LONGEST_TELLING = 90
_OPENING_WORDS = 20  # seconds: who is here, the rules, and who begins
_LONGEST_NAP = 10  # no more than a new turn has until its warning, so that one timer serves all turns


class TurnClock:
    def __init__(self, loop: Loop, seconds: int, warn: Callable[[], None], run_out: Callable[[], None]) -> None:
        self._loop, self._seconds, self._warn, self._run_out = loop, seconds, warn, run_out
        self._told_by: dict[int, float] = {}  # when each seat will have heard all so far
        self._moment: Hashable | None = None
        self._deadline, self._warned, self._forgiven, self._ticking = 0.0, False, False, False

    def game_began(self, seats: Iterable[int]) -> None:
        self._told_by = dict.fromkeys(seats, self._loop.clock() + _OPENING_WORDS)

    def acted(self, seat: int) -> None:
        """So they have heard enough."""
        self._told_by[seat] = 0.0

    def rolled(self) -> None:
        now = self._loop.clock()
        for seat, told_by in self._told_by.items():
            self._told_by[seat] = min(max(told_by, now) + SECONDS_TO_TELL_A_ROLL, now + _LONGEST_TELLING)

    def run_for(self, seat: int, moment: Hashable) -> None:
        """It starts afresh whenever the `moment` is another."""
        if self._seconds and moment != self._moment:
            self._moment, self._warned, self._forgiven = moment, False, False
            self._deadline = max(self._loop.clock(), self._told_by.get(seat, 0.0)) + self._seconds
            if not self._ticking:
                self._tick()

    def stop(self) -> None:
        self._moment = None

    def forgive(self) -> None:
        """The line was lost, perhaps by the club's fault. Only once, or pulling the plug would stop the clock."""
        if not self._forgiven:
            self._forgiven, self._warned = True, False
            self._deadline = max(self._deadline, self._loop.clock() + self._seconds)

    def _tick(self) -> None:
        self._ticking = False
        if self._moment is None:
            return
        now = self._loop.clock()
        if self._warned and now >= self._deadline:
            self.stop()
            self._run_out()
            return
        if not self._warned and now >= self._deadline - WARNING_SECONDS:
            self._warned, self._deadline = True, now + WARNING_SECONDS
            self._warn()
        self._ticking = True
        due = self._deadline - (0 if self._warned else WARNING_SECONDS)
        self._loop.later(min(due - now, _LONGEST_NAP), self._tick)
