"""The New game menu: who plays, and in which colours."""

from collections.abc import Callable, Sequence

from ludo_audio.game import seating
from ludo_audio.game.record import Game, Seat
from ludo_audio.narration.view import company
from ludo_audio.settings.settings import Settings
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import say
from ludo_audio.ui.menu import Item, Menu
from ludo_audio.ui.menus.seat_rows import SeatRows
from ludo_audio.ui.screens import Screens


def last_table(settings: Settings, messages: Messages) -> tuple[Seat, ...]:
    return settings.seats or seating.first_table(messages.text(say("default-name", number=1)))


class NewGameMenu(Menu):
    def __init__(self, screens: Screens, settings: Settings, start: Callable[[Game], None]) -> None:
        super().__init__(screens, say("new-game"))
        self._settings, self._start = settings, start
        self._seats: Sequence[Seat] = last_table(settings, screens.queue.messages)
        self._rows = SeatRows(screens, settings, self._change)

    def items(self) -> Sequence[Item]:
        return [Item(say("start"), self._begin, company(self._seats)), *self._rows.items(self._seats)]

    def _change(self, seats: Sequence[Seat]) -> None:
        self._seats = seats

    def _begin(self) -> None:
        settings = self._settings
        game = seating.begin(settings.rules, settings.text("preset"), self._seats)
        settings.set_seats(game.seats)
        self._start(game)
