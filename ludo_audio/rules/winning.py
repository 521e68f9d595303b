"""How near each side is to winning."""

from ludo_audio.rules.board import FACES, steps_to_go
from ludo_audio.rules.places import placed
from ludo_audio.rules.sides import goal, score, side
from ludo_audio.rules.state import State
from ludo_audio.rules.threats import ready_to_roll
from ludo_audio.rules.turn import move, roll


def winning_rolls(state: State, seat: int) -> tuple[int, ...]:
    """The faces with which this seat's next roll could win, or take the next place, the tokens standing as they do.

    Each is found by playing it, so a forced capture or a six too many rules it out.
    """
    if score(state.rules, state.tokens, seat) != goal(state.rules) - 1 or not (ready := ready_to_roll(state, seat)):
        return ()
    rolled = {die: roll(ready, die)[0] for die in FACES}
    return tuple(die for die, after in rolled.items() if any(move(after, m.token)[1].won for m in after.moves))


def steps_left(state: State, seat: int) -> int:
    """For the tokens that the seat's side needs to finish: its leading ones."""
    own = (steps_to_go(at) for each in side(state.rules, seat) for at in state.tokens[each])
    return sum(sorted(own)[: goal(state.rules)])


def race(state: State) -> dict[int, int]:
    """The steps left for each side that is still playing, by its first seat."""
    seats, done = range(2 if state.rules.teams else len(state.corners)), placed(state)
    return {seat: steps_left(state, seat) for seat in seats if seat not in done}


def sole_leader(left: dict[int, int]) -> int | None:
    """Of a `race`."""
    first, second, *_ = sorted(left, key=left.__getitem__)
    return first if left[first] < left[second] else None
