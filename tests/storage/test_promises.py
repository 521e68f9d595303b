"""Files that each version wrote, which every later release must open; and the pages and words that go with storage.

Never write the samples again. A new version of a format gets a new sample beside them.
"""

import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from ludo_audio.game.record import Handover, Seat
from ludo_audio.rules import PRESETS
from ludo_audio.settings.options import OPTIONS
from ludo_audio.settings.settings import Settings
from ludo_audio.storage.exchange import read_game
from ludo_audio.text.spelling import spell
from tests.storage.playing import SAMPLES, new

ROOT = Path(__file__).parents[2]
SEATS = (Seat(0, "Zoë"), Seat(2, bot="simple"))
GAME = new("sample", [(6, 1), (3, 1), (2,), (6,)], SEATS, seconds=12.5, assisted=frozenset({0}))
QUICK = new("quick", [(6, 1), (3, 1), (2, 1), (6,)], SEATS, "quick", seconds=12.5, first=1, assisted=frozenset({0}))


def test_settings_of_version_1(tmp_path, notices):
    shutil.copy(SAMPLES / "settings-1.toml", tmp_path / "settings.toml")
    settings = Settings(tmp_path, notices.append)
    assert (settings.rules, settings.seats) == (replace(PRESETS["classic"], max_sixes=2), SEATS)
    assert (settings["pace"], settings["warnings"], settings["language"], notices) == (7, True, "es", [])


def test_a_game_file_of_version_1():
    assert read_game(SAMPLES / "game-1.json") == replace(GAME, counts=False)


def test_a_database_of_version_1(tmp_path, open_games, notices):
    shutil.copy(SAMPLES / "games-1.sqlite3", tmp_path / "games.sqlite3")
    games = open_games()
    assert games.load(games.latest()) == games.load(games.named("Before tea")) == GAME
    given_up, won = games.listing(True, 9)
    assert (given_up.given_up, won.winner, notices) == (True, 0, [])
    games.add(games.load(won.slot))
    assert [(r.name, r.opponents, r.played, r.won, r.streak) for r in games.statistics()] == [("Zoë", 1, 2, 1, 0)]
    assert sum(games.faces()) == won.rolls + given_up.rolls


@pytest.mark.parametrize("status", ["playing", "given_up"])
def test_version_1s_two_orders_of_games_become_one(tmp_path, open_games, status):
    shutil.copy(SAMPLES / "games-1.sqlite3", tmp_path / "games.sqlite3")
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as old, old:
        query = "UPDATE games SET last_played = last_played + 60, sequence = sequence + ? WHERE status = ?"
        old.execute(query, (10, status))
        old.execute("UPDATE games SET sequence = sequence + 100 WHERE ended = ?", (status == "playing",))
        [(slot,)] = old.execute("SELECT slot FROM games WHERE status = ?", (status,))
    assert open_games().last_played() == slot


def test_version_1s_winner_and_help_for_the_whole_table_become_seats(tmp_path, open_games):
    shutil.copy(SAMPLES / "games-1.sqlite3", tmp_path / "games.sqlite3")
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as old, old:
        old.execute("UPDATE games SET finished = '2 4' WHERE status = 'won'")
        old.execute("UPDATE games SET setup = json_set(setup, '$.seats[1]', json(?))", ('{"corner":2,"name":"Bob"}',))
    games = open_games()
    assert (games.listing(True, 9)[1].winner, games.load(games.latest()).assisted) == (1, {0, 1})


def test_a_game_file_of_version_2():
    assert read_game(SAMPLES / "game-2.json") == replace(QUICK, counts=False)


def test_a_database_of_version_2(tmp_path, open_games, notices):
    shutil.copy(SAMPLES / "games-2.sqlite3", tmp_path / "games.sqlite3")
    games = open_games()
    _, game, heard = games.resume(games.latest())
    assert game == replace(QUICK, wins=(2, 1), handovers=(Handover(1, "Bob", 1),), next_dice=(4,))
    assert (game.revision, heard) == (12, 3)
    assert [finished.winner for finished in games.listing(True, 9)] == [1, 0]
    assert games.rivalries() == [("Bob", 1, "people", 1, 0), ("Zoë", 1, "simple", 2, 1)]
    assert [(score.choices, round(score.cost)) for score in games.progress.scores("Zoë")] == [(55, 88)]
    assert (len(games.progress.due("Zoë")), [game.id for game in games.progress.waiting()]) == (3, ["lost"])
    assert notices == []


def test_a_game_file_of_version_3():
    seats = (SEATS[0], Seat(2, bot="wolf"))
    assert read_game(SAMPLES / "game-3.json") == replace(GAME, id="rival", seats=seats, counts=False, assisted=set())


def test_a_database_of_version_3(tmp_path, open_games, notices):
    shutil.copy(SAMPLES / "games-3.sqlite3", tmp_path / "games.sqlite3")
    games = open_games()
    below, top = games.ladder.rungs("Zoë")
    assert (below.beaten, top.match, top.slot) == (True, ("Zoë", "penguin", 0, 1), games.latest())
    assert (games.load(top.slot).match, games.load(top.slot).wins) == (True, (0, 1))
    assert games.badges.earned("Zoë") == ["first-win", "photo-finish"]
    assert games.badges.untold("Zoë") == (["photo-finish"], [])
    assert games.rivalries() == [("Zoë", 1, "squirrel", 2, 2), ("Zoë", 1, "penguin", 1, 0)]
    assert notices == []


def test_the_settings_and_rules_pages_list_every_option_with_its_values_and_default():
    page = "".join((ROOT / "docs/developing" / name).read_text("utf-8") for name in ("settings.md", "rules.md"))
    rows = {
        name: (values, default) for name, values, default in re.findall(r"^\| `(\w+)` \| (.+?) \| (.+?) \|", page, re.M)
    }
    assert rows.keys() == OPTIONS.keys()
    for name, option in OPTIONS.items():
        ranged = isinstance(option.values, range)
        values = f"{option.values[0]} to {option.values[-1]}" if ranged else ", ".join(map(spell, option.values))
        assert rows[name] == (values or "text", spell(option.default))
