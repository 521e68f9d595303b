"""The quiet screen. A screen reader reads every character that changes, so none does.

It is a fixed card of the menus' rows, on which only the highlight moves.
"""

import sys

from ludo_audio.settings.options import OPTIONS
from ludo_audio.text.words import say
from ludo_audio.ui.app import App
from ludo_audio.ui.menu import Menu
from ludo_audio.ui.menus.options import label_of
from ludo_audio.ui.table.commands import commands_of
from ludo_audio.ui.table.table_screen import TableScreen
from ludo_audio.ui.terminal.wrapping import Line, fit

_MAIN = ("continue", "new-game", "load-game", "options", "statistics", "how-to-play", "quit", "start")
# A screen reader reads what a program draws as it starts. Orca does not if a line begins with a tilde, as in Vim's
# empty buffer. The readers of other systems have no such exception, so there the card is blank.
_CARD_IS_SILENT = sys.platform == "linux"


def draw(app: App, columns: int, rows: int) -> list[Line]:
    labels = [
        *map(say, _MAIN),
        *(command.label for command in commands_of(TableScreen)),
        *(label_of(option) for option in OPTIONS.values() if option.in_menu),
    ]
    card = list(dict.fromkeys(map(app.messages.text, labels)))
    items = app.top.items() if isinstance(app.top, Menu) else ()
    chosen = [app.messages.text(item.label) for item in items[app.top.index : app.top.index + 1]]
    height = max(1, rows - 2)
    width = max(columns // 3, min(columns, 20))

    def cell(label: str) -> tuple[str, str]:
        return "reverse" if label in chosen else "", fit(label if _CARD_IS_SILENT else "", width - 1) + " "

    lines = [[cell(label) for label in card[row::height][: columns // max(1, width)]] for row in range(height)]
    return [[("bold", app.messages.text(say("game-title")))], [("", "~" * _CARD_IS_SILENT)], *lines]
