"""Reading files as editors leave them."""

import codecs
import errno
import stat
import sys
from contextlib import suppress
from pathlib import Path

# UTF-32 comes first, because its little-endian mark begins like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_ANSI = "mbcs" if sys.platform == "win32" else "cp1252"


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
