"""Learning by self-play: games that give targets, and steps towards them."""

import random
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numba import njit

from ludo_audio.bots.network import PLAIN_VARIANTS, Weights, family, gap_rows
from ludo_audio.rules import PRESETS, Rules, State, new_game
from ludo_audio.rules.board import LAST_TRACK, SIDE, TRACK, YARD, is_safe, on_track
from ludo_audio.rules.options import RULE_VALUES
from ludo_audio.rules.state import USUAL_CORNERS
from tools.training.engine import NOBODY, SEATS, SIZE, TEAMS, WINNER, pack, whole_position
from tools.training.model import (
    SHAPES,
    TOKEN,
    TOKEN_PLACE,
    WEIGHT_COUNT,
    add_gradient,
    evaluate,
    flatten,
    layers,
    token_row,
    zeros,
)
from tools.training.players import look_ahead, new_desk
from tools.training.vectors import kernel, store

TRACE = 0.8  # the lambda of TD(lambda)
LONG_TRACE = 0.95  # for house rules with more than two players: the end of such games has further to reach
EXPLORATION = 0.06  # random moves show the network the positions that weaker players reach
MEMORY = 1 << 19  # positions
BATCH = 2048
REUSE = 2  # how often a position is learned from, on average
PAIR_PACE = 0.25  # a single pair of places is seen seldom, so it learns slowly and fades
PAIR_FADE = 0.05
LONGEST_HOUSE_GAME = 1000  # rolls; some mixes take tens of thousands, and would crowd out all others


def random_table(seats: int, chance: random.Random) -> State:
    """Mostly the presets in the usual corners, but every option and every corner gets its share."""
    standard = PRESETS["standard"]
    plain = dict(PLAIN_VARIANTS)
    anything = Rules(**{option: chance.choice(values) for option, values in RULE_VALUES.items() if option in plain})
    kinds = (standard, PRESETS["classic"], PRESETS["family"], replace(standard, stacks="block"), anything)
    rules = chance.choices(kinds, (50, 12, 12, 8, 18))[0]
    return new_game(rules if rules.playable else standard, _random_corners(seats, chance))


def random_house_table(name: str, seats: int, chance: random.Random) -> State:
    """A table for the `house` or `teams` network: mostly `quick`, or a preset with one house rule."""
    preset = PRESETS[chance.choices(("standard", "classic", "family"), (70, 20, 10))[0]]
    option = chance.choice(("safe_stars", "three_tries", "must_capture", *["tokens_to_win"] * 4))
    one_rule = replace(preset, **{option: chance.choice(RULE_VALUES[option][1:])})
    anything = Rules(**{option: chance.choice(values) for option, values in RULE_VALUES.items()})
    shares = (45, 25, 15, 15) if name == "teams" else (0, 25, 63, 12)
    rules = replace(chance.choices((preset, PRESETS["quick"], one_rule, anything), shares)[0], teams=name == "teams")
    if not rules.playable or family(rules) != name:
        return random_house_table(name, seats, chance)
    return new_game(rules, _random_corners(seats, chance))


def _random_corners(seats: int, chance: random.Random) -> Sequence[int]:
    return USUAL_CORNERS[seats] if chance.random() < 0.6 else sorted(chance.sample(range(4), seats))


@kernel
def _keep_on_scale(chances, seats, teams):
    """Long traces can leave the scale, and a chance that chases such a target grows without end."""
    found = 0.0
    for seat in range(seats):
        chances[seat] = min(max(chances[seat], 0.0), 1.0)
        found += chances[seat]
    if not teams:  # two teams' chances still add up
        for seat in range(seats):
            chances[seat] *= 1 / found


@kernel
def _play_itself(weights, start, dice, desk, positions, targets, first, longest, trace):
    """Add one game to the ring of positions and targets, from number `first`, and give the next free number."""
    last = first
    store(positions[last % MEMORY], 0, whole_position(start, 0))
    while True:
        now = last % MEMORY
        look_ahead(weights, positions[now], desk)
        face = int(dice[last % len(dice), 0] * 6)
        whim = dice[last % len(dice), 1] / EXPLORATION
        choice = int(whim * desk.counts[face]) if whim < 1 else desk.best[face]
        # Taking away the value of what really followed leaves neither the die's luck nor the whim in the target.
        for seat in range(4):
            targets[now, seat] = desk.outlook[seat] - trace * desk.values[face, choice, seat]
        if desk.replies[face, choice, WINNER] != NOBODY or last + 1 - first == longest:
            break
        last += 1
        store(positions[last % MEMORY], 0, whole_position(desk.replies[face, choice], 0))
    for seat in range(start[SEATS]):
        later = desk.values[face, choice, seat]
        for number in range(last, first - 1, -1):
            later = targets[number % MEMORY, seat] + trace * later
            targets[number % MEMORY, seat] = later
    if trace > TRACE:
        for number in range(first, last + 1):
            _keep_on_scale(targets[number % MEMORY], start[SEATS], start[TEAMS])
    return last + 1


@kernel
def _add_gradients(weights, positions, targets, units, errors, gradient):
    squares = 0.0
    for number in range(len(positions)):
        evaluate(weights, positions[number], units, errors)
        for seat in range(positions[number, SEATS]):
            errors[seat] -= targets[number, seat]
        squares += errors[0] ** 2
        add_gradient(weights, positions[number], units, errors, gradient)
    return squares / len(positions)


def _likenesses() -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Rows that pairs of places share, chiefly by distance, so that what one pair learns its like learn too.

    The three arrays give, for each link, the pair's row, the shared row, and how strongly it counts.
    """
    shared: dict[tuple[object, ...], int] = {}
    links, standard = [], PRESETS["standard"]
    for row, (kind, place, their_place) in enumerate(np.ndindex(SHAPES["pair"][:3])):
        mine, theirs, own, first = place + YARD, their_place + YARD, kind == 0, kind > 3
        likes: list[tuple[tuple[object, ...], float]] = [(("place", own, on_track(mine), theirs), 0.3)]
        if on_track(mine) and theirs <= LAST_TRACK:
            behind = (mine - max(theirs, 0) - (kind - 3 * first) * SIDE) % TRACK
            reaches = max(theirs, 0) + behind <= LAST_TRACK
            chaser = (own, first, behind, reaches, theirs == YARD, is_safe(mine, standard))
            passes = mine + TRACK - behind <= LAST_TRACK
            likes += [
                (("chaser", *chaser), 1),
                (("stake", *chaser), mine / LAST_TRACK),
                (("ambush", own, behind, passes, theirs == YARD, is_safe(theirs, standard)), 0.5),
            ]
        links += [(row, shared.setdefault(like, len(shared)), strength) for like, strength in likes]
    rows, shared_rows, strengths = zip(*links, strict=True)
    return np.array(rows), np.array(shared_rows), np.array(strengths, np.float32)


@kernel
def _add_rows(source, source_rows, target, target_rows, strengths):
    for link in range(len(strengths)):
        start = target_rows[link] * TOKEN
        store(target, start, token_row(target, start) + token_row(source, source_rows[link] * TOKEN) * strengths[link])


@njit(fastmath=True, error_model="numpy")
def _adam(values, gradient, mean, square, pace, fade):
    f = np.float32
    for i in range(len(values)):
        # The tiny terms keep unused rows from decaying into denormal numbers, which are very slow.
        mean[i] = f(0.9) * mean[i] + f(0.1) * gradient[i] + f(1e-20)
        square[i] = f(0.995) * square[i] + f(0.005) * gradient[i] * gradient[i] + f(1e-20)
        values[i] -= f(pace) * (mean[i] / (np.sqrt(square[i]) + f(1e-3)) + f(fade) * values[i])


class Learner:
    """A network in training. It keeps what it has learned when the number of seats changes."""

    longest_game, pair_pace, long_trace = MEMORY, PAIR_PACE, TRACE

    def __init__(self, seed: int) -> None:
        self._chance, self._numbers = random.Random(seed), np.random.default_rng(seed)
        self._rows, self._shared_rows, self._strengths = self._links()
        count = WEIGHT_COUNT + (self._shared_rows.max() + 1) * TOKEN
        self.values, self._gradient, self._mean, self._square = (zeros(count) for _ in range(4))
        self._set_first_values()
        self.weights = zeros(WEIGHT_COUNT)
        self._positions, self._targets = np.zeros((MEMORY, SIZE), np.int8), np.zeros((MEMORY, 4), np.float32)
        self.forget_games()
        self.compose()

    def _links(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        return _likenesses()

    def _set_first_values(self) -> None:
        for name, layer in layers(self.values[:WEIGHT_COUNT]).items():
            if name not in ("pair", "token_rules", "token_stack", "seat_rules", "seat_tries"):
                layer[...] = self._numbers.normal(0, 0.1, layer.shape[-1:] if "place" in name else layer.shape)
        layers(self.values[:WEIGHT_COUNT])["token_place"] += 0.2

    def _table(self, seats: int) -> State:
        return random_table(seats, self._chance)

    def to_ship(self) -> Weights:
        weights = layers(self.weights)
        del weights["seat_tries"]
        return weights | {name: weights[name][: len(PLAIN_VARIANTS)] for name in ("token_rules", "seat_rules")}

    def forget_games(self) -> None:
        self.rolls = self._steps = 0
        self._desk = new_desk()

    def compose(self) -> None:
        """Make the weights that play, by adding the shared rows into the table of pairs."""
        self.weights[:] = self.values[:WEIGHT_COUNT]
        _add_rows(self.values[WEIGHT_COUNT:], self._shared_rows, self.weights, self._rows, self._strengths)

    def play(self, seats: int, pace: float) -> list[float]:
        """Play one game, learn as much as is due, and give the mean squared error of each step."""
        start, dice = pack(self._table(seats)), self._numbers.random((2048, 2))
        memory = self._positions, self._targets, self.rolls
        trace = self.long_trace if seats > 2 else TRACE
        self.rolls = _play_itself(self.weights, start, dice, self._desk, *memory, self.longest_game, trace)
        due = (self.rolls - 8 * BATCH) * REUSE // BATCH
        return [self._step(pace) for _ in range(self._steps, due)]

    def _step(self, pace: float) -> float:
        self._steps += 1
        batch = self._numbers.integers(min(self.rolls, MEMORY), size=BATCH)
        gradient, desk = self._gradient, self._desk
        gradient.fill(0)
        positions, targets = self._positions.take(batch, axis=0), self._targets.take(batch, axis=0)
        error = _add_gradients(self.weights, positions, targets, desk.units, desk.outlook, gradient)
        _add_rows(gradient, self._rows, gradient[WEIGHT_COUNT:], self._shared_rows, self._strengths)
        arrays = self.values, gradient, self._mean, self._square
        if self.pair_pace:
            _adam(*(array[:TOKEN_PLACE] for array in arrays), pace * self.pair_pace, PAIR_FADE)
        _adam(*(array[TOKEN_PLACE:] for array in arrays), pace, 0.0)
        self.compose()
        return error


class HouseLearner(Learner):
    """A trained network that goes on to learn house rules. Its pair table stays, and it learns a correction to it."""

    longest_game, pair_pace, long_trace = LONGEST_HOUSE_GAME, 0, LONG_TRACE

    def __init__(self, seed: int, name: str, trained: Weights) -> None:
        self._name, self._trained = name, trained
        super().__init__(seed)

    def _links(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        rows = gap_rows().ravel()
        return np.arange(len(rows)), rows, np.ones(len(rows), np.float32)

    def _set_first_values(self) -> None:
        self.values[:WEIGHT_COUNT] = flatten(self._trained)

    def _table(self, seats: int) -> State:
        return random_house_table(self._name, seats, self._chance)

    def to_ship(self) -> Weights:
        weights = layers(self.weights)
        del weights["pair"]
        return weights | {"gap": self.values[WEIGHT_COUNT:].reshape(-1, TOKEN)}
