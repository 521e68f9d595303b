"""The doctor's look at the data folder. It reads every page of the database and mends nothing."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from ludo_audio.storage import database, schema, statistics
from ludo_audio.storage.rows import COLUMNS, Row
from ludo_audio.text.words import Refusal, Say, say


def check(folder: Path) -> list[Say]:
    """What is wrong with the folder and the games in it: nothing, if all is well."""
    path = folder / database.FILE
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe = folder / f"{database.FILE}.{os.urandom(4).hex()}.draft"
        try:
            probe.write_bytes(bytes(65536))
        finally:
            probe.unlink(missing_ok=True)
        if not path.exists():
            return []
        with closing(schema.look(path)) as connection:
            schema.verify(connection)
            broken = schema.read(connection, _broken_games)
    except (OSError, sqlite3.Error, schema.Damaged, schema.Newer) as error:
        return [say("games-unavailable", cause=database.cause(error, path))]
    return [say("games-broken", count=broken)] if broken else []


def _broken_games(connection: sqlite3.Connection) -> int:
    broken = 0
    statistics.rivalries(connection)  # which reads the records too
    # Replaying thousands of ended games would take a minute, and nobody can play on in them.
    for found in connection.execute(f"SELECT {COLUMNS} FROM games WHERE ended = 0"):
        try:
            Row(*found).game()
        except Refusal:
            broken += 1
    return broken
