"""Putting a backup in the place of a club's database, and checking the longer copies that players then bring."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from ludo_audio.club.database import FILE, Database, explained, only_club_in, version_of
from ludo_audio.club.records import PLAYING, Records
from ludo_audio.files.writing import replacing, set_aside
from ludo_audio.game.record import Game, replay
from ludo_audio.game.seal import sealed_roll
from ludo_audio.network.connection import Message
from ludo_audio.rules import Moved
from ludo_audio.storage.schema import Damaged
from ludo_audio.table.remote.copies import with_copy
from ludo_audio.table.remote.sealing import Sealing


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


def has_false_roll(copy: Message, game: Game, sealing: Sealing) -> bool:
    """Unlike a friend who hosts on, the club still has the secret of the dice, up to the next win."""
    if not (copy.get("plays") and sealing.holds(game) and game.seals[-1].salts and (longer := with_copy(game, copy))):
        return False
    known, number, placed = len(game.plays), 0, len(game.placed)
    for step in replay(longer):
        if step.is_roll and number >= known and step.die != sealed_roll(sealing.secret, sealing.salts, number):
            return True
        number += step.is_roll
        placed -= isinstance(step.event, Moved) and step.event.won
        if placed < 0:
            break
    return False


def _wait_for_copies(records: Records) -> None:
    """The players have heard rolls since the backup. They hand them over, as to a friend who hosts on."""
    for table in records.in_phase(PLAYING):
        record = records.read(table)
        names = tuple(seat.name for seat in record.game.seats if seat.name)
        records.write(record._replace(way=replace(record.way, awaited=names)), record, None, None)
