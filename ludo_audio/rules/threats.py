"""Who can capture whom. Every answer comes from playing the roll, so it follows the rules in force."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import prod
from typing import NamedTuple

from ludo_audio.rules.board import FACES
from ludo_audio.rules.moves import distinct, tokens_after
from ludo_audio.rules.sides import goal, score, side, sits_out
from ludo_audio.rules.state import Move, State
from ludo_audio.rules.turn import move, roll, spare_tries


class Threat(NamedTuple):
    """With `roll`, the seat's `token` would capture `victim_token` of the seat `victim`."""

    seat: int
    token: int
    roll: int
    victim: int
    victim_token: int


def threats(state: State, seat: int) -> tuple[Threat, ...]:
    """Every capture that `seat` could make with one roll, the tokens standing as they do now.

    With `three_tries` a threat is still one roll, on whichever try it comes. Only `chance_of_hit` counts the tries.
    """
    if not (ready := ready_to_roll(state, seat)):
        return ()
    return tuple(
        Threat(seat, option.token, die, capture.seat, capture.token)
        for die in FACES
        for option in roll(ready, die)[0].moves
        for capture in option.captures
    )


def dangers(state: State, victim: int) -> tuple[Threat, ...]:
    """Every threat to the tokens of `victim`, the opponents in the order in which they play."""
    return tuple(t for seat in opponents(state, victim) for t in threats(state, seat) if t.victim == victim)


def dangers_after_six(state: State, victim: int) -> tuple[Threat, ...]:
    """Threats that need a six and then `roll`, from opponents with no direct shot at that token by that roll."""
    direct = {(t.seat, t.roll, t.victim_token) for t in dangers(state, victim)}
    found = (
        threat
        for seat in opponents(state, victim)
        for after in _after_a_six(state, seat)
        for threat in threats(after, seat)
        if threat.victim == victim and (seat, threat.roll, threat.victim_token) not in direct
    )
    return tuple(dict.fromkeys(found))


def risk(found: Iterable[Threat], token: int) -> float:
    """The chance that one of these threats to the token comes true, with one roll of each opponent."""
    shots = {(threat.seat, threat.roll) for threat in found if threat.victim_token == token}
    return 1 - prod(1 - rolls / len(FACES) for rolls in Counter(seat for seat, _ in shots).values())


def chance_of_hit(state: State, victim: int) -> float:
    """The chance that some opponent gets a capture with one roll, or a six and one more, if all stand still.

    With `three_tries`, an opponent who has no token in play gets that chance on each try.
    """

    def rolls_that_hit(position: State, seat: int) -> set[int]:
        return {t.roll for t in threats(position, seat) if t.victim == victim}

    spared = 1.0
    for seat in opponents(state, victim):
        direct = rolls_that_hit(state, seat)
        second = max((len(rolls_that_hit(after, seat)) for after in _after_a_six(state, seat)), default=0)
        spared *= 1 - (len(direct) / 6 + (0 if 6 in direct else second / 36)) * _expected_tries(state, seat)
    return 1 - spared


def others(state: State, seat: int) -> list[int]:
    """Every other seat, a partner too, in the order in which they play after this one."""
    seats = len(state.corners)
    return [(seat + step) % seats for step in range(1, seats)]


def opponents(state: State, seat: int) -> list[int]:
    return [other for other in others(state, seat) if other not in side(state.rules, seat)]


def preview(state: State, option: Move) -> State:
    """The board once the seat whose turn it is has made this move, for asking about its dangers."""
    tokens = tokens_after(state.tokens, state.turn, option)
    wins = score(state.rules, tokens, state.turn) >= goal(state.rules)
    return state._replace(tokens=tokens, roll=None, moves=(), winner=state.turn if wins else None)


def ready_to_roll(state: State, seat: int) -> State | None:
    """The position at this seat's next roll, if it has one, the tokens standing as they do now."""
    if state.winner is not None or sits_out(state.rules, state.tokens, seat):
        return None
    # The run of sixes and the tries count only for the seat that has them: its next six may be one too many.
    if seat == state.turn:
        return state._replace(roll=None, moves=())
    return State(state.rules, state.corners, state.tokens, seat, 0, state.tokens, None, (), None)


def _expected_tries(state: State, seat: int) -> float:
    if not (ready := ready_to_roll(state, seat)) or not (spare := spare_tries(ready)):
        return 1
    fails = sum(roll(ready, die)[0].tries > ready.tries for die in FACES) / len(FACES)
    return sum(fails**failed for failed in range(spare + 1))


def _after_a_six(state: State, seat: int) -> Iterator[State]:
    """Each position in which `seat` could roll again after a six."""
    if not (ready := ready_to_roll(state, seat)):
        return
    rolled, _ = roll(ready, 6)
    for after in [move(rolled, option.token)[0] for option in distinct(rolled.moves)] or [rolled]:
        if after.turn == seat:
            yield after
