"""The text of settings.toml, one statement at a time.

A TOML parser takes a file whole or not at all. Here a line that it would refuse costs only that line, and a
change touches only the characters of its value, so all else that a person wrote stays as it is.
"""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from ludo_audio.files.reading import decode
from ludo_audio.text.spelling import Value, fold

MOST_BYTES = 100_000
MOST_BAD_LINES = 20
DEEPEST = 10

_MOST_DOTS = 200
_QUOTES = "\"'“”„‟‘’‚«»"
_LINE = re.compile(r"([^\r\n]*)(?:\r\n|\r|\n|\Z)")
_KEY = re.compile(r"""("[^"]*"|'[^']*'|[^=:#\[]++)\s*+[=:]\s*""")
_HEADING = re.compile(r"\[\[?[^\[\]=]+\]\]?\s*(#.*)?")
_PIECE = re.compile(
    r'"""(?:\\(?:.|\Z)|[^\\])*?(?:"{3,5}|\Z)'
    r"|'''.*?(?:'{3,5}|\Z)"
    r'|"(?:\\[^\r\n]|[^"\\\r\n])*+"?'
    r"|'[^'\r\n]*+'?|#[^\r\n]*|.",
    re.DOTALL,
)
_QUOTED = re.compile(rf"([{_QUOTES}]([^\r\n]*?)[{_QUOTES}])[\s,;]*+(#.*)?")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


class Damaged(Exception):
    """This is not a settings file with a mistake in it, but something else."""


class Statement(NamedTuple):
    line: int
    key: str  # folded
    value: object
    under_heading: bool
    start: int
    value_start: int
    value_end: int


class SettingsFile:
    def __init__(self, data: bytes) -> None:
        self.text, self._encoding = decode(data)
        if len(data) > MOST_BYTES or _CONTROL.search(self.text):
            raise Damaged
        self.bad_lines: list[int] = []
        self._top_end = len(self.text.rstrip("\x1a"))  # a key after the first heading would belong to that table
        self.statements = list(self._statements())

    def _statements(self) -> Iterator[Statement]:
        text, at, number, under_heading = self.text, 0, 0, False
        for found in _LINE.finditer(text):
            number += 1
            if found.start() < at:
                continue
            line = found[1].lstrip("\ufeff").lstrip()
            start = found.end(1) - len(line)
            if not line.strip("\x1a") or line.startswith(("#", ";", "//")):
                continue
            if _HEADING.fullmatch(line):
                self._top_end = min(self._top_end, start)
                under_heading = True
            elif (key := _KEY.match(line)) and (read := self._value(start + key.end(), found.end(1))):
                value, at = read
                name = fold(key[1].strip().strip(_QUOTES))
                yield Statement(number, name, value, under_heading, start, start + key.end(), at)
            else:
                self.bad_lines.append(number)
                if len(self.bad_lines) > MOST_BAD_LINES:
                    raise Damaged

    def _value(self, start: int, line_end: int) -> tuple[object, int] | None:
        """The value that begins at `start`, and where it ends: as TOML if it is that, else as people type it."""
        may_go_on = self.text.startswith(("[", "{", '"""', "'''"), start)
        end = self._value_end(start, len(self.text) if may_go_on else line_end)
        written = self.text[start:end]
        # The parser's time grows with the square of a dotted key's length.
        if written.startswith(("[", "{")) and written.count(".") > _MOST_DOTS:
            return None
        with suppress(ValueError, RecursionError):
            value = tomllib.loads("value = " + re.sub(r"\r\n?", "\n", written))["value"]
            is_plain = isinstance(value, str) or (isinstance(value, int | float) and len(written) < 30)
            return value if is_plain else written, end
        if may_go_on:
            return None
        rest = self.text[start:line_end]
        if quoted := _QUOTED.fullmatch(rest):
            return quoted[2], start + quoted.end(1)
        bare = rest.partition("#")[0].rstrip().rstrip(",;")
        return bare.strip(_QUOTES), start + len(bare)

    def _value_end(self, start: int, limit: int) -> int:
        depth, end = 0, start
        nests = self.text.startswith(("[", "{"), start)
        for found in _PIECE.finditer(self.text, start, limit):
            piece = found[0]
            if depth <= 0 and piece[0] in "#\r\n":
                break
            if nests:
                depth += (piece in "[{") - (piece in "]}")
            if depth > DEEPEST:
                raise Damaged
            if not piece.isspace():
                end = found.end()
        return end

    def changed(self, changes: Mapping[str, Value | None]) -> bytes:
        """The file with these values, in its own encoding and line endings. None takes a key out."""
        text = self.text
        ending = found[0] if (found := re.search(r"\r\n|\r|\n", text)) else "\n"
        ours = [s for s in self.statements if s.key in changes and not s.under_heading]
        added = "".join(
            f"{key} = {self._written(value)}{ending}"
            for key, value in changes.items()
            if value is not None and all(s.key != key for s in ours)
        )
        top = text[: self._top_end]
        if added and top.lstrip("\ufeff") and not top.endswith(("\r", "\n")):
            added = ending + added
        text = top + added + text[self._top_end :]
        for statement in reversed(ours):
            value, after = changes[statement.key], text[statement.value_end :]
            if value is None:
                # A comment on the line stays.
                text = text[: statement.start] + re.sub(r"\A[^#\r\n]*(\r\n|\r|\n)?", "", after)
            else:
                text = text[: statement.value_start] + self._written(value) + after
        return text.encode(self._encoding, "replace")

    def _written(self, value: Value) -> str:
        # JSON's booleans, numbers and strings are TOML's too.
        written = json.dumps(value, ensure_ascii=False)
        if self._encoding.startswith("utf"):
            return written
        return "".join(letter if letter.isascii() else f"\\U{ord(letter):08X}" for letter in written)
