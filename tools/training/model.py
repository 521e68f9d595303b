"""The value network again, on one flat array of weights, with its gradient."""

import math
from itertools import accumulate

import numpy as np

from ludo_audio.bots.network import PLACES, STACKS, VARIANTS, Weights
from tools.training.engine import (
    CORNER,
    MAX_SIXES,
    NOBODY,
    SEATS,
    SIXES,
    STACKING,
    TEAMS,
    THREE_TRIES,
    TRIES,
    TURN,
    VARIANT,
    VARIANT_COUNT,
    WINNER,
    count_at,
    same_side,
)
from tools.training.vectors import dot, kernel, loader, store, where_positive

TOKEN, SEAT, STANDING = 16, 64, 32  # the widths of the three layers
SHAPES = {
    "pair": (7, PLACES, PLACES, TOKEN),
    "token_place": (4, PLACES, TOKEN),
    "token_rules": (len(VARIANTS), PLACES, TOKEN),
    "token_stack": (len(STACKS), PLACES, TOKEN),
    "seat_tokens": (TOKEN, SEAT),
    "seat_place": (PLACES, SEAT),
    "seat_turn": (4, 3, SEAT),
    "seat_rules": (len(VARIANTS), SEAT),
    "standing_own": (SEAT, STANDING),
    "standing_all": (SEAT, STANDING),
    "standing_bias": (STANDING,),
    "score_seat": (SEAT,),
    "score_standing": (STANDING,),
    "seat_tries": (3, SEAT),
}
_STARTS = list(accumulate(map(math.prod, SHAPES.values()), initial=0))
PAIR, TOKEN_PLACE, TOKEN_RULES, TOKEN_STACK, SEAT_TOKENS, SEAT_PLACE, SEAT_TURN, SEAT_RULES = _STARTS[:8]
STANDING_OWN, STANDING_ALL, STANDING_BIAS, SCORE_SEAT, SCORE_STANDING, SEAT_TRIES, WEIGHT_COUNT = _STARTS[8:]

# Where `evaluate` leaves each layer's units for `add_gradient`, and where that keeps its errors.
TOKENS_AT, SUMS_AT, SEATS_AT, MEAN_AT, STANDINGS_AT, ERRORS_AT, SPARE_AT, UNIT_COUNT = accumulate(
    (16 * TOKEN, 4 * TOKEN, 4 * SEAT, SEAT, 4 * STANDING, 4 * SEAT, SEAT), initial=0
)

token_row, seat_row, standing_row = loader(TOKEN), loader(SEAT), loader(STANDING)


def zeros(count: int) -> np.ndarray:
    """Zeros that start on a cache line, so that no row straddles two."""
    spacious = np.zeros(count + 16, np.float32)
    return spacious[-spacious.ctypes.data % 64 // 4 :][:count]


def layers(flat: np.ndarray) -> Weights:
    """Views of the flat weights, by the names that the game uses."""
    parts = np.split(flat, _STARTS[1:-1])
    return {name: part.reshape(shape) for (name, shape), part in zip(SHAPES.items(), parts, strict=True)}


def flatten(weights: Weights) -> np.ndarray:
    """The rows for house rules stay zero if these weights have none."""
    flat = zeros(WEIGHT_COUNT)
    for name, layer in weights.items():
        layers(flat)[name][: len(layer)] = layer
    return flat


@kernel
def _wait(position, seat):
    wait = seat - position[TURN]
    return wait + position[SEATS] if wait < 0 else wait


@kernel
def _pair_table(position, seat, other):
    """Where the rows for these two seats start, allowing for the yard being -1."""
    kind = (position[CORNER + other] - position[CORNER + seat]) & 3
    kind += 3 * (_wait(position, other) < _wait(position, seat))
    return PAIR + ((kind * PLACES + 1) * PLACES + 1) * TOKEN


@kernel
def _turn_row(position, seat):
    spare_sixes = min(position[MAX_SIXES] - position[SIXES] - 1, 2) if position[MAX_SIXES] else 2
    return SEAT_TURN + (_wait(position, seat) * 3 + spare_sixes) * SEAT


@kernel
def _tries_row(position, seat):
    return SEAT_TRIES + position[TRIES] * (seat == position[TURN]) * SEAT


@kernel
def evaluate(weights, position, units, chances):
    """Fill `chances` with each seat's chance to win."""
    seats = position[SEATS]
    if position[WINNER] != NOBODY:
        for seat in range(seats):
            chances[seat] = same_side(position, seat, position[WINNER])
        return

    nothing = seat_row(weights, SCORE_SEAT) * 0
    mean = nothing
    for seat in range(seats):
        seat_sum = seat_row(weights, _turn_row(position, seat))
        if position[THREE_TRIES]:
            seat_sum += seat_row(weights, _tries_row(position, seat))
        for variant in range(position[VARIANT_COUNT]):
            seat_sum += seat_row(weights, SEAT_RULES + position[VARIANT + variant] * SEAT)
        all_tokens = token_row(weights, PAIR) * 0
        for token in range(4 * seat, 4 * seat + 4):
            progress = np.intp(position[token])
            place = progress + 1
            total = token_row(weights, TOKEN_PLACE + (_wait(position, seat) * PLACES + place) * TOKEN)
            for variant in range(position[VARIANT_COUNT]):
                total += token_row(weights, TOKEN_RULES + (position[VARIANT + variant] * PLACES + place) * TOKEN)
            stacked = count_at(position, seat, progress) > 1
            total += token_row(weights, TOKEN_STACK + (position[STACKING] * PLACES + place) * TOKEN) * stacked
            for other in range(seats):
                table = _pair_table(position, seat, other) + progress * PLACES * TOKEN
                for theirs in range(4):
                    total += token_row(weights, table + position[4 * other + theirs] * TOKEN)
            total = where_positive(total, total)
            store(units, TOKENS_AT + token * TOKEN, total)
            all_tokens += total
            seat_sum += seat_row(weights, SEAT_PLACE + place * SEAT)
        store(units, SUMS_AT + seat * TOKEN, all_tokens)
        for unit in range(TOKEN):
            seat_sum += seat_row(weights, SEAT_TOKENS + unit * SEAT) * units[SUMS_AT + seat * TOKEN + unit]
        seat_sum = where_positive(seat_sum, seat_sum)
        store(units, SEATS_AT + seat * SEAT, seat_sum)
        mean += seat_sum * (1 / seats)
    store(units, MEAN_AT, mean)

    shared = standing_row(weights, STANDING_BIAS)
    for unit in range(SEAT):
        shared += standing_row(weights, STANDING_ALL + unit * STANDING) * units[MEAN_AT + unit]
    odds = 0.0
    for seat in range(seats):
        standing = shared
        for unit in range(SEAT):
            standing += standing_row(weights, STANDING_OWN + unit * STANDING) * units[SEATS_AT + seat * SEAT + unit]
        standing = where_positive(standing, standing)
        store(units, STANDINGS_AT + seat * STANDING, standing)
        score = dot(standing, standing_row(weights, SCORE_STANDING))
        score += dot(seat_row(units, SEATS_AT + seat * SEAT), seat_row(weights, SCORE_SEAT))
        chances[seat] = math.exp(np.float64(score))
        odds += chances[seat]
    if position[TEAMS]:
        for seat in range(2):
            chances[seat] = chances[seat + 2] = chances[seat] * chances[seat + 2]
        odds = chances[0] + chances[1]
    for seat in range(seats):
        chances[seat] /= odds


def _adder(load):
    @kernel
    def add(array, start, vector):
        store(array, start, load(array, start) + vector)

    return add


_add_token, _add_seat, _add_standing = _adder(token_row), _adder(seat_row), _adder(standing_row)


@kernel
def add_gradient(weights, position, units, errors, gradient):
    """Add the gradient of the cross-entropy, just after `evaluate`; `errors` is its chances less the targets."""
    seats = position[SEATS]
    shared = standing_row(weights, STANDING_BIAS) * 0
    for seat in range(seats):
        standing = standing_row(units, STANDINGS_AT + seat * STANDING)
        _add_standing(gradient, SCORE_STANDING, standing * errors[seat])
        _add_seat(gradient, SCORE_SEAT, seat_row(units, SEATS_AT + seat * SEAT) * errors[seat])
        error = where_positive(standing, standing_row(weights, SCORE_STANDING) * errors[seat])
        shared += error
        for unit in range(SEAT):
            row = STANDING_OWN + unit * STANDING
            _add_standing(gradient, row, error * units[SEATS_AT + seat * SEAT + unit])
            units[ERRORS_AT + seat * SEAT + unit] = dot(error, standing_row(weights, row))
    _add_standing(gradient, STANDING_BIAS, shared)
    for unit in range(SEAT):
        row = STANDING_ALL + unit * STANDING
        _add_standing(gradient, row, shared * units[MEAN_AT + unit])
        units[MEAN_AT + unit] = dot(shared, standing_row(weights, row))

    for seat in range(seats):
        seat_error = seat_row(units, ERRORS_AT + seat * SEAT) + seat_row(units, MEAN_AT) * (1 / seats)
        seat_error += seat_row(weights, SCORE_SEAT) * errors[seat]
        seat_error = where_positive(seat_row(units, SEATS_AT + seat * SEAT), seat_error)
        _add_seat(gradient, _turn_row(position, seat), seat_error)
        if position[THREE_TRIES]:
            _add_seat(gradient, _tries_row(position, seat), seat_error)
        for variant in range(position[VARIANT_COUNT]):
            _add_seat(gradient, SEAT_RULES + position[VARIANT + variant] * SEAT, seat_error)
        for unit in range(TOKEN):
            row = SEAT_TOKENS + unit * SEAT
            _add_seat(gradient, row, seat_error * units[SUMS_AT + seat * TOKEN + unit])
            units[SPARE_AT + unit] = dot(seat_error, seat_row(weights, row))
        for token in range(4 * seat, 4 * seat + 4):
            progress = np.intp(position[token])
            place = progress + 1
            _add_seat(gradient, SEAT_PLACE + place * SEAT, seat_error)
            own = where_positive(token_row(units, TOKENS_AT + token * TOKEN), token_row(units, SPARE_AT))
            _add_token(gradient, TOKEN_PLACE + (_wait(position, seat) * PLACES + place) * TOKEN, own)
            for variant in range(position[VARIANT_COUNT]):
                _add_token(gradient, TOKEN_RULES + (position[VARIANT + variant] * PLACES + place) * TOKEN, own)
            if count_at(position, seat, progress) > 1:
                _add_token(gradient, TOKEN_STACK + (position[STACKING] * PLACES + place) * TOKEN, own)
            for other in range(seats):
                table = _pair_table(position, seat, other) + progress * PLACES * TOKEN
                for theirs in range(4):
                    _add_token(gradient, table + position[4 * other + theirs] * TOKEN, own)
