"""Who waits for whom, and what cuts off what."""

import pytest

from ludo_audio.output.speech import Outcome
from tests.harness import Voice
from tests.strategies import on

THREE_BOTS = "Ann,bot:simple,bot:simple,bot:simple"


@pytest.fixture
def player(launch):
    player = launch(voice=Voice(), alerts=False)
    # Ann rolls 1; Blue cannot move, Green captures her, and Yellow finishes a token.
    tokens = [[on(0, 2), -1, -1, -1], [-1] * 4, [on(2, 51), -1, -1, -1], [51, -1, -1, -1]]
    player.play(THREE_BOTS, dice=[1, 2, 4, 5, 3, 3, 3, 3], tokens=tokens)
    player.listen()
    player.voice.cut.clear()
    return player


def rolls(player):
    return sum(step.before.roll is None for step in player.table.steps)


def test_a_bots_move_is_told_only_when_the_last_announcement_is_over(player):
    player.press("r")
    for made in (1, 2, 3, 4):
        assert rolls(player) == made
        assert player.speakers.ducked
        player.listen(1)
    assert (player.listen(), player.voice.cut, player.speakers.ducked) == (["Your turn."], [], False)


def test_an_answer_interrupts_and_the_event_is_said_again(player):
    player.press("r")
    player.listen(1)
    player.press("t")
    assert player.voice.cut == ["Blue rolls 2, no move."]
    assert player.listen(2) == ["Green's turn. R hurries the bots.", "Blue rolls 2, no move."]
    assert player.lines.count("Blue rolls 2, no move.") == 1


@pytest.mark.parametrize("key", ["escape", "e", "v", "q", "ctrl-s"])
def test_play_waits_while_a_menu_or_list_is_open(player, key):
    player.press("r", key)
    player.listen()
    assert rolls(player) == 1
    player.press("escape")
    player.listen()
    assert rolls(player) == 4
    assert "You roll 1. Token 1 to 3." in player.voice.heard


@pytest.mark.parametrize("key", ["r", " ", "enter"])
@pytest.mark.parametrize("heard_first", [0, 1, 2])
def test_hurrying_recaps_and_does_not_roll(player, key, heard_first):
    player.press("r")
    player.listen(heard_first)
    player.press(key)
    assert rolls(player) == 4
    recap = "Green captures your token 1. Yellow's token 1 finishes. Finished: Yellow 1."
    assert player.listen()[-2:] == [recap, "Your turn."]
    assert "You roll 1. Token 1 to 3." in player.voice.heard
    assert [player.hear("[") for _ in range(3)][-1] == "Blue rolls 2, no move."


def test_a_key_during_the_last_bots_announcement_still_only_hurries(player):
    player.press("r")
    player.listen(3)
    player.press("r")
    assert (rolls(player), player.listen()) == (4, ["Yellow's token 1 finishes. Finished: Yellow 1.", "Your turn."])


def test_a_hurried_win_is_heard_before_enter_can_start_another_game(launch):
    player = launch(voice=Voice())
    player.play(dice=[1, 1], tokens=[[-1] * 4, [55, 56, 56, 56]])
    player.press("enter", "enter", "enter", "enter")
    assert "Green's token 1 finishes. Green wins." in player.listen()
    assert player.table.over


def test_a_quick_second_roll_waits_for_the_first_to_be_heard(launch):
    player = launch(voice=Voice())
    player.play(dice=[6, 3, 1])
    player.press("r", "r")
    assert player.listen()[:2] == ["You roll 6. Token 1 enters. Roll again.", "You roll 3. Token 1 to 4."]


def test_moving_in_the_choices_does_not_bring_back_the_first(launch):
    player = launch(voice=Voice())
    player.play(dice=[2], tokens=[[1, 10, -1, -1], [-1] * 4])
    player.press("r")
    player.listen(1)
    player.press("down")
    assert player.listen() == ["Token 2, from square 11 to square 13"]


def test_the_voice_gets_no_slashes_and_every_line_of_the_status(launch):
    player = launch(voice=Voice())
    player.play(tokens=[[53, -1, -1, -1], [-1] * 4])
    player.listen()
    player.press("v")
    assert player.voice.speaking.braille == "Ann (Red): 0/4 finished"
    heard = player.listen()
    assert (len(heard), heard[:2]) == (10, ["Ann (Red): 0 of 4 finished", "Token 1 (home column 3 of 6)"])


@pytest.mark.parametrize("outcome", [Outcome.UNTIMED, Outcome.LOST])
def test_without_a_reported_end_the_pace_option_sets_the_wait(player, outcome):
    player.voice.outcome = outcome
    player.settings.set("speech", "off" if outcome is Outcome.LOST else "automatic")
    player.voice.output = None if outcome is Outcome.LOST else "nvda"
    player.press("r")
    usual = player.wait
    player.now += usual - 0.01
    assert player.do(lambda: None) == []
    player.now += 0.02
    assert player.do(lambda: None) == ["Blue rolls 2, no move."]
    waits = []
    for pace in (1, 5, 10):
        player.settings.set("pace", pace)
        player.press("w")
        waits.append(player.wait)
    assert waits[0] > waits[1] > waits[2] > 0


def test_a_slow_pace_pauses_after_a_reported_end(player):
    player.settings.set("pace", 1)
    player.press("r")
    player.listen()
    assert (rolls(player), player.wait) == (1, 1.0)


def test_no_speech_is_told_once(launch):
    voice = Voice()
    voice.output, voice.outcome = None, Outcome.LOST
    player = launch(voice=voice)
    for _ in range(5):
        player.now += 60
        player.do(lambda: None)
        player.press("down")
    assert sum("No speech was found" in line for line in player.lines) == 1


def test_speech_says_how_to_bring_it_back_before_it_goes_off(launch):
    player = launch(voice=Voice())
    player.choose("Options")
    player.go_to("Speech,").press("left")
    assert player.voice.settings["output"] == "automatic"
    assert player.listen() == ["off", "Right arrow on this row turns speech on again."]
    assert player.voice.settings["output"] == "off"


def test_an_unexpected_error_is_spoken_once_and_logged_and_the_game_goes_on(launch, monkeypatch, caplog):
    player = launch()
    del player.app.fail
    player.play(dice=[1, 6, 2])
    with monkeypatch.context() as patch:
        patch.setattr("ludo_audio.table.host.make_bot", lambda level, seed: lambda state: 1 / 0)
        assert player.press("r")[1:] == [
            "Something went wrong, and is noted in the log. Your game is kept. Press a key to go on."
        ]
    assert "ZeroDivisionError" in caplog.text
    assert player.press("t")[1:] == ["Green rolls 6, enters.", "Green rolls 2, at 29.", "Your turn."]


def test_a_bot_thinks_again_when_a_rollback_brings_back_the_same_position(launch):
    player = launch(max_sixes=2)
    player.play("bot:simple,bot:simple", dice=[6, 6, 1] * 3, seed=1)
    assert player.table.over


def test_hurrying_tells_of_a_rollback_that_brings_my_token_back(launch):
    player = launch(voice=Voice(), alerts=False)
    player.play(dice=[1, 6, 6, 6], tokens=[[on(0, 2), 56, 56, 56], [on(2, 49), 56, 56, 56]])
    player.press("r")
    assert "captures your token 1" in player.listen(2)[1]
    assert "Your token 1 is back on 3." in player.hear("r")


def test_while_a_bot_plays_my_means_the_next_person(launch):
    player = launch(voice=Voice())
    player.play("Ann,bot:simple,Bob", dice=[1, 1], tokens=[[3, -1, -1, -1], [-1] * 4, [7, -1, -1, -1]])
    assert player.hear("r", "p").startswith("For Bob: Token 1 on 34,")


def test_what_a_failing_voice_cut_off_is_said_by_the_next(player):
    player.press("r")
    player.voice.speaking.outcome, player.voice.speaking = Outcome.LOST, None
    player.do(lambda: None)
    assert player.listen(1) == ["You roll 1. Token 1 to 3."]
