"""Any screen as headings, text and buttons. A page can press only the buttons of its latest drawing."""

import zlib
from collections.abc import Callable
from functools import partial

from ludo_audio.narration.choices import choices
from ludo_audio.network.connection import Message
from ludo_audio.rules import State
from ludo_audio.settings.keys import label
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import Say, Words, say
from ludo_audio.ui.anywhere import commands_anywhere
from ludo_audio.ui.menu import Item, Menu, Page
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screen import Screen
from ludo_audio.ui.table.board_screen import BoardScreen
from ludo_audio.ui.table.table_screen import TableScreen
from ludo_audio.ui.text_entry import PickingEntry, TextEntry
from ludo_audio.ui.web import board
from ludo_audio.ui.web.words import BUTTONS

_FIXTURES = (
    *("game-title", "page-history", "command-players", "page-settings", "page-board", "page-own-voice"),
    *("page-own-voice-help", "page-no-voice", "page-keys", "page-keys-help", "page-offline", "page-online"),
    *("page-play-here", "page-link", "page-copy", "daily-copied", "daily-no-clipboard"),
)


def fixtures(messages: Messages) -> Message:
    """The words of what is on every page."""
    return {name: messages.text(say(name)) for name in _FIXTURES}


def board_in_view(stack: list[Screen]) -> BoardScreen | None:
    """The board stays under screens that pass keys on to it."""
    for screen in reversed(stack):
        if isinstance(screen, BoardScreen):
            return screen
        if not screen.passes_keys:
            break
    return None


class Drawing:
    def __init__(self, parts: Parts, before: State | None = None) -> None:
        """`before` is the position in the drawing before."""
        self._parts, self._screens, self._text = parts, parts.screens, parts.screens.queue.messages.text
        self.buttons: dict[str, Callable[[], object]] = {"mute": self._mute}
        self.typed = ""  # comes with a press
        top, shown = parts.screens.top, board_in_view(parts.screens.stack)
        self.state = shown.listener.state if shown else None
        self._name = f"{id(top):x}{_mark(self._text(top.title))}"
        rows = self._rows(top)
        at_table = isinstance(top, TableScreen)
        leaves = not at_table and (len(parts.screens.stack) > 1)
        self.frame: Message = {
            "screen": self._name,
            "title": self._text((shown or top).title),
            "subtitle": self._text(top.title) if shown and shown is not top else None,
            "first": len(parts.screens.stack) == 1,
            "note": self._text(top.note) if top.note else None,
            "link": top.link,
            "rows": rows,
            "focus": rows[top.index].get("press") if 0 < top.index < len(rows) and not at_table else None,
            "entry": self._entry(top) if isinstance(top, TextEntry) else None,
            "back": self._button(say("page-back"), partial(top.press, "escape")) if leaves else None,
            "mute": {"label": self._text(label("mute")), "on": parts.settings.flag("muted")},
            **dict.fromkeys(("roll", "tools", "ground", "tokens", "players", "die")),
            **(self._table(shown, before) if shown else {}),
        }

    def _button(self, words: Words, action: Callable[[], object], name: str = "") -> Message:
        """Unless it has a `name`, it is good only on this screen and with these words."""
        text = self._text(words)
        name = name or f"{self._name}-{_mark(text)}"
        while name in self.buttons:
            name += "+"
        self.buttons[name] = action
        return {"press": name, "label": text}

    def _rows(self, top: Screen) -> list[Message]:
        if isinstance(top, TextEntry):
            ready = top.ready if isinstance(top, PickingEntry) else ()
            return [self._button(words, partial(_pick, top, number)) for number, words in enumerate(ready)]
        if top.walks or isinstance(top, Page) or not isinstance(top, Menu):
            steps = (("page-previous", "up"), ("page-next", "down")) if top.walks else ()
            buttons = [self._button(say(name), partial(top.press, key)) | {"id": name} for name, key in steps]
            lines = [item.label for item in top.items()] if isinstance(top, Page) else top.rows()
            return [*buttons, *({"label": self._text(line), "id": _id(line)} for line in lines)]
        # At a table, these have their own buttons.
        elsewhere = [label(command) for command in BUTTONS] if isinstance(top, TableScreen) else []
        rows = [self._row(top, n, item) for n, item in enumerate(top.items()) if item.label not in elsewhere]
        explained = set[str | None]()
        for row in rows:  # in the console an explanation is asked for, so many rows can have the same
            about, row["about"] = row["about"], None if row["about"] in explained else row["about"]
            explained.add(about)
        if isinstance(top, TableScreen) and top.listener.choosing:
            view = top.listener.view
            for row, choice in zip(rows, choices(view.state), strict=True):
                row["token"] = {"colour": view.colour_of(view.state.turn), "number": choice.move.token}
        return rows

    def _row(self, menu: Menu, index: int, item: Item) -> Message:
        def activate() -> None:
            # The rows may have changed since they were drawn.
            if [now.label for now in menu.items()[index : index + 1]] == [item.label]:
                menu.index = index
                menu.press("enter")

        row = self._button(item.label, activate) if item.run or item.sounds else {"label": self._text(item.label)}
        return row | {
            "id": _id(item.label),
            "value": None if item.value is None else self._text(item.value),
            "about": self._text(item.explanation) if item.explanation else None,
        }

    def _entry(self, entry: TextEntry) -> Message:
        def submit() -> None:
            entry.check(self.typed)
            entry.typed, entry.cursor = self.typed, len(self.typed)
            _pick(entry, None)

        return self._button(say("page-ok"), submit) | {"text": entry.typed}

    def _table(self, screen: BoardScreen, before: State | None) -> Message:
        listener, view = screen.listener, screen.listener.view
        state, plays = view.state, isinstance(screen, TableScreen)
        tokens = {move.token: f"token-{move.token}" for move in state.moves} if plays and listener.choosing else {}
        for token, name in tokens.items():
            self.buttons[name] = partial(self._at_table, screen, partial(screen.token_key, token))
        commands = {c: partial(screen.run, c) for c in screen.commands} | commands_anywhere(self._parts)
        tools = [
            self._button(words, partial(self._at_table, screen, commands[command]), command)
            for command, words in BUTTONS.items()
            if command in commands and command not in ("roll", "mute")
        ]
        tools.append(self._button(say("page-more"), partial(self._at_table, screen, screen.open_actions), "more"))
        roll = None
        if isinstance(screen, TableScreen):
            act = screen.ask_again if listener.choosing else partial(screen.run, "roll")
            roll = self._button(BUTTONS["roll"], partial(self._at_table, screen, act), "roll")
            roll["ready"] = listener.your_turn and screen.table.ready and not listener.choosing
        last = listener.all_steps[listener.told - 1] if listener.told else None
        return {
            "roll": roll,
            "tools": tools,
            "ground": board.ground(view.colours, stars=state.rules.safe_stars),
            "tokens": board.tokens(view, before, tokens),
            "players": [
                {
                    "name": self._text(view.who(seat).name),
                    "label": self._text(view.full_name(seat)),
                    "colour": view.colour_of(seat),
                    "turn": seat == state.turn and not listener.over,
                    "won": self._text(view.won(seat)) if seat == state.winner else None,
                }
                for seat in range(len(view.seats))
            ],
            "die": {
                "face": last.die if last else state.roll,
                "colour": view.colour_of(last.event.seat if last else state.turn),
                "throw": sum(step.is_roll for step in listener.steps),
            },
        }

    def _at_table(self, screen: Screen, action: Callable[[], object]) -> None:
        self._screens.close_above(screen)
        action()

    def _mute(self) -> None:
        settings = self._parts.settings
        settings.set("muted", not settings.flag("muted"))
        self._screens.say(say("muted" if settings.flag("muted") else "unmuted"))


def _pick(entry: TextEntry, number: int | None) -> None:
    if isinstance(entry, PickingEntry):
        entry.picked = number
    entry.press("enter")


def _id(words: Words) -> str | None:
    return words.id if isinstance(words, Say) else None


def _mark(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"
