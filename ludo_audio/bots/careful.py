"""A bot that weighs progress, safety, risk and chase, all counted in steps along the track."""

from ludo_audio.rules import YARD, Move, State
from ludo_audio.rules.board import LAST_TRACK, START, TRACK, is_safe
from ludo_audio.rules.moves import same_square

ENTERED = 20  # the wait for a roll that leaves the yard
HOME = 12  # out of reach for good
SAFE = 4
CHASE = 2  # for each opposing token within a roll ahead
NEAR_RISK = 1 / 6  # of capture, for each opposing token within a roll behind
FAR_RISK = 1 / 24  # the same within two rolls


def careful(state: State) -> Move:
    def gain(move: Move) -> tuple[float, int]:
        damage = sum(ENTERED + capture.progress for capture in move.captures)
        return _worth(state, move.target) - _worth(state, move.origin) + damage, move.origin

    return max(state.moves, key=gain)


def _worth(state: State, progress: int) -> float:
    """What a token of the mover is worth in this place."""
    if progress == YARD:
        return 0
    if progress > LAST_TRACK:
        return ENTERED + LAST_TRACK + HOME
    risk, targets = 0.0, 0
    for other, tokens in enumerate(state.tokens):
        if other == state.turn:
            continue
        here = same_square(state, state.turn, progress, other)
        for theirs in tokens:
            if START <= theirs < here <= min(theirs + 12, LAST_TRACK):
                risk += NEAR_RISK if here - theirs <= 6 else FAR_RISK
            elif START <= theirs <= LAST_TRACK and 0 < (theirs - here) % TRACK <= min(6, LAST_TRACK - progress):
                targets += 1
    worth = ENTERED + progress
    return CHASE * targets + (worth + SAFE if is_safe(progress, state.rules.safe_starts) else worth * (1 - risk))
