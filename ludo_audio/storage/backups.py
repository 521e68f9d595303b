"""The last good copy of the database. It is made beside play, so that no key waits for it."""

import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

from ludo_audio.files.writing import replacing, set_aside, sync
from ludo_audio.storage import schema, statistics
from ludo_audio.storage.schema import Damaged, Newer, connect, is_damage

_SECONDS_APART = 120
_PAGES_AT_ONCE = 128


class Backups:
    def __init__(self, database: Path) -> None:
        self.path = database.with_name(f"{database.stem}.backup{database.suffix}")
        self.found_damage = False
        self._database = database
        self._thread: threading.Thread | None = None
        self._due = time.monotonic()  # the first change of a run, for those who never quit but shut the terminal
        self._behind = False

    def note_change(self) -> None:
        self._behind = True
        if time.monotonic() >= self._due and not (self._thread and self._thread.is_alive()):
            self._due = time.monotonic() + _SECONDS_APART
            self._thread = threading.Thread(target=self._make, name="backup", daemon=True)
            self._thread.start()

    def wait(self) -> None:
        if self._thread is not None:
            self._thread.join()

    def finish(self) -> None:
        self.wait()
        if self._behind:
            self._make()

    def forget_damage(self) -> None:
        self.wait()
        self.found_damage = False

    def _make(self) -> None:
        self._behind = False
        try:
            # SQLite's check passes a garbled number. If the backup has it too, going back would only lose games.
            if _is_garbled(self._database, "mode=ro") and self._has_good_statistics():
                raise Damaged
            _copy(self._database, "mode=ro", self.path)
        except (sqlite3.Error, OSError, Damaged, Newer) as error:
            # Whatever went wrong, the old backup stands.
            self.found_damage = is_damage(error)

    def _has_good_statistics(self) -> bool:
        return self.path.exists() and not _is_garbled(self.path, "immutable=1")

    def restore(self) -> bool:
        """Put the backup where the database was. False if there is no good one."""
        if not self.path.exists():
            return False
        try:
            _copy(self.path, "immutable=1", self._database)
        except (sqlite3.Error, Damaged) as error:
            if not is_damage(error):
                raise
            set_aside(self.path)
            return False
        return True


def _is_garbled(path: Path, access: str) -> bool:
    with closing(connect(path, access)) as connection:
        try:
            schema.read(connection, lambda read: (statistics.rivalries(read), statistics.faces(read)))
        except Damaged:
            return True
    return False


def _copy(origin: Path, access: str, target: Path) -> None:
    """Replace `target`, but only with a copy that is sound."""
    with (
        replacing(target) as draft,
        closing(connect(origin, access)) as source,
        closing(connect(draft, "mode=rwc")) as copy,
    ):
        copy.execute("PRAGMA synchronous = OFF")
        # Taking the read lock first makes a busy source an error; `backup` would retry for ever.
        source.execute("BEGIN")
        schema.verify(source)
        # Syncing many megabytes at once would hold up the roll that is stored meanwhile.
        source.backup(copy, pages=_PAGES_AT_ONCE, progress=lambda *_: sync(draft))
