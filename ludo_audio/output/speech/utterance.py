"""One thing to say, and what became of it."""

import re
from dataclasses import dataclass
from enum import Enum

# Control characters end a command in one protocol or another, and a lone surrogate cannot be encoded.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+")


class Outcome(Enum):
    PENDING = "pending"  # not handed over yet, or being spoken by an output that will report the end
    DONE = "done"  # ended, was cancelled, or passed its deadline
    UNTIMED = "untimed"  # handed to an output that cannot report the end
    LOST = "lost"  # there is no output, or it hung or died


@dataclass(eq=False, slots=True)
class Utterance:
    text: str
    braille: str
    interrupt: bool = False
    outcome: Outcome = Outcome.PENDING


def one_line(text: str) -> str:
    return _NOT_TEXT.sub(" ", text).strip()


def for_voice(text: str) -> str:
    """One line, with no "[[": eSpeak and Apple's voices take what follows it for commands, whoever sends it."""
    return re.sub(r"\[(?=\[)", "[ ", one_line(text))


def longest_time(text: str, words_a_minute: float) -> float:
    """Seconds after which the end of this text is no longer waited for: twice what it should take, and two more."""
    # A digit or an ideograph is a whole word, punctuation is a pause, and other scripts leave vowels unwritten.
    letters = sum(5 if c.isdigit() or c > "\u2e7f" else 3 if c in ".,:;!?" else 1 if c.isascii() else 1.5 for c in text)
    return 2 + 2 * (letters / 6) * 60 / words_a_minute
