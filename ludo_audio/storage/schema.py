"""The format of games.sqlite3, which docs/developing/database.md describes, and how to tell a file that has it."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from ludo_audio.storage.rows import COLUMNS

T = TypeVar("T")

VERSION = 3
APPLICATION_ID = int.from_bytes(b"Ludo")

# As version 1 had them. A new file is made so too, and then upgraded like an old one.
_TABLES = {
    "games": (
        "slot INTEGER PRIMARY KEY",
        "id TEXT NOT NULL",
        "name TEXT NOT NULL",
        "status TEXT NOT NULL",
        "setup TEXT NOT NULL",
        "plays TEXT NOT NULL",
        "counts INTEGER NOT NULL",
        "assisted INTEGER NOT NULL",
        "seconds REAL NOT NULL",
        "finished TEXT NOT NULL",
        "last_played REAL NOT NULL",
        "ended INTEGER NOT NULL",
        "sequence INTEGER NOT NULL",
    ),
    "counted": ("id TEXT NOT NULL PRIMARY KEY",),
    "records": (
        "person TEXT NOT NULL",
        "name TEXT NOT NULL",
        "opponents INTEGER NOT NULL",
        "played INTEGER NOT NULL",
        "won INTEGER NOT NULL",
        "streak INTEGER NOT NULL",
        "best_streak INTEGER NOT NULL",
        "captures_made INTEGER NOT NULL",
        "captures_suffered INTEGER NOT NULL",
        "best_seconds REAL",
        "fewest_rolls INTEGER",
        "assisted INTEGER NOT NULL",
    ),
    "faces": ("face INTEGER PRIMARY KEY", "rolls INTEGER NOT NULL"),
}
_INDEXES = (
    "CREATE INDEX games_in_order ON games (ended, sequence)",
    "CREATE INDEX games_with_names ON games (name) WHERE name != ''",
    "CREATE UNIQUE INDEX records_by_person ON records (person, opponents)",
)
_TABLES_SINCE_2 = {
    "rivals": (
        "person TEXT NOT NULL",
        "opponents INTEGER NOT NULL",
        "strongest TEXT NOT NULL",
        "played INTEGER NOT NULL",
        "won INTEGER NOT NULL",
    ),
    "learners": ("person TEXT NOT NULL PRIMARY KEY", "name TEXT NOT NULL", "drawn INTEGER NOT NULL DEFAULT 0"),
    "ratings": (
        "number INTEGER PRIMARY KEY",
        "id TEXT NOT NULL",
        "person TEXT NOT NULL",
        "seat INTEGER NOT NULL",
        "helped INTEGER NOT NULL",
        "setup TEXT",
        "plays TEXT",
        "choices INTEGER",
        "cost REAL",
    ),
    "practice": (
        "person TEXT NOT NULL",
        "position TEXT NOT NULL",
        "cost REAL NOT NULL",
        "missed INTEGER NOT NULL",
        "streak INTEGER NOT NULL DEFAULT 0",
        "due REAL NOT NULL DEFAULT 0",
    ),
}
_TABLES_SINCE_3 = {
    "matches": (
        "person TEXT NOT NULL",
        "name TEXT NOT NULL",
        "rival TEXT NOT NULL",
        "won INTEGER NOT NULL",
        "lost INTEGER NOT NULL",
        "beaten INTEGER NOT NULL",
        "slot INTEGER NOT NULL",
    ),
    "badges": (
        "person TEXT NOT NULL",
        "name TEXT NOT NULL",
        "badge TEXT NOT NULL",
        "game TEXT",
        "told INTEGER NOT NULL",
    ),
    "days": (
        "person TEXT NOT NULL",
        "day TEXT NOT NULL",
        "name TEXT NOT NULL",
        "outcome TEXT NOT NULL",
        "id TEXT NOT NULL",
        "slot INTEGER NOT NULL",
        "seed INTEGER NOT NULL",
        "plays TEXT NOT NULL",
        "helped INTEGER NOT NULL",
        "zone INTEGER NOT NULL",
    ),
    "unjudged": ("slot INTEGER PRIMARY KEY",),
}
# The statements that lead to each later version.
_UPGRADES = {
    2: (
        "ALTER TABLE games ADD revision INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD heard INTEGER",
        "ALTER TABLE games ADD network TEXT",
        "ALTER TABLE games ADD winner INTEGER",
        "UPDATE games SET winner = (instr(finished, '4') - 1) / 2 WHERE status = 'won'",
        "UPDATE games SET assisted = 15 WHERE assisted",  # it was true or false for the whole table
        # Version 1 counted ended games apart from the others. Only the clock can merge the two orders.
        "CREATE TABLE merged (place INTEGER PRIMARY KEY, slot INTEGER UNIQUE)",
        "INSERT INTO merged (slot) SELECT slot FROM games"
        " ORDER BY max(last_played) OVER (PARTITION BY ended ORDER BY sequence), sequence",
        "UPDATE games SET sequence = (SELECT place FROM merged WHERE merged.slot = games.slot)",
        "DROP TABLE merged",
        *(f"CREATE TABLE {table} ({', '.join(columns)})" for table, columns in _TABLES_SINCE_2.items()),
        "CREATE UNIQUE INDEX rivals_by_person ON rivals (person, opponents, strongest)",
        "CREATE INDEX ratings_by_person ON ratings (person)",
        "CREATE INDEX ratings_waiting ON ratings (number) WHERE choices IS NULL",
        "CREATE UNIQUE INDEX practice_by_person ON practice (person, position)",
    ),
    3: (
        *(f"CREATE TABLE {table} ({', '.join(columns)})" for table, columns in _TABLES_SINCE_3.items()),
        "CREATE UNIQUE INDEX matches_by_person ON matches (person, rival)",
        "CREATE UNIQUE INDEX badges_by_person ON badges (person, badge)",
        "CREATE UNIQUE INDEX days_by_person ON days (person, day)",
        # Earlier games earn their badges later, a few at a time. Of several copies, the first to end has counted.
        "INSERT INTO unjudged SELECT slot FROM (SELECT slot, min(sequence) FROM games"
        " WHERE counts AND status != 'saved' AND (ended OR winner IS NOT NULL) GROUP BY id)",
    ),
}


class Damaged(Exception):
    """The file is not a sound database of this game."""


class Newer(Exception):
    """A later release wrote the file."""


def code(error: BaseException) -> int:
    """SQLite's primary result code, or 0."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: BaseException) -> bool:
    return isinstance(error, Damaged) or code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def connect(path: Path, access: str, wait_ms: int = 1000) -> sqlite3.Connection:
    # Not Path.as_uri: SQLite refuses the host that it gives to a Windows network path.
    address = quote(os.fsencode(path.absolute().as_posix()), safe="/:")
    uri = f"file://{'' if address.startswith('/') else '/'}{address}?{access}"
    connection = sqlite3.connect(uri, timeout=wait_ms / 1000, isolation_level=None, check_same_thread=False, uri=True)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def look(path: Path) -> sqlite3.Connection:
    """A connection that changes nothing: the last writable one to close would fold a log into the file."""
    return connect(path, "mode=ro" if os.path.exists(f"{path}-wal") else "mode=rw", wait_ms=100)


def refuse_newer(path: Path) -> None:
    if os.path.exists(f"{path}-wal"):
        with suppress(sqlite3.Error), closing(look(path)) as connection:
            if _is_ours(connection) and version(connection) > VERSION:
                raise Newer


def _is_ours(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID)


def is_ready(connection: sqlite3.Connection) -> bool:
    """True for a database of this format or an earlier one, and False for an empty one. Raises for any other."""
    # One statement, because another copy may be creating the tables just now.
    query = "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    try:
        application, found, tables = connection.execute(query).fetchone()
        if (application, found, tables) == (0, 0, 0):
            return False
        if application != APPLICATION_ID or found < 1:
            raise Damaged
        if found > VERSION:
            raise Newer
        expected = _TABLES | (_TABLES_SINCE_2 if found >= 2 else {}) | (_TABLES_SINCE_3 if found >= 3 else {})
        for table, columns in expected.items():
            connection.execute(f"SELECT {', '.join(column.split()[0] for column in columns)} FROM {table} LIMIT 0")
        if found >= 2:
            connection.execute(f"SELECT {COLUMNS} FROM games LIMIT 0")
    except UnicodeDecodeError:  # SQLite's complaint quotes the garbled schema
        raise Damaged from None
    except sqlite3.Error as error:
        if code(error) == sqlite3.SQLITE_ERROR or is_damage(error):
            # A later format may use SQL that this SQLite does not know.
            raise (Newer if _is_ours(connection) and version(connection) > VERSION else Damaged) from error
        raise
    return True


def verify(connection: sqlite3.Connection) -> None:
    """Read every page. This takes longer the more games there are."""
    if not is_ready(connection) or connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise Damaged


def prepare(connection: sqlite3.Connection) -> None:
    """Make the connection durable, and bring an empty or older database up to this version."""
    ready = is_ready(connection)
    _use_log(connection)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA checkpoint_fullfsync = ON")
    # A short log keeps short the key press that has to fold it into the file.
    connection.execute("PRAGMA wal_autocheckpoint = 200")
    if not ready or version(connection) < VERSION:
        _upgrade(connection)


def read(connection: sqlite3.Connection, work: Callable[[sqlite3.Connection], T]) -> T:
    """Read a file that must not be changed. An older one is upgraded in memory."""
    if version(connection) == VERSION:
        return work(connection)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        copy.text_factory = connection.text_factory
        connection.backup(copy)
        _upgrade(copy)
        return work(copy)


def _upgrade(connection: sqlite3.Connection) -> None:
    connection.execute("BEGIN IMMEDIATE")  # another copy may be doing the same
    if not is_ready(connection):
        for table, columns in _TABLES.items():
            connection.execute(f"CREATE TABLE {table} ({', '.join(columns)})")
        for index in _INDEXES:
            connection.execute(index)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    for number in range(max(version(connection), 1) + 1, VERSION + 1):
        for statement in _UPGRADES[number]:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {VERSION}")
    connection.execute("COMMIT")


def _use_log(connection: sqlite3.Connection) -> None:
    # SQLite does not wait here as it does elsewhere, and two copies can start together.
    deadline = time.monotonic() + connection.execute("PRAGMA busy_timeout").fetchone()[0] / 1000
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL").fetchall()
            return
        except sqlite3.Error as error:
            if code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.005)
