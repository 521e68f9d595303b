"""The compiled engine, network and bots against the real ones: training and the published figures rest on them."""

from functools import cache

import pytest

pytest.importorskip("numba")

import numpy as np

from ludo_audio.bots import make_bot
from ludo_audio.bots.expert import chances, rate_moves
from ludo_audio.bots.network import evaluate, family, gap_rows, load_weights
from ludo_audio.rules import Rules, move, new_game, roll
from ludo_audio.rules.moves import distinct
from tests.bots.positions import random_game, sample
from tools.training import expert as train_expert
from tools.training import model
from tools.training.engine import MOVED, NOBODY, SIZE, outcomes, pack
from tools.training.learning import HouseLearner, Learner
from tools.training.players import PLAYERS, choose, count_wins, look_ahead, new_desk, tally_chances


@pytest.fixture(scope="module")
def shipped():
    """The flat weights that judge a state."""
    flat = cache(lambda seats, name: model.flatten(load_weights(seats, name)))
    return lambda state: flat(len(state.corners), family(state.rules))


@pytest.fixture(scope="module")
def states():
    return sample(games=45, each=30)


def fast_choices(state):
    """The position before the waiting roll, and the positions that it can lead to."""
    position, choices = pack(state._replace(sixes=max(state.sixes - 1, 0))), np.zeros((4, SIZE), np.int8)
    return position, choices, outcomes(position, state.roll, choices)


def fast_chances(weights, state, desk):
    model.evaluate(weights, pack(state), desk.units, desk.outlook)
    return desk.outlook[: len(state.corners)].copy()


def test_every_roll_has_the_same_outcomes():
    results = np.zeros((4, SIZE), np.int8)
    for seed in range(45):
        waiting = [state for state in random_game(seed) if not state.moves and state.winner is None]
        for state in waiting[::-5]:
            for die in range(1, 7):
                after, _ = roll(state, die)
                real = [move(after, option.token)[0] for option in distinct(after.moves)] or [after]
                count = outcomes(pack(state), die, results)
                results[:, MOVED] = NOBODY
                assert results[:count].tolist() == [pack(each).tolist() for each in real], (state, die)


def test_the_network_and_the_look_ahead_give_the_same_chances(shipped, states):
    desk = new_desk()
    for state in (state for state in states[::2] if not state.moves):
        if state.winner is None:
            assert fast_chances(shipped(state), state, desk) == pytest.approx(evaluate([state])[0], abs=1e-5)
        look_ahead(shipped(state), pack(state), desk)
        assert desk.outlook[state.turn] == pytest.approx(chances(state)[state.turn], abs=1e-5)


@pytest.mark.parametrize("level", PLAYERS)
def test_the_bots_pick_the_same_moves(level, shipped, states):
    bot, desk = make_bot(level), new_desk()
    decisions = [state for state in states if len(distinct(state.moves)) > 1]
    assert len(decisions) > 300
    for state in decisions:
        position, choices, count = fast_choices(state)
        choice = choose(PLAYERS.index(level), shipped(state), position, choices, count, desk)
        fast, real = choices[choice, MOVED] % 4 + 1, bot(state).token
        if level == "expert" and fast != real:
            # The two add in a different order, so rounding may settle a tie either way.
            ratings = rate_moves(state)
            assert ratings[fast] == pytest.approx(ratings[real], abs=1e-6), state
        else:
            assert fast == real, state


@pytest.mark.parametrize("teams", [False, True])
def test_the_gradient_is_the_slope_of_the_loss_in_every_layer(shipped, teams):
    tokens = (3, 3, 20, -1), (10, 40, 52, -1), (0, 30, 30, 56), (-1, -1, 7, 56)
    state = new_game(Rules(three_tries=True, stacks="block", teams=teams), range(4), tokens=tokens, turn=1)
    weights, desk, gradient = shipped(state), new_desk(), model.zeros(model.WEIGHT_COUNT)
    errors = fast_chances(weights, state, desk) - (1, 0, teams, 0)
    model.add_gradient(weights, pack(state), desk.units, errors, gradient)
    for name, layer in model.layers(gradient).items():
        step = model.zeros(model.WEIGHT_COUNT)
        model.layers(step)[name][...] = 0.001 * layer / np.linalg.norm(layer)
        up, down = (-np.log(fast_chances(weights + each, state, desk)[0]) for each in (step, -step))
        assert (up - down) / 0.002 == pytest.approx(np.linalg.norm(layer), rel=0.05, abs=0.002), name


def test_a_little_training_learns_that_a_lead_is_good_and_saves_what_the_game_loads(tmp_path):
    learner = Learner(seed=1)
    train_expert.train(learner, seats=2, games=500)
    train_expert.save(learner.to_ship(), tmp_path / "weights.npz")
    with np.load(tmp_path / "weights.npz", allow_pickle=False) as saved:
        assert {name: saved[name].shape for name in saved} == {n: w.shape for n, w in load_weights(2).items()}
        weights = model.flatten(saved)
    lead = new_game(tokens=[(56, 56, 56, 45), (-1, -1, 5, 20)], turn=1)
    assert fast_chances(weights, lead, new_desk())[0] > 0.6


def test_learning_house_rules_saves_a_correction_that_the_game_adds_as_training_did(tmp_path):
    learner = HouseLearner(1, "house", load_weights(2))
    train_expert.train(learner, seats=2, games=300)
    train_expert.save(learner.to_ship(), tmp_path / "weights.npz")
    with np.load(tmp_path / "weights.npz", allow_pickle=False) as saved:
        assert set(saved) ^ set(load_weights(2, "house")) == {"gap", "pair"}
        correction = saved["gap"][gap_rows()]
    assert abs(correction).max() > 0.01
    assert abs(load_weights(2)["pair"] + correction - model.layers(learner.weights)["pair"]).max() < 0.003


def test_a_teams_win_counts_for_both_partners_in_wins_and_in_the_tally(shipped):
    start, dice = new_game(Rules(teams=True, tokens_to_win=1), range(4)), np.random.default_rng(2)
    wins = count_wins(np.zeros(4, np.intp), shipped(start), pack(start), 20, dice, new_desk()).tolist()
    assert wins == [wins[0], 20 - wins[0]] * 2
    count, said, won = tally_chances(shipped(start), pack(start), 5, dice, new_desk())
    assert won.sum() == count.sum() / 2 == pytest.approx(said.sum())


def test_wins_follow_the_bot_as_the_seats_turn(shipped):
    players = np.array([PLAYERS.index("simple"), PLAYERS.index("expert")])
    simple, expert = count_wins(
        players, shipped(new_game()), pack(new_game()), 300, np.random.default_rng(2), new_desk()
    )
    assert simple + expert == 300
    assert expert > 3 * simple


def test_the_calibration_tally_counts_one_win_for_each_position(shipped):
    count, said, won = tally_chances(shipped(new_game()), pack(new_game()), 40, np.random.default_rng(2), new_desk())
    assert won.sum() == count.sum() / 2 == pytest.approx(said.sum())
    assert ((said / count * 10).astype(int) == range(10)).all()
    assert won[0] / count[0] < 0.2 < 0.8 < won[9] / count[9]
