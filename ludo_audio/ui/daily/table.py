"""Sitting down to a day's game: the first try, which is only ever continued, or practice."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from ludo_audio.game import daily
from ludo_audio.game.daily import ME
from ludo_audio.game.record import Daily, Game
from ludo_audio.narration.cues import Cue
from ludo_audio.narration.daily import day_name, in_a_row, title
from ludo_audio.storage.days import PRACTISED, streak
from ludo_audio.storage.rows import PLAYING, WON
from ludo_audio.table.daily import DailyTable
from ludo_audio.table.listener import Listener
from ludo_audio.table.store import GameStore
from ludo_audio.table.table import Table
from ludo_audio.text.words import Refusal, Words, commas, say, sentences
from ludo_audio.ui.daily.afterwards import rows_after
from ludo_audio.ui.menu import Item
from ludo_audio.ui.menus.names import made_up_name, own_name
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.game_screen import GameScreen, open_table


def usual_player(parts: Parts) -> str:
    """Not the first seat of the last table, or a game with guests would hand out another first try."""
    return parts.games.days.last_player() or own_name(parts.settings, parts.screens.queue.messages)


def play_day(parts: Parts, name: str, day: date, seed: int) -> None:
    first = parts.games.days.as_heard(name).get(day)
    if first is None and day > daily.today():
        raise Refusal("daily-not-yet", date=day_name(day), today=day_name(daily.today()))
    if first is None or first.outcome != PLAYING:
        sit_down(parts, daily.game_of(Daily(day, seed, first is None and day == daily.today()), name))
        return
    try:
        resumed = parts.games.resume(first.slot)
    except Refusal:  # it was deleted from Load game
        sit_down(parts, first.game())
    else:
        sit_down(parts, resumed[1], resumed)


def sit_down(parts: Parts, game: Game, resumed: tuple[int, Game, int | None] | None = None) -> None:
    screen, store, heading = partial(DailyScreen, game=game), GameStore(parts.games, resumed), _heading(parts, game)
    open_table(parts, DailyTable, screen, game, store, resumed=bool(resumed or game.plays), heading=heading)


def _heading(parts: Parts, game: Game) -> Words:
    assert game.daily
    (day, _, first_try), name = game.daily, game.seats[ME].name
    what = commas(title(day), None if name == made_up_name(parts.screens.queue.messages) else name)
    if not first_try:
        return say("daily-practice", game=what)
    tries = parts.games.days.of(name)
    news = None if day in tries else in_a_row(streak(tries, day - timedelta(days=1)))
    is_new = all(one.outcome == PRACTISED for one in tries.values())
    return sentences(say("daily-first-try", game=what), say("daily-welcome") if is_new else news)


class DailyScreen(GameScreen):
    def __init__(self, parts: Parts, table: Table, listener: Listener, game: Game) -> None:
        super().__init__(parts, table, listener)
        assert game.daily
        self._daily, self._name, self._told_of_help = game.daily, game.seats[ME].name, False
        self._rows_after: list[Item] = []
        if self._daily.first_try:
            del self.commands["save"]  # it would be a way back

    def items(self) -> Sequence[Item]:
        return [*self._rows_after, *super().items()]

    def last_words(self) -> Sequence[Cue]:
        self._rows_after = list(rows_after(self.parts, self.table.game))
        told: Words | None = None
        if self._daily.first_try and self.listener.state.winner == ME:
            tries = self.parts.games.days.of(self._name)
            is_first_win = sum(one.outcome == WON for one in tries.values()) == 1
            told = say("daily-streak-begins") if is_first_win else in_a_row(streak(tries, self._daily.day))
        return [*([Cue(told)] if told else []), *super().last_words()]

    def ask_for_hint(self, *first: Words) -> None:
        if not self._daily.first_try or self._told_of_help or self.table.game.assisted:
            super().ask_for_hint(*first)
        else:
            self._told_of_help = True
            self.warn_before_hint(say("daily-hint-shows"))

    def play_again(self) -> None:
        sit_down(self.parts, daily.game_of(self._daily._replace(first_try=False), self._name))
