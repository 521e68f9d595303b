"""Counts what each address and each member asks of the club."""

from collections import Counter
from collections.abc import Callable, Hashable

from ludo_audio.club import limits
from ludo_audio.club.limits import Rate

_MOST_REMEMBERED = 100_000


class Rates:
    """A token bucket for each of many, kept as the time at which it is full again."""

    def __init__(self, rate: Rate, clock: Callable[[], float]) -> None:
        self._rate, self._clock = rate, clock
        self._full_at: dict[Hashable, float] = {}

    def has_room(self, who: Hashable) -> bool:
        return (self._full_at.get(who, 0) - self._clock()) * self._rate.per_second <= self._rate.burst - 0.999

    def spend(self, who: Hashable) -> bool:
        if not self.has_room(who):
            return False
        if len(self._full_at) >= _MOST_REMEMBERED:
            self._full_at = dict(list(self._full_at.items())[_MOST_REMEMBERED // 2 :])
        self._full_at[who] = max(self._full_at.pop(who, 0), self._clock()) + 1 / self._rate.per_second
        return True


class Doorman:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._addresses, self._members, self._count = Counter[Hashable](), Counter[Hashable](), 0
        self._calls = Rates(limits.CALLS_OF_ADDRESS, clock)
        self._newcomers = Rates(limits.NEWCOMERS_OF_ADDRESS, clock)
        self._guesses = Rates(limits.GUESSES_OF_ADDRESS, clock)
        self.requests = Rates(limits.REQUESTS_OF_MEMBER, clock)
        self.approaches = Rates(limits.APPROACHES_OF_MEMBER, clock)
        self.new_tables = Rates(limits.NEW_TABLES_OF_MEMBER, clock)
        self.reports = Rates(limits.REPORTS_OF_MEMBER, clock)

    def enter(self, address: str, member: int | None = None) -> bool:
        """Counts a connection, if there is room for it."""
        if (
            self._count >= limits.CONNECTIONS
            or self._addresses[address] >= limits.CONNECTIONS_OF_ADDRESS
            or (member is not None and self._members[member] >= limits.CONNECTIONS_OF_MEMBER)
            or not self._calls.spend(address)
        ):
            return False
        self._change(address, member, 1)
        return True

    def leave(self, address: str, member: int | None = None) -> None:
        self._change(address, member, -1)

    def may_join(self, address: str) -> bool:
        return self._newcomers.spend(address)

    def may_guess(self, address: str) -> bool:
        return self._guesses.has_room(address)

    def guessed_wrong(self, address: str) -> None:
        self._guesses.spend(address)

    def _change(self, address: str, member: int | None, by: int) -> None:
        self._count += by
        for counts, who in ((self._addresses, address), (self._members, member)):
            counts[who] += by
            if not counts[who]:
                del counts[who]
