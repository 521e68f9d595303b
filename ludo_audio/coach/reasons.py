"""Why one move is better than another: the true differences between them, and what each weighs.

The expert decides which move is better. The weights only pick the fact to tell, and are rough numbers of steps.
"""

from collections.abc import Iterator, Mapping
from math import inf
from typing import NamedTuple

from ludo_audio import rules
from ludo_audio.coach.outlook import Outlook, Risk, outlook, pursuers
from ludo_audio.rules import FINISHED, YARD, Move, State
from ludo_audio.rules.board import LAST_TRACK, is_safe, is_safe_square, on_track
from ludo_audio.rules.moves import damage
from ludo_audio.rules.places import placed

CLOSE = 12  # squares: two rolls

_ENTERING = 35  # what a captured token loses besides its steps: the wait for a roll that enters


class Reason(NamedTuple):
    """The message of that name takes the tokens that it speaks of from `figures`."""

    name: str
    weight: float
    figures: Mapping[str, int]


NO_REASON = Reason("reason-expert", 0, {})


class Trade(NamedTuple):
    reason: Reason
    risks: tuple[Risk, ...]  # that the better move runs, and that the reason could hide


def trade(state: State, better: Move, worse: Move) -> Trade:
    good, bad = outlook(state, better), outlook(state, worse)
    # What holds of both moves does not tell them apart.
    shared = {reason.name for reason in _reasons(state, worse, better, bad, good) if reason.weight < inf}
    telling = (reason for reason in _reasons(state, better, worse, good, bad) if reason.name not in shared)
    reason = max(telling, key=lambda reason: reason.weight, default=NO_REASON)
    named = (better.token, reason.figures.get("token"), reason.figures.get("other"))
    risks = (
        risk
        for risk, otherwise in zip(good.risks, bad.risks, strict=True)
        if risk.chance > (0 if risk.token in named else otherwise.chance)
    )
    return Trade(reason, tuple(risks))


def reasons(state: State, better: Move, worse: Move) -> list[Reason]:
    """All that speaks for the one move against the other."""
    return list(_reasons(state, better, worse, outlook(state, better), outlook(state, worse)))


def percent(chance: float) -> int:
    return round(100 * chance)


def _reasons(state: State, better: Move, worse: Move, good: Outlook, bad: Outlook) -> Iterator[Reason]:
    yield from _gains(state, better, worse)
    yield from _dangers(better, worse, good, bad)
    yield from _next_rolls(good, bad)
    yield from _shelter(state, better, worse)
    yield from _race(state, better, worse)


def _reason(name: str, weight: float, **figures: int) -> Reason:
    return Reason(name, weight, figures)


def _gains(state: State, better: Move, worse: Move) -> Iterator[Reason]:
    if rules.move(state, better.token)[1].won:
        # When the others play on, it takes a place and wins nothing.
        yield _reason("reason-finishes" if placed(state) else "reason-wins", inf)
    if damage(better) > damage(worse):
        extra = damage(better) - damage(worse) + _ENTERING * max(0, len(better.captures) - len(worse.captures))
        yield _reason("reason-captures-more" if worse.captures else "reason-captures", extra, steps=damage(better))
    if better.target == FINISHED:
        yield _reason("reason-finishes", 12 if on_track(better.origin) else 5)
    elif better.origin <= LAST_TRACK < better.target and not worse.origin <= LAST_TRACK < worse.target:
        yield _reason("reason-column", 10, steps=better.target + 1)
    if better.origin == YARD:
        yield _reason("reason-enters", 3 if state.rules.entry == "any" else 15)


def _loss(risk: Risk) -> float:
    return risk.chance * (risk.steps + _ENTERING)


def _later_loss(risk: Risk) -> float:
    return risk.later * (risk.steps + _ENTERING)


def _dangers(better: Move, worse: Move, good: Outlook, bad: Outlook) -> Iterator[Reason]:
    pairs = list(zip(good.risks, bad.risks, strict=True))
    if (saved := sum(_loss(theirs) - _loss(ours) for ours, theirs in pairs)) > 0:
        ours, risk = max(pairs, key=lambda pair: _loss(pair[1]) - _loss(pair[0]))
        own, figures = good.risks[better.token - 1], {"steps": risk.steps, "percent": percent(risk.chance)}
        if risk.token == worse.token and own.chance and _loss(own) < _loss(risk):
            yield _reason("reason-smaller-risk", saved, other=worse.token, **figures)
            return  # this tells both sides of the trade
        if risk.token == worse.token:
            yield _reason("reason-avoids-risk", saved, other=worse.token, **figures)
        elif risk.token != better.token:
            yield _reason("reason-shields", saved, token=risk.token, **figures)
        elif ours.chance < risk.chance:
            yield _reason("reason-less-danger" if ours.chance else "reason-escapes", saved, **figures)
    # There is time to get away from a risk that is two rolls off, so it weighs less.
    if (saved := sum(_later_loss(theirs) - _later_loss(ours) for ours, theirs in pairs) / 3) > 0:
        ours, risk = max(pairs, key=lambda pair: _later_loss(pair[1]) - _later_loss(pair[0]))
        if percent(ours.later) < percent(risk.later):
            figures = {"percent": percent(ours.later), "other_percent": percent(risk.later)}
            yield _reason("reason-later-risk", saved, token=risk.token, **figures)


def _next_rolls(good: Outlook, bad: Outlook) -> Iterator[Reason]:
    for name, weight, ours, theirs in (
        ("reason-chase", 30, good.capture, bad.capture),
        ("reason-later-chase", 12, good.later_capture, bad.later_capture),
        ("reason-wasted-rolls", -18, good.wasted, bad.wasted),
    ):
        if (gain := weight * (ours - theirs)) > 0:
            yield _reason(name, gain, percent=percent(ours), other_percent=percent(theirs))


def _shelter(state: State, better: Move, worse: Move) -> Iterator[Reason]:
    chosen, own = state.rules, state.tokens[state.turn]

    def close_behind(move: Move, progress: int) -> int:
        return sum(gap <= CLOSE for gap in pursuers(state, move, progress))

    def leaves_safety(move: Move) -> bool:
        return is_safe_square(move.origin, chosen) and not is_safe(move.target, chosen)

    if on_track(better.origin) and is_safe_square(better.target, chosen) and not is_safe_square(worse.target, chosen):
        count = close_behind(better, better.target)
        yield _reason("reason-safe", 3 + 2 * count, count=count)
    if is_safe_square(worse.origin, chosen) and not is_safe_square(worse.target, chosen):
        count, near = len(pursuers(state, better, worse.origin)), close_behind(better, worse.origin)
        given_up = len(pursuers(state, worse, better.origin)) if leaves_safety(better) else 0
        if count > given_up:
            yield _reason("reason-ambush", 1.5 + 2 * near, other=worse.token, count=count)
    if leaves_safety(worse) and not leaves_safety(better):
        yield _reason("reason-stays-safe", 1.4, other=worse.token)
    if worse.origin > LAST_TRACK >= better.origin:
        yield _reason("reason-already-home", 4, other=worse.token)
    if chosen.stacks != "captured":
        if on_track(better.target) and own.count(better.target) == 1 and better.target != worse.target:
            yield _reason("reason-pair", 3)
        if on_track(worse.origin) and own.count(worse.origin) == 2 and own.count(better.origin) != 2:
            yield _reason("reason-keeps-pair", 2, other=worse.token)


def _race(state: State, better: Move, worse: Move) -> Iterator[Reason]:
    if not (on_track(better.origin) and on_track(worse.origin)):
        return
    behind, behind_other = (len(pursuers(state, better, move.origin)) for move in (better, worse))
    if behind and not is_safe(better.origin, state.rules) and better.origin > worse.origin:
        yield _reason("reason-runs", 1, steps=better.origin + 1, count=behind)
    if (passed := len(pursuers(state, worse, worse.target))) > behind_other and not is_safe(worse.target, state.rules):
        yield _reason("reason-stays-behind", 1.2, other=worse.token, count=passed)
