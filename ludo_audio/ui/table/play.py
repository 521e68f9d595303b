"""The course of a game: each roll and move is stored, then announced, and bots wait for the voice."""

from collections.abc import Callable
from functools import partial

from ludo_audio.game.record import Game, Step
from ludo_audio.narration import events
from ludo_audio.narration.view import View
from ludo_audio.output.queue import Kind, Queued
from ludo_audio.rules import Event, Move, Moved, NoMove, Rolled, State
from ludo_audio.table.host import Table
from ludo_audio.ui.app import App

# A longer wait for a key is a break, not playing time.
_LONGEST_THOUGHT = 120.0


class Play:
    def __init__(self, app: App, table: Table, keep: Callable[[Game], None]) -> None:
        self._app, self.table, self._keep = app, table, keep
        self._bots_news: list[tuple[Event, Queued]] = []  # announced, but perhaps not heard yet
        self._hurried: list[Event] | None = None
        self._thinking: tuple[int, int] | None = None
        self._decision: Move | None = None
        self._since = app.clock()

    @property
    def view(self) -> View:
        return View.of(self.table.game, self.table.state)

    @property
    def bots_have_the_floor(self) -> bool:
        """To the ear it is the bots' turn until their last announcement is over."""
        return self.table.bot_to_act or any(not entry.heard for _, entry in self._bots_news)

    def roll(self) -> None:
        self._app.queue.make_way()
        step = self.table.roll()
        if move := self.table.automatic_move(self._app.settings.text("automatic_moves")):
            step = self.table.choose(move.token)
        self._tell(step)

    def choose(self, token: int) -> None:
        self._app.queue.make_way()
        self._tell(self.table.choose(token), roll_was_said=True)

    def hurry(self) -> None:
        unheard = [(event, entry) for event, entry in self._bots_news if not entry.heard]
        self._app.queue.make_way()
        self._app.queue.withdraw(entry for _, entry in unheard)
        self._bots_news.clear()
        self._hurried = [*(self._hurried or []), *(event for event, _ in unheard)]
        if not self.table.bot_to_act:
            self._end_hurry()

    def advance(self) -> bool:
        """Let a bot act, if it is time. True if one did."""
        table = self.table
        if not table.bot_to_act or not (self._hurried is not None or self._app.queue.idle):
            return False
        if not table.state.moves:
            step = table.roll()
            if len(table.state.moves) == 1:
                step = table.choose(table.state.moves[0].token)
        elif self._decision:
            step, self._decision = table.choose(self._decision.token), None
        else:
            # A key starts the thinking again, in case it has failed.
            if self._thinking != (thinking := (len(table.steps), self._app.presses)):
                self._thinking = thinking
                self._app.work(table.bots_decision(), partial(self._decided, table.state))
            return False
        self._tell(step)
        return True

    def announce_turn(self) -> None:
        view = self.view
        if view.is_person(view.state.turn) or self._app.messages.detail == "full":
            self._app.queue.add(events.turn(view), Kind.PROMPT)

    def store(self) -> None:
        now = self._app.clock()
        self.table.add_time(min(now - self._since, _LONGEST_THOUGHT))
        self._since = now
        self._keep(self.table.game)

    def _decided(self, state: State, move: Move) -> None:
        if state is self.table.state:
            self._decision = move

    def _tell(self, step: Step, *, roll_was_said: bool = False) -> None:
        self.store()
        event, view = step.event, self.view
        by_bot = not view.is_person(event.seat)
        if by_bot and isinstance(event, Rolled):
            return  # its roll is told with its move
        if self._hurried is not None:
            self._hurried.append(event)
            if not self.table.bot_to_act:
                self._end_hurry()
            return
        entry = self._app.queue.add(events.announce(view, event, roll_was_said=roll_was_said))
        self._bots_news = [news for news in self._bots_news if not news[1].heard] + [(event, entry)] * by_bot
        goes_on = isinstance(event, Rolled) or (isinstance(event, Moved | NoMove) and event.again)
        if not goes_on and not self.table.over:
            self.announce_turn()

    def _end_hurry(self) -> None:
        missed, self._hurried = self._hurried or [], None
        self._app.queue.add(events.recap(self.view, missed))
        if not self.table.over:
            self.announce_turn()
