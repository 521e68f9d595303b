"""The Statistics menu."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from ludo_audio.coach.rating import RECENT, Rating, rating
from ludo_audio.narration import teaching
from ludo_audio.narration.cues import Cue
from ludo_audio.narration.view import bot_level
from ludo_audio.storage.statistics import PEOPLE, UNKNOWN, Record, Rivalry
from ludo_audio.text.names import name_key
from ludo_audio.text.words import Words, commas, say, sentences
from ludo_audio.ui.badges import badges_row
from ludo_audio.ui.menu import Item, Menu, confirm
from ludo_audio.ui.menus.names import goes_by_you
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.ratings import assess_waiting
from ludo_audio.ui.table.practice import Practice


class _RatedMenu(Menu):
    """Its rows may wait for a rating."""

    def __init__(self, parts: Parts, title: Words) -> None:
        super().__init__(parts.screens, title)
        self._parts, self._games = parts, parts.games
        everyone = [*(record.name for record in self._games.statistics()), *self._games.progress.names()]
        self._nameless = goes_by_you(self.screens, everyone)

    def opening(self) -> Sequence[Words | Cue]:
        assess_waiting(self._parts, self._refresh)
        return super().opening()

    def _refresh(self) -> None:
        """A rating that was still being worked out is said as soon as it is known, if its row is the chosen one."""
        if self._items and self.screens.top is self:
            before = self.current()
            self.read_rows()
            if self.current() != before:
                self.screens.say(self.current())

    def _called(self, name: str) -> Words:
        return say("you") if self._nameless else name

    def _record_row(self, record: Record) -> Item:
        helped = "record-assisted" if self.screens.scripted else "record-helped"  # scripts read the released words
        return Item(_describe(record, self._called(record.name), helped), explanation=say("statistics-help"))

    def _rivalry_row(self, part: Rivalry) -> Item:
        return Item(_rivalry(part, self._called(part.name)), explanation=say("rivalry-help"))

    def _rating(self, name: str) -> Rating | None:
        """None also while it is being worked out."""
        progress = self._games.progress
        return None if progress.is_waiting(name) else rating(progress.scores(name))

    def _no_rating(self, name: str) -> Words:
        return say(
            "rating-waiting" if self._games.progress.is_waiting(name) else "rating-none", name=self._called(name)
        )

    def _practice_row(self, name: str, before: Words | None, explanation: Words) -> Item:
        label = sentences(before, say("practice-due", count=len(self._games.progress.due(name))))
        return Item(label, Practice(self._parts, name).begin, explanation=explanation)


class StatisticsMenu(_RatedMenu):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, say("statistics"))

    def read_rows(self) -> None:
        items = self._whole_list() if self.screens.whole_menus else [*self._people(), *self._die()]
        reset = Item(say("reset-statistics"), partial(confirm, self.screens, say("reset-question"), self._reset))
        empty = Item(
            self._games.unreadable or say("no-statistics"), self.screens.back, explanation=say("statistics-help")
        )
        self._items = [*items, reset, *self._badge_rows()] if items else [empty]

    def press(self, key: str) -> bool:
        """A script that goes to the last row expects Reset there, so it reaches the badges only by going down."""
        if self.screens.scripted and (key == "end" or (key in ("up", "shift-tab") and self.index == 0)):
            self.go_to(sum(not item.added for item in self._items) - 1, wrapped=key != "end")
            return True
        return super().press(key)

    def _badge_rows(self) -> list[Item]:
        """In the short form they are with each person's details."""
        names = {name_key(record.name): record.name for record in self._games.statistics() if self.screens.whole_menus}
        return [
            badges_row(self._parts, name, say("badges") if self._nameless else say("badges-of", name=name))
            for name in names.values()
        ]

    def _whole_list(self) -> list[Item]:
        """Scripts count on the places of these rows."""
        records, names, rivalries = self._games.statistics(), self._games.progress.names(), self._games.rivalries()
        return [
            *map(self._record_row, records),
            *self._die(),
            *map(self._rating_row, names),
            *map(self._rivalry_row, rivalries),
        ]

    def _rating_row(self, name: str) -> Item:
        words = (
            teaching.rating_now(self._called(name), found) if (found := self._rating(name)) else self._no_rating(name)
        )
        return self._practice_row(name, words, teaching.rating_meaning())

    def _people(self) -> list[Item]:
        by_person = groupby(self._games.statistics(), lambda record: name_key(record.name))
        return [self._person_row(list(records)) for _, records in by_person]

    def _person_row(self, records: list[Record]) -> Item:
        name, played, won = records[0].name, sum(r.played for r in records), sum(r.won for r in records)
        games = say("person-games", name=self._called(name), played=played, won=won)
        label = commas(games, teaching.level(found) if (found := self._rating(name)) else None)
        return Item(label, lambda: self.screens.open(PersonMenu(self._parts, name)), explanation=say("person-help"))

    def _die(self) -> list[Item]:
        faces = self._games.faces()
        counts = commas(*(say("face-count", face=face, count=count) for face, count in enumerate(faces, 1)))
        row = Item(say("die-faces", rolls=sum(faces), counts=counts), explanation=say("statistics-help"))
        return [row] if any(faces) else []

    def _reset(self) -> None:
        self._games.reset_statistics()
        self.screens.say(say("statistics-were-reset"), *self.returning())


class PersonMenu(_RatedMenu):
    """One person's level, records and practice."""

    def __init__(self, parts: Parts, name: str) -> None:
        super().__init__(parts, say("person-details"))
        self._name = name
        self._about_rating: list[Item] = []

    def current(self) -> Words:
        # The rows about the rating are whole sentences, so their place follows as one more.
        if self.items()[min(self.index, len(self.items()) - 1)] not in self._about_rating:
            return super().current()
        place = say("place-in-list", place=self.index + 1, count=len(self.items()))
        return sentences(self.items()[self.index].label, place)

    def read_rows(self) -> None:
        name, key = self._name, name_key(self._name)
        told = [self._no_rating(name)]
        if found := self._rating(name):
            level = say("level-line", name=self._called(name), level=teaching.level(found))
            told = [sentences(level, teaching.level_meaning(found)), teaching.rating_in_full(found)]
        self._about_rating = [Item(words, explanation=say("rating-help", games=RECENT)) for words in told]
        self._items = [
            *self._about_rating,
            *(self._record_row(record) for record in self._games.statistics() if name_key(record.name) == key),
            *(self._rivalry_row(part) for part in self._games.rivalries() if name_key(part.name) == key),
            badges_row(self._parts, name, say("badges")),
            self._practice_row(name, None, say("practice-help")),
        ]


def _rivalry(part: Rivalry, name: Words) -> Words:
    _, opponents, kind, played, won = part
    if kind in (PEOPLE, UNKNOWN):
        strongest = say("rivalry-people" if kind == PEOPLE else "rivalry-unknown", opponents=opponents)
    else:
        strongest = say("rivalry-bot", bot=bot_level(kind), opponents=opponents)
    return say("rivalry", name=name, opponents=opponents, strongest=strongest, played=played, won=won)


def _describe(record: Record, name: Words, helped: str) -> Words:
    best_time = None
    if record.best_seconds is not None:
        minutes, seconds = divmod(round(record.best_seconds), 60)
        best_time = say("record-time", minutes=minutes, seconds=seconds)
    return commas(
        say("record", name=name, opponents=record.opponents, played=record.played, won=record.won),
        say("record-streak", streak=record.streak, best=record.best_streak),
        say("record-captures", made=record.captures_made, suffered=record.captures_suffered),
        best_time,
        None if record.fewest_rolls is None else say("record-rolls", rolls=record.fewest_rolls),
        say(helped, count=record.assisted) if record.assisted else None,
    )
