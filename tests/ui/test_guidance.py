"""On every screen, help says first what to do, and a refusal says what to press."""

import re

import pytest

from ludo_audio.narration.cues import Sound
from tests.guided import check_guidance

pytestmark = pytest.mark.usefixtures("fair_die")

CHOOSING = ("r", "r", "r")


def at_table(*keys):
    def go(player):
        player.play(dice=[6, 3, 2, 6], seed=1)
        for key in keys:
            player.press(key)

    return go


def through(*rows, keys=()):
    def go(player):
        for row in rows:
            player.choose(row)
        for key in keys:
            player.press(key)

    return go


def at_the_end(*rows):
    def go(player):
        player.play()
        player.play_to_the_end()
        through(*rows)(player)

    return go


SCREENS = {
    "main menu": through(),
    "full menu": through("Full menu"),
    "ways to play": through("Play with people"),
    "rivals": through("Rivals"),
    "a match": through("Rivals", "Squirrel"),
    "badges": through("Rivals", "Badges"),
    "new game": through("New game"),
    "seats": through("New game", "Seats and colours"),
    "how many": through("New game", "People"),
    "a name": through("New game", "People", "2 people"),
    "half a name": through("New game", "People", "2 people", keys="An"),
    "own name": through("Play with people", "Host a game"),
    "options": through("Options"),
    "all options": through("Options", "All options"),
    "values": through("Options", "Game speed"),
    "alerts": through("Options", "All options", "Alerts and turns"),
    "house rules": through("Options", "All options", "House rules"),
    "keys": through("Options", "All options", "Change keys"),
    "load game": through("Full menu", "Load game"),
    "no statistics": through("Full menu", "Statistics"),
    "how to play": through("How to play"),
    "a page": through("How to play", "Tactics"),
    "sounds": through("How to play", "Learn the sounds"),
    "tutorial": through("How to play", "Tutorial"),
    "tutorial's choice": through("How to play", "Tutorial", keys="r"),
    "practice": through("How to play", "Practice"),
    "practice answered": through("How to play", "Practice", keys=["enter"]),
    "turn": at_table(),
    "choice": at_table(*CHOOSING),
    "actions": at_table("escape"),
    "all commands": at_table("escape", "end", "enter"),
    "more commands": at_table("escape", "end", "enter", "end", "enter"),
    "status": at_table("v"),
    "history": at_table("r", "escape", "end", "enter", *["down"] * 15, "enter"),
    "saving": at_table("r", "ctrl-s"),
    "explorer": at_table("e"),
    "a question": at_table("r", "n"),
    "game over": at_the_end(),
    "review": at_the_end("Review"),
    "step through": at_the_end("Review", "Step through"),
    "saved games": at_the_end("Main menu", "Full menu", "Load game", "Finished games"),
    "a saved game": at_the_end("Main menu", "Full menu", "Load game", "Finished games", "Ann"),
    "statistics": at_the_end("Main menu", "Full menu", "Statistics"),
    "a person's statistics": at_the_end("Main menu", "Full menu", "Statistics", "Ann"),
}


@pytest.mark.parametrize("screen", SCREENS)
def test_help_and_refusals_say_what_to_press(launch, screen):
    player = launch(first_launch=True, tokens_to_win=1)
    SCREENS[screen](player)
    check_guidance(player)


@pytest.mark.parametrize(
    ("arrive", "key", "ending"),
    [
        (at_table(), "h", "Press R to roll."),
        (at_table(), "u", "Press R to roll."),
        (at_table(*CHOOSING), "r", "Press the token's number: 1 or 2. Enter takes token 2, and the arrows tell more."),
        (
            at_table("r", "r", "r", "2", "r"),
            "3",
            "Press the token's number: 1 or 2. Enter takes token 1, and the arrows tell more.",
        ),
        (SCREENS["game over"], "r", "Use the arrows and Enter."),
        (SCREENS["own name"], "enter", "Type and press Enter, or go back with Escape."),
        (
            through("New game", "People", "2 people", keys=["A", "enter", "a"]),
            "enter",
            "Delete with Backspace, or go back with Escape.",
        ),
        (SCREENS["tutorial"], "h", "Press R to roll. Q leaves the tutorial."),
        (SCREENS["tutorial"], "n", "That needs a real game. Q leaves the tutorial."),
        (SCREENS["tutorial's choice"], "3", "press 1. Q leaves the tutorial."),
        (SCREENS["tutorial's choice"], "2", "Bring token 1 out: press 1."),
    ],
)
def test_a_refusal_ends_with_what_would_help_and_says_it_once(launch, arrive, key, ending):
    player = launch(first_launch=True, tokens_to_win=1)
    arrive(player)
    said = player.hear(key)
    assert player.speakers.played[-1][0] == (Sound.REFUSAL,)
    assert said.endswith(ending)
    assert said.count(ending) == 1


def test_help_at_the_table_is_one_line_and_a_list_below_it(launch):
    player = launch(first_launch=True)
    at_table(*CHOOSING)(player)
    (first,) = player.press("f1")
    assert "Press 1 or 2" in first
    assert "Down lists the keys" in first
    player.go_to("R")
    assert player.hear("2").startswith("Token 2 enters")


def test_help_at_the_end_of_a_game_does_not_offer_r(launch):
    player = launch(first_launch=True, tokens_to_win=1)
    at_the_end()(player)
    lines = [player.hear("f1"), *(player.hear("down") for _ in range(40))]
    assert "Play again" in lines[0]
    assert any(line.startswith("V: ") for line in lines)
    assert not [line for line in lines if re.search(r"\bR\b", line)]
