"""Who is close behind whom on the track, seen from a square of the seat whose turn it is."""

from ludo_audio.rules import State
from ludo_audio.rules.board import LAST_TRACK, START, TRACK, is_safe_square, on_track
from ludo_audio.rules.moves import same_square
from ludo_audio.rules.threats import opponents

ONE_ROLL = 6
TWO_ROLLS = 12


def prey(state: State, progress: int) -> list[tuple[int, int]]:
    """The opposing tokens, as seat and number, within one roll ahead of this square and before the home column."""
    if not on_track(progress):
        return []
    reach = min(ONE_ROLL, LAST_TRACK - progress)
    return [
        (other, token)
        for other in opponents(state, state.turn)
        for token, at in enumerate(state.tokens[other], 1)
        if on_track(at) and 0 < (at - same_square(state, state.turn, progress, other)) % TRACK <= reach
    ]


def is_followed(state: State, progress: int, reach: int = ONE_ROLL) -> bool:
    """Whether an opposing token within reach behind this square has still to pass it."""
    if not on_track(progress):
        return False
    for other in opponents(state, state.turn):
        here = same_square(state, state.turn, progress, other)
        if here <= LAST_TRACK and any(max(START, here - reach) <= at < here for at in state.tokens[other]):
            return True
    return False


def is_ambush(state: State, progress: int) -> bool:
    """A safe square that an opposing token is about to pass."""
    return is_safe_square(progress, state.rules) and is_followed(state, progress, TWO_ROLLS)
