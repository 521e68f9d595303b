"""The coach's findings in the players' words."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ludo_audio import rules
from ludo_audio.bots.measured import is_rough
from ludo_audio.coach import Advice, Choice, Review
from ludo_audio.coach.outlook import Outlook, outlook
from ludo_audio.coach.reasons import NO_REASON, Reason, percent, trade
from ludo_audio.game.record import Step
from ludo_audio.narration.events import announce
from ludo_audio.narration.past import by_stand_in
from ludo_audio.narration.teaching import despite, layout, reason
from ludo_audio.narration.view import View
from ludo_audio.rules import Move, Moved, Rolled, State
from ludo_audio.rules.moves import damage
from ludo_audio.rules.places import placed
from ludo_audio.rules.sides import side
from ludo_audio.text.words import Say, Who, Words, commas, say, sentences

_TELLING = 5  # points, over a whole game


def hint(view: View, advice: Advice) -> Words:
    """The token and one reason. `hint_figures` has the numbers."""
    best = advice.best
    if len(advice.ranked) == 1:
        return say("hint-only-move", token=best.token)
    found, close = trade(view.state, best, advice.second), advice.is_close(advice.second)
    if close and found.reason == NO_REASON:
        why = despite(say("reason-close", other=advice.second.token), found.risks)
        return say("hint", token=best.token, reason=why)
    told = say("hint", token=best.token, reason=reason(view, best, advice.second))
    return sentences(told, say("hint-is-close") if close else None)


def hint_figures(view: View, advice: Advice) -> Words:
    """For the best move and then the second best: the chance to win, and the chances that set the two apart."""
    state, moves = view.state, [move for move, _ in advice.ranked[:2]]
    outlooks = [outlook(state, move) for move in moves]
    found, risks = trade(state, *moves) if len(moves) > 1 else (NO_REASON, ())
    # The tokens that move, those whose risk depends on the choice, and any that the hint warned of.
    pairs = zip(outlooks[0].risks, outlooks[-1].risks, strict=True)
    concerned = {one.token for one, two in pairs if one.chance != two.chance}
    concerned |= {move.token for move in moves} | {risk.token for risk in risks}
    told: list[Words | None] = [_playing_on(state)]
    for move, ahead in zip(moves, outlooks, strict=True):
        # Only a move that wins makes anything certain.
        chance = 100 if rules.move(state, move.token)[1].won else min(99, max(1, round(advice.chance(move))))
        told.append(say("figures-win", token=move.token, percent=chance))
        told += [
            say("figures-risk", token=risk.token, steps=risk.steps, percent=percent(risk.chance))
            for risk in ahead.risks
            if risk.chance and risk.token in concerned
        ]
        told.append(_figure(found, move, ahead))
    return sentences(*told)


def _figure(found: Reason, move: Move, ahead: Outlook) -> Say | None:
    """The number behind a reason, where it is not a risk on the next roll."""
    match found.name:
        case "reason-captures" | "reason-captures-more" if move.captures:
            return say("figures-captures", steps=damage(move))
        case "reason-later-risk":
            token = found.figures["token"]
            return say("figures-later-risk", token=token, percent=percent(ahead.risks[token - 1].later))
        case "reason-chase":
            return say("figures-chase", percent=percent(ahead.capture))
        case "reason-later-chase":
            return say("figures-later-chase", percent=percent(ahead.later_capture))
        case "reason-wasted-rolls":
            return say("figures-wasted-rolls", percent=percent(ahead.wasted))
    return None


def _playing_on(state: State) -> Say | None:
    return say("playing-on", place=len(placed(state)) + 1) if placed(state) else None


def warning(view: View, advice: Advice, chosen: Move) -> Say:
    return say("warning", token=advice.best.token, reason=reason(view, advice.best, chosen), chosen=chosen.token)


def odds(view: View, points: Sequence[float]) -> Words:
    state, told = view.state, list[Words]()
    seats = [seat for seat in range(2 if state.rules.teams else len(points)) if seat not in placed(state)]
    # While the game runs nothing is certain, so rounding must not say that it is.
    least = 1 if state.winner is None else 0
    for seat in sorted(seats, key=lambda seat: (seat not in side(state.rules, view.me), -points[seat])):
        who = Who("team", view.team(seat)) if state.rules.teams else view.who(seat)
        told.append(say("odds-share", who=who, percent=min(100 - least, max(least, round(points[seat])))))
    rough = say("odds-are-rough") if is_rough(state) else None
    return sentences(_playing_on(state), say("odds", shares=commas(*told)), rough)


def mistake(view: View, steps: Sequence[Step], found: Choice) -> Words:
    before, event, _ = steps[found.index]
    assert isinstance(event, Moved)
    view = replace(view, state=before)
    told = say(
        "review-mistake",
        number=roll_number(steps, found.index),
        roll=event.roll,
        token=event.move.token,
        better=found.better.token,
        reason=reason(view, found.better, event.move),
    )
    return sentences(told, say("review-position", layout=layout(view)))


def turning_point(view: View, steps: Sequence[Step], review: Review, stood_in: Collection[int]) -> Say:
    point = review.turning_point
    event = steps[point.index].event
    return say(
        "review-turning-point",
        number=roll_number(steps, point.index),
        event=by_stand_in(view, event) if point.index in stood_in else announce(view, event).words,
        before=round(point.before),
        after=round(point.after),
    )


def luck_and_play(review: Review) -> Words:
    luck = say("review-luck", effect=_effect(review.luck)) if abs(review.luck) >= _TELLING else say("review-luck-even")
    if -review.own_play < _TELLING:
        return sentences(luck, say("review-play-sound"))
    return sentences(luck, say("review-play-decided" if -review.own_play > abs(review.luck) else "review-dice-decided"))


def luck_and_play_figures(review: Review) -> Words:
    def share(message: str, points: float) -> Say:
        return say(message, effect=_effect(points), percent=abs(round(points)))

    own = say("figures-own-play", percent=-round(review.own_play))
    return sentences(share("figures-luck", review.luck), own, share("figures-others-play", review.others_play))


def _effect(points: float) -> str:
    return "gain" if round(points) >= 0 else "loss"


def roll_number(steps: Sequence[Step], index: int) -> int:
    return sum(not isinstance(step.event, Rolled) for step in steps[:index]) + 1
