import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludo_audio.narration.cues import SIGNALS, Sound
from ludo_audio.rules import PRESETS
from ludo_audio.settings.options import OPTIONS
from ludo_audio.ui.keys import NAMED, UNKNOWN, Pasted
from ludo_audio.ui.table.tutorial import LESSONS
from tests.harness import Player, Voice, seats

KEYS = [*(key for key in NAMED if key != "ctrl-c"), *"rvstwqnmpdcelhobafgjx-+12345[]? zé", UNKNOWN, Pasted("r\nq\n")]


def test_moving_in_a_menu(launch):
    player = launch()
    assert player.opening == ["Main menu. New game, 1 of 11"]
    for key, item, sound in [
        ("down", "Load game, 2 of 11", Sound.MENU_MOVE),
        ("tab", "Options, 3 of 11", Sound.MENU_MOVE),
        ("shift-tab", "Load game, 2 of 11", Sound.MENU_MOVE),
        ("end", "Quit, 11 of 11", Sound.MENU_MOVE),
        ("down", "New game, 1 of 11", Sound.MENU_EDGE),
        ("up", "Quit, 11 of 11", Sound.MENU_EDGE),
        ("S", "Statistics, 4 of 11", Sound.MENU_MOVE),
        ("z", "Nothing starts with z. Use the arrows and Enter.", Sound.REFUSAL),
    ]:
        assert (player.hear(key), player.speakers.played[-1][0]) == (item, (sound,))
    assert player.hear("enter", "escape") == "Main menu. Statistics, 4 of 11"


def test_options_change_by_arrow_enter_and_list_and_are_remembered(launch):
    player = launch()
    assert player.choose("Options") == "Options. Max consecutive sixes, 3, row 1 of 28"
    assert player.hear("enter") == "Max consecutive sixes. 3, row 4 of 6"
    assert player.hear("home", "enter") == "Options. Max consecutive sixes, off, 1 of 28"
    assert player.hear("left") == "off"
    assert player.hear("down") == "Safe start squares, on, 2 of 28"
    assert player.hear("enter") == "off"
    assert player.hear("?").startswith("When on, no token can be captured")
    assert player.go_to("Music volume").hear("right") == "50 percent"
    player.close()
    again = launch()
    assert (again.settings.rules.max_sixes, again.settings.rules.safe_starts) == (0, False)
    assert again.speakers.settings["music"] == 50
    again.choose("Options")
    assert again.go_to("Rules preset").press("right") == [
        "classic, with another roll for a capture or a finish",
        "Your changes to the rules are undone.",
    ]
    assert again.settings.rules == PRESETS["classic"]


def test_every_value_of_every_option_can_be_reached_and_has_a_name_of_its_own(launch):
    player = launch(voice=Voice())
    player.voice.own_rate = 3.5  # a step that is the voice's own rate would not be listed twice
    player.choose("Options")
    for option in sorted((option for option in OPTIONS.values() if option.in_menu), key=lambda option: option.added):
        if option.name == "menus":
            player.press("escape")
            assert player.go_to("Menus").hear("left") == "short"
            continue
        if option.name == "alerts":
            assert player.hear("enter") == "Alerts and turns. Danger alerts, on, 1 of 4"
        if option.name == "safe_stars":
            assert player.hear("escape", "down", "enter") == "House rules. Safe stars, on, 1 of 6"
        named = {}
        for key in ["left"] * 25 + ["right"] * 25:
            said = player.press(key)
            named[player.settings[option.name]] = said[0]
        assert len(named) > 1, option.name
        assert option.name in ("speech", "language") or set(option.values[:: option.step]) <= set(named)
        player.settings.set(option.name, "en" if option.name == "language" else option.default)
        player.press("down")


def test_a_game_that_nobody_could_enter_does_not_start(launch):
    player = launch(max_sixes=1)
    assert re.search("Max consecutive sixes.*Entry roll.*more sixes", player.hear("enter", "enter"))
    assert player.games.latest() is None


def test_a_table_is_set_up_and_remembered(launch):
    player = launch()
    assert player.hear("enter") == "New game. Start, You and Green (Simple bot), 1 of 12"
    player.press("down", "right")
    player.choose("Name of seat 1")
    assert player.type("Zoë") == "New game. Name of seat 1, Zoë, 4 of 14"
    assert player.press("down", "right") == ["Blue", "Seat 2 is now Red."]
    assert player.hear("down", "left", "left") == "Person"
    player.choose("Name of seat 2")
    assert player.type("ZOË").startswith("Two people cannot both be called")
    player.press("backspace", "backspace", "enter")
    assert player.press("home", "enter")[0] == "Z is Red, Zoë is Blue, Green is a bot."
    player.close()
    again = launch()
    again.choose("New game")
    again.press("enter")
    assert again.table.game.seats == seats("Z,Zoë,bot:simple")


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        (Pasted("x" * 10**6), "A name can have 30 characters at most."),
        (Pasted("\x1b[2J"), "A name cannot have control characters: use letters, digits and punctuation."),
        (Pasted("{ $who }\n<b>&'/"), "{ $who } <b>&'/"),
        (" ", "Space"),
    ],
    ids=["long", "escape code", "markup", "space"],
)
def test_a_name_stays_text(launch, typed, answer):
    player = launch()
    player.press("enter")
    player.choose("Name of seat 1")
    assert player.hear(typed).removesuffix(" Type and press Enter, or go back with Escape.") == answer


def test_a_text_field_moves_by_character_and_word_and_says_what_the_cursor_is_on(launch):
    player = launch()
    player.press("enter")
    player.choose("Name of seat 1")
    player.press(Pasted("Ann-x Lee"))
    keys = [
        "ctrl-left",
        "left",
        "left",
        "delete",
        "backspace",
        "home",
        "right",
        "ctrl-right",
        "ctrl-right",
        "left",
        "end",
        "right",
        "up",
    ]
    assert [player.hear(key) for key in keys] == [
        *("Lee", "Space", "x", "x deleted", "symbol - deleted", "A", "n", "Lee", "End", "e", "End", "End"),
        "Ann Lee",
    ]
    assert player.hear("home", "J", "o", "enter").startswith("New game. Name of seat 1, JoAnn Lee,")


def test_the_tutorial_is_offered_once(launch):
    first = launch(first_launch=True)
    assert "tutorial" in first.opening[1]
    assert first.hear("t").startswith("Welcome.")
    first.close()
    assert first.settings.path.read_text().count("tutorial_offered = true") == 1
    assert len(first.press("q")) == 1


@pytest.mark.parametrize("options", [{}, {"preset": "family", "automatic_moves": "never", "warnings": True}])
def test_the_tutorial_can_be_played_by_doing_as_it_says(launch, options):
    player = launch(**options)
    player.choose("How to play")
    said = player.press("enter")
    for _ in range(len(LESSONS) + 1):
        asked = re.search(r"[Pp]ress (\w)\b|(Escape) closes", said[-1])
        key = (asked[1] or asked[2]).lower()
        if key.isdigit():
            before = player.table.state
            player.press("2" if key == "1" else "1")
            assert player.table.state is before
        said = player.press(key)
    heard = " ".join(player.lines)
    for news in (
        "Token 1 enters.",
        "safe",
        "captures Green's token 1",
        "Token 2 in danger from Green with a 4.",
        "Token 4 finishes.",
    ):
        assert news in heard
    assert said[-1] == "Main menu. New game, 1 of 11"
    assert len(player.games.listing(False, 99)) == 0


def test_how_to_play_tells_the_rules_in_force_and_plays_each_sound(launch):
    player = launch(stacks="block", max_sixes=0)
    player.choose("How to play")
    rules = player.choose("Rules in force")
    assert ("block it" in rules, "in a row" in rules) == (True, False)
    player.press("escape")
    assert "R or Space: Roll, or hurry the bots." in player.choose("Keys")
    player.press("escape")
    player.choose("Learn the sounds")
    player.press(*["down"] * (len(SIGNALS) - 1))
    assert [sounds[0] for sounds, _ in player.speakers.played[-len(SIGNALS) :]] == list(SIGNALS)


@given(st.lists(st.sampled_from([*KEYS, *["enter", "down", "r"] * 6]), min_size=40, max_size=80), st.booleans())
@settings(max_examples=60)
def test_no_key_is_met_with_silence_or_an_error(tmp_path_factory, keys, at_table):
    player = Player(tmp_path_factory.mktemp("home"))
    if at_table:
        player.play("Ann,bot:random", seed=1, tokens=[[3, 20, 53, 56], [30, 50, 56, 56]])
    tick = ((Sound.MENU_MOVE,), 0.0)
    for key in keys:
        said = player.press(key)
        stopped = player.settings.keys.command(key) == "silence" and player.speakers.played[-1:] == [tick]
        assert said or stopped, key
        assert all(line.strip() for line in said)
        if player.app.done:
            break
    player.close()


def test_one_person_takes_a_seat_at_a_table_of_four_bots(launch):
    player = launch()
    player.settings.set_seats(seats(",".join(["bot:simple"] * 4)))
    player.press("enter")
    player.choose("People")
    player.press("enter")
    assert player.type("Ann").startswith("Start, Ann and Blue, Green and Yellow (3 simple bots)")
