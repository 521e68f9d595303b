"""Train the expert's networks by self-play: python -m tools.training.expert"""

import argparse
import statistics
import time
from pathlib import Path

import numpy as np

from ludo_audio.bots.network import Weights
from tools.training.learning import HouseLearner, Learner

# Games for each number of seats. Each network starts from the one before, and the cheapest games come first.
COURSE = {2: 240_000, 4: 72_000, 3: 36_000}
# Each of these starts from the network above that has as many seats.
HOUSE_COURSE = {"house2": 80_000, "teams4": 64_000, "house4": 32_000, "house3": 32_000}
FIRST_PACE = 0.002
WARM_UP = 300  # games
PAIR_STEPS = 256  # rounding the big tables to these fractions lets them compress


def train(learner: Learner, seats: int, games: int) -> None:
    learner.forget_games()
    began, errors = time.process_time(), []
    for game in range(1, games + 1):
        errors += learner.play(seats, FIRST_PACE * min(game / WARM_UP, 1 - game / games))
        if errors and game % max(games // 10, 1) == 0:
            error, seconds = statistics.fmean(errors) ** 0.5, time.process_time() - began
            print(f"{seats} players: {game} of {games} games, error {error:.4f}, {seconds:.0f} seconds", flush=True)
            errors.clear()


def save(weights: Weights, path: Path) -> None:
    for name in ("pair",) if "pair" in weights else ("gap", "token_rules"):
        # Adding zero turns -0.0 into 0.0, which compresses better.
        weights[name] = np.round(weights[name] * PAIR_STEPS) / PAIR_STEPS + 0.0
    np.savez_compressed(path, **{name: layer.astype(np.float16) for name, layer in weights.items()})


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[2] / "ludo_audio" / "bots", help="a folder")
    parser.add_argument("--share", type=float, default=1.0, help="play this multiple of the usual number of games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", nargs="+", choices=HOUSE_COURSE, help="train these, from the expert files in --out")
    options = parser.parse_args(arguments)

    options.out.mkdir(parents=True, exist_ok=True)
    if not options.only:
        learner = Learner(options.seed)
        for seats, games in COURSE.items():
            train(learner, seats, round(games * options.share))
            save(learner.to_ship(), options.out / f"expert{seats}.npz")
    for network in options.only or HOUSE_COURSE:
        name, seats = network[:-1], int(network[-1])
        with np.load(options.out / f"expert{seats}.npz") as trained:
            learner = HouseLearner(options.seed, name, dict(trained))
        train(learner, seats, round(HOUSE_COURSE[network] * options.share))
        save(learner.to_ship(), options.out / f"{network}.npz")


if __name__ == "__main__":
    main()
