"""A kill cannot show whether a write would outlast a power cut, so these look at what is asked of the disk."""

import os

from ludo_audio.settings.settings import Settings
from tests.storage.playing import keep, until

FULL = 2  # of `synchronous`: the log is synced at every commit


def test_every_roll_is_committed_with_a_sync(open_games, watch_queries):
    levels = []

    def note(query, ask):
        if "INTO games" in query:
            levels.append(ask("PRAGMA synchronous").fetchone()[0])

    watch_queries(note)
    games = open_games()
    slot = games.add(until(1))
    keep(games, slot, until(2))
    games.close()
    again = open_games()  # a database that is already there
    again.resume(slot)
    keep(again, slot, until(3))
    assert len(levels) >= 3
    assert min(levels) >= FULL


def test_the_settings_and_the_backup_are_on_the_disk_before_they_replace_the_old(
    open_games, tmp_path, notices, monkeypatch
):
    synced, replaced, fsync, replace = set(), {}, os.fsync, os.replace

    def watched_fsync(descriptor):
        fsync(descriptor)
        status = os.fstat(descriptor)
        synced.add((status.st_ino, status.st_size))

    def watched_replace(draft, path):
        status = os.stat(draft)
        replaced[os.path.basename(path)] = (status.st_ino, status.st_size) in synced
        replace(draft, path)

    monkeypatch.setattr(os, "fsync", watched_fsync)
    monkeypatch.setattr(os, "replace", watched_replace)
    settings, games = Settings(tmp_path, notices.append), open_games()
    settings.set("pace", 7)
    settings.save()
    games.add(until(1))
    games.close()
    assert replaced["settings.toml"]
    assert replaced["games.backup.sqlite3"]
