"""Practice: one position after another, each with a choice to make and the coach's answer to it."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ludo_audio import coach
from ludo_audio.coach import practice
from ludo_audio.game import seating
from ludo_audio.game.codec import position
from ludo_audio.game.record import Game
from ludo_audio.narration import choices, coaching, standing, teaching
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.rules import Move
from ludo_audio.table.requests import Choose, Request, TakeHelp
from ludo_audio.text.names import name_key
from ludo_audio.text.words import Say, Words, say, sentences
from ludo_audio.ui.menu import Item, Menu
from ludo_audio.ui.menus.names import last_table, made_up_name
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.ratings import assess_waiting
from ludo_audio.ui.table.board_screen import BoardScreen
from ludo_audio.ui.table.table_screen import TableScreen, table_for_learning

_BETWEEN = 3  # other positions, before one that was missed comes back


def practice_row(parts: Parts) -> Item:
    return Item(say("practice"), partial(_ask_who, parts), explanation=say("practice-help"))


def _ask_who(parts: Parts) -> None:
    screens, messages = parts.screens, parts.screens.queue.messages
    seated = [seat.name for seat in last_table(parts.settings, messages) if seat.name]
    known = parts.games.progress.names()
    # Until somebody has been given a name, the last table has only a made-up one.
    unnamed = made_up_name(messages)
    names = [*known, *(name for name in seated if name != unnamed)] or [unnamed]
    people = {name_key(name): name for name in names}.values()
    items = [Item(name, Practice(parts, name).begin) for name in people]
    if len(items) > 1:
        screens.open(Menu(screens, say("who-practises"), items))
    else:
        Practice(parts, names[-1]).begin()


class Task(NamedTuple):
    position: Game
    origin: Say  # where it comes from
    advice: coach.Advice
    drawn: bool  # from self-play, just now


class Practice:
    """One person's run of positions: `first`, then those that are due, then new ones."""

    def __init__(self, parts: Parts, name: str, first: Sequence[Game] = ()) -> None:
        self.parts, self.name, self._first = parts, name, tuple(first)
        self._ahead: deque[Game] = deque()
        self._latest: deque[Game] = deque(maxlen=_BETWEEN)
        self._depth = self._right = self._tried = self._drawn = 0

    def begin(self) -> None:
        screens, top = self.parts.screens, self.parts.screens.top
        self._depth, self._ahead = len(screens.stack), deque(self._first)
        self._right = self._tried = 0
        self._latest.clear()
        self._drawn = max(self._drawn, self.parts.games.progress.drawn(self.name))
        screens.say(say("practice-finding"))
        assess_waiting(self.parts, lambda: self.next() if screens.top is top else None)

    def next(self) -> None:
        settings, found, origin = self.parts.settings, None, say("practice-new")
        if self._ahead:
            found, origin = self._ahead[0], say("practice-own")
        elif due := self.parts.games.progress.due(self.name, self._latest):
            found, origin = due[0].position, say("practice-again" if due[0].missed else "practice-own")
        else:
            seating.check_playable(settings.rules)
        draw = partial(practice.from_self_play, settings.rules, settings.text("preset"), self._drawn)

        def prepare() -> Task:
            game = found or draw()
            return Task(game, origin, coach.advise(position(game)), found is None)

        self.parts.worker.answer(prepare, self._set)

    def answer(self, exercise: "Exercise", chosen: Move) -> None:
        task, screens = exercise.task, self.parts.screens
        good = task.advice.is_close(chosen)
        right = good and not exercise.helped
        cost = max(task.advice.cost(chosen), task.advice.cost(task.advice.second))
        self.parts.games.progress.answered(self.name, task.position, cost, right=right, drawn=task.drawn)
        self._right, self._tried, self._drawn = self._right + right, self._tried + 1, self._drawn + task.drawn
        self._latest.append(task.position)
        verdict = teaching.verdict(exercise.listener.view, task.advice, chosen)
        self._clear()
        screens.stack.append(screen := Answered(self, exercise, verdict))
        told = sentences(verdict, None if right else say("practice-comes-back"))
        screens.say(Cue(told, (Sound.SAFE if good else Sound.REFUSAL,)), screen.current())

    def end(self) -> None:
        screens = self.parts.screens
        self._clear()
        score = [say("practice-score", right=self._right, tried=self._tried)] if self._tried else []
        screens.say(*score, *screens.top.returning())

    def _set(self, task: Task) -> None:
        if self._ahead:
            self._ahead.popleft()
        self._clear()
        self.parts.screens.stack.append(exercise := Exercise(self, task))
        view = exercise.listener.view
        sixes, roll = view.state.sixes, view.state.roll or 0
        self.parts.screens.say(
            sentences(task.origin, standing.introduction(view)),
            *([say("practice-other-rules")] if view.state.rules != self.parts.settings.rules else []),
            teaching.layout(view),
            say("practice-sixes", count=sixes) if sixes > 1 else say("practice-roll", roll=roll),
        )

    def _clear(self) -> None:
        screens = self.parts.screens
        screens.close(len(screens.stack) - self._depth)
        screens.queue.drop_prompts()


class Exercise(TableScreen):
    has_turn_options = False  # nobody rolls here

    def __init__(self, run: Practice, task: Task) -> None:
        game = practice.played_by(task.position, run.name)
        super().__init__(run.parts, say("practice"), *table_for_learning(run.parts, game))
        self._run, self.task, self.helped = run, task, False
        self.commands["leave"] = run.end

    def send(self, request: Request) -> None:
        if isinstance(request, TakeHelp):
            self.helped = True
        elif isinstance(request, Choose):
            self._run.answer(self, next(move for move in self.listener.state.moves if move.token == request.token))

    def help(self) -> Sequence[Words]:
        return [say("help-practice"), teaching.layout(self.listener.view)]


class Answered(BoardScreen):
    """The position stays as it was before the move, so that it can still be asked about."""

    def __init__(self, run: Practice, exercise: Exercise, verdict: Words) -> None:
        super().__init__(run.parts, say("practice"), exercise.listener)
        self._run, self._advice = run, exercise.task.advice
        self.commands["leave"] = run.end
        self._items = [
            Item(say("practice-next"), run.next),
            Item(say("practice-why"), partial(self.screens.say, verdict)),
            Item(say("practice-end"), run.end, key=self.row("leave").key),
        ]

    def token_key(self, token: int) -> None:
        view = self.listener.view
        move = next((move for move in view.state.moves if move.token == token), None)
        if self.asked.me != view.me:
            super().token_key(token)
        elif move is None:
            self.screens.say(choices.why_not(view, token))
        elif move == self._advice.best:
            self.screens.say(coaching.hint(view, self._advice))
        else:
            self.screens.say(teaching.verdict(view, self._advice, move))

    def escape(self) -> None:
        self._run.end()

    def help(self) -> Sequence[Words]:
        return [say("help-practice-answer"), *super().help()]
