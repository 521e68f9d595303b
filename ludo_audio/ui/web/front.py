"""The first screen of a page: the main menu, with one row before it that leads straight to a table."""

from collections.abc import Sequence

from ludo_audio.game import seating
from ludo_audio.text.words import Words, say
from ludo_audio.ui.menu import Item
from ludo_audio.ui.menus.main import MainMenu
from ludo_audio.ui.menus.names import last_table, own_name
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.game_screen import start


class Front(MainMenu):
    """A page has room for the whole list."""

    def __init__(self, parts: Parts, title: Words, first: Item, note: Words | None = None) -> None:
        super().__init__(parts)
        self.title = self._short_title = title
        self._first, self.note = first, note

    def items(self) -> Sequence[Item]:
        later = [say(name) for name in ("load-game", "statistics", "options", "how-to-play")]
        rows = sorted(self.whole_list(), key=lambda row: later.index(row.label) if row.label in later else -1)
        return [self._first, *rows]


def play_bots(parts: Parts) -> None:
    """Against the bots of the last game, if the visitor played that alone."""
    settings, messages = parts.settings, parts.screens.queue.messages
    seats = last_table(settings, messages)
    if sum(seat.bot is None for seat in seats) != 1:
        seats = seating.first_table(own_name(settings, messages))
    start(parts, seating.begin(settings.rules, settings.text("preset"), seats))
