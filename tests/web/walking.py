"""Pressing every button that a visitor can reach, and watching what the server does meanwhile."""

import asyncio
import re
import sys
import threading
from collections import Counter, defaultdict
from contextlib import contextmanager
from pathlib import Path

import ludo_audio
from ludo_audio.files.places import shipped
from tests.web.serving import on_server

CONSOLE_KEYS = r"\b(Enter|Escape|Backspace|[Aa]rrows?|Down|Control [A-Z]|keyboard)\b|[Pp]ress ([A-Z1-4]|a key)\b"
HOSTILE = "../<b>x</b>"
_OUTWARD = ("socket.connect", "socket.bind", "socket.getaddrinfo", "subprocess.", "os.system", "os.posix_spawn")
_BY_PATH = ("open", "os.mkdir", "os.remove", "os.rename", "os.listdir", "os.scandir", "sqlite3.connect")
_SOON = 0.1  # seconds
_watchers = []


def _audit(event, arguments):
    if _watchers and threading.current_thread().name not in ("MainThread", "backup"):
        _watchers[0](event, arguments)


sys.addaudithook(_audit)


@contextmanager
def watching(*allowed):
    """Collects what the server's threads reach beyond these folders and the program's own files."""
    program = (sys.prefix, sys.base_prefix, Path(ludo_audio.__file__).parent, shipped("locales"))
    roots, reached = [Path(root).resolve() for root in (*allowed, *program)], []

    def watch(event, arguments):
        if event.startswith(_OUTWARD):
            reached.append(event)
        elif event == "os.listdir" and arguments[0] in sys.path:
            pass  # an import looks again at a folder that has changed
        elif event in _BY_PATH and not isinstance(arguments[0], int):
            path = Path(re.sub(r"^file:(///(?=\w:)|//)?|\?.*", "", str(arguments[0]))).resolve()
            if not any(path.is_relative_to(root) for root in roots):
                reached.append(f"{event} {path}")

    _watchers.append(watch)
    try:
        yield reached
    finally:
        _watchers.clear()


class Walk:
    """A kind of screen is its class and title. Rows that are only a player's text or a number count as one."""

    def __init__(self, tab, app, spared=()):
        self.tab, self.app, self.titles, self.texts = tab, app, set(), set()
        settings = app.parts.settings
        self._settings, self._spared = (dict(settings._values), dict(settings._overrides)), set(spared)
        self._seen, self._leads_to = set(), defaultdict(dict)
        self.rows = set()  # the ids of all that could be pressed

    @property
    def _unpressed(self):
        return {(kind, name) for kind, name in self._seen if name not in self._leads_to[kind] and name != "back"}

    @property
    def missed(self):
        """A screen's title may change with what was pressed, so here only its class counts."""
        pressed = {(kind[0], name) for kind, names in self._leads_to.items() for name in names}
        return {(kind[0], name) for kind, name in self._unpressed} - pressed

    def through(self, *starts):
        """Each start leads to a screen. They take turns, since a button may use up what another needs."""
        for _ in range(8):
            for start in starts:
                self.do(self.app.screens.go_home)
                start()
                self._wander()
            if not self.missed:
                return

    def do(self, action):
        on_server(lambda: self.app.parts.inbox.call(lambda: self.app.act(action)))
        self.tab.settle()

    def _wander(self):
        passes, in_vain = Counter(), set()
        kind, buttons = self._look()
        while True:
            name = next((name for name in buttons if name not in self._leads_to[kind]), None)
            if name is None:
                in_vain.add(kind)
                name = self._way(kind, buttons, {kind for kind, _ in self._unpressed} - in_vain)
                passes[kind, name] += 1
                if name is None or passes[kind, name] > 40:
                    return
            self.tab.press(buttons[name]["press"], HOSTILE)
            before, (kind, buttons) = kind, self._look()
            self._leads_to[before][name] = kind

    def _way(self, start, buttons, goals):
        """The first button on the shortest way that is known."""
        ways, reached = [(name, kind) for name, kind in self._leads_to[start].items() if name in buttons], {start}
        for first, kind in ways:
            if kind in goals:
                return first
            if kind not in reached:
                reached.add(kind)
                ways += [(first, further) for further in self._leads_to[kind].values()]
        return None

    def _look(self):
        def kind_when_still():
            parts, top = self.app.parts, self.app.screens.top
            parts.settings._values, parts.settings._overrides = map(dict, self._settings)
            coming = parts.worker._jobs or parts.inbox.calls or top.unseen or not parts.screens.queue.idle
            # A call to the club or a table begins by a timer, and then goes to and fro on the loop.
            timer = parts.inbox.sooner(None)
            coming = coming or (timer is not None and timer < _SOON) or asyncio.get_running_loop()._ready
            return None if coming else (type(top).__name__, getattr(top.title, "id", ""))

        def kind_as_drawn():
            kind = on_server(kind_when_still)
            return kind and self.tab.settle() and on_server(kind_when_still) == kind and kind

        kind, frame = self.tab.until(kind_as_drawn), self.tab.frame
        if frame["language"] == "en":
            self.titles.add(title := frame["subtitle"] or frame["title"])
            self.texts |= {title, *(row.get(p) or "" for row in frame["rows"] for p in ("label", "value", "about"))}
        buttons = {row.get("id") or "a row": row for row in frame["rows"] if "press" in row}
        self.rows |= buttons.keys() - {"a row"}
        buttons |= {tool["press"]: tool for tool in frame["tools"] or ()}
        buttons |= {name: frame[name] for name in ("entry", "roll", "back") if frame[name]}
        buttons = {name: button for name, button in buttons.items() if name not in self._spared}
        self._seen |= {(kind, name) for name in buttons}
        return kind, buttons
