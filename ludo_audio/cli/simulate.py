"""`simulate`: bots alone, with no speech, no sound and no settings."""

import json
import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from ludo_audio.bots.arena import Result, interval, play_games
from ludo_audio.bots.levels import BOTS
from ludo_audio.cli.arguments import Arguments
from ludo_audio.game.seating import check_playable, check_players, rules_from
from ludo_audio.text.file_faults import file_cause
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import Refusal, one_of, say

MOST_GAMES = 1_000_000_000
MOST_JOBS = 60  # Windows cannot wait for more processes
_PROGRESS_SECONDS = 1.0


def simulate(arguments: Arguments, messages: Messages) -> int:
    seats = arguments.seats(bots_only=True)
    if seats is None:
        raise Refusal("players-needed", allowed=one_of(BOTS))
    levels = [str(seat.bot) for seat in seats]
    options = arguments.options(rules_only=True)
    rules = rules_from(str(options.get("preset", "standard")), options)
    check_playable(rules)
    check_players(rules, len(seats))
    games, jobs = arguments.number("games", 1, MOST_GAMES) or 1000, arguments.number("jobs", 1, MOST_JOBS) or 1
    seed = int.from_bytes(os.urandom(4)) if (given := arguments.seed()) is None else given
    record = arguments.text("record")

    wins, rolls, began = [0] * len(levels), 0, time.perf_counter()
    with closing(play_games(levels, rules, games, seed, jobs, record is not None)) as played:
        results = _unless_a_worker_dies(played)
        if record is not None:
            results = _recorded(results, Path(os.path.expanduser(record)))
        for result in _with_progress(results, games, messages) if sys.stderr.isatty() else results:
            for winner in result.winners:
                wins[winner] += 1
            rolls += result.rolls
    seconds = round(time.perf_counter() - began, 3)

    if "json" in arguments:
        players = [
            {"bot": level, "wins": won, "rate": won / games, "interval": [round(e, 6) for e in interval(won, games)]}
            for level, won in zip(levels, wins, strict=True)
        ]
        print(json.dumps({"games": games, "rolls": rolls, "seconds": seconds, "seed": seed, "players": players}))
        return 0
    for level, won in zip(levels, wins, strict=True):
        rate, low, high = (round(100 * share, 1) for share in (won / games, *interval(won, games)))
        print(messages.text(say("simulation-result", bot=level, wins=won, rate=rate, low=low, high=high)))
    print(messages.text(say("simulation-total", games=games, rolls=rolls, seconds=round(seconds, 1), seed=str(seed))))
    return 0


def _unless_a_worker_dies(results: Iterable[Result]) -> Iterator[Result]:
    try:
        yield from results
    except ChildProcessError as error:
        raise Refusal("simulation-stopped") from error


def _recorded(results: Iterable[Result], path: Path) -> Iterator[Result]:
    try:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            for result in results:
                print(result.record, file=file)
                yield result
    except OSError as error:
        raise Refusal("export-failed", file=str(path), cause=file_cause(error)) from error


def _with_progress(results: Iterable[Result], games: int, messages: Messages) -> Iterator[Result]:
    shown, line = time.monotonic(), ""
    for done, result in enumerate(results, 1):
        yield result
        if time.monotonic() - shown >= _PROGRESS_SECONDS:
            shown, line = time.monotonic(), messages.text(say("simulation-progress", done=done, games=games))
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
    if line:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
