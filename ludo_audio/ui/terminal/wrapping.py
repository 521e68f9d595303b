"""Fitting text into columns, by the width that characters take on a terminal."""

import re
from collections.abc import Iterator

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.utils import get_cwidth

Fragment = tuple[str, str]  # style, text
Line = StyleAndTextTuples


def fit(text: str, width: int) -> str:
    """As many words as there is room for, padded to the width."""
    first = wrap(text, width)[0]
    return first + " " * (width - get_cwidth(first))


def wrap(text: str, width: int) -> list[str]:
    """Like `textwrap`, but by the columns that characters take, and never between a letter and its marks."""
    lines = [""]
    for word in (piece for whole in text.split(" ") for piece in _pieces(whole, max(2, width))):
        joined = f"{lines[-1]} {word}" if lines[-1] else word
        if get_cwidth(joined) <= width or not lines[-1]:
            lines[-1] = joined
        else:
            lines.append(word)
    return lines


def wrap_list(text: str, width: int) -> list[str]:
    """Like `wrap`, but it breaks after commas where it can."""
    glued = re.sub("(?<![,،]) ", "\xa0", text)
    return [line.replace("\xa0", " ") for line in wrap(glued, width)]


def _pieces(word: str, width: int) -> Iterator[str]:
    piece = ""
    if get_cwidth(word) > width:
        for character in word:
            if get_cwidth(piece + character) > width:
                yield piece
                piece = ""
            piece += character
    yield piece or word
