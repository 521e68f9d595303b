"""What makes a player's text safe to keep, to show and to speak."""

import re
import unicodedata

from ludo_audio.text.words import Refusal

LONGEST_NAME = 30
SENTENCE_MARKS = re.compile("[.!?:;,…。！？：；，।؟،]")


def clean_name(text: str) -> str:
    """The name of a person or a save, as it is kept. Refuses one that is empty, too long or not printable."""
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(name) > LONGEST_NAME:
        raise Refusal("name-too-long", limit=LONGEST_NAME)
    if printable(name) != name:
        raise Refusal("name-not-printable")
    if not name.strip(_JOINERS + " "):
        raise Refusal("name-empty")
    return name


# Persian, Indic scripts and emoji need these two invisible characters.
_JOINERS = "\u200c\u200d"


def printable(text: str) -> str:
    """The text with each control code, direction override or broken character replaced, so that it stays text."""
    if text.isprintable():
        return text
    hidden = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return "".join("\ufffd" if unicodedata.category(c) in hidden and c not in _JOINERS else c for c in text)


def name_key(name: str) -> str:
    """A name as it is compared."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", " ".join(name.split())).casefold())


def table_name(text: str) -> str:
    """A name from another computer. Without punctuation it cannot end one announcement and fake another."""
    return clean_name(SENTENCE_MARKS.sub(" ", text).strip() or "-")
