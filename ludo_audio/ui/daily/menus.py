"""The menus of today's game and of the days before it."""

from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from ludo_audio.game import daily
from ludo_audio.game.record import Game
from ludo_audio.narration.daily import day_name, result, title
from ludo_audio.storage.days import Try, streak
from ludo_audio.storage.rows import PLAYING, WON
from ludo_audio.text.words import Refusal, Words, commas, say
from ludo_audio.ui.daily.afterwards import rows_after
from ludo_audio.ui.daily.table import play_day, usual_player
from ludo_audio.ui.menu import Item, Menu
from ludo_audio.ui.menus.names import known_names
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.text_entry import NameEntry

_WEEK = 7


def open_today(parts: Parts) -> None:
    parts.screens.open(TodayMenu(parts, usual_player(parts), daily.today()))


def _finished(first: Try | None) -> Game | None:
    with suppress(Refusal):  # one that will not replay must not bar the menu
        return first.game() if first and first.is_over else None
    return None


class DayMenu(Menu):
    def __init__(self, parts: Parts, name: str, day: date) -> None:
        super().__init__(parts.screens, title(day))
        self._parts, self._name, self._day = parts, name, day

    def read_rows(self) -> None:
        parts, day = self._parts, self._day
        first, self.title = parts.games.days.as_heard(self._name).get(day), title(day)
        if first is None and (fault := parts.games.unreadable):  # the first try may have been made
            self._items = [self._way_in(say("play")), Item(fault)]
        elif first and first.outcome == PLAYING:
            self._items = [self._way_in(say("continue"))]
        elif game := _finished(first):
            self.title = commas(self.title, result(game))
            self._items = [*rows_after(parts, game), self._way_in(say("daily-practise"))]
        elif first is None and day == daily.today():
            # Midnight may pass before Enter is pressed.
            self._items = [Item(say("play"), lambda: self._play(daily.today()), explanation=say("daily-help"))]
        else:
            self._items = [self._way_in(say("daily-practise"))]

    def _way_in(self, label: Words) -> Item:
        return Item(label, partial(self._play, self._day))

    def _play(self, day: date) -> None:
        self._parts.worker.answer(partial(daily.seed_of, day), partial(play_day, self._parts, self._name, day))


class TodayMenu(DayMenu):
    def read_rows(self) -> None:
        parts, screens, name = self._parts, self.screens, self._name
        self._day = daily.today()
        super().read_rows()
        entry = NameEntry(screens, say("daily-player"), name, self._change_player, known_names(parts))
        self._items = [
            *self._items,
            *self._record(),
            Item(say("daily-earlier"), lambda: screens.open(EarlierDays(parts, name))),
            Item(say("daily-player"), partial(screens.open, entry), name, explanation=say("daily-player-help")),
        ]

    def _record(self) -> list[Item]:
        tries = self._parts.games.days.as_heard(self._name)
        over = {day: one for day, one in tries.items() if one.is_over}
        if not over:
            return []
        # Tomorrow too, for somebody who has travelled west.
        recent = [day for day in over if abs((day - self._day).days) <= 1]
        now = streak(over, max(recent)) if recent else 0
        won = sum(one.outcome == WON for one in over.values())
        best = max(streak(over, day) for day in over)
        row = commas(say("daily-record", won=won, played=len(over)), say("record-streak", streak=now, best=best))
        return [Item(row, explanation=say("daily-record-help"))]

    def _change_player(self, name: str) -> None:
        self._name, self.index, self._left_from = name, 0, None
        self.screens.back(name)


class EarlierDays(Menu):
    def __init__(self, parts: Parts, name: str) -> None:
        super().__init__(parts.screens, say("daily-earlier"))
        self._parts, self._name, self._shown = parts, name, _WEEK

    def read_rows(self) -> None:
        tries = self._parts.games.days.as_heard(self._name)
        days = [daily.today() - timedelta(days=back) for back in range(1, self._shown + 1)]
        rows = [Item(day_name(day), partial(self._open, day), self._state(tries.get(day))) for day in days]
        if fault := self._parts.games.unreadable:
            rows.insert(0, Item(fault, self.screens.back))
        self._items = [*rows, Item(say("older-games"), self._show_more)]

    def _state(self, first: Try | None) -> Words | None:
        if first and first.outcome == PLAYING:
            return say("daily-unfinished")
        return result(game) if (game := _finished(first)) else None

    def _open(self, day: date) -> None:
        self.screens.open(DayMenu(self._parts, self._name, day))

    def _show_more(self) -> None:
        self._shown += _WEEK
        self.read_rows()
        self.go_to(self.index)
