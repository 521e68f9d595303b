"""All that a table may ask of its club."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from ludo_audio.club.records import Record, Remark


class Desk(NamedTuple):
    """Only `write` and `delete` change anything."""

    write: Callable[[Record, Record, Collection[int] | None, Remark | None], Record]
    delete: Callable[[str], None]
    kept_apart: Callable[[int], Collection[int]]
    blocked_by: Callable[[int], Collection[int]]
    is_invited: Callable[[int, Record], bool]
    has_too_many_tables: Callable[[int], bool]
