"""Writing files so that a crash leaves the old file or the new one."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

_ABANDONED_SECONDS = 600


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A new file to fill. It takes the place of `path` once it is whole and on the disk."""
    path = Path(os.path.realpath(path))  # a link stays a link
    _remove_abandoned(path)
    draft = path.with_name(f"{path.name}.{os.urandom(4).hex()}.draft")
    try:
        yield draft
        sync(draft)
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        os.replace(draft, path)
        _sync_folder(path.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def sync(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def _remove_abandoned(path: Path) -> None:
    """Drafts of a copy of the game that was killed while it wrote."""
    with suppress(OSError):
        for draft in path.parent.glob("*.draft*"):
            if draft.name.startswith(path.name) and time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some file systems cannot sync one.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def set_aside(path: Path, companions: tuple[str, ...] = ()) -> str:
    """Give a damaged file, and the files named like it plus each of `companions`, a name that nothing else has."""
    endings = (*companions, "")
    names = (f"{path.stem}.damaged-{number}{path.suffix}" for number in count(1))
    name = next(name for name in names if not any(os.path.lexists(path.with_name(name + end)) for end in endings))
    for ending in endings:
        with suppress(FileNotFoundError):
            path.with_name(path.name + ending).rename(path.with_name(name + ending))
    return name
