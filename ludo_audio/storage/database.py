"""The connection to games.sqlite3: its format, and what happens when it is busy, full, newer or damaged."""

import os
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from ludo_audio.files.writing import set_aside
from ludo_audio.storage import schema
from ludo_audio.storage.backups import Backups
from ludo_audio.storage.schema import Damaged, Newer, connect, is_damage
from ludo_audio.text.file_faults import file_cause
from ludo_audio.text.words import Refusal, Say, say

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

FILE = "games.sqlite3"

# Another copy locks the file for a few milliseconds. If the lock lasts, wait once, not at every key.
_WAIT_MS = 400
_WAIT_AGAIN_MS = 5


class GamesUnavailable(Refusal):
    """The database cannot be used just now."""

    def __init__(self, cause: Say) -> None:
        super().__init__("games-unavailable", cause=cause)
        self.cause = cause


class Database:
    def __init__(self, folder: Path, report: Callable[[Say], None], replaced: Callable[[], None]) -> None:
        """`replaced` is called when another file, such as the backup, has taken the place of the one in use."""
        self.path = folder.absolute() / FILE
        self._report = report
        self._replaced = replaced
        self._backups = Backups(self.path)
        self._connection: sqlite3.Connection | None = None
        self._file: tuple[int, int] | None = None
        self._wait = _WAIT_MS
        self._syncs = True

    def stop_syncing(self) -> None:
        """A write then outlasts the process, but a power cut may undo the latest. It never damages the file."""
        self._syncs = False
        if self._connection:
            self._connection.execute("PRAGMA synchronous = NORMAL")

    def open(self) -> None:
        self._run(lambda connection: None, "BEGIN")

    def read(self, work: Work[T]) -> T:
        try:
            return self._run(work, "BEGIN")
        except GamesUnavailable:
            # A full disk or a read-only folder has no room for the index that SQLite shares between copies.
            # The first way keeps that index in memory; the second reads the main file alone.
            for access in ("mode=rw", "immutable=1"):
                with suppress(sqlite3.Error, OSError, Damaged, Newer):
                    schema.refuse_newer(self.path)
                    with closing(connect(self.path, access, wait_ms=0)) as connection:
                        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
                        if schema.is_ready(connection):
                            return schema.read(connection, work)
            raise

    def write(self, work: Work[T]) -> T:
        """Do all of `work` or none of it. It is on the disk when this returns."""
        result = self._run(work, "BEGIN IMMEDIATE")
        self._wait = _WAIT_MS
        self._backups.note_change()
        return result

    def back_up(self) -> None:
        self._backups.finish()
        if self._backups.found_damage:
            with suppress(GamesUnavailable):
                self.open()

    def close(self) -> None:
        self._backups.wait()
        self._disconnect()

    def _run(self, work: Work[T], begin: str) -> T:
        damaged = False
        try:
            try:
                return self._transact(work, begin)
            except (sqlite3.Error, Damaged) as error:
                if not is_damage(error):
                    raise
                damaged = True
                self._recover()
                return self._transact(work, begin)
        except (sqlite3.Error, OSError, Damaged, Newer) as error:
            self._wait = _WAIT_AGAIN_MS
            if schema.code(error) != sqlite3.SQLITE_BUSY:
                self._disconnect()
            why = cause(error, self.path)
            raise GamesUnavailable(
                say("cause-not-mended", cause=why) if damaged and not is_damage(error) else why
            ) from error

    def _transact(self, work: Work[T], begin: str) -> T:
        connection = self._connect()
        connection.execute(f"PRAGMA busy_timeout = {self._wait}")
        try:
            connection.execute(begin)
            # A later release may have upgraded the file while this one runs.
            if schema.version(connection) > schema.VERSION:
                raise Newer
            result = work(connection)
            connection.execute("COMMIT")
        finally:
            if connection.in_transaction:
                connection.rollback()
        return result

    def _connect(self) -> sqlite3.Connection:
        if (file := _identity(self.path)) != self._file:
            self._disconnect()
            self._backups.forget_damage()
            if self._file is not None:
                self._replaced()
            self._file = file
        if self._backups.found_damage:
            raise Damaged
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # An empty database would soon take the place of a good backup.
            if self._backups.path.exists() and not (file and self.path.stat().st_size):
                raise Damaged
            schema.refuse_newer(self.path)
            self._connection = connect(self.path, "mode=rwc", self._wait)
            try:
                self._file = _identity(self.path)
                schema.prepare(self._connection)
                if not self._syncs:
                    self.stop_syncing()
            except BaseException as error:
                # Closing would write to a damaged file, so `_recover` moves it first.
                if not is_damage(error):
                    self._disconnect()
                raise
        return self._connection

    def _recover(self) -> None:
        self._backups.wait()
        # Two copies can find the same damage. A lock of SQLite's works everywhere and ends with its process.
        with closing(connect(self.path.with_suffix(".lock"), "mode=rwc", self._wait)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            if _identity(self.path) != self._file:
                return
            if sys.platform == "win32":  # which cannot rename an open file
                self._disconnect()
            name = set_aside(self.path, ("-wal", "-shm", "-journal"))
            self._disconnect()
            self._backups.forget_damage()
            self._replaced()
            outcome = say("backup-used") if self._backups.restore() else say("backup-missing")
        if self._file is None:
            self._report(say("games-missing", outcome=outcome))
        else:
            self._report(say("games-damaged", file=name, outcome=outcome))

    def _disconnect(self) -> None:
        if self._connection is not None:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino


def cause(error: BaseException, path: Path) -> Say:
    """Why the database at `path` cannot be used, in the player's language."""
    code = schema.code(error)
    if isinstance(error, OSError):
        return file_cause(error)
    if isinstance(error, Newer):
        return say("cause-newer")
    if is_damage(error):
        return say("cause-damaged")
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL):
        return say("cause-busy")
    if code == sqlite3.SQLITE_FULL:
        return say("cause-disk-full")
    if os.path.isdir(path):
        return say("cause-not-a-file")
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
        return say("cause-not-allowed")
    return say("cause-disk-error")
