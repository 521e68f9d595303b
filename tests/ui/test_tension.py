"""What a player hears of the game's tension: counts, warnings, remarks, the music, the story and the dice."""

import re

import pytest

from ludo_audio.output.speech import Outcome
from tests.harness import Voice
from tests.narration.test_by_ear import LANGUAGES, runs
from tests.strategies import on

THREE, FAR = (56, 56, 56), (1, -1, -1, -1)
WARNING = "Green needs a 2 to win."


def green_comes_near(player):
    """After the player's roll, Green's 3 leaves it 2 from winning."""
    return player.play(dice=[1, 3, 1, 5, 1, 1, 1, 1], tokens=[FAR, (*THREE, 51)]) and player


@pytest.mark.parametrize("options", [{}, {"detail": "brief"}, {"bot_turns": "news"}, {"commentary": False}])
def test_a_warning_is_said_when_it_becomes_true_and_when_it_changes(launch, options):
    player = launch(**options)
    assert "Green needs a 5 to win." in player.play(dice=[1, 3, 1, 5, 1, 1], tokens=[FAR, (*THREE, 51)])
    assert player.press("r")[-2:] == [WARNING, "Your turn."]
    assert "needs" not in player.hear("r")
    assert "Green needs a 1 to win." in player.press("r")


def test_warnings_follow_alerts(launch):
    player = green_comes_near(launch(alerts=False))
    player.press("r")
    assert not any("needs" in line for line in player.lines)


def test_your_own_warning_and_the_count_that_leads_to_it(launch):
    player = launch()
    player.play(dice=[3, 1], tokens=[(56, 56, 53, 54), FAR])
    assert player.press("r")[:2] == ["You roll 3. Token 3 finishes. That's 3 of 4.", "You need a 2 to win."]


def test_with_teams_the_count_is_the_teams_and_the_warning_names_whose_roll_it_is(launch):
    player = launch(teams=True)
    player.play("Ann" + ",bot:simple" * 3, dice=[1] * 9, tokens=[(*THREE, 55), FAR, (*THREE, 54), FAR])
    assert player.press("r")[:2] == ["You roll 1. Token 4 finishes. That's 7 of 8.", WARNING]


def test_when_the_others_play_on_the_warning_is_of_second_place(launch):
    player = launch(tokens_to_win=1)
    player.play("Ann,Bob,Cy", dice=[1], tokens=[(55, -1, -1, -1), FAR, (54, 51, -1, -1)])
    player.press("r")
    assert "Cy needs a 2 or 5 for second place." in player.choose("Play on")


def test_a_spectator_is_warned(launch):
    player = launch()
    assert WARNING in player.play("bot:simple,bot:simple", dice=[1, 3, 1, 2], tokens=[FAR, (*THREE, 51)])


@pytest.mark.parametrize("before", range(4))
def test_hurrying_never_loses_a_warning_or_tells_it_before_the_news(launch, before):
    player = launch(voice=Voice())
    player.play("Ann" + ",bot:simple" * 3, dice=[1, 1, 3, 1], tokens=[FAR, FAR, (56, 56, 53, 54), FAR])
    player.listen()
    player.press("r")
    heard = player.listen(before)
    player.press("r")
    heard = " ".join(heard + player.listen())
    assert heard.count(WARNING) == 1
    assert re.search(rf"token 3 finishes\. (That's 3 of 4|Finished: Green 3)\..*{WARNING}", heard)


def test_a_warning_that_a_quick_capture_has_made_false_is_not_said(launch):
    player = launch(voice=Voice())
    player.play(dice=[1, 1, 2, 1], tokens=[(on(0, 22), -1, -1, -1), (*THREE, 49)])
    player.listen()
    player.press("r")
    while "needs a 6" not in player.voice.speaking.text:
        player.listen(1)
    player.press("r")
    heard = " ".join(player.listen())
    assert "captures" in heard
    assert "needs" not in heard


def test_a_warning_that_x_stopped_comes_again_once(launch):
    player = green_comes_near(launch(voice=Voice()))
    player.listen()
    player.press("r")
    while player.voice.speaking.text != WARNING:
        player.listen(1)
    player.press("x")
    player.listen()
    player.press("r")
    assert player.listen().count(WARNING) == 1


def test_a_warning_that_no_voice_took_is_among_what_was_missed(launch):
    player = green_comes_near(launch(voice=Voice()))
    player.listen()
    player.voice.outcome, player.voice.output = Outcome.LOST, None
    player.press("r")
    while player.wait is not None and WARNING not in player.lines[-3:]:
        player.wait_for(5)
    assert player.messages.text(player.table.take_missed()[-1]) == WARNING


@pytest.mark.parametrize("bot_turns", ["all", "news"])
@pytest.mark.parametrize("commentary", [True, False])
def test_a_remark_follows_its_news_unless_commentary_is_off(launch, commentary, bot_turns):
    player = launch(commentary=commentary, bot_turns=bot_turns)
    player.play(dice=[1, 2], tokens=[(45, -1, -1, -1), (on(2, 45), -1, -1, -1)])
    assert player.press("r")[1].endswith("captures your token 1." + " That one had almost made it." * commentary)


def test_a_rival_speaks_by_name(launch):
    player = launch()
    player.play("Ann,bot:elephant", dice=[3, 1], tokens=[FAR, (on(2, 5), -1, -1, -1)])
    assert player.press("r")[0].endswith("captures Elephant's token 1. Elephant says: I will remember that.")


@pytest.mark.parametrize("commentary", [True, False])
def test_the_story_follows_the_places(launch, commentary):
    player = launch(commentary=commentary)
    player.play(dice=[1, 5, 1, 5, 1], tokens=[(*THREE, 53), (*THREE, 54)])
    *_, win, _, places = (said := player.press("r", "r", "r"))[: -2 if commentary else -1]
    assert (win[-8:], places[:14]) == ("You win!", "Second: Green,")
    assert not commentary or said[-2] == "Green missed the winning roll 2 times."


def test_the_music_is_tense_from_when_somebody_is_near_until_the_game_ends_or_is_left(launch):
    player = launch()
    for ending in (("r", "r"), ("q", "enter")):
        player.play(dice=[1, 5, 1, 5, 1, 4], tokens=[FAR, (*THREE, 42)])
        assert not player.speakers.tense
        player.press("r")
        assert player.speakers.tense
        player.press(*ending)
        assert not player.speakers.tense


def test_the_dice_are_told_by_z_and_judged_in_plain_words(launch):
    player = launch(max_sixes=0)
    player.play(dice=[2, 3, *[6] * 5], tokens=[(*THREE, 55), (-1,) * 4])
    assert player.press("z") == ["It is too early to judge the dice."]
    _, yours, theirs = player.press("r", "z")
    assert yours.startswith("You, in 1 roll: 1 came 0 times, 2 came once, 3 came 0 times")
    assert theirs.startswith("Green, in 1 roll: ")
    verdict, yours, _ = player.press(*"rrrrr", "z")
    assert verdict.startswith("You have thrown a 6 unusually often. Fair dice do such things too")
    assert yours.endswith("6 came 5 times.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_dice_and_the_warnings_never_have_three_numbers_in_a_row(launch, language):
    player = launch(language=language, tokens_to_win=1)
    player.play(dice=[6, 6, 5, 1], tokens=[(55, 54, 53, 52), FAR])
    assert len(player.press("r", "r", "r", "z")) == 3
    assert runs(language, player.lines) == []


def test_a_z_that_the_player_gave_to_another_command_stays_theirs_without_a_word(launch):
    (file := launch().settings.path).write_text('key_scores = "z"\n')
    player = launch()
    assert (len(player.opening), player.settings.keys.command("z"), player.settings.keys.keys["dice"]) == (
        1,
        "scores",
        (),
    )
    player.close()
    assert "key_dice" not in file.read_text()
