"""One thing to say, and what became of it."""

import re
import time
from dataclasses import dataclass, field
from enum import Enum

from ludo_audio.text.names import printable


class Outcome(Enum):
    PENDING = "pending"  # not handed over yet, or being spoken by an output that will report the end
    DONE = "done"  # ended, was cancelled, or passed its deadline
    UNTIMED = "untimed"  # handed to an output that cannot report the end, or that has lost track of it
    LOST = "lost"  # there is no output, or it hung, died or refused


@dataclass(eq=False, slots=True)
class Utterance:
    text: str
    braille: str
    interrupt: bool = False
    outcome: Outcome = Outcome.PENDING
    asked_at: float = field(default_factory=time.monotonic)
    delay: float = 0.0  # seconds until an output took it: at launch, or after a failure, one has to be found first


def one_line(text: str) -> str:
    """The text with a space for what is not printable: a control character ends a command in some protocols."""
    return re.sub("\N{REPLACEMENT CHARACTER}+", " ", printable(text)).strip()


def for_voice(text: str) -> str:
    """One line, with no "[[": eSpeak and Apple's voices take what follows it for commands, whoever sends it."""
    return re.sub(r"\[(?=\[)", "[ ", one_line(text))


def longest_time(text: str, words_a_minute: float) -> float:
    """Seconds after which the end of this text is no longer waited for: twice what it should take, and two more."""
    # A digit or an ideograph is a whole word, punctuation is a pause, and other scripts leave vowels unwritten.
    letters = sum(5 if c.isdigit() or c > "\u2e7f" else 3 if c in ".,:;!?" else 1 if c.isascii() else 1.5 for c in text)
    return 2 + 2 * (letters / 6) * 60 / words_a_minute
