"""One first try a day for each person, by ear."""

import json
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from datetime import date

import pyperclip
import pytest

from ludo_audio.bots.careful import careful
from ludo_audio.bots.simple import simple
from ludo_audio.cli import main
from ludo_audio.game import daily
from ludo_audio.game.record import Daily
from ludo_audio.storage.database import GamesUnavailable
from ludo_audio.storage.exchange import read_game, write_game
from ludo_audio.storage.games import Games
from ludo_audio.text.words import Refusal, say
from ludo_audio.ui.daily.table import play_day
from tests.guided import check_guidance
from tests.harness import Voice
from tests.processes import A_TURN, Piped

TODAY = date(2026, 12, 2)


@pytest.fixture
def player(launch):
    return launch(name="Ann")


@pytest.fixture
def clipboard(monkeypatch):
    monkeypatch.setattr("pyperclip.copy", (copied := []).append)
    monkeypatch.setattr("pyperclip.paste", lambda: copied[-1])
    return copied


def open_menu(player):
    player.do(player.screens.go_home)
    return player.choose("Today's game")


def begin(player):
    open_menu(player)
    return player.hear("enter")


def play(player, bot=careful, rolls=10_000):
    """What the last key said."""
    while not player.table.over and len(player.table.game.plays) < rolls:
        said = player.hear(str(bot(player.table.state).token) if player.table.choosing else "r")
    return said


def store_win(player, day, heard=None):
    game = daily.game_of(Daily(when := date(2026, 12, day), daily.seed_of(when), True), "Ann")
    player.games.add(replace(game, plays=daily.winning_line(game).game.plays), heard)


def record(player):
    open_menu(player)
    return player.go_to("Days won").lines[-1].split(", row")[0]


def test_a_win_is_copied_adds_to_the_streak_and_counts_in_no_statistics(player, clipboard):
    store_win(player, 1)
    assert begin(player).startswith("Today's game, Ann: the try that counts. You are Red")
    assert "2 days won in a row." in play(player)
    line = "Ludo Audio, game of 2 December 2026: won in 70 rolls. 2 days won in a row."
    assert player.press("enter") == [line, "Copied."]
    assert clipboard == [line]
    assert player.choose("Play again").startswith("Today's game, Ann: practice.")
    play(player, simple)
    assert "Copy my result" not in player.rows()
    assert record(player) == "Days won: 2 of 2, streak 2, best streak 2"
    assert player.games.statistics() == []


def test_a_loss_replays_the_win_and_is_not_called_copied_without_a_clipboard(player, monkeypatch):
    def no_clipboard(text):
        raise pyperclip.PyperclipException

    monkeypatch.setattr("pyperclip.copy", no_clipboard)
    assert "Everyone gets the same dice" in begin(player)
    play(player, simple)
    player.games.delete(player.games.last_played())
    assert open_menu(player).startswith("Today's game, lost, ")
    check_guidance(player)
    told = player.choose("One way to win")
    assert told.startswith("Back at roll ")
    better = told.split("This way takes token ")[1][0]
    assert f"Token {better} " in player.hear("down")
    assert player.hear("end").endswith("You win!")
    player.press("escape")
    assert player.choose("Copy my result").endswith("steps short. It could not be copied.")


def test_giving_up_is_the_first_try_and_can_be_replayed(player):
    begin(player)
    play(player, rolls=5)
    player.press("q")
    player.choose("Give up")
    assert open_menu(player).startswith("Today's game, given up.")
    assert player.hear("enter").startswith("You were on the way to a win")
    assert player.hear("down", "end", "escape").startswith("Today's game")
    assert "practice" in player.choose("Play for practice")


@pytest.mark.parametrize("way", ["menu", "Continue", "deleted", "reset"])
def test_the_first_try_is_continued_with_its_dice_after_midnight(player, launch, calendar, way):
    begin(player)
    play(player, rolls=20)
    player.press("q", "enter")
    if way == "deleted":
        player.games.delete(player.games.latest())
    if way == "reset":
        player.games.reset_statistics()
    player.close()
    calendar(3)
    player = launch()
    if way == "Continue":
        opening = player.hear("enter")
    else:
        open_menu(player)
        assert player.choose("Earlier days").startswith("Earlier days. 2 December, unfinished")
        opening = player.hear("enter", "enter")
    assert opening.startswith("Game of 2 December, Ann: the try that counts. Game resumed.")
    play(player)
    assert len(player.table.game.plays) == 70
    assert record(player) == "Days won: 1 of 1, streak 1, best streak 1"
    assert player.hear("home").startswith("Play, ")


def test_midnight_in_the_menu_gives_the_new_day(player, calendar):
    open_menu(player)
    calendar(3)
    assert player.hear("enter").startswith("Today's game, Ann: the try that counts.")
    assert list(player.games.days.of("Ann")) == [date(2026, 12, 3)]


def test_help_shows_in_the_result_and_there_is_no_way_round_it(player):
    begin(player)
    player.press("r")
    for key in ("u", "ctrl-s"):
        assert "this table does not have that" in player.hear(key)
    player.press("q", "enter")
    player.choose("Load game")
    player.press("enter")
    for row in ("Review", "Export"):
        assert player.choose(row).startswith("This is the try that counts")
    player.choose("Play")
    assert '"with help"' in player.hear("h")
    assert not player.games.days.of("Ann")[TODAY].helped
    assert player.hear("h").startswith("Try token")
    play(player)
    assert open_menu(player).startswith("Today's game, won in 70 rolls, with help.")


def test_a_file_spoils_no_day_and_gives_no_try(player, tmp_path, open_friend):
    store_win(player, 2)
    write_game(player.games.load(player.games.last_played()), file := tmp_path / "game.json")
    fields = json.loads(file.read_text())
    assert (fields["day"], fields["seed"], "daily" in fields) == ("2026-12-02", None, False)
    with pytest.raises(Refusal) as refused:
        read_game(file, open_friend.days.would_spoil)
    assert refused.value.reason.arguments["cause"] == say("daily-file-would-spoil")
    file.write_text(json.dumps(fields | {"daily": {"day": "2026-12-03", "seed": 0, "first_try": True}}))
    assert read_game(file, player.games.days.would_spoil).daily is None


@pytest.fixture
def open_friend(tmp_path, notices):
    with closing(Games(tmp_path / "friend", notices.append)) as games:
        yield games


def test_practice_of_an_earlier_day_stays_practice_when_the_clock_goes_back(player, calendar):
    open_menu(player)
    player.choose("Earlier days")
    check_guidance(player)
    assert player.hear("home", "enter", "enter").startswith("Game of 1 December, Ann: practice.")
    calendar(1)
    assert begin(player).startswith("Today's game, Ann: practice.")


def test_a_wrong_clock_loses_no_streak(player, calendar):
    for day in (1, 2, 29):
        store_win(player, day)
    calendar(20)
    assert record(player) == "Days won: 3 of 3, streak 0, best streak 2"
    calendar(3)
    assert record(player) == "Days won: 3 of 3, streak 2, best streak 2"
    assert "2 days won in a row" in begin(player)


@pytest.mark.parametrize(("hours", "streak"), [(-5, 1), (11, 2)])
def test_a_date_that_a_journey_skips_ends_no_streak(player, calendar, monkeypatch, hours, streak):
    for day, zone in ((1, -8), (3, hours)):
        monkeypatch.setattr("ludo_audio.storage.days.zone", lambda zone=zone: zone * 60)
        store_win(player, day)
    calendar(3)
    assert f", streak {streak}," in record(player)


def test_each_person_has_a_first_try(player):
    store_win(player, 2)
    open_menu(player)
    player.choose("Player")
    assert player.type("Bob").startswith("Bob Today's game. Play, 1 of 3")
    assert player.hear("enter").startswith("Today's game, Bob: the try that counts.")
    open_menu(player)
    player.choose("Player")
    assert "won in 70 rolls" in player.type("ANN")


def test_two_windows_share_one_first_try(player, launch):
    other = launch(name="Ann")
    open_menu(other)
    begin(player)
    assert "Game resumed" in other.hear("enter")
    play(player, rolls=6)
    assert "another window" in other.hear("r")
    late = daily.game_of(Daily(TODAY, daily.seed_of(TODAY), True), "Ann")  # begun before it knew of the first
    with pytest.raises(Refusal, match="game-conflict"):
        other.games.add(late)
    assert other.games.days.of("Ann")[TODAY].game().plays == player.table.game.plays


def test_the_menu_does_not_tell_an_end_that_is_still_unheard(player):
    store_win(player, 2, heard=100)
    assert open_menu(player).startswith("Today's game. Continue")
    assert "You win!" in player.hear("enter")


def test_a_failing_disk_stores_neither_the_game_nor_the_day_and_gives_no_second_try(player, monkeypatch, tmp_path):
    def full(connection, row):
        raise GamesUnavailable(say("cause-busy"))

    with monkeypatch.context() as failing:
        failing.setattr("ludo_audio.storage.games._put", full)
        begin(player)
        play(player, rolls=6)
        with closing(sqlite3.connect(tmp_path / "home" / "games.sqlite3")) as disk:
            assert disk.execute("SELECT * FROM days").fetchall() == []
        assert "Game resumed" in begin(player)
    play(player, rolls=10)
    assert player.games.storing
    assert player.games.days.of("Ann")[TODAY].game().plays == player.table.game.plays


def test_a_damaged_day_leaves_practice(player, tmp_path):
    store_win(player, 2)
    with closing(sqlite3.connect(tmp_path / "home" / "games.sqlite3")) as disk, disk:
        disk.execute("UPDATE days SET plays = '99'")
    assert open_menu(player).startswith("Today's game. Play for practice")


def test_a_slow_search_says_so(launch, monkeypatch):
    player, found = launch(voice=Voice()), threading.Event()
    open_menu(player)
    player.listen()
    player.parts.worker._threads = True
    monkeypatch.setattr(daily, "seed_of", lambda day: found.wait(10))
    player.press("enter")
    assert player.wait_for(0.5) == ["One moment."]
    found.set()


@pytest.mark.parametrize("language", ["ar", "de", "es", "fr", "hi", "pt-BR", "ru"])
def test_the_result_is_copied_in_each_language(launch, clipboard, language):
    player = launch(language=language, name="Ann")
    store_win(player, 2)
    player.go_to(player.messages.text(say("todays-game"))).press("enter", "enter")
    assert all(part in clipboard[0] for part in ("Ludo Audio", "2026", "70"))
    assert "December" not in clipboard[0]


def test_a_day_that_has_not_come_is_refused_unless_it_was_begun(player, calendar):
    begin(player)
    calendar(1)
    assert "Game resumed" in " ".join(player.do(lambda: play_day(player.parts, "Ann", TODAY, 0)))
    with pytest.raises(Refusal, match="daily-not-yet"):
        play_day(player.parts, "Bob", TODAY, 0)


@pytest.mark.parametrize("given", ["2026-02-30", "yesterday", "1.12.2026", ""])
def test_a_bad_date_is_one_sentence(capsys, given):
    assert main(["daily", "--date", given]) == 2
    sentence = f'--date cannot be "{given}": give the year, month and day, such as 2026-12-02.\n'
    assert capsys.readouterr() == ("", sentence)


def test_kills_leave_the_day_and_its_game_in_step(tmp_path, notices):
    """Real processes, so the date is the real one, and may change meanwhile."""
    home = tmp_path / "home"
    for command, rolls in (("daily", 2), ("resume", 5), ("daily", 3)):
        with Piped(home, command) as game:
            game.hear("the try that counts")
            game.press(*A_TURN * (rolls + 2))
            for _ in range(rolls):
                game.hear("^You roll")
        with closing(Games(home, notices.append)) as games:
            tries = games.days.of("Player One").values()
            assert {one.slot for one in tries} == {g.slot for over in (False, True) for g in games.listing(over, 9)}
            assert all(one.game().plays == games.load(one.slot).plays for one in tries)
            assert sum(len(one.game().plays) for one in tries) >= rolls
    assert notices == []
