"""Progress is stored with the game that made it, and older databases come through whole."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from ludo_audio.storage.games import Games
from tests.ladder.games import record, standing
from tests.storage.playing import SAMPLES, another_copy

_KILLED_AT = """
    from tests.ladder.games import Match, decided
    games = Games(folder, notices.append)
    games._database._connection.set_trace_callback(lambda query: {words!r} in query and os.kill(os.getpid(), 9))
    games.add(decided(Match("Ann", "squirrel", 1, 1).next_game(), won=True))
    os.kill(os.getpid(), 9)
"""


@pytest.mark.parametrize("words", ["UPDATE matches", "INTO badges", "INTO faces", "after the commit"])
def test_a_kill_leaves_the_game_its_rung_and_its_badges_all_or_none(tmp_path, notices, words):
    with closing(Games(tmp_path, notices.append)) as games:
        record(games, "Ann", "squirrel", True, False)
        games.reset_statistics()
    with another_copy(tmp_path, _KILLED_AT.format(words=words)) as process:
        assert abs(process.wait()) == 9
    with closing(Games(tmp_path, notices.append)) as games:
        found = len(games.listing(True, 9)), standing(games)[0], "first-win" in games.badges.earned("Ann")
    stored = words == "after the commit"
    assert found == ((3, ("squirrel", 0, 0, True), True) if stored else (2, ("squirrel", 1, 1, False), False))
    assert notices == []


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {table: connection.execute(f"SELECT * FROM {table}").fetchall() for table in tables}


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_database_keeps_every_row(tmp_path, notices, version):
    shutil.copy(SAMPLES / f"games-{version}.sqlite3", path := tmp_path / "games.sqlite3")
    before = contents(path)
    Games(tmp_path, notices.append).close()
    after = contents(path)
    if version == 1:  # version 2 gave its games more columns, and changed two
        for each in (before, after):
            each["games"] = [(*row[:7], *row[8:12]) for row in each["games"]]
    assert {table: after[table] for table in before} == before
    assert (len(after["unjudged"]), after["matches"], after["badges"], notices) == (2, [], [], [])
