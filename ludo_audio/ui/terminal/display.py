"""The full screen: the menu, the latest messages, the board picture and a line of keys."""

import itertools
from collections import deque

from prompt_toolkit.application import get_app
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from ludo_audio.rules import Moved, Rolled
from ludo_audio.rules.options import COLOURS
from ludo_audio.text.words import say
from ludo_audio.ui.app import App
from ludo_audio.ui.table.board_screen import BoardScreen
from ludo_audio.ui.table.explorer import Explorer
from ludo_audio.ui.terminal import picture, quiet
from ludo_audio.ui.terminal.transcript import Transcript
from ludo_audio.ui.terminal.wrapping import Line, fit, wrap, wrap_list

_ROOM_FOR_PICTURE = (80, 22)  # columns, rows
_GUTTER = 2
_CURSOR = ("[SetCursorPosition]", "")


class Display:
    def __init__(self, app: App, transcript: Transcript) -> None:
        self._app, self._transcript = app, transcript
        control = FormattedTextControl(self._fragments, focusable=True)
        self.layout = Layout(Window(control, always_hide_cursor=Condition(self._is_quiet)))

    def _is_quiet(self) -> bool:
        devices, chosen = self._app.devices, self._app.settings.text("screen")
        if chosen == "full" or devices.silent or devices.speech is None:
            return False  # with no voice of our own, the screen is all that there is
        return chosen == "quiet" or devices.speech.searching or devices.speech.screen_reader

    def _fragments(self) -> StyleAndTextTuples:
        rows, columns = get_app().output.get_size()
        lines = quiet.draw(self._app, columns - 1, rows) if self._is_quiet() else self.full(columns - 1, rows)
        fragments: StyleAndTextTuples = [fragment for line in lines[:rows] for fragment in (*line, ("", "\n"))]
        return fragments[:-1]

    def full(self, columns: int, rows: int) -> list[Line]:
        app = self._app
        board = next((screen for screen in reversed(app.screens) if isinstance(screen, BoardScreen)), None)
        keys = app.messages.text(say("keys-at-table" if isinstance(app.top, BoardScreen) else "keys-in-menu"))
        footer = [[("reverse", fit(keys, columns))]]
        roomy = columns + 1 >= _ROOM_FOR_PICTURE[0] and rows >= _ROOM_FOR_PICTURE[1]
        if not (board and roomy and app.settings.flag("picture")):
            return [*self._panel(columns, rows - 1), *footer]
        left = self._board(board)
        right = self._panel(columns - picture.WIDTH - _GUTTER, rows - 1)
        blank = [("", " " * picture.WIDTH)]
        beside = zip(itertools.chain(left, itertools.repeat(blank)), right, strict=False)
        return [*([*one, ("", " " * _GUTTER), *other] for one, other in beside), *footer]

    def _board(self, screen: BoardScreen) -> list[Line]:
        app, text = self._app, self._app.messages.text
        letters = {colour: text(say(f"letter-{colour}")) for colour in COLOURS["standard"]}
        # A wide, combining or right-to-left letter would push the squares of its row out of place.
        if not all(len(letter) == 1 and "A" <= letter < "\u0590" and letter.isalpha() for letter in letters.values()):
            letters = {colour: colour[0].upper() for colour in letters}
        settled = next((step.event for step in reversed(screen.steps) if not isinstance(step.event, Rolled)), None)
        lines = picture.draw(
            screen.view,
            letters,
            picture.HIGH_CONTRAST if app.settings.flag("high_contrast") else picture.USUAL,
            settled if isinstance(settled, Moved) else None,
            app.top.progress if isinstance(app.top, Explorer) else None,
        )
        view = screen.view
        players = [f"{letters[view.game.colour(s)]} {text(view.full_name(s))}" for s in range(len(view.game.seats))]
        legend = players + wrap_list(text(say("picture-legend")), picture.WIDTH)
        return [*lines, [("", " " * picture.WIDTH)], *([("", fit(line, picture.WIDTH))] for line in legend)]

    def _panel(self, width: int, height: int) -> list[Line]:
        """The title, the menu, and below them as many of the latest messages as fit."""
        title: list[Line] = [[("bold", line)] for line in wrap(self._app.messages.text(self._app.top.title), width)[:2]]
        room = height - len(title) - 1
        menu = self._menu(width, max(1, room - max(3, room // 3)))
        room = max(0, room - len(menu))
        messages: deque[Line] = deque(([("", line)] for said in self._transcript for line in wrap(said, width)), room)
        lines = [*title, *menu, [("", "─" * width)], *messages]
        return lines + [[]] * (height - len(lines))

    def _menu(self, width: int, height: int) -> list[Line]:
        top, lines, first, last = self._app.top, list[Line](), 0, 0
        for index, row in enumerate(top.rows()):
            wrapped = wrap(self._app.messages.text(row), width - 2)
            if index != top.index:
                lines += [[("", f"  {line}")] for line in wrapped]
                continue
            first, last = len(lines), len(lines) + len(wrapped)
            lines += [[("", "  " if number else "> "), ("reverse", line)] for number, line in enumerate(wrapped)]
            # Magnifiers and braille displays follow the cursor.
            if top.takes_text:
                lines[-1].append(_CURSOR)
            else:
                lines[first].insert(1, _CURSOR)
        start = min(first, max(0, last - height, min(first - height // 2, len(lines) - height)))
        return lines[start : start + height]
