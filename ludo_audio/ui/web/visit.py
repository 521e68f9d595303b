"""One visitor's App, run on the server's loop: presses in, drawings and lines out."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from ludo_audio.game.record import Game
from ludo_audio.network.codec import field
from ludo_audio.network.connection import Message
from ludo_audio.output.queue import Queue
from ludo_audio.settings.keys import DEFAULT_KEYS, KeyMap
from ludo_audio.settings.settings import Settings
from ludo_audio.storage.exchange import export_name, game_text
from ludo_audio.text.words import Refusal, Say, Words, say, sentences
from ludo_audio.ui.assembly import assemble
from ludo_audio.ui.friends.lobby import Lobby
from ludo_audio.ui.inbox import Inbox
from ludo_audio.ui.menu import Menu, Page
from ludo_audio.ui.table.board_screen import BoardScreen
from ludo_audio.ui.table.game_screen import GameScreen
from ludo_audio.ui.table.table_screen import TableScreen
from ludo_audio.ui.web import folders, limits
from ludo_audio.ui.web.drawing import Drawing, board_in_view, fixtures
from ludo_audio.ui.web.outlets import BrowserSpeakers, BrowserVoice
from ludo_audio.ui.web.place import Reception
from ludo_audio.ui.web.telling import LEFT, Telling
from ludo_audio.ui.web.thinking import VisitorsWorker
from ludo_audio.ui.web.words import KEPT, PageMessages

# Nothing is offered by a key.
_ON_A_PAGE = {"tutorial_offered": True, "fitting_offered": True}
# The browser keeps Space, and every key that has a name.
_KEYS = KeyMap({command: tuple(k for k in keys if len(k) == 1 and k != " ") for command, keys in DEFAULT_KEYS.items()})
_SLOW_ANSWER = 1.0  # seconds after a press in which a new screen is taken for its answer


class Window(Protocol):
    """An open page."""

    def send(self, message: Message) -> None: ...

    def end(self, why: Words) -> None:
        """It says why, and does not come back until it is told to."""


class Visit:
    def __init__(
        self, folder: Path, reception: Reception, messages: PageMessages, coach: Executor, delete: Callable[[], bool]
    ) -> None:
        """`delete` removes the folder, and tells whether it has gone."""
        self.id, self._folder, self._reception, self._messages = secrets.token_hex(4), folder, reception, messages
        self._loop, self._delete = asyncio.get_running_loop(), delete
        self.window: Window | None = None
        self._tab: object = None  # the mark of the page that has the window
        self.closed = False
        self._events: list[Message] = []
        self._sent: Message = {}
        self._drawing: Drawing | None = None
        self._drawn_for: object = None
        self._timer: asyncio.TimerHandle | None = None
        self._woken, self._fresh, self._seated = False, True, folders.was_at_table(folder)
        self._presses = self._delivered = 0
        self._game: str | None = None  # whose history the page has
        self._active_at, self._asked_until = self._loop.time(), 0.0

        inbox = Inbox()
        settings = Settings(folder, inbox.report)
        settings.override(_ON_A_PAGE)
        settings.keys = _KEYS
        self._speakers, self._voice = BrowserSpeakers(self._tell), BrowserVoice(self._tell, inbox)
        self._worker, queue = VisitorsWorker(inbox, coach), Queue(messages, None, self._speakers)
        grant = replace(reception.grant, download=self._download, copy=self._copy)
        self.app = assemble(folder, settings, queue, inbox, grant, self._worker, scripted=False)
        self.app.parts.games.stop_syncing()  # every visitor would wait for each other's disk
        self._screens, self._telling = self.app.screens, Telling(self.app.screens, self._tell)
        self._screens.stack[:] = [reception.front(self.app.parts)]
        queue.show, inbox.waker = self._telling.show, self._wake

    @property
    def idle(self) -> bool:
        return self._loop.time() - self._active_at > (limits.IDLE_SECONDS if self.window else limits.ABSENT_SECONDS)

    @property
    def at_table(self) -> bool:
        return any(isinstance(screen, GameScreen | Lobby) for screen in self._screens.stack)

    def attach(self, window: Window, hello: Message) -> None:
        link, own_voice = field(hello, "link", str), field(hello, "voice", bool)
        heard = field(hello, "heard", int) if hello.get("visit") == self.id else None
        if self.window and hello.get("hidden") and hello.get("tab") != self._tab:
            raise Refusal("page-elsewhere")  # a forgotten tab has got its connection back
        self._tab = hello.get("tab")
        if self.window:
            self.window.end(say("page-elsewhere"))
            self._delivered = self._telling.number
        self.window, self.app.paused, self._active_at = window, False, self._loop.time()
        self._sent, self._drawing, self._game = {}, None, None
        folders.note_visit(self._folder)
        self._use_voice(own_voice)
        fresh, self._fresh = self._fresh, False
        if not fresh:
            self._telling.catch_up(self._delivered if heard is None else heard, self._table)
        else:
            self.app.act(self._screens.go_home)
        self.app.act(partial(self._reception.arrive, self.app.parts, link, fresh=fresh))
        self._tick(acted=True)

    def detach(self, window: Window) -> None:
        if window is self.window and not self.closed:
            self.window, self.app.paused, self._active_at = None, True, self._loop.time()
            self._delivered = self._telling.number
            self._use_voice(False)
            self._reception.depart()
            self._tick()

    def receive(self, message: Message) -> None:
        """Raises Junk."""
        match field(message, "type", str):
            case "press":
                self._press(field(message, "button", str), field(message, "seen", int), field(message, "text", str))
            case "key":
                self._key(field(message, "key", str))
            case "spoke":
                self._voice.ended(field(message, "number", int), spoken=field(message, "spoken", bool))
                self._tick()
            case "voice":
                self._use_voice(field(message, "on", bool))
                self._tick()
            case "shown":  # a screen reader says nothing of a page that is out of sight
                self._telling.catch_up(field(message, "heard", int), self._table)
                self._tick()

    def close(self, why: Say | None = None) -> None:
        if self.closed:
            return
        self.closed = True
        if self._timer:
            self._timer.cancel()
        if self.window and why:
            self.window.end(why)
        self._worker.stop()
        self.app.close()
        folders.note_visit(self._folder)

    @property
    def _table(self) -> TableScreen | None:
        return next((screen for screen in reversed(self._screens.stack) if isinstance(screen, TableScreen)), None)

    def _press(self, button: str, seen: int, text: str) -> None:
        # The second tap of two comes from a page that has not yet seen what the first one did.
        in_step = seen == self._presses and not self._screens.top.unseen
        if in_step and self._drawing and (action := self._drawing.buttons.get(button)):
            self._presses += 1
            self._drawing.typed = text
            self._act(partial(self.app.act, action))

    def _key(self, key: str) -> None:
        top, parts = self._screens.top, self.app.parts
        if not self._drawing or not (key == "escape" or (len(key) == 1 and key.isprintable() and not top.takes_text)):
            return
        command = parts.devices.keys.command(key.lower())
        if command == "mute" or (command == "roll" and "roll" in self._drawing.buttons):
            self._act(partial(self.app.act, self._drawing.buttons[command]))
        else:
            self._act(partial(self._type, key))

    def _type(self, key: str) -> None:
        top = self._screens.top
        self.app.press(key)
        # A letter has moved the cursor, and only the focus can show that.
        if isinstance(top, Menu) and top is self._screens.top and top.claims(key):
            self._tell({"type": "focus", "row": top.index})

    def _act(self, action: Callable[[], None]) -> None:
        self._active_at = self._loop.time()
        self._asked_until = self._active_at + _SLOW_ANSWER
        muted = self.app.parts.settings.flag("muted")
        self.app.queue.hand_over_events()
        action()
        stack = self._screens.stack
        # Such a list would hold the game up until it was closed. Its lines are said, and shown with the others.
        if isinstance(stack[-1], Page) and not stack[-1].holds_events and isinstance(stack[-2], BoardScreen):
            self._screens.close()
        self._tick(acted=True)
        # A roll changes only which tips are known, and that can wait: saving holds everybody up.
        if not isinstance(stack[-1], TableScreen) or muted != self.app.parts.settings.flag("muted"):
            self._loop.call_later(0.05, self._save)

    def _save(self) -> None:
        if not self.closed:
            self.app.parts.settings.save()

    def _use_voice(self, own: bool) -> None:
        """Without it the lines go to the screen reader, whose end nobody reports, so the estimate paces them."""
        devices = self.app.parts.devices
        self._voice.give_up()
        devices.use_voice(self._voice if own else None)

    def _download(self, game: Game) -> Words:
        self._tell({"type": "download", "name": export_name(game), "text": game_text(game)})
        return say("page-downloaded", file=export_name(game))

    def _copy(self, text: str) -> None:
        self._tell({"type": "copy", "text": text})

    def _tell(self, event: Message) -> None:
        self._events.append(event)

    def _wake(self) -> None:
        """From any thread."""
        if not self._woken:
            self._woken = True
            with suppress(RuntimeError):  # the loop has ended
                self._loop.call_soon_threadsafe(self._tick)

    def _tick(self, *, acted: bool = False) -> None:
        self._woken = False
        if self.closed:
            return
        if self._timer:
            self._timer.cancel()
        self._telling.asked = acted or self._loop.time() < self._asked_until
        wait = self.app.tick()
        if self._telling.has_left:
            self._forget()
            return
        self._timer = None if wait is None else self._loop.call_later(wait, self._tick)
        if not self.window:
            self._events.clear()
            return
        if self._events:
            self._active_at = self._loop.time()
        screen_before = self._telling.drawn
        try:
            self._send(self.window, acted=acted)
        except Exception as error:
            if self.app.fail(error):  # the page must not be left without a button
                self._screens.go_home()
                self._wake()
        if screen_before != self._telling.drawn:
            self._loop.call_soon(self._tidy)

    def _forget(self) -> None:
        """Whoever leaves the club leaves nothing here."""
        self.close()
        farewell = LEFT if self._delete() else sentences(say("club-not-a-member"), KEPT)
        if self.window:
            empty = {"screen": "left", "first": True, "title": self._messages.text(say("game-title"))}
            self.window.send({"frame": frame_in(self._messages) | empty, "events": []})
            self.window.end(farewell)

    def _send(self, window: Window, *, acted: bool) -> None:
        top, table = self._screens.top, self._table
        if table and table.listener.game.id != self._game:
            self._game = table.listener.game.id
            self._events.insert(0, self._telling.history(table))
        frame: Message = {"sound": self._speakers.levels, "seen": self._presses, "visit": self.id}
        # A bot's every step is a tick, long before it is told.
        shown = board_in_view(self._screens.stack)
        situation = shown and (
            top,
            top.title,
            shown.listener.state,
            shown.listener.your_turn,
            table and table.table.ready,
        )
        changed = acted or not situation or situation != self._drawn_for
        if not self._drawing or (changed and not top.unseen):
            self._drawing = Drawing(self.app.parts, self._drawing.state if self._drawing else None)
            self._drawn_for, self._telling.drawn = situation, (top, top.title)
            frame |= self._drawing.frame
        if self._sent.get("language") != self._messages.language:
            frame |= frame_in(self._messages)
        changes = {name: part for name, part in frame.items() if name not in self._sent or self._sent[name] != part}
        self._sent |= changes
        events, self._events = self._events, []
        if changes or events:
            window.send({"frame": changes, "events": events, "acted": self._loop.time() < self._asked_until})

    def _tidy(self) -> None:
        """After each change of screen, since no game is stored without one."""
        if self.closed:
            return
        if (seated := any(isinstance(screen, GameScreen) for screen in self._screens.stack)) != self._seated:
            self._seated = seated
            folders.note_at_table(self._folder, seated)
        if not folders.make_room(self._folder, self.app.parts.games):
            self.close(say("page-folder-is-full"))


def frame_in(messages: PageMessages) -> Message:
    return {"language": messages.language, "direction": messages.direction, "words": fixtures(messages)}
