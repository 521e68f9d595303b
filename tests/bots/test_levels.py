import subprocess
import sys

import pytest

from ludo_audio.bots import LEVELS, make_bot, play_match
from ludo_audio.rules import PRESETS, roll
from tests.bots.positions import rolled, sample
from tests.rules.playing import position

IN_YARD = (-1, -1, -1, -1)


@pytest.fixture(scope="module")
def choices():
    return [state for state in sample(games=30, each=20) if state.moves]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_legally_under_any_rules_in_any_corners(level, choices):
    bot = make_bot(level, seed=1)
    assert all(bot(state) in state.moves for state in choices)


def test_a_seed_makes_the_random_bot_repeat_itself(choices):
    first, again, other = (list(map(make_bot("random", seed), choices)) for seed in (1, 1, 2))
    assert first == again != other


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"careful.*not 'clever'"):
        make_bot("clever")


@pytest.mark.parametrize(
    ("state", "token"),
    [
        pytest.param(rolled(3, (27, 53, -1, -1), (4, -1, -1, -1)), 2, id="finishing before capturing"),
        pytest.param(rolled(3, (27, 2, 45, -1), (4, 31, -1, -1)), 2, id="the greater capture"),
        pytest.param(rolled(6, (20, -1, -1, 56), IN_YARD), 2, id="a second token in play"),
        pytest.param(rolled(6, (20, 30, 30, -1), IN_YARD), 2, id="the furthest, then the lowest"),
    ],
)
def test_simple_follows_its_four_lines(state, token):
    assert make_bot("simple")(state).token == token


@pytest.mark.parametrize("level", ["careful", "expert"])
@pytest.mark.parametrize(
    ("state", "token"),
    [
        pytest.param(rolled(4, (30, 42, -1, -1), (2, -1, -1, -1)), 1, id="escapes to a star"),
        pytest.param(rolled(3, (2, 34, -1, -1), (6, 7, -1, -1)), 1, id="stays safe in front of chasers"),
        pytest.param(rolled(3, (13, 34, -1, -1), (42, -1, -1, -1)), 1, id="captures a token near its home"),
        pytest.param(rolled(2, (52, 49, 56, 56), (20, -1, -1, -1)), 2, id="leaves the track before tidying up"),
    ],
)
def test_the_stronger_levels_see_danger(level, state, token):
    assert make_bot(level)(state).token == token


def test_careful_knows_whether_starts_are_safe():
    tokens = (37, 2, -1, -1), (8, 10, -1, -1)
    careful = make_bot("careful")
    assert careful(rolled(2, *tokens)).token == 1
    assert careful(rolled(2, *tokens, safe_starts=False)).token == 2


@pytest.mark.parametrize("level", ["simple", "careful", "expert"])
def test_a_winning_move_comes_before_a_capture(level):
    assert make_bot(level)(rolled(3, (13, 53, -1, -1), (42, -1, -1, -1), tokens_to_win=1)).token == 2


@pytest.mark.parametrize("level", ["careful", "expert"])
def test_the_stronger_levels_run_from_an_opponent_and_not_from_a_partner(level):
    state, _ = roll(position(red=[30, 17], blue=[2], green=[2, 1], teams=True), 4)
    assert make_bot(level)(state).token == 2


def test_careful_beats_simple():
    wins, losses = play_match(["careful", "simple"], 200)
    assert wins > 2 * losses
    wins, losses = play_match(["careful", "simple"], 200, rules=PRESETS["quick"])
    assert wins > losses


def test_only_the_experts_first_decision_loads_anything_heavy():
    script = """
import sys
from ludo_audio.bots import make_bot, play_match
make_bot("expert")
play_match(["careful", "random"], 1)
print("numpy" in sys.modules, "multiprocessing" in sys.modules)
play_match(["expert", "random"], 1)
print("numpy" in sys.modules)
"""
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert printed.split() == ["False", "False", "True"]
