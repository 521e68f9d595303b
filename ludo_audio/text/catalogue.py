"""The messages of one language, from its `.ftl` files."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fluent.runtime import FluentBundle
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser, ast

from ludo_audio.files.places import shipped
from ludo_audio.files.reading import decode, read_start

LARGEST_FILE = 1_000_000

# In Fluent an entry starts in the first column, and nothing else that does is part of the entry before it.
_ENTRY = re.compile(r"^(?:(-?[A-Za-z][\w-]*) *=|[^\s#{}\[*.]).*(?:\n(?:[ {}\[*.].*)?)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[A-Za-z][\w-]*)")


class Definition(NamedTuple):
    id: str  # empty for lines that are no message at all
    source: str
    file: Path
    line: int

    def parse(self) -> ast.Message | ast.Term | None:
        """None if the entry is broken."""
        return _parse(self.source)


@lru_cache(maxsize=2000)
def _parse(source: str) -> ast.Message | ast.Term | None:
    try:
        body = FluentParser(with_spans=False).parse(source).body
    except RecursionError:
        return None
    return body[0] if len(body) == 1 and isinstance(body[0], ast.Message | ast.Term) else None


def read_entries(folder: Path) -> Iterator[Definition]:
    """A file that cannot be read gives one broken entry."""
    is_ours = folder.parent == shipped("locales")  # and so UTF-8
    for file in ftl_files(folder):
        try:
            data = read_start(file, LARGEST_FILE)
            text = data.decode("utf-8-sig") if is_ours else decode(data)
        except (OSError, UnicodeError):
            text = None
        if text is None or len(data) > LARGEST_FILE:
            yield Definition("", "", file, 1)
            continue
        text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\t", " ")
        line, counted = 1, 0
        for match in _ENTRY.finditer(text):
            line, counted = line + text.count("\n", counted, match.start()), match.start()
            yield Definition(match[1] or "", match[0], file, line)


def ftl_files(folder: Path) -> list[Path]:
    try:
        return sorted(file for file in folder.iterdir() if file.suffix.lower() == ".ftl" and file.is_file())
    except OSError:
        return []


class Catalogue:
    """Later folders override earlier ones. A message is parsed when first said: parsing all would delay launch."""

    def __init__(self, code: str, folders: Iterable[Path]) -> None:
        self.entries = {entry.id: entry for folder in folders for entry in read_entries(folder) if entry.id}
        # Isolation marks are invisible, but synthesizers and braille displays stumble on them.
        try:
            self._bundle = FluentBundle([code, code.split("-")[0], "en"], use_isolating=False)
        except ValueError:  # a code that Babel cannot even parse
            self._bundle = FluentBundle(["en"], use_isolating=False)
        self._parsed: set[str] = set()

    def format(self, message: str, forms: Iterable[str], arguments: Mapping[str, str | int | float]) -> str | None:
        """The first of `forms` that the message has, else its plain form. None if it is missing or broken."""
        try:
            self._parse(message)
            if not self._bundle.has_message(message):
                return None
            found = self._bundle.get_message(message)
            pattern = next((found.attributes[form] for form in forms if form in found.attributes), found.value)
            if pattern is None:
                return None
            text, errors = self._bundle.format_pattern(pattern, {k: _ungrouped(v) for k, v in arguments.items()})
        except (RecursionError, TypeError, ValueError, AttributeError):  # what Fluent makes of some faulty messages
            return None
        return text if isinstance(text, str) and not errors else None

    def _parse(self, message: str) -> None:
        if message in self._parsed or message not in self.entries:
            return
        self._parsed.add(message)
        entry = self.entries[message]
        if parsed := entry.parse():
            self._bundle.add_resource(ast.Resource([parsed]))
            for reference in _REFERENCE.findall(entry.source):
                self._parse(reference)


def _ungrouped(value: str | int | float) -> object:
    """Where thousands are set off by a space, a synthesizer reads "3 500" as two numbers."""
    return value if isinstance(value, str) or abs(value) < 1000 else fluent_number(value, useGrouping=False)
