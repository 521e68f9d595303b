"""settings.toml on the disk: reading, saving, the backup, and recovery from damage."""

import errno
import os
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path

from ludo_audio.files.reading import read_start
from ludo_audio.files.writing import replacing, set_aside
from ludo_audio.settings.document import MOST_BAD_LINES, Document
from ludo_audio.text.file_faults import file_cause
from ludo_audio.text.spelling import Value
from ludo_audio.text.words import Say, say

VERSION = 1
MOST_BYTES = 100_000
NEW_FILE = f"# Ludo Audio settings. A setting that is not here has its default.\nversion = {VERSION}\n".encode()

_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")


class _NotSettings(Exception):
    """This is not a settings file with a mistake in it, but something else."""


class _FromLaterRelease(Exception):
    """The file's version is higher than ours."""


_UNUSABLE = (OSError, UnicodeError, _NotSettings, _FromLaterRelease)


class SettingsFile:
    def __init__(self, folder: Path, keys: Collection[str], report: Callable[[Say], None]) -> None:
        self.path = folder / "settings.toml"
        self._backup = folder / "settings.backup.toml"
        self._keys = {"version", *keys}
        self._report = report
        self._said: set[str] = set()
        self._backed_up = False

    def load(self) -> Document | None:
        """None if there is no file to go by. Any fault is reported."""
        try:
            return self._read(to_save=False)
        except _FromLaterRelease:
            self._report_once(say("settings-newer"))
        except NotADirectoryError:
            pass  # a file in the place of the folder is told when something is to be saved
        except OSError as error:
            self._report_once(say("settings-not-read", cause=file_cause(error)))
        return None

    def save(self, changes: Callable[[Document], Mapping[str, Value | None]]) -> bool:
        """Writes the changes into the file as it is now, and says whether it could. A failure is reported once."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            document = self._read(to_save=True) or Document(NEW_FILE)
            if self.path.exists() and not os.access(self.path, os.W_OK):
                raise OSError(errno.EACCES, "replacing the file would get round its protection")
            version = {"version": VERSION} if document.get("version") is None else {}
            _write(self.path, document.changed({**version, **changes(document)}))
        except _FromLaterRelease:
            self._report_once(say("settings-newer"))
        except OSError as error:
            self._report_once(say("settings-not-saved", cause=file_cause(error)))
        else:
            self._backed_up = False
            return True
        return False

    def back_up(self) -> None:
        """Copies a good file, once in each run and again after each save."""
        if self._backed_up:
            return
        self._backed_up = True
        with suppress(*_UNUSABLE):
            good = self._open(self.path)
            if good.assignments and not (self._backup.exists() and read_start(self._backup, MOST_BYTES) == good.data):
                _write(self._backup, good.data)

    def _read(self, to_save: bool) -> Document | None:
        try:
            return self._open(self.path)
        except FileNotFoundError:
            return None
        except (UnicodeError, _NotSettings):
            return self._recover(to_save)

    def _open(self, path: Path) -> Document:
        data = read_start(path, MOST_BYTES)
        document = Document(data if len(data) <= MOST_BYTES else data[:1000])  # enough to find the version
        # The version comes first: a later format need not make sense to this reader.
        if (version := re.match(r"\d{1,9}", document.get("version") or "")) and int(version[0]) > VERSION:
            raise _FromLaterRelease
        has_setting = any(found.key in self._keys for found in document.assignments + document.under_headings)
        if (
            len(data) > MOST_BYTES
            or _BINARY.search(document.text)
            or len(document.bad_lines) > (MOST_BAD_LINES if has_setting else 0)
            or (not data and self._backup.exists())  # what an editor leaves when it fails to save
        ):
            raise _NotSettings
        return document

    def _recover(self, to_save: bool) -> Document | None:
        try:
            backup, outcome = self._open(self._backup), say("backup-used")
        except _UNUSABLE:
            backup, outcome = None, say("backup-missing")
        try:
            name = set_aside(self.path)
        except OSError:
            self._report_once(say("settings-damaged", file=self.path.name, outcome=outcome))
            if to_save:  # saving would overwrite it
                raise
            return backup
        self._report(say("settings-damaged", file=name, outcome=outcome))
        if backup:
            with suppress(OSError):
                _write(self.path, backup.data)
        return backup

    def _report_once(self, notice: Say) -> None:
        if notice.id not in self._said:
            self._said.add(notice.id)
            self._report(notice)


def _write(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)
