"""Bots alone, as fast as they can play. Each game has its own dice, so it does not matter which process plays it."""

import json
import math
import random
from collections import Counter
from collections.abc import Generator, Sequence
from dataclasses import asdict
from functools import partial
from typing import NamedTuple

from ludo_audio.bots.levels import Bot, ask, make_bot
from ludo_audio.rules import PRESETS, Moved, Rules, State, move, new_game, roll
from ludo_audio.rules.places import winners
from ludo_audio.rules.state import USUAL_CORNERS


class Result(NamedTuple):
    winners: tuple[int, ...]  # one, or two partners: indexes into the players as they were given, whatever their seats
    rolls: int
    record: str | None  # one line of JSON, without the line's end


def play_match(
    players: Sequence[Bot | str], games: int = 1000, *, rules: Rules = PRESETS["standard"], seed: int = 0
) -> tuple[int, ...]:
    """The wins of 2 to 4 bots, levels or rivals, in the order given. The seats turn round from game to game.

    With `teams`, the first and third play against the second and fourth, and a win counts for both partners.
    """
    wins = Counter(index for result in play_games(players, rules, games, seed) for index in result.winners)
    return tuple(wins[index] for index in range(len(players)))


def play_games(
    levels: Sequence[Bot | str], rules: Rules, games: int, seed: int, jobs: int = 1, record: bool = False
) -> Generator[Result, None, None]:
    """The result of each game, in order. Closing the generator ends the worker processes."""
    # Whatever is wrong with the arguments shows here, and not in a worker.
    if len(levels) not in USUAL_CORNERS:
        raise ValueError(f"a game needs 2 to 4 players, not {len(levels)}")
    if games < 0:
        raise ValueError(f"games must be 0 or more, not {games!r}")
    if jobs < 1:
        raise ValueError(f"jobs must be 1 or more, not {jobs!r}")
    for level in levels:
        if not callable(level):
            make_bot(level)

    play = partial(_play_game, tuple(levels), new_game(rules, USUAL_CORNERS[len(levels)]), seed, record)
    if min(jobs, games) <= 1:
        return (play(number) for number in range(games))

    # Imported here so that multiprocessing does not slow the launch.
    from ludo_audio.bots.workers import share_out

    # Quick games go in batches, or handing them out would cost as much as playing. Ctrl+C waits for those begun.
    batch = 1 if "expert" in levels or "eagle" in levels else min(25, math.ceil(games / jobs))
    return share_out(play, games, min(jobs, games), batch)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the chance to win."""
    if not games:
        return 0.0, 1.0
    z = 1.959964
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return (middle - half if wins else 0.0), (middle + half if wins < games else 1.0)


def _play_game(players: Sequence[Bot | str], state: State, seed: int, record: bool, number: int) -> Result:
    # Text keeps -1 apart from 1, which a number as the seed would not.
    chance = random.Random(f"{seed:x} {number}")
    order = [(seat + number) % len(players) for seat in range(len(players))]
    seated = [players[index] for index in order]
    seeds = [chance.getrandbits(64) for _ in seated]
    bots = [bot if callable(bot) else make_bot(bot, own) for bot, own in zip(seated, seeds, strict=True)]

    rolls, steps = 0, []
    captures: list[Moved] = []
    while state.winner is None:
        seat, die, token = state.turn, int(chance.random() * 6) + 1, None
        state, _ = roll(state, die)
        if moves := state.moves:
            token = (ask(bots[seat], state, captures) if len(moves) > 1 else moves[0]).token
            state, moved = move(state, token)
            if moved.move.captures:
                captures.append(moved)
        rolls += 1
        if record:
            steps.append({"seat": seat, "roll": die, "token": token, "after": state.tokens})
    won = tuple(order[seat] for seat in winners(state))
    return Result(won, rolls, _record(state, seated, steps) if record else None)


def _record(end: State, levels: Sequence[object], steps: Sequence[object]) -> str:
    seats = [{"corner": corner, "bot": level} for corner, level in zip(end.corners, levels, strict=True)]
    game = {"rules": asdict(end.rules), "seats": seats, "steps": steps, "winner": end.winner}
    return json.dumps(game, separators=(",", ":"))
