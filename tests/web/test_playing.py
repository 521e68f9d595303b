"""A visitor's games, through the WebSocket."""

import re
from datetime import date

import pytest

from ludo_audio.game.record import replay, settled_rolls
from ludo_audio.narration.cues import MUSIC, TENSE_MUSIC, Sound
from ludo_audio.output.sound import mixer
from ludo_audio.storage.exchange import read_game
from ludo_audio.text.languages import find_languages
from ludo_audio.text.words import say
from ludo_audio.ui.table.tutorial import LESSONS
from tests.web.serving import on_server

TO_A_CHOICE = [6, 3, 2, 6]  # token 1 is out, Green is not, and a 6 can move it or bring out another


def at_choice(tab, dice):
    dice[:] = TO_A_CHOICE
    tab.tap("Play")
    tab.until(lambda: tab.choices or tab.move())
    return tab.settle()


def stored_game(club):
    games = club.visit.app.parts.games
    return on_server(lambda: games.load(games.last_played()))


def test_two_taps_lead_to_the_first_roll_with_no_name_asked(visit, dice):
    dice[:] = [4]
    tab = visit()
    assert (tab.frame["title"], tab.labels[0], tab.lines) == ("Oak School", "Play", [])
    assert "30 days" in tab.frame["note"]
    assert tab.tap("Play")[0] == "You are Red, against Green."
    assert tab.tap("Roll")[0].startswith("You roll 4")


def test_new_game_seats_three_bots_and_play_remembers_them(visit):
    tab = visit()
    tab.tap("New game", "Bots", "3", "Start", "More", "Leave", "Keep", "Play")
    assert [player["colour"] for player in tab.frame["players"]] == ["red", "blue", "green", "yellow"]


def test_a_whole_game_tells_every_roll_once_and_in_order_and_downloads_as_a_game_file(visit, club, tmp_path):
    tab = visit().shorten_games()
    tab.tap("Play")
    tab.until(lambda: tab.move() or tab.labels[0] != "Roll" or tab.over)
    assert tab.over
    game = stored_game(club)
    told = [int(die) for line in tab.lines for die in re.findall(r"^(?:You roll|Yellow rolls) (\d)", line)]
    assert told == [step.die for _, step in settled_rolls(list(replay(game)))]

    tab.tap("Main menu", "Load game", "Finished games", "You and", "Download")
    (download,) = [event for event in tab.events if event["type"] == "download"]
    (file := tmp_path / download["name"]).write_text(download["text"], "utf-8")
    assert read_game(file).plays == game.plays
    assert not list(club.folder.rglob("*.json"))


def test_a_choice_is_buttons_after_roll_and_roll_asks_again(visit, dice):
    tab = at_choice(visit(), dice)
    assert tab.labels[:3] == ["Roll", *(choice["label"] for choice in tab.choices)]
    assert [label.split(",")[0] for label in tab.labels[1:3]] == ["Token 2", "Token 1"]
    assert tab.tap("Roll")[0].startswith("Which token?")
    assert tab.tap("Token 2")[0].startswith("Token 2 enters")


def test_a_token_on_the_board_is_tapped_and_travels_square_by_square(visit, dice):
    tab = at_choice(visit(), dice)
    assert [token["number"] for token in tab.frame["tokens"] if token["press"]] == [1, 2, 3, 4]
    target = tab.frame["tokens"][0]["target"]
    tab.press(tab.frame["tokens"][0]["press"])
    token = tab.frame["tokens"][0]
    assert [*token["way"], token["at"]] == [[5.5, 6.5], *([6.5, y + 0.5] for y in (5, 4, 3, 2)), target]


def test_questions_are_buttons_that_leave_the_table_as_it_is(visit, dice):
    tab = at_choice(visit(), dice)
    before = tab.frame["screen"], tab.labels
    assert any("Green" in line for line in tab.tap("Status"))
    assert tab.tap("Danger") == tab.tap("Say again") != []
    assert tab.tap("Hint") == ["With a hint, this game will not be rated. Press Hint again if you want one."]
    tab.tap("Hint")
    tab.hear("^Try token")
    assert (tab.frame["screen"], tab.labels) == before


def test_roll_stays_while_more_is_open(visit, dice):
    dice[:] = [2]
    tab = visit()
    tab.tap("Play", "More")
    assert (tab.frame["title"], tab.frame["subtitle"]) == ("Table", "Actions")
    assert tab.press("roll")[0].startswith("You roll 2")
    assert tab.frame["subtitle"] is None


def test_a_second_tap_that_has_not_seen_the_first_does_nothing(visit, club, dice):
    dice[:] = [6, 6]
    tab = visit()
    tab.tap("Play")
    for _ in range(2):
        tab.send(type="press", button="roll", seen=tab.frame["seen"], text="")
    tab.settle()
    assert len(stored_game(club).plays) == 1


def test_a_button_of_another_screen_does_nothing(visit):
    tab = visit()
    play = tab.buttons[0]["press"]
    tab.tap("Options")
    assert (tab.press(play), tab.frame["title"]) == ([], "Options")


def test_the_consoles_keys(visit, dice):
    tab = at_choice(visit(), dice)
    assert tab.key("r")[0].startswith("Which token?")
    assert tab.key("2")[0].startswith("Token 2 enters")
    assert tab.key("V") == tab.tap("Status") != []
    assert tab.key("m") == ["Sound off."]
    tab.key("n")
    assert tab.labels == ["Back", "Yes", "No"]
    tab.key("escape")
    assert (tab.key("ctrl-c"), tab.labels[0]) == ([], "Roll")


def test_a_new_screen_is_left_to_the_screen_reader_and_a_changed_value_is_said(visit):
    tab = visit()
    assert tab.tap("How to play", "Tactics") == []
    assert len(tab.frame["rows"]) == 6
    assert tab.tap("Back", "Back", "Options") == []
    assert tab.tap("Safe start") == ["off"]


def test_the_tutorial_needs_only_buttons(visit, club):
    tab = visit()
    tab.tap("How to play", "Tutorial")
    for lesson in LESSONS:
        tab.hear(re.escape(club.visit.app.queue.messages.text(say(lesson.message))))
        tab.press(lesson.task if isinstance(lesson.task, str) else f"token-{lesson.task}")
    tab.hear("That is all you need")
    assert not [line for line in tab.lines if re.search(r"Enter|Escape|\b[RVDCQ]\b", line)]


def test_the_browsers_own_voice_paces_the_game(visit, dice):
    def spoken():
        return [event for event in tab.settle().events if event["type"] == "speak"]

    dice[:] = [1, 2]
    tab = visit(voice=True)
    tab.tap("Play", "Roll")
    while not (line := spoken()[-1])["text"].startswith("You roll 1"):
        tab.send(type="spoke", number=line["number"], spoken=True)
    tab.send(type="spoke", number=line["number"] - 1, spoken=True)
    assert spoken()[-1] == line
    tab.send(type="spoke", number=line["number"], spoken=True)
    tab.until(lambda: spoken()[-1]["text"].startswith("Green rolls 2"))


def test_a_voice_that_never_reports_its_end_does_not_stop_the_game(visit, dice, monkeypatch):
    monkeypatch.setattr("ludo_audio.ui.web.outlets.longest_time", lambda *text: 0.01)
    dice[:] = [1, 2]
    tab = visit(voice=True)
    tab.tap("Play", "Roll")
    tab.hear("Green rolls 2")


def test_cues_are_panned_as_in_the_console_and_mute_is_remembered(visit, club, dice):
    dice[:] = [6]
    tab = visit()
    tab.tap("Play", "Roll")
    roll, move, *_ = next(e["series"] for e in tab.events if e["type"] == "sounds" and len(e["series"]) > 1)
    assert (roll["file"], tuple(roll["ears"])) == (Sound.ROLL.value, mixer.ears(0))
    assert tuple(move["ears"]) == mixer.ears(-6 / 7)  # Red's start square
    assert tab.frame["sound"]["music"] == {"file": MUSIC, "gain": mixer.gain(40)}
    tab.press("mute")
    club.stop()
    club.start()
    sound = tab.open().frame["sound"]
    assert (tab.frame["mute"]["on"], sound["effects"], sound["music"]["gain"]) == (True, 0, 0)


@pytest.mark.parametrize("code", sorted(set(find_languages(None)) - {"en"}))
def test_the_language_is_the_browsers(visit, code):
    english, tab = visit(), visit(language=f"xx, {code.split('-')[0]}-XY;q=0.9, en;q=0.5")
    assert (tab.frame["language"], tab.frame["direction"]) == (code, "rtl" if code == "ar" else "ltr")
    for one in (english, tab):
        one.press(one.buttons[0]["press"])
    assert tab.labels[0] != english.labels[0] == "Roll"
    assert not set(tab.lines) & set(english.lines)


def test_options_change_the_language_of_the_whole_page(visit):
    tab = visit()
    tab.tap("Options", "Language", "Deutsch")
    assert (tab.frame["language"], tab.labels[0], tab.frame["words"]["page-history"]) == ("de", "Zurück", "Verlauf")


def test_a_match_with_a_rival_has_its_name_and_motif_and_outlasts_the_app(visit, club):
    tab = visit()
    tab.tap("Rivals")
    tab.press(tab.frame["rows"][0]["press"])
    tab.until(lambda: tab.frame["roll"])
    assert "Squirrel" in [player["name"] for player in tab.frame["players"]]
    assert Sound.SQUIRREL.value in [one["file"] for event in tab.events for one in event.get("series", ())]
    tab.until(lambda: tab.move() or any(line.startswith("You roll") for line in tab.lines))
    club.stop()
    club.start()
    assert "Squirrel" in [player["name"] for player in tab.open().frame["players"]]


def test_todays_game_has_the_tense_music_and_its_result_goes_to_the_visitors_own_clipboard(visit, monkeypatch):
    monkeypatch.setattr("pyperclip.copy", (servers := []).append)
    monkeypatch.setattr("ludo_audio.game.daily.today", lambda: date(2026, 12, 1))
    tab, music = visit(), set()
    tab.tap("Today's game", "Play")
    while "Copy my result" not in tab.labels:
        said = len(tab.lines)
        tab.until(lambda said=said: tab.move() or len(tab.lines) > said or "Copy my result" in tab.labels)
        music.add(tab.frame["sound"]["music"]["file"])
    (line,) = tab.settle().tap("Copy my result")
    assert ([event["text"] for event in tab.events if event["type"] == "copy"], servers) == ([line], [])
    assert music == {MUSIC, TENSE_MUSIC}


def test_a_tap_does_not_wait_for_the_estimate_of_a_line_that_the_screen_reader_already_has(visit, dice, monkeypatch):
    monkeypatch.setattr("ludo_audio.output.queue.estimate", lambda *text: 1000.0)
    dice[:] = [6, 3]
    tab = visit()
    tab.tap("Play")
    assert [tab.press("roll")[0][:10] for _ in range(2)] == ["You roll 6", "You roll 3"]
