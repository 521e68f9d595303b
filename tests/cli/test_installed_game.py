"""The game as a player has it: from the wheel, outside the checkout, on a terminal, with real speech and sound."""

import re
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

from ludo_audio.narration.cues import Sound
from tests.club.running import RunningClub, fetch
from tests.dispatcher import Dispatcher, isolated, wait_for
from tests.recording import Recording, recording_to, seconds_recorded
from tests.terminal import Terminal

FIRST_PROMPT = "Press R or Enter to roll."
ANN = ["play", "--players", "Ann,bot:simple"]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=Path(__file__).parents[2], check=True, capture_output=True)
    with zipfile.ZipFile(*folder.glob("*.whl")) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


@pytest.fixture
def run(installed, tmp_path):
    def run(*arguments, env=(), **more):
        return Terminal(
            arguments, isolated(tmp_path) | {"PYTHONPATH": str(installed)} | dict(env), cwd=tmp_path, **more
        )

    return run


def hear(game, daemon, key, last):
    """Press a key, and return what is spoken up to a line that starts so."""
    before = len(daemon.spoken())
    wait_for(lambda: game.is_raw)
    time.sleep(0.1)  # any quicker would be a held key
    game.press(key)
    wait_for(lambda: any(line.startswith(last) for line in daemon.spoken()[before:]))
    return daemon.spoken()[before:]


def test_menus_rolls_and_status_reach_a_real_speech_dispatcher_in_order(run):
    with Dispatcher() as daemon:
        with run(env=daemon.env) as game:
            wait_for(lambda: len(daemon.spoken()) == 2)
            assert daemon.spoken()[0] == "Main menu. New game, 1 of 8"
            assert hear(game, daemon, "up", "Quit") == ["Quit, 8 of 8"]
            assert hear(game, daemon, "enter", "Goodbye") == ["Goodbye."]
            assert game.wait_for_exit() == 0
        with run(*ANN, "--dice", "6,3,6,2", env=daemon.env) as game:
            wait_for(lambda: daemon.spoken()[-1] == FIRST_PROMPT)
            assert hear(game, daemon, "r", "You roll") == ["You roll 6. Token 1 enters. Roll again."]
            assert hear(game, daemon, " ", "Your turn") == [
                "You roll 3. Token 1 to 4.",
                "Green rolls 6, enters.",
                "Green rolls 2, at 29.",
                "Your turn.",
            ]
            status = hear(game, daemon, "V", "Last roll")
            assert (len(status), status[0], status[6]) == (11, "Ann (Red): 0 of 4 finished", "Token 1 (position 29)")
            game.wait_for_text("Ann (Red): 0/4 finished")
            assert hear(game, daemon, "escape", "Roll die") == ["Roll die, R, 1 of 2"]


def test_each_of_the_five_files_is_in_the_mix_at_its_event(run, tmp_path):
    file = tmp_path / "mix.raw"
    # With no safe starts and no limit on sixes, Ann walks 26 squares onto Bob's token, and on into her home column.
    dice = "6,2,6,1,6,6,6,6,1,1,6,6,6,6"
    flags = ["--players", "Ann,Bob", "--dice", dice, "--set", "max_sixes=0", "--set", "music_volume=20"]
    expected = {
        "Ann rolls 1. Token 1 to 28, captures": [
            Sound.ROLL,
            Sound.MOVE,
            Sound.CAPTURE,
            Sound.CAPTURED,
            Sound.YOUR_TURN,
        ],
        "Bob rolls 1, no move": [Sound.ROLL, Sound.YOUR_TURN],
        "Token 1 to home column 1": [Sound.MOVE, Sound.HOME],
    }
    keys = [*"rrrr", *"r1" * 4, "r", "r", *"r1" * 4]
    marks = {}
    with run(
        "play", *flags, "--set", "pace=10", "--set", "choices_made=3", env=recording_to(file) | {"TERM": "dumb"}
    ) as game:
        game.wait_for_text("Roll die")
        wait_for(lambda: file.exists() and seconds_recorded(file) > 1.5)
        for number, key in enumerate(keys):
            checked = number in (12, 13, len(keys) - 1)
            if checked:
                quiet = seconds_recorded(file) + 2
                wait_for(lambda quiet=quiet: seconds_recorded(file) > quiet)
            began, before = seconds_recorded(file), len(game.output)
            time.sleep(0.1)
            game.press(key)
            wait_for(lambda before=before: b"olls" in game.output[before:] or b"Token" in game.output[before:])
            if checked:
                wait_for(lambda began=began: seconds_recorded(file) > began + 2.5)
                marks[game.output[before:].decode().strip()] = began, seconds_recorded(file)
    recording = Recording(file)
    for (said, (start, end)), (words, sounds) in zip(marks.items(), expected.items(), strict=True):
        assert words in said
        assert sorted(h.sound.name for h in recording.effects if start <= h.at < end) == sorted(s.name for s in sounds)
    assert recording.music_gain(0.5, 1.4) > 0.01


def test_with_no_speech_and_no_sound_card_it_plays_as_text_and_says_how_to_get_speech(run, tmp_path):
    with run(*ANN, "--dice", "6", env={"PATH": str(tmp_path), "SDL_AUDIODRIVER": "alsa"}, size=(24, 79)) as game:
        game.wait_for_text("To get speech")
        game.press("r")
        game.wait_for_text("You roll 6. Token 1 enters.")
        assert b"ALSA" not in game.output


@pytest.mark.parametrize("ending", ["ctrl-c", signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize("flags", [[], ["--plain"]])
def test_the_terminal_is_left_as_it_was_found_and_the_game_is_kept(run, ending, flags):
    with run(*ANN, "--dice", "6", "--set", "speech=off", *flags) as game:
        game.wait_for_text("You are Red")
        game.press("r")
        game.wait_for_text("You roll 6.")
        game.press(ending) if isinstance(ending, str) else game.process.kill(ending)
        assert game.wait_for_exit() == 0
        assert (game.is_raw, game.screen.cursor.hidden) == (False, False)
        assert game.output.count(b"\x1b[?1049h") == game.output.count(b"\x1b[?1049l") == (0 if flags else 1)
        assert (b"\x1b" in game.output) == (not flags)
    with run("resume", "--plain") as game:
        game.wait_for_text("Game resumed.")
        wait_for(lambda: b"You lead by 1 step." in game.output or b"You roll 6." in game.output)  # heard, or told again


def test_the_full_screen_has_the_cursor_on_the_chosen_row_and_survives_a_resize_and_a_paste(run):
    with run(*ANN, "--set", "speech=off") as game:
        game.wait_for_text("> Roll die, R")
        assert "┌───── R" in game.lines[0]
        game.press("down")
        game.wait_for_text("> View board status")
        wait_for(lambda: game.lines[game.screen.cursor.y][game.screen.cursor.x :].startswith("View board status"))
        assert not game.screen.cursor.hidden
        game.resize(10, 40)
        wait_for(lambda: "┌" not in "".join(game.lines))
        for pasted in ("\x1b[200~r\rq\r\x1b[201~", "really quit now\r"):
            game.press(pasted)
            game.wait_for_text("Pasted text is ignored here.")
            game.press("t")
            game.wait_for_text("Your turn to roll.")
        assert b"You roll" not in game.output


def test_on_the_quiet_screen_no_character_changes_and_text_comes_when_speech_dies(run, tmp_path):
    flags = ["--dice", "6", "--set", "screen=quiet"]
    # With no PATH there is no other synthesizer to fall back on.
    with Dispatcher() as daemon, run(*ANN, *flags, env=daemon.env | {"PATH": str(tmp_path)}) as game:
        game.wait_for_text("View board status")

        def marked():
            cells = [cell for row in list(game.screen.buffer.values()) for _, cell in sorted(row.items())]
            return "".join(cell.data for cell in cells if cell.reverse).strip()

        wait_for(lambda: marked() == "Roll die" and daemon.spoken()[-1:] == [FIRST_PROMPT])
        before = game.lines
        for key, answer in [
            ("r", "You roll"),
            ("escape", "Actions"),
            ("down", "View board status"),
            ("down", "Danger"),
        ]:
            hear(game, daemon, key, answer)
        wait_for(lambda: marked() == "Danger")
        assert (game.lines, game.screen.cursor.hidden) == (before, True)
        daemon.kill()
        game.press("t")
        game.wait_for_text("Your turn to roll.")


def test_a_frozen_speech_dispatcher_holds_up_neither_keys_nor_the_exit(run):
    with Dispatcher() as daemon, run(*ANN, "--dice", "6", env=daemon.env) as game:
        wait_for(lambda: daemon.spoken()[-1:] == [FIRST_PROMPT] and game.is_raw)
        daemon.freeze()
        game.press("r")
        game.wait_for_text("You roll 6.")
        game.press("ctrl-c")
        assert game.wait_for_exit() == 0


def test_plain_prints_each_message_once_from_the_bottom_of_the_terminal(run):
    with run(*ANN, "--plain", "--set", "choices_made=3") as game:
        game.wait_for_text("Roll die")
        game.press("down")
        game.wait_for_text("View board status")
        lines = ["You are Red, against Green.", "Your turn.", "Roll die, R, 1 of 2", "View board status, V, 2 of 2"]
        assert game.output.decode().strip().splitlines() == lines
        assert sys.platform != "linux" or game.lines[-2].strip() == lines[-1]


@pytest.mark.parametrize("no_color", ["", "1"])
def test_no_color_takes_the_colours_out_of_the_picture(run, no_color):
    with run(*ANN, "--set", "speech=off", env={"NO_COLOR": no_color}) as game:
        game.wait_for_text("Escape actions")
        assert "R1 R2" in game.lines[2]
        assert bool(re.search(rb"[34]8;[25];", game.output)) == (not no_color)


def test_a_row_the_die_and_a_token_can_be_clicked_but_not_on_the_quiet_screen(run):
    def click(text):
        row = wait_for(lambda: next((n for n, line in enumerate(game.lines, 1) if text in line), None))
        where = f"{game.lines[row - 1].index(text) + 2};{row}"
        game.press(f"\x1b[<0;{where}M\x1b[<0;{where}m")

    with run("play", "--players", "Ann,Bob", "--dice", "6,6", "--set", "speech=off", "--set", "pace=10") as game:
        game.wait_for_text("> Roll die")
        click("Roll die, R")
        game.wait_for_text("Token 1 enters.")
        click(" 6  Roll die")
        game.wait_for_text("> Token")
        click("R3")
        game.wait_for_text("Token 3 enters.")
        click("View board status")
        game.wait_for_text("Ann (Red): 0/4")
        assert b"\x1b[?1000h" in game.output
    with Dispatcher() as daemon, run("--set", "screen=quiet", "play", env=daemon.env) as game:
        game.wait_for_text("View board status")
        assert b"\x1b[?1000h" not in game.output


def test_the_wheel_serves_the_page(installed, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(installed))
    monkeypatch.chdir(tmp_path)
    with RunningClub(tmp_path / "club") as club:
        assert "/page/page.js" in fetch(club.url)[1]
        assert [fetch(f"{club.url}/page/{name}")[0] for name in ("page.js", "board.css", "icon.svg")] == [200] * 3
    assert (installed / "ludo_audio" / "ui" / "web" / "static" / "index.html").is_file()
