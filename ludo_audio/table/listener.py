"""One person, for their whole stay. It tells the updates at its own pace, and knows only what it has told."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ludo_audio.game.gathering import Gathering
from ludo_audio.game.record import Game, Step, replay
from ludo_audio.narration import alerts, events, ladder, past, people, standing
from ludo_audio.narration.cues import Cue
from ludo_audio.narration.view import View
from ludo_audio.output.queue import Kind, Queue, Queued
from ludo_audio.rules import Event, Moved, NoMove, Rolled, State
from ludo_audio.table import updates
from ludo_audio.table.commentator import Commentator
from ludo_audio.table.company import Company
from ludo_audio.table.requests import HostOn
from ludo_audio.table.store import GameStore
from ludo_audio.table.table import Table
from ludo_audio.table.updates import Began, Changed, Ended, Played, Update
from ludo_audio.text.words import Words, say, sentences

_TOLD_IN_FULL = 4  # steps; of more that were missed among friends, only a summary is told
_MOST_BEHIND = 2  # announcements that a player may be ahead of the voice, and still hear them all


class _Telling(NamedTuple):
    queued: Queued
    steps: int  # how many are heard once this is
    news: Event | None  # another player's, which hurrying may skip
    events: Sequence[Event]  # all that it tells or sums up
    sums_up_news: bool


class Listener:
    game: Game  # with all the steps that have arrived, told or not

    def __init__(self, queue: Queue, store: GameStore | None = None) -> None:
        self.gathering: Gathering | None = None  # at home there is none
        self.ended: Ended | None = None
        self._company = Company(queue)
        self.muted = self._company.muted
        self.focus: int | None = None  # the seat that questions are about, if not the next of yours to play
        self.alerts = False  # say when a token of yours comes into danger
        self.only_news = False  # of the bots' turns; the rest is told by its sounds
        self.warns_of_wins = self.commentary = False
        self.heading: Words | None = None  # what kind of game it is, said before all else on sitting down
        self.all_steps: list[Step] = []
        self.told = 0
        self._queue, self._store, self._seated = queue, store or GameStore(None), False
        self._waiting: deque[Began | Changed | Played] = deque()  # from the next fresh start on
        self._absences: dict[str, updates.Absent] = {}  # by game, until they have been told
        self._calling = False  # a guest's game is resumed, and only the host knows how it stands by now
        self._may_host = False
        self._verdicts: list[updates.Checked] = []  # that wait for the win to be told

    def look_at(self, game: Game, heard: int | None = None) -> "Listener":
        """Start afresh from this game, without a word. `heard` counts the steps that need no telling; None is all."""
        self.game, self.yours, self._start, self._seated = game, tuple(game.yours), game.start(), True
        self.all_steps = list(replay(game))
        self.told = self._heard = len(self.all_steps[:heard])
        self._telling: deque[_Telling] = deque()
        self._hurried: list[Event] | None = None
        self._counted = False  # the number of the rolls that are being skipped has been said
        self._missed: list[Step] = []
        self._silenced: list[Event] = []  # news that the player stopped, kept for the next recap
        self._alert: list[Queued] = []
        self.stood_in: set[int] = set()  # the steps of your seat that a bot made while you were away
        self._commentator = Commentator(self._queue)
        return self

    def listen_to(self, table: Table) -> "Listener":
        table.listeners.append(self.receive)
        self._may_host = HostOn in table.role
        return self

    def receive(self, update: Update) -> None:
        match update:
            case Played() if not self._waiting:
                self._take_steps(update)
            case Began() | Changed() | Played():
                self._waiting.append(update)
            case updates.Gathered(now):
                before, self.gathering = self.gathering, now
                for words in self._company.changes(before, now) if before else ():
                    self._notice(words)
                for words in people.on_return(now) if self._calling and not before else ():
                    self._notice(words)
            case updates.Absent():
                earlier = self._absences.get(update.game, update)
                self._absences[update.game] = update._replace(unasked={**earlier.unasked, **update.unasked})
            case updates.Spoke():
                awaited = self._seated and self.latest.turn in self.yours
                self._company.hear(update, self.gathering, self._place_in_history, awaited=awaited)
            case updates.GaveUp(person) | updates.Removed(person) if self.gathering and person.id != self.gathering.me:
                self._company.excused.add(person.id)
                removed = isinstance(update, updates.Removed)
                self._notice(people.leaving(self.gathering, person, removed=removed, may_host=self._may_host))
            case updates.Notice(words):
                self._notice(words)
            case updates.Checked():
                self._verdicts.append(update)
                self._tell_verdicts()
            case updates.Reconnected() if self._seated and not self._waiting:
                self._calling = False
                if self.told == len(self.all_steps) and not self.over:
                    self._absences.pop(self.game.id, None)
                    self._queue.drop_prompts()
                    self._queue.add(Cue(standing.whose_turn(self.view)), Kind.PROMPT)
            case Ended():
                self.ended = update

    @property
    def remarks(self) -> Sequence[tuple[int, Words]]:
        return self._company.remarks

    @property
    def can_go_on(self) -> bool:
        """Whether a new game, or a change of this one, waits to be told."""
        return bool(self._waiting)

    @property
    def heard_all(self) -> bool:
        return self._queue.idle and self.told == len(self.all_steps)

    def go_on(self) -> None:
        """Tell the new game or the change, in place of all that is still unsaid of the game before."""
        self._queue.forget_game()
        self.mark_heard()
        update = self._waiting.popleft()
        assert not isinstance(update, Played)
        self.look_at(update.game, self._store.heard(update.game) if isinstance(update, Began) else self.heard)
        resumed = isinstance(update, Began) and update.resumed
        self._calling = resumed and self.gathering is None and any(seat.remote for seat in self.game.seats)
        if self._calling:  # the stored copy does not say who made the steps that were never heard
            unheard = dict.fromkeys(range(self.told, len(self.all_steps)), False)
            self._absences[self.game.id] = updates.Absent(self.game.id, len(self.all_steps), unheard)
        while self._waiting and isinstance(played := self._waiting[0], Played):
            self._add_steps(played)
            self._waiting.popleft()
        opening = Cue(self._opening_words(update), ladder.motifs(self.game) if isinstance(update, Began) else ())
        if not (self._has_past or self._calling):
            self._tell_turn_unless_behind()
        if isinstance(update, Began):
            self._company.begin_game()
            if self.gathering and not self._has_past:
                self._skip_if_far_behind()
        self._queue.answer(opening)  # it is said first. Skipping would have dropped it
        self._tell_verdicts()

    def mark_heard(self) -> None:
        """So that a game which is resumed goes on from what the player last heard."""
        if self._seated:
            self._store.mark_heard(self.game, self.heard)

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
    def latest(self) -> State:
        """The position at the table, which may not have been told yet."""
        return self.all_steps[-1].after if self.all_steps else self._start

    @property
    def heard(self) -> int:
        """How many steps have been spoken to their end, or summed up."""
        self._count_heard()
        return self._heard

    def take_missed(self) -> list[Words]:
        """What no voice took: the last rolls word for word, and before them only the news."""
        self._count_heard()
        missed, self._missed = self._missed, []
        return [*events.unheard(self.view, missed), *self._commentator.unspoken()] if missed else []

    @property
    def over(self) -> bool:
        return self.state.winner is not None

    @property
    def your_turn(self) -> bool:
        return self.told == len(self.all_steps) and self.state.turn in self.yours and not (self.over or self._calling)

    @property
    def choosing(self) -> bool:
        return self.your_turn and bool(self.state.moves)

    @property
    def behind(self) -> bool:
        """To the ear it is the others' turn until their last announcement is over."""
        unheard = any(telling.news and not telling.queued.heard for telling in self._telling)
        return unheard or self.told < len(self.all_steps) or self._bot_to_act()

    def advance(self) -> bool:
        """Tell the next roll, if it is time. True if anything was done."""
        if self._has_past:
            return self._queue.idle and self._tell_past()
        if self._hurried is not None:
            return self._skip(self._hurried)
        return self.told < len(self.all_steps) and self._queue.idle and self._tell_next()

    def hurry(self) -> None:
        """Skip to the next person's turn, and sum up what was skipped."""
        self._queue.make_way()
        if self._has_past:
            self._tell_past()
            return
        self._queue.withdraw(self._alert)
        self._commentator.put_off()
        self._hurried = [*(self._hurried or []), *self._take_silenced(), *self._withdraw_unheard(others=True)]
        self.advance()

    def _opening_words(self, update: Began | Changed) -> Words:
        view, game = self.view, update.game
        match update:
            case Began(resumed=resumed):
                scores = standing.scores(view) if resumed or self.told else None
                return sentences(self.heading, say("resumed") if resumed else None, standing.introduction(view), scores)
            case updates.TakenBack():
                return say("taken-back")
            case updates.PlayedOn():
                return say("playing-on", place=len(game.placed) + 1)
        seat, leaver, _ = game.handovers[-1]
        name = game.seats[seat].name
        return say("plays-colour-now" if name else "handed-to-bot", name=name or leaver, colour=view.colour(seat))

    def _notice(self, words: Words) -> None:
        self._company.remember(words, self._place_in_history)
        self._queue.add(Cue(words), Kind.NOTICE)

    def _tell_verdicts(self) -> None:
        for due in [v for v in self._verdicts if self._seated and v.game == self.game.id and v.steps <= self.told]:
            self._verdicts.remove(due)
            self._company.remember(due.words, self._place_in_history)
            self._queue.add(Cue(due.words))

    @property
    def _place_in_history(self) -> int | None:
        return self.told if self._seated and not any(isinstance(update, Began) for update in self._waiting) else None

    def _add_steps(self, played: Played) -> None:
        for step in played.steps:
            self.game = self.game.after(step)
            self.all_steps.append(step)

    def _take_steps(self, played: Played) -> None:
        asked = self.your_turn
        self._add_steps(played)
        if asked and not self._has_past:  # the answer to a key does not wait
            if overtaken := self._withdraw_unheard(others=False):
                self._recap(overtaken)
            self._tell_next()

    def _count_heard(self) -> None:
        while self._telling and self._telling[0].queued.heard:
            telling = self._telling.popleft()
            if telling.queued.lost:
                self._missed += self.all_steps[self._heard : telling.steps]
            if telling.queued.silenced and telling.news and events.is_news(telling.news):
                self._silenced.append(telling.news)
            self._heard = telling.steps

    def _tell_turn_unless_behind(self) -> None:
        if self.told and self.state.moves:
            self.told -= 1  # a choice makes no sense without its roll
        self._warn_of_wins()
        if all(isinstance(step.event, Rolled) for step in self.all_steps[self.told :]) and not self.over:
            self._announce_turn()

    @property
    def _has_past(self) -> bool:
        absence = self._absences.get(self.game.id)
        return absence is not None and self.told < absence.steps <= len(self.all_steps)

    def _tell_past(self) -> bool:
        absence, first = self._absences.pop(self.game.id), self.told
        self._queue.drop_prompts()
        hurried, self._hurried = self._hurried or [], None
        if any(map(events.is_news, hurried)):
            self._recap(hurried)
        self.told = absence.steps
        self.stood_in |= {step for step, by_bot in absence.unasked.items() if by_bot}
        if self.state.moves and self._bot_to_act():
            self.told -= 1  # a bot's roll is told with its move
        if told := [self._queue.add(cue) for cue in past.missed(self.view, self.steps, first, absence.unasked)]:
            self._telling.append(_Telling(told[-1], self.told, None, (), sums_up_news=True))
        self._tell_verdicts()
        if self._calling or self.over:
            return True
        self._warn_of_wins()
        if self.state.moves:  # this names the roll without saying who made it
            self._queue.add(replace(events.turn(self.view), words=standing.whose_turn(self.view)), Kind.PROMPT)
        else:
            self._announce_turn()
        return True

    def _skip_if_far_behind(self) -> None:
        if len(untold := self.all_steps[self.told :]) > _TOLD_IN_FULL:
            self._queue.add(Cue(say("rolls-missed", count=sum(step.is_roll for step in untold))))
            self._counted = True
            self.hurry()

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
        self._count_heard()
        silenced, self._silenced = self._silenced, []
        return silenced

    def _skip(self, hurried: list[Event]) -> bool:
        hurried += [step.event for step in self.all_steps[self.told :]]
        self.told = len(self.all_steps)
        if self._bot_to_act():
            return False
        self._hurried = None
        self._recap(hurried)
        self._tell_verdicts()
        self._tell_turn_unless_behind()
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
        only_news = self.only_news and not view.is_person(event.seat)
        remark = self._commentator.remark(view, self.steps, only_news=only_news) if self.commentary else None
        if only_news:
            cue = events.only_news(view, event, remark)
        else:
            cue = events.announce(view, event, roll_was_said=roll_was_said, step=self.steps[-1], remark=remark)
        news = None if event.seat in self.yours else event
        self._telling.append(_Telling(self._queue.add(cue), self.told, news, [event], sums_up_news=False))
        self._warn_of_wins()
        self._tell_verdicts()
        goes_on = isinstance(event, Rolled) or (isinstance(event, Moved | NoMove) and event.again)
        if not goes_on and not self.over:
            self._announce_turn()
        return True

    def _recap(self, skipped: Sequence[Event]) -> None:
        own = [event for event in skipped if event.seat in self.yours]
        theirs = [event for event in skipped if event.seat not in self.yours]
        if own:
            self._sum_up(events.own_recap(self.view, own, counted=self._counted), own)
        self._counted = False
        if not own or any(map(events.is_news, theirs)):
            self._sum_up(events.recap(self.view, theirs), theirs)

    def _sum_up(self, cue: Cue, skipped: Sequence[Event]) -> None:
        sums_up_news = any(map(events.is_news, skipped))
        self._telling.append(_Telling(self._queue.add(cue), self.told, None, skipped, sums_up_news))

    def _warn_of_wins(self) -> None:
        if self.warns_of_wins:
            self._commentator.warn(self.view)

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
