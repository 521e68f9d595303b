import sqlite3

import pytest

from ludo_audio.storage.games import Games


@pytest.fixture
def open_games(tmp_path, notices):
    """Opens the test's folder, as often as there are copies of the program."""
    opened = []

    def opener(folder=tmp_path):
        opened.append(Games(folder, notices.append))
        return opened[-1]

    yield opener
    for games in opened:
        games.close()


@pytest.fixture
def short_wait_for_a_lock(monkeypatch):
    monkeypatch.setattr("ludo_audio.storage.database._WAIT_MS", 20)


@pytest.fixture
def watch_queries(monkeypatch):
    """Takes a function, which then gets each query before it runs, and a way to run its own on that connection."""

    def watch(watcher):
        class Watched(sqlite3.Connection):
            def execute(self, query, *values):
                watcher(query, super().execute)
                return super().execute(query, *values)

        connect = sqlite3.connect
        monkeypatch.setattr(sqlite3, "connect", lambda *given, **named: connect(*given, **named, factory=Watched))

    return watch


@pytest.fixture
def games(open_games):
    return open_games()
