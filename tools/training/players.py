"""The bots again, and whole games between them."""

from typing import NamedTuple

import numpy as np
from numba import njit

from ludo_audio.bots.careful import AMBUSH, CHASE, DISTANT, DONE, ENTERED, FAR, NEAR, SAFE, SPARE
from ludo_audio.rules.board import FINISHED, LAST_TRACK, START, TRACK, YARD
from tools.training.engine import (
    MOVED,
    NOBODY,
    SEATS,
    SIZE,
    TEAMS,
    TOKENS_TO_WIN,
    TURN,
    WINNER,
    is_safe,
    outcomes,
    same_side,
    same_square,
    whole_position,
)
from tools.training.model import UNIT_COUNT, evaluate, zeros
from tools.training.vectors import kernel, store

PLAYERS = ("simple", "careful", "expert")
SIMPLE, CAREFUL, EXPERT = range(3)


class Desk(NamedTuple):
    """Room to think in, so that the compiled code allocates nothing."""

    units: np.ndarray
    replies: np.ndarray  # by roll and choice: the position
    values: np.ndarray  # by roll and choice: the chances
    best: np.ndarray  # by roll: the best choice
    counts: np.ndarray  # by roll: the number of choices
    outlook: np.ndarray


def new_desk() -> Desk:
    replies, values = np.zeros((6, 4, SIZE), np.int8), np.zeros((6, 4, 4))
    return Desk(zeros(UNIT_COUNT), replies, values, np.zeros(6, np.intp), np.zeros(6, np.intp), np.zeros(4))


@kernel
def look_ahead(weights, position, desk):
    """Fill `desk.outlook` with the mean over the six rolls of the chances after the roller's best move."""
    if position[WINNER] != NOBODY:
        evaluate(weights, position, desk.units, desk.outlook)
        return
    for seat in range(4):
        desk.outlook[seat] = 0
    for face in range(6):
        values, best = desk.values[face], 0
        desk.counts[face] = outcomes(position, face + 1, desk.replies[face])
        for choice in range(desk.counts[face]):
            evaluate(weights, desk.replies[face, choice], desk.units, values[choice])
            if values[choice, position[TURN]] > values[best, position[TURN]]:
                best = choice
        desk.best[face] = best
        for seat in range(position[SEATS]):
            desk.outlook[seat] += values[best, seat] / 6


@kernel
def _damage(position, after, each):
    damage = 0
    for token in range(4 * position[SEATS]):
        if after[token] < position[token]:
            damage += position[token] + each
    return damage


@kernel
def _simple(position, after):
    in_play = 0
    for token in range(4 * position[TURN], 4 * position[TURN] + 4):
        in_play += YARD < position[token] < FINISHED
    origin, damage = position[after[MOVED]], _damage(position, after, 1)
    enters = in_play < 2 and origin == YARD and damage == 0
    return ((after[after[MOVED]] == FINISHED) * 1000 + damage) * 2 + enters


@kernel
def _worth(position, progress):
    if progress == YARD:
        return 0.0
    if progress > LAST_TRACK:
        return ENTERED + LAST_TRACK + (DONE if progress == FINISHED else 0)
    risk, targets = 0.0, 0
    for other in range(position[SEATS]):
        if same_side(position, np.intp(position[TURN]), other):
            continue
        here = same_square(position, np.intp(position[TURN]), progress, other)
        for token in range(4 * other, 4 * other + 4):
            theirs = position[token]
            if START <= theirs < here <= LAST_TRACK:
                risk += NEAR if here - theirs <= 6 else FAR if here - theirs <= 12 else DISTANT
            if START <= theirs <= LAST_TRACK and 0 < (theirs - here) % TRACK <= min(6, LAST_TRACK - progress):
                targets += 1
    outlook = 1 + SAFE + AMBUSH * risk if is_safe(position, progress) else 1 - risk
    return (ENTERED + progress) * outlook + CHASE * targets


@kernel
def _careful(position, after, origin, target):
    if after[WINNER] != NOBODY:
        return np.inf
    ahead = 0
    for token in range(4 * position[SEATS]):
        ahead += same_side(position, np.intp(position[TURN]), token // 4) and position[token] > origin
    waste = 0.0 if ahead < position[TOKENS_TO_WIN] * (1 + position[TEAMS]) else SPARE / position[TOKENS_TO_WIN]
    return _worth(position, target) - _worth(position, origin) + _damage(position, after, ENTERED) - waste


@kernel
def choose(player, weights, position, choices, count, desk):
    """Which of the first `count` positions in `choices` this player moves to."""
    best, best_rank = 0, (-np.inf, 0)
    for choice in range(count if count > 1 else 0):
        after = choices[choice]
        origin, target = np.intp(position[after[MOVED]]), np.intp(after[after[MOVED]])
        if player == SIMPLE:
            rank = float(_simple(position, after)), origin
        elif player == CAREFUL:
            rank = _careful(position, after, origin, target), origin
        else:
            look_ahead(weights, after, desk)
            rank = desk.outlook[position[TURN]], 0
        if rank > best_rank:
            best, best_rank = choice, rank
    return best


@njit
def count_wins(players, weights, start, games, dice, desk):
    """The wins of each of `players`, whose seats turn round from game to game. A win counts for both partners."""
    seats = len(players)
    wins, position, choices = np.zeros(seats, np.intp), start.copy(), np.zeros((4, SIZE), np.int8)
    for game in range(games):
        store(position, 0, whole_position(start, 0))
        while position[WINNER] == NOBODY:
            count = outcomes(position, int(dice.random() * 6) + 1, choices)
            choice = choose(players[(position[TURN] + game) % seats], weights, position, choices, count, desk)
            store(position, 0, whole_position(choices[choice], 0))
        for seat in range(seats):
            wins[(seat + game) % seats] += same_side(position, seat, position[WINNER])
    return wins


@njit
def tally_chances(weights, start, games, dice, desk):
    """Expert games, with every seat's chance before every roll put in its tenth of the scale.

    The three rows hold, for each tenth, the number of chances, their sum, and how many ended in a win.
    """
    tally, position, choices = np.zeros((3, 10)), start.copy(), np.zeros((4, SIZE), np.int8)
    for _ in range(games):
        store(position, 0, whole_position(start, 0))
        by_seat = np.zeros((4, 10))
        while position[WINNER] == NOBODY:
            look_ahead(weights, position, desk)
            for seat in range(position[SEATS]):
                tenth = min(int(desk.outlook[seat] * 10), 9)
                by_seat[seat, tenth] += 1
                tally[0, tenth] += 1
                tally[1, tenth] += desk.outlook[seat]
            count = outcomes(position, int(dice.random() * 6) + 1, choices)
            store(position, 0, whole_position(choices[choose(EXPERT, weights, position, choices, count, desk)], 0))
        for seat in range(position[SEATS]):
            for tenth in range(10):
                tally[2, tenth] += by_seat[seat, tenth] * same_side(position, seat, position[WINNER])
    return tally
