import os
import threading
from contextlib import ExitStack

import pytest

from ludo_audio.output.speech import Speech, finder, processes, speech
from tests.dispatcher import Dispatcher, isolated, wait_for
from tests.output.speech.systems import Mac, Windows


@pytest.fixture(autouse=True)
def private(monkeypatch, tmp_path):
    """Out of reach of the user's speech, sound and screen reader; quick to look again, and slow to give up."""
    for name, value in isolated(tmp_path).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(processes, "_READERS", {processes.NARRATOR, f"orca{os.getpid()}"})
    monkeypatch.setattr(speech, "WATCH", 0.05)
    monkeypatch.setattr(speech, "WATCH_FOR_READER", 0.05)
    for name, seconds in {
        "RETRY": 0.1,
        "READER_RETRY": 0.05,
        "SLOW_RETRY": 0.2,
        "PATIENCE": 20,
        "FIRST_PATIENCE": 20,
    }.items():
        monkeypatch.setattr(finder, name, seconds)


@pytest.fixture
def start(private):
    """Makes a `Speech` that has ended its first search."""
    started = []

    def start(changed=lambda: None, **settings):
        started.append(voice := Speech(changed))
        voice.configure(**{"output": "automatic", "rate": 0, "voice": "automatic", "language": "en"} | settings)
        wait_for(lambda: not voice.searching)
        return voice

    yield start
    for voice in started:
        voice.close(0)
    # None may outlive the test's private environment.
    wait_for(lambda: not any(thread.name.startswith("speech") for thread in threading.enumerate()))


@pytest.fixture
def daemon(monkeypatch):
    """Starts a private Speech Dispatcher, and points this process at it."""
    with ExitStack() as stack:

        def daemon(audio="instant"):
            dispatcher = stack.enter_context(Dispatcher(audio))
            for name, value in dispatcher.env.items():
                monkeypatch.setenv(name, value)
            return dispatcher

        yield daemon


@pytest.fixture
def programs(monkeypatch, tmp_path):
    """An empty folder that is the whole PATH."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    return folder


@pytest.fixture
def windows(monkeypatch, programs):
    with Windows(monkeypatch) as system:
        yield system


@pytest.fixture
def mac(monkeypatch, programs):
    with Mac(monkeypatch) as system:
        yield system
