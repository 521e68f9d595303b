"""Each fact that the coach states, against trying every roll and walking the board."""

import random
import re
from collections import Counter
from itertools import islice, product
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludo_audio import coach, rules
from ludo_audio.coach.reasons import reasons, trade
from ludo_audio.narration import coaching, teaching
from ludo_audio.rules.moves import distinct
from ludo_audio.rules.places import play_on
from ludo_audio.text.messages import Messages
from tests.strategies import crowded_positions, on, view_of
from tools.measure import coach as measure_coach

DIE = range(1, 7)


def rivals(state, seat):
    return [s for s in range(len(state.corners)) if s != seat and not (state.rules.teams and s % 2 == seat % 2)]


def rolled(state, seat, die):
    """None if the seat has no more turns."""
    if state.winner is not None or state.tokens[seat].count(56) == 4:
        return None
    return rules.roll(
        state if state.turn == seat else rules.new_game(state.rules, state.corners, tokens=state.tokens, turn=seat), die
    )[0]


def can_capture(state, seat, dice):
    """All the (seat, token) that some way of playing these rolls would capture."""
    if not dice or not (now := rolled(state, seat, dice[0])):
        return set()
    afters = [rules.move(now, move.token)[0] for move in now.moves if dice[1:]] or [now]
    first = {capture[:2] for move in now.moves for capture in move.captures}
    return first.union(*(can_capture(after, seat, dice[1:]) for after in afters))


class After:
    def __init__(self, state, move):
        self.seat, self.state = state.turn, rules.move(state, move.token)[0]
        self.own = self.state.tokens[self.seat]
        self.shots = {
            (seat, rolls): [can_capture(self.state, seat, dice) for dice in product(DIE, repeat=rolls)]
            for seat in (self.seat, *rivals(state, self.seat))
            for rolls in (1, 2)
        }

    def risk(self, token, rolls=1):
        misses = (
            [(self.seat, token) not in hit for hit in self.shots[s, rolls]] for s in rivals(self.state, self.seat)
        )
        return round(100 * (1 - prod(1 - miss.count(False) / len(miss) for miss in misses)))

    def stake(self, token):
        return self.risk(token), self.own[token - 1] + 1

    def chase(self, rolls):
        return round(100 * sum(map(bool, self.shots[self.seat, rolls])) / 6**rolls)

    def wasted(self):
        return round(
            100 * sum(bool(now and not now.moves) for now in (rolled(self.state, self.seat, d) for d in DIE)) / 6
        )

    def behind(self, progress, within=51):
        corners = self.state.corners
        return sum(
            any(
                rules.square(corners[s], p) == rules.square(corners[self.seat], progress)
                for p in range(at + 1, min(at + within, 50) + 1)
            )
            for s in rivals(self.state, self.seat)
            for at in self.state.tokens[s]
            if at >= 0
        )


def check(state, better, worse):
    """Returns the names of the facts that it checked."""
    good, bad, own = After(state, better), After(state, worse), state.tokens[state.turn]

    def safe(at):
        return 0 <= at <= 50 and (
            (at % 13 == 8 and state.rules.safe_stars) or (at % 13 == 0 and state.rules.safe_starts)
        )

    def undone(after):
        return sum(sum(state.tokens[s]) - sum(after.state.tokens[s]) for s in rivals(state, state.turn))

    def lessens(token, percent, steps):
        return bad.stake(token) == (percent, steps) and good.risk(token) < percent

    facts = {
        "wins": lambda: good.state.winner == state.turn,
        "captures": lambda steps: steps == undone(good) > 0 == undone(bad),
        "captures-more": lambda steps: steps == undone(good) > undone(bad) > 0,
        "finishes": lambda: good.own.count(56) == own.count(56) + 1,
        "column": lambda steps: better.origin <= 50 < better.target == steps - 1,
        "enters": lambda: good.own.count(-1) == own.count(-1) - 1,
        "escapes": lambda percent, steps: lessens(better.token, percent, steps) and not good.risk(better.token),
        "less-danger": lambda percent, steps: lessens(better.token, percent, steps) and good.risk(better.token),
        "avoids-risk": lambda other, percent, steps: bad.stake(other) == (percent, steps) and percent > 0,
        "smaller-risk": lambda other, percent, steps: bad.stake(other) == (percent, steps) and good.risk(better.token),
        "shields": lessens,
        "later-risk": lambda token, percent, other_percent: (
            good.risk(token, 2) == percent < other_percent == bad.risk(token, 2)
        ),
        "chase": lambda percent, other_percent: good.chase(1) == percent > other_percent == bad.chase(1),
        "later-chase": lambda percent, other_percent: good.chase(2) == percent > other_percent == bad.chase(2),
        "wasted-rolls": lambda percent, other_percent: good.wasted() == percent < other_percent == bad.wasted(),
        "safe": lambda count: safe(better.target) and count == good.behind(better.target, 12),
        "ambush": lambda other, count: safe(good.own[other - 1]) and count == good.behind(good.own[other - 1]) > 0,
        "stays-safe": lambda other: safe(good.own[other - 1]) and not safe(bad.own[other - 1]),
        "already-home": lambda other: own[other - 1] > 50,
        "pair": lambda: good.own.count(better.target) == 2,
        "keeps-pair": lambda other: good.own.count(own[other - 1]) > 1 == bad.own.count(own[other - 1]),
        "runs": lambda steps, count: steps == better.origin + 1 and count == good.behind(better.origin) > 0,
        "stays-behind": lambda other, count: good.behind(own[other - 1]) < count == bad.behind(bad.own[other - 1]),
    }
    found = reasons(state, better, worse)
    for name, _, figures in found:
        assert facts[name.removeprefix("reason-")](**figures), (name, figures, state, better, worse)
        assert figures.get("other", worse.token) == worse.token
    told, risks = trade(state, better, worse)
    assert told.name == "reason-wins" or told.name not in {reason.name for reason in reasons(state, worse, better)}
    risks = {risk.token: (round(100 * risk.chance), risk.steps) for risk in risks}
    named = (better.token, told.figures.get("token"), told.figures.get("other"))
    taken = [t for t in (1, 2, 3, 4) if good.risk(t) > (0 if t in named else bad.risk(t))]
    assert risks == {token: good.stake(token) for token in taken}
    return {reason.name for reason in found}


@settings(max_examples=50)
@given(crowded_positions(), st.integers(1, 6))
def test_every_fact_is_true_under_any_rules(state, die):
    state, _ = rules.roll(state, die)
    if len(options := distinct(state.moves)) > 1:
        check(state, options[0], options[-1])
        check(state, options[-1], options[0])


@pytest.mark.parametrize(
    ("options", "tokens", "die", "said"),
    [
        (
            {},
            [[0, 34, -1, -1], [on(2, 2), on(2, 33), -1, -1]],
            3,
            "moving token 2 would risk more, though token 1 could then be captured",
        ),
        (
            {},
            [[on(0, 21), 1, -1, -1], [on(2, 24), on(2, 20), -1, -1]],
            3,
            "it would capture Green, though token 1 could then be captured",
        ),
        ({}, [[45, 2, -1, -1], [on(2, 44), -1, -1, -1]], 5, "it would get out of danger"),
        ({}, [[1, 34, -1, -1], [on(2, 33), -1, -1, -1]], 2, "token 2 would land in danger if it moved"),
        (
            {},
            [[28, 1, -1, -1], [on(2, 37), -1, -1, -1]],
            2,
            "you would have a better chance to capture with your next roll",
        ),
        ({}, [[52, 54, 56, 56], [-1] * 4], 1, "the expert prefers it"),
        ({}, [[54, 52, 56, 56], [-1] * 4], 1, "your next roll would be less likely to go to waste"),
        ({"tokens_to_win": 1}, [[54, 3, -1, -1], [-1] * 4], 2, "it would win the game"),
        (
            {"stacks": "block"},
            [[1, 30, 30, 32], [on(2, 29), -1, -1, -1]],
            5,
            "that would make token 4 safer",
        ),
    ],
)
def test_the_trade_in_words(options, tokens, die, said):
    state, _ = rules.roll(rules.new_game(rules.Rules(**options), tokens=tokens), die)
    better, worse = (next(move for move in state.moves if move.token == token) for token in (1, 2))
    check(state, better, worse)
    assert Messages().text(teaching.reason(view_of(state), better, worse)).startswith(said)


@pytest.mark.parametrize(
    ("tokens", "die", "figures"),
    [
        (
            [[on(0, 21), 1, -1, -1], [on(2, 24), on(2, 20), -1, -1]],
            3,
            (
                "Token 1 would run a 17 percent risk of losing 24 steps. The capture would undo 50 steps. ",
                " Token 1 would run a 17 percent risk of losing 21 steps.",
            ),
        ),
        (
            [[1, 34, -1, -1], [on(2, 33), -1, -1, -1]],
            2,
            ("", " Token 2 would run a 17 percent risk of losing 37 steps."),
        ),
        (
            [[54, 52, 56, 56], [-1] * 4],
            1,
            (
                "The risk that your next roll moves nothing would be 33 percent. ",
                " The risk that your next roll moves nothing would be 50 percent.",
            ),
        ),
    ],
)
def test_the_figures_of_a_hint_are_told_for_each_move(tokens, die, figures):
    state, _ = rules.roll(rules.new_game(tokens=tokens), die)
    advice = coach.Advice(tuple(zip(state.moves, (99.8, 41.2), strict=True)))
    assert Messages().text(coaching.hint_figures(view_of(state), advice)) == (
        f"If you move token 1, your chance to win is 99 percent. {figures[0]}"
        f"If you move token 2, your chance to win is 41 percent.{figures[1]}"
    )


def test_the_figures_of_an_only_move_that_wins():
    state, _ = rules.roll(rules.new_game(tokens=[[54, 56, 56, 56], [-1] * 4]), 2)
    said = Messages().text(coaching.hint_figures(view_of(state), coach.advise(state)))
    assert said == "If you move token 1, your chance to win is 100 percent."


def test_each_square_of_a_list_is_called_a_square():
    state = rules.new_game(tokens=[[-1] * 4, [on(2, 14), on(2, 22), on(2, 38), on(2, 48)]])
    said = Messages().text(teaching.layout(view_of(state)))
    assert said.endswith("Green on square 14, square 22, square 38 and square 48.")


def test_a_partner_is_neither_a_risk_nor_a_prey():
    def told(teams):
        tokens = [[1, 34, -1, -1], [-1] * 4, [on(2, 33), on(2, 7), -1, -1], [-1] * 4]
        state, _ = rules.roll(rules.new_game(rules.Rules(teams=teams), range(4), tokens=tokens), 2)
        return check(state, *state.moves) & {"reason-avoids-risk", "reason-ambush"}

    assert (len(told(False)), told(True)) == (2, set())


def test_taking_second_place_is_not_called_winning():
    state = rules.new_game(rules.Rules(tokens_to_win=1), range(3), tokens=[[55, -1, -1, -1], [54, 3, -1, -1], [9] * 4])
    state, _ = rules.roll(play_on(rules.move(rules.roll(state, 1)[0], 1)[0]), 2)
    assert trade(state, *state.moves).reason.name == "reason-finishes"


def test_hints_in_real_games_are_varied_short_and_without_figures():
    views = list(islice(measure_coach.choices(rules.Rules(), 2, random.Random(1)), 400))
    advised = [(view, coach.advise(view.state)) for view in views]
    told = Counter(trade(view.state, advice.best, advice.second).reason.name for view, advice in advised)
    messages = Messages()
    hints = [messages.text(coaching.hint(*each)) for each in advised]
    assert told["reason-expert"] <= len(views) / 4
    assert max(told.values()) <= len(views) / 3
    assert sum(len(hint.split()) for hint in hints) < 20 * len(views)
    assert [hint for hint in hints if re.search(r"percent|point|wait|(?<![Tt]oken )\d", hint)] == []
    for hint, (view, advice) in zip(hints, advised, strict=True):
        assert ("close" in hint) == (advice.cost(advice.second) < 0.5)
        if trade(view.state, advice.best, advice.second).reason.name == "reason-expert":
            assert re.search("it is close|the expert prefers", hint)
    checked = set().union(*(check(view.state, advice.best, advice.second) for view, advice in advised[::5]))
    assert len(checked) > 12
