"""What makes a player's text safe to keep, to show and to speak."""

import re
import unicodedata

from ludo_audio.text.words import Refusal

LONGEST_NAME = 30
SENTENCE_MARKS = re.compile("[.!?:;,…。！？：；，।؟،]")


def clean_name(text: str) -> str:
    """The name of a person or a save, as it is kept. Refuses one that is empty, too long or not printable."""
    name = unicodedata.normalize("NFC", one_line(text))
    if len(name) > LONGEST_NAME:
        raise Refusal("name-too-long", limit=LONGEST_NAME)
    if printable(name) != name:
        raise Refusal("name-not-printable")
    if _is_blank(name):
        raise Refusal("name-empty")
    return name


# Persian, Indic scripts and emoji need the joiners, and some flags are spelled with tag characters.
_JOINERS = "\u200c\u200d" + "".join(map(chr, range(0xE0020, 0xE0080)))
# Editors and chat programs add these unasked: marks of direction, soft hyphens, and places to break a line or not.
_MARKS = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202c\u2060\u2066-\u2069\ufeff]")


def without_marks(text: str) -> str:
    return _MARKS.sub("", text)


def one_line(text: str) -> str:
    """Without invisible marks, and with single spaces between its words."""
    return " ".join(without_marks(text).split())


def _is_blank(line: str) -> bool:
    return not line.strip(_JOINERS + " ")


def printable(text: str) -> str:
    """The text with each control code, direction override or broken character replaced, so that it stays text."""
    if text.isprintable():
        return text
    hidden = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return "".join(
        "\ufffd" if unicodedata.category(c) in hidden and c not in _JOINERS else c for c in without_marks(text)
    )


def name_key(name: str) -> str:
    """A name as it is compared."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", one_line(name)).casefold())


def table_name(text: str) -> str:
    """A name from another computer. Without punctuation it cannot end one announcement and fake another."""
    # Normalized first, because that turns a Greek question mark into a semicolon.
    name = one_line(SENTENCE_MARKS.sub(" ", unicodedata.normalize("NFC", text)))
    return "-" if _is_blank(name) else clean_name(name)
