"""`--plain`: each message once, as a line, for a screen reader or a script to read."""

import io
import shutil
import sys
import threading
from collections import deque
from typing import BinaryIO

from ludo_audio.output.queue import Kind
from ludo_audio.ui.app import App
from ludo_audio.ui.keys import NAMED, UNKNOWN, PipedLine

_LONGEST_LINE = 4096
_LONGEST_WAIT = 1.0  # on Windows, Ctrl+C does not end a wait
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
    """Each line is a key. The bots have played by the time that one is taken, and it waits for friends to do so."""
    woken, wanted, lines = threading.Event(), threading.Semaphore(), deque[str | None]()
    # A reader of our own, because Python cannot exit while a thread waits on that of `sys.stdin`.
    reader = io.BufferedReader(source.raw) if isinstance(source, io.BufferedReader) else source

    def read() -> None:
        while wanted.acquire():
            lines.append(_read_line(reader))
            woken.set()

    app.parts.inbox.waker = woken.set
    threading.Thread(target=read, name="keys", daemon=True).start()
    while not app.done:
        woken.clear()
        wait, top = app.tick(), app.screens.top
        app.parts.settings.save()
        key = "" if not lines else "ctrl-c" if lines[0] is None else key_of(lines[0], typing=top.takes_paste)
        if key and (app.stalled or not top.waits_for_others(key)):
            app.press(key)
            app.tick()
            if lines.popleft() is None:
                return
            wanted.release()
        elif not app.done:
            woken.wait(_LONGEST_WAIT if wait is None else min(wait, _LONGEST_WAIT))


def key_of(line: str, *, typing: bool) -> str:
    name = line.strip().lower().replace("+", "-")
    if line == " " or len(line.strip()) == 1:
        return line.strip() or line
    if (name in NAMED or name in _OTHER_NAMES) and not (typing and name == "delete"):  # that was always a name
        return _OTHER_NAMES.get(name, name)
    return PipedLine(line) if typing else UNKNOWN


def _read_line(source: BinaryIO) -> str | None:
    line = rest = source.readline(_LONGEST_LINE)
    while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
        rest = source.readline(_LONGEST_LINE)
    return line.decode("utf-8-sig", "replace").rstrip("\r\n") if line else None
