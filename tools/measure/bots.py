"""Measure the shipped bots' strength, chances and speed: python -m tools.measure.bots strength"""

import argparse
import statistics
import time

from ludo_audio.bots import make_bot, play_match
from ludo_audio.bots.arena import interval, play_games
from ludo_audio.bots.measured import RULES
from ludo_audio.rules import Move, Rules, State, new_game
from ludo_audio.rules.moves import distinct
from ludo_audio.rules.state import USUAL_CORNERS

MATCHES = (
    ("careful", "simple", "standard", 2),
    ("careful", "simple", "standard", 4),
    ("expert", "simple", "standard", 2),
    ("expert", "simple", "standard", 4),
    ("expert", "careful", "standard", 2),
    ("expert", "careful", "standard", 3),
    ("expert", "careful", "standard", 4),
    ("expert", "careful", "classic", 2),
    ("expert", "careful", "family", 2),
    ("expert", "careful", "blocks", 2),
    ("expert", "careful", "quick", 2),
    ("expert", "careful", "unsafe stars", 2),
    ("expert", "careful", "3 to win", 2),
    ("expert", "careful", "2 to win", 2),
    ("expert", "careful", "1 to win", 2),
    ("expert", "careful", "head start", 2),
    ("expert", "careful", "three tries", 2),
    ("expert", "careful", "must capture", 2),
    ("expert", "careful", "teams", 4),
    ("careful", "simple", "quick", 2),
    ("careful", "simple", "1 to win", 2),
    ("careful", "simple", "teams", 4),
)


def strength(games: int, seed: int, real: bool, names: list[str]) -> None:
    print("| Bot | Against | Rules | Wins | 95% interval |\n| --- | --- | --- | --- | --- |")
    for row, (level, opponent, rules, seats) in enumerate(MATCHES):
        if rules not in names:
            continue
        levels = [level, opponent] * 2 if RULES[rules].teams else [level] + [opponent] * (seats - 1)
        own_seed = seed + row
        if real:
            wins = play_match(levels, games, rules=RULES[rules], seed=own_seed)[0]
        else:
            wins = _fast_wins(levels, games, RULES[rules], own_seed)
        low, high = interval(wins, games)
        against = f"{levels.count(opponent)} {opponent}"
        print(f"| {level} | {against} | {rules} | {wins / games:.1%} | {low:.1%} to {high:.1%} |", flush=True)


def calibration(games: int, seed: int, names: list[str]) -> None:
    from tools.training.players import tally_chances

    print("| Rules | Players | Largest gap, in points |\n| --- | --- | --- |")
    tables = [
        (name, seats) for name in RULES if name in names for seats in USUAL_CORNERS if RULES[name].allows_players(seats)
    ]
    for rules, seats in tables:
        weights, start, dice, desk = _fast_table(seats, RULES[rules], seed + 10 + seats)
        tally = tally_chances(weights, start, games, dice, desk)
        gap = max(abs(said - won) / count for count, said, won in tally.T if count)
        print(f"| {rules} | {seats} | {100 * gap:.1f} |", flush=True)


def length(games: int, seed: int, names: list[str]) -> None:
    print("| Rules | Rolls in a game of four simple bots |\n| --- | --- |")
    for rules in names:
        rolls = statistics.fmean(result.rolls for result in play_games(["simple"] * 4, RULES[rules], games, seed))
        print(f"| {rules} | {rolls:.0f} |", flush=True)


def decision_time(games: int, seed: int) -> None:
    expert, times = make_bot("expert"), []

    def timed(state: State) -> Move:
        began = time.perf_counter()
        chosen = expert(state)
        if len(distinct(state.moves)) > 1:
            times.append(1000 * (time.perf_counter() - began))
        return chosen

    print("| Players | Decisions | Median | 99th percentile | First, with loading |\n| --- | --- | --- | --- | --- |")
    for seats in USUAL_CORNERS:
        times.clear()
        play_match([timed] * seats, games, seed=seed)
        median, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        print(f"| {seats} | {len(times):,} | {median:.1f} ms | {slow:.1f} ms | {times[0]:.0f} ms |", flush=True)


def _fast_wins(levels: list[str], games: int, rules: Rules, seed: int) -> int:
    import numpy as np

    from tools.training.players import PLAYERS, count_wins

    weights, start, dice, desk = _fast_table(len(levels), rules, seed)
    players = np.array([PLAYERS.index(level) for level in levels])
    return int(count_wins(players, weights, start, games, dice, desk)[0])


def _fast_table(seats: int, rules: Rules, seed: int) -> tuple:
    # Imported late: the real bots need no Numba, and their first decision is timed with NumPy's loading.
    import numpy as np

    from ludo_audio.bots.network import family, load_weights
    from tools.training.engine import pack
    from tools.training.model import flatten
    from tools.training.players import new_desk

    start = pack(new_game(rules, USUAL_CORNERS[seats]))
    return flatten(load_weights(seats, family(rules))), start, np.random.default_rng(seed), new_desk()


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("strength", "calibration", "length", "time"))
    parser.add_argument("--games", type=int, help="for each figure")
    parser.add_argument("--seed", type=int, default=1000, help="the first of several; training uses 1")
    parser.add_argument("--real", action="store_true", help="measure strength on the game's own, slower engine")
    parser.add_argument("--rules", nargs="+", choices=RULES, default=list(RULES), help="only the rows for these")
    options = parser.parse_args(arguments)
    if options.what == "strength":
        strength(options.games or 20_000, options.seed, options.real, options.rules)
    elif options.what == "calibration":
        calibration(options.games or 10_000, options.seed, options.rules)
    elif options.what == "length":
        length(options.games or 2000, options.seed, options.rules)
    else:
        decision_time(options.games or 50, options.seed)


if __name__ == "__main__":
    main()
