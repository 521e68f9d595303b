"""Positions and moves. They are named tuples because a simulation makes millions of them."""

from collections.abc import Sequence
from typing import NamedTuple

from ludo_audio.rules.board import CORNERS, FINISHED, START, TOKENS, YARD, Tokens
from ludo_audio.rules.options import PRESETS, Rules
from ludo_audio.rules.sides import goal, score, sits_out

USUAL_CORNERS = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}


class Capture(NamedTuple):
    """A token that a move sends to the yard, and the progress that it loses."""

    seat: int
    token: int
    progress: int


class Move(NamedTuple):
    """Token 1 to 4 goes from one progress to another."""

    token: int
    origin: int
    target: int
    captures: tuple[Capture, ...]


class State(NamedTuple):
    """A game at one moment. Seats count from 0 in turn order; `tokens[seat][token - 1]` is a progress."""

    rules: Rules
    corners: tuple[int, ...]
    tokens: Tokens
    turn: int
    sixes: int
    turn_start: Tokens  # what a rollback restores
    roll: int | None  # the roll that waits for one of `moves`
    moves: tuple[Move, ...]
    winner: int | None

    @property
    def tries(self) -> int:
        """With `three_tries`, how many tries of this turn have failed: 0, 1 or 2."""
        return 0


class _SecondTry(State):
    """Programs unpack a state into nine fields, so a state's class remembers the tries, and not a tenth field."""

    __slots__ = ()
    tries = 1

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = State.__hash__


class _ThirdTry(_SecondTry):
    __slots__ = ()
    tries = 2


def with_tries(state: State, tries: int) -> State:
    return (State, _SecondTry, _ThirdTry)[tries](*state)


def new_game(
    rules: Rules = PRESETS["standard"],
    corners: Sequence[int] = USUAL_CORNERS[2],
    *,
    tokens: Sequence[Sequence[int]] | None = None,
    turn: int = 0,
) -> State:
    """The start of a game, or with `tokens` and `turn`, the start of a turn in any position."""
    if not rules.playable:
        raise ValueError("with max_sixes=1 and entry='six' no token can leave the yard")
    if len(corners) not in USUAL_CORNERS or list(corners) != sorted(set(corners) & set(CORNERS)):
        raise ValueError(f"corners must be 2 to 4 of 0, 1, 2 and 3, in rising order, not {corners!r}")
    if not rules.allows_players(len(corners)):
        raise ValueError(f"teams need four players, not {len(corners)}")
    opening = (START if rules.head_start else YARD, YARD, YARD, YARD)
    placed = (opening,) * len(corners) if tokens is None else tuple(map(tuple, tokens))
    if len(placed) != len(corners) or not all(_is_set(own) for own in placed):
        raise ValueError("each seat needs four progress values from -1 to 56")
    if any(score(rules, placed, seat) >= goal(rules) for seat in range(len(corners))):
        raise ValueError(f"with these progress values the game is over: {goal(rules)} finished tokens win")
    if turn not in range(len(corners)):
        raise ValueError(f"there is no seat {turn!r}")
    if sits_out(rules, placed, turn):
        raise ValueError(f"seat {turn} has finished all its tokens, and has no turn")
    return State(rules, tuple(corners), placed, turn, 0, placed, None, (), None)


def _is_set(own: tuple[int, ...]) -> bool:
    return len(own) == len(TOKENS) and min(own) >= YARD and max(own) <= FINISHED
