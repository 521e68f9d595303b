"""What the next rolls hold for a seat after one of its moves. Each chance comes from playing every roll."""

from collections import defaultdict
from math import prod
from typing import NamedTuple

from ludo_audio import rules
from ludo_audio.rules import Move, State
from ludo_audio.rules.board import FACES, LAST_TRACK, START, TOKENS, on_track
from ludo_audio.rules.moves import distinct, same_square
from ludo_audio.rules.threats import dangers, opponents, ready_to_roll, risk, threats

# For each (seat, token), the pairs of rolls with which it can be captured.
_Shots = dict[tuple[int, int], set[tuple[int, int]]]
_PAIRS = len(FACES) ** 2


class Risk(NamedTuple):
    token: int
    steps: int  # that it would lose
    chance: float  # with one roll of each opponent
    later: float  # with two


class Outlook(NamedTuple):
    """All of it holds while no other token moves."""

    risks: tuple[Risk, ...]  # of tokens 1 to 4
    capture: float  # the chance that the seat's next roll can capture
    later_capture: float  # or one of its next two
    wasted: float  # the chance that its next roll moves nothing


def outlook(state: State, move: Move) -> Outlook:
    seat, after = state.turn, rules.move(state, move.token)[0]
    direct, incoming = dangers(after, seat), [_shots(after, other) for other in opponents(after, seat)]

    def later(token: int) -> float:
        return 1 - prod(1 - len(shots[seat, token]) / _PAIRS for shots in incoming)

    own = zip(TOKENS, after.tokens[seat], strict=True)
    risks = tuple(Risk(token, at + 1, risk(direct, token), later(token)) for token, at in own)
    capture = len({threat.roll for threat in threats(after, seat)}) / len(FACES)
    later_capture = len(set().union(*_shots(after, seat).values())) / _PAIRS
    ready = ready_to_roll(after, seat)
    offers = [rules.roll(ready, die)[0].moves for die in FACES] if ready else []
    wasted = sum(not moves for moves in offers)
    return Outlook(risks, capture, later_capture, wasted / len(FACES))


def pursuers(state: State, move: Move, progress: int) -> list[int]:
    """After the move, how far behind this place each opposing token is that is on the track and has yet to pass it."""
    seat, after = state.turn, rules.move(state, move.token)[0]
    if not on_track(progress):
        return []
    places = ((other, same_square(after, seat, progress, other)) for other in opponents(after, seat))
    return [there - at for other, there in places for at in after.tokens[other] if START <= at < there <= LAST_TRACK]


def _shots(state: State, seat: int) -> _Shots:
    """What the seat can capture with either of two rolls."""
    either: _Shots = defaultdict(set)
    if ready := ready_to_roll(state, seat):
        for die in FACES:
            rolled = rules.roll(ready, die)[0]
            for capture in (capture for move in rolled.moves for capture in move.captures):
                either[capture.seat, capture.token] |= {(die, second) for second in FACES}
            for moved in [rules.move(rolled, move.token)[0] for move in distinct(rolled.moves)] or [rolled]:
                for threat in threats(moved, seat):
                    either[threat.victim, threat.victim_token].add((die, threat.roll))
    return either
