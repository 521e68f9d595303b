"""Who has won, and playing on for second and third place."""

from ludo_audio.rules.board import FINISHED, YARD
from ludo_audio.rules.sides import side, sits_out
from ludo_audio.rules.state import State
from ludo_audio.rules.turn import IllegalMove, next_turn


def winners(state: State) -> tuple[int, ...]:
    """The seat that won, and with `teams` its partner; nobody while the game goes on."""
    return () if state.winner is None else side(state.rules, state.winner)


def placed(state: State) -> tuple[int, ...]:
    """The seats that took their place before the others played on, in turn order. `winner` is not yet among them."""
    if state.rules.teams:
        return ()
    seats = range(len(state.corners))
    return tuple(seat for seat in seats if seat != state.winner and sits_out(state.rules, state.tokens, seat))


def can_play_on(state: State) -> bool:
    """Whether somebody has just won, and two or more are left to play for the next place. Teams do not play on."""
    return state.winner is not None and not state.rules.teams and len(state.corners) - len(placed(state)) >= 3


def play_on(state: State) -> State:
    """The others go on from a won game, and `winner` will be the next seat to reach the goal.

    The winner's unfinished tokens go to its yard, out of everyone's way, and its turns are passed over.
    """
    if not can_play_on(state):
        raise IllegalMove("playing on needs a won game without teams, and two or more players left")
    tokens = tuple(
        tuple(at if at == FINISHED else YARD for at in own) if seat == state.winner else own
        for seat, own in enumerate(state.tokens)
    )
    return next_turn(state, tokens)
