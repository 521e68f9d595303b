"""Finds the faults in a translation, for the doctor and the tests."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from fluent.syntax import ast

from ludo_audio.text.catalogue import Definition, read_entries

_FUNCTIONS = ("NUMBER",)


def is_part(message: str) -> bool:
    """Parts and terms are pieces of other messages. Each language has those that its grammar needs."""
    return message.startswith(("part-", "-"))


def broken_entries(folders: Sequence[Path], english: Path) -> tuple[list[Definition], list[Definition]]:
    """The entries of the last folder that cannot be used, and the English ones that the language lacks."""
    source = {entry.id: entry for entry in read_entries(english)}
    entries = {entry.id: entry for folder in folders for entry in read_entries(folder) if entry.id}
    broken = [entry for entry in read_entries(folders[-1]) if not _is_sound(entry, entries, source)]
    return broken, [entry for name, entry in source.items() if name not in entries and not is_part(name)]


def variables(entry: Definition, entries: Mapping[str, Definition], within: tuple[str, ...] = ()) -> set[str] | None:
    """The variables that a message uses, through its parts too; `$who_name` counts as `$who`. None if it is broken."""
    parsed = entry.parse()
    if parsed is None or entry.id in within or len(within) > 10:
        return None
    found: set[str] = set()
    for node in _nodes(parsed):
        if isinstance(node, ast.VariableReference) and isinstance(parsed, ast.Message):
            found.add(node.id.name.removesuffix("_name"))
        elif isinstance(node, ast.FunctionReference) and node.id.name not in _FUNCTIONS:
            return None
        elif isinstance(node, ast.MessageReference | ast.TermReference):
            part = entries.get(f"-{node.id.name}" if isinstance(node, ast.TermReference) else node.id.name)
            inner = variables(part, entries, (*within, entry.id)) if part and _has_form(part, node.attribute) else None
            if inner is None:
                return None
            found |= inner
    return found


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
