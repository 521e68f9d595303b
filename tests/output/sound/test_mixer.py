"""The real mixer, in a process of its own, recorded by SDL's disk driver. Timing is tested without a clock."""

import json
import math
import os
import re
import signal
import subprocess
import sys
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from textwrap import dedent
from typing import Any

import numpy as np
import pytest
import soundfile

from ludo_audio.files.places import shipped
from ludo_audio.narration.cues import Sound
from ludo_audio.output.sound.mixer import DUCKED, LONGEST_LAG, LONGEST_STEP, Dip, Schedule, ears, gain
from tests.recording import RATE, Recording, recording_to

ROOT = Path(__file__).parents[3]
MIDDLE = math.sqrt(0.5)
DISK_WARNING = r".*(SDL disk i/o audio driver|Writing to file).*\n"
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals or named pipes")

# `wait` counts recorded time, so a busy machine makes a test slower and no different.
PRELUDE = """
import json, os, sys, time
from pathlib import Path
from ludo_audio.narration.cues import Sound
from ludo_audio.output.sound.mixer import Mixer

def now():
    return os.path.getsize("mix.raw") / 4 / 44100

def wait(seconds):
    end = now() + seconds
    while now() < end:
        time.sleep(0.005)
    return now()

def configure(music=0, effects=100, muted=False, stereo=True):
    mixer.configure(music=music, effects=effects, muted=muted, stereo=stereo)

def tell(value):
    print(json.dumps(value), flush=True)

reports = []
mixer = Mixer(Path("pack"), reports.append)
configure()
"""


@dataclass
class Stage:
    folder: Path

    def launch(self, script: str, **environment: str) -> subprocess.CompletedProcess[str]:
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "PYGAME_"))}
        return subprocess.run(
            [sys.executable, "-c", PRELUDE + dedent(script)],
            cwd=self.folder,
            env=inherited | recording_to(self.folder / "mix.raw") | {"PYTHONPATH": str(ROOT)} | environment,
            capture_output=True,
            text=True,
            timeout=60,
        )

    def run(self, script: str, **environment: str) -> list[Any]:
        """What the script told. Anything else on the terminal fails the test."""
        done = self.launch(script, **environment)
        # Only on Linux does the game silence SDL's warning about its disk driver, which no player uses.
        printed = done.stderr if sys.platform == "linux" else re.sub(DISK_WARNING, "", done.stderr)
        assert (done.returncode, printed) == (0, "")
        return [json.loads(line) for line in done.stdout.splitlines()]

    def recording(self) -> Recording:
        return Recording(self.folder / "mix.raw")

    def put(self, name: str, hertz: int, seconds: float = 0.2, rate: int = RATE) -> None:
        file = self.folder / "pack" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(file, 0.2 * np.sin(2 * np.pi * hertz * np.arange(seconds * rate) / rate), rate)


@pytest.fixture
def stage(tmp_path: Path) -> Stage:
    return Stage(tmp_path)


def test_a_series_plays_in_order_over_the_music_with_all_but_the_die_panned(stage: Stage) -> None:
    told = stage.run("""
        mixer = Mixer(Path("pack"), reports.append)
        mixer.start()
        assert mixer.check(30)
        mixer.play([Sound.ROLL, Sound.MOVE, Sound.CAPTURE, Sound.CAPTURED], -1)
        wait(1.8)
        tell([reports, "numpy" in sys.modules])
    """)
    assert told == [[[], False]]
    recording = stage.recording()
    roll, *others = recording.effects
    assert [heard.sound for heard in recording.effects] == [Sound.ROLL, Sound.MOVE, Sound.CAPTURE, Sound.CAPTURED]
    assert (roll.left, roll.right) == pytest.approx((0.5, 0.5), abs=0.03)
    for heard in others:
        assert (heard.left, heard.right) == pytest.approx((0.69, 0.17), abs=0.05)
    assert recording.music_gain(0.3, 1.8) == pytest.approx(0.25, abs=0.05)


def test_pan_stereo_off_and_the_volume_of_effects(stage: Stage) -> None:
    stage.run("""
        assert mixer.check(30)
        for settings in ({}, {"stereo": False}, {"effects": 50, "stereo": False}, {"effects": 0}):
            configure(**settings)
            mixer.play([Sound.MOVE], 1)
            wait(0.4)
    """)
    gains = np.array([(heard.left, heard.right) for heard in stage.recording().effects])
    assert gains == pytest.approx(np.array([(0.23, 0.97), (MIDDLE, MIDDLE), (0.25, 0.25)]), abs=0.01)


def test_quick_calls_lose_nothing_and_a_flood_does_not_clip(stage: Stage) -> None:
    (flood,) = stage.run("""
        configure(music=100)
        assert mixer.check(30)
        for last in (Sound.HOME, Sound.CAPTURE) * 2:
            mixer.play([Sound.ROLL, Sound.MOVE, last], 0.5)
            wait(0.05)
        tell(wait(1.8))
        for turn in range(12):
            for sound in [*Sound] * 10:
                mixer.play([sound], 1)
            wait(0.025)
        wait(0.3)
    """)
    assert stage.recording().peak() < 0.99
    os.truncate(stage.folder / "mix.raw", round(flood * RATE) * 4)
    assert {heard.sound for heard in stage.recording().effects} == {Sound.ROLL, Sound.MOVE, Sound.HOME, Sound.CAPTURE}


def test_mute_silences_everything_at_once_and_the_music_comes_back(stage: Stage) -> None:
    muted, unmuted = stage.run("""
        configure(music=40)
        assert mixer.check(30)
        mixer.play([Sound.VICTORY, Sound.HOME])
        wait(0.25)
        configure(music=40, muted=True)
        mixer.play([Sound.ROLL])
        tell(wait(0.3))
        tell(wait(0.3))
        configure(music=40)
        wait(0.4)
    """)
    recording = stage.recording()
    assert recording.peak(0, muted) > 0.05
    assert recording.peak(muted, unmuted) == 0
    assert 0.005 < recording.peak(unmuted) < 0.08


def test_the_music_dips_under_speech_and_stays_down_between_sentences(stage: Stage) -> None:
    speech, pause, after = stage.run("""
        configure(music=100)
        assert mixer.check(30)
        tell(wait(0.35))
        mixer.duck(True)
        tell(wait(0.5))
        mixer.duck(False)
        time.sleep(0.1)
        mixer.duck(True)
        wait(0.1)
        mixer.duck(False)
        tell(wait(1.7))
        wait(0.15)
    """)
    recording = stage.recording()
    assert recording.music_gain(speech - 0.15, speech) == pytest.approx(1, abs=0.02)
    assert recording.music_gain(pause - 0.1, pause + 0.3) == pytest.approx(DUCKED, abs=0.02)
    assert recording.music_gain(after, after + 0.15) == pytest.approx(1, abs=0.02)


def test_a_pack_plays_in_each_format_and_its_faults_fall_back(stage: Stage) -> None:
    tones = {"ludo/safe.ogg": 500, "Game_Pig/ROLL.WAV": 900, "menu/edge.mp3": 1300, "menu/move.flac": 1700}
    for name, hertz in tones.items():
        stage.put(name, hertz, rate=22_050)
    stage.put("game_pig/mus.wav", 100, seconds=0.1)
    # Its framing is whole, so only the decoder can find fault with it.
    win = (shipped("sounds") / Sound.HOME.value).read_bytes()
    (stage.folder / "pack/Game_Pig/win.ogg").write_bytes(win.replace(b"vorbis", b"xxxxxx"))
    told = stage.run("""
        configure(music=50)
        assert mixer.check(30)
        for sound in (Sound.SAFE, Sound.ROLL, Sound.MENU_EDGE, Sound.MENU_MOVE):
            mixer.play([sound])
        wait(0.3)
        mixer.play([Sound.HOME])
        wait(1)
        assert reports == mixer.faults
        tell([[fault.id, fault.arguments["file"].lower()] for fault in reports])
    """)
    assert told == [[["pack-damaged", "game_pig/win.ogg"]]]
    recording = stage.recording()
    assert [heard.sound for heard in recording.effects] == [Sound.HOME]
    spectrum = np.abs(np.fft.rfft(np.trim_zeros(recording.samples[:, 0], "f")[:RATE])) / RATE
    assert min(spectrum[hertz] for hertz in tones.values()) > 0.005
    looped = recording.samples[-RATE // 10 :, 0]
    assert np.abs(np.fft.rfft(looped)).argmax() == 10


def test_the_device_is_closed_in_silence_and_opens_again_with_no_fault_repeated(stage: Stage) -> None:
    stage.put("typo.wav", 500)
    script = """
        import ludo_audio.output.sound.mixer as module
        module.REST_MUTED = module.REST_IDLE = 0.05

        def until(condition):
            while not condition():
                time.sleep(0.005)

        configure(music=40)
        assert mixer.check(30)
        is_open, done, device = sys.modules["pygame.mixer"].get_init, [], module.Device
        device.set_music = lambda self, gain, real=device.set_music: (real(self, gain), done.append(gain > 0))
        device.play_effect = lambda self, *given, real=device.play_effect: (real(self, *given), done.append(given[0]))
        configure(music=40, muted=True)
        until(lambda: not is_open())
        done.clear()
        configure(music=40)
        until(lambda: True in done)
        configure(music=0)
        until(lambda: not is_open())
        mixer.play([Sound.VICTORY])
        until(lambda: Sound.VICTORY.value in done)
        tell([mixer.check(0), len(reports)])
    """
    assert stage.run(script, SDL_AUDIODRIVER="dummy") == [[True, 1]]


def test_without_a_device_play_goes_on_and_only_python_reaches_the_terminal(stage: Stage) -> None:
    script = """
        mixer.start()
        os.write(2, b"while opening. ")
        works = mixer.check(30)
        mixer.play([Sound.ROLL], 1)
        mixer.duck(True)
        configure(muted=True)
        mixer.close()
        print(works, reports)
        print("After.", file=sys.stderr)
    """
    done = stage.launch(script, SDL_AUDIODRIVER="alsa", AUDIODEV="no-such-card")
    assert (done.returncode, done.stdout, done.stderr) == (0, "False []\n", "while opening. After.\n")


@posix
def test_a_device_that_hangs_on_opening_holds_up_neither_calls_nor_the_exit(stage: Stage) -> None:
    os.mkfifo(stage.folder / "mix.raw")
    told = stage.run("""
        mixer.start()
        while "pygame.system" not in sys.modules:
            time.sleep(0.01)
        tell(mixer.check(0.3))
        mixer.play([Sound.ROLL])
        mixer.close()
    """)
    assert told == [False]


def test_a_device_that_stalls_later_does_not_hold_up_the_exit(stage: Stage) -> None:
    assert stage.run("tell(mixer.check(30)); mixer.play([Sound.ROLL])", SDL_DISKAUDIODELAY="600000") == [True]


@posix
def test_sigterm_still_ends_the_process(stage: Stage) -> None:
    done = stage.launch("assert mixer.check(30); os.kill(os.getpid(), 15); time.sleep(5)")
    assert done.returncode == -signal.SIGTERM


def test_a_second_mixer_works_after_the_first_is_closed_even_if_its_reports_fail(stage: Stage) -> None:
    stage.put("typo.wav", 500)
    told = stage.run("""
        import logging
        logging.disable()
        tell(mixer.check(30))
        mixer.close()
        tell(mixer.check(30))
        mixer = Mixer(Path("pack"), lambda fault: 1 / 0)
        tell(mixer.check(30))
        mixer.play([Sound.MOVE])
        wait(0.4)
    """)
    assert told == [True, False, True]
    assert [heard.sound for heard in stage.recording().effects] == [Sound.MOVE]


def starts(schedule: Schedule) -> list[tuple[Sound, float]]:
    entries = []
    while schedule.next_at() < math.inf:
        entries += schedule.take(schedule.next_at())
    return [(entry.sound, round(entry.at, 3)) for entry in entries]


def test_a_series_is_tight_and_skips_a_missing_sound() -> None:
    schedule = Schedule({Sound.ROLL: 0.4, Sound.CAPTURE: 9.0, Sound.CAPTURED: 0.5})
    schedule.add(0, [Sound.ROLL, Sound.MOVE, Sound.CAPTURE, Sound.CAPTURED], 0)
    assert starts(schedule) == [(Sound.ROLL, 0), (Sound.CAPTURE, 0.4), (Sound.CAPTURED, round(0.4 + LONGEST_STEP, 3))]


def test_calls_50_ms_apart_all_play_and_build_no_lag() -> None:
    schedule = Schedule({Sound.ROLL: 0.42, Sound.MOVE: 0.18})
    for call in range(100):
        schedule.add(call / 20, [Sound.ROLL, Sound.MOVE], 0)
    played = starts(schedule)
    assert len(played) == 200
    rolls = [at for sound, at in played if sound is Sound.ROLL]
    assert max(at - call / 20 for call, at in enumerate(rolls)) == pytest.approx(LONGEST_LAG)


def test_a_menu_sound_never_waits() -> None:
    schedule = Schedule({Sound.VICTORY: 2.4, Sound.MENU_MOVE: 0.1})
    schedule.add(0, [Sound.VICTORY], 0)
    schedule.add(0.01, [Sound.MENU_MOVE], 0)
    assert starts(schedule) == [(Sound.VICTORY, 0), (Sound.MENU_MOVE, 0.01)]


def test_the_dip_moves_in_small_steps_and_then_asks_for_no_more() -> None:
    dip, now, shares = Dip(), 0.0, []
    while now < math.inf:
        now = dip.move(now, held_until=5)
        shares.append(dip.share)
    assert (shares[0], min(shares), shares[-1]) == (1, DUCKED, 1)
    assert max(abs(after - before) for before, after in pairwise(shares)) < 0.11
    assert len(shares) < 60


@pytest.mark.parametrize("pan", [-7, -1, -0.3, 0, 1, math.inf, math.nan])
def test_any_pan_has_equal_power_and_reaches_both_ears(pan: float) -> None:
    assert math.hypot(*ears(pan)) == pytest.approx(1)
    assert min(ears(pan)) > 0.2


def test_volumes_out_of_range_are_held_to_it() -> None:
    assert [gain(volume) for volume in (-5, 0, 100, 900)] == [0, 0, 1, 1]
