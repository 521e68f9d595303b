"""The Statistics menu."""

from functools import partial

from ludo_audio.storage.games import Games
from ludo_audio.storage.statistics import Record
from ludo_audio.text.words import Words, commas, say
from ludo_audio.ui.menu import Item, Menu, confirm
from ludo_audio.ui.screens import Screens


class StatisticsMenu(Menu):
    def __init__(self, screens: Screens, games: Games) -> None:
        super().__init__(screens, say("statistics"))
        self._games = games

    def read_rows(self) -> None:
        explanation = say("statistics-help")
        records, faces = self._games.statistics(), self._games.faces()
        rows = [_describe(record) for record in records]
        if any(faces):
            counts = commas(*(say("face-count", face=face, count=count) for face, count in enumerate(faces, 1)))
            rows.append(say("die-faces", rolls=sum(faces), counts=counts))
        reset = Item(say("reset-statistics"), partial(confirm, self.screens, say("reset-question"), self._reset))
        items = [Item(row, explanation=explanation) for row in rows]
        empty = Item(say("no-statistics"), self.screens.back, explanation=explanation)
        self._items = [*items, reset] if items else [empty]

    def _reset(self) -> None:
        self._games.reset_statistics()
        self.screens.say(say("statistics-were-reset"), *self.returning())


def _describe(record: Record) -> Words:
    best_time = None
    if record.best_seconds is not None:
        minutes, seconds = divmod(round(record.best_seconds), 60)
        best_time = say("record-time", minutes=minutes, seconds=seconds)
    return commas(
        say("record", name=record.name, opponents=record.opponents, played=record.played, won=record.won),
        say("record-streak", streak=record.streak, best=record.best_streak),
        say("record-captures", made=record.captures_made, suffered=record.captures_suffered),
        best_time,
        None if record.fewest_rolls is None else say("record-rolls", rolls=record.fewest_rolls),
        say("record-assisted", count=record.assisted) if record.assisted else None,
    )
