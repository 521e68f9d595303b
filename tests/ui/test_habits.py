"""The keys that work anywhere, and changing the keys."""

import subprocess
import sys

import pytest

from ludo_audio.narration.cues import Sound
from ludo_audio.settings.keys import DEFAULT_CHOICE, DEFAULT_KEYS, KeyMap
from tests.harness import Voice
from tests.reader import ReaderPlayer
from tests.strategies import on


@pytest.fixture
def file(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home" / "settings.toml"


def open_keys(player):
    player.choose("Options")
    return player.choose("Change keys")


def test_a_says_the_last_thing_again_unless_it_is_a_jump_or_typing(launch):
    player = launch()
    assert player.hear("a") == player.hear("ф") == player.opening[0]
    player.choose("Options")
    assert player.hear("a").startswith("Automatic moves")
    assert player.hear("ctrl-a") == player.lines[-2]
    player.play()
    assert player.hear("p") == player.hear("a") == player.hear("a") == "All tokens in the yard."
    player.press("escape", "end", "enter")
    assert player.choose("Say again") == "All tokens in the yard."
    assert player.hear("ctrl-s", "a", "x", "-", "backspace", "up") == "ax"


def test_a_twice_spells_a_name_on_a_row_or_in_a_field(launch):
    player = launch()
    player.press("enter")
    player.go_to("Name of seat 1")
    assert player.hear("a").startswith("Name of seat 1")
    assert player.hear("a") == "P, L, A, Y, E, R, Space, O, N, E"
    assert player.hear("enter", *"Zoë", "ctrl-a", "ctrl-a") == "Z, O, Ë"


def test_a_during_an_announcement_says_it_once(launch):
    player = launch(voice=Voice())
    player.play(dice=[1, 2])
    player.listen()
    player.press("r", "a")
    assert player.listen() == ["You roll 1, no move.", "Green rolls 2, no move.", "Your turn."]


def test_x_stops_a_long_answer_with_a_tick(launch):
    player = launch(voice=Voice())
    player.play()
    assert player.press("?", "x") == []
    player.now += 5
    assert (player.do(lambda: None), player.voice.speaking) == ([], None)
    assert player.speakers.played[-1][0] == (Sound.MENU_MOVE,)


@pytest.mark.parametrize("wait", [0, 60])
def test_what_x_stops_stays_in_the_history_and_its_news_is_in_the_next_recap(tmp_path, wait):
    player = ReaderPlayer(tmp_path, alerts=False)
    tokens = [[on(0, 2), -1, -1, -1], [on(1, 51), -1, -1, -1], [-1] * 4]
    player.play("Ann,bot:simple,bot:simple", dice=[1, 4, 2, 6], tokens=tokens)
    player.pass_time()
    player.press("r")
    while "captures" not in player.lines[-1]:
        player.pass_time(0.1)
    capture = player.lines[-1]
    player.press("x")
    player.pass_time(wait)
    player.press("r")
    player.pass_time()
    assert (capture in player.heard(), player.heard().count("Blue captures your token 1.")) == (False, 1)
    assert capture in [player.hear("[") for _ in range(3)]
    player.close()


def test_the_volume_keys_work_anywhere_and_stop_at_the_ends(launch):
    player = launch()
    assert (player.hear("+"), player.speakers.settings["music"]) == ("Music volume, 50 percent", 50)
    player.play()
    assert player.hear("v", *"-" * 6) == "Music volume, 0 percent"
    assert (player.speakers.played[-1][0], player.hear("=")) == ((Sound.MENU_EDGE,), "Music volume, 10 percent")


def test_backspace_goes_back(launch):
    player = launch()
    player.choose("Options")
    assert player.hear("backspace").startswith("Main menu. Options")


def test_a_key_is_changed_by_pressing_it_and_a_clash_is_swapped(launch, file):
    player = launch()
    assert open_keys(player) == f"Change keys. View board status, V, 1 of {len(DEFAULT_CHOICE) + 1}"
    assert player.choose("Roll die") == "Press the new key for Roll die. Escape cancels."
    for key in ("enter", "down", "3", "&", "tab", "unknown"):
        assert player.hear(key).startswith("That key cannot be given")
    assert player.hear("ч").startswith("X was in use. Stop the speech now has R. Change keys. Roll die, X or Space,")
    player.close()
    assert {'key_roll = "x"', 'key_silence = "r"'} <= set(file.read_text().splitlines())
    again = launch()
    assert again.play(dice=[6])[-1] == "Roll die, X, 1 of 2"
    assert "Press X." in again.hear("?")
    again.press("escape")
    assert (again.hear("r"), again.hear("x")[:11]) == ("", "You roll 6.")
    again.press("q", "enter")
    again.choose("How to play")
    assert again.hear("enter").endswith("Press X to roll.")


def test_a_command_that_loses_its_only_key_is_told_by_its_row_and_a_reset_brings_it_back(launch, file):
    player = launch()
    open_keys(player)
    player.choose("Rules in force")
    assert player.hear("m").startswith("M was in use. Mute now has no key.")
    player.settings.set("muted", True)
    assert "Escape, then Mute" in player.hear("+")
    assert player.go_to("Reset").hear("enter", "down", "enter") == "Keys reset."
    player.close()
    assert "key_" not in file.read_text()
    assert DEFAULT_KEYS.items() <= launch().parts.devices.keys.keys.items()


def test_the_tokens_and_quit_gain_a_key_and_keep_their_own(launch, file):
    file.write_text('key_token_2 = "ö"\nKey Quit = F10\nkey_help = "z"\n', "utf-8")
    player = launch()
    assert player.hear("z").startswith("Up and Down move")
    player.play()
    assert player.hear("Ö") == player.hear("2") == "Token 2 in the yard."
    assert player.hear("f10") == "Game kept. Goodbye."


@pytest.mark.parametrize(
    ("written", "key"),
    [
        ('"Z"', "z"),
        ("я", "z"),
        ('"Ctrl+D"', "ctrl-d"),
        ("Page Up", "pageup"),
        ('" "', " "),
        ("space", " "),
        ('"#"', "#"),
    ],
)
def test_a_key_is_read_as_people_write_it(launch, file, written, key):
    file.write_text(f"key_rules = {written}\n", "utf-8")
    assert launch().parts.devices.keys.command(key) == "rules"


@pytest.mark.parametrize("written", ["enter", "escape", "up", "ctrl-c", "ctrl-m", "1", "two words"])
def test_a_key_that_is_needed_to_get_about_is_refused_in_the_file(launch, file, written):
    file.write_text(f'key_danger = "{written}"\n')
    player = launch()
    assert f'key_danger cannot be "{written}"' in player.opening[-1]
    assert player.parts.devices.keys.command("d") == "danger"


def test_a_clash_in_the_file_is_named_once_and_resolved(launch, file):
    file.write_text('key_scores = "z"\nkey_danger = "z"\n')
    player = launch()
    assert player.opening[-1] == "Settings, line 2: two commands had the key Z. Scores now has D."
    player.close()
    again = launch()
    assert (len(again.opening), again.settings.keys.keys) == (1, player.settings.keys.keys)


def test_no_two_commands_share_a_default_key():
    keys = [key for own in KeyMap.chosen(DEFAULT_CHOICE).keys.values() for key in own]
    assert len(keys) == len(set(keys))


def test_a_piped_script_keeps_the_default_keys(file):
    file.write_text('key_roll = "t"\nkey_turn = "r"\n')
    command = [sys.executable, "-m", "ludo_audio", "play", "--players", "Ann,Bob", "--dice", "2"]
    said = subprocess.run(command, input="r\n", capture_output=True, text=True, timeout=60, check=True).stdout
    assert "Roll die, R, 1 of 2\nAnn rolls 2, no move." in said
