"""Files and terminals as rough but honest users have them."""

import os
import subprocess
import sys

import numpy as np
import pytest
import soundfile

from ludo_audio.text.messages import Messages
from ludo_audio.text.names import clean_name
from ludo_audio.text.words import Refusal, say
from ludo_audio.ui.keys import Pasted
from tests.dispatcher import isolated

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
    while resource.getrusage(resource.RUSAGE_SELF).ru_maxrss < 400_000:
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
    put(tmp_path, "locales/en/mine.ftl", f"goodbye = Bye.{mark}\n")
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
