"""The strongest bot, and the coach's judgement: the value network, looking ahead over the next roll."""

from collections.abc import Sequence
from operator import itemgetter

from ludo_audio.rules import Move, State, move, roll
from ludo_audio.rules.board import FACES
from ludo_audio.rules.moves import distinct
from ludo_audio.rules.places import placed, winners

Chances = tuple[float, ...]


def expert(state: State) -> Move:
    choices = distinct(state.moves)
    if len(choices) == 1:
        return choices[0]
    ratings = rate_moves(state)
    return max(choices, key=lambda choice: ratings[choice.token])


def at_a_glance(state: State) -> Move:
    """The network's choice without looking ahead: weaker than the expert, and several times as fast."""
    choices = distinct(state.moves)
    if len(choices) == 1:
        return choices[0]
    after = {choice: move(state, choice.token)[0] for choice in choices}
    judged = _judge(list(after.values()))
    return max(choices, key=lambda choice: judged[after[choice]][state.turn])


def rate_moves(state: State) -> dict[int, float]:
    """For each token that can move, the mover's chance to win after moving it."""
    if not state.moves:
        return {}
    outlooks = _look_ahead(_after_each_choice(state))
    by_origin = {choice.origin: outlook for choice, outlook in zip(distinct(state.moves), outlooks, strict=True)}
    return {option.token: by_origin[option.origin][state.turn] for option in state.moves}


def chances(state: State) -> Chances:
    """Each seat's chance to win if all play like the expert, starting with the move that may be waiting.

    With `teams`, each seat has its team's chance. When playing on, it is the chance of the next place.
    """
    return max(_look_ahead(_after_each_choice(state)), key=itemgetter(state.turn))


def _look_ahead(states: Sequence[State]) -> list[Chances]:
    """For each position, the mean over the six rolls of the chances after the roller's best move."""
    futures = [
        [_after_each_choice(roll(state, die)[0]) if state.winner is None else [state] for die in FACES]
        for state in states
    ]
    judged = _judge([after for future in futures for choices in future for after in choices])
    outlooks = []
    for state, future in zip(states, futures, strict=True):
        best = [max((judged[after] for after in choices), key=itemgetter(state.turn)) for choices in future]
        outlooks.append(tuple(sum(by_roll) / len(FACES) for by_roll in zip(*best, strict=True)))
    return outlooks


def _after_each_choice(state: State) -> list[State]:
    return [move(state, choice.token)[0] for choice in distinct(state.moves)] or [state]


def _judge(states: Sequence[State]) -> dict[State, Chances]:
    judged = {
        state: tuple(float(seat in winners(state)) for seat in range(len(state.corners)))
        for state in states
        if state.winner is not None
    }
    if unfinished := [state for state in states if state.winner is None]:
        judged.update(zip(unfinished, _estimate(unfinished), strict=True))
    return judged


def _estimate(states: Sequence[State]) -> list[Chances]:
    # Imported here so that NumPy does not slow the launch.
    from ludo_audio.bots.network import evaluate

    if not (gone := placed(states[0])):
        return list(map(tuple, evaluate(states)))
    # Those who play on are in a game of fewer players, which has its own network.
    seats = range(len(states[0].corners))
    left = [seat for seat in seats if seat not in gone]
    smaller = evaluate([_among(state, left) for state in states])
    return [tuple(shares[left.index(seat)] if seat in left else 0.0 for seat in seats) for shares in smaller]


def _among(state: State, seats: Sequence[int]) -> State:
    keep = itemgetter(*seats)
    return state._replace(
        corners=keep(state.corners),
        tokens=keep(state.tokens),
        turn=seats.index(state.turn),
        turn_start=keep(state.turn_start),
    )
