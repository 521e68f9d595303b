"""Measure the coach's hints and ratings: python -m tools.measure.coach hints"""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ludo_audio import coach
from ludo_audio.bots import make_bot
from ludo_audio.coach import reasons
from ludo_audio.coach.rating import LEVELS, LOWEST_LEVEL, RECENT, Score, assess, overall, rating
from ludo_audio.game.record import Game, Seat, Step, replay
from ludo_audio.narration import coaching
from ludo_audio.narration.choices import choices as offered
from ludo_audio.narration.view import View
from ludo_audio.rules import PRESETS, Move, Rules, State
from ludo_audio.rules.moves import distinct
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.text.messages import Messages

SIZES = {"2 players": 2, "3 players": 3, "4 players": 4, "teams": 4}
TABLES = {
    size if preset == "standard" else f"{size}, {preset}": (replace(rules, teams=size == "teams"), players)
    for preset, rules in PRESETS.items()
    for size, players in SIZES.items()
}
HINTED = (*SIZES, "2 players, family", "2 players, quick")
FIRST = "first choice"  # somebody who always takes the first token that is offered
RATED = ("simple", "careful", "expert")
GAMES_EACH = 5
DRAWS = 10_000


def player(level: str, seed: int) -> Callable[[State], Move]:
    return (lambda state: offered(state)[0].move) if level == FIRST else make_bot(level, seed)


def play(rules: Rules, levels: Sequence[str], chance: random.Random) -> Game:
    """A whole game in which the first of `levels` plays for a person. Any seat may begin."""
    first, *others = USUAL_CORNERS[len(levels)]
    seats = (Seat(first, "Ann"), *(Seat(corner, bot=level) for corner, level in zip(others, levels[1:], strict=True)))
    game = Game(f"{chance.getrandbits(64):x}", rules, "standard", seats, first=chance.randrange(len(levels)))
    bots, state = [player(level, chance.getrandbits(64)) for level in levels], game.start()
    while state.winner is None:
        step = (
            Step.move(state, bots[state.turn](state).token) if state.moves else Step.roll(state, chance.randint(1, 6))
        )
        game, state = game.after(step), step.after
    return game


def choices(rules: Rules, players: int, chance: random.Random) -> Iterator[View]:
    """The real choices of a person who plays like the simple bot in one game and the careful bot in the next."""
    while True:
        for level in ("simple", "careful"):
            game = play(rules, [level, *["careful"] * (players - 1)], chance)
            for step in replay(game):
                if step.after.turn == 0 and len(distinct(step.after.moves)) > 1:
                    yield View.of(game, step.after, [0])


def hints(count: int, chance: random.Random) -> None:
    messages, better, worse = Messages(), Counter[str](), Counter[str]()
    print("| Table | No reason | Commonest reason | Words |\n| --- | --- | --- | --- |")
    for name in [name for name in HINTED if name in TABLES] or TABLES:
        rules, players = TABLES[name]
        told, words = Counter[str](), 0
        for _, view in zip(range(count), choices(rules, players, chance), strict=False):
            advice = coach.advise(view.state)
            told[reasons.trade(view.state, advice.best, advice.second).reason.name] += 1
            words += len(messages.text(coaching.hint(view, advice)).split())
            better.update(reason.name for reason in reasons.reasons(view.state, advice.best, advice.second))
            worse.update(reason.name for reason in reasons.reasons(view.state, advice.second, advice.best))
        commonest, most = told.most_common(1)[0]
        shares = " | ".join(f"{n / count:.1%}" for n in (told[reasons.NO_REASON.name], most))
        print(f"| {name} | {shares}, {commonest} | {words / count:.1f} |", flush=True)
    print("\n| Fact | True of the best move | True of the second best |\n| --- | --- | --- |")
    for name, times in better.most_common():
        print(f"| {name} | {times} | {worse[name]} |")


def scores(table: str, level: str, count: int, chance: random.Random) -> list[Score]:
    rules, players = TABLES[table]
    return [assess(play(rules, [level, *["careful"] * (players - 1)], chance), 0).score for _ in range(count)]


def levels(count: int, chance: random.Random) -> None:
    players = ("random", "simple", FIRST, "careful", "expert")
    print(f"| Table | {' | '.join(players)} |\n|{' --- |' * (len(players) + 1)}")
    heard = {level: Counter[str | None]() for level in players}
    for table in TABLES:
        # The expert is its own judge, so one game shows its rating.
        games = {level: scores(table, level, 1 if level == "expert" else count, chance) for level in players}
        print(f"| {table} | {' | '.join(str(overall(each).number) for each in games.values())} |", flush=True)
        for level, each in games.items():
            heard[level].update(overall(each[at : at + RECENT]).level for at in range(len(each) - RECENT + 1))
    names = [*LEVELS, LOWEST_LEVEL]
    print(f"\n| Player | {' | '.join(names)} |\n|{' --- |' * (len(names) + 1)}")
    for level, times in heard.items():
        if times:
            print(f"| {level} | {' | '.join(f'{times[name] / times.total():.0%}' for name in names)} |")


def in_true_order(games: Iterable[Sequence[Score]]) -> bool:
    """Each bot's games, the weakest bot first."""
    found = (rating([score for score in each if score.choices]) for each in games)
    return all(weaker and stronger and weaker.number > stronger.number for weaker, stronger in pairwise(found))


def order(count: int, chance: random.Random) -> None:
    for table in ("2 players", "4 players"):
        pools = [scores(table, level, GAMES_EACH * count, chance) for level in RATED]
        apart = sum(in_true_order(pool[trial::count] for pool in pools) for trial in range(count))
        drawn = sum(in_true_order(chance.sample(pool, GAMES_EACH) for pool in pools) for _ in range(DRAWS))
        print(f"{table}: {apart} of {count} separate trials, {drawn / DRAWS:.1%} of draws from their games", flush=True)


def speed(count: int, chance: random.Random) -> None:
    for table in ("2 players", "4 players"):
        rules, players = TABLES[table]
        seconds = []
        for game in (play(rules, ["careful"] * players, chance) for _ in range(count)):
            start = time.process_time()
            assess(game, 0)
            seconds.append(time.process_time() - start)
        print(f"{table}: {1000 * statistics.median(seconds):.0f} ms of processor time to rate a game")


def main() -> None:
    measures = {"hints": (hints, 1000), "levels": (levels, 30), "order": (order, 100), "speed": (speed, 20)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--count", type=int, help="hints, games or trials for each table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--table", choices=TABLES, help="only this row of hints or levels")
    arguments = parser.parse_args()
    if arguments.table and arguments.measure in ("hints", "levels"):
        for other in TABLES.keys() - {arguments.table}:
            del TABLES[other]
    measure, usual = measures[arguments.measure]
    measure(arguments.count or usual, random.Random(arguments.seed))


if __name__ == "__main__":
    main()
