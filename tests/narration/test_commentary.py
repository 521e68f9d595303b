"""Remarks and the story are true, by records that the test keeps itself, and the dice are judged honestly."""

import random
from collections import Counter
from functools import cache
from itertools import pairwise
from math import comb

import pytest

from ludo_audio.bots import RIVALS
from ludo_audio.game.record import Game
from ludo_audio.narration import dice
from ludo_audio.narration.fortune import Fortune
from ludo_audio.narration.rival_remarks import LINES
from ludo_audio.narration.story import story
from ludo_audio.narration.view import View
from ludo_audio.rules import Moved, Penalty, Rules, move, roll, threats
from ludo_audio.rules.board import is_safe
from ludo_audio.rules.options import RULE_VALUES
from ludo_audio.rules.sides import goal, side
from tests.harness import seats
from tools.measure.commentary import steps_to_a_win


@cache
def games():
    """Under rules of every kind. The seats have rivals' names, but all play as the simple bot, which is quick."""
    chance, played = random.Random(1), []
    while len(played) < 150:
        rules = Rules(**{name: chance.choice(values) for name, values in RULE_VALUES.items()})
        if rules.playable and rules.max_sixes != 1:
            others = chance.sample(RIVALS, 3 if rules.teams else chance.randint(1, 3))
            game = Game("", rules, "standard", seats(",".join(["Ann", *(f"bot:{other}" for other in others)])))
            steps = list(steps_to_a_win(game.start(), ["simple"] * len(game.seats), chance))
            played.append((game, steps, Fortune().remarks(game.seats, steps)))
    return played


def remarks(message):
    found = [
        (steps[: n + 1], r) for _, steps, all_ in games() for n, r in enumerate(all_) if r and r.message == message
    ]
    assert found, message
    return found


def to_go(state, seat):
    return sum(sorted(56 - at for each in side(state.rules, seat) for at in state.tokens[each])[: goal(state.rules)])


def lead(state, seat):
    others = [other for other in range(len(state.corners)) if other not in side(state.rules, seat)]
    return min(to_go(state, other) for other in others) - to_go(state, seat)


def captures(steps):
    """(captor, victim), without those that a rollback undid."""
    made, kept = [], 0
    for step in steps:
        if isinstance(step.event, Moved):
            made += [(step.event.seat, capture.seat) for capture in step.event.move.captures]
        if isinstance(step.event, Penalty) and step.before.rules.sixes_penalty == "rollback":
            del made[kept:]
        if step.after.turn != step.before.turn:
            kept = len(made)
    return made


def test_remarks_are_25_rolls_apart_and_never_repeat_their_words_in_a_game():
    for _, steps, said in games():
        rolls = [sum(step.is_roll for step in steps[:n]) for n, remark in enumerate(said) if remark]
        assert all(later - earlier >= 25 for earlier, later in pairwise(rolls))
        assert len({(remark.message, remark.wording) for remark in said if remark}) == len(rolls)


def test_a_remark_does_not_depend_on_what_comes_later_or_on_when_one_began_to_listen():
    for game, steps, said in games()[:10]:
        fortune = Fortune()
        assert [fortune.remarks(game.seats, steps[:n])[-1] for n in range(1, len(steps) + 1)] == said


def test_a_new_leader_was_behind_and_has_led_for_two_rounds_at_least():
    for steps, remark in remarks("fortune-lead"):
        assert all(lead(step.after, remark.seat) > 0 for step in steps[-2 * len(steps[0].after.corners) :])
        assert min(lead(step.after, remark.seat) for step in steps) < -6 < 6 < lead(steps[-1].after, remark.seat)


def test_a_token_that_was_nearly_home_was_one_roll_from_its_column():
    for steps, _ in remarks("fortune-nearly-home"):
        assert max(capture.progress for capture in steps[-1].event.move.captures) + 6 > 50


@pytest.mark.parametrize("message", ["fortune-revenge", "elephant-takes-revenge"])
def test_revenge_is_on_a_player_whose_capture_stood(message):
    for steps, remark in remarks(message):
        assert {(c.seat, remark.seat) for c in steps[-1].event.move.captures} & set(captures(steps[:-1]))


def test_a_token_that_got_away_was_in_danger_at_several_rolls_and_is_safe():
    for steps, remark in remarks("fortune-escape"):
        last, token = steps[-1], (remark.seat, steps[-1].event.move.token)
        rolls = [step for step in steps if step.is_roll]
        assert sum(any(t[3:] == token for t in threats(s.before, s.event.seat)) for s in rolls[-30:]) >= 2
        assert is_safe(last.event.move.target, last.after.rules)


def test_the_tries_of_a_long_wait_are_counted():
    for steps, remark in remarks("fortune-out-at-last"):
        own = [step.before.tokens[remark.seat] for step in steps if step.is_roll and step.event.seat == remark.seat]
        waiting = "".join("y" if set(tokens) <= {-1, 56} else "n" for tokens in own)
        assert remark.tries == len(waiting) - len(waiting.rstrip("y")) >= 10


def test_every_rival_speaks_at_most_once_a_game_and_of_what_happened_to_it():
    assert list(LINES) == list(RIVALS)
    spoke = set()
    for game, steps, said in games():
        lines = [
            (remark, step.event) for remark, step in zip(said, steps, strict=True) if remark and not remark.wording
        ]
        assert len({remark.seat for remark, _ in lines}) == len(lines)
        for remark, event in lines:
            rival, moment = remark.message.split("-", 1)
            spoke.add(rival)
            assert game.seats[remark.seat].bot == rival
            assert 0 not in side(game.rules, remark.seat)
            assert event.won == (moment == "wins")
            assert event.seat == (0 if moment == "is-captured" else remark.seat)
            victims = [capture.seat for capture in event.move.captures]
            assert moment != "is-captured" or remark.seat in victims
            assert moment not in ("captures", "ambushes", "takes-revenge") or 0 in victims
    assert spoke == set(RIVALS)


def could_win(state):
    rolled = [roll(state, die)[0] for die in range(1, 7)]
    return any(move(after, option.token)[1].won for after in rolled for option in after.moves)


def test_the_story_is_short_and_true():
    kinds = set()
    for game, steps, _ in games()[:70]:
        view = View.of(game, steps[-1].after, [0])
        leads = [lead(step.after, view.state.winner) for step in steps if step.after.roll is None]
        told = story(view, steps)
        assert 1 <= len(told) <= 3
        for sentence in told:
            kinds.add(kind := sentence.id.removeprefix("story-").removeprefix("team-"))
            facts = sentence.arguments
            seat = next((seat for seat in range(len(game.seats)) if view.who(seat) == facts.get("who")), None)
            if kind == "comeback":
                assert facts["steps"] == -min(leads)
            elif kind == "led":
                assert sum(ahead > 0 for ahead in leads) > len(leads) / 2
            elif kind == "late-lead":
                assert min(leads[-10:]) < 0
            elif kind == "lead-changed":
                assert len(told) == 1
                assert facts["count"] >= sum(a * b < 0 for a, b in pairwise(filter(None, leads)))
            elif kind == "turning-point":
                moves = [step for step in steps if step.after.roll is None]
                turn = moves[max(n for n, ahead in enumerate(leads) if ahead <= 0) + 1]
                assert (seat, 56 - facts["steps"]) in [(c.seat, c.progress) for c in turn.event.move.captures]
            elif kind == "most-captures":
                assert Counter(by for by, _ in captures(steps)).most_common(1) == [(seat, facts["count"])]
            elif kind == "misses":
                chances = sum(s.is_roll and s.event.seat == seat and could_win(s.before) for s in steps)
                assert facts["count"] == chances - (seat == view.state.winner)
    assert kinds >= {"comeback", "led", "late-lead", "lead-changed", "turning-point", "most-captures", "misses"}


@pytest.mark.parametrize(("players", "rolls"), [(2, 3), (2, 12), (4, 30), (4, 100)])
def test_fair_dice_are_called_unusual_in_fewer_than_one_game_in_twenty(players, rolls):
    """Added up exactly: the chance of each count of one face that is called unusual, for every face and player."""

    def unusual(sixes):
        rest, fair = rolls - sixes, [len(range(face, rolls, 6)) for face in range(6)]
        odd = dice.oddity([[*(len(range(face, rest, 5)) for face in range(5)), sixes], *[fair] * (players - 1)])
        return odd is not None and odd.face == 6

    chance = sum(comb(rolls, n) * 5 ** (rolls - n) for n in range(rolls + 1) if unusual(n)) / 6**rolls
    assert chance * 6 * players < 0.05
    assert chance > 0 or rolls == 3


def test_a_loaded_die_is_named():
    fair = [17, 16, 17, 16, 17, 17]
    assert dice.oddity([fair, [13, 13, 14, 13, 14, 33]]) == (1, 6, True)
    assert dice.oddity([[20, 19, 20, 19, 19, 3], fair]) == (0, 6, False)
    assert dice.oddity([fair, [15, 15, 15, 15, 15, 25]]) is None
