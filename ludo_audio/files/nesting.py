"""How deep data from outside may be."""

from collections.abc import Collection
from typing import Any


def too_deep(value: object, levels: int) -> bool:
    """Whether lists and objects lie within each other to more than so many levels."""
    level = [value]
    for _ in range(levels):
        level = [inner for outer in level for inner in inside(outer) if isinstance(inner, dict | list | tuple)]
    return bool(level)


def inside(value: object) -> Collection[Any]:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ()
