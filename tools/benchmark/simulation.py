"""Measure the speed of simulation beside ludopy, and its memory: python -m tools.benchmark.simulation"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from importlib.metadata import version

import psutil

from ludo_audio.bots.arena import play_games
from ludo_audio.rules import PRESETS

LEVELS = ["random"] * 4


def our_rolls(games: int, seed: int) -> int:
    return sum(result.rolls for result in play_games(LEVELS, PRESETS["standard"], games, seed))


def ludopy_rolls(games: int, seed: int) -> int:
    import ludopy

    chance, rolls = random.Random(seed), 0
    for _ in range(games):
        game, won = ludopy.Game(), False
        while not won:
            (_, pieces, *_), _ = game.get_observation()
            *_, won = game.answer_observation(pieces[chance.randrange(len(pieces))] if len(pieces) else -1)
            rolls += 1
    return rolls


def rolls_a_second(play: Callable[[int, int], int], games: int, seed: int) -> float:
    # Processor time, so that other work on the machine counts against neither.
    began = time.process_time()
    return play(games, seed) / (time.process_time() - began)


def speed(games: int, rounds: int) -> None:
    ludopy_rolls(1, 0)  # so that loading it is not timed
    pairs = [[rolls_a_second(play, games, seed) for play in (our_rolls, ludopy_rolls)] for seed in range(rounds)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    print("| Engine | Rolls a second |\n| --- | --- |")
    print(f"| Ludo Audio | {ours:,.0f} |\n| ludopy {version('ludopy')} | {theirs:,.0f} |")
    print(f"\nLudo Audio is {ours / theirs:.1f} times as fast.")


def memory(games: int, jobs: int) -> None:
    process = psutil.Process()
    # Twice the games are ordered, so that the workers are still alive at the last mark.
    marks = (games // 100, games // 10, games)
    for played, _ in enumerate(play_games(LEVELS, PRESETS["standard"], 2 * games, 0, jobs, record=True), 1):
        if played in marks:
            size = sum(each.memory_info().rss for each in (process, *process.children()))
            print(f"| {jobs} | {played:,} | {size / 1e6:.1f} MB |", flush=True)
        if played == games:
            break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each engine in each round")
    parser.add_argument("--rounds", type=int, default=5, help="the engines take turns, and the medians count")
    options = parser.parse_args()
    # Memory comes first, before ludopy loads OpenCV into this process.
    print("| Jobs | Games recorded | Memory of all processes |\n| --- | --- | --- |")
    for jobs in (1, 2):
        memory(50 * options.games, jobs)
    print()
    speed(options.games, options.rounds)


if __name__ == "__main__":
    main()
