"""Putting a backup in the place of a club's database."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from ludo_audio.club.database import FILE, Database, explained, only_club_in, version_of
from ludo_audio.club.records import PLAYING, Records
from ludo_audio.files.writing import replacing, set_aside
from ludo_audio.storage.schema import Damaged


def restore(folder: Path, backup: Path) -> None:
    """The database that was there is kept beside it."""
    with only_club_in(folder):
        with explained(backup):
            backup.stat()
            with closing(sqlite3.connect(f"{backup.absolute().as_uri()}?mode=ro", uri=True)) as copy:
                if not version_of(copy) or copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                    raise Damaged
        with explained(folder / FILE), replacing(folder / FILE) as draft:
            shutil.copyfile(backup, draft)
            set_aside(folder / FILE, ("-wal", "-shm"))
        with closing(Database(folder)) as database:
            _wait_for_copies(Records(database))


def _wait_for_copies(records: Records) -> None:
    """The players have heard rolls since the backup. They hand them over, as to a friend who hosts on."""
    for table in records.in_phase(PLAYING):
        record = records.read(table)
        names = tuple(seat.name for seat in record.game.seats if seat.name)
        records.write(record._replace(way=replace(record.way, awaited=names)), record, None, None)
