from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files

import pytest

from ludo_audio.bots.expert import chances, expert, rate_moves
from ludo_audio.bots.measured import is_rough
from ludo_audio.bots.network import VARIANTS
from ludo_audio.rules import PRESETS, Rules, move, new_game, roll
from ludo_audio.rules.options import RULE_VALUES
from ludo_audio.rules.places import play_on
from tests.bots.positions import rolled, sample


@pytest.fixture(scope="module")
def states():
    return sample(games=15, each=10)


def test_chances_share_out_one_win_in_any_state(states):
    for state in states:
        shares = chances(state)
        assert len(shares) == len(state.corners)
        assert all(0 <= share <= 1 for share in shares)
        if state.rules.teams:
            assert shares[:2] == shares[2:]
        assert sum(shares) == pytest.approx(2 if state.rules.teams else 1)


def test_a_finished_game_is_certain_and_has_no_moves_to_rate():
    over, _ = move(rolled(1, (55, 56, 56, 56), (3, 4, 5, 6)), 1)
    assert chances(over) == (1, 0)
    assert rate_moves(over) == {}


def test_a_rating_is_the_movers_chance_after_the_move_and_the_expert_takes_the_best(states):
    for state in (state for state in states if state.moves):
        ratings = rate_moves(state)
        after = {option.token: chances(move(state, option.token)[0])[state.turn] for option in state.moves}
        assert ratings == pytest.approx(after, abs=1e-5)
        assert ratings[expert(state).token] == max(ratings.values()) == chances(state)[state.turn]


def test_a_last_race_comes_close_to_its_exact_odds():
    # Each needs a 1, so the first to roll wins 6 times in 11.
    race = new_game(Rules(idle_six_bonus=False), tokens=[(55, 56, 56, 56)] * 2)
    assert chances(race)[0] == pytest.approx(6 / 11, abs=0.03)


@pytest.mark.parametrize("corners", [(0, 2), (0, 1, 2), (0, 1, 2, 3)])
def test_the_start_is_nearly_even(corners):
    assert chances(new_game(corners=corners)) == pytest.approx([1 / len(corners)] * len(corners), abs=0.04)


def test_turning_the_board_changes_nothing():
    ann, bob, cat = (3, 20, -1, 56), (10, 10, 45, -1), (0, 30, 53, -1)
    before = chances(new_game(corners=(0, 1, 2), tokens=(ann, bob, cat), turn=0))
    turned = chances(new_game(corners=(0, 2, 3), tokens=(cat, ann, bob), turn=1))
    assert turned == pytest.approx((before[2], before[0], before[1]), abs=1e-5)


def test_chances_count_what_a_third_six_would_undo():
    now = new_game(tokens=[(48, 56, 56, 56), (-1, 56, 56, 56)])._replace(sixes=2)
    captured_this_turn = now._replace(turn_start=((36, 56, 56, 56), (16, 56, 56, 56)))
    assert chances(captured_this_turn)[0] < chances(now)[0] - 0.02


def test_a_team_is_as_well_off_as_both_its_seats():
    behind, ahead = (-1, -1, -1, 3), (56, 56, 56, 45)
    alone, helped = (
        chances(new_game(Rules(teams=True), range(4), tokens=(ahead, ahead, partner, behind)))[0]
        for partner in (behind, ahead)
    )
    assert 0.35 < alone < 0.65 < 0.9 < helped


def test_each_failed_try_lowers_the_chance():
    first = new_game(Rules(three_tries=True))
    second, _ = roll(first, 1)
    third, _ = roll(second, 1)
    assert chances(first)[0] > chances(second)[0] > chances(third)[0]


@pytest.mark.parametrize("preset", ["standard", "quick"])
def test_those_who_play_on_have_the_chances_and_moves_of_a_smaller_game(preset):
    rules, ann, cat = PRESETS[preset], (3, 20, -1, 56), (0, 30, 53, -1)
    winner = (55, *[56] * (rules.tokens_to_win - 1), 7, 7)[:4]
    won, _ = move(roll(new_game(rules, (0, 1, 2), tokens=(ann, winner, cat), turn=1), 1)[0], 1)
    going_on, duel = play_on(won), new_game(rules, (0, 2), tokens=(ann, cat), turn=1)
    assert chances(going_on) == (chances(duel)[0], 0, chances(duel)[1])
    assert rate_moves(roll(going_on, 3)[0]) == rate_moves(roll(duel, 3)[0])
    assert is_rough(going_on)
    assert is_rough(won) == is_rough(new_game(rules, (0, 1, 2)))


def test_chances_are_rough_outside_what_was_measured():
    assert not is_rough(new_game(PRESETS["quick"]))
    assert not is_rough(new_game(Rules(three_tries=True)))
    assert is_rough(new_game(Rules(three_tries=True, safe_stars=False)))
    assert not is_rough(new_game(Rules(three_tries=True), range(3)))
    assert is_rough(new_game(Rules(three_tries=True, teams=True), range(4)))


def test_threads_do_not_disturb_each_other(states):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(chances, states[:60])) == list(map(chances, states[:60]))


def test_the_network_is_told_of_every_option():
    standard = Rules()
    others = {(name, value) for name in RULE_VALUES for value in RULE_VALUES[name] if value != getattr(standard, name)}
    assert set(VARIANTS) == others - {("head_start", True), ("teams", True)}


def test_the_weights_stay_under_two_megabytes():
    sizes = [len(file.read_bytes()) for file in files("ludo_audio.bots").iterdir() if file.name.endswith(".npz")]
    assert len(sizes) == 7
    assert sum(sizes) < 2_000_000
