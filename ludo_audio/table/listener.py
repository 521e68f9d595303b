"""One person, for their whole stay. It tells the updates at its own pace, and knows only what it has told."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ludo_audio.game.gathering import NUDGE, READY_PHRASES, Gathering
from ludo_audio.game.record import Game, Step, replay
from ludo_audio.narration import alerts, events, ladder, people, standing
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.narration.view import View, beside_rivals
from ludo_audio.output.queue import Kind, Queue, Queued
from ludo_audio.rules import Event, Moved, NoMove, Rolled, State
from ludo_audio.table import updates
from ludo_audio.table.commentator import Commentator
from ludo_audio.table.store import GameStore
from ludo_audio.table.table import Table
from ludo_audio.table.updates import Began, Changed, Ended, Played, Update
from ludo_audio.text.words import Words, say, sentences

_MOST_REMARKS = 500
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
        self.muted: set[str] = set()  # people
        self.remarks: list[tuple[int, Words]] = []  # chat and the like, each after so many steps
        self.focus: int | None = None  # the seat that questions are about, if not the next of yours to play
        self.alerts = False  # say when a token of yours comes into danger
        self.only_news = False  # of the bots' turns; the rest is told by its sounds
        self.warns_of_wins = self.commentary = False
        self.heading: Words | None = None  # what kind of game it is, said before all else on sitting down
        self.all_steps: list[Step] = []
        self.told = 0
        self._queue, self._store, self._seated = queue, store or GameStore(None), False
        self._waiting: deque[Began | Changed | Played] = deque()  # from the next fresh start on
        self._early_remarks: list[tuple[int, Words]] = []  # for a game that waits
        self._excused: set[str] = set()  # whose leaving has been explained
        self._verdicts: list[updates.Checked] = []  # that wait for the win to be told

    def look_at(self, game: Game, heard: int | None = None) -> "Listener":
        """Start afresh from this game, without a word. `heard` counts the steps that need no telling; None is all."""
        self.game, self.yours, self._start, self._seated = game, tuple(game.yours), game.start(), True
        self.all_steps = list(replay(game))
        self.told = self._heard = len(self.all_steps[:heard])
        self._telling: deque[_Telling] = deque()
        self._hurried: list[Event] | None = None
        self._missed: list[Step] = []
        self._silenced: list[Event] = []  # news that the player stopped, kept for the next recap
        self._alert: list[Queued] = []
        self._commentator = Commentator(self._queue)
        return self

    def listen_to(self, table: Table) -> "Listener":
        table.listeners.append(self.receive)
        return self

    def receive(self, update: Update) -> None:
        match update:
            case Played() if not self._waiting:
                self._take_steps(update)
            case Began() | Changed() | Played():
                self._waiting.append(update)
            case updates.Gathered(now):
                before, self.gathering = self.gathering, now
                for words in people.changes(before, now, self._excused) if before else ():
                    self._notice(words)
                self._excused.clear()
            case updates.Spoke():
                self._hear_chat(update)
            case updates.GaveUp(person) | updates.Removed(person) if self.gathering and person.id != self.gathering.me:
                self._excused.add(person.id)
                self._notice(people.leaving(self.gathering, person, removed=isinstance(update, updates.Removed)))
            case updates.Notice(words):
                self._notice(words)
            case updates.Checked():
                self._verdicts.append(update)
                self._tell_verdicts()
            case updates.Reconnected(missed) if self._seated and not self._waiting:
                if missed or self.told < len(self.all_steps):
                    self._skip_if_far_behind()
                elif not self.over:
                    self._queue.drop_prompts()
                    self._queue.add(Cue(standing.whose_turn(self.view)), Kind.PROMPT)
            case Ended():
                self.ended = update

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
        while self._waiting and isinstance(played := self._waiting[0], Played):
            self._add_steps(played)
            self._waiting.popleft()
        self._queue.answer(
            Cue(self._opening_words(update), ladder.motifs(self.game) if isinstance(update, Began) else ())
        )
        self._tell_turn_unless_behind()
        if isinstance(update, Began):
            self.remarks, self._early_remarks = self._early_remarks, []
            if self.gathering:
                self._skip_if_far_behind()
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
        return self.told == len(self.all_steps) and self.state.turn in self.yours and not self.over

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
        if self._hurried is not None:
            return self._skip(self._hurried)
        return self.told < len(self.all_steps) and self._queue.idle and self._tell_next()

    def hurry(self) -> None:
        """Skip to the next person's turn, and sum up what was skipped."""
        self._queue.make_way()
        self._queue.withdraw(self._alert)
        self._commentator.put_off()
        self._hurried = [*(self._hurried or []), *self._take_silenced(), *self._withdraw_unheard(others=True)]
        self.advance()

    def _opening_words(self, update: Began | Changed) -> Words:
        view, game = self.view, update.game
        match update:
            case Began(resumed=resumed):
                scores = standing.scores(view) if resumed or self.told else None
                occasion = say("resumed") if resumed else ladder.before_the_match(game)
                return sentences(self.heading, occasion, standing.introduction(view), scores)
            case updates.TakenBack():
                return say("taken-back")
            case updates.PlayedOn():
                return say("playing-on", place=len(game.placed) + 1)
        seat, leaver, _ = game.handovers[-1]
        name = game.seats[seat].name
        return say("plays-colour-now" if name else "handed-to-bot", name=name or leaver, colour=view.colour(seat))

    def _hear_chat(self, spoke: updates.Spoke) -> None:
        mine = self.gathering is not None and spoke.person.id == self.gathering.me
        name = beside_rivals(spoke.person.name, self.gathering.seats if self.gathering else ())
        if spoke.person.id in self.muted:
            return
        if spoke.phrase == NUDGE and not mine and self._seated and self.latest.turn in self.yours:
            self._queue.add(Cue(say("nudge", name=name), (Sound.YOUR_TURN,)), Kind.NOTICE)
        elif spoke.text or spoke.phrase in READY_PHRASES:
            self._remember(words := people.remark(name, spoke.text, spoke.phrase))
            if not mine:
                self._queue.add(Cue(words, (Sound.CHAT,)))

    def _notice(self, words: Words) -> None:
        self._remember(words)
        self._queue.add(Cue(words), Kind.NOTICE)

    def _tell_verdicts(self) -> None:
        for due in [v for v in self._verdicts if self._seated and v.game == self.game.id and v.steps <= self.told]:
            self._verdicts.remove(due)
            self._remember(due.words)
            self._queue.add(Cue(due.words))

    def _remember(self, words: Words) -> None:
        early = not self._seated or any(isinstance(update, Began) for update in self._waiting)
        remarks = self._early_remarks if early else self.remarks
        remarks[:] = [*remarks, (0 if early else self.told, words)][-_MOST_REMARKS:]

    def _add_steps(self, played: Played) -> None:
        for step in played.steps:
            self.game = self.game.after(step)
            self.all_steps.append(step)

    def _take_steps(self, played: Played) -> None:
        asked = self.your_turn
        self._add_steps(played)
        if asked:  # the answer to a key does not wait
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

    def _skip_if_far_behind(self) -> None:
        if len(untold := self.all_steps[self.told :]) > _TOLD_IN_FULL:
            self._queue.add(Cue(say("rolls-missed", count=sum(step.is_roll for step in untold))))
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
            self._sum_up(events.own_recap(self.view, own), own)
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
