"""What the doctor says of speech on the mocked Windows and Mac."""

import sys
from pathlib import Path
from types import SimpleNamespace as Stub

import pytest

from ludo_audio.cli import doctor
from ludo_audio.cli.run import run


@pytest.fixture
def consult(monkeypatch, capsys):
    def consult(*, sound=True):
        def nothing(*_, **__):
            pass

        mixer = Stub(check=lambda _: sound, faults=[], configure=nothing, close=nothing)
        monkeypatch.setattr(doctor, "Mixer", lambda *_: mixer)
        monkeypatch.setattr(doctor, "start_log", nothing)
        return run(["doctor"]), capsys.readouterr().out

    return consult


def test_a_missing_module_gets_windows_cure_once(windows, consult, monkeypatch):
    monkeypatch.setitem(sys.modules, "accessible_output2", None)
    monkeypatch.setitem(sys.modules, "accessible_output2.outputs", None)
    status, told = consult()
    assert (status, told.count("Install the game again."), told.count("Python module")) == (1, 1, 1)
    assert "The same goes for JAWS, System Access" in told
    assert [word for word in ("speechd", "Linux", "apt") if word in told] == []


def test_no_audio_device_has_one_cure_for_speech_and_sound(windows, consult):
    windows.sound_cards = 0
    _, told = consult(sound=False)
    assert "SAPI 5 has no audio device." in told
    assert "Sound does not work" in told
    assert told.count("Choose an output device in Settings") == 1


def test_sleep_mode_is_named(windows, consult):
    windows.running.add("nvda")
    windows.refusing.add("nvda")
    assert "NVDA refuses to speak: turn off its sleep mode." in consult()[1]


def test_braille_is_that_of_the_reader_that_runs(windows, consult):
    windows.running.add("jaws")
    assert "Braille is sent through JAWS." in consult()[1].splitlines()


def test_the_setting_that_makes_nvda_drop_braille_is_named_here_and_in_the_manual(windows, consult):
    windows.running.add("nvda")
    status, told = consult()
    (line,) = (line for line in told.splitlines() if line.startswith("Braille is sent through NVDA."))
    manual = (Path(__file__).parents[3] / "docs/screen-readers.md").read_text("utf-8")
    assert (status, "Report live regions" in line, "Report live regions" in manual) == (0, True, True)


def test_the_way_to_voiceover_that_failed_is_named_with_its_error(mac, consult):
    mac.running.add("voiceover")
    mac.has_terms = False
    status, told = consult()
    assert (status, told.splitlines()[0]) == (0, "Speech works, through VoiceOver.")
    assert "through accessible-output2 failed: AttributeError: Unknown property" in told
    assert "raw Apple event" not in told
    mac.allowed = False
    status, told = consult()
    assert "by a raw Apple event failed: RuntimeError: errAEEventNotHandled" in told
    assert (status, told.count("AppleScript")) == (1, 1)
