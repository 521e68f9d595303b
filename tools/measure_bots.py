"""Measure the shipped bots, and print the figures of docs/bots.md: python -m tools.measure_bots strength"""

import argparse
import statistics
import time
from dataclasses import replace

from ludo_audio.bots import make_bot, play_match
from ludo_audio.bots.arena import interval
from ludo_audio.rules import PRESETS, Move, Rules, State, new_game
from ludo_audio.rules.moves import distinct
from ludo_audio.rules.state import USUAL_CORNERS

RULES = {**PRESETS, "blocks": replace(PRESETS["standard"], stacks="block")}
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
)


def strength(games: int, seed: int, real: bool) -> None:
    print("| Bot | Against | Rules | Wins | 95% interval |\n| --- | --- | --- | --- | --- |")
    for row, (level, opponent, rules, seats) in enumerate(MATCHES):
        levels, own_seed = [level] + [opponent] * (seats - 1), seed + row
        if real:
            wins = play_match(levels, games, rules=RULES[rules], seed=own_seed)[0]
        else:
            wins = _fast_wins(levels, games, RULES[rules], own_seed)
        low, high = interval(wins, games)
        against = f"{seats - 1} {opponent}"
        print(f"| {level} | {against} | {rules} | {wins / games:.1%} | {low:.1%} to {high:.1%} |", flush=True)


def calibration(games: int, seed: int) -> None:
    from tools.training.players import tally_chances

    for seats in USUAL_CORNERS:
        weights, start, dice, desk = _fast_table(seats, PRESETS["standard"], seed + len(MATCHES) + seats)
        tally = tally_chances(weights, start, games, dice, desk)
        print(f"\n{seats} players\n\n| Tenth | Chances given | Their mean | Won |\n| --- | --- | --- | --- |")
        gaps = []
        for tenth, (count, said, won) in enumerate(tally.T):
            if count:
                gaps.append(abs(said - won) / count)
                print(f"| {tenth * 10} to {tenth * 10 + 10}% | {count:,.0f} | {said / count:.1%} | {won / count:.1%} |")
        print(f"\nLargest gap: {100 * max(gaps):.1f} points", flush=True)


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

    from ludo_audio.bots.network import load_weights
    from tools.training.engine import pack
    from tools.training.model import flatten
    from tools.training.players import new_desk

    start = pack(new_game(rules, USUAL_CORNERS[seats]))
    return flatten(load_weights(seats)), start, np.random.default_rng(seed), new_desk()


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("strength", "calibration", "time"))
    parser.add_argument("--games", type=int, help="for each figure")
    parser.add_argument("--seed", type=int, default=1000, help="the first of several; training uses 1")
    parser.add_argument("--real", action="store_true", help="measure strength on the game's own, slower engine")
    options = parser.parse_args(arguments)
    if options.what == "strength":
        strength(options.games or 20_000, options.seed, options.real)
    elif options.what == "calibration":
        calibration(options.games or 10_000, options.seed)
    else:
        decision_time(options.games or 50, options.seed)


if __name__ == "__main__":
    main()
