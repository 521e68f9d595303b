"""Members' names. No two may look alike, or one member could pass for another."""

import itertools
import unicodedata
from collections.abc import Iterable

from ludo_audio.text.names import name_key, table_name
from ludo_audio.text.words import Refusal

# Cyrillic and Greek letters, and digits, that are drawn like Latin ones in either case. A capital I is drawn like l.
_TWINS = str.maketrans("авекмнорстухѕіјԁһαβεζηικμνορτυχıi10", "abekmhopctyxsljdhabezhlkmnoptyxlllo")


def member_name(text: str) -> str:
    try:
        name = table_name(text)
    except Refusal:
        raise Refusal("club-bad-name") from None
    # Digits alone would be taken for another member's number.
    if not (any(map(str.isalpha, name)) and any(map(str.isalnum, look(name)))):
        raise Refusal("club-bad-name")
    return name


def look(name: str) -> str:
    """The same for names that differ only in case, width, spaces, hidden characters or letters of one shape."""
    folded = name_key(unicodedata.normalize("NFKC", name)).translate(_TWINS)
    return "".join(c for c in folded if unicodedata.category(c)[0] in "LNM" and not _is_hidden(c)).replace("rn", "m")


def unlike(name: str, others: Iterable[str]) -> str:
    """With a number after it, if one of the others has it."""
    taken, numbered = set(map(name_key, others)), (f"{name} {number}" for number in itertools.count(2))
    return next(free for free in itertools.chain([name], numbered) if name_key(free) not in taken)


def _is_hidden(character: str) -> bool:
    return any(word in unicodedata.name(character, "") for word in ("VARIATION SELECTOR", "FILLER", "JOINER"))
