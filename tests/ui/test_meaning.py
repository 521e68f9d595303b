"""Choices, alerts and questions say what they mean, to every kind of listener."""

from dataclasses import replace

import pytest

from ludo_audio.game import seating
from ludo_audio.narration.cues import Sound
from ludo_audio.table.host import Host
from ludo_audio.table.listener import Listener
from ludo_audio.table.requests import Roll
from ludo_audio.table.store import GameStore
from ludo_audio.ui.table.game_screen import GameScreen
from tests.harness import Voice, seats
from tests.strategies import on

YARDS = [-1] * 4
CHASED = [[on(0, 2), 56, 56, 56], [on(2, 46), -1, -1, -1]]  # after a 1 and a 5, Green is 4 behind


class Distant(Host):
    """A table whose host answers only when the test lets it."""

    def __init__(self, loop):
        super().__init__(GameStore(None), loop)
        self.reachable, self.sent = True, []

    @property
    def ready(self):
        return self.reachable and not self.sent

    def send(self, request):
        self.sent.append(request)

    def answer(self):
        self._carry_out(self.sent.pop())


def sit_far(player, yours, dice, tokens):
    players = [replace(seat, remote=number not in yours) for number, seat in enumerate(seats("Ann,Bob"))]
    game, table = seating.begin(player.settings.rules, "standard", players, dice), Distant(player.parts.loop)
    screen = GameScreen(player.parts, table, Listener(player.queue).listen_to(table))
    table.begin(replace(game, opening=tuple(map(tuple, tokens))))
    player.do(screen.sit_down)
    return table


def test_one_sentence_gives_all_choices_and_the_arrows_and_d_give_each(launch):
    player = launch()
    player.play(dice=[4], tokens=[[on(0, 31), on(0, 9), on(0, 17), -1], [on(2, 21), on(2, 7), -1, -1]])
    assert player.press("r")[1] == (
        "Which token? Token 3, capturing Green; token 1, reaching a safe square; or token 2, going into danger?"
    )
    assert player.hear("d") == "If token 2 moves: Token 2 in danger from Green with a 6."
    assert player.hear("down", "d") == "If token 1 moves: No danger."
    assert player.hear("down") == (
        "Token 2, going into danger from Green with a 6, risk 17 percent, leaving a safe square,"
        " from square 9 to square 13"
    )
    assert player.hear("d") == "If token 2 moves: Token 2 in danger from Green with a 6."
    assert "percent to be hit" in player.hear("d")


def test_plain_choices_are_told_apart_by_their_order_and_a_lone_one_is_still_a_question(launch):
    player = launch(automatic_moves="never")
    player.play(dice=[1], tokens=[[3, 30, 10, 1], YARDS])
    assert player.press("r")[1] == (
        "Which token? Token 1, third from the front; token 2, in front; token 3, second from the front;"
        " or token 4, at the back?"
    )
    player.play(dice=[1], tokens=[[3, -1, -1, -1], YARDS])
    assert player.press("r")[1] == "Which token? There is only one. Token 1, moving on?"


def test_a_move_from_one_pair_to_another_names_both(launch):
    player = launch()
    player.play(dice=[2], tokens=[[3, 3, 5, -1], YARDS])
    assert player.hear("r", "left").startswith("Token 1, parting from token 2, joining token 3,")


@pytest.mark.parametrize("alerts", [True, False])
def test_new_danger_is_named_once_with_its_sound(launch, alerts):
    player = launch(alerts=alerts)
    player.play(dice=[1, 5, 1, 1], tokens=CHASED)
    assert player.press("r")[2:] == ["Token 1 is in danger."] * alerts + ["Your turn."]
    assert (player.speakers.played[-2][0] == (Sound.DANGER,)) == alerts
    assert player.press("r") == [
        "You roll 1. Token 1 to 4." + " It is in danger there." * alerts,
        "Green rolls 1, at 52.",
        "Your turn.",
    ]


def test_danger_that_my_own_rollback_brings_back_is_named(launch):
    player = launch()
    player.play(dice=[6, 6, 6, 1], tokens=[[on(0, 5), 56, 56, 56], [on(2, 1), -1, -1, -1]])
    assert player.press("r", "r", "r")[-2:] == ["Token 1 is in danger.", "Your turn."]


@pytest.mark.parametrize("heard_first", [0, 1, 2])
def test_neither_hurrying_nor_a_quick_roll_loses_or_doubles_an_alert(launch, heard_first):
    player = launch(voice=Voice())
    player.play(dice=[1, 5, 6], tokens=CHASED)
    player.listen()
    player.press("r")
    player.listen(heard_first)
    player.press("r")
    assert player.listen().count("Token 1 is in danger.") == 1


def test_an_unheard_alert_gives_way_to_that_of_the_next_position(launch):
    player = launch(voice=Voice())
    player.play("Ann,Bob", dice=[1, 5, 2], tokens=[[on(0, 24), on(0, 13), 56, 56], [on(2, 15), 56, 56, 56]])
    player.press("r", "1", "r")
    player.listen(2)
    player.press("r", "2")
    assert [line for line in player.listen() if "is in danger" in line] == ["Bob's token 1 is in danger."]


@pytest.mark.parametrize(
    ("detail", "told"), [("normal", "You roll 4. Token 1 to 9. Safe."), ("brief", "4. At 9. Safe.")]
)
def test_an_automatic_move_says_that_it_lands_safe(launch, detail, told):
    player = launch(detail=detail)
    player.play(dice=[4, 1], tokens=[[4, -1, -1, -1], YARDS])
    assert player.press("r")[0] == told


def test_an_automatic_move_names_the_token_that_it_exposes(launch):
    player = launch(stacks="protected")
    player.play(dice=[6], tokens=[[4, 4, 56, 56], [on(2, 2), -1, -1, -1]])
    assert player.hear("r") == "You roll 6. Token 1 to 11. Token 2 is in danger. Roll again."


@pytest.mark.parametrize(("limit", "warned"), [(0, []), (2, [0]), (3, [1]), (5, [])])
def test_the_last_six_before_the_penalty_warns_of_it(launch, limit, warned):
    player = launch(max_sixes=limit)
    player.play(dice=[6, 6, 1], tokens=[[1, 56, 56, 56], YARDS])
    assert [roll for roll in range(2) if "but a six loses the turn" in player.hear("r")] == warned


def test_a_roll_lost_to_a_block_names_it_and_no_other_does(launch):
    player = launch(stacks="block")
    player.play("Ann,Bob", dice=[5], tokens=[[on(0, 2), -1, -1, -1], [on(2, 6), on(2, 6), -1, -1]])
    assert player.press("r")[0] == player.hear("[") == "Ann rolls 5, blocked by Bob on 6."
    player.play("Ann,Bob", dice=[5], tokens=[YARDS, [on(2, 1), on(2, 1), -1, -1]])
    assert player.press("r")[0] == "Ann rolls 5, no move."


def test_at_a_shared_keyboard_every_answer_says_whose_it_is(launch):
    player = launch()
    player.play("Ann,Bob", dice=[6, 5, 1, 5, 1, 5, 1, 5, 1, 5, 6, 1, 4, 1])
    player.press(*"r" * 13)
    assert player.hear("d") == "For Bob: No danger."
    for key in "cp1e":
        assert player.hear(key).startswith("For Bob: ")
    assert player.hear("l").startswith("Since Bob last played: Ann's token 1")
    assert player.hear("f") == "Asking about Ann."
    assert player.hear("d") == "For Ann: Token 1 in danger from Bob with a 2."


def test_f_turns_only_questions_and_only_until_the_next_roll(launch):
    player = launch()
    player.play(dice=[2, 1, 1], tokens=[[on(0, 5), on(0, 20), -1, -1], [on(2, 10), -1, -1, -1]])
    assert player.hear("r", "f") == "Asking about Green."
    assert player.hear("1").startswith("For Green: Token 1 on 10,")
    assert player.hear("d") == "For Green: Token 1 in danger from you with a 5."
    assert (player.table.choosing, player.hear("h")[:3], player.hear("r")[:13]) == (True, "Try", "The roll is 2")
    assert player.hear("f") == "Asking about you."
    assert player.hear("1").startswith("Token 1 to 7.")
    assert player.hear("f", "r").startswith("You roll 1.")
    assert player.hear("p").startswith("Token 2 on 20")


def test_another_machines_person_is_named_and_gets_no_warnings_here(launch):
    player = launch(bot_turns="news", auto_roll="always")
    table = sit_far(player, [1], [6, 6], [[on(0, 2), 56, 56, 56], [on(2, 7), -1, -1, -1]])

    def ann_rolls():
        table.sent.append(Roll(0, table.game.revision, "single"))
        table.answer()

    assert (table.sent, player.hear("t")) == ([], "Ann's turn to roll.")
    assert player.do(ann_rolls) == ["Ann rolls 6. Token 1 to 8. Again."]
    assert player.do(ann_rolls) == ["Ann rolls 6. Token 1 to 14. Again."]
    assert player.hear("p").startswith("Token 1 on 7")


def test_a_spectator_is_told_whose_each_answer_is(launch):
    player = launch(auto_roll="always")
    table = sit_far(player, [], [], [[on(0, 5), -1, -1, -1], [on(2, 3), -1, -1, -1]])
    assert player.lines[-2:] == ["Ann is Red, Bob is Green.", "Ann's turn."]
    assert player.hear("d") == "For Ann: Token 1 in danger from Bob with a 2."
    assert player.hear("f", "c") == "For Bob: Token 1 can capture Ann with a 2."
    assert table.sent == []


def test_automatic_rolling_in_the_yard_stops_once_a_token_is_out(launch):
    player = launch(auto_roll="in_yard")
    told = player.play(dice=[1, 1, 2, 2, 6, 3])
    assert (told[-1], len(player.table.game.plays)) == ("You roll 6. Token 1 enters. Roll again.", 5)


def test_automatic_rolling_plays_a_game_with_the_digits_alone(launch):
    player = launch(auto_roll="always")
    player.play(seed=1)
    while not player.table.over:
        assert player.table.choosing
        player.press(str(player.table.state.moves[0].token))


@pytest.mark.parametrize("keys", [["t"], ["x"], ["escape", "escape"]])
def test_any_key_or_menu_pauses_automatic_rolling_until_the_next_roll(launch, keys):
    player = launch(voice=Voice(), auto_roll="in_yard")
    player.play(dice=[1, 1, 2, 2, 6])
    player.press(*keys)
    player.now += 5
    player.do(lambda: None)
    assert (player.listen()[-1], player.table.told) == ("Automatic rolling waits for R.", 0)
    player.press("r")
    assert player.listen()[-1] == "You roll 6. Token 1 enters. Roll again."


def test_automatic_rolling_waits_for_the_line_and_asks_only_once(launch):
    player = launch()
    table = sit_far(player, [0], [6], [YARDS, YARDS])
    table.reachable = False
    assert (player.hear("g"), table.sent) == ("Automatic rolling, while in the yard", [])
    table.reachable = True
    assert (player.hear("g"), player.do(lambda: None), len(table.sent)) == ("Automatic rolling, always", [], 1)
    assert (player.do(table.answer), len(table.sent)) == (["You roll 6. Token 1 enters. Roll again."], 1)
    assert (player.do(table.sent.clear), table.sent) == (["Automatic rolling waits for R."], [])


def test_with_only_the_news_the_other_moves_sound_in_time_and_count_as_heard(launch):
    player = launch(voice=Voice())
    tokens = [[on(0, 2), -1, -1, -1], [3, -1, -1, -1], [on(2, 51), -1, -1, -1], [5, -1, -1, -1]]
    player.play("Ann,bot:simple,bot:simple,bot:simple", dice=[1, 2, 4, 1], tokens=tokens)
    assert player.hear("j") == "Bots' turns, news only"
    player.listen()
    player.press("r")
    player.listen()
    assert (player.speakers.played[-1][0], player.wait) == ((Sound.ROLL, Sound.MOVE), pytest.approx(0.6))
    heard = []
    for _ in range(2):
        player.now += 0.61
        player.do(lambda: None)
        heard += player.listen()
    assert heard == ["Green captures your token 1.", "Your turn."]
    assert player.table.heard == len(player.table.all_steps)
    assert player.hear("[") == "Yellow rolls 1, at 46."
