"""Finds messages by words that were heard, among which are names, numbers and slips."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches

from ludo_audio.text.catalogue import Definition

_SYNTAX = re.compile(r"^\s*(?:[\w.-]+ *=|\*?\[[^\]]*\])|\{[^{}]*(?:\}|->)")  # of one line
_MOST_WORDS = 100


def likeliest(heard: str, entries: Iterable[Definition], most: int) -> list[Definition]:
    """A rare word counts for more, and so does a line of which little else is left over."""
    lines = {entry: [set(_words(_SYNTAX.sub(" ", line))) for line in entry.source.splitlines()] for entry in entries}
    counts = Counter(word for own in lines.values() for word in set[str]().union(*own))
    weights = {word: math.log(1 + len(lines) / count) for word, count in counts.items()}
    wanted = {
        near
        for word in _words(heard)[:_MOST_WORDS]
        for near in ([word] if word in counts else get_close_matches(word, counts, 1, 0.8))
    }

    def score(words: set[str]) -> float:
        found = sum(weights[word] for word in sorted(words & wanted))
        return found and found**2 / sum(weights[word] for word in sorted(words))

    scores = {entry: max(map(score, [*own, set[str]().union(*own)])) for entry, own in lines.items()}
    return sorted(filter(scores.__getitem__, scores), key=scores.__getitem__, reverse=True)[:most]


def _words(text: str) -> list[str]:
    """Without accents and Arabic vowels, which a listener cannot know. Hindi's vowel signs are part of its words."""
    letters = (c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c))
    return "".join(c if unicodedata.category(c)[0] in "LM" else " " for c in letters).split()
