"""The New game menu: who plays, and in which colours."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from ludo_audio.bots import LEVELS
from ludo_audio.game import seating
from ludo_audio.game.record import Game, Seat
from ludo_audio.narration.view import colour_name, company, seat_name
from ludo_audio.rules.board import CORNERS
from ludo_audio.rules.options import COLOURS
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.settings.settings import Settings
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import Words, say
from ludo_audio.ui.menu import Item, Menu, Setting
from ludo_audio.ui.screens import Screens
from ludo_audio.ui.text_entry import NameEntry


def last_table(settings: Settings, messages: Messages) -> tuple[Seat, ...]:
    return settings.seats or seating.first_table(messages.text(say("default-name", number=1)))


class NewGameMenu(Menu):
    def __init__(self, screens: Screens, settings: Settings, start: Callable[[Game], None]) -> None:
        super().__init__(screens, say("new-game"))
        self._settings = settings
        self._start = start
        self._seats = list(last_table(settings, screens.queue.messages))
        # So that a person who is turned into a bot and back keeps their name.
        self._names = {number: seat.name for number, seat in enumerate(self._seats) if seat.bot is None}

    def items(self) -> Sequence[Item]:
        size = Setting(self.screens, say("number-of-players"), len(self._seats), list(USUAL_CORNERS), str, self._resize)
        return [
            Item(say("start"), self._begin, company(self._seats)),
            size.item(),
            *(item for number in range(len(self._seats)) for item in self._seat_items(number)),
        ]

    def _seat_items(self, number: int) -> Iterator[Item]:
        seat, colours = self._seats[number], COLOURS[self._settings.text("preset")]
        yield Setting[str | None](
            self.screens,
            say("seat", number=number + 1),
            seat.bot,
            [None, *LEVELS],
            lambda level: say("person") if level is None else seat_name(Seat(0, bot=level)),
            partial(self._seat_player, number),
            say("seat-help"),
        ).item()
        if seat.bot is None:
            label = say("seat-name", number=number + 1)
            entry = NameEntry(self.screens, label, seat.name, partial(self._rename, number))
            yield Item(label, partial(self.screens.open, entry), seat.name)
        yield Setting(
            self.screens,
            say("seat-colour", number=number + 1),
            colours[seat.corner],
            colours,
            colour_name,
            lambda colour: self._move(number, colours.index(colour)),
            say("seat-colour-help"),
        ).item()

    def _begin(self) -> None:
        settings = self._settings
        game = seating.begin(settings.rules, settings.text("preset"), self._seats)
        settings.set_seats(game.seats)
        self._start(game)

    def _resize(self, size: int) -> None:
        usual = tuple(seat.corner for seat in self._seats) == USUAL_CORNERS[len(self._seats)]
        free = [corner for corner in CORNERS if corner not in [seat.corner for seat in self._seats]]
        self._seats = [*self._seats, *(Seat(corner, bot="simple") for corner in free)][:size]
        if usual:
            self._seats = [replace(s, corner=c) for s, c in zip(self._seats, USUAL_CORNERS[size], strict=True)]

    def _seat_player(self, number: int, level: str | None) -> None:
        name = ""
        if level is None:
            taken = {seat.name.casefold() for other, seat in enumerate(self._seats) if other != number}
            name, numbers = self._names.get(number, ""), count(number + 1)
            while not name or name.casefold() in taken:
                name = self.screens.queue.messages.text(say("default-name", number=next(numbers)))
        self._seats[number] = Seat(self._seats[number].corner, name, level)

    def _rename(self, number: int, name: str) -> None:
        seats = [replace(seat, name=name) if other == number else seat for other, seat in enumerate(self._seats)]
        seating.check_names(seats)
        self._seats, self._names[number] = seats, name
        self.screens.back()

    def _move(self, number: int, corner: int) -> Words | None:
        """Whoever had that colour gets the one that is given up."""
        vacated = self._seats[number].corner
        other = next((n for n, seat in enumerate(self._seats) if seat.corner == corner and n != number), None)
        self._seats[number] = replace(self._seats[number], corner=corner)
        if other is None:
            return None
        self._seats[other] = replace(self._seats[other], corner=vacated)
        colour = colour_name(COLOURS[self._settings.text("preset")][vacated])
        return say("seat-swapped", number=other + 1, colour=colour)
