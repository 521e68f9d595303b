"""None is said only after a look that worked, done only after the deed, and a cure only where it helps."""

import sqlite3
import threading
from contextlib import closing

import pyperclip
import pytest

from ludo_audio.cli import doctor
from ludo_audio.cli.run import run
from ludo_audio.output.speech import Cause, Checked
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import say
from ludo_audio.ui.clipboard import copy
from tests.harness import Voice

UNREADABLE = "Saved games cannot be used just now. The games file is from a newer version"


@pytest.fixture
def newer_store(launch, tmp_path):
    player = launch()
    player.play()
    player.close()
    with closing(sqlite3.connect(tmp_path / "home" / "games.sqlite3")) as connection:
        connection.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize("row", ["Load game", "Statistics", "Rivals", "Today's game"])
def test_a_store_that_cannot_be_read_is_not_called_empty(newer_store, launch, row):
    player = launch()
    told = player.choose(row) + player.hear("down") + player.hear("down")
    assert UNREADABLE in told
    assert [words for words in ("No games", "locked", "next to beat", "0 earned") if words in told] == []


@pytest.mark.parametrize("flags", [[], ["--game", "mine"]])
def test_export_names_the_cause_once_and_does_not_say_that_there_is_no_game(newer_store, tmp_path, capsys, flags):
    assert run(["export", str(tmp_path / "game.json"), *flags]) == 2
    (told,) = capsys.readouterr().err.splitlines()
    assert told.startswith(UNREADABLE)


def test_a_game_that_is_not_stored_is_not_said_to_be_kept(newer_store, launch):
    player = launch()
    player.play()
    assert player.hear("n").startswith("Start a new game? No")
    del player.app.fail
    assert player.do(lambda: player.app.fail(ValueError())) == [
        "Something went wrong, and is noted in the log. Press a key to go on."
    ]


def test_the_doctor_offers_space_only_where_the_folder_is_at_fault(newer_store, tmp_path, monkeypatch):
    def cures():
        return [finding.cure for finding in doctor._data([], Messages()) if finding.fault]

    assert cures() == [None]
    (tmp_path / "file").touch()
    monkeypatch.setenv("LUDO_AUDIO_HOME", str(tmp_path / "file" / "home"))
    assert cures() == [say("cure-folder")]


def test_the_doctor_does_not_ask_to_install_a_voice_that_is_there_but_hangs():
    findings = list(doctor._speech({"speech_dispatcher": Checked(Cause.NO_ANSWER, False, {})}, "automatic"))
    told = " ".join(map(Messages().text, doctor._lines(findings)))
    assert "Speech Dispatcher does not answer: end it and start it again." in told
    assert "apt install" not in told


def no_such_program(*_):
    raise FileNotFoundError("clip.exe")


@pytest.mark.parametrize(
    ("write", "read", "told"),
    [
        (lambda text: None, lambda: "1234", "Copied."),
        (lambda text: None, lambda: "older text", "It could not be copied."),  # as when xclip ends with an error
        (no_such_program, no_such_program, "It could not be copied."),
    ],
)
def test_copied_is_said_only_if_the_text_is_on_the_clipboard(launch, monkeypatch, write, read, told):
    monkeypatch.setattr(pyperclip, "copy", write)
    monkeypatch.setattr(pyperclip, "paste", read)
    player = launch()
    assert player.do(lambda: copy(player.parts, "1234", say("copied"), say("daily-no-clipboard"))) == [told]


def test_a_slow_clipboard_does_not_ask_for_a_moment_since_the_key_has_had_its_answer(launch, monkeypatch):
    done = threading.Event()
    monkeypatch.setattr("ludo_audio.ui.clipboard._copy", lambda text: done.wait(30))
    player = launch()
    player.parts.worker._threads = True
    player.do(lambda: copy(player.parts, "1234", say("copied")))
    try:
        assert player.wait_for(1) == []
    finally:
        done.set()


def test_help_promises_no_bell_while_the_sound_is_muted(launch):
    player = launch(voice=Voice(), muted=True)
    player.play("bot:simple,Ann", seed=1)
    told = player.messages.text(player.screen.help()[0])
    assert ("Sound is muted" in told, "A bell rings" in told) == (True, False)
