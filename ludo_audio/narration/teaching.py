"""Reasons, positions, ratings and practice in the players' words."""

from ludo_audio.game.coach import Advice
from ludo_audio.game.rating import CAREFUL, LEVELS, RECENT, SIMPLE, Rating, Score, rating
from ludo_audio.game.reasons import percent, trade
from ludo_audio.narration import standing
from ludo_audio.narration.view import View, numbered
from ludo_audio.rules import Move, square
from ludo_audio.rules.board import on_track
from ludo_audio.rules.threats import others
from ludo_audio.text.words import Argument, Say, Words, all_of, say, sentences


def reason(view: View, better: Move, worse: Move) -> Say:
    """The weightiest fact that speaks for the better move, and any risk that it takes."""
    found, risks = trade(view.state, better, worse)
    figures: dict[str, Argument] = {**found.figures}
    if found.name == "reason-captures":
        figures["victims"] = view.names(capture.seat for capture in better.captures)
    told = [
        say("risk-own", steps=risk.steps, percent=percent(risk.chance))
        if risk.token == better.token
        else say("risk-other", token=risk.token, steps=risk.steps, percent=percent(risk.chance))
        for risk in risks
    ]
    if found.name == "reason-smaller-risk":
        figures["own"] = told.pop(0)
    words = say(found.name, **figures)
    return say("reason-despite", reason=words, risks=all_of(told)) if told else words


def layout(view: View) -> Words:
    """Where my tokens stand, and those of the others that are on the track."""
    state, told = view.state, list[Words]()
    for seat in others(state, view.me):
        if squares := sorted({square(state.corners[seat], at) for at in state.tokens[seat] if on_track(at)}):
            listed = numbered(squares)
            told.append(say("on-squares", who=view.who(seat), count=listed["count"], squares=listed["tokens"]))
    return sentences(standing.my_tokens(view), *(told or [say("nobody-else-on-track")]))


def rating_now(name: str, found: Rating) -> Say:
    return say("rating", name=name, rating=found.number, level=say(f"level-{found.level}"))


def rating_change(name: str, scores: list[Score]) -> Words:
    """After the game that `scores` begins with."""
    now, before, alone = rating(scores), rating(scores[1:]), rating(scores[:1])
    assert now
    assert alone
    if before is None:
        return sentences(rating_now(name, now), say("rating-meaning"))
    gain = before.number - now.number
    change = say("rating-change", effect="gain" if gain > 0 else "loss", change=abs(gain))
    return sentences(
        rating_now(name, now), change if gain else say("rating-same"), say("rating-game", rating=alone.number)
    )


def rating_help() -> Words:
    levels = (say("level-bound", level=say(f"level-{level}"), rating=bound) for level, bound in LEVELS.items())
    return sentences(
        say("rating-meaning"),
        say("review-points-help"),
        say("rating-help", games=RECENT, simple=SIMPLE, careful=CAREFUL),
        say("levels", levels=all_of(levels)),
    )


def is_right(advice: Advice, chosen: Move) -> bool:
    """The best move, or one that a hint would call close."""
    return not round(advice.cost(chosen))


def verdict(view: View, advice: Advice, chosen: Move) -> Say:
    best = advice.best
    if chosen.origin == best.origin:
        # With the best token's twin, the reason has to be told of the one that was chosen.
        why, lead = reason(view, chosen, advice.second), round(advice.cost(advice.second))
        return say("practice-right", hint=say("hint", token=chosen.token, reason=why, points=lead))
    why = reason(view, best, chosen)
    if is_right(advice, chosen):
        return say("practice-close", token=best.token, reason=why)
    return say("practice-wrong", points=round(advice.cost(chosen)), token=best.token, reason=why)
