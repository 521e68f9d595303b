"""One roll and one move: each takes a state and gives the next state and an event."""

from ludo_audio.rules.board import FACES, FINISHED, Tokens, in_play
from ludo_audio.rules.events import Moved, NoMove, Penalty, Rolled
from ludo_audio.rules.moves import find_moves, tokens_after
from ludo_audio.rules.sides import goal, score, sits_out
from ludo_audio.rules.state import State, with_tries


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
        return next_turn(state, kept), Penalty(seat, sixes, _changes(tokens, kept))
    if moves := find_moves(state, seat, die):
        return State(rules, corners, tokens, seat, sixes, turn_start, die, moves, None), Rolled(seat, die)
    if rules.three_tries and spare_tries(state):
        return with_tries(state._replace(sixes=sixes), state.tries + 1), NoMove(seat, die, True)
    if die == 6 and rules.idle_six_bonus:
        return state._replace(sixes=sixes), NoMove(seat, die, True)
    return next_turn(state, tokens), NoMove(seat, die, False)


def spare_tries(state: State) -> int:
    """How many more rolls `three_tries` gives the seat that is about to roll, if none of them moves: 2, 1 or 0."""
    has_moved = state.tokens != state.turn_start
    if not state.rules.three_tries or has_moved or any(map(in_play, state.tokens[state.turn])):
        return 0
    return 2 - state.tries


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
    won = finishes and score(rules, tokens, seat) >= goal(rules)
    again = die == 6 or (rules.capture_bonus and bool(chosen.captures)) or (rules.home_bonus and finishes)
    if finishes and (won or sits_out(rules, tokens, seat)):
        again = False
    event = Moved(seat, die, chosen, again, won)
    if won or again:
        return State(rules, corners, tokens, seat, sixes, turn_start, None, (), seat if won else None), event
    return next_turn(state, tokens), event


def next_turn(state: State, tokens: Tokens) -> State:
    """The start of the next turn, with the tokens standing like this."""
    seat = (state.turn + 1) % len(tokens)
    while FINISHED in tokens[seat] and sits_out(state.rules, tokens, seat):
        seat = (seat + 1) % len(tokens)
    return State(state.rules, state.corners, tokens, seat, 0, tokens, None, (), None)


def _changes(before: Tokens, after: Tokens) -> tuple[tuple[int, int, int], ...]:
    return tuple(
        (seat, token, progress)
        for seat, own in enumerate(after)
        for token, progress in enumerate(own, 1)
        if progress != before[seat][token - 1]
    )
