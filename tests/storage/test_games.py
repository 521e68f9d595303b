import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from ludo_audio.game.record import Seat, replay
from ludo_audio.rules import PRESETS
from ludo_audio.storage.checkup import check
from ludo_audio.storage.games import Conflict
from ludo_audio.text.words import Refusal
from tests.storage.playing import ANN_AND_BOT, HOSTILE_NAMES, give_up, ids, keep, new, until, won_by


def test_another_run_finds_each_roll_and_each_choice(games, open_games, notices):
    slot, later = games.add(new()), open_games()
    for plays in ([(6,)], [(6, 1)], [(6, 1), (3,)], [(6, 1), (3, 1)], [(6, 1), (3, 1), (2,)]):
        game = new(plays=plays, seconds=len(plays) / 3, assisted=frozenset({0} if len(plays) > 1 else ()))
        keep(games, slot, game)
        assert later.resume(later.latest()) == (slot, game, None)
    assert notices == []


def test_a_game_keeps_its_rules_dice_and_seed(games):
    game = new(preset="family", dice=(6, 1), seed=-(10**30), counts=False)
    game = replace(game, rules=replace(game.rules, max_sixes=0, entry="any"))
    assert games.load(games.add(game)) == game


def test_the_game_to_export_goes_by_play_even_if_the_clock_goes_back(games, monkeypatch):
    assert games.last_played() is None
    for clock, game in enumerate([until(3), until(5), won_by(0, "won"), new("after")]):
        monkeypatch.setattr("time.time", lambda clock=clock: 2e9 - 3600 * clock)
        slot = games.add(game)
        assert games.last_played() == slot
        games.rename(slot, "Tea")
        assert games.named("tea") == slot


def test_latest_goes_by_play_even_if_the_clock_goes_back(games, monkeypatch):
    assert games.latest() is None
    first, second = games.add(until(3)), games.add(new("two"))
    assert games.latest() == second
    monkeypatch.setattr("time.time", lambda: 5.0)
    keep(games, first, until(4))
    games.save_as(until(4), "save")
    games.add(won_by(1, "three"))
    give_up(games, games.add(new("four")), new("four"))
    assert games.latest() == first


def test_a_named_save_never_changes(games):
    save = games.save_as(until(10), " Before  tea ")
    slot, game, _ = games.resume(save)
    assert (slot != save, game) == (True, until(10))
    keep(games, slot, until(20))
    with pytest.raises(Conflict):
        keep(games, save, until(20))
    assert games.load(games.named("before TEA")) == until(10)


def test_the_same_name_twice_keeps_both(games):
    games.save_as(until(10), "tea")
    games.save_as(until(20), "tea")
    assert [(e.name, e.rolls) for e in games.listing(False, 9)] == [("tea", 20), ("tea", 10)]
    assert games.named("coffee") is None


def test_listing_tells_games_apart_and_pages(games):
    won, given_up, running = games.add(won_by(1)), games.add(until(5)), games.add(until(-1))
    give_up(games, given_up, until(5))
    assert [(e.slot, e.winner, e.given_up) for e in games.listing(True, 9)] == [(given_up, None, True), (won, 1, False)]
    assert [e.slot for e in games.listing(True, 1, 1)] == [won]
    (entry,) = games.listing(False, 9)
    assert (entry.slot, entry.seats, entry.finished[0]) == (running, ANN_AND_BOT, 3)
    assert (len(games.listing(True, 99)), len(games.listing(False, 99))) == (2, 1)
    for slot in (won, given_up):
        with pytest.raises(Refusal, match="game-has-ended"):
            games.resume(slot)


def test_a_new_name_outlasts_play_and_a_deleted_game_is_gone(games):
    slot = games.add(until(1))
    games.rename(slot, "Sunday")
    keep(games, slot, until(2))
    assert [(e.name, e.slot) for e in games.listing(False, 9)] == [("Sunday", games.latest())]
    games.delete(slot)
    for action in (games.load, lambda slot: games.rename(slot, "x")):
        with pytest.raises(Refusal, match="game-gone"):
            action(slot)
    assert games.statistics() == []


def test_hostile_names_stay_text(open_games, tmp_path):
    games = open_games(tmp_path / "a #1 %20 &é")
    for name in HOSTILE_NAMES:
        game = new(name, [(1,)], seats=(Seat(0, name), Seat(1, bot="random")))
        assert games.load(games.save_as(game, name)) == game
        give_up(games, games.add(game), game)
    assert {e.name for e in games.listing(False, 99)} == {r.name for r in games.statistics()} == set(HOSTILE_NAMES)


@pytest.mark.parametrize(("name", "why"), [("\x1b[2J", "not-printable"), ("x" * 31, "too-long"), (" ", "empty")])
def test_a_bad_name_is_refused(games, name, why):
    with pytest.raises(Refusal, match=f"name-{why}"):
        games.save_as(new(), name)
    with pytest.raises(Refusal, match=f"name-{why}"):
        games.rename(games.add(new()), name)


@pytest.mark.parametrize("harm", ["plays = '11'", "plays = x'ff'", "setup = '[]'", "setup = '{'", "seconds = 'x'"])
def test_a_game_that_will_not_replay_hides_no_other(games, tmp_path, notices, harm):
    good, bad = games.add(until(9)), games.add(new("two"))
    assert check(tmp_path) == []
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as connection, connection:
        connection.execute(f"UPDATE games SET {harm} WHERE slot = ?", (bad,))
    assert games.latest() == games.latest() == games.listing(False, 9)[-1].slot == good
    assert ids(notices) == ["game-skipped"]
    assert ids(check(tmp_path)) == ["games-broken"]
    with pytest.raises(Refusal, match="game-will-not-replay"):
        games.load(bad)


@pytest.mark.parametrize(
    "act",
    [
        lambda g, slot: keep(g, slot, until(6)),
        lambda g, slot: give_up(g, slot, until(5)),
        lambda g, slot: g.delete(slot),
    ],
    ids=["advanced", "given up", "deleted"],
)
def test_the_copy_that_comes_second_is_stopped(games, open_games, act):
    slot, other = games.add(until(5)), open_games()
    other.load(slot)
    act(other, slot)
    games.latest()
    for rolls in (6, 7):
        with pytest.raises(Conflict):
            keep(games, slot, until(rolls))
    assert games.storing


def test_a_copy_that_only_looks_stops_nobody(games, open_games):
    slot, other = games.add(until(5)), open_games()
    keep(other, slot, replace(other.load(slot), seconds=900.0))
    keep(games, slot, until(6))
    assert other.load(slot) == until(6)


def test_a_choice_that_is_taken_back_is_no_second_window_but_an_older_revision_is(games, open_games):
    slot, other = games.add(new(plays=[(6, 1)])), open_games()
    keep(games, slot, replace(new(plays=[(6,)]), revision=3))
    assert (other.load(slot), other.load(slot).revision) == (new(plays=[(6,)]), 3)
    with pytest.raises(Conflict):
        keep(games, slot, new(plays=[(6, 2)]))


def test_a_win_stays_to_be_continued_until_it_is_heard_and_counts_once(games):
    slot = games.add(won_by(1), heard=10)
    assert (games.resume(games.latest()), games.listing(False, 9)[0].winner) == ((slot, won_by(1), 10), None)
    keep(games, slot, won_by(1), heard=len(list(replay(won_by(1)))))
    assert (games.latest(), games.listing(True, 9)[0].winner, games.statistics()[0].played) == (None, 1, 1)


def test_a_rule_that_a_stored_game_does_not_name_has_its_default(games, tmp_path):
    slot = games.add(new(preset="classic"))
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as connection, connection:
        connection.execute("UPDATE games SET setup = json_remove(setup, '$.rules.home_bonus')")
    assert games.load(slot).rules == replace(PRESETS["classic"], home_bonus=False)


def test_ctrl_c_just_after_a_commit_is_no_conflict(games, monkeypatch):
    slot = games.add(until(5))
    with monkeypatch.context() as patch:
        patch.setattr("ludo_audio.storage.backups.Backups.note_change", _interrupt)
        with pytest.raises(KeyboardInterrupt):
            keep(games, slot, until(6))
    keep(games, slot, until(7))
    assert games.load(slot) == until(7)


def _interrupt(_):
    raise KeyboardInterrupt
