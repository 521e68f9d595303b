"""The command line, from a pipe."""

import json
import os
import platform
import re
import subprocess
import sys

import pytest

from ludo_audio import __version__, rules
from ludo_audio.cli import main
from tests.dispatcher import Dispatcher, isolated


@pytest.fixture
def run(tmp_path):
    def run(*arguments, keys="", env=()):
        environment = os.environ | isolated(tmp_path) | {"SDL_AUDIODRIVER": "dummy"} | dict(env)
        command = [sys.executable, "-m", "ludo_audio", *map(str, arguments)]
        return subprocess.run(command, input=keys, capture_output=True, encoding="utf-8", env=environment, timeout=120)

    return run


@pytest.mark.parametrize(
    ("line", "cause", "allowed"),
    [
        ("dance", "dance", "simulate"),
        ("play --fast", "--fast", "--players"),
        ("resume --dice 6", "--dice", "--plain"),
        ("play Ann", "Ann", "--players"),
        ("play --seed", "--seed", "value"),
        ("play --plain=yes", "--plain", "no value"),
        ("play --seed x", '"x"', "whole number"),
        ("play --dice 6,7", '"7"', "1 to 6"),
        ("play --dice 6,,1", '""', "1 to 6"),
        ("play --players Ann", "1", "2 to 4"),
        ("play --players a,b,c,d,e", "5", "2 to 4"),
        ("play --players Ann,bot:genius", "genius", "expert"),
        ("play --players Ann,ann", "Ann", "name of their own"),
        ("play --players Ann,", "empty", "letters"),
        ("play --players Ann," + "x" * 31, "name", "30"),
        ("play --players Ann,\x1b[2J", "control", "letters"),
        ("play --rules modern", "modern", "classic"),
        ("play --set colour=red", "colour", "max_sixes"),
        ("play --set max_sixes", "max_sixes", "VALUE"),
        ("play --set max_sixes=9", '"9"', "4 or 5"),
        ("play --set max_sixes=1", "max_sixes", "one_or_six"),
        ("play --set language=tlh", "tlh", "en"),
        ("--language tlh", "tlh", "en"),
        ("simulate", "--players", "simple"),
        ("simulate --players Ann,simple", "ann", "careful"),
        ("simulate --players simple,simple --games 0", '"0"', "from 1"),
        ("simulate --players simple,simple --set detail=brief", "detail", "stacks"),
        ("simulate --players simple,simple --set max_sixes=1", "entry", "any"),
        ("import", "file", "game.json"),
    ],
)
def test_wrong_arguments_get_one_sentence_and_status_2(capsys, line, cause, allowed):
    assert main(line.split()) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n"), ". " in error) == ("", 1, False)
    assert cause in error
    assert allowed in error


def test_help_and_version(capsys):
    assert (main(["--version"]), capsys.readouterr().out) == (0, f"ludo-audio {__version__}\n")
    assert main(["simulate", "-h"]) == 0
    text = capsys.readouterr().out
    assert ("--jobs" in text, "--dice" in text) == (True, False)


def test_a_whole_game_from_a_pipe(run):
    done = run("play", "--players", "Åsa,李,bot:careful", "--seed", 1, keys="\r\n" * 200)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Åsa is Red, 李 is Blue, Green is a bot.\nÅsa's turn.\n")
    assert "\x1b" not in done.stdout
    assert " wins.\nGame over." in run("play", "--players", "bot:simple,bot:random").stdout


def test_lines_are_key_names_or_a_name_that_is_asked_for(run):
    keys = "\ufeffR\nCtrl+S\nmy first game\nDOWN\nfly\nspace\n"
    assert run("play", "--dice", "6,1,2", keys=keys).stdout.splitlines()[3:] == [
        "You roll 6. Token 1 enters. Roll again.",
        "Save game. Type a name, or press Enter for Roll 1.",
        "Saved as my first game.",
        "Roll die, R, 1 of 2",
        "View board status, V, 2 of 2",
        "That key does nothing here. Question mark gives help. Press R to roll.",
        "You roll 1. Token 1 to 2.",
        "Green rolls 2, no move.",
        "Your turn.",
        "Game kept. Goodbye.",
    ]


def test_flags_hold_for_that_run_only(run):
    flags = ["--rules", "Classic", "--set", "entry=any", "--players", "Bo,bot:random"]
    assert "against Yellow" in run("play", *flags).stdout
    assert run("play", "--dice", "1", keys="w\nr\n").stdout.splitlines()[3:5] == [
        "Player One (Red), Green (Simple bot).",
        "You roll 1, no move.",
    ]


def test_resume_with_no_game_says_so_and_opens_the_menu(run):
    assert run("resume").stdout.splitlines()[:2] == ["There is no unfinished game.", "Main menu. New game, 1 of 11"]


def test_a_game_passes_to_a_friend(run, tmp_path):
    file, friend = tmp_path / "game.json", {"LUDO_AUDIO_HOME": str(tmp_path / "friend")}
    assert run("export", file).stderr == "There is no game to export yet.\n"
    ours = run("play", "--rules", "family", "--dice", "6,3,2", keys="r\nr\nv\n").stdout.splitlines()
    assert run("export", file).returncode == run("import", file, env=friend).returncode == 0
    assert run("resume", keys="v\n", env=friend).stdout.splitlines()[-12:] == ours[-12:]
    file.write_text("[]")
    refused = run("import", file)
    assert (refused.returncode, "not a Ludo Audio game" in refused.stderr) == (2, True)


def test_simulate_reports_and_records_games_that_replay(capsys, tmp_path):
    file = tmp_path / "games.jsonl"
    flags = ["--players", "simple,random", "--games", "20", "--seed", "4", "--rules", "family", "--set", "entry=any"]
    assert main(["simulate", *flags, "--json", "--record", str(file)]) == 0
    result, games = json.loads(capsys.readouterr().out), list(map(json.loads, file.read_text().splitlines()))
    assert (result["games"], result["rolls"]) == (20, sum(len(game["steps"]) for game in games))
    assert [game["seats"][0]["bot"] for game in games[:3]] == ["simple", "random", "simple"]
    winners = [game["seats"][game["winner"]]["bot"] for game in games]
    assert [(p["bot"], p["wins"]) for p in result["players"]] == [(b, winners.count(b)) for b in ("simple", "random")]
    assert (games[0]["rules"]["stacks"], games[0]["rules"]["entry"]) == ("protected", "any")
    state = rules.new_game(rules.Rules(**games[0]["rules"]))
    for step in games[0]["steps"]:
        state, _ = rules.roll(state, step["roll"])
        state = rules.move(state, step["token"])[0] if step["token"] else state
        assert list(map(list, state.tokens)) == step["after"]
    assert main(["simulate", *flags, "--jobs", "2"]) == 0
    assert capsys.readouterr().out.startswith(f"simple: won {winners.count('simple')}, ")
    assert main(["simulate", *flags, "--record", str(tmp_path)]) == 2
    assert not (tmp_path / "home").exists()


def test_simulate_says_so_when_a_worker_is_killed(tmp_path):
    """The simulation finds its own worker. Wine gives psutil the caller's times for every other process."""
    script = """
import multiprocessing, pathlib, sys, threading, time
from ludo_audio.cli import main

def kill_a_worker(record):
    while not (record.exists() and record.stat().st_size):
        time.sleep(0.05)
    multiprocessing.active_children()[0].kill()

threading.Thread(target=kill_a_worker, args=[pathlib.Path(sys.argv[1])], daemon=True).start()
sys.exit(main(["simulate", "--players=simple,simple", "--games=9999999", "--jobs=2", "--record", sys.argv[1]]))
"""
    command = [sys.executable, "-c", script, tmp_path / "games.jsonl"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr.endswith("try fewer --jobs.\n")) == (2, True), done.stderr


def test_the_doctor_finds_nothing_wrong_where_all_works(run):
    with Dispatcher() as daemon:
        done = run("doctor", env=daemon.env)
    assert done.stdout.startswith("Speech works, through Speech Dispatcher.")
    assert "eSpeak" not in done.stdout
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Nothing needs mending.")


def test_the_doctor_names_each_fault_and_its_cure(run, tmp_path):
    home = tmp_path / "home"
    (home / "locales" / "nl").mkdir(parents=True)
    (home / "locales" / "nl" / "a.ftl").write_text("# Dutch\nyes = Ja\nno = { Nee\nquit = { $what }\nqiut = Stop\n")
    (home / "settings.toml").write_text("version = 1\npace = 99\n")
    done = run("doctor", env={"PATH": str(tmp_path), "SDL_AUDIODRIVER": "none"})
    assert done.returncode == 1
    for words in (
        "Sound does not work",
        "Settings, line 2",
        "a.ftl, line 3",
        "a.ftl, line 4",
        "a.ftl, line 5",
        "nl lacks",
    ):
        assert words in done.stdout
    assert "a.ftl, line 2" not in done.stdout
    assert sys.platform != "linux" or done.stdout.count("apt install speech-dispatcher") == 1
    assert "No sound: OSError: Audio target 'none' not available" in (home / "ludo-audio.log").read_text()


def test_the_doctor_s_report_keeps_the_faults_and_no_name(run, tmp_path):
    home = tmp_path / "Quentin Zed"
    (home / "sounds").mkdir(parents=True)
    (home / "sounds" / "Xenia.wav").write_text("")
    disk = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(home / "nowhere" / "mix")}
    env = {"LUDO_AUDIO_HOME": str(home / "sounds" / ".."), **disk}
    run("play", "--players", "Xenia,Yorick", keys="r\nctrl-s\nWilma\n", env=env)
    (home / "settings.toml").write_text('version = 1\npace = 7\nvoice = "Xenia"\ndetail = "Yorick"\nWilma = 1\n')
    failing = f"""
import logging, pathlib, warnings
from ludo_audio.cli.log import start_log
start_log(pathlib.Path({str(home)!r}))
warnings.warn("Wilma")
try:
    exec(compile("raise KeyError('Xenia') from OSError('Wilma' + chr(10) + 'Yorick')", {str(home / "a.py")!r}, "exec"))
except KeyError:
    logging.exception("Yorick at %s", {platform.node()!r})
"""
    subprocess.run([sys.executable, "-c", failing], check=True)
    done = run("doctor", "--report", env=env)
    file = home.resolve() / "ludo-audio-report.txt"
    assert f"The data folder is {home.resolve()}\n" in done.stdout
    assert f"attach the file {file}\n" in done.stdout
    text = file.read_text()
    assert re.findall(r"Xenia|Yorick|Wilma|Quentin|Zed|[/\\]", text) == []
    assert not re.search(rf"\b{re.escape(platform.node())}\b", text)
    report = json.loads(text)
    assert (report["version"], report["settings"]["pace"]) == (1, 7)
    assert {"  a.py, line 1, in <module>", "  KeyError"} <= set(report["log"])
    assert "doctor-no-sound" in report["findings"]
    assert report["sound_error"].startswith("OSError")


def test_the_report_goes_to_the_current_folder_if_the_data_folder_is_broken(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "home").touch()
    assert str(tmp_path.resolve() / "ludo-audio-report.txt") in run("doctor", "--report").stdout
    assert "games-unavailable" in json.loads((tmp_path / "ludo-audio-report.txt").read_text())["findings"]


def test_launch_loads_neither_numpy_nor_the_screen_for_a_pipe(run):
    imports = run("play", keys="r\n", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "ludo_audio.table" in imports
    assert [name for name in ("numpy", "prompt_toolkit", "pygame") if name in imports] == []
