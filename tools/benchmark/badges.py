"""Time the start and Statistics while 10,000 old games wait for their badges: python -m tools.benchmark.badges"""

import shutil
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from ludo_audio.storage.games import Games
from tests.harness import Player
from tests.storage.playing import SAMPLES

_COLUMNS = "name, status, setup, plays, counts, assisted, seconds, finished, last_played, ended, winner"


def old_home(folder: Path, count: int) -> Path:
    """A database of version 2 with so many more copies of a won game."""
    folder.mkdir()
    shutil.copy(SAMPLES / "games-2.sqlite3", folder / "games.sqlite3")
    copy = f"INSERT INTO games (id, sequence, {_COLUMNS}) SELECT ?1, -?1, {_COLUMNS} FROM games WHERE slot = ?2"
    with closing(sqlite3.connect(folder / "games.sqlite3")) as old, old:
        [(slot,)] = old.execute("SELECT slot FROM games WHERE winner = 0 LIMIT 1")
        old.executemany(copy, [(number, slot) for number in range(count)])
    return folder


def milliseconds(work: Callable[[], object]) -> float:
    """Of processor time, which other programs do not lengthen."""
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def report(home: Path) -> str:
    upgrade = milliseconds(partial(Games, home, print))
    start = statistics.median(milliseconds(partial(Player, home)) for _ in range(9))
    player = Player(home)
    opened = statistics.median(milliseconds(partial(player.press, "s", "enter", "escape")) for _ in range(9))
    badges = player.games.badges
    old = badges.old_games(badges.unjudged())
    each = milliseconds(old.judge) / len(old.rows)
    return f"upgrade {upgrade:.0f} ms, start {start:.0f} ms, Statistics {opened:.1f} ms, {each:.1f} ms to judge a game"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for games in (10, 10_000):
            print(f"{games} games: {report(old_home(Path(scratch, str(games)), games))}")
