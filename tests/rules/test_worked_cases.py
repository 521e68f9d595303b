from dataclasses import replace

import pytest

from ludo_audio import rules
from ludo_audio.rules import FINISHED, PRESETS, YARD, IllegalMove, NoMove, Penalty, Rules, square
from tests.rules.playing import BLUE, GREEN, RED, play, position
from tests.strategies import on


@pytest.mark.parametrize(("die", "progress"), [(1, 51), (6, FINISHED)])
def test_red_turns_home_after_square_51(die, progress):
    assert play(position(red=[on(RED, 51)]), die)[0].tokens[RED][0] == progress


def test_blue_passes_from_52_to_1_and_turns_home_after_12():
    assert square(BLUE, play(position(turn=BLUE, blue=[on(BLUE, 50)]), 5)[0].tokens[BLUE][0]) == 3
    assert play(position(turn=BLUE, blue=[on(BLUE, 10)]), 4)[0].tokens[BLUE][0] == 52


def test_each_corner_starts_and_leaves_where_it_should():
    assert [(square(corner, 0), square(corner, 50)) for corner in range(4)] == [(1, 51), (14, 12), (27, 25), (40, 38)]


def test_finishing_needs_the_exact_roll():
    assert play(position(red=[53]), 5)[1] == NoMove(RED, 5, again=False)
    assert play(position(red=[53]), 3)[0].tokens[RED][0] == FINISHED


@pytest.mark.parametrize(("origin", "die"), [(12, 2), (10, 4)])
@pytest.mark.parametrize(("safe_starts", "blue_after"), [(True, 0), (False, YARD)])
def test_a_start_square_is_safe_only_with_the_option(origin, die, safe_starts, blue_after):
    state, _ = play(position(red=[on(RED, origin)], blue=[0], safe_starts=safe_starts), die)
    assert (square(RED, state.tokens[RED][0]), state.tokens[BLUE][0]) == (14, blue_after)


@pytest.mark.parametrize("star", [9, 22, 35, 48])
def test_a_star_is_always_safe(star):
    state, _ = play(position(red=[on(RED, star - 4)], blue=[on(BLUE, star)], safe_starts=False), 4)
    assert state.tokens[BLUE][0] == on(BLUE, star)


def test_a_pair_is_captured_protected_or_a_block():
    def start(stacks):
        return position(red=[on(RED, 2)], green=[on(GREEN, 6)] * 2, stacks=stacks)

    assert play(start("captured"), 4)[0].tokens[GREEN] == (YARD,) * 4
    shared = play(start("protected"), 4)[0]
    assert (shared.tokens[RED][0], shared.tokens[GREEN][:2]) == (on(RED, 6), (on(GREEN, 6),) * 2)
    movable = [die for die in range(1, 7) if any(m.token == 1 for m in rules.roll(start("block"), die)[0].moves)]
    assert movable == [1, 2, 3]


def test_a_block_on_the_start_square_keeps_tokens_in_the_yard():
    assert play(position(green=[on(GREEN, 1)] * 2, stacks="block"), 6)[1] == NoMove(RED, 6, again=True)


def test_entering_captures_on_an_unsafe_start():
    assert play(position(green=[on(GREEN, 1)], safe_starts=False), 6)[0].tokens[GREEN][0] == YARD


def test_the_third_six_undoes_the_turn():
    start = position(red=[on(RED, 2)], green=[on(GREEN, 8)])
    assert play(start, 6)[0].tokens[GREEN][0] == YARD
    state, event = play(start, 6, 6, 6)
    assert (state.tokens, state.turn, state.moves) == (start.tokens, BLUE, ())
    assert event == Penalty(RED, 3, ((RED, 1, on(RED, 2)), (GREEN, 1, on(GREEN, 8))))


def test_the_third_six_keeps_the_moves_under_classic():
    state, event = play(position("classic", red=[on(RED, 2)], green=[on(GREEN, 8)]), 6, 6, 6)
    assert (state.tokens[RED][0], state.tokens[GREEN][0], event) == (on(RED, 14), YARD, Penalty(RED, 3, ()))


def test_a_rollback_goes_back_past_a_bonus_roll_and_unfinishes_a_token():
    start = position(red=[54, 3], home_bonus=True)
    finished, _ = play(start, 2)
    assert play(finished, 6, 6, 6, token=2)[0].tokens == start.tokens


@pytest.mark.parametrize(("preset", "turn"), [("standard", RED), ("classic", BLUE)])
def test_a_six_with_no_move_rolls_again_only_with_the_bonus(preset, turn):
    assert play(position(preset, red=[54, FINISHED, FINISHED, FINISHED]), 6)[0].turn == turn


def test_a_plain_move_passes_the_turn():
    assert play(position(red=[on(RED, 5)]), 3)[0].turn == BLUE


def test_the_fourth_finished_token_wins_at_once():
    state, event = play(position("classic", turn=BLUE, blue=[55, FINISHED, FINISHED, FINISHED]), 1)
    assert (state.winner, event.won, event.again) == (BLUE, True, False)
    with pytest.raises(IllegalMove, match="over"):
        rules.roll(state, 1)


def test_the_presets():
    classic = Rules(sixes_penalty="forfeit", capture_bonus=True, home_bonus=True, idle_six_bonus=False)
    assert dict(PRESETS) == {
        "standard": Rules(),
        "classic": classic,
        "family": replace(classic, stacks="protected"),
        "quick": replace(classic, tokens_to_win=2, head_start=True, entry="one_or_six"),
    }


def test_what_the_rules_do_not_allow_is_refused_by_name():
    waiting, _ = rules.roll(position(red=[3]), 2)
    for attempt, cause in [
        (lambda: rules.roll(waiting, 2), "waits"),
        (lambda: rules.move(waiting, 2), "token 2"),
        (lambda: rules.move(position(), 1), "no roll"),
        (lambda: rules.roll(position(), 7), "1 to 6"),
        (lambda: Rules(max_sixes=True), "max_sixes"),
        (lambda: rules.new_game(Rules(max_sixes=1)), "yard"),
        (lambda: rules.new_game(corners=(2, 0)), "corners"),
        (lambda: position(red=[57]), "progress"),
    ]:
        with pytest.raises(ValueError, match=cause):
            attempt()


def test_a_run_of_sixes_limits_only_the_threats_of_the_seat_that_has_it():
    red, blue = [on(RED, 6), on(RED, 30)], [on(BLUE, 24)]
    state, _ = play(position(red=red, blue=blue), 6, 6)
    assert square(RED, state.tokens[RED][0]) == 18
    assert rules.threats(state, RED) == ()
    assert rules.threats(state, BLUE) == (rules.Threat(BLUE, 1, 6, RED, 2),)
