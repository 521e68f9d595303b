"""Long menus open in a short form, and scripts still get the rows that they count on."""

import pytest

from tests.harness import Voice

# As released in 4eaeb13.
MAIN = ["New game", "Load game", "Options", "Statistics", "How to play", "Host a game", "Join a game"]
NEW_GAME = ["Start", "Players", "Seat 1", "Name of seat 1", "Colour of seat 1", "Seat 2", "Colour of seat 2"]
OPTIONS = (
    "Max consecutive sixes, Safe start squares, Rules preset, Sixes penalty, Extra roll for a capture, "
    "Extra roll for a finish, Extra roll for an unused six, Pairs, Entry roll, Automatic moves, "
    "Warn before a costly move, Detail, Pace, Speech, Speech rate, Voice, Music volume, Effects volume, Stereo, "
    "Screen, High contrast, Language, Fit the pace, Alerts and turns, House rules, Change keys"
)
ACTIONS = (
    "View board status, Danger, Captures, My tokens, Each token, Scores, Whose turn, Who is playing, "
    "Explore the board, Since my last turn, Odds, Hint, Board picture, Mute, Roll die, Earlier message, "
    "Later message, Save game, Rules in force, Options, Help, New game, Leave the table, Quit"
)


@pytest.fixture
def player(launch):
    return launch(first_launch=True)


def test_the_main_menu_is_short(player):
    rows = ["New game", "Rivals", "Today's game", "Play with people", "Options", "How to play", "Full menu", "Quit"]
    assert player.rows() == rows
    player.play(dice=[6])
    player.press("r", "q", "enter")
    assert player.rows() == ["Continue", *rows]


def test_one_row_holds_all_ways_of_playing_with_people(player):
    player.choose("Play with people")
    ways = ["Together at this keyboard", "Host a game", "Join a game", "Play with a phone", "Join a club"]
    assert player.rows() == ways


@pytest.mark.parametrize(
    ("keys", "more", "title", "whole"),
    [
        ((), "Full menu", "Main menu", MAIN),
        (("enter",), "Seats and colours", "New game", NEW_GAME),
        (("o", "enter"), "All options", "Options", OPTIONS.split(", ")),
        (("enter", "enter", "escape"), "All commands", "Actions", ACTIONS.split(", ")),
    ],
)
def test_the_whole_list_is_one_row_away_and_escape_folds_it(player, keys, more, title, whole):
    player.press(*keys or ["home"])
    short = player.rows()
    assert len(short) <= 10
    assert player.choose(more).startswith(f"{more}. {whole[0]}")
    assert player.rows()[: len(whole)] == whole
    assert player.hear("escape").startswith(f"{title}. {more}, ")
    assert player.rows() == short


def test_options_opens_on_the_two_oldest_rules(player):
    assert player.hear("o", "enter").startswith("Options. Max consecutive sixes")
    assert player.hear("down").startswith("Safe start squares")


@pytest.mark.parametrize(
    ("keys", "first", "then"),
    [("", "Roll die", "You roll 6"), ("r", "Choose a token", "Which token?"), ("r3rr", "Play again", "You are")],
)
def test_the_actions_open_on_what_must_be_done_now(player, keys, first, then):
    player.play(dice=[6, 3, 1, 4], tokens=[(56, 56, 50, 49), (-1, -1, -1, -1)], seed=1)
    assert player.hear(*keys, "escape").startswith(f"Actions. {first}")
    assert len(player.rows()) <= 10
    assert player.hear("home", "enter").startswith(then)


def test_a_letter_finds_a_row_that_the_short_form_leaves_out(player):
    assert player.hear("s").startswith("Statistics")
    assert player.hear("enter").startswith("Statistics.")
    player.press("escape", "escape", "home")
    assert player.hear("z").startswith("Nothing starts with z.")
    assert len(player.rows()) == 8


def test_the_option_menus_gives_whole_lists_from_then_on(player, launch):
    player.press("o", "enter")
    player.choose("All options")
    assert player.go_to("Menus").hear("right") == "whole"
    assert player.hear("escape").startswith("Main menu. Options")
    player.close()
    assert launch(first_launch=True).rows()[: len(MAIN)] == MAIN


def test_a_script_reaches_the_rows_of_the_last_release(launch):
    script = launch(first_launch=True, scripted=True)
    assert script.rows() == [*MAIN, "Play with people", "Rivals", "Today's game", "Quit"]
    script.press("o", "enter")
    assert ", ".join(script.rows()).startswith(OPTIONS)
    script.press("escape", "home", "enter")
    assert script.rows()[: len(NEW_GAME)] == NEW_GAME
    script.press("home", "enter", "escape")
    assert script.rows() == [*ACTIONS.split(", "), "The dice", "More commands"]


def test_a_scripts_next_key_after_help_is_for_the_table(launch):
    script = launch(first_launch=True, scripted=True)
    script.play(dice=[3, 2])
    assert any(line.startswith("D: ") for line in script.press("?"))
    assert script.hear("enter").startswith("You roll 3")


def test_game_speed_sets_detail_rolling_and_the_bots_news_together(player):
    def the_three():
        player.choose("All options")
        player.go_to("Detail")
        detail = player.lines[-1]
        player.choose("Alerts and turns")
        rows = [detail, *(player.go_to(row).lines[-1] for row in ("Automatic rolling", "Bots' turns"))]
        player.press("escape", "escape")
        player.go_to("Game speed")
        return [row.split(", ")[1] for row in rows]

    player.press("o", "enter")
    assert player.go_to("Game speed").hear("left") == "slow, with every detail"
    assert the_three() == ["full", "off", "all spoken"]
    assert player.hear("right", "right").startswith("fast, ")
    assert the_three() == ["normal", "while in the yard", "news only"]
    assert player.hear("right").startswith("fastest, ")
    assert the_three() == ["brief", "always", "news only"]


def test_game_speed_owns_up_to_a_mix_of_ones_own(launch):
    player = launch(first_launch=True, detail="brief")
    player.press("o", "enter")
    assert player.go_to("Game speed").lines[-1].startswith("Game speed, your own mix")
    assert player.hear("left").startswith("normal, ")


@pytest.mark.parametrize(("own", "slower", "faster"), [(3, "2", "4"), (6.5, "6", "7")])
def test_speech_rate_takes_one_step_from_what_is_heard(launch, own, slower, faster):
    voice = Voice()
    voice.own_rate = own
    player = launch(voice=voice, first_launch=True)
    player.press("o", "enter")
    player.go_to("Speech rate")
    assert player.hear("right") == faster
    assert voice.settings["rate"] == int(faster)
    assert player.hear("left") == "the voice's own"
    assert player.hear("left") == slower
