"""The few things that each rival says, and the moments for them. They are said to people, never to another bot."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from ludo_audio.game.record import Seat, Step
from ludo_audio.narration.moments import is_revenge
from ludo_audio.rules import FINISHED, YARD, Moved, State
from ludo_audio.rules.board import in_play, is_safe_square, on_track
from ludo_audio.rules.places import placed
from ludo_audio.rules.sides import side
from ludo_audio.rules.threats import threats


class _Moment(NamedTuple):
    """A move, for the rival in `seat`. `people` are the seats of those who play against it."""

    seat: int
    people: Collection[int]
    event: Moved
    before: State
    after: State
    earlier: Sequence[Step]

    @property
    def own(self) -> bool:
        return self.event.seat == self.seat and not self.event.won

    @property
    def quiet(self) -> bool:
        return self.own and not self.event.move.captures


def _wins(m: _Moment) -> bool:
    return m.event.seat == m.seat and m.event.won and not placed(m.before)


def _is_captured(m: _Moment) -> bool:
    return m.event.seat in m.people and any(capture.seat == m.seat for capture in m.event.move.captures)


def _captures(m: _Moment) -> bool:
    return m.own and any(capture.seat in m.people for capture in m.event.move.captures)


def _floods(m: _Moment) -> bool:
    return m.quiet and m.event.move.origin == YARD and sum(map(in_play, m.after.tokens[m.seat])) >= 3


def _pairs(m: _Moment) -> bool:
    move = m.event.move
    return m.quiet and move.origin != YARD and on_track(move.target) and move.target in m.before.tokens[m.seat]


def _finishes(m: _Moment) -> bool:
    return m.own and m.event.move.target == FINISHED


def _stalks(m: _Moment) -> bool:
    """It says "you", so there must be only one person whom it can mean."""
    if not m.quiet or len(m.people) != 1:
        return False
    return any(t.token == m.event.move.token and t.victim in m.people for t in threats(m.after, m.seat))


def _takes_revenge(m: _Moment) -> bool:
    return _captures(m) and is_revenge(m.event, m.earlier)


def _hides(m: _Moment) -> bool:
    return m.quiet and m.event.move.origin != YARD and is_safe_square(m.event.move.target, m.before.rules)


def _ambushes(m: _Moment) -> bool:
    return _captures(m) and is_safe_square(m.event.move.origin, m.before.rules)


LINES: Mapping[str, Mapping[str, Callable[[_Moment], bool]]] = {
    "squirrel": {"squirrel-floods": _floods, "squirrel-is-captured": _is_captured, "squirrel-wins": _wins},
    "penguin": {"penguin-pairs": _pairs, "penguin-is-captured": _is_captured, "penguin-wins": _wins},
    "hare": {"hare-finishes": _finishes, "hare-is-captured": _is_captured, "hare-wins": _wins},
    "wolf": {"wolf-stalks": _stalks, "wolf-captures": _captures, "wolf-wins": _wins},
    "elephant": {
        "elephant-takes-revenge": _takes_revenge,
        "elephant-is-captured": _is_captured,
        "elephant-wins": _wins,
    },
    "tortoise": {"tortoise-hides": _hides, "tortoise-is-captured": _is_captured, "tortoise-wins": _wins},
    "tiger": {"tiger-ambushes": _ambushes, "tiger-is-captured": _is_captured, "tiger-wins": _wins},
    "eagle": {"eagle-captures": _captures, "eagle-is-captured": _is_captured, "eagle-wins": _wins},
}


def lines_for(seats: Sequence[Seat], event: Moved, step: Step, earlier: Sequence[Step]) -> Iterator[tuple[int, str]]:
    """Each rival's seat that has something to say of this move, with the message.

    A rival has only one of its lines in a game, so that none comes in every game. The game's first roll picks it.
    """
    for seat, rival in enumerate(seats):
        if lines := LINES.get(rival.bot or ""):
            people = [
                n for n, other in enumerate(seats) if other.bot is None and n not in side(step.before.rules, seat)
            ]
            message = list(lines)[(earlier[0].die + seat) % len(lines)]
            if people and lines[message](_Moment(seat, people, event, step.before, step.after, earlier)):
                yield seat, message
