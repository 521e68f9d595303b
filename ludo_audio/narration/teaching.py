"""Reasons, positions, ratings and practice in the players' words."""

from collections.abc import Sequence

from ludo_audio.coach import Advice
from ludo_audio.coach.outlook import Risk
from ludo_audio.coach.rating import CAREFUL, RECENT, SIMPLE, Rating, Score, overall, trend
from ludo_audio.coach.reasons import trade
from ludo_audio.narration import standing
from ludo_audio.narration.view import View
from ludo_audio.rules import Move, square
from ludo_audio.rules.board import on_track
from ludo_audio.rules.threats import others
from ludo_audio.text.words import Say, Words, all_of, one_of, say, sentences

_TRENDS = {1: "level-rising", 0: "level-steady", -1: "level-falling"}


def reason(view: View, better: Move, worse: Move) -> Say:
    """The weightiest fact that speaks for the better move, and any risk that it runs."""
    found, risks = trade(view.state, better, worse)
    victims = view.names((capture.seat for capture in better.captures), captured=True)
    return despite(say(found.name, victims=victims, **found.figures), risks)


def despite(why: Say, risks: Sequence[Risk]) -> Say:
    exposed = one_of(say("exposed-token", token=risk.token) for risk in risks)
    return say("reason-despite", reason=why, exposed=exposed) if risks else why


def layout(view: View) -> Words:
    """Where my tokens stand, and those of the others that are on the track."""
    state, told = view.state, list[Words]()
    for seat in others(state, view.me):
        if squares := sorted({square(state.corners[seat], at) for at in state.tokens[seat] if on_track(at)}):
            listed = all_of(say("one-square", number=number) for number in squares)
            told.append(say("on-squares", who=view.who(seat), squares=listed))
    return sentences(standing.my_tokens(view), *(told or [say("nobody-else-on-track")]))


def level(found: Rating) -> Say:
    """As part of a row: "level casual"."""
    if found.level is None:
        return say("level-not-yet")
    return say("level-sure" if found.is_sure else "level-unsure", level=say(f"level-{found.level}"))


def level_line(name: Words, scores: Sequence[Score]) -> Say:
    """After the game that `scores` begins with."""
    now = overall(scores[:RECENT])
    if now.is_sure:
        return say(_TRENDS[trend(scores)], name=name, level=level(now))
    return say("level-early" if now.level else "level-line", name=name, level=level(now))


def level_meaning(found: Rating) -> Words:
    if found.level is None:
        return say("level-needs-games")
    if not found.is_sure:
        return say("level-needs-more")
    return say(f"level-{found.level}-meaning")


def rating_now(name: Words, found: Rating) -> Words:
    return sentences(say("level-line", name=name, level=level(found)), _number(found))


def rating_in_full(found: Rating) -> Words:
    return sentences(_number(found), rating_meaning())


def _number(found: Rating) -> Say:
    return say("rating", rating=found.number, games=found.games)


def rating_meaning() -> Say:
    return say("rating-meaning", simple=SIMPLE, careful=CAREFUL)


def verdict(view: View, advice: Advice, chosen: Move) -> Say:
    best = advice.best
    if chosen.origin == best.origin:
        # With the best token's twin, the reason has to be told of the one that was chosen.
        return say("practice-right", token=chosen.token, reason=reason(view, chosen, advice.second))
    message = "practice-close" if advice.is_close(chosen) else "practice-wrong"
    return say(message, token=best.token, reason=reason(view, best, chosen))
