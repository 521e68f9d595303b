"""Each house rule as it is heard at the table."""

import re

import pytest

from ludo_audio.rules.options import RULE_VALUES
from tests.strategies import on
from tests.ui.test_terminal import screen

FOUR = "Ann,bot:simple,bot:simple,bot:simple"
YARDS = [-1] * 4


def test_the_house_rules_are_one_row_of_options_and_each_changes_the_rules_page(launch):
    player = launch()
    player.choose("Options")
    assert player.choose("House rules") == "House rules. Safe stars, on, 1 of 6"
    pages = set()
    for name in ("", *list(RULE_VALUES)[8:]):
        other = launch(**({name: RULE_VALUES[name][1]} if name else {}))
        other.choose("How to play")
        pages.add(other.choose("Rules in force"))
    assert len(pages) == 7


def test_with_teams_the_game_speaks_of_your_partner_and_scores_odds_and_the_win_are_the_teams(launch):
    player = launch(teams=True)
    assert player.play(FOUR)[0] == "You are Red, against Blue and Yellow. Your partner is Green."
    tokens = [[55, 56, 56, 56], [3, -1, -1, -1], [56] * 4, [56, -1, -1, -1]]
    player.play(FOUR, dice=[1], tokens=tokens)
    assert player.hear("s") == (
        "In the lead by 394 steps: you and your partner. Finished: you and your partner 7, Blue and Yellow 1."
    )
    assert player.hear("o") == ("Chance to win: you and your partner 99 percent, Blue and Yellow 1 percent.")
    assert player.press("r")[:3] == [
        "You roll 1. Token 1 finishes. You and your partner win!",
        "Game over.",
        "Second: Blue and Yellow, 395 to go.",
    ]


def test_a_partner_is_no_danger_and_no_target_but_is_on_the_board(launch):
    player = launch(teams=True)
    green = [on(2, 4), on(2, 8), on(2, 6), -1]
    player.play(FOUR, dice=[2, 1, 1, 1], tokens=[[on(0, 6), -1, -1, -1], YARDS, green, [on(3, 2), -1, -1, -1]])
    assert "Green" not in player.hear("d") + player.hear("c")
    assert "Also here: Green's token 3, your partner's." in player.hear("1")
    assert "captures" not in player.press("r")[0]


def test_must_capture_says_why_another_token_cannot_move(launch):
    player = launch(must_capture=True, automatic_moves="never")
    player.play(dice=[4], tokens=[[on(0, 2), on(0, 20), -1, -1], [on(2, 6), -1, -1, -1]])
    assert player.hear("r", "2") == (
        "Token 2 cannot move: you must capture. Press the token's number: 1. "
        "Enter takes token 1, and the arrows tell more."
    )


def test_three_tries_says_to_roll_again_and_survives_a_restart(launch):
    player = launch(three_tries=True)
    player.play(dice=[2, 3, 4, 6])
    assert player.press("r", "r") == ["You roll 3, no move. Roll again."]
    assert launch().press("enter", "r")[0] == "You roll 4, no move."


@pytest.mark.parametrize("safe_stars", [True, False])
def test_stars_that_are_not_safe_are_ordinary_squares(launch, safe_stars):
    player = launch(safe_stars=safe_stars)
    player.play(tokens=[[on(0, 9), -1, -1, -1], [on(2, 6), -1, -1, -1]])
    assert ("Green" not in player.hear("d"), "star" in player.hear("e", "1")) == (safe_stars, safe_stars)
    assert any(" * " in line[:45] for line in screen(player)[:15]) == safe_stars


def test_with_fewer_tokens_to_win_only_the_leading_ones_count_and_the_status_still_says_four(launch):
    player = launch(tokens_to_win=1)
    player.play(tokens=[[50, -1, -1, -1], [40, 40, 40, 40]])
    assert (player.hear("s"), player.press("v")[0]) == (
        "You lead by 10 steps. None finished.",
        "Ann (Red): 0/4 finished",
    )


def test_odds_outside_what_was_measured_are_called_rough(launch):
    for options, rough in (({"preset": "quick"}, False), ({"preset": "quick", "must_capture": True}, True)):
        player = launch(**options)
        player.play()
        assert ("rough" in player.hear("o")) == rough


@pytest.mark.parametrize("code", ["en", "ru", "ar"])
def test_a_whole_game_with_every_house_rule_answers_every_question(launch, code):
    changed = {name: RULE_VALUES[name][1] for name in list(RULE_VALUES)[8:]}
    player = launch(language=code, **changed | {"tokens_to_win": 2, "stacks": "block"})
    player.play(FOUR, seed=1)
    while not player.table.over:
        for key in (*("dcpswlofd" if player.table.told % 5 == 0 else ""), "enter"):
            assert player.press(key)
    assert code != "en" or any(re.search("(partner|Yellow) win", line) for line in player.lines)
