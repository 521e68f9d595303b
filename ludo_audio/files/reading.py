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

    encodings = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", _ANSI]
    matches = from_bytes(data, threshold=100, cp_isolation=encodings, preemptive_behaviour=False)  # no text is too odd
    # They come best first, but an unusual name can rank good UTF-8 below ANSI. With zeros in it, it is really UTF-16.
    match = min(matches, key=lambda match: match.encoding != "utf_8" or "\0" in str(match), default=None)
    if match is None:
        raise UnicodeError("not text in any of the encodings")
    return str(match)
