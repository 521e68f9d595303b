"""How to tell a player which file failed, and why."""

import errno
from pathlib import Path

from ludo_audio.text.names import printable
from ludo_audio.text.words import Say, say


def file_cause(error: OSError) -> Say:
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


def file_name(path: Path) -> str:
    return printable(path.name or str(path))
