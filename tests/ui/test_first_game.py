"""What a player meets who has read nothing: questions, tips, and setting a table."""

import re

import pytest

from ludo_audio.narration.cues import Sound
from ludo_audio.settings.options import FIRST_CHOICES
from ludo_audio.text.messages import Messages
from tests.harness import Voice
from tools.benchmark import listening

HOW = "Press the token's number: 1 or 2. Enter takes token 1, and the arrows tell more."
YARD = (-1, -1, -1, -1)
TWO_OUT = [(20, 2, 56, 56), YARD]


@pytest.fixture
def newcomer(launch, fair_die):
    """Each call is one more launch of the same install."""
    return lambda **options: launch(first_launch=True, **options)


def tips(lines):
    return [re.search(r"ress (\w)", line)[1] for line in lines if line.startswith("Tip:")]


def test_the_choice_is_a_question_with_a_sound_of_its_own(newcomer):
    player = newcomer()
    player.play(dice=[6, 3, 2, 6])
    assert player.press("r", "r", "r") == [
        "You roll 6.",
        f"Which token? Token 2, coming out; or token 1, moving on? {HOW.replace('token 1', 'token 2')}",
    ]
    assert [sounds for sounds, _ in player.speakers.played if Sound.CHOICE in sounds] == [(Sound.CHOICE,)]
    assert player.hear(" ") == f"The roll is 6. First choose a token. {HOW.replace('token 1', 'token 2')}"


@pytest.mark.parametrize("language", Messages().folders)
@pytest.mark.parametrize("detail", ["brief", "normal", "full"])
def test_the_choice_is_a_question_at_every_detail_in_every_language(launch, language, detail):
    player = launch(language=language, detail=detail)
    player.play(dice=[1], tokens=TWO_OUT)
    question = player.press("enter")[-1]
    assert question.endswith(("?", "؟"))
    assert re.findall(r"\d", question) == ["1", "2"]


def test_only_the_first_three_choices_say_how_to_answer(newcomer):
    told = []
    for choices in (2, 3):
        player = newcomer()
        player.play(dice=[1] * 10, tokens=TWO_OUT)
        for _ in range(choices):
            told.append(HOW in player.hear("r"))
            player.press("2")
        player.close()
    assert told == [True, True, True, False, False]


@pytest.mark.parametrize(
    ("keys", "reminder"), [((), "Your turn. Press R to roll."), (("r",), HOW), (("r", "down"), HOW)]
)
def test_a_long_silence_brings_one_reminder(newcomer, keys, reminder):
    player = newcomer()
    player.play(dice=[1], tokens=TWO_OUT)
    player.wait_for(15)
    player.press(*keys or ["t"])
    assert player.wait_for(19) == []
    (said,) = player.wait_for(2)
    assert said.endswith(reminder)
    assert player.wait_for(600) == []


@pytest.mark.parametrize("options", [{}, {"first_launch": True, "scripted": True}])
def test_neither_an_old_hand_nor_a_script_is_reminded(launch, options):
    player = launch(**options)
    player.play(dice=[1], tokens=TWO_OUT)
    player.press("r")
    assert player.wait_for(600) == []


def play_a_game(player, used=""):
    player.play("Ann,bot:simple,bot:simple,bot:simple", dice=[1] * 13, seed=2)
    for key in used:
        player.press(key)
    player.play_to_the_end()
    player.close()
    return tips(player.lines)


def test_each_key_is_offered_once_in_a_players_life(newcomer):
    assert sorted(play_a_game(newcomer())) == [*"CDGHJ"]
    assert play_a_game(newcomer()) == []


def test_a_key_that_has_been_used_is_never_offered(newcomer):
    assert play_a_game(newcomer(), used="jjdchggg") == []


@pytest.mark.parametrize(
    ("tokens", "tip"), [([(30, -1, -1, -1), (2, -1, -1, -1)], "D"), ([(27, -1, -1, -1), (4, -1, -1, -1)], "C")]
)
def test_a_tip_comes_at_the_first_moment_when_its_key_would_help(newcomer, tokens, tip):
    player = newcomer()
    assert tips(player.play(tokens=TWO_OUT)) == []
    assert tips(player.play(tokens=tokens)) == [tip]
    assert "Green" in player.hear(tip.lower())


def test_a_tip_that_was_never_heard_comes_again_in_the_next_game(newcomer):
    player, chased = newcomer(voice=Voice()), [(30, -1, -1, -1), (2, -1, -1, -1)]
    player.play(tokens=chased)
    player.press("q")
    assert tips(player.listen()) == []
    player.play(tokens=chased)
    assert tips(player.listen()) == ["D"]


def test_a_tip_that_was_never_heard_comes_again_after_play_again(newcomer):
    player = newcomer(voice=Voice(), tokens_to_win=1, choices_made=FIRST_CHOICES)
    player.play(tokens=[(54, 20, -1, -1), YARD], dice=[2])
    player.press("r", "1")
    assert tips(player.listen()) == []
    assert player.table.over
    player.press("enter")
    while player.listen() and not player.table.over:
        player.press("enter")
    assert tips(player.voice.heard).count("H") == 1


@pytest.mark.parametrize(("key", "answer"), [("t", "Welcome."), ("escape", "No tutorial, then.")])
def test_the_tutorial_is_on_offer_until_it_is_taken_or_declined(newcomer, key, answer):
    player = newcomer()
    player.press("enter", "enter", "enter")
    player.close()
    player = newcomer()
    assert player.opening[-1].startswith("New here?")
    assert player.hear(key).startswith(answer)
    player.close()
    assert len(newcomer().opening) == 1


def test_the_third_key_rolls(newcomer):
    assert re.match(r"You roll \d", newcomer().hear("enter", "enter", "enter"))


def seat_three_people(player):
    """The keys besides the letters."""
    keys = [
        "enter",
        "down",
        "enter",
        "down",
        "down",
        "enter",
        *"Ann",
        "enter",
        *"Bob",
        "enter",
        *"Cy",
        "enter",
        "enter",
    ]
    assert player.hear(*keys).startswith("Ann is Red, Bob is Blue, Cy is Green. Ann's turn.")
    return [key for key in keys if len(key) > 1]


def test_three_people_with_names_play_within_twelve_keys(newcomer):
    assert len(seat_three_people(newcomer())) <= 12


def test_names_used_before_can_be_picked(newcomer):
    seat_three_people(player := newcomer())
    player.close()
    player = newcomer()
    player.choose("Play with people")
    assert player.hear("enter", "home", "enter").endswith("press Enter for Ann. Down lists the names used before.")
    assert [player.hear("down"), player.hear("down")] == ["Bob", "Cy"]
    player.press("enter")
    assert player.hear("down") == "Ann"
    assert player.hear("enter", "enter").startswith("Cy is Red, Ann is Green.")


def test_new_game_offers_the_rules(newcomer):
    player = newcomer()
    player.press("enter")
    player.choose("Rules preset")
    assert player.rows() == ["standard", "classic", "family", "quick"]
    player.choose("quick")
    assert player.choose("Three tries") == "on"
    player.press("home", "enter", "escape")
    player.choose("All commands")
    rules = player.choose("Rules in force")
    assert "2 of your" in rules
    assert "three" in rules.lower()


def test_a_bot_goes_by_its_colour_before_the_game_and_in_it(newcomer):
    player = newcomer()
    assert "Green (Simple bot)" in player.hear("enter")
    assert player.hear("enter").startswith("You are Red, against Green.")
    assert "Green (Simple bot)" in player.hear("w")


def test_the_first_hint_of_a_game_waits_for_a_second_h(newcomer):
    def reach_a_choice():
        while "Which token?" not in player.hear("enter"):
            pass

    player = newcomer()
    player.press("enter", "enter")
    reach_a_choice()
    assert player.hear("h") == "With a hint, this game will not be rated. Press H again if you want one."
    hint, figures = player.hear("h"), player.hear("h")
    assert hint.startswith("Try token")
    assert "percent" not in hint
    assert "percent" in figures
    reach_a_choice()
    assert "rated" not in player.hear("h")


def test_a_scripts_one_h_brings_the_hint(newcomer):
    script = newcomer(scripted=True)
    script.press("enter", "enter")
    while "Which token?" not in script.hear("enter"):
        pass
    assert script.hear("h").startswith("With a hint, this game will not be rated. Try token")


@pytest.mark.parametrize(("bot_turns", "ceiling"), [("all", 8.3), ("news", 4.5)])
def test_words_a_roll_stay_under_their_ceiling(bot_turns, ceiling):
    heard = listening.play(6, "normal", bot_turns=bot_turns)
    assert listening.words(heard.lines) / heard.rolls <= ceiling


def test_a_new_player_hears_of_the_track_once_and_each_person_how_to_roll(launch):
    player = launch(first_launch=True)
    assert player.play("Ann,Bob", dice=[1, 2, 3])[1:] == [
        "Ann's turn.",
        "The track is a ring of 52 numbered squares.",
        "Each colour starts on a different one.",
        "A roll of 6 brings a token out onto your start square.",
        "Roll die, R, 1 of 2",
        "Press R or Enter to roll.",
    ]
    assert player.press("enter")[1:] == ["Bob's turn.", "Press R or Enter to roll."]
    assert player.press("enter")[1:] == ["Ann's turn."]
