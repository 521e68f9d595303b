"""The full screen: the menu, the latest messages, the board picture and a line of keys."""

import itertools
from collections import deque
from collections.abc import Callable
from functools import partial

from prompt_toolkit.application import get_app
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import OneStyleAndTextTuple, StyleAndTextTuples
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from ludo_audio.rules import Moved, Rolled
from ludo_audio.rules.options import COLOURS
from ludo_audio.text.words import Redirection, Words, say
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screen import Screen
from ludo_audio.ui.table.board_screen import BoardScreen
from ludo_audio.ui.table.commands import label
from ludo_audio.ui.table.explorer import Explorer
from ludo_audio.ui.terminal import picture, qr, quiet
from ludo_audio.ui.terminal.quiet import CURSOR
from ludo_audio.ui.terminal.transcript import Transcript
from ludo_audio.ui.terminal.wrapping import Line, fit, wrap, wrap_list
from ludo_audio.ui.text_entry import TextEntry

_ROOM_FOR_PICTURE = (80, 22)  # columns, rows
_GUTTER = 2


class Display:
    def __init__(self, parts: Parts, transcript: Transcript) -> None:
        self._parts, self._transcript, self._text = parts, transcript, parts.screens.queue.messages.text
        control = FormattedTextControl(self._fragments, focusable=True)
        self.layout = Layout(Window(control, always_hide_cursor=Condition(lambda: quiet.HAS_CARD and self._is_quiet())))
        self.takes_mouse = Condition(lambda: not self._is_quiet())
        self.on_click: Callable[[Callable[[], object]], None] = lambda action: None  # the console sets it
        self._caret = 0
        self._drawn: int | None = None  # where the caret is, if the blank screen was drawn last

    def note_key(self, key: str) -> None:
        if key in quiet.CARET_KEYS:
            self._caret = 1 - self._caret

    def needs_drawing(self) -> bool:
        """Even a redraw that changes nothing makes NVDA speak the letters that were typed."""
        return not (self._is_quiet() and self._drawn == self._caret)

    def _is_quiet(self) -> bool:
        devices, chosen = self._parts.devices, self._parts.settings.text("screen")
        if self._parts.screens.top.shows_always:
            return False
        if chosen == "full" or devices.silent or devices.speech is None:
            return False  # with no voice of our own, the screen is all that there is
        return chosen == "quiet" or devices.speech.searching or devices.speech.screen_reader

    def _fragments(self) -> StyleAndTextTuples:
        rows, columns = get_app().output.get_size()
        self._drawn = None
        if not self._is_quiet():
            lines = self.full(columns - 1, rows)
        elif quiet.HAS_CARD:
            lines = quiet.card(self._parts, columns - 1, rows)
        else:
            lines, self._drawn = quiet.blank(self._text(say("game-title")), self._caret), self._caret
        fragments: StyleAndTextTuples = [fragment for line in lines[:rows] for fragment in (*line, ("", "\n"))]
        return fragments[:-1]

    def full(self, columns: int, rows: int) -> list[Line]:
        parts = self._parts
        board = next((screen for screen in reversed(parts.screens.stack) if isinstance(screen, BoardScreen)), None)
        # To the eye a sign is clearer than its name.
        signs = {f"{c}_key": keys[0].upper() for c, keys in parts.devices.keys.keys.items() if keys and keys[0].strip()}
        keys = self._text(say("keys-at-table" if board is parts.screens.top else "keys-in-menu", **signs))
        footer: list[Line] = [[("reverse", fit(keys, columns))]]
        roomy = columns + 1 >= _ROOM_FOR_PICTURE[0] and rows >= _ROOM_FOR_PICTURE[1]
        if parts.screens.top.qr_code and roomy:
            left = qr.draw(parts.screens.top.qr_code)
            width = len(left[0][0][1])
        elif board and roomy and parts.settings.flag("picture"):
            left, width = self._board(board), picture.WIDTH
        else:
            return [*self._panel(columns, rows - 1), *footer]
        right = self._panel(columns - width - _GUTTER, rows - 1)
        blank: Line = [("", " " * width)]
        beside = zip(itertools.chain(left, itertools.repeat(blank)), right, strict=False)
        return [*([*one, ("", " " * _GUTTER), *other] for one, other in beside), *footer]

    def _board(self, screen: BoardScreen) -> list[Line]:
        listener = screen.listener
        parts, text = self._parts, self._text
        letters = {colour: text(say(f"letter-{colour}")) for colour in COLOURS["standard"]}
        # A wide, combining or right-to-left letter would push the squares of its row out of place.
        if not all(len(letter) == 1 and "A" <= letter < "\u0590" and letter.isalpha() for letter in letters.values()):
            letters = {colour: colour[0].upper() for colour in letters}
        settled = next((step.event for step in reversed(listener.steps) if not isinstance(step.event, Rolled)), None)
        lines = picture.draw(
            listener.view,
            letters,
            picture.HIGH_CONTRAST if parts.settings.flag("high_contrast") else picture.USUAL,
            settled if isinstance(settled, Moved) else None,
            parts.screens.top.progress if isinstance(parts.screens.top, Explorer) else None,
        )
        view = listener.view
        players = [f"{letters[view.colour_of(s)]} {text(view.full_name(s))}" for s in range(len(view.seats))]
        legend = players + wrap_list(text(say("picture-legend")), picture.WIDTH)
        cells: list[Line] = [list(line) for line in lines]
        for (row, column), token in picture.tokens_to_click(view).items():
            cells[row][column] = self._clickable(
                *lines[row][column], partial(self._at_table, screen, "one_token", str(token))
            )
        die: Line = [("", " " * picture.WIDTH)]
        if "roll" in screen.commands:
            face, roll = (
                f" {listener.steps[-1].die if listener.told else ' '} ",
                partial(self._at_table, screen, "roll"),
            )
            name = fit(text(label("roll")), picture.WIDTH - len(face) - 1)
            die = [self._clickable("reverse bold", face, roll), self._clickable("", f" {name}", roll)]
        notes: list[Line] = [[("", fit(line, picture.WIDTH))] for line in legend]
        return [*cells, die, *notes]

    def _clickable(self, style: str, text: str, action: Callable[[], object]) -> OneStyleAndTextTuple:
        def handle(event: MouseEvent) -> object:
            if (event.event_type, event.button) == (MouseEventType.MOUSE_DOWN, MouseButton.LEFT):
                self.on_click(action)
            return NotImplemented  # no redraw yet

        return style, text, handle

    def _choose_row(self, screen: Screen, index: int, row: Words) -> None:
        if screen is self._parts.screens.top and list(screen.rows()[index : index + 1]) == [row]:  # as it was drawn
            screen.index = index
            screen.press("enter")

    def _at_table(self, screen: BoardScreen, command: str, key: str = "") -> None:
        stack = self._parts.screens.stack
        above = stack[stack.index(screen) + 1 :] if screen in stack else None
        if above is None or not all(other.passes_keys for other in above):
            raise Redirection("close-menu-first")
        self._parts.screens.close_above(screen)
        screen.run(command, key)

    def _panel(self, width: int, height: int) -> list[Line]:
        """The title, the menu, and below them as many of the latest messages as fit."""
        title: list[Line] = [[("bold", line)] for line in wrap(self._text(self._parts.screens.top.title), width)[:2]]
        room = height - len(title) - 1
        menu = self._menu(width, max(1, room - max(3, room // 3)))
        room = max(0, room - len(menu))
        messages: deque[Line] = deque(([("", line)] for said in self._transcript for line in wrap(said, width)), room)
        lines: list[Line] = [*title, *menu, [("", "─" * width)], *messages]
        return lines + [Line() for _ in range(height - len(lines))]

    def _menu(self, width: int, height: int) -> list[Line]:
        top, lines, first, last = self._parts.screens.top, list[Line](), 0, 0
        for index, row in enumerate(top.rows()):
            wrapped, choose = wrap(self._text(row), width - 2), partial(self._choose_row, top, index, row)
            if index != top.index:
                lines += [[self._clickable("", f"  {line}", choose)] for line in wrapped]
                continue
            first, last = len(lines), len(lines) + len(wrapped)
            lines += [
                [("", "  " if number else "> "), self._clickable("reverse", line, choose)]
                for number, line in enumerate(wrapped)
            ]
            # Magnifiers and braille displays follow the cursor.
            if isinstance(top, TextEntry):
                before = wrap(top.typed[: top.cursor], width - 2)
                line = min(len(before), len(wrapped)) - 1
                head, tail = wrapped[line][: len(before[-1])], wrapped[line][len(before[-1]) :]
                lines[first + line][1:] = [("reverse", head), CURSOR, ("reverse", tail)]
            else:
                lines[first].insert(1, CURSOR)
        start = min(first, max(0, last - height, min(first - height // 2, len(lines) - height)))
        return lines[start : start + height]
