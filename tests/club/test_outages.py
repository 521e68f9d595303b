"""Nothing is told before it is stored, and every table comes back."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ludo_audio.club import limits
from ludo_audio.club.database import FILE, VERSION, Database
from ludo_audio.club.restoring import restore
from ludo_audio.game.codec import plays_text
from ludo_audio.game.record import Play
from ludo_audio.network.connection import Reason
from ludo_audio.text.words import Refusal
from tests.club.bench import Bench

SAMPLES = Path(__file__).parent / "samples"


def some_turns(bench, ann, bob, steps=8):
    goal = len(ann.table.steps) + steps
    bench.play(ann, bob, until=lambda: len(ann.table.steps) >= goal)


def restart_from(bench, backup):
    bench.kill()
    restore(bench.folder / "club", backup)
    bench.start()


def test_a_long_outage_costs_no_roll_and_no_turn_and_the_game_counts_once(bench):
    ann, bob = bench.pair()
    for _ in range(3):
        some_turns(bench, ann, bob)
        bench.wait(55)
        steps = list(ann.table.steps)
        bench.kill()
        bench.wait(300, 10)
        bench.start()
        bench.wait(40)
        assert list(ann.table.steps) == steps
    assert len(ann.heard("The connection is lost")) == len(ann.heard("^Connected")) == 3
    bench.play(ann, bob)
    bench.kill()
    bench.start()
    bench.wait(5)
    assert not ann.heard("bot play|host|is away") + bob.heard("bot play|host|is away")
    assert ann.heard("The dice were checked")
    assert sorted((row.played, row.won) for row in bench.club.records.standings()) == [(1, 0), (1, 1)]


def test_a_reload_of_the_proxy_goes_unheard_even_in_the_clocks_last_second(bench):
    _, bob = bench.pair()
    waiting = bench.enter("Cy", now=True)
    bench.wait(79)
    before = [len(player.lines) for player in bench.players]
    bench.reload_proxy()
    bench.wait(10)
    assert [len(player.lines) for player in bench.players] == before
    assert not bob.table.steps
    bench.enter("Di", now=True)
    assert waiting.heard("a game with Di")


def test_pulling_the_plug_again_and_again_does_not_stop_the_clock(bench):
    _, bob = bench.pair()
    for _ in range(8):
        bench.wait(20)
        for caller in list(bench.club.callers[1]):
            caller.cut()
    assert bob.heard("A bot plays for Ann")


def test_a_table_that_waits_for_players_comes_back(bench):
    ann = bench.enter("Ann")
    ann.pick("Open a table", "Open it now")
    bench.kill()
    bench.start()
    bench.wait(2)
    bob = bench.enter("Bob")
    bob.pick("Tables", "At the table: Ann", "Take a seat")
    assert ann.table.game.id == bob.table.game.id


def test_play_now_says_that_a_club_which_stopped_a_while_ago_does_not_answer(bench):
    ann = bench.enter("Ann")
    bench.kill()
    bench.wait(30)
    ann.pick("Play now")
    bench.wait(10)
    assert ann.lines[-1] == "The club does not answer. The game keeps trying."
    bench.start()
    bench.wait(2)
    bench.enter("Bob", now=True)
    assert ann.heard("a game with Bob")


def test_what_a_full_disk_cannot_store_is_not_told(bench):
    ann, bob = bench.pair()
    bench.database.rows("PRAGMA query_only = ON")
    ann.press("enter")
    bench.wait(200)
    assert not bench.club.storing
    assert (ann.table.steps, bob.table.steps) == ([], [])
    assert len(ann.heard("The connection is lost")) == 1
    assert bench.device().ask("join", name="Cy", word="")["why"] == "cannot-store"
    bench.database.rows("PRAGMA query_only = OFF")
    bench.wait(10)
    some_turns(bench, ann, bob)
    assert not bob.heard("bot play")


def test_a_table_that_was_written_by_another_is_not_written_over(bench):
    ann, bob = bench.device("Ann"), bench.device("Bob")
    seat, _ = ann.sit(table := ann.open()), bob.sit(table)
    bench.database.write("UPDATE tables SET revision = revision + 1")
    assert seat.act() == []
    assert ann.sit(table).act()[0]["type"] == "played"


def test_after_a_restore_the_players_bring_the_rolls_that_the_backup_lacks(bench, tmp_path):
    ann, bob = bench.pair()
    some_turns(bench, ann, bob)
    bench.database.back_up(tmp_path / "backup")
    some_turns(bench, ann, bob, 30)
    steps = list(ann.table.steps)
    restart_from(bench, tmp_path / "backup")
    bench.wait(10)
    assert list(ann.table.steps) == list(bob.table.steps) == steps
    bench.play(ann, bob)
    assert bob.heard("The dice were checked, and were fair")


def test_after_a_restore_a_public_table_does_not_wait_for_ever(bench, tmp_path):
    ann, bob = bench.pair()
    bench.database.back_up(tmp_path / "backup")
    bench.quit(bob)
    restart_from(bench, tmp_path / "backup")
    bench.play(ann, until=lambda: len(ann.table.steps) > 3)


def test_after_a_restore_the_clock_does_not_run_while_the_table_waits_for_a_copy(bench, tmp_path):
    devices = [bench.device(name) for name in ("Ann", "Bob", "Cy")]
    table = devices[0].open(players=3, clock=30)
    for device in devices:
        device.sit(table)
    bench.database.back_up(tmp_path / "backup")
    restart_from(bench, tmp_path / "backup")
    anns, _ = (device.sit(table) for device in devices[:2])
    bench.wait(limits.NO_SHOW_SECONDS - 1)
    assert anns.all("clock") == []
    bench.wait(35)
    assert [message["event"] for message in anns.all("clock")] == ["warning", "turn"]


def test_after_a_restore_a_copy_with_other_rolls_than_the_sealed_ones_is_not_taken(bench, tmp_path):
    ann, bob = bench.device("Ann"), bench.device("Bob")
    seats = ann.sit(table := ann.open()), bob.sit(table)
    seats[0].finish_turn()
    bench.database.back_up(tmp_path / "backup")
    plays = bench.club.records.read(table).game.plays
    true = seats[1].act()[0]["steps"][0]["roll"]
    restart_from(bench, tmp_path / "backup")

    def taken(device, roll):
        copy = {"from": 0, "plays": plays_text([*plays, Play(roll)]), "placed": [], "stand_in_plays": [], "seals": []}
        device.sit(table).send("copy", **copy)
        return bench.club.records.read(table).game.plays != plays

    assert not taken(bob, true % 6 + 1)
    assert not taken(bob, true)
    assert taken(ann, true)


def test_a_game_that_began_after_the_backup_is_said_to_be_lost_and_is_put_away(bench, tmp_path):
    ann, bob = bench.enter("Ann", tokens_to_win=1, entry="any"), bench.enter("Bob")
    ann.pick("Open a table", "Open it now")
    bob.pick("Tables", "At the table", "Take a seat")
    bench.play(ann, bob)
    bench.database.back_up(tmp_path / "backup")
    for player in (ann, bob):
        player.pick("Play again")
    some_turns(bench, ann, bob, 3)
    restart_from(bench, tmp_path / "backup")
    bench.wait(10)
    assert ann.heard("The club no longer has the game")
    assert not ann.games.can_continue()
    assert sum(record.played for record in ann.games.statistics()) == 1
    for player in (ann, bob):
        player.pick("Play again")
    some_turns(bench, ann, bob, 3)


@pytest.mark.parametrize("won", [True, False])
def test_a_game_that_was_played_on_after_the_backup(bench, tmp_path, won):
    ann, bob, cy = players = [bench.enter(name, tokens_to_win=1, entry="any") for name in ("Ann", "Bob", "Cy")]
    ann.pick("Open a table")
    ann.go_to("Players").press("right")
    ann.pick("Open it now")
    for player in (bob, cy):
        player.pick("Tables", "At the table", "Take a seat")
    bench.play(*players, until=None if won else lambda: len(ann.table.steps) > 3)
    bench.database.back_up(tmp_path / "backup")
    bench.play(*players)
    ann.pick("Play on")
    restart_from(bench, tmp_path / "backup")
    bench.wait(10)
    if won:
        assert ann.heard("The club's copy of the game differs")
    else:
        bench.play(*players)
        assert len(ann.table.game.placed) == 1
        assert ann.heard("The dice could not be")
        assert sum(row.won for row in bench.club.records.standings()) == 1
    assert not ann.heard("host")


def test_idle_tables_and_old_chat_are_cleared(bench):
    ann, bob = bench.device("Ann"), bench.device("Bob")
    ann.open()
    seats = ann.sit(table := ann.open()), bob.sit(table)
    seats[0].say("hello")
    bob.ask("report", member=ann.number)
    for seat in seats:
        seat.close()

    def left():
        return [bench.database.value(f"SELECT count(*) FROM {name}") for name in ("tables", "chat", "reports")]

    assert left() == [2, 1, 1]
    bench.wait(5 * limits.MINUTE, 60)
    assert left() == [1, 1, 1]
    bench.wait(6 * limits.DAY, limits.DAY)
    assert left() == [1, 1, 1]
    bench.wait(2 * limits.DAY, limits.DAY)
    assert left() == [0, 0, 1]
    bench.wait(84 * limits.DAY, limits.DAY)
    assert left() == [0, 0, 0]


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_sample_of_each_version_opens_and_plays_on(tmp_path, version):
    (tmp_path / "club").mkdir()
    shutil.copy(SAMPLES / f"club-{version}.sqlite3", tmp_path / "club" / FILE)
    bench = Bench(tmp_path)
    ann, bob = bench.device(token="a" * 64), bench.device(token="b" * 64)
    assert [(row["name"], row["tie"]) for row in ann.ask("friends")["people"]] == [("Bob", "friend"), ("Cy", "blocked")]
    assert [row["played"] for row in ann.ask("standings")["standings"]] == [1, 1]
    assert [report.chat for report in bench.owner.reports()] == [[("Bob", "Good game")]]
    (table,) = ann.ask("tables")["tables"]
    seats = ann.sit(table["id"]), bob.sit(table["id"])
    state, revision = seats[0].position()
    assert revision == 20
    assert seats[state.turn].act()[0]["revision"] == 21
    bench.database.close()


@pytest.mark.parametrize("change", [f"user_version = {VERSION + 1}", "application_id = 7"])
def test_a_newer_or_foreign_file_is_refused_and_left_alone(tmp_path, change):
    Database(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE)) as connection:
        connection.execute(f"PRAGMA {change}")
    before = (tmp_path / FILE).read_bytes()
    with pytest.raises(Refusal, match="club-file-unusable"):
        Database(tmp_path)
    with pytest.raises(Refusal, match="club-file-unusable"):
        restore(tmp_path / "other", tmp_path / FILE)
    assert (tmp_path / FILE).read_bytes() == before


def test_a_removal_that_cannot_be_stored_is_not_told(bench):
    ann, bob = bench.device("Ann"), bench.device("Bob")
    anns, bobs = ann.sit(table := ann.open(players=3)), bob.sit(table)
    bench.database.rows("PRAGMA query_only = ON")
    anns.send("remove", member=bob.number)
    assert (bobs.refused, bobs.ended) == (None, Reason.LOST)


def test_a_ban_while_the_club_is_stopped_frees_the_seat(bench):
    bench.pair()
    bench.owner.ban(2, True)
    bench.kill()
    bench.start()
    assert bench.club.records.tables_of(2) == []
