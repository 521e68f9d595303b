"""The one move generator. Play, previews, threats and bots all take their moves from here."""

from ludo_audio.rules.board import FINISHED, LAST_TRACK, SIDE, START, TRACK, YARD, Tokens, is_safe
from ludo_audio.rules.options import ENTRY_ROLLS
from ludo_audio.rules.sides import side
from ludo_audio.rules.state import Capture, Move, State


def find_moves(state: State, seat: int, roll: int) -> tuple[Move, ...]:
    """The moves that this roll would give this seat, lowest token first."""
    moves = _possible_moves(state, seat, roll)
    if state.rules.must_capture:
        return tuple(move for move in moves if move.captures) or moves
    return moves


def must_capture_instead(state: State, token: int) -> bool:
    """Whether only `must_capture` keeps this token from using the roll that is waiting."""
    if state.roll is None or any(move.token == token for move in state.moves):
        return False
    return any(move.token == token for move in _possible_moves(state, state.turn, state.roll))


def _possible_moves(state: State, seat: int, roll: int) -> tuple[Move, ...]:
    rules = state.rules
    can_enter = roll in ENTRY_ROLLS[rules.entry]
    moves = []
    for token, origin in enumerate(state.tokens[seat], 1):
        if origin == YARD:
            if not can_enter:
                continue
            target = START
        else:
            target = origin + roll
            if target > FINISHED:
                continue
        if rules.stacks == "block" and find_block(state, seat, origin, target):
            continue
        captures = () if is_safe(target, rules) else _captures(state, seat, target)
        moves.append(Move(token, origin, target, captures))
    return tuple(moves)


def find_block(state: State, seat: int, origin: int, target: int) -> tuple[int, int] | None:
    """The first opposing pair after `origin`, up to `target`: its seat, and the mover's progress there."""
    friends = side(state.rules, seat)
    for progress in range(origin + 1, min(target, LAST_TRACK) + 1):
        for other, theirs in enumerate(state.tokens):
            if other not in friends:
                there = same_square(state, seat, progress, other)
                if there <= LAST_TRACK and theirs.count(there) > 1:
                    return other, progress
    return None


def same_square(state: State, seat: int, progress: int, other: int) -> int:
    """The progress of `other` on the track square where `seat` has `progress`; 51 if it never goes there."""
    return (progress + (state.corners[seat] - state.corners[other]) * SIDE) % TRACK


def _captures(state: State, seat: int, target: int) -> tuple[Capture, ...]:
    captures: tuple[Capture, ...] = ()
    for other, theirs in enumerate(state.tokens):
        if other == seat:
            continue
        there = same_square(state, seat, target, other)
        if there not in theirs or there > LAST_TRACK or other in side(state.rules, seat):
            continue
        if state.rules.stacks != "protected" or theirs.count(there) == 1:
            captures += tuple(Capture(other, token, there) for token, at in enumerate(theirs, 1) if at == there)
    return captures


def tokens_after(tokens: Tokens, seat: int, move: Move) -> Tokens:
    placed = _place(tokens, seat, move.token, move.target)
    for capture in move.captures:
        placed = _place(placed, capture.seat, capture.token, YARD)
    return placed


def _place(tokens: Tokens, seat: int, token: int, progress: int) -> Tokens:
    everyone, own = list(tokens), list(tokens[seat])
    own[token - 1] = progress
    everyone[seat] = tuple(own)
    return tuple(everyone)


def damage(move: Move) -> int:
    """The steps that the move's victims lose, leaving the yard counted as one."""
    return sum(capture.progress + 1 for capture in move.captures)


def distinct(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """The real choices: of tokens that stand together, only the lowest number."""
    first: dict[int, Move] = {}
    for move in moves:
        first.setdefault(move.origin, move)
    return tuple(first.values())
