"""How the rivals play. Each keeps only the moves that suit its habit, and chooses among those.

The order of their strength is measured, so after a change here run `tools/measure/rivals.py` again.
"""

import random
from collections.abc import Callable, Iterable

from ludo_audio.bots.careful import careful
from ludo_audio.bots.chase import is_ambush, is_followed, prey
from ludo_audio.bots.expert import at_a_glance
from ludo_audio.rules import FINISHED, YARD, Event, Move, Moved, State
from ludo_audio.rules.board import in_play, is_safe, is_safe_square, on_track
from ludo_audio.rules.moves import damage
from ludo_audio.rules.sides import goal, score

Captor = tuple[int, int]  # a seat, and its token


def squirrel(chance: random.Random, state: State) -> Move:
    """Floods the board: brings a token out whenever it can, and otherwise moves any."""
    return chance.choice(_keep(state, lambda move: (move.origin == YARD,)).moves)


def penguin(state: State) -> Move:
    """Keeps two tokens together: fetches a companion for a lone one, and moves whichever is behind."""
    lonely = _on_track(state) < 2

    def habit(move: Move) -> tuple[int, ...]:
        return move.target == FINISHED, bool(move.captures), (move.origin == YARD) == lonely, -move.origin

    return _keep(state, habit).moves[0]


def hare(state: State) -> Move:
    """Runs: one token goes all the way while the next waits on the start, and it never turns aside to capture."""
    alone = sum(map(in_play, state.tokens[state.turn])) < 2
    return _keep(state, lambda move: (move.target == FINISHED, alone and move.origin == YARD, move.origin)).moves[0]


def wolf(state: State) -> Move:
    """Hunts: takes every capture, and keeps a pack of three close behind other tokens, whatever the risk."""
    short_of_pack = _on_track(state) < 3

    def habit(move: Move) -> tuple[int, ...]:
        closes_in = bool(prey(state, move.target)) - bool(prey(state, move.origin))
        return damage(move), closes_in, short_of_pack and move.origin == YARD, move.origin

    return _keep(state, habit).moves[0]


def elephant(state: State, captor: Captor | None = None) -> Move:
    """Never forgives: seeks no capture until it suffers one. Then it goes for that player, and hounds that token."""

    def hounds(progress: int) -> bool:
        return captor in prey(state, progress)

    def habit(move: Move) -> tuple[int, ...]:
        victims = [(capture.seat, capture.token) for capture in move.captures]
        same_player = captor is not None and any(seat == captor[0] for seat, _ in victims)
        return captor in victims, same_player, hounds(move.target) - hounds(move.origin)

    # `careful` would go for any capture that it saw.
    harmless = {move._replace(captures=()): move for move in _keep(state, habit).moves}
    return harmless[careful(state._replace(moves=tuple(harmless)))]


def tortoise(state: State) -> Move:
    """Hides: goes to safety whenever it can, and stays there while a token is close behind."""

    def habit(move: Move) -> tuple[int, ...]:
        hides = on_track(move.origin) and is_safe(move.target, state.rules)
        return hides, not (is_safe_square(move.origin, state.rules) and is_followed(state, move.origin))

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


def _on_track(state: State) -> int:
    return sum(map(on_track, state.tokens[state.turn]))


def _keep(state: State, habit: Callable[[Move], tuple[int, ...]]) -> State:
    """The state with only the moves that the habit ranks highest. No habit passes up a win."""
    one_to_go = score(state.rules, state.tokens, state.turn) + 1 == goal(state.rules)
    ranks = {move: (one_to_go and move.target == FINISHED, habit(move)) for move in state.moves}
    best = max(ranks.values())
    return state._replace(moves=tuple(move for move, rank in ranks.items() if rank == best))
