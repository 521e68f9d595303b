import sys
from pathlib import Path

import pytest

from ludo_audio.output.speech import Cause, Outcome, Speech, Utterance, check_outputs, finder
from tests.dispatcher import wait_for

AWKWARD = '-w [[slnc 9]] <b>&amp; "Ann\\"\r\n.\r\nQUIT \ud800é'
AWKWARD_SPOKEN = '-w [ [slnc 9]] <b>&amp; "Ann\\" . QUIT  é'
LONG = "This sentence takes a long while to say. " * 40


def outcome(utterance: Utterance) -> Outcome:
    wait_for(lambda: utterance.outcome is not Outcome.PENDING)
    return utterance.outcome


def say(speech: Speech, text: str, *, interrupt: bool = False) -> Outcome:
    return outcome(speech.say(text, text, interrupt=interrupt))


def causes() -> dict[str, Cause]:
    return {name: checked.cause for name, checked in check_outputs().items()}


def configure(speech: Speech, **settings) -> None:
    speech.configure(**{"output": "automatic", "rate": 0, "voice": "automatic", "language": "en"} | settings)


def give_up_after(monkeypatch: pytest.MonkeyPatch, seconds: float) -> None:
    monkeypatch.setattr(finder, "PATIENCE", seconds)
    monkeypatch.setattr(finder, "FIRST_PATIENCE", seconds)


def script(path: Path, body: str) -> None:
    """A stand-in for a program."""
    if sys.platform == "win32":
        pytest.skip("needs a POSIX shell")
    path.write_text(f"#!/bin/sh\nPATH=/usr/bin:/bin\n{body}\n")
    path.chmod(0o755)
