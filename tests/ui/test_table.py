"""What is said and sounded at the table."""

import re

import pytest

from ludo_audio.narration.cues import Sound
from tests.strategies import on

YARDS = [-1] * 4


def test_the_first_rolls_of_a_game(launch):
    player = launch()
    assert player.play(dice=[6, 3, 2]) == ["You are Red, against Green.", "Your turn.", "Roll die, R, 1 of 2"]
    assert player.press("r") == ["You roll 6. Token 1 enters. Roll again."]
    assert player.press(" ") == ["You roll 3. Token 1 to 4.", "Green rolls 2, no move.", "Your turn."]


def test_the_win_is_spoken_and_given_to_the_seat_that_finishes(launch):
    player = launch()
    player.play("Ann,Bob", dice=[2, 1], tokens=[YARDS, [56, 56, 56, 55]])
    assert player.press("r", "r") == [
        "Bob rolls 1. Token 4 finishes. Bob wins.",
        "Game over.",
        "Second: Ann, 228 steps from a win.",
        "Bob led for most of the game.",
        "Play again, 1 of 4",
    ]
    assert player.table.state.winner == 1
    assert player.speakers.played[-1][0] == (Sound.ROLL, Sound.MOVE, Sound.HOME, Sound.VICTORY)
    assert player.hear("r") == "The game is over. Bob wins. Use the arrows and Enter."
    assert player.press("enter")[:2] == ["Ann is Red, Bob is Green. Games won: Bob 1, Ann 0.", "Bob's turn."]


def test_the_third_six_offers_no_move_and_tells_who_is_back(launch):
    player = launch()
    player.play(dice=[6, 6, 6, 1], tokens=[[on(0, 2), 56, 56, 56], [on(2, 8), -1, -1, -1]])
    assert player.hear("r") == "You roll 6. Token 1 to 8, captures Green's token 1. Roll again."
    assert player.press("r", "r")[0] == (
        "You roll 6. 3 sixes, turn lost. Green's token 1 is back on 8. Your token 1 is back on 2."
    )
    assert (Sound.ROLL, Sound.PENALTY) in [sounds for sounds, _ in player.speakers.played]


def test_a_key_that_cannot_act_says_why(launch):
    player = launch()
    player.play(dice=[4], tokens=[[3, 53, -1, 10], YARDS])
    player.press("r")
    told = [player.hear(key).partition(" Press the token's number: 1 or 4. Enter takes token ") for key in "23r ;"]
    assert all(how for _, how, _ in told)
    assert [why for why, _, _ in told] == [
        "Token 2 needs 3 or less.",
        "Token 3 needs a 6 to enter.",
        "The roll is 4. First choose a token.",
        "The roll is 4. First choose a token.",
        "That key does nothing here. Question mark gives help.",
    ]
    assert player.speakers.played[-1][0] == (Sound.REFUSAL,)
    assert player.table.state.roll == 4


def test_choices_put_the_news_first_and_tokens_together_are_one(launch):
    player = launch()
    player.play(dice=[4, 1], tokens=[[3, 3, on(0, 17), -1], [on(2, 21), on(2, 5), -1, -1]])
    assert player.press("r") == [
        "You roll 4.",
        "Which token? Token 3, capturing Green; or token 1, just like token 2, going into danger?",
    ]
    assert player.hear("down") == (
        "Token 1, going into danger from Green with a 3, risk 17 percent, parting from token 2,"
        " from square 4 to square 8"
    )
    assert player.press("2")[0] == "Token 2 to 8."


@pytest.mark.parametrize(
    ("automatic_moves", "asks"), [("no_choice", [False, False]), ("single", [True, False]), ("never", [True, True])]
)
def test_automatic_moves(launch, automatic_moves, asks):
    player, asked = launch(automatic_moves=automatic_moves), []
    player.play(dice=[6, 3, 1])
    for _ in asks:
        player.press("r")
        asked.append(player.table.choosing)
        player.press("1")
    assert asked == asks


def test_board_status_has_its_exact_form_and_reads_line_by_line(launch):
    player = launch()
    player.play(dice=[4, 4], tokens=[[-1, 12, 53, 56], YARDS])
    assert "Last roll" not in player.hear("v")
    player.press("r")
    assert player.press("v") == [
        "Ann (Red): 1/4 finished",
        "Token 1 (yard)",
        "Token 2 (position 17)",
        "Token 3 (home column 3/6)",
        "Token 4 (finished)",
        "Simple bot (Green): 0/4 finished",
        *(f"Token {token} (yard)" for token in (1, 2, 3, 4)),
        "Last roll: 4",
    ]
    assert [player.hear(key) for key in ("down", "down", "end", "escape")] == [
        "Ann (Red): 1/4 finished",
        "Token 1 (yard)",
        "Last roll: 4",
        "Roll die, R, 1 of 2",
    ]


def test_each_question_has_one_key_and_a_short_answer(launch):
    player = launch()
    green, blue = [on(2, 14), on(2, 19), on(2, 7), 56], [on(1, 12), -1, -1, -1]
    player.play("Ann,bot:simple,bot:careful", tokens=[[on(0, 10), on(0, 17), -1, -1], blue, green])
    assert [player.hear(key) for key in "dcp2stw"] == [
        # Blue on 12 turns home, so it is no threat to the token on 17.
        "Token 2 in danger from Green with a 3. Token 1 in danger from Green with a 3.",
        "Token 2 can capture Green with a 2. Token 1 can capture Blue with a 2.",
        "Token 2 on 17, 40 to go. Token 1 on 10, 47 to go. Tokens 3 and 4 in the yard.",
        "Token 2 on 17, 40 to go. In danger from Green with a 3. Green 3 behind. Green 2 ahead.",
        "Green leads by 124 steps. You are 148 behind. Finished: Green 1, Blue 0, You 0.",
        "Your turn to roll.",
        "Ann (Red), Blue (Simple bot), Green (Careful bot).",
    ]
    assert player.hear("d", "d") == (
        "Token 2 in danger from Green with a 3, Blue with a 6 then a 3, Green with a 6 then a 4."
        " Token 1 in danger from Green with a 3. About 24 percent to be hit."
    )
    assert "percent" not in player.hear("d")


def test_my_means_the_person_whose_turn_it_is(launch):
    player = launch()
    player.play("Ann,Bob", dice=[1], tokens=[[3, -1, -1, -1], [7, -1, -1, -1]])
    assert player.press("r") == ["Ann rolls 1. Token 1 to 5.", "Bob's turn."]
    assert player.hear("p").startswith("For Bob: Token 1 on 34, 49 to go.")


def test_the_last_round_in_summary_and_the_history_in_full(launch):
    player = launch()
    assert player.play(dice=[1, 6, 2, 6, 3], tokens=[[on(0, 2), 56, 56, 56], [on(2, 47), 56, 56, 56]])
    assert player.hear("l") == "Nothing has happened yet."
    assert player.hear("[") == "Nothing has happened yet. Press R to roll."
    told = player.press("r")
    assert told[2] == "Green rolls 2, token 1 to 3, captures your token 1."
    assert player.hear("l") == "Green captures your token 1. Green's token 1 to 3."
    assert [player.hear(key) for key in "[[[[]]]"] == [
        *reversed(told[:3]),
        f"First message: {told[0]}",
        *told[1:3],
        f"Latest message: {told[2]}",
    ]


def test_the_summary_leaves_out_what_a_rollback_undid(launch):
    player = launch()
    player.play(dice=[1, 6, 6, 6], tokens=[[on(0, 2), 56, 56, 56], [on(2, 49), 56, 56, 56]])
    assert "captures your token 1" in player.hear("r")
    assert player.hear("l") == "Green, too many sixes."


@pytest.mark.parametrize(
    ("red", "die", "sounds", "side"),
    [
        (1, 1, (), -1),
        (20, 3, (), 1),
        (4, 4, (Sound.SAFE,), -1),
        (49, 3, (Sound.HOME,), -1),
        (14, 3, (Sound.CAPTURE,), 1),
    ],
)
def test_a_move_sounds_its_outcome_from_its_side_of_the_board(launch, red, die, sounds, side):
    player = launch(alerts=False)
    player.play("Ann,Bob", dice=[die], tokens=[[red, -1, -1, -1], [on(2, 18), -1, -1, -1]])
    player.press("r")
    (played, pan), (turn, _) = player.speakers.played[-2:]
    assert played[: 2 + len(sounds)] == (Sound.ROLL, Sound.MOVE, *sounds)
    assert played[2 + len(sounds) :] == (Sound.CAPTURED,) * (Sound.CAPTURE in sounds)
    assert (pan * side > 0, turn) == (True, (Sound.YOUR_TURN,))


@pytest.mark.parametrize("detail", ["brief", "normal", "full"])
def test_every_level_speaks_every_roll_move_and_capture(launch, detail):
    player = launch(detail=detail)
    told = player.play("bot:simple,bot:random,bot:simple", seed=5)
    rolls = [line for line in told if re.match(r"(Red|Blue|Green) (rolls )?\d", line)]
    settled = [step.event for step in player.table.steps if not step.after.moves]
    assert len(rolls) == len(settled)
    for line, event in zip(rolls, settled, strict=True):
        move = getattr(event, "move", None)
        assert re.search(r"\d", line)[0] == str(getattr(event, "roll", 6))
        assert bool(re.search(r" (to|at) \d| home|enters|finishes", line)) == bool(move)
        assert ("captures" in line) == bool(move and move.captures)
        assert ("gain" in line) == (getattr(event, "again", False) and detail == "full")
    assert any("'s turn." in line for line in told) == any("safe" in line for line in told) == (detail == "full")


def test_the_explorer_says_so_when_the_rules_leave_no_safe_square(launch):
    player = launch(safe_stars=False, safe_starts=False)
    player.play()
    assert player.hear("e", "s") == "No square of the track is safe from capture. Use the arrows, or close with Escape."


def test_before_the_others_have_rolled_my_own_move_is_not_called_nothing(launch):
    player = launch()
    player.play(dice=[6])
    assert (player.hear("l"), player.hear("r", "l")) == ("Nothing has happened yet.", "No news.")


def test_the_explorer_walks_my_route_and_jumps(launch):
    player = launch()
    player.play(tokens=[[4, -1, 53, 56], [on(2, 9), -1, -1, -1]])
    keys = ["e", "right", "down", "tab", "tab", "s", "3", "right", "end", "right", "shift-tab", "home", "escape"]
    assert [player.hear(key) for key in keys] == [
        "Explore the board. Yard, your token 2",
        "1, Red start, safe",
        "2",
        "5, your token 1",
        "9, star, safe, Green's token 1",
        "14, Blue start, safe",
        "Home column 3, your token 3",
        "Home column 4",
        "Centre, your token 4",
        "Centre, your token 4",
        "Home column 3, your token 3",
        "Yard, your token 2",
        "Roll die, R, 1 of 2",
    ]


def test_the_actions_menu_has_every_command_and_their_keys_work_in_it(launch):
    player = launch()
    player.play(dice=[6])
    assert player.hear("escape") == "Actions. View board status, V, 1 of 26"
    assert player.choose("Who is playing") == player.hear("escape", "w") == "Ann (Red), Green (Simple bot)."
    player.press("escape")
    assert player.choose("Roll die").startswith("You roll 6.")
    player.press("escape")
    assert player.choose("Earlier message") == "Messages. You roll 6. Token 1 enters. Roll again."
    player.press("escape", "escape")
    assert player.choose("Each token").startswith("Each token. Token 1 on 1")
    assert player.hear("escape", "escape", "end", "enter") == "More commands. Take back, U, 1 of 9"
    assert (player.choose("Bots' turns"), player.at_table) == ("Bots' turns, news only", True)


def test_a_key_for_another_kind_of_table_says_so(launch):
    player = launch()
    player.play()
    assert player.hear("k") == "Chat: this table does not have that. Press R to roll."
    assert player.hear(";").startswith("That key does nothing here.")


@pytest.mark.parametrize("key", ["V", "м", "М", "ر", "न"])
def test_keys_work_by_position_and_in_either_case(launch, key):
    player = launch()
    player.play()
    assert player.press(key)[0] == "Ann (Red): 0/4 finished"


def test_mute_is_remembered(launch):
    player = launch()
    player.play()
    assert (player.hear("m"), player.speakers.settings["muted"]) == ("Sound off.", True)
    player.close()
    assert launch().speakers.settings["muted"]


def test_a_rule_changed_in_a_game_holds_from_the_next(launch):
    player = launch()
    player.play()
    player.press("escape")
    player.choose("Options")
    assert player.press("left") == ["2", "This holds from the next game."]
    assert player.table.game.rules.max_sixes == 3
    assert player.hear("escape", "n").startswith("Start a new game?")
    player.press("enter", "enter")
    assert player.table.game.rules.max_sixes == 2


def test_the_sound_of_being_captured_is_only_for_people(launch):
    player = launch()
    player.play(dice=[3, 1], tokens=[[14, -1, -1, -1], [on(2, 18), -1, -1, -1]])
    player.press("r")
    assert (Sound.ROLL, Sound.MOVE, Sound.CAPTURE) in [sounds for sounds, _ in player.speakers.played]


def test_the_last_roll_can_be_the_six_too_many(launch):
    player = launch()
    player.play("Ann,Bob", dice=[6, 6, 6], tokens=[[1, 56, 56, 56], YARDS])
    assert player.press("r", "r", "r", "v")[-1] == "Last roll: 6"


def test_the_last_round_does_not_put_a_captured_token_back(launch):
    player = launch()
    player.play("Ann,bot:simple,bot:simple", dice=[1, 2, 3], tokens=[[-1] * 4, [14, -1, -1, -1], [0, -1, -1, -1]])
    player.press("r")
    assert player.hear("l") == "Green captures Blue's token 1. Green's token 1 to 30."
