"""Reading files as editors leave them."""

import errno
import locale
import stat
import sys
from pathlib import Path

_ANSI = locale.getencoding() if sys.platform == "win32" else "cp1252"


def read_start(path: Path, limit: int) -> bytes:
    """At most `limit` + 1 bytes, so that the caller can tell a file that is too big."""
    # Opening a pipe or a device could wait for ever.
    if not stat.S_ISREG(path.stat().st_mode):
        raise OSError(errno.EISDIR, "not a plain file")
    with path.open("rb") as file:
        return file.read(limit + 1)


def decode(data: bytes) -> str:
    """The text, without a byte order mark. Raises `UnicodeError` for what is not text."""
    from charset_normalizer import from_bytes  # only a player's own files need it, and the first word is waiting

    match = from_bytes(
        data,
        cp_isolation=["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", _ANSI],
        # Only the start has to look like words. That is a heading or a key, so an unusual name cannot mislead it.
        steps=1,
        chunk_size=16,
        threshold=100,  # no text is too odd
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise UnicodeError("not text in any of the encodings")
    return str(match)
