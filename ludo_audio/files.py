"""Reading files as editors leave them, and writing them so that a crash leaves the old file or the new one."""

import codecs
import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from ludo_audio.game import printable
from ludo_audio.words import Say, say

# UTF-32 comes first, because its little-endian mark begins like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_ANSI = "mbcs" if sys.platform == "win32" else "cp1252"
_ABANDONED_SECONDS = 600


def read_start(path: Path, limit: int) -> bytes:
    """At most `limit` + 1 bytes, so that the caller can tell a file that is too big."""
    # Opening a pipe or a device could wait for ever.
    if not stat.S_ISREG(path.stat().st_mode):
        raise OSError(errno.EISDIR, "not a plain file")
    with path.open("rb") as file:
        return file.read(limit + 1)


def decode(data: bytes) -> tuple[str, str]:
    """The text, with its byte order mark if it has one, and the encoding that gives the same bytes again."""
    likely = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not likely and b"\0" in data[:200]:
        likely = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
        # Zeros that a crash left in UTF-8 can pass for UTF-16, but then no equals sign or brace is left.
        if not {"=", "{", "#"} & set(data.decode(likely[0], "replace")):
            likely = []
    for encoding in likely or ("utf-8", _ANSI):
        with suppress(UnicodeError):
            return data.decode(encoding), encoding
    return data.decode("latin-1"), "latin-1"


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


def cause(error: OSError) -> Say:
    """Why a file cannot be read or written, in the player's language."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return say("cause-disk-full")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return say("cause-not-allowed")
    if error.errno == errno.EISDIR:
        return say("cause-not-a-file")
    if error.errno in (errno.ENOENT, errno.ENOTDIR, errno.EEXIST, errno.EINVAL, errno.ENAMETOOLONG):
        return say("cause-no-such-path")
    return say("cause-disk-error")


def shown(path: Path) -> str:
    return printable(path.name or str(path))
