"""Play now: who waits for a game, and who can be seated together."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from ludo_audio.club import limits
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.table.loop import Loop

ANY = 0
_FULL = max(USUAL_CORNERS)


class _Seeker(NamedTuple):
    member: int
    players: int  # at the table that they want, or ANY
    since: float


class Matching:
    def __init__(
        self, loop: Loop, kept_apart: Callable[[int], Collection[int]], seat: Callable[[Sequence[int], int], None]
    ) -> None:
        """`seat` gets the members, the longest waiting first, and the number of bots."""
        self._loop, self._kept_apart, self._seat = loop, kept_apart, seat
        self.seekers: dict[int, _Seeker] = {}

    def seek(self, member: int, players: int) -> None:
        self.seekers[member] = _Seeker(member, players, self._loop.clock())
        self._match()
        self._loop.later(limits.GATHERING_SECONDS + 0.01, self._match)

    def start_now(self, member: int, players: int) -> None:
        """With whoever is waiting for such a table, and bots in the other seats."""
        group = self._group(_Seeker(member, players, 0), players or _FULL)
        self._take(group, max(0, max(2, *(seeker.players for seeker in group)) - len(group)))

    def stop(self, member: int) -> None:
        self.seekers.pop(member, None)

    def _match(self) -> None:
        for seeker in list(self.seekers.values()):
            for size in [seeker.players] if seeker.players else sorted(USUAL_CORNERS, reverse=True):
                if seeker.member in self.seekers and len(group := self._group(seeker, size)) == size:
                    gathered = self._loop.clock() - sorted(one.since for one in group)[1] >= limits.GATHERING_SECONDS
                    if gathered or size == _FULL or any(one.players for one in group):
                        self._take(group, 0)

    def _group(self, first: _Seeker, size: int) -> list[_Seeker]:
        group, unwanted = [first], {first.member, *self._kept_apart(first.member)}
        for other in self.seekers.values():
            if len(group) < size and other.players in (ANY, size) and other.member not in unwanted:
                group.append(other)
                unwanted.update(self._kept_apart(other.member))
        return group

    def _take(self, group: Sequence[_Seeker], bots: int) -> None:
        self._seat([seeker.member for seeker in group], bots)
        for seeker in group:
            self.stop(seeker.member)
