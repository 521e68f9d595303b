"""The coach's findings in the players' words."""

from collections.abc import Sequence
from dataclasses import replace

from ludo_audio.bots.measured import is_rough
from ludo_audio.game.coach import Advice, Choice, Review
from ludo_audio.game.record import Step
from ludo_audio.narration.events import announce
from ludo_audio.narration.teaching import layout, reason
from ludo_audio.narration.view import View
from ludo_audio.rules import Move, Moved, Rolled
from ludo_audio.rules.places import placed
from ludo_audio.rules.sides import side
from ludo_audio.text.words import Say, Who, Words, commas, say, sentences


def hint(view: View, advice: Advice) -> Say:
    if len(advice.ranked) == 1:
        return say("hint-only-move", token=advice.best.token)
    second = advice.second
    return say(
        "hint", token=advice.best.token, reason=reason(view, advice.best, second), points=round(advice.cost(second))
    )


def warning(view: View, advice: Advice, chosen: Move) -> Say:
    why = reason(view, advice.best, chosen)
    return say("warning", points=round(advice.cost(chosen)), token=advice.best.token, reason=why)


def odds(view: View, points: Sequence[float]) -> Words:
    state, told = view.state, list[Words]()
    seats = [seat for seat in range(2 if state.rules.teams else len(points)) if seat not in placed(state)]
    # While the game runs nothing is certain, so rounding must not say that it is.
    least = 1 if state.winner is None else 0
    for seat in sorted(seats, key=lambda seat: (seat not in side(state.rules, view.me), -points[seat])):
        who = Who("team", view.team(seat)) if state.rules.teams else view.who(seat)
        told.append(say("odds-share", who=who, percent=min(100 - least, max(least, round(points[seat])))))
    place = say("playing-on", place=len(placed(state)) + 1) if placed(state) else None
    return sentences(place, say("odds", shares=commas(*told)), say("odds-are-rough") if is_rough(state) else None)


def mistake(view: View, steps: Sequence[Step], found: Choice) -> Words:
    before, event, _ = steps[found.index]
    assert isinstance(event, Moved)
    view = replace(view, state=before)
    told = say(
        "review-mistake",
        number=roll_number(steps, found.index),
        roll=event.roll,
        token=event.move.token,
        points=round(found.cost),
        better=found.better.token,
        reason=reason(view, found.better, event.move),
    )
    return sentences(told, say("review-position", layout=layout(view)))


def turning_point(view: View, steps: Sequence[Step], review: Review) -> Say:
    point = review.turning_point
    return say(
        "review-turning-point",
        number=roll_number(steps, point.index),
        event=announce(view, steps[point.index].event).words,
        before=round(point.before),
        after=round(point.after),
    )


def luck_and_play(review: Review) -> Words:
    def share(message: str, points: float) -> Say:
        return say(message, effect="gain" if round(points) >= 0 else "loss", points=abs(round(points)))

    own = say("review-own-play", points=-round(review.own_play))
    return sentences(share("review-luck", review.luck), own, share("review-others-play", review.others_play))


def roll_number(steps: Sequence[Step], index: int) -> int:
    return sum(not isinstance(step.event, Rolled) for step in steps[:index]) + 1
