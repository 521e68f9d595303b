"""Moves that are worth a remark. Each test looks only at the board, and at the steps that led to the move."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from ludo_audio.game.record import Step
from ludo_audio.rules import YARD, Capture, Moved, Penalty, State
from ludo_audio.rules.board import LAST_TRACK, in_play, is_safe
from ludo_audio.rules.threats import opponents, threats

_NEARLY_HOME = LAST_TRACK - 5  # from here, one roll reaches the home column
_GRUDGE_ROUNDS = 5
_LONG_CHASE = 2  # turns in which the chaser missed
LONG_WAIT = 10  # rolls


def nearly_home(event: Moved) -> bool:
    return any(capture.progress >= _NEARLY_HOME for capture in event.move.captures)


def lasting_captures(steps: Sequence[Step]) -> Iterator[tuple[int, Capture]]:
    """Each capture that no rollback has undone, with the seat that made it, the latest first."""
    undone = None
    for step in reversed(steps):
        event = step.event
        if isinstance(event, Penalty):
            undone = event.seat if step.before.rules.sixes_penalty == "rollback" else None
        elif event.seat != undone:
            undone = None
            if isinstance(event, Moved):
                yield from ((event.seat, capture) for capture in event.move.captures)


def is_revenge(event: Moved, earlier: Sequence[Step]) -> bool:
    """Whether the latest capture between the mover and a victim of this move went the other way."""
    for victim in {capture.seat for capture in event.move.captures}:
        between = (by for by, capture in lasting_captures(earlier) if {by, capture.seat} == {victim, event.seat})
        if next(between, None) == victim:
            return True
    return False


def is_swift_revenge(event: Moved, earlier: Sequence[Step], seats: int) -> bool:
    return is_revenge(event, earlier[-2 * _GRUDGE_ROUNDS * seats :])  # most rolls take two steps


def shaken_off(event: Moved, before: State, earlier: Sequence[Step]) -> list[int]:
    """The seats whose long chase of this token the move ends, by reaching a place where nothing is captured."""
    seat, move = event.seat, event.move
    if move.origin == YARD or is_safe(move.origin, before.rules) or not is_safe(move.target, before.rules):
        return []

    def chasers(state: State, other: int) -> set[int]:
        if state.tokens[seat][move.token - 1] > move.origin:  # it has been sent back since
            return set()
        return {t.token for t in threats(state, other) if (t.victim, t.victim_token) == (seat, move.token)}

    def has_chased(other: int) -> bool:
        if not (tokens := chasers(before, other)):
            return False
        turns = list(islice(_turn_starts(earlier, other), _LONG_CHASE))
        return len(turns) == _LONG_CHASE and bool(tokens.intersection(*(chasers(state, other) for state in turns)))

    return list(filter(has_chased, opponents(before, seat)))


def tries_to_enter(event: Moved, earlier: Sequence[Step]) -> int:
    """For a token that leaves the yard, the rolls in a row that its seat has made with nothing in play."""
    if event.move.origin != YARD:
        return 0
    own = (step for step in reversed(earlier) if step.is_roll and step.event.seat == event.seat)
    return sum(1 for _ in takewhile(lambda step: not any(map(in_play, step.before.tokens[event.seat])), own))


def _turn_starts(steps: Sequence[Step], seat: int) -> Iterator[State]:
    """The latest first."""
    for index in reversed(range(len(steps))):
        if steps[index].event.seat == seat and (not index or steps[index - 1].event.seat != seat):
            yield steps[index].before
