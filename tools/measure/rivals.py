"""Measure the rivals, and print the figures of docs/developing/rivals.md: python -m tools.measure.rivals ladder"""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from ludo_audio.bots import RIVALS, make_bot, play_match
from ludo_audio.bots.arena import interval
from ludo_audio.bots.chase import is_ambush, prey
from ludo_audio.bots.levels import ask
from ludo_audio.bots.rivals import Captor, last_captor
from ludo_audio.rules import PRESETS, YARD, Move, State, move, new_game, roll
from ludo_audio.rules.board import is_safe, on_track

QUICK = PRESETS["quick"]


def _moves_the_last(state: State, option: Move, captor: Captor | None) -> bool | None:
    out = [at for at in state.tokens[state.turn] if on_track(at)]
    return option.origin == min(out) if on_track(option.origin) else None


def _moves_the_first(state: State, option: Move, captor: Captor | None) -> bool | None:
    return None if option.origin == YARD else option.origin == max(other.origin for other in state.moves)


def _hounds(state: State, option: Move, captor: Captor | None) -> bool:
    before, after = (captor in prey(state, at) for at in (option.origin, option.target))
    return any((capture.seat, capture.token) == captor for capture in option.captures) or (after and not before)


# Whether a move shows the habit. None: the move says nothing either way.
HABITS: dict[str, Callable[[State, Move, Captor | None], bool | None]] = {
    "Enters": lambda state, option, _: option.origin == YARD,
    "Last token": _moves_the_last,
    "First token": _moves_the_first,
    "Captures": lambda state, option, _: bool(option.captures),
    "Hides": lambda state, option, _: on_track(option.origin) and is_safe(option.target, state.rules),
    "Hounds": _hounds,
    "Waits": lambda state, option, _: not is_ambush(state, option.origin),
}


def ladder(games: int, seed: int, names: list[str]) -> None:
    print("| Rival | Against | Wins | 95% interval |\n| --- | --- | --- | --- |")
    for row, (below, rival) in enumerate(pairwise(("random", *RIVALS))):
        if rival in names:
            wins = play_match([rival, below], games, rules=QUICK, seed=seed + row)[0]
            low, high = interval(wins, games)
            print(f"| {rival} | {below} | {wins / games:.1%} | {low:.1%} to {high:.1%} |", flush=True)


def styles(games: int, seed: int, names: list[str]) -> None:
    print(f"| Rival | {' | '.join(HABITS)} |\n| --- |{' --- |' * len(HABITS)}")
    fewest = []
    for rival in names:
        shown, offered = count_habits(rival, games, seed)
        shares = (f"{shown[habit] / offered[habit]:.0%}" if offered[habit] else "none" for habit in HABITS)
        print(f"| {rival} | {' | '.join(shares)} |", flush=True)
        fewest += [offered[habit] for habit in HABITS]
    print(f"\nThe smallest count of choices behind a figure is {min(fewest):,}.")


def count_habits(rival: str, games: int, seed: int) -> tuple[Counter[str], Counter[str]]:
    """For each habit, how often the rival showed it, and how often it had the choice to show it or not."""
    shown, offered = Counter[str](), Counter[str]()
    for number in range(games):
        for state, chosen, captor in _choices(rival, number % 2, random.Random(f"{seed} {number}")):
            for habit, shows in HABITS.items():
                verdicts = {option: shows(state, option, captor) for option in state.moves}
                if {True, False} <= set(verdicts.values()) and verdicts[chosen] is not None:
                    offered[habit] += 1
                    shown[habit] += bool(verdicts[chosen])
    return shown, offered


def _choices(rival: str, seat: int, chance: random.Random) -> Iterator[tuple[State, Move, Captor | None]]:
    """The rival's moves in one game against `careful`."""
    state, events = new_game(QUICK), []
    bots = {seat: make_bot(rival, chance.getrandbits(64)), 1 - seat: make_bot("careful")}
    while state.winner is None:
        state, _ = roll(state, chance.randint(1, 6))
        if state.moves:
            chosen = ask(bots[state.turn], state, events)
            if state.turn == seat:
                yield state, chosen, last_captor(seat, events)
            state, moved = move(state, chosen.token)
            if chosen.captures:
                events.append(moved)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("ladder", "styles"))
    parser.add_argument("--games", type=int, help="for each row")
    parser.add_argument("--seed", type=int, default=5000, help="the first of several; tune on others")
    parser.add_argument("--rivals", nargs="+", choices=RIVALS, default=list(RIVALS), help="only the rows for these")
    options = parser.parse_args(arguments)
    if options.what == "ladder":
        ladder(options.games or 10_000, options.seed, options.rivals)
    else:
        styles(options.games or 500, options.seed, options.rivals)


if __name__ == "__main__":
    main()
