"""The real mixer on a private PulseAudio, whose only device is taken away and put back."""

import os
import select
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.dispatcher import Dispatcher, require, wait_for

PLAYER = """
import sys, time
from pathlib import Path
from ludo_audio.narration.cues import Sound
from ludo_audio.output.sound import mixer

music, quick = int(sys.argv[1]), sys.argv[2] == "True"
if quick:
    mixer.RETRY = mixer.WATCH = 0.2
player = mixer.Mixer(Path("no pack"), print)
player.configure(music=music)
player.start()
failure = ""
while True:
    player.play([] if music else [Sound.ROLL])
    if player.failure != failure:
        print(failure := player.failure, flush=True)
    time.sleep(0.2)
"""


class Headphones:
    def __init__(self, server):
        self.env = os.environ | server.env | {"SDL_AUDIODRIVER": "pulseaudio"}

    def unplug(self):
        subprocess.run(["pactl", "unload-module", "module-null-sink"], env=self.env, check=True)

    def plug_in(self):
        command = ["pactl", "load-module", "module-null-sink", "norewinds=1"]
        subprocess.run(command, env=self.env, check=True, capture_output=True)

    def sound(self):
        """Whether anything plays in the next fifth of a second."""
        command = ["parec", "--device=null.monitor", "--latency-msec=50", "--format=s16le", "--rate=44100"]
        with subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE) as recorder:
            samples = recorder.stdout.read(4 * 8820)
            recorder.kill()
        return any(samples)

    @contextmanager
    def worn(self):
        """Keeps the device's state steady. If it changes just before the last device goes, SDL 2.32 can crash."""
        command = ["parec", "--device=null.monitor", "--latency-msec=50"]
        with subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE) as ear:
            try:
                ear.stdout.read(1)
                yield
            finally:
                ear.kill()

    @contextmanager
    def playing(self, music, *, quick=True):
        command = [sys.executable, "-c", PLAYER, str(music), str(quick)]
        with subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, text=True) as player:
            try:
                yield player
            finally:
                player.kill()


@pytest.fixture
def headphones():
    require("pulseaudio", "pactl", "parec")
    with Dispatcher("real") as server:
        yield Headphones(server)


@pytest.mark.parametrize("music", [0, 40])
def test_sound_comes_back_with_the_device(headphones, music):
    with headphones.worn(), headphones.playing(music) as player:
        wait_for(headphones.sound)
        headphones.unplug()
        # Time to notice. Now and then SDL misses the loss, and notices only when a device comes back.
        if select.select([player.stdout], [], [], 3)[0]:
            assert "device" in player.stdout.readline()
        headphones.plug_in()
        assert wait_for(headphones.sound)


def test_starting_with_no_device_does_not_crash(headphones):
    headphones.unplug()
    with headphones.playing(40) as player:
        assert "PulseAudio has no output device" in player.stdout.readline()
        headphones.plug_in()
        assert wait_for(headphones.sound)
