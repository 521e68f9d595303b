"""A window that was opened just for the game stays until its last words have been heard."""

import gc
import sys
from types import SimpleNamespace

import pytest

from ludo_audio.cli import doctor, launch, log, main, own_window, run
from ludo_audio.output import speech
from ludo_audio.output.speech import Cause, Checked
from ludo_audio.text.messages import Messages
from tests.harness import Speakers, Voice

CLOSE = "Press Enter to close."


@pytest.fixture
def window(monkeypatch, capsys):
    """`start` gives the status, and what was being spoken at each wait for Enter."""
    voice, waits, thresholds = Voice(), [], gc.get_threshold()
    voice.close = lambda timeout: None

    def start(*words, programs=1, terminal=True):
        def readline():
            waits.append(voice.speaking.text)

        monkeypatch.setattr(own_window, "_programs_in_the_window", lambda: programs)
        monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: terminal, readline=readline))
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        return main(words), waits

    for module in (speech, doctor):
        monkeypatch.setattr(module, "Speech", lambda changed: voice)
    monkeypatch.setattr("ludo_audio.cli._prepare_streams", lambda: None)
    for module in (log, doctor):  # or this process would go on logging to the file
        monkeypatch.setattr(module, "start_log", lambda folder: None)
    monkeypatch.setenv("TERM", "xterm")
    yield SimpleNamespace(start=start, voice=voice)
    gc.set_threshold(*thresholds)


def crash(*_):
    raise ImportError("a file has gone")


def test_a_refusal_is_spoken_and_waits(window, capsys):
    status, (spoken,) = window.start("play", "--dice", "7")
    printed = capsys.readouterr()
    assert (status, spoken, printed.out) == (2, f"{printed.err.strip()} {CLOSE}", f"{CLOSE}\n")


@pytest.mark.parametrize("way", [{"programs": 2}, {"terminal": False}])
def test_a_shell_or_a_pipe_never_waits(window, monkeypatch, way):
    assert window.start("dance", **way) == (2, [])
    monkeypatch.setattr(launch, "launch", crash)
    with pytest.raises(ImportError):
        window.start(**way)


def test_quitting_does_not_wait(window, monkeypatch):
    monkeypatch.setattr(launch, "launch", lambda *_: 0)
    assert window.start() == (0, [])


def test_with_plain_the_game_has_no_voice(window):
    assert window.start("--help", "--plain") == (0, [CLOSE])
    assert window.voice.settings["output"] == "off"


def test_a_crash_is_logged_and_told_in_the_players_language(window, monkeypatch, tmp_path, caplog):
    (tmp_path / "home").mkdir()
    (tmp_path / "home/settings.toml").write_text('version = 1\nlanguage = "de"\n')
    monkeypatch.setattr(run, "run", crash)
    status, (spoken,) = window.start()
    assert status == 1
    assert spoken.endswith(f"{tmp_path / 'home/ludo-audio.log'}. Drücke die Eingabetaste zum Schließen.")
    assert "a file has gone" in caplog.text


def test_a_crash_that_leaves_no_words_still_waits(window, monkeypatch, capsys):
    monkeypatch.setattr(Messages, "use", crash)
    window.voice.say("Earlier speech", "", interrupt=False)
    assert window.start() == (1, ["Earlier speech"])
    assert "ImportError: a file has gone" in capsys.readouterr().err


def test_the_downloads_doctor_is_read_out_and_never_names_python(window, monkeypatch):
    mixer = Speakers()
    mixer.check, mixer.close, mixer.faults = lambda patience: True, lambda: None, []
    monkeypatch.setattr(doctor, "Mixer", lambda *_: mixer)
    monkeypatch.setattr(doctor, "check_outputs", lambda: {"jaws": Checked(Cause.NO_MODULE, True, {})})
    monkeypatch.setattr(doctor, "_system", lambda: "windows")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    status, (spoken,) = window.start("doctor")
    assert (status, "Python" in spoken, spoken.endswith(CLOSE)) == (1, False, True)
    assert "The part of the game that speaks through JAWS is missing. Install the game again." in spoken
