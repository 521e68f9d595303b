"""club.sqlite3: its format, its transactions, its backup, and the lock that keeps a second club out of its folder."""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from ludo_audio.files.writing import replacing
from ludo_audio.storage.database import cause
from ludo_audio.storage.schema import Damaged, Newer, is_damage
from ludo_audio.text.words import Refusal, say

log = logging.getLogger(__name__)

FILE = "club.sqlite3"
_APPLICATION = 0x4C55434C  # "LUCL"
_MEMBER = "INTEGER NOT NULL REFERENCES members ON DELETE CASCADE"
_TABLE = "TEXT NOT NULL REFERENCES tables ON DELETE CASCADE"

# Step n takes the file from version n to n + 1. A released step is never changed.
_STEPS = (
    f"""
    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE members (
        number INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, look TEXT NOT NULL UNIQUE,
        banned INTEGER NOT NULL DEFAULT 0, joined REAL NOT NULL, recovery TEXT UNIQUE);
    CREATE TABLE devices (token TEXT PRIMARY KEY, member {_MEMBER}) WITHOUT ROWID;
    CREATE INDEX devices_of ON devices (member);
    CREATE TABLE ties (
        member {_MEMBER}, other {_MEMBER}, kind TEXT NOT NULL, PRIMARY KEY (member, other)) WITHOUT ROWID;
    CREATE INDEX ties_to ON ties (other);
    CREATE TABLE tables (
        id TEXT PRIMARY KEY, phase TEXT NOT NULL, terms TEXT NOT NULL, way TEXT NOT NULL, game TEXT NOT NULL,
        setup TEXT NOT NULL, plays TEXT NOT NULL, revision INTEGER NOT NULL, kept_until REAL NOT NULL);
    CREATE TABLE places (member {_MEMBER}, table_id {_TABLE}, PRIMARY KEY (member, table_id)) WITHOUT ROWID;
    CREATE INDEX places_at ON places (table_id);
    CREATE TABLE invitations (
        member {_MEMBER}, table_id {_TABLE}, sender {_MEMBER}, sent REAL NOT NULL,
        PRIMARY KEY (member, table_id)) WITHOUT ROWID;
    CREATE INDEX invitations_to ON invitations (table_id);
    CREATE TABLE games (id TEXT PRIMARY KEY, ended REAL NOT NULL, setup TEXT NOT NULL, plays TEXT NOT NULL);
    CREATE INDEX games_by_end ON games (ended);
    CREATE TABLE standings (
        month TEXT NOT NULL, member {_MEMBER}, played INTEGER NOT NULL, won INTEGER NOT NULL,
        PRIMARY KEY (month, member)) WITHOUT ROWID;
    CREATE INDEX standings_of ON standings (member);
    CREATE TABLE chat (
        table_id TEXT NOT NULL, member {_MEMBER}, said REAL NOT NULL, text TEXT NOT NULL, heard_by TEXT NOT NULL);
    CREATE INDEX chat_of ON chat (member);
    CREATE INDEX chat_at ON chat (table_id);
    CREATE INDEX chat_by_time ON chat (said);
    CREATE TABLE reports (
        number INTEGER PRIMARY KEY AUTOINCREMENT, made REAL NOT NULL, member {_MEMBER}, about {_MEMBER});
    CREATE TABLE reported (
        report INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE, member {_MEMBER}, text TEXT NOT NULL);
    CREATE INDEX reported_in ON reported (report);
    CREATE TABLE orders (number INTEGER PRIMARY KEY AUTOINCREMENT, member INTEGER, text TEXT NOT NULL);
    """,
)
VERSION = len(_STEPS)


class Database:
    """For one thread. The owner's tools open it beside a running club."""

    def __init__(self, folder: Path, now: Callable[[], float] = time.time) -> None:
        self.path, self.now = folder / FILE, now
        self.failing = False  # the last write did not reach the disk
        with explained(self.path):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self.path, timeout=2, isolation_level=None)
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self._connection.close()

    def rows(self, statement: str, *values: object) -> list[Any]:
        return self._connection.execute(statement, values).fetchall()

    def value(self, statement: str, *values: object) -> Any:
        return next((row[0] for row in self.rows(statement, *values)), None)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All of it is on the disk afterwards, or none of it."""
        try:
            try:
                self._connection.execute("BEGIN IMMEDIATE")
                yield
                self._connection.execute("COMMIT")
            finally:
                if self._connection.in_transaction:
                    self._connection.rollback()
        except sqlite3.OperationalError as error:
            if not self.failing:
                log.error("cannot store: %s", error)
            self.failing = True
            raise Refusal("club-cannot-store") from error
        if self.failing:
            log.info("storing again")
        self.failing = False

    def write(self, statement: str, *values: object) -> list[Any]:
        with self.writing():
            return self.rows(statement, *values)

    def fact(self, name: str) -> str:
        return self.value("SELECT value FROM facts WHERE name = ?", name) or ""

    def set_fact(self, name: str, value: str) -> None:
        self.write("INSERT OR REPLACE INTO facts VALUES (?, ?)", name, value)

    def back_up(self, target: Path) -> None:
        """One moment of the club, taken while it goes on writing."""
        if target.resolve().parent == self.path.resolve().parent and target.name.startswith((FILE, "club.lock")):
            raise Refusal("club-backup-elsewhere")
        with explained(target), replacing(target) as draft:
            draft.touch(0o600)
            self._connection.execute("VACUUM INTO ?", (str(draft),))

    def _prepare(self) -> None:
        version = version_of(self._connection)
        for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            self._connection.execute(f"PRAGMA {setting}")
        for number, step in enumerate(_STEPS[version:], version + 1):
            marks = f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {number}"
            self._connection.executescript(f"BEGIN IMMEDIATE; {step}; {marks}; COMMIT")


@contextmanager
def only_club_in(folder: Path) -> Iterator[None]:
    """A lock of SQLite's works on every system, and ends with its process."""
    with explained(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / "club.lock", timeout=1, isolation_level=None)
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise Refusal("club-is-running") from None
        yield


def club_runs_in(folder: Path) -> bool:
    try:
        with only_club_in(folder):
            return False
    except Refusal as refusal:
        if refusal.reason.id != "club-is-running":
            raise
        return True


def version_of(connection: sqlite3.Connection) -> int:
    (version,), (application,) = (
        connection.execute(f"PRAGMA {name}").fetchone() for name in ("user_version", "application_id")
    )
    if application != _APPLICATION and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Damaged
    if version > VERSION:
        raise Newer
    return int(version)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, Damaged, Newer) as error:
        why = say("club-file-damaged") if is_damage(error) else cause(error, path)
        why = say("club-file-newer") if isinstance(error, Newer) else why
        raise Refusal("club-file-unusable", file=str(path), cause=why) from error
