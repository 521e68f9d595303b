"""The rules again, on positions of 80 bytes."""

import numpy as np

from ludo_audio.bots.network import STACKS, variants
from ludo_audio.rules import State
from ludo_audio.rules.board import FINISHED, LAST_TRACK, SIDE, START, TRACK, YARD
from ludo_audio.rules.options import ENTRY_ROLLS
from tools.training.vectors import kernel, loader, store

# Where things are in a position. It begins with the progress of each token, at 4 * seat + token, both from 0.
SIZE = 80
TURN_START = 16
TURN, SIXES, WINNER, MOVED, SEATS = range(32, 37)
CORNER = 37
MAX_SIXES, ROLLBACK, SAFE_STARTS, CAPTURE_BONUS, HOME_BONUS, IDLE_SIX_BONUS, STACKING, ENTRY_BITS = range(41, 49)
SAFE_STARS, TOKENS_TO_WIN, THREE_TRIES, MUST_CAPTURE, TEAMS, TRIES = range(49, 55)
VARIANT_COUNT, VARIANT = 55, 56

NOBODY = -1
PROTECTED, BLOCK = STACKS.index("protected"), STACKS.index("block")

whole_position, all_tokens = loader(SIZE), loader(16)


def pack(state: State) -> np.ndarray:
    """The position of a state, without the roll that may be waiting."""
    rules, seats, changed = state.rules, len(state.corners), variants(state.rules)
    position = np.zeros(SIZE, np.int8)
    position[: 4 * seats] = np.ravel(state.tokens)
    position[TURN_START : TURN_START + 4 * seats] = np.ravel(state.turn_start)
    position[TURN:CORNER] = state.turn, state.sixes, NOBODY if state.winner is None else state.winner, NOBODY, seats
    position[CORNER : CORNER + seats] = state.corners
    position[MAX_SIXES : VARIANT + len(changed)] = (
        rules.max_sixes,
        rules.sixes_penalty == "rollback",
        rules.safe_starts,
        rules.capture_bonus,
        rules.home_bonus,
        rules.idle_six_bonus,
        STACKS.index(rules.stacks),
        sum(1 << die for die in ENTRY_ROLLS[rules.entry]),
        rules.safe_stars,
        rules.tokens_to_win,
        rules.three_tries,
        rules.must_capture,
        rules.teams,
        state.tries,
        len(changed),
        *changed,
    )
    return position


@kernel
def is_safe(position, progress):
    along = progress % SIDE
    if not START <= progress <= LAST_TRACK:
        return True
    return (along == 8 and position[SAFE_STARS] != 0) or (along == 0 and position[SAFE_STARTS] != 0)


@kernel
def same_side(position, seat, other):
    return other == seat or (position[TEAMS] != 0 and other == seat ^ 2)


@kernel
def same_square(position, seat, progress, other):
    return (progress + (position[CORNER + seat] - position[CORNER + other]) * SIDE) % TRACK


@kernel
def count_at(position, seat, progress):
    count = 0
    for token in range(4):
        count += position[4 * seat + token] == progress
    return count


@kernel
def _is_blocked(position, seat, origin, target):
    for other in range(position[SEATS]):
        if not same_side(position, seat, other):
            for progress in range(origin + 1, min(target, LAST_TRACK) + 1):
                there = same_square(position, seat, progress, other)
                if there <= LAST_TRACK and count_at(position, other, there) > 1:
                    return True
    return False


@kernel
def _capture(position, seat, target):
    captured = False
    for other in range(position[SEATS]):
        there = same_square(position, seat, target, other)
        if same_side(position, seat, other) or there > LAST_TRACK:
            continue
        count = count_at(position, other, there)
        if count == 1 or (count > 1 and position[STACKING] != PROTECTED):
            captured = True
            for token in range(4 * other, 4 * other + 4):
                if position[token] == there:
                    position[token] = YARD
    return captured


@kernel
def _has_won(position, seat):
    if position[TEAMS]:
        finished = count_at(position, seat, FINISHED) + count_at(position, seat ^ 2, FINISHED)
        return finished >= 2 * position[TOKENS_TO_WIN]
    return count_at(position, seat, FINISHED) >= position[TOKENS_TO_WIN]


@kernel
def _has_a_spare_try(position, seat):
    spare = position[THREE_TRIES] != 0 and position[TRIES] < 2
    for token in range(4 * seat, 4 * seat + 4):
        spare &= position[token] == position[TURN_START + token] and not YARD < position[token] < FINISHED
    return spare


@kernel
def _end_turn(position):
    while True:
        position[TURN] = position[TURN] + 1 if position[TURN] + 1 < position[SEATS] else 0
        if not position[TEAMS] or count_at(position, np.intp(position[TURN]), FINISHED) < 4:
            break
    position[SIXES] = position[TRIES] = 0
    store(position, TURN_START, all_tokens(position, 0))


@kernel
def outcomes(position, die, results):
    """Fill `results` with the position after each distinct move, or after no move, and say how many there are."""
    seat = np.intp(position[TURN])
    sixes = position[SIXES] + 1 if die == 6 else 0
    penalty = sixes > 0 and sixes == position[MAX_SIXES]
    count, captures_only = 0, False
    for token in range(4 * seat, 4 * seat + (0 if penalty else 4)):
        origin = np.intp(position[token])
        target = START if origin == YARD else origin + die
        legal = target <= FINISHED and (origin != YARD or position[ENTRY_BITS] >> die & 1 == 1)
        for lower in range(4 * seat, token):
            legal &= position[lower] != origin
        if not legal or (position[STACKING] == BLOCK and _is_blocked(position, seat, origin, target)):
            continue
        after = results[count]
        store(after, 0, whole_position(position, 0))
        after[token], after[MOVED], after[SIXES], after[TRIES] = target, token, sixes, 0
        captured = not is_safe(after, target) and _capture(after, seat, target)
        again = die == 6 or (captured and after[CAPTURE_BONUS] != 0) or (target == FINISHED and after[HOME_BONUS] != 0)
        if target == FINISHED and _has_won(after, seat):
            after[WINNER] = seat
        elif not again or count_at(after, seat, FINISHED) == 4:
            _end_turn(after)
        if captured and position[MUST_CAPTURE] and not captures_only:
            store(results[0], 0, whole_position(after, 0))
            count, captures_only = 0, True
        count += captured or not captures_only
    if count:
        return count

    after = results[0]
    store(after, 0, whole_position(position, 0))
    after[MOVED], after[SIXES] = NOBODY, sixes
    if penalty and after[ROLLBACK]:
        store(after, 0, all_tokens(after, TURN_START))
    if not penalty and _has_a_spare_try(position, seat):
        after[TRIES] += 1
    elif penalty or die != 6 or not after[IDLE_SIX_BONUS]:
        _end_turn(after)
    return 1
