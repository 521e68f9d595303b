"""The quiet screen. A screen reader reads every character that changes, so none does.

On Linux it is a fixed card of the menus' rows, on which only the highlight moves. Elsewhere it is blank.
"""

import sys

from ludo_audio.settings.keys import DEFAULT_KEYS
from ludo_audio.settings.options import OPTIONS
from ludo_audio.text.spelling import option_name
from ludo_audio.text.words import say
from ludo_audio.ui.menu import Menu
from ludo_audio.ui.menus.options import GROUPS
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.commands import label
from ludo_audio.ui.terminal.wrapping import Line, fit

_MAIN = ("continue", "new-game", "load-game", "options", "statistics", "how-to-play", "quit", "start")
_SHORT_FORMS = ("rivals", "todays-game", "play-with-people", "full-menu", "game-speed", "all-options", "all-commands")
# A screen reader reads what a program draws as it starts. Orca does not if a line begins with a tilde, as in Vim's
# empty buffer. The readers of other systems have no such exception, so there is no card there.
HAS_CARD = sys.platform == "linux"
CARET_KEYS = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "backspace", "delete")
CURSOR = ("[SetCursorPosition]", "")


def blank(title: str, caret: int) -> list[Line]:
    """After an arrow key NVDA waits for the caret to move, and then reads its line. So it moves, on an empty line."""
    return [[("bold", title)], [], [("", " " * caret), CURSOR, ("", " " * (2 - caret))]]


def card(parts: Parts, columns: int, rows: int) -> list[Line]:
    text, top = parts.screens.queue.messages.text, parts.screens.top
    labels = [
        *map(say, (*_MAIN, *_SHORT_FORMS)),
        *(option_name(option.name) for option in OPTIONS.values() if option.in_menu and not option.group),
        *(say(f"group-{group}") for group in GROUPS),
        say("change-keys"),
        say("more-commands"),
        *map(label, DEFAULT_KEYS),
    ]
    names = list(dict.fromkeys(map(text, labels)))
    items = top.items() if isinstance(top, Menu) else ()
    chosen = [text(item.label) for item in items[top.index : top.index + 1]]
    height = max(1, rows - 2)
    width = max(columns // 3, min(columns, 20))

    def cell(name: str) -> tuple[str, str]:
        return "reverse" if name in chosen else "", fit(name, width - 1) + " "

    lines: list[Line] = [
        [cell(name) for name in names[row::height][: columns // max(1, width)]] for row in range(height)
    ]
    return [[("bold", text(say("game-title")))], [("", "~")], *lines]
