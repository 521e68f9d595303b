"""Looking back on a game: the coach's findings, and stepping through it."""

from collections.abc import Sequence
from functools import partial

from ludo_audio.game import coach
from ludo_audio.game.record import Game, Step, replay
from ludo_audio.narration import coaching, events
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.narration.view import View
from ludo_audio.rules import Rolled
from ludo_audio.rules.moves import distinct
from ludo_audio.text.words import Refusal, Words, say, sentences
from ludo_audio.ui.app import App
from ludo_audio.ui.menu import Item, Menu
from ludo_audio.ui.table.board_screen import BoardScreen

_STEPS = {"down": 1, "right": 1, "tab": 1, "up": -1, "left": -1, "shift-tab": -1, "pagedown": 20, "pageup": -20}


def open_review(app: App, game: Game) -> None:
    steps = list(replay(game))
    if all(isinstance(step.event, Rolled) for step in steps):
        raise Refusal("nothing-to-review")

    def study(seat: int) -> None:
        app.say(say("reviewing"))
        app.work_on_answer(partial(coach.review, steps, seat), partial(_show, app, game, steps, seat))

    seats = game.people or list(range(len(game.seats)))
    if len(seats) == 1:
        study(seats[0])
    else:
        view = View.of(game, steps[0].before)
        app.open(Menu(app, say("whose-review"), [Item(view.full_name(seat), partial(study, seat)) for seat in seats]))


def _show(app: App, game: Game, steps: list[Step], seat: int, review: coach.Review) -> None:
    def step_through(played: int) -> None:
        app.open(StepThrough(app, game, steps, seat, played))

    view, how = View(game, steps[0].before, seat), say("review-help")
    mistakes = [
        Item(coaching.mistake(view, steps, mistake), partial(step_through, mistake.index), explanation=how)
        for mistake in review.mistakes
    ]
    turning_point = partial(step_through, review.turning_point.index + 1)
    items = [
        *(mistakes or [Item(say("review-no-mistakes"))]),
        Item(coaching.turning_point(view, steps, review), turning_point, explanation=how),
        Item(coaching.luck_and_play(review), explanation=say("review-points-help")),
        Item(say("step-through"), partial(step_through, 0)),
    ]
    app.open(Findings(app, say("review"), items))


class Findings(Menu):
    def current(self) -> Words:
        # These rows are whole sentences, so their place follows as one more.
        place = say("place-in-list", place=self.index + 1, count=len(self.items()))
        last = self.index == len(self.items()) - 1
        return super().current() if last else sentences(self.items()[self.index].label, place)


class StepThrough(BoardScreen):
    def __init__(self, app: App, game: Game, steps: list[Step], seat: int, played: int) -> None:
        super().__init__(app, say("step-through"))
        self._game, self._all, self._seat = game, steps, seat
        # A stop after each settled roll, and before each of this seat's choices so that H can be asked there.
        self._stops = [0] + [
            index
            for index, (_, event, after) in enumerate(steps, 1)
            if not isinstance(event, Rolled) or (event.seat == seat and len(distinct(after.moves)) > 1)
        ]
        self._stop = self._stops.index(played)

    @property
    def steps(self) -> Sequence[Step]:
        return self._all[: self._stops[self._stop]]

    @property
    def view(self) -> View:
        return View(self._game, self.steps[-1].after if self.steps else self._all[0].before, self._seat)

    def items(self) -> Sequence[Item]:
        return [Item(self._here().words, self.open_actions)]

    def current(self) -> Words:
        return self._here().words

    def help(self) -> Sequence[Words]:
        return [say("help-step-through"), *super().help()]

    def press(self, key: str) -> bool:
        last = len(self._stops) - 1
        wanted = self._stop + _STEPS[key] if key in _STEPS else {"home": 0, "end": last}.get(key)
        if wanted is None:
            return super().press(key)
        was, self._stop = self._stop, min(max(wanted, 0), last)
        self.app.say(Cue(self.current(), (Sound.MENU_EDGE,)) if self._stop == was else self._here())
        return True

    def _here(self) -> Cue:
        if not self.steps:
            return Cue(say("start-of-game"), (Sound.MENU_MOVE,))
        return events.announce(self.view, self.steps[-1].event)
