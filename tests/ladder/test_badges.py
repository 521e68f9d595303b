"""What earns a badge, how it is told, and what old games earn."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from ludo_audio.game.feats import feats
from ludo_audio.game.record import Handover
from ludo_audio.storage.badges import BATCH
from tests.harness import Voice, seats
from tests.ladder.games import finish
from tests.storage.playing import SAMPLES, new, won_by

Y, F = -1, 56
LAST, YARD = (F, F, F, 55), (Y, Y, Y, Y)
UNDER_WAY = (F, 10, Y, Y)
WIN = (1, 4)


def earned(tokens, plays, players="Ann,bot:simple", **more):
    game = new(plays=plays, seats=seats(players), opening=tokens, **more)
    return {badge for name, badge in feats(game) if name == "Ann"}


@pytest.mark.parametrize(
    ("badge", "just", "not_quite"),
    [
        ("photo-finish", (F, F, F, 50), (F, F, F, 49)),
        ("shutout", (55, 55, 55, Y), UNDER_WAY),
    ],
)
def test_how_far_the_loser_had_come(badge, just, not_quite):
    assert badge in earned((LAST, just), [WIN])
    assert badge not in earned((LAST, not_quite), [WIN])


def test_a_capture_on_the_doorstep_counts_in_a_lost_game():
    def taken_at(victim):
        return earned(((victim - 27, Y, Y, Y), (victim, F, Y, 55)), [(1, 1), (2, 1), WIN], preset="quick")

    assert (taken_at(45), taken_at(44)) == ({"doorstep"}, set())


def test_captures_in_one_turn_and_one_game_unless_a_penalty_undid_them():
    start = ((0, Y, Y, Y), (F, F, F, 55), (32, 38, Y, Y))  # the third seat's are 6 and 12 squares on
    players = "Ann,bot:simple,bot:simple"
    assert earned(start, [(6, 1), (6, 1), (1, 1), WIN], players) == {"double"}
    assert earned(start, [(6, 1), (6, 1), (6,), WIN], players) == set()
    assert earned(start, [(6, 1), (5, 1), WIN], players) == set()
    for last, badges in ((5, {"double", "hunter"}), (4, {"double"})):
        crowd = ((0, Y, Y, Y), LAST, (32, 32, 32, 32), (24, Y, Y, Y))
        plays = [(6, 1), (last, 1), WIN]
        assert earned(crowd, plays, players + ",bot:simple") == badges


@pytest.mark.parametrize(("first_roll", "earns"), [(1, True), (2, False)])
def test_a_comeback_is_from_60_steps_behind(first_roll, earns):
    """Ann has 62 steps to go, and the bot waits in vain for its last."""
    own = [(first_roll, 1), (5 - first_roll, 1), *[(5, 1)] * 9, (2, 2)]
    plays = [play for move in own for play in (move, (2,))] + [(5, 1), (5, 2)]
    assert ("comeback" in earned(((1, 49, Y, Y), (F, 55, Y, Y)), plays, preset="quick")) == earns


def test_wins_of_a_kind():
    four = "Ann,bot:simple,bot:simple,bot:simple"
    assert earned((LAST, UNDER_WAY), [WIN]) == {"first-win", "peaceful"}
    assert "peaceful" not in earned(((F, F, F, 45), (F, 24, Y, Y)), [(5, 4), (2,), (6, 4)])
    assert earned(((F, Y, Y, 55), YARD), [WIN], preset="quick") == {"first-win"}
    tokens = ((F, 15, Y, 55), (0, Y, Y, Y), YARD, YARD)
    for turn, more in (([(3, 1)], {"untouched"}), ([(2, 1), (3, 1)], set())):
        plays = [*turn, (2,), (2,), WIN]
        assert earned(tokens, plays, four, first=1, preset="quick") == {"first-win", "full-table", *more}


def test_the_giant_falls_only_without_help():
    assert all("giant" in earned((LAST, YARD), [WIN], f"Ann,bot:{bot}") for bot in ("expert", "eagle"))
    assert "giant" not in earned((LAST, YARD), [WIN], "Ann,bot:tiger")
    assert "giant" not in earned((LAST, YARD), [WIN], "Ann,bot:expert", assisted=frozenset({0}))


@pytest.mark.parametrize("how", [{"counts": False}, {"handovers": (Handover(0, "", 0),)}, {"stand_in_plays": (0,)}])
def test_a_game_that_was_not_ones_own_earns_nothing(how):
    assert earned((LAST, YARD), [WIN], **how) == set()


def test_five_wins_in_a_row(launch):
    games = launch().games
    for number in range(5):
        assert "streak" not in games.badges.earned("Ann")
        games.add(replace(won_by(0), id=str(number)))
    assert "streak" in games.badges.earned("ann")
    assert games.badges.earned("Bob") == []
    games.reset_statistics()
    assert games.badges.earned("Ann") == []


def news(lines):
    return [line for line in lines if "badge" in line.lower()]


def test_a_badge_is_told_once_and_listed_in_statistics(launch):
    player = launch(name="Ann", menus="short")
    player.choose("Rivals")
    player.press("enter")
    assert "Off the mark" in news(finish(player, won=True))[0]
    player.press("enter")
    assert [line for line in news(finish(player, won=False)) if "Off the mark" in line] == []
    for menus, rows in (("short", ["Ann", "Badges"]), ("whole", ["Ann's badges"])):
        reader = launch(menus=menus)
        reader.press("s", "enter")
        assert [reader.choose(row) for row in rows][-1].endswith("Off the mark, earned: a first win, 1 of 13")
        assert ", not yet: " in reader.hear("end")


def test_a_badge_that_was_not_heard_comes_again(launch):
    player = launch(name="Ann", menus="short", voice=Voice())
    player.games.add(won_by(0), heard=won_by(0).revision - 2)
    player.do(player.screens.go_home)
    player.press("enter")
    while player.screen.title.id != "game-over":
        player.listen(1)
    player.press("enter")
    assert "first-win" in player.games.badges.untold("Ann").new


def old_home(tmp_path, copies):
    """A database of version 2, with so many more of its finished games."""
    (tmp_path / "home").mkdir()
    shutil.copy(SAMPLES / "games-2.sqlite3", path := tmp_path / "home/games.sqlite3")
    with closing(sqlite3.connect(path)) as old, old:
        columns = "name, status, setup, plays, counts, assisted, seconds, finished, last_played, ended, winner"
        copy = f"SELECT ?, ?, {columns} FROM games WHERE winner = 0 LIMIT 1"
        for number in range(copies):
            query = f"INSERT INTO games (id, sequence, {columns}) {copy}"
            old.execute(query, (f"copy {number}", -number))
        old.execute("UPDATE games SET plays = '99' WHERE id = 'copy 0'")


def test_old_games_are_judged_after_the_start_a_few_at_a_time_and_told_in_one_line(launch, tmp_path):
    old_home(tmp_path, BATCH)
    player = launch(name="Zoë", menus="short")
    badges = player.games.badges
    assert (badges.earned("Zoë"), len(badges.unjudged())) == ([], BATCH)
    assert player.wait_for(2) == []
    assert (len(badges.unjudged()), badges.untold("Zoë").old) == (2, [])
    assert player.wait_for(2) == []
    count = len(badges.earned("Zoë"))
    assert (badges.unjudged(), player.wait, badges.earned("Zoë")[0]) == ([], None, "first-win")
    player.choose("Rivals")
    player.press("enter")
    [line] = [line for line in news(finish(player, won=False)) if "earlier" in line]
    assert line.startswith(f"Your earlier games have earned {count if count > 1 else 'a'} badge")
    assert badges.untold("Zoë") == ([], [])


@pytest.mark.parametrize("version", [1, 2])
def test_a_pipe_gets_the_badges_of_old_games_in_statistics(launch, tmp_path, version):
    (tmp_path / "home").mkdir()
    shutil.copy(SAMPLES / f"games-{version}.sqlite3", tmp_path / "home/games.sqlite3")
    script = launch(scripted=True)
    script.choose("Statistics")
    assert script.hear("up").startswith("Reset")
    assert script.hear("home", "end").startswith("Reset")
    assert "Off the mark, earned" in script.choose("Zoë's badges")
