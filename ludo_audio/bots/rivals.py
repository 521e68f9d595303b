"""How the rivals play. Each keeps only the moves that suit its habit, and a plainer bot chooses among those.

The order of their strength is measured, so after a change here run `tools/measure_rivals.py` again.
"""

import random
from collections.abc import Callable, Iterable

from ludo_audio.bots.careful import careful
from ludo_audio.bots.chase import TWO_ROLLS, is_ambush, is_followed, prey
from ludo_audio.bots.expert import at_a_glance
from ludo_audio.bots.simple import simple
from ludo_audio.rules import FINISHED, YARD, Event, Move, Moved, State
from ludo_audio.rules.board import is_safe, is_safe_square, on_track
from ludo_audio.rules.moves import damage
from ludo_audio.rules.sides import goal, score

Captor = tuple[int, int]  # a seat, and its token


def squirrel(chance: random.Random, state: State) -> Move:
    """Floods the board: brings a token out whenever it can, and otherwise moves any."""
    return chance.choice(_keep(state, lambda move: (move.origin == YARD,)).moves)


def penguin(state: State) -> Move:
    """Keeps two tokens together: fetches a companion for a lone one, and moves whichever is behind."""
    lonely = sum(map(on_track, state.tokens[state.turn])) < 2

    def habit(move: Move) -> tuple[int, ...]:
        return move.target == FINISHED, bool(move.captures), (move.origin == YARD) == lonely, -move.origin

    return _keep(state, habit).moves[0]


def hare(state: State) -> Move:
    """Runs: moves its leading token, whatever else is on offer."""
    return _keep(state, lambda move: (move.origin,)).moves[0]


def wolf(state: State) -> Move:
    """Hunts: takes every capture, and otherwise lands one roll behind a token, whatever the risk."""
    return hare(_keep(state, lambda move: (damage(move), bool(prey(state, move.target)))))


def tortoise(state: State) -> Move:
    """Hides: goes to safety whenever it can, and stays there while a token is close behind."""

    def habit(move: Move) -> tuple[int, ...]:
        hides = on_track(move.origin) and is_safe(move.target, state.rules)
        return hides, not (is_safe_square(move.origin, state.rules) and is_followed(state, move.origin))

    return simple(_keep(state, habit))


def elephant(state: State, captor: Captor | None = None) -> Move:
    """Never forgives: hounds the token that last captured it, before any other gain."""
    if captor is None:
        return careful(state)

    def hounds(progress: int) -> bool:
        return captor in prey(state, progress, TWO_ROLLS)

    def habit(move: Move) -> tuple[int, ...]:
        revenge = any((capture.seat, capture.token) == captor for capture in move.captures)
        return revenge, hounds(move.target) - hounds(move.origin)

    return careful(_keep(state, habit))


def tiger(state: State) -> Move:
    """Lies in ambush: waits on a safe square for a token to pass, and then strikes."""

    def habit(move: Move) -> tuple[int, ...]:
        return bool(move.captures), is_ambush(state, move.target) - is_ambush(state, move.origin)

    return at_a_glance(_keep(state, habit))


def last_captor(seat: int, events: Iterable[Event]) -> Captor | None:
    """The token that last captured one of this seat's, even if too many sixes then undid the capture."""
    captor = None
    for event in events:
        if isinstance(event, Moved) and any(capture.seat == seat for capture in event.move.captures):
            captor = event.seat, event.move.token
    return captor


def _keep(state: State, habit: Callable[[Move], tuple[int, ...]]) -> State:
    """The state with only the moves that the habit ranks highest. No habit passes up a win."""
    one_to_go = score(state.rules, state.tokens, state.turn) + 1 == goal(state.rules)
    ranks = {move: (one_to_go and move.target == FINISHED, habit(move)) for move in state.moves}
    best = max(ranks.values())
    return state._replace(moves=tuple(move for move, rank in ranks.items() if rank == best))
