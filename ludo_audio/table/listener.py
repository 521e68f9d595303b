"""One pair of ears. It tells the host's updates at its own pace, and knows only the position that it has told."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ludo_audio.game.record import Game, Step, replay
from ludo_audio.narration import alerts, events
from ludo_audio.narration.cues import Cue
from ludo_audio.narration.view import View
from ludo_audio.output.queue import Kind, Queue, Queued
from ludo_audio.rules import Event, Moved, NoMove, Rolled, State
from ludo_audio.table.updates import Closed, Played
from ludo_audio.text.words import Words

_MOST_BEHIND = 2  # announcements that a player may be ahead of the voice, and still hear them all


class _Telling(NamedTuple):
    queued: Queued
    steps: int  # how many are heard once this is
    news: Event | None  # another player's, which hurrying may skip
    events: Sequence[Event]  # all that it tells or sums up
    sums_up_news: bool


class Listener:
    """`yours` are the seats at this keyboard. `heard` counts the steps that need no telling; None is all."""

    def __init__(self, queue: Queue, game: Game, yours: Sequence[int], heard: int | None = None) -> None:
        self.game, self.yours = game.without_dice(), tuple(yours)
        self.all_steps = list(replay(game))
        self.told = self._heard = len(self.all_steps[:heard])
        self.focus: int | None = None  # the seat that questions are about, if not the next of yours to play
        self.closed: Words | None = None  # why the table has closed
        self.remarks: list[tuple[int, Words]] = []  # chat and the like, each after so many steps
        self.alerts = False  # say when a token of yours comes into danger
        self.only_news = False  # of the bots' turns; the rest is told by its sounds
        self._queue, self._start = queue, game.start()
        self._telling: deque[_Telling] = deque()
        self._hurried: list[Event] | None = None
        self._missed: list[Step] = []
        self._silenced: list[Event] = []  # news that the player stopped, kept for the next recap
        self._alert: list[Queued] = []

    @property
    def steps(self) -> Sequence[Step]:
        return self.all_steps[: self.told]

    @property
    def state(self) -> State:
        return self.all_steps[self.told - 1].after if self.told else self._start

    @property
    def view(self) -> View:
        return replace(View.of(self.game, self.state, self.yours, self.focus), alerts=self.alerts)

    @property
    def heard(self) -> int:
        """How many steps have been spoken to their end, or summed up."""
        while self._telling and self._telling[0].queued.heard:
            telling = self._telling.popleft()
            if telling.queued.lost:
                self._missed += self.all_steps[self._heard : telling.steps]
            if telling.queued.silenced and telling.news and events.is_news(telling.news):
                self._silenced.append(telling.news)
            self._heard = telling.steps
        return self._heard

    def take_missed(self) -> list[Words]:
        """What no voice took: the last rolls word for word, and before them only the news."""
        if not self.heard or not self._missed:
            return []
        missed, self._missed = self._missed, []
        return events.catch_up(self.view, missed)

    @property
    def over(self) -> bool:
        return self.state.winner is not None

    @property
    def your_turn(self) -> bool:
        return self.told == len(self.all_steps) and self.state.turn in self.yours and not self.over

    @property
    def choosing(self) -> bool:
        return self.your_turn and bool(self.state.moves)

    @property
    def behind(self) -> bool:
        """To the ear it is the others' turn until their last announcement is over."""
        unheard = any(telling.news and not telling.queued.heard for telling in self._telling)
        return unheard or self.told < len(self.all_steps) or self._bot_to_act()

    def begin(self) -> None:
        """Tell whose turn it is, unless there is play to catch up on first."""
        if self.told and self.state.moves:
            self.told -= 1  # a choice makes no sense without its roll
        if all(isinstance(step.event, Rolled) for step in self.all_steps[self.told :]) and not self.over:
            self._announce_turn()

    def receive(self, update: Played | Closed) -> None:
        if isinstance(update, Closed):
            self.closed = update.reason
            return
        asked = self.your_turn
        for step in update.steps:
            self.game = self.game.after(step)
            self.all_steps.append(step)
        if asked:  # the answer to a key does not wait
            if overtaken := self._withdraw_unheard(others=False):
                self._recap(overtaken)
            self._tell_next()

    def advance(self) -> bool:
        """Tell the next roll, if it is time. True if anything was done."""
        if self._hurried is not None:
            return self._skip(self._hurried)
        return self.told < len(self.all_steps) and self._queue.idle and self._tell_next()

    def hurry(self) -> None:
        """Skip to the next person's turn, and sum up what was skipped."""
        self._queue.make_way()
        self._queue.withdraw(self._alert)
        self._hurried = [*(self._hurried or []), *self._take_silenced(), *self._withdraw_unheard(others=True)]
        self.advance()

    def _withdraw_unheard(self, *, others: bool) -> list[Event]:
        """The events of the others' unheard announcements, or of all if the player has played on through too many.

        Each key starts a screen reader's announcement again, so a quick player would never get past the first.
        """
        # A recap of news stays as it is. Folded into the next, it would grow too long ever to end between two keys.
        unheard = [telling for telling in self._telling if not telling.queued.heard and not telling.sums_up_news]
        if sum(telling.news is None for telling in unheard) <= _MOST_BEHIND:
            unheard = [telling for telling in unheard if telling.news and others]
        self._telling = deque(telling for telling in self._telling if telling not in unheard)
        self._queue.withdraw(telling.queued for telling in unheard)
        return [event for telling in unheard for event in telling.events]

    def _take_silenced(self) -> list[Event]:
        if not self.heard:  # asking also gathers them
            return []
        silenced, self._silenced = self._silenced, []
        return silenced

    def _skip(self, hurried: list[Event]) -> bool:
        hurried += [step.event for step in self.all_steps[self.told :]]
        self.told = len(self.all_steps)
        if self._bot_to_act():
            return False
        self._hurried = None
        self._recap(hurried)
        self.begin()
        return True

    def _tell_next(self) -> bool:
        event, *following = (step.event for step in self.all_steps[self.told : self.told + 2])
        roll_was_said = isinstance(event, Moved)
        if isinstance(event, Rolled) and following:
            event, self.told = following[0], self.told + 1
        elif isinstance(event, Rolled) and self._bot_to_act():
            return False  # a bot's roll is told with its move
        self.told += 1
        view = self.view
        if event.seat in self.yours and (silenced := self._take_silenced()):
            self._queue.add(events.recap(view, silenced))
        if self.only_news and not view.is_person(event.seat):
            cue = events.only_news(view, event)
        else:
            cue = events.announce(view, event, roll_was_said=roll_was_said, step=self.all_steps[self.told - 1])
        news = None if event.seat in self.yours else event
        self._telling.append(_Telling(self._queue.add(cue), self.told, news, [event], sums_up_news=False))
        goes_on = isinstance(event, Rolled) or (isinstance(event, Moved | NoMove) and event.again)
        if not goes_on and not self.over:
            self._announce_turn()
        return True

    def _recap(self, skipped: Sequence[Event]) -> None:
        own = [event for event in skipped if event.seat in self.yours]
        theirs = [event for event in skipped if event.seat not in self.yours]
        if own:
            self._sum_up(events.own_recap(self.view, own), own)
        if not own or any(map(events.is_news, theirs)):
            self._sum_up(events.recap(self.view, theirs), theirs)

    def _sum_up(self, cue: Cue, skipped: Sequence[Event]) -> None:
        sums_up_news = any(map(events.is_news, skipped))
        self._telling.append(_Telling(self._queue.add(cue), self.told, None, skipped, sums_up_news))

    def _announce_turn(self) -> None:
        view = self.view
        # An event, so that a quick roll cannot drop it as it does the prompt.
        if self.alerts and self.state.turn in self.yours and (alert := alerts.new_danger(view, self.steps)):
            self._queue.withdraw(self._alert)  # one that is still unheard is about an older position
            self._alert = [self._queue.add(alert)]
        if not self._bot_to_act() or (self._queue.messages.detail == "full" and not self.only_news):
            self._queue.add(events.turn(view), Kind.PROMPT)

    def _bot_to_act(self) -> bool:
        return not self.over and self.game.seats[self.state.turn].bot is not None
