"""Files and terminals as rough but honest users have them."""

import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import numpy as np
import psutil
import pytest
import soundfile

from ludo_audio.game.record import Game, Seat
from ludo_audio.narration.events import announce
from ludo_audio.rules import Rules
from ludo_audio.text.messages import Messages
from ludo_audio.text.names import clean_name
from ludo_audio.text.words import Refusal, say
from ludo_audio.ui.keys import Pasted
from ludo_audio.ui.table.game_screen import start
from tests.dispatcher import isolated, wait_for
from tests.terminal import Terminal

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and /dev/full")


def put(tmp_path, name, text=""):
    (path := tmp_path / "home" / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def capped_doctor(tmp_path):
    """It is killed past 400 MB or ten seconds of the processor."""
    script = """
import os, resource, sys, threading, time
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
def watch():
    # Not ru_maxrss, which starts at the size of the process that runs the tests.
    while int(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]) < 400_000:
        time.sleep(0.02)
    os._exit(9)
threading.Thread(target=watch, daemon=True).start()
from ludo_audio.cli import main
sys.exit(main(["doctor"]))
"""
    environment = os.environ | isolated(tmp_path) | {"SDL_AUDIODRIVER": "dummy"}
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, encoding="utf-8", env=environment, timeout=120
    )
    assert done.returncode == 1, done.stderr
    return done.stdout


@linux
def test_small_files_that_would_be_huge_work_or_fail_when_spoken_are_named_at_once(tmp_path):
    soundfile.write(put(tmp_path, "sounds/game_pig/mus.wav"), np.zeros(40_000), 1)
    parts = "".join(f"part-{n} = {f'{{ part-{n + 1} }}' * 9}\n" for n in range(9))
    put(tmp_path, "locales/en/deep.ftl", f"goodbye = {{ part-0 }}\n{parts}part-9 = x\n")
    put(tmp_path, "locales/en/numbers.ftl", 'yes = Aye\nseat = { NUMBER($number, type: "ordinal") } seat\n')
    put(tmp_path, "locales/en/sound.ftl", "save-name = { NUMBER($number, minimumIntegerDigits: 2) }\n")
    told = capped_doctor(tmp_path)
    for words in ("mus.wav is not used, since its sample rate", "deep.ftl, line 1:", "numbers.ftl, line 2:"):
        assert words in told
    assert [words for words in ("numbers.ftl, line 1:", "sound.ftl") if words in told] == []
    assert Messages(tmp_path / "home").text(say("goodbye")) == "Goodbye."


@pytest.mark.parametrize("mark", "\u200e\u200f\u061c\u200b\u00ad\u2069\ufeff")
def test_ordinary_invisible_characters_do_no_harm(launch, tmp_path, mark):
    put(tmp_path, "locales/en/mine.ftl", f"# My own wording.\ngoodbye = Bye.{mark}\n")
    put(
        tmp_path,
        "settings.toml",
        f'version = 1\nmax_sixes{mark} = {mark}2\ncorner_0_person = "Ann{mark}"\ncorner_1_bot = simple{mark}',
    )
    player = launch()
    assert (len(player.opening), player.settings["max_sixes"], clean_name(f"مريم{mark}")) == (1, 2, "مريم")
    assert player.hear("enter").startswith("New game. Start, Ann and")
    player.choose("Name of seat 1")
    assert player.hear(Pasted(f"Bo{mark}b")) == "Bob"
    assert player.hear("ctrl-c") == "Bye."


def test_an_override_of_direction_is_still_refused():
    with pytest.raises(Refusal, match="name-not-printable"):
        clean_name("Ann\u202e")


@linux
@pytest.mark.parametrize("line", ["--version", "--help", "simulate --players simple,simple --games 1"])
def test_output_to_a_full_disk_is_one_sentence(line):
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [sys.executable, "-m", "ludo_audio", *line.split()], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (done.returncode, done.stderr) == (1, "The output cannot be written. The disk is full.\n")


def test_a_misspelt_setting_is_named_with_the_nearest_and_kept(launch, tmp_path):
    path = put(tmp_path, "settings.toml", "version = 1\nmax_sixs = 2\nzzz = 1\n")
    player = launch()
    assert player.opening[1:] == [
        "Settings, line 2: there is no setting max_sixs. Did you mean max_sixes?",
        "Settings, line 3: there is no setting zzz, so the line has no effect.",
    ]
    player.settings.set("muted", True)
    player.close()
    assert "max_sixs = 2" in path.read_text()


@pytest.mark.parametrize("code", ["en", "de", "ru"])
def test_players_who_would_sound_the_same_are_told_apart(launch, code):
    player = launch(language=code)
    green = player.messages.text(say("colour-green"))
    game = Game(
        "x", Rules(), "standard", (Seat(0, green), Seat(1, "Ann"), Seat(2, bot="simple"), Seat(3, "ann")), dice=(1,) * 4
    )
    player.do(lambda: start(player.parts, game))
    player.press(*"rrr")
    rolls = [player.messages.text(announce(player.table.view, step.event).words) for step in player.table.steps]
    assert len({line.casefold() for line in rolls}) == len(rolls) == 4


def resume(tmp_path, before=""):
    script = f"import sys, resource\nfrom ludo_audio.cli import main\n{before}\nmain(['resume'])"
    return subprocess.run([sys.executable, "-c", script], input="", capture_output=True, text=True, timeout=60).stdout


@linux
def test_resume_tells_the_cause_and_not_that_there_is_no_game(launch, tmp_path):
    player, path = launch(), tmp_path / "home" / "games.sqlite3"
    player.play()
    player.close()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    told = resume(tmp_path)
    assert ("newer version" in told.splitlines()[0], "no unfinished game" in told) == (True, False)
    path.write_bytes(b"junk" * 999)
    assert "damaged" in resume(tmp_path, "resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))").splitlines()[0]


@linux
@pytest.mark.parametrize("flags", [["--set", "speech=off"], ["--plain"]])
def test_keys_work_at_once_after_the_game_was_stopped_and_continued(tmp_path, flags):
    with Terminal(["play", *flags], isolated(tmp_path)) as game:
        game.wait_for_text("Roll die")
        game.process.kill(signal.SIGTSTP)
        wait_for(lambda: psutil.Process(game.process.pid).status() == psutil.STATUS_STOPPED)
        assert not game.is_raw
        game.process.kill(signal.SIGCONT)
        wait_for(lambda: game.is_raw)
        game.press("t")
        game.wait_for_text("Your turn to roll.")


@linux
def test_closing_the_terminal_leaves_no_traceback(tmp_path):
    ours, theirs = os.openpty()
    command, environment = [sys.executable, "-m", "ludo_audio", "play", "--set", "speech=off"], isolated(tmp_path)
    environment |= {"TERM": "xterm", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=subprocess.PIPE, env=os.environ | environment
    ) as game:
        os.close(theirs)
        shown = b""
        while b"Roll die" not in shown:
            shown += os.read(ours, 65536)
        os.close(ours)
        game.send_signal(signal.SIGHUP)
        assert (game.communicate(timeout=60)[1], game.returncode) == (b"", 0)
