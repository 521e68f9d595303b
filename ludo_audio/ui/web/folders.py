"""Each visitor has a data folder in the console's own formats. Its name is a hash of their token."""

import hashlib
import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

from ludo_audio.storage.games import Games
from ludo_audio.text.words import Refusal
from ludo_audio.ui.web import limits

_ADMISSION = "admission"  # its time is that of the last visit
_AT_TABLE = "at-table"


class Folders:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._count = len(self._all())

    def of(self, token: str) -> Path:
        return self._root / hashlib.sha256(f"folder {token}".encode()).hexdigest()

    def admit(self, folder: Path, admission: str) -> None:
        try:
            if not folder.is_dir():
                self._root.mkdir(mode=0o700, parents=True, exist_ok=True)
                if self._count >= limits.FOLDERS or shutil.disk_usage(self._root).free < limits.FREE_DISK:
                    raise Refusal("page-is-full")
                folder.mkdir()
                self._count += 1
            (folder / _ADMISSION).write_text(admission)
        except OSError as error:
            raise Refusal("page-is-full") from error

    def expired(self) -> list[Path]:
        """Slow with many folders, and safe on any thread."""
        found = []
        for folder in self._all():
            with suppress(OSError):
                if _has_expired(folder):
                    found.append(folder)
        return found

    def clear_if_expired(self, folder: Path) -> None:
        with suppress(OSError):
            if _has_expired(folder):
                self.delete(folder)

    def delete(self, folder: Path) -> bool:
        """False if some of it is still there."""
        shutil.rmtree(folder, ignore_errors=True)
        self._count -= (gone := not folder.exists())
        return gone

    def _all(self) -> list[Path]:
        return [folder for folder in self._root.glob("*") if folder.is_dir() and len(folder.name) == 64]


def _has_expired(folder: Path) -> bool:
    marked = folder / _ADMISSION if (folder / _ADMISSION).exists() else folder
    return marked.stat().st_mtime < time.time() - limits.KEPT_DAYS * 86400


def admission_of(folder: Path) -> str | None:
    try:
        return (folder / _ADMISSION).read_text(errors="replace")
    except OSError:
        return None


def note_visit(folder: Path) -> None:
    with suppress(OSError):
        os.utime(folder / _ADMISSION)


def was_at_table(folder: Path) -> bool:
    return (folder / _AT_TABLE).exists()


def note_at_table(folder: Path, seated: bool) -> None:
    with suppress(OSError):
        if seated:
            (folder / _AT_TABLE).touch()
        else:
            (folder / _AT_TABLE).unlink()


def make_room(folder: Path, games: Games) -> bool:
    """Drops the oldest games past the limit; their statistics stay. False if the folder is too large even so."""
    with suppress(Refusal, OSError):
        for finished in (False, True):
            for summary in games.listing(finished, limits.KEPT_GAMES, offset=limits.KEPT_GAMES):
                games.delete(summary.slot)
        return sum(file.stat().st_size for file in folder.iterdir()) <= limits.FOLDER
    return True
