import copy
import pickle
from dataclasses import fields, replace

import pytest

from ludo_audio import rules
from ludo_audio.rules import FINISHED, PRESETS, YARD, IllegalMove, NoMove, Penalty, Rules, State, Threat
from ludo_audio.rules.moves import must_capture_instead
from ludo_audio.rules.options import COLOURS, RULE_VALUES
from ludo_audio.rules.places import can_play_on, placed, play_on, winners
from ludo_audio.rules.sides import goal, partner, score, side
from ludo_audio.rules.threats import chance_of_hit, dangers, dangers_after_six, opponents, others, preview
from ludo_audio.rules.turn import spare_tries
from tests.rules.playing import BLUE, GREEN, RED, YELLOW, play, position
from tests.strategies import on

ALL_FOUR = [FINISHED] * 4


def test_every_field_of_the_rules_has_its_values_and_every_preset_its_colours():
    assert {field.name for field in fields(Rules)} == RULE_VALUES.keys()
    assert COLOURS.keys() == PRESETS.keys()
    assert COLOURS["quick"] == COLOURS["classic"]


@pytest.mark.parametrize("star", [9, 22, 35, 48])
def test_unsafe_stars_are_ordinary_squares(star):
    start = position(red=[on(RED, star - 4)], blue=[on(BLUE, star)], safe_stars=False)
    assert dangers(start, BLUE) == (Threat(RED, 1, 4, BLUE, 1),)
    assert play(start, 4)[0].tokens[BLUE][0] == YARD


@pytest.mark.parametrize("count", [1, 2, 3])
def test_fewer_tokens_win_at_once(count):
    own = [50, *[FINISHED] * (count - 1)]
    state, event = play(position(red=own, tokens_to_win=count), 6)
    assert (winners(state), event.won, event.again) == ((RED,), True, False)
    assert play(position(red=own, tokens_to_win=count + 1), 6)[0].winner is None


def test_the_preview_of_a_winning_move_shows_no_danger():
    state, _ = rules.roll(position(red=[55, on(RED, 16)], blue=[0], tokens_to_win=1), 1)
    assert [bool(dangers(preview(state, move), RED)) for move in state.moves] == [False, True]


def test_a_head_start_puts_token_one_on_its_start_square():
    assert rules.new_game(PRESETS["quick"], (0, 1, 3)).tokens == ((0, YARD, YARD, YARD),) * 3


def test_three_tries_to_leave_the_yard():
    start = position(three_tries=True)
    assert [play(start, *dice)[1].again for dice in ([2], [2, 3], [2, 3, 4])] == [True, True, False]
    assert [spare_tries(play(start, *dice)[0]) for dice in ([2], [2, 3], [2, 3, 4])] == [1, 0, 2]
    assert play(start, 2, 3, 4)[0] == position(three_tries=True, turn=BLUE)
    entered, _ = play(start, 2, 3, 6, 4)
    assert (entered.tokens[RED][0], entered.turn) == (4, BLUE)


@pytest.mark.parametrize(("red", "again"), [([FINISHED], True), ([54], False)])
def test_a_token_in_the_home_column_is_in_play_and_a_finished_one_is_not(red, again):
    assert play(position(red=red, three_tries=True), 5)[1] == NoMove(RED, 5, again)


def test_a_turn_that_has_moved_gets_no_tries():
    assert play(position(red=[50], three_tries=True), 6, 2)[1] == NoMove(RED, 2, again=False)


@pytest.mark.parametrize(
    ("preset", "dice"),
    [("standard", [6, 2, 3]), ("standard", [2, 3, 6, 4]), ("classic", [6, 2, 3]), ("classic", [2, 3, 6])],
)
def test_a_blocked_six_is_one_of_the_tries(preset, dice):
    start = position(preset, green=[on(GREEN, 1)] * 2, stacks="block", three_tries=True)
    assert play(start, *dice[:-1])[0].turn == RED
    assert play(start, *dice)[0] == start._replace(turn=BLUE)


def test_the_sixes_penalty_ends_the_tries():
    state, event = play(position(three_tries=True, max_sixes=1, entry="one_or_six"), 2, 6)
    assert (event, state.turn, state.tries) == (Penalty(RED, 1, ()), BLUE, 0)


def test_tries_add_no_field_but_tell_states_apart_and_survive_a_copy():
    start = position(three_tries=True)
    states = [start, play(start, 2)[0], play(start, 2, 2)[0]]
    assert all(isinstance(state, State) and tuple(state) == tuple(start) for state in states)
    assert len(set(states)) == 3
    assert start != states[1] != states[2]
    assert pickle.loads(pickle.dumps(states)) == copy.deepcopy(states) == [s._replace(sixes=0) for s in states]


def test_the_chance_of_a_hit_counts_the_tries():
    def chance(**changes):
        return chance_of_hit(position(red=[on(RED, 16)], **changes), RED)

    assert chance() == pytest.approx(1 / 36)
    assert chance(three_tries=True) == pytest.approx((1 - (5 / 6) ** 3) / 6)


def test_a_capture_must_be_played():
    start = position(red=[on(RED, 2), on(RED, 20)], green=[on(GREEN, 6)], must_capture=True)
    waiting, _ = rules.roll(start, 4)
    assert [move.token for move in waiting.moves] == [1]
    assert [must_capture_instead(waiting, token) for token in (1, 2, 3)] == [False, True, False]
    with pytest.raises(IllegalMove):
        rules.move(waiting, 2)
    assert [move.token for move in rules.roll(start, 3)[0].moves] == [1, 2]


def test_a_six_that_must_capture_brings_no_token_out_to_threaten():
    def after_six(**changes):
        start = position(red=[on(RED, 16)], blue=[on(BLUE, 24)], green=[on(GREEN, 30)], **changes)
        return dangers_after_six(start, RED)

    assert after_six() != after_six(must_capture=True) == ()


def test_partners_share_a_square_and_are_no_danger():
    start = position(red=[on(RED, 2)], green=[on(GREEN, 6)], teams=True)
    assert play(start, 4)[0].tokens[GREEN][0] == on(GREEN, 6)
    assert dangers(start, GREEN) == dangers(preview(start, rules.roll(start, 5)[0].moves[0]), RED) == ()
    assert chance_of_hit(start, GREEN) == 0
    assert (opponents(start, GREEN), others(start, GREEN)) == ([YELLOW, BLUE], [YELLOW, RED, BLUE])
    assert (partner(start.rules, YELLOW), side(start.rules, YELLOW)) == (BLUE, (BLUE, YELLOW))
    assert (partner(Rules(), YELLOW), side(Rules(), YELLOW)) == (None, (YELLOW,))


def test_a_partners_pair_does_not_block():
    state, _ = play(position(red=[on(RED, 2)], green=[on(GREEN, 6)] * 2, teams=True, stacks="block"), 5)
    assert state.tokens[RED][0] == on(RED, 7)


@pytest.mark.parametrize("stacks", RULE_VALUES["stacks"])
def test_two_partners_on_a_square_are_no_pair(stacks):
    start = position(red=[on(RED, 2)], blue=[on(BLUE, 6)], yellow=[on(YELLOW, 6)], teams=True, stacks=stacks)
    assert [capture.seat for capture in play(start, 4)[1].move.captures] == [BLUE, YELLOW]


def test_a_team_wins_with_its_tokens_together():
    start = position(red=[55], green=[FINISHED] * 3, teams=True, tokens_to_win=2)
    assert (score(start.rules, start.tokens, RED), goal(start.rules)) == (3, 4)
    state, _ = play(start, 1)
    assert (state.winner, winners(state), can_play_on(state)) == (RED, (RED, GREEN), False)


def test_a_partner_who_has_finished_all_four_rolls_no_more():
    state, event = play(position("classic", red=[50, *[FINISHED] * 3], teams=True), 6)
    assert (event.again, event.won, state.turn, placed(state)) == (False, False, BLUE, ())
    assert play(state, 1, 1, 1)[0].turn == BLUE


@pytest.mark.parametrize("corners", [(0, 2), (0, 1, 2)])
def test_teams_need_four_players(corners):
    assert Rules().allows_players(len(corners))
    assert not Rules(teams=True).allows_players(len(corners))
    with pytest.raises(ValueError, match="four players"):
        rules.new_game(Rules(teams=True), corners)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"blue": ALL_FOUR}, "over"),
        ({"blue": [FINISHED] * 2, "tokens_to_win": 2}, "over"),
        ({"blue": [FINISHED], "yellow": [FINISHED], "tokens_to_win": 1, "teams": True}, "over"),
        ({"red": ALL_FOUR, "teams": True}, "no turn"),
    ],
)
def test_a_game_cannot_begin_where_nobody_would_roll(given, cause):
    with pytest.raises(ValueError, match=cause):
        position(**given)


def test_the_others_play_on_without_the_winners_tokens_and_turns():
    options = replace(PRESETS["quick"], stacks="block", safe_starts=False)
    tokens = [(55, FINISHED, 15, 15), (0, 55, FINISHED, YARD), (55, FINISHED, YARD, YARD), (YARD,) * 4]
    first, _ = play(rules.new_game(options, range(4), tokens=tokens), 1)
    assert (placed(first), can_play_on(first)) == ((), True)

    going_on = play_on(first)
    assert (going_on.winner, going_on.turn, placed(going_on)) == (None, BLUE, (RED,))
    assert going_on.tokens == ((FINISHED, FINISHED, YARD, YARD), *tokens[1:])
    assert play(going_on, 3, 3, 3)[0].turn == BLUE

    second, _ = play(going_on, 3, 1)
    assert (second.winner, placed(second)) == (GREEN, (RED,))
    third, _ = play(play_on(second), 2, 1, token=2)
    assert (third.winner, placed(third), can_play_on(third)) == (BLUE, (RED, GREEN), False)
    for over in (going_on, third):
        with pytest.raises(IllegalMove, match="playing on"):
            play_on(over)


def test_a_seat_that_has_its_place_threatens_nobody():
    won, _ = play(position(red=[55], blue=[on(BLUE, 3)], green=[on(GREEN, 1)], tokens_to_win=1, safe_starts=False), 1)
    state = play_on(won)
    assert rules.threats(state, RED) == ()
    assert RED not in {threat.seat for threat in dangers_after_six(state, BLUE)}
