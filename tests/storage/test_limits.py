"""The times and versions that docs/developing/database.md and docs/developing/game-files.md name."""

import json
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from ludo_audio.storage.exchange import write_game
from tests.dispatcher import wait_for
from tests.storage.playing import keep, new, until


def test_the_backup_is_renewed_after_two_minutes_of_play(open_games, tmp_path, monkeypatch):
    now = 0
    monkeypatch.setattr("ludo_audio.storage.backups.time", SimpleNamespace(monotonic=lambda: now))
    backup = tmp_path / "games.backup.sqlite3"

    def rolls_in_the_backup():
        with closing(sqlite3.connect(f"{backup.as_uri()}?immutable=1", uri=True)) as copy:
            return len(copy.execute("SELECT plays FROM games").fetchone()[0].split())

    games = open_games()
    slot = games.add(until(1))
    wait_for(backup.exists)
    now = 119
    keep(games, slot, until(2))
    assert rolls_in_the_backup() == 1
    now, first = 120, backup.stat().st_ino
    # It is stored again until the thread of the first backup has ended.
    wait_for(lambda: keep(games, slot, until(3)) or backup.stat().st_ino != first, limit=10)
    assert rolls_in_the_backup() == 3


def test_another_programs_lock_is_waited_for_once_and_not_at_every_roll(open_games, tmp_path, watch_queries):
    waits = []

    def note(query, ask):
        if query == "BEGIN IMMEDIATE":
            waits.append(ask("PRAGMA busy_timeout").fetchone()[0])
            ask("PRAGMA busy_timeout = 0")  # the wait is noted, and not sat out

    watch_queries(note)
    games = open_games()
    slot = games.add(until(1))
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as holder:
        holder.execute("DELETE FROM games")
        waits.clear()
        for rolls in (2, 3, 4):
            keep(games, slot, until(rolls))
    assert (games.storing, waits[0]) == (False, 400)
    assert max(waits[1:]) <= 10


@pytest.mark.parametrize(("game", "version"), [(new(), 1), (new(first=1), 2), (new(preset="quick"), 2)])
def test_a_game_file_is_of_version_2_if_the_first_release_would_misread_it(tmp_path, game, version):
    write_game(game, tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_text("utf-8"))["version"] == version
