"""One roll and one move: each takes a state and gives the next state and an event."""

from ludo_audio.rules.board import FACES, FINISHED
from ludo_audio.rules.events import Moved, NoMove, Penalty, Rolled
from ludo_audio.rules.moves import find_moves, tokens_after
from ludo_audio.rules.state import State, Tokens


class IllegalMove(ValueError):
    """A roll or a move that the rules do not allow now."""


def roll(state: State, die: int) -> tuple[State, Rolled | NoMove | Penalty]:
    """Roll `die` for the seat whose turn it is. If the new state has `moves`, `move` comes next."""
    rules, corners, tokens, seat, sixes, turn_start, waiting, _, winner = state
    if winner is not None:
        raise IllegalMove("the game is over")
    if waiting is not None:
        raise IllegalMove(f"the roll of {waiting} still waits for a move")
    if die not in FACES:
        raise IllegalMove(f"a die shows 1 to 6, not {die!r}")

    sixes = sixes + 1 if die == 6 else 0
    if sixes and sixes == rules.max_sixes:
        kept = turn_start if rules.sixes_penalty == "rollback" else tokens
        return _next_turn(state, kept), Penalty(seat, sixes, _changes(tokens, kept))
    if moves := find_moves(state, seat, die):
        return State(rules, corners, tokens, seat, sixes, turn_start, die, moves, None), Rolled(seat, die)
    if die == 6 and rules.idle_six_bonus:
        return state._replace(sixes=sixes), NoMove(seat, die, True)
    return _next_turn(state, tokens), NoMove(seat, die, False)


def move(state: State, token: int) -> tuple[State, Moved]:
    """Move token 1 to 4 by the roll that is waiting."""
    rules, corners, tokens, seat, sixes, turn_start, die, moves, _ = state
    if die is None:
        raise IllegalMove("no roll waits for a move")
    for chosen in moves:
        if chosen.token == token:
            break
    else:
        raise IllegalMove(f"token {token!r} cannot move {die}")

    tokens = tokens_after(tokens, seat, chosen)
    finishes = chosen.target == FINISHED
    won = finishes and min(tokens[seat]) == FINISHED
    again = not won and (die == 6 or (rules.capture_bonus and bool(chosen.captures)) or (rules.home_bonus and finishes))
    event = Moved(seat, die, chosen, again, won)
    if won or again:
        return State(rules, corners, tokens, seat, sixes, turn_start, None, (), seat if won else None), event
    return _next_turn(state, tokens), event


def _next_turn(state: State, tokens: Tokens) -> State:
    return State(state.rules, state.corners, tokens, (state.turn + 1) % len(tokens), 0, tokens, None, (), None)


def _changes(before: Tokens, after: Tokens) -> tuple[tuple[int, int, int], ...]:
    return tuple(
        (seat, token, progress)
        for seat, own in enumerate(after)
        for token, progress in enumerate(own, 1)
        if progress != before[seat][token - 1]
    )
