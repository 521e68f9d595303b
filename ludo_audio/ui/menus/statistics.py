"""The Statistics menu."""

from collections.abc import Sequence
from functools import partial

from ludo_audio.game.rating import rating
from ludo_audio.narration import teaching
from ludo_audio.narration.cues import Cue
from ludo_audio.storage.statistics import PEOPLE, UNKNOWN, Record, Rivalry
from ludo_audio.text.words import Words, commas, say, sentences
from ludo_audio.ui.menu import Item, Menu, confirm
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.ratings import catch_up
from ludo_audio.ui.table.practice import Practice


class StatisticsMenu(Menu):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.screens, say("statistics"))
        self._parts, self._games = parts, parts.games

    def opening(self) -> Sequence[Words | Cue]:
        catch_up(self._parts, self._refresh)
        return super().opening()

    def read_rows(self) -> None:
        explanation = say("statistics-help")
        records, faces = self._games.statistics(), self._games.faces()
        rows = [_describe(record) for record in records]
        if any(faces):
            counts = commas(*(say("face-count", face=face, count=count) for face, count in enumerate(faces, 1)))
            rows.append(say("die-faces", rolls=sum(faces), counts=counts))
        reset = Item(say("reset-statistics"), partial(confirm, self.screens, say("reset-question"), self._reset))
        items = [Item(row, explanation=explanation) for row in rows]
        items += [self._rating(name) for name in self._games.progress.names()]
        items += [Item(_rivalry(part), explanation=say("rivalry-help")) for part in self._games.rivalries()]
        empty = Item(say("no-statistics"), self.screens.back, explanation=explanation)
        self._items = [*items, reset] if items else [empty]

    def _rating(self, name: str) -> Item:
        progress = self._games.progress
        words: Words
        if progress.is_waiting(name):
            words = say("rating-waiting", name=name)
        elif found := rating(progress.scores(name)):
            words = sentences(teaching.rating_now(name, found), say("rating-games", games=found.games))
        else:
            words = say("rating-none", name=name)
        label = sentences(words, say("practice-due", count=len(progress.due(name))))
        return Item(label, Practice(self._parts, name).begin, explanation=teaching.rating_help())

    def _refresh(self) -> None:
        """A rating that was still being worked out is said as soon as it is known, if its row is the chosen one."""
        if self._items and self.screens.top is self:
            before = self.current()
            self.read_rows()
            if self.current() != before:
                self.screens.say(self.current())

    def _reset(self) -> None:
        self._games.reset_statistics()
        self.screens.say(say("statistics-were-reset"), *self.returning())


def _rivalry(part: Rivalry) -> Words:
    name, opponents, kind, played, won = part
    if kind in (PEOPLE, UNKNOWN):
        strongest = say("rivalry-people" if kind == PEOPLE else "rivalry-unknown", opponents=opponents)
    else:
        strongest = say("rivalry-bot", bot=say(f"bot-{kind}", count=1), opponents=opponents)
    return say("rivalry", name=name, opponents=opponents, strongest=strongest, played=played, won=won)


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
