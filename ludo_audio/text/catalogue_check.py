"""Finds the faults in a translation, for the doctor and the tests."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from babel import Locale
from fluent.runtime.types import fluent_number
from fluent.syntax import ast

from ludo_audio.text.catalogue import Definition, read_entries

DEEPEST = 10  # parts within parts
MOST_PARTS = 200  # in one message, each counted as often as it is used


def is_part(message: str) -> bool:
    """Parts and terms are pieces of other messages. Each language has those that its grammar needs."""
    return message.startswith(("part-", "-"))


def broken_entries(folders: Sequence[Path], english: Path) -> tuple[list[Definition], list[Definition]]:
    """The entries of the last folder that cannot be used, and the English ones that the language lacks."""
    source = {entry.id: entry for entry in read_entries(english)}
    entries = {entry.id: entry for folder in folders for entry in read_entries(folder) if entry.id}
    broken = [entry for entry in read_entries(folders[-1]) if not _is_sound(entry, entries, source)]
    return broken, [entry for name, entry in source.items() if name not in entries and not is_part(name)]


def variables(entry: Definition, entries: Mapping[str, Definition]) -> set[str] | None:
    """The variables that a message uses, through its parts too; `$who_name` counts as `$who`. None if it is broken."""
    found: set[str] = set()
    waiting, visits = [(entry, 0)], 0
    while waiting:
        (part, depth), visits = waiting.pop(), visits + 1
        if (parsed := part.parse()) is None or depth > DEEPEST or visits > MOST_PARTS:
            return None
        for node in _nodes(parsed):
            if isinstance(node, ast.VariableReference) and isinstance(parsed, ast.Message):
                found.add(node.id.name.removesuffix("_name"))
            elif isinstance(node, ast.FunctionReference) and not _can_call(node):
                return None
            elif isinstance(node, ast.MessageReference | ast.TermReference):
                inner = entries.get(f"-{node.id.name}" if isinstance(node, ast.TermReference) else node.id.name)
                if inner is None or not _has_form(inner, node.attribute):
                    return None
                waiting.append((inner, depth + 1))
    return found


def _can_call(call: ast.FunctionReference) -> bool:
    """Fluent's documentation has options of NUMBER, such as ordinals, that its Python library lacks."""
    named = {argument.name.name: argument.value.parse()["value"] for argument in call.arguments.named}
    options: dict[str, Any] = {name: int(value) if isinstance(value, float) else value for name, value in named.items()}
    try:
        fluent_number(1, **options).format(Locale("en"))
    except Exception:  # each option fails in a way of its own
        return False
    return call.id.name == "NUMBER" and len(call.arguments.positional) == 1


def _is_sound(entry: Definition, entries: Mapping[str, Definition], english: Mapping[str, Definition]) -> bool:
    used = variables(entry, entries) if entry.id else None
    if used is None or is_part(entry.id):
        return used is not None
    return entry.id in english and _has_form(entry, None) and used <= (variables(english[entry.id], english) or set())


def _has_form(entry: Definition, form: ast.Identifier | None) -> bool:
    parsed = entry.parse()
    if parsed is None:
        return False
    return any(a.id.name == form.name for a in parsed.attributes) if form else parsed.value is not None


def _nodes(node: object) -> Iterator[ast.BaseNode]:
    if isinstance(node, ast.BaseNode):
        yield node
        node = list(vars(node).values())
    if isinstance(node, list):
        for child in node:
            yield from _nodes(child)
