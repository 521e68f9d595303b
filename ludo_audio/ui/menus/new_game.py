"""The New game menu: who plays, and by which rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ludo_audio.bots import LEVELS
from ludo_audio.game import seating
from ludo_audio.game.record import Game, Seat
from ludo_audio.game.strength import NEAREST_LEVEL
from ludo_audio.narration.view import bot_level, company
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.settings.options import OPTIONS
from ludo_audio.text.words import all_of, say
from ludo_audio.ui.long_menu import LongMenu
from ludo_audio.ui.menu import Item, Question, Setting
from ludo_audio.ui.menus.names import goes_by_you, known_names, last_table, made_up_name
from ludo_audio.ui.menus.option_rows import OptionRows
from ludo_audio.ui.menus.seat_rows import SeatRows
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.text_entry import NameEntry

_FEWEST, _MOST = min(USUAL_CORNERS), max(USUAL_CORNERS)


class NewGameMenu(LongMenu):
    def __init__(self, parts: Parts, start: Callable[[Game], None]) -> None:
        super().__init__(parts.screens, say("new-game"), say("seats-and-colours"))
        self._parts, self._settings, self._start = parts, parts.settings, start
        self._seats: Sequence[Seat] = last_table(parts.settings, parts.screens.queue.messages)
        self._seat_rows, self._options = SeatRows(parts, self._change), OptionRows(parts.screens, parts.devices)

    def whole_list(self) -> Sequence[Item]:
        screens, names, bots = self.screens, self._names, self._bots
        counts = range(max(0, _FEWEST - len(names)), _MOST - len(names) + 1)
        added = [
            Item(say("people"), self.ask_who_plays, all_of(names) if names else "0", explanation=say("people-help")),
            Setting(screens, say("bots"), len(bots), counts, str, self._set_bots, say("bots-help")).item(),
            *self._level_row(),
            *(self._options.row(OPTIONS[name]) for name in ("preset", "three_tries")),
        ]
        players = company(self._seats, self._settings.text("preset"), as_you=goes_by_you(screens, names))
        return [
            Item(say("start"), self._begin, players),
            *self._seat_rows.items(self._seats),
            *(replace(row, added=True) for row in added),
        ]

    def short_form(self) -> Sequence[str]:
        return "start", "people", "bots", "bots-level", "option-preset", "option-three-tries", "seats-and-colours"

    def ask_who_plays(self, least: int = 1) -> None:
        counts = range(least, _MOST + 1)
        items = [Item(say("people-count", count=count), partial(self._ask_name, [], count)) for count in counts]
        question = Question(self.screens, say("people-question"), items)
        question.index = max(0, len(self._names) - least)
        self.screens.open(question)

    @property
    def _names(self) -> list[str]:
        return [seat.name for seat in self._seats if not seat.bot]

    @property
    def _bots(self) -> list[str]:
        return [seat.bot for seat in self._seats if seat.bot]

    @property
    def _level(self) -> str:
        """That of the plain bots, or else one like the rivals'."""
        levels = [bot for bot in self._bots if bot in LEVELS] or [NEAREST_LEVEL[bot] for bot in self._bots]
        return max(levels, key=LEVELS.index, default="simple")

    def _level_row(self) -> list[Item]:
        """A lone bot can be a rival. Among several, the rivals stay as they are."""
        bots = [seat for seat in self._seats if seat.bot]
        if len(bots) == 1:
            value, values = self._bots[0], [*LEVELS, *self._seat_rows.rivals_for(bots[0], self._seats)]
        elif all(seat.rival for seat in bots):
            return []
        else:
            value, values = self._level, [*LEVELS]
        title, explanation = say("bots-level"), say("levels-help")
        return [Setting(self.screens, title, value, values, bot_level, self._set_level, explanation).item()]

    def _ask_name(self, names: list[str], count: int) -> None:
        """Each question takes the place of the one before, so that Escape leads back to the menu."""

        def accept(name: str) -> None:
            seating.check_names([Seat(0, given) for given in (*names, name)])
            self._ask_name([*names, name], count)

        screens, number = self.screens, len(names) + 1
        screens.close()
        if len(names) == count:
            self._seat_people(names)
            self.index = 0
            screens.say(self.current())
            return
        before = [name for name in self._names[len(names) :][:1] if name not in names]
        offered = before[0] if before else made_up_name(screens.queue.messages, number, names)
        title = say("person-name", number=number)
        screens.open(NameEntry(screens, title, offered, accept, known_names(self._parts, names)))

    def _seat_people(self, names: list[str]) -> None:
        if self._settings.rules.teams:
            bots = _MOST - len(names)
        elif len(names) == len(self._names):
            bots = len(self._bots)
        else:  # people who sit down together want to play each other
            bots = 0 if len(names) > 1 else min(max(1, len(self._bots)), _MOST - 1)
        self._seat(names, bots)

    def _set_bots(self, count: int) -> None:
        self._seat(self._names, count)

    def _seat(self, names: list[str], bots: int) -> None:
        levels = [*self._bots, *[self._level] * bots][:bots]
        players = [*(Seat(0, name) for name in names), *(Seat(0, bot=level) for level in levels)]
        same_size = len(players) == len(self._seats)
        people_first = sorted(self._seats, key=lambda seat: bool(seat.bot))
        corners = [seat.corner for seat in people_first] if same_size else USUAL_CORNERS[len(players)]
        self._seats = [replace(seat, corner=corner) for seat, corner in zip(players, corners, strict=True)]

    def _set_level(self, level: str) -> None:
        several = len(self._bots) > 1
        self._seats = [
            seat if seat.rival and several else replace(seat, bot=seat.bot and level) for seat in self._seats
        ]

    def _change(self, seats: Sequence[Seat]) -> None:
        self._seats = seats

    def _begin(self) -> None:
        settings = self._settings
        game = seating.begin(settings.rules, settings.text("preset"), self._seats)
        settings.set_seats(game.seats)
        self._start(game)
