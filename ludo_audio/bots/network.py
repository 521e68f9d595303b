"""The expert's value network: positions in, each seat's chance to win out. docs/developing/training.md has more."""

import os
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

# NumPy's BLAS takes a thread and a buffer for every core as it loads. Nothing here calls it: einsum has its own loops.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

from ludo_audio.rules import YARD, Rules, State
from ludo_audio.rules.board import LAST_TRACK, SIDE, START, TRACK, is_star, is_start

Weights = dict[str, NDArray[np.float32]]

# The order of these two is the order of rows in the weights.
STACKS = ("captured", "protected", "block")
PLAIN_VARIANTS = (
    *(("max_sixes", limit) for limit in (0, 1, 2, 4, 5)),
    ("sixes_penalty", "forfeit"),
    ("safe_starts", False),
    ("capture_bonus", True),
    ("home_bonus", True),
    ("idle_six_bonus", False),
    ("stacks", "protected"),
    ("stacks", "block"),
    ("entry", "one_or_six"),
    ("entry", "any"),
)
# `head_start` needs no row, because the position shows it. `teams` has a network of its own.
VARIANTS = (
    *PLAIN_VARIANTS,
    ("safe_stars", False),
    *(("tokens_to_win", count) for count in (3, 2, 1)),
    ("three_tries", True),
    ("must_capture", True),
)

PLACES = 58


def family(rules: Rules) -> str:
    """Which networks judge these rules. It is the start of their files' names."""
    if rules.teams:
        return "teams"
    return "house" if any(row >= len(PLAIN_VARIANTS) for row in variants(rules)) else "expert"


@cache
def load_weights(seats: int, name: str = "expert") -> Weights:
    weights = _read(f"{name}{seats}.npz")
    if name != "expert":
        # The pair table is too big to ship again, so these files hold only a correction to it.
        weights["pair"] = load_weights(seats, "expert")["pair"] + weights.pop("gap")[gap_rows()]
    return weights


def gap_rows() -> NDArray[np.intp]:
    """For each row of the pair table, its row in the correction, which pairs that stand alike share.

    Two tokens on the track go by their gap and by the first one's square: plain, star or start. Others go by the
    second one's place.
    """
    kind, mine, theirs = np.indices((7, PLACES, PLACES))
    mine, theirs = mine + YARD, theirs + YARD
    square = np.array([is_star(at) + 2 * is_start(at) for at in range(YARD, PLACES + YARD)])[mine - YARD]
    gap = (mine - theirs - (kind - 3 * (kind > 3)) * SIDE) % TRACK
    meet = (np.minimum(mine, theirs) >= START) & (np.maximum(mine, theirs) <= LAST_TRACK)
    rows: NDArray[np.intp] = kind * (3 * TRACK + PLACES) + np.where(meet, PLACES + 3 * gap + square, theirs - YARD)
    return rows


def _read(name: str) -> Weights:
    with (files(__package__) / name).open("rb") as file, np.load(file, allow_pickle=False) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}


def variants(rules: Rules) -> list[int]:
    """The rows for the ways in which these rules differ from `standard`."""
    return [row for row, (option, value) in enumerate(VARIANTS) if getattr(rules, option) == value]


def evaluate(states: Sequence[State]) -> list[list[float]]:
    """Each seat's chance in each of these positions, which belong to one unfinished game and wait for a roll."""
    rules, corners = states[0].rules, np.array(states[0].corners)
    seats = len(corners)
    weights = load_weights(seats, family(rules))
    changed = variants(rules)

    # Axes: position, seat, token.
    place = np.array([state.tokens for state in states]) - YARD
    wait = (np.arange(seats) - np.array([[state.turn] for state in states])) % seats
    spare_sixes = np.array([[_spare_sixes(state)] for state in states])

    # Every token is paired with every token: 0 for its own colour, else by corner and by who rolls first.
    apart = (corners - corners[:, None]) % 4
    kind = apart + 3 * (wait[:, None, :] < wait[:, :, None])
    pairs = weights["pair"][kind[:, :, None, :, None], place[:, :, :, None, None], place[:, None, None, :, :]]
    stacked = (place[..., None] == place[..., None, :]).sum(axis=3, keepdims=True) > 1
    token = _rectify(
        np.einsum("pstouw->pstw", pairs)
        + weights["token_place"][wait[..., None], place]
        + weights["token_rules"][changed].sum(axis=0)[place]
        + weights["token_stack"][STACKS.index(rules.stacks)][place] * stacked
    )
    seat = (
        _through(token.sum(axis=2), weights["seat_tokens"])
        + weights["seat_place"][place].sum(axis=2)
        + weights["seat_turn"][wait, spare_sixes]
        + weights["seat_rules"][changed].sum(axis=0)
    )
    if rules.three_tries:
        seat += weights["seat_tries"][np.array([[state.tries] for state in states]) * (wait == 0)]
    seat = _rectify(seat)
    standing = _rectify(
        _through(seat, weights["standing_own"])
        + _through(seat.mean(axis=1, keepdims=True), weights["standing_all"])
        + weights["standing_bias"]
    )
    score = (seat * weights["score_seat"]).sum(axis=2) + (standing * weights["score_standing"]).sum(axis=2)
    if rules.teams:
        score = score[:, :2] + score[:, 2:]

    # Double precision keeps moves apart when the game is all but decided.
    odds = np.exp((score - score.max(axis=1, keepdims=True)).astype(np.float64))
    shares: list[list[float]] = (odds / odds.sum(axis=1, keepdims=True)).tolist()
    return [both * 2 for both in shares] if rules.teams else shares


def _spare_sixes(state: State) -> int:
    """How many more sixes the mover can roll without the penalty; 2 stands for two or more."""
    return min(state.rules.max_sixes - state.sixes - 1, 2) if state.rules.max_sixes else 2


def _through(units: NDArray[np.float32], layer: NDArray[np.float32]) -> NDArray[np.float32]:
    result: NDArray[np.float32] = np.einsum("psi,io->pso", units, layer)
    return result


def _rectify(units: NDArray[np.float32]) -> NDArray[np.float32]:
    return units.clip(min=0)
