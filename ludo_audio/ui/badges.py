"""Badges: telling new ones, listing them, and working out those of old games beside the keys."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ludo_audio.game.feats import BADGES
from ludo_audio.game.record import Game
from ludo_audio.narration.cues import Cue
from ludo_audio.output.queue import Kind, Queued
from ludo_audio.text.words import Say, Words, all_of, say, sentences
from ludo_audio.ui.menu import Item, Menu
from ludo_audio.ui.parts import Parts

_TOLD_IN_FULL = 2  # more at once are only named
_REST = 1.0  # seconds before each batch of old games: a busy thread slows the keys a little


def judge_old_games(parts: Parts) -> None:
    """All of them, a few at a time. A pipe has no thread to spare, and gets a few whenever badges are asked for."""

    def go_on(before: list[int]) -> None:
        # The same slots again mean that the disk fails.
        if (slots := parts.games.badges.unjudged()) and slots != before:
            parts.inbox.later(_REST, partial(_judge, parts, slots, partial(go_on, slots)))

    if not parts.screens.scripted:
        go_on([])


def _judge(parts: Parts, slots: list[int], then: Callable[[], None]) -> None:
    def keep(earned: list[tuple[str, str]]) -> None:
        parts.games.badges.keep(old, earned)
        then()

    old = parts.games.badges.old_games(slots)
    parts.worker.run(old.judge, keep)


def _judge_for_a_pipe(parts: Parts) -> None:
    if parts.screens.scripted and (slots := parts.games.badges.unjudged()):
        _judge(parts, slots, lambda: None)


def badges_row(parts: Parts, name: str, title: Say) -> Item:
    _judge_for_a_pipe(parts)
    count = say("badges-earned", count=len(parts.games.badges.earned(name)))
    return Item(title, lambda: parts.screens.open(BadgeList(parts, name, title)), count, added=True)


class BadgeList(Menu):
    """Those that are earned come first."""

    def __init__(self, parts: Parts, name: str, title: Words) -> None:
        super().__init__(parts.screens, title)
        self._games, self._badges, self._name = parts.games, parts.games.badges, name

    def opening(self) -> Sequence[Words | Cue]:
        return [*super().opening(), *([say("badges-waiting")] if self._badges.unjudged() else [])]

    def read_rows(self) -> None:
        earned = self._badges.earned(self._name)
        if fault := self._games.unreadable:
            self._items = [Item(fault, self.screens.back)]
            return
        self._items = [
            Item(say("badge-held" if badge in earned else "badge-not-held", **_words(badge)))
            for badge in sorted(BADGES, key=lambda badge: badge not in earned)
        ]


class BadgeNews:
    """A badge counts as told once it has been heard. One that a key cut off comes again after the next game."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._telling: list[tuple[Queued, str, Sequence[str]]] = []

    def tell(self, game: Game) -> None:
        if not game.counts or game.placed:
            return
        _judge_for_a_pipe(self._parts)
        self.mark_heard()
        self._telling = []
        for name in dict.fromkeys(game.seats[seat].name for seat in game.yours):
            for words, badges in self._news(name):
                told = words if len(game.yours) == 1 else say("badges-for", name=name, news=words)
                self._telling.append((self._parts.screens.queue.add(Cue(told), Kind.PROMPT), name, badges))

    def mark_heard(self) -> None:
        for telling in [telling for telling in self._telling if telling[0].heard]:
            self._telling.remove(telling)
            self._parts.games.badges.mark_told(*telling[1:])

    def _news(self, name: str) -> Iterator[tuple[Words, Sequence[str]]]:
        new, old = self._parts.games.badges.untold(name)
        if len(new) > _TOLD_IN_FULL:
            yield say("new-badges", badges=all_of(_words(badge)["badge"] for badge in new)), new
        else:
            yield from ((say("new-badge", **_words(badge)), [badge]) for badge in new)
        if old:
            yield sentences(say("old-badges", count=len(old)), say("where-badges-are")), old


def _words(badge: str) -> dict[str, Say]:
    return {"badge": say(f"badge-{badge}"), "feat": say(f"feat-{badge}")}
