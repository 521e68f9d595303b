"""The text of settings.toml.

The parsers get one line at a time, so that a mistake costs only its own line. configparser tells the name from the
value, as loosely as people type them, and tomllib reads the value.
"""

import configparser
import json
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ludo_audio.files.reading import decode
from ludo_audio.text.spelling import Value, fold

MOST_BAD_LINES = 20

_LONGEST_LINE = 4000  # characters; with _MOST_TRIES, it keeps a file of junk from being slow
_MOST_TRIES = 100
_QUOTES = "\"'“”„‟‘’‚«»"
_LOOSE_VALUE = re.compile(rf"[{_QUOTES}].*?[{_QUOTES}](?=\s*(#|$))|[^#]*")


class Assignment(NamedTuple):
    line: int
    key: str  # folded
    value: str
    start: int  # this and the next two are places in the text
    value_start: int
    value_end: int


class Document:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.text = decode(data)
        self.assignments: list[Assignment] = []  # those above the first heading, known or not
        self.under_headings: list[Assignment] = []
        self.bad_lines: list[int] = []  # reading stops when there are too many
        self._top_end = len(self.text)
        self._read()

    def get(self, key: str) -> str | None:
        return next((found.value for found in reversed(self.assignments) if found.key == key), None)

    def _read(self) -> None:
        parser, read_to = configparser.RawConfigParser(), 0
        for number, line in enumerate(re.finditer(r"([^\r\n]*)(?:\r\n?|\n|\Z)", self.text), 1):
            words = line[1].strip()
            if line.start() < read_to or not words or len(self.bad_lines) > MOST_BAD_LINES:
                continue
            if parser.SECTCRE.match(words):
                self._top_end = min(self._top_end, line.start())
                continue
            try:
                parser.clear()
                parser.read_file(["[line]", words[:_LONGEST_LINE]])
                for name, rest in parser.items("line"):  # none, in a comment
                    if len(words) > _LONGEST_LINE:
                        raise ValueError("too long for a setting")
                    start = line.end(1) - len(line[1].lstrip())
                    value_start = start + len(words) - len(rest)
                    value, length = _value(rest, self.text[value_start : value_start + _LONGEST_LINE])
                    read_to = value_start + length
                    found = Assignment(number, fold(name.strip(_QUOTES)), value, start, value_start, read_to)
                    (self.assignments if start < self._top_end else self.under_headings).append(found)
            except (configparser.Error, ValueError):
                self.bad_lines.append(number)

    def changed(self, changes: Mapping[str, Value | None]) -> bytes:
        """The file with these values, in UTF-8 and its own line endings. None takes a key out."""
        ending = found[0] if (found := re.search(r"\r\n?|\n", self.text)) else "\n"
        new = {key: value for key, value in changes.items() if value is not None and self.get(key) is None}
        added = "".join(f"{key} = {_written(value)}{ending}" for key, value in new.items())
        top = self.text[: self._top_end]
        if added and top and not top.endswith(("\r", "\n")):
            top += ending
        text = top + added + self.text[self._top_end :]
        for old in reversed([old for old in self.assignments if old.key in changes]):
            value, after = changes[old.key], text[old.value_end :]
            if value is None:
                # A comment on the line stays.
                text = text[: old.start] + re.sub(r"\A[^#\r\n]*(\r\n?|\n)?", "", after)
            else:
                text = text[: old.value_start] + _written(value) + after
        return text.encode(errors="replace")


def _written(value: Value) -> str:
    """JSON's booleans, numbers and strings are TOML's too."""
    return json.dumps(value, ensure_ascii=False)


def _value(rest_of_line: str, rest_of_file: str) -> tuple[str, int]:
    """A value and its length as written. It ends at the first comment or line's end at which it is whole TOML."""
    may_go_on = rest_of_line.startswith(("[", "{", '"""', "'''"))
    source = rest_of_file if may_go_on else rest_of_line
    for end in islice(re.finditer(r"#|\r\n?|\n|\Z", source), _MOST_TRIES):
        written = source[: end.start()].rstrip()
        with suppress(ValueError, RecursionError):
            value = tomllib.loads("value = " + re.sub(r"\r\n?", "\n", written))["value"]
            return str(value) if type(value) in (str, int) else written, len(written)
    if may_go_on:
        raise ValueError("brackets or quotes that never close")
    written = next(_LOOSE_VALUE.finditer(rest_of_line))[0].rstrip()
    return written.strip(_QUOTES), len(written)
