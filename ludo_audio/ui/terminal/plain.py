"""`--plain`: each message once, as a line, for a screen reader or a script to read."""

import shutil
import sys
from typing import BinaryIO

from ludo_audio.output.queue import Kind
from ludo_audio.ui.app import App
from ludo_audio.ui.keys import NAMED, UNKNOWN, PipedLine

_LONGEST_LINE = 4096
_OTHER_NAMES = {"": "enter", "return": "enter", "space": " ", "esc": "escape", "backtab": "shift-tab"}


def print_line(text: str, kind: Kind) -> None:
    _write(f"{text}\n")


def scroll_to_the_bottom() -> None:
    """Orca reads each new line once only in a terminal that is scrolling. Before that, it answers arrows with "blank".

    A line break before the text instead of after it is no cure: once the terminal scrolls, Orca reads two lines.
    """
    if sys.platform == "linux" and sys.stdout.isatty():
        _write("\n" * shutil.get_terminal_size().lines)


def _write(text: str) -> None:
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError:
        raise SystemExit(0) from None  # nobody is reading any more


def run_from_pipe(app: App, source: BinaryIO) -> None:
    """Each line is a key. Nothing waits, so the bots have played by the time that a line is read."""
    app.tick()
    while not app.done:
        app.parts.settings.save()
        line = _read_line(source)
        app.press("ctrl-c" if line is None else key_of(line, typing=app.screens.top.takes_paste))
        app.tick()
        app.done = app.done or line is None


def key_of(line: str, *, typing: bool) -> str:
    name = line.strip().lower().replace("+", "-")
    if line == " " or len(line.strip()) == 1:
        return line.strip() or line
    if name in NAMED or name in _OTHER_NAMES:
        return _OTHER_NAMES.get(name, name)
    return PipedLine(line) if typing else UNKNOWN


def _read_line(source: BinaryIO) -> str | None:
    line = rest = source.readline(_LONGEST_LINE)
    while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
        rest = source.readline(_LONGEST_LINE)
    return line.decode("utf-8-sig", "replace").rstrip("\r\n") if line else None
