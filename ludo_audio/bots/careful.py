"""A bot that weighs progress, risk, safety and chase, all counted in steps along the track."""

from collections.abc import Callable
from typing import Generic, TypeVar

from ludo_audio.bots.rounded import Rounded
from ludo_audio.rules import FINISHED, YARD, Move, State
from ludo_audio.rules.board import LAST_TRACK, START, TRACK, is_safe
from ludo_audio.rules.moves import same_square
from ludo_audio.rules.sides import goal, score, side

ENTERED = 55  # being out of the yard
DONE = 15  # needing no exact roll any more
CHASE = 7  # for each opposing token within one roll ahead
SPARE = 64  # the cost of moving a token that the win does not need, divided by `tokens_to_win`

N = TypeVar("N", float, Rounded)


class _Shares(Generic[N]):
    def __init__(self, ratio: Callable[[int, int], N]) -> None:
        self.ratio: Callable[[int, int], N] = ratio
        self.zero: N = ratio(0, 1)
        self.near: N = ratio(1, 3)  # the risk from a token behind, within one roll
        self.far: N = ratio(1, 12)  # within two
        self.distant: N = ratio(1, 40)
        self.safe: N = ratio(8, 100)  # the share of its worth that a token gains on a safe square
        self.ambush: N = ratio(55, 100)  # there, risk turns to gain: the tokens behind must pass in front


_FLOATS, _INTEGERS = _Shares(lambda over, under: over / under), _Shares(Rounded.ratio)
NEAR, FAR, DISTANT, SAFE, AMBUSH = _FLOATS.near, _FLOATS.far, _FLOATS.distant, _FLOATS.safe, _FLOATS.ambush


def careful(state: State) -> Move:
    return _best(state, _FLOATS)


def careful_without_floats(state: State) -> Move:
    """The same moves, more slowly. Exact fractions would not do: rounding decides between moves of equal worth."""
    return _best(state, _INTEGERS)


def _best(state: State, shares: _Shares[N]) -> Move:
    rules, seat = state.rules, state.turn
    ours = [at for each in side(rules, seat) for at in state.tokens[each]]
    last_needed = sorted(ours)[-goal(rules)]

    def gain(move: Move) -> tuple[bool, N, int]:
        wins = move.target == FINISHED and score(rules, state.tokens, seat) + 1 == goal(rules)
        damage = sum(ENTERED + capture.progress for capture in move.captures)
        waste = shares.ratio(SPARE, rules.tokens_to_win) if move.origin < last_needed else shares.zero
        rise = _worth(state, move.target, shares) - _worth(state, move.origin, shares)
        return wins, rise + damage - waste, move.origin

    return max(state.moves, key=gain)


def _worth(state: State, progress: int, shares: _Shares[N]) -> N:
    """What a token of the mover is worth in this place."""
    if progress == YARD:
        return shares.zero
    if progress > LAST_TRACK:
        return shares.zero + (ENTERED + LAST_TRACK + (DONE if progress == FINISHED else 0))
    risk, targets, friends = shares.zero, 0, side(state.rules, state.turn)
    for other, tokens in enumerate(state.tokens):
        if other in friends:
            continue
        here = same_square(state, state.turn, progress, other)
        for theirs in tokens:
            if START <= theirs < here <= LAST_TRACK:
                risk += shares.near if here - theirs <= 6 else shares.far if here - theirs <= 12 else shares.distant
            if START <= theirs <= LAST_TRACK and 0 < (theirs - here) % TRACK <= min(6, LAST_TRACK - progress):
                targets += 1
    outlook = 1 + shares.safe + shares.ambush * risk if is_safe(progress, state.rules) else 1 - risk
    return (ENTERED + progress) * outlook + CHASE * targets
