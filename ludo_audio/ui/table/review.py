"""Looking back on a game: the coach's findings, and stepping through it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ludo_audio import coach
from ludo_audio.coach import practice
from ludo_audio.coach.rating import rating
from ludo_audio.game.daily import check_may_study
from ludo_audio.game.record import Game, Step, replay
from ludo_audio.narration import coaching, events, teaching
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.narration.past import by_stand_in
from ludo_audio.narration.view import View
from ludo_audio.rules import Rolled
from ludo_audio.rules.moves import distinct
from ludo_audio.table.listener import Listener
from ludo_audio.text.words import Refusal, Words, say, sentences
from ludo_audio.ui.menu import Item, Menu
from ludo_audio.ui.menus.names import goes_by_you
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.board_screen import BoardScreen
from ludo_audio.ui.table.practice import Practice

_PRACTISE, _STEP_THROUGH = say("practise-these"), say("step-through")
_STEPS = {"down": 1, "right": 1, "tab": 1, "up": -1, "left": -1, "shift-tab": -1, "pagedown": 20, "pageup": -20}


def open_review(parts: Parts, game: Game) -> None:
    check_may_study(game)
    screens, steps = parts.screens, list(replay(game))
    if all(isinstance(step.event, Rolled) for step in steps):
        raise Refusal("nothing-to-review")

    def study(seat: int) -> None:
        screens.say(say("reviewing"))
        review = partial(coach.review, steps, seat, coach.not_their_own(game, steps, seat))
        parts.worker.answer(review, partial(_show, parts, game, steps, seat))

    seats = game.yours or game.people or list(range(len(game.seats)))
    if len(seats) == 1:
        study(seats[0])
    else:
        view = View.of(game, steps[0].before, game.yours)
        items = [Item(view.full_name(seat), partial(study, seat)) for seat in seats]
        screens.open(Menu(screens, say("whose-review"), items))


def _show(parts: Parts, game: Game, steps: list[Step], seat: int, review: coach.Review) -> None:
    screens = parts.screens
    by_a_bot = coach.choosing_steps(steps, game.stand_in_plays)
    stood_in = {n for n, step in enumerate(steps) if n in by_a_bot and step.event.seat in game.yours}

    def step_through(played: int) -> None:
        listener = Listener(screens.queue).look_at(game, played)
        listener.stood_in = stood_in
        screens.open(StepThrough(parts, listener, seat))

    def with_figures(label: Words, figures: Words) -> Item:
        return Item(label, partial(screens.say, figures), explanation=say("review-figures-help"))

    view, how = View.of(game, steps[0].before, game.yours, seat), say("review-help")
    mistakes = [
        Item(coaching.mistake(view, steps, mistake), partial(step_through, mistake.index), explanation=how)
        for mistake in review.mistakes
    ]
    turning_point = partial(step_through, review.turning_point.index + 1)
    items = [
        *(mistakes or [Item(say("review-no-mistakes"))]),
        Item(coaching.turning_point(view, steps, review, stood_in), turning_point, explanation=how),
        with_figures(coaching.luck_and_play(review), coaching.luck_and_play_figures(review)),
        Item(_STEP_THROUGH, partial(step_through, 0)),
    ]
    if review.mistakes and seat in game.yours:
        positions = [practice.position_at(game, steps, mistake.index) for mistake in review.mistakes]
        again = Practice(parts, game.seats[seat].name, positions).begin
        items.insert(-1, Item(_PRACTISE, again, explanation=say("practice-help")))
    name = game.seats[seat].name
    if seat in game.yours and (found := rating(parts.games.progress.scores(name))):
        who = say("you") if goes_by_you(screens, (game.seats[own].name for own in game.yours)) else name
        label = sentences(say("level-line", name=who, level=teaching.level(found)), teaching.level_meaning(found))
        items.append(with_figures(label, teaching.rating_in_full(found)))
    screens.open(Findings(screens, say("review"), items))


class Findings(Menu):
    def current(self) -> Words:
        # The findings are whole sentences, so their place follows as one more.
        place = say("place-in-list", place=self.index + 1, count=len(self.items()))
        label = self.items()[self.index].label
        return super().current() if label in (_PRACTISE, _STEP_THROUGH) else sentences(label, place)


class StepThrough(BoardScreen):
    """A listener that is moved by hand."""

    walks = True

    def __init__(self, parts: Parts, listener: Listener, seat: int) -> None:
        super().__init__(parts, _STEP_THROUGH, listener)
        listener.focus = seat
        # A stop after each settled roll, and before each of this seat's choices so that H can be asked there.
        self._stops = [0] + [
            index
            for index, (_, event, after) in enumerate(listener.all_steps, 1)
            if not isinstance(event, Rolled) or (event.seat == seat and len(distinct(after.moves)) > 1)
        ]
        listener.told = max(stop for stop in self._stops if stop <= listener.told)

    def items(self) -> Sequence[Item]:
        return [Item(self._here().words, self.open_actions)]

    def current(self) -> Words:
        return self._here().words

    def opening(self) -> Sequence[Words | Cue]:
        return [*super().opening(), say("step-through-how")]

    def help(self) -> Sequence[Words]:
        return [say("help-step-through"), *super().help()]

    def press(self, key: str) -> bool:
        was, last = self._stops.index(self.listener.told), len(self._stops) - 1
        wanted = was + _STEPS[key] if key in _STEPS else {"home": 0, "end": last}.get(key)
        if wanted is None:
            return super().press(key)
        stop = min(max(wanted, 0), last)
        self.listener.told = self._stops[stop]
        self.screens.say(Cue(self.current(), (Sound.MENU_EDGE,)) if stop == was else self._here())
        return True

    def ask_for_hint(self, *first: Words) -> None:
        # The game would go on with this hint and still pass for one without help. A script has always got it.
        game, is_open = self.listener.game, self.listener.told == len(self.listener.all_steps)
        if is_open and game.counts and not (game.given_up or self.screens.scripted):
            raise Refusal("hint-in-the-game")
        super().ask_for_hint(*first)

    def _here(self) -> Cue:
        if not self.listener.told:
            return Cue(say("start-of-game"), (Sound.MENU_MOVE,))
        view, event = self.listener.view, self.listener.steps[-1].event
        cue = events.announce(view, event)
        return replace(cue, words=by_stand_in(view, event)) if self.listener.told - 1 in self.listener.stood_in else cue
