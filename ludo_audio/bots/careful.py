"""A bot that weighs progress, risk, safety and chase, all counted in steps along the track."""

from ludo_audio.rules import FINISHED, YARD, Move, State
from ludo_audio.rules.board import LAST_TRACK, START, TRACK, is_safe
from ludo_audio.rules.moves import same_square
from ludo_audio.rules.sides import goal, score, side

ENTERED = 55  # being out of the yard
DONE = 15  # needing no exact roll any more
CHASE = 7  # for each opposing token within one roll ahead
NEAR, FAR, DISTANT = 1 / 3, 1 / 12, 1 / 40  # the risk from a token behind: within one roll, within two, further
SAFE = 0.08  # the share of its worth that a token gains on a safe square
AMBUSH = 0.55  # there, risk turns to gain: the tokens behind must pass in front
SPARE = 64  # the cost of moving a token that the win does not need, divided by `tokens_to_win`


def careful(state: State) -> Move:
    rules, seat = state.rules, state.turn
    ours = [at for each in side(rules, seat) for at in state.tokens[each]]
    last_needed = sorted(ours)[-goal(rules)]

    def gain(move: Move) -> tuple[bool, float, int]:
        wins = move.target == FINISHED and score(rules, state.tokens, seat) + 1 == goal(rules)
        damage = sum(ENTERED + capture.progress for capture in move.captures)
        waste = SPARE / rules.tokens_to_win if move.origin < last_needed else 0
        return wins, _worth(state, move.target) - _worth(state, move.origin) + damage - waste, move.origin

    return max(state.moves, key=gain)


def _worth(state: State, progress: int) -> float:
    """What a token of the mover is worth in this place."""
    if progress == YARD:
        return 0
    if progress > LAST_TRACK:
        return ENTERED + LAST_TRACK + (DONE if progress == FINISHED else 0)
    risk, targets, friends = 0.0, 0, side(state.rules, state.turn)
    for other, tokens in enumerate(state.tokens):
        if other in friends:
            continue
        here = same_square(state, state.turn, progress, other)
        for theirs in tokens:
            if START <= theirs < here <= LAST_TRACK:
                risk += NEAR if here - theirs <= 6 else FAR if here - theirs <= 12 else DISTANT
            if START <= theirs <= LAST_TRACK and 0 < (theirs - here) % TRACK <= min(6, LAST_TRACK - progress):
                targets += 1
    outlook = 1 + SAFE + AMBUSH * risk if is_safe(progress, state.rules) else 1 - risk
    return (ENTERED + progress) * outlook + CHASE * targets
