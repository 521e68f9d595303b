"""The rows of a menu that set who plays, and in which colours."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from ludo_audio.bots.levels import BOTS, LEVELS, RIVALS
from ludo_audio.game import seating
from ludo_audio.game.record import Seat
from ludo_audio.narration.view import colour_name, company
from ludo_audio.rules.board import CORNERS
from ludo_audio.rules.options import COLOURS
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.text.names import name_key
from ludo_audio.text.words import Words, say
from ludo_audio.ui.menu import Item, Setting
from ludo_audio.ui.menus.names import known_names, made_up_name
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.text_entry import NameEntry

_PERSON, _GUEST = "person", "guest"


class SeatRows:
    """`change` gets the new seats, and may refuse them. With `guests`, a seat can be left open for one."""

    def __init__(self, parts: Parts, change: Callable[[Sequence[Seat]], None], *, guests: bool = False) -> None:
        self._parts, self._screens, self._settings = parts, parts.screens, parts.settings
        self._change, self._guests = change, guests
        self._met = parts.games.ladder.met()
        self.seats: Sequence[Seat] = ()
        self._names: dict[int, str] = {}  # so that a person who is turned into a bot and back keeps their name

    def items(self, seats: Sequence[Seat]) -> list[Item]:
        self.seats = seats
        self._names |= {number: seat.name for number, seat in enumerate(seats) if seat.name and not seat.remote}
        size = Setting(self._screens, say("number-of-players"), len(seats), list(USUAL_CORNERS), str, self._resize)
        return [size.item(), *(item for number in range(len(seats)) for item in self._seat_items(number))]

    def rivals_for(self, seat: Seat, seats: Sequence[Seat]) -> list[str]:
        """Those who have been met and are free, and the one who sits there."""
        seated = [other.bot for other in seats]
        return [rival for rival in RIVALS if rival == seat.bot or (rival in self._met and rival not in seated)]

    def _seat_items(self, number: int) -> Iterator[Item]:
        seat, colours, title = (
            self.seats[number],
            COLOURS[self._settings.text("preset")],
            say("seat", number=number + 1),
        )
        if seat.remote and seat.name:
            yield Item(title, value=seat.name)
        else:
            kinds = [_PERSON, *([_GUEST] if self._guests else []), *LEVELS, *self.rivals_for(seat, self.seats)]
            kind, change = seat.bot or (_GUEST if seat.remote else _PERSON), partial(self._seat_player, number)
            explanation = say("guest-seat-help" if self._guests else "seat-help")
            yield Setting(
                self._screens, title, kind, kinds, partial(self._kind_name, seat.corner), change, explanation
            ).item()
        if seat.bot is None and not seat.remote:
            yield Item(say("seat-name", number=number + 1), partial(self._ask_name, number), seat.name)
        yield Setting(
            self._screens,
            say("seat-colour", number=number + 1),
            colours[seat.corner],
            colours,
            colour_name,
            lambda colour: self._move(number, colours.index(colour)),
            say("seat-colour-help"),
        ).item()

    def _resize(self, size: int) -> None:
        corners = tuple(seat.corner for seat in self.seats)
        free = [corner for corner in CORNERS if corner not in corners]
        seats = [*self.seats, *(Seat(c, remote=True) if self._guests else Seat(c, bot="simple") for c in free)][:size]
        if corners == USUAL_CORNERS[len(corners)]:
            seats = [replace(seat, corner=corner) for seat, corner in zip(seats, USUAL_CORNERS[size], strict=True)]
        self._change(seats)

    def _seat_player(self, number: int, kind: str) -> None:
        name = ""
        if kind == _PERSON:
            name, taken = self._names.get(number, ""), self._others(number)
            if not name or name_key(name) in map(name_key, taken):
                name = made_up_name(self._screens.queue.messages, number + 1, taken)
        self._put({number: Seat(self.seats[number].corner, name, kind if kind in BOTS else None, kind == _GUEST)})

    def _others(self, number: int) -> list[str]:
        return [seat.name for other, seat in enumerate(self.seats) if other != number]

    def _kind_name(self, corner: int, kind: str) -> Words:
        if kind in (_PERSON, _GUEST):
            return say("person" if kind == _PERSON else "open-seat")
        return company([Seat(corner, bot=kind)], self._settings.text("preset"))

    def _ask_name(self, number: int) -> None:
        title, known = say("seat-name", number=number + 1), known_names(self._parts, self._others(number))
        self._screens.open(
            NameEntry(self._screens, title, self.seats[number].name, partial(self._rename, number), known)
        )

    def _rename(self, number: int, name: str) -> None:
        self._put({number: replace(self.seats[number], name=name)})
        self._screens.back()

    def _move(self, number: int, corner: int) -> Words | None:
        """Whoever had that colour gets the one that is given up."""
        vacated = self.seats[number].corner
        others = [n for n, seat in enumerate(self.seats) if seat.corner == corner and n != number]
        self._put({n: replace(self.seats[n], corner=corner if n == number else vacated) for n in (number, *others)})
        colour = colour_name(COLOURS[self._settings.text("preset")][vacated])
        return say("seat-swapped", number=others[0] + 1, colour=colour) if others else None

    def _put(self, changed: dict[int, Seat]) -> None:
        seats = [changed.get(number, seat) for number, seat in enumerate(self.seats)]
        seating.check_names(seats)
        self._change(seats)
