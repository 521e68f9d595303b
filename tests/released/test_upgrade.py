"""Upgrading what each release stored: a kill at any point loses nothing, and today's game works on it."""

import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from ludo_audio.game import daily
from ludo_audio.storage import schema
from ludo_audio.storage.games import Games
from tests.storage.playing import run_copy

HERE = Path(__file__).parent

# Opens one copy after another, and kills each a statement later, until one is let finish.
KILLS = """
    import itertools, shutil, signal, sqlite3

    class Doomed(sqlite3.Connection):
        def execute(self, query, *values):
            if next(statements) == last:
                os.kill(os.getpid(), signal.SIGKILL)
            super().execute("PRAGMA cache_size = 0")  # so that half an upgrade reaches the disk
            return super().execute(query, *values)

    statements, connect = itertools.count(), sqlite3.connect
    sqlite3.connect = lambda *given, **named: connect(*given, **named, factory=Doomed)
    for last in itertools.count():
        copy = shutil.copytree(folder / "stored", folder / str(last))
        if not os.fork():
            Games(copy, print)
            os._exit(0)
        if os.waitstatus_to_exitcode(os.wait()[1]) != -signal.SIGKILL:
            break
        print(last)
"""


def contents(folder):
    with closing(sqlite3.connect(folder / "games.sqlite3")) as connection:
        return schema.version(connection), list(connection.iterdump())


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
@pytest.mark.parametrize("stored", ["c60b3ab/home", "4eaeb13/home", "4eaeb13/friends/Ann"])
def test_a_kill_before_any_statement_leaves_the_old_or_the_new_and_then_opens_whole(stored, tmp_path, notices):
    shutil.copytree(HERE / stored, tmp_path / "stored")
    old, undisturbed = (shutil.copytree(HERE / stored, tmp_path / name) for name in ("old", "undisturbed"))
    Games(undisturbed, notices.append).close()
    before, after, left = contents(old), contents(undisturbed), []
    for last in run_copy(tmp_path, KILLS):
        left.append(contents(shutil.copytree(tmp_path / last, tmp_path / f"look at {last}")))
        Games(tmp_path / last, notices.append).close()
        assert (contents(tmp_path / last), notices) == (after, [])
    assert before[0] < after[0] == schema.VERSION
    assert left == [before] * left.count(before) + [after] * left.count(after)
    assert (left[0], left[-1]) == (before, after)


@pytest.mark.parametrize("release", ["c60b3ab", "4eaeb13"])
def test_todays_game_is_played_and_continued_beside_a_release_s_games(release, tmp_path, launch, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2026, 12, 2))
    shutil.copytree(HERE / release / "home", tmp_path / "home")
    player = launch()
    earlier, records = player.games.load(slot := player.games.latest()), player.games.statistics()
    player.choose("Today's game")
    player.press("enter", *"r1234" * 3)
    begun = player.table.game
    player.close()

    player = launch()
    assert "the try that counts. Game resumed." in player.choose("Continue")
    assert player.table.game.plays == begun.plays != ()
    player.play_to_the_end()
    (first_try,) = player.games.days.of(begun.seats[0].name).values()
    assert (first_try.is_over, first_try.game().plays) == (True, player.table.game.plays)
    assert (player.games.load(slot), player.games.statistics()) == (earlier, records)
