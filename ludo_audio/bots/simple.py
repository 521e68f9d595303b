"""The default opponent: it finishes, captures, enters and runs, and never looks behind it."""

from ludo_audio.rules import FINISHED, YARD, Move, State
from ludo_audio.rules.board import in_play
from ludo_audio.rules.moves import damage


def simple(state: State) -> Move:
    short_of_tokens = sum(map(in_play, state.tokens[state.turn])) < 2

    def preference(move: Move) -> tuple[bool, int, bool, int]:
        lost = damage(move)
        enters = short_of_tokens and move.origin == YARD and not lost
        return move.target == FINISHED, lost, enters, move.origin

    # Of equals, max keeps the first: the lowest token.
    return max(state.moves, key=preference)
