import re
import threading
from dataclasses import replace

import pytest

from ludo_audio import coach
from ludo_audio.coach.rating import assess
from ludo_audio.game.record import Handover, replay
from ludo_audio.narration.cues import Cue
from ludo_audio.ui.table.review import open_review
from tests.strategies import on

# With a 3, token 1 captures Green's leader just before its home column; token 2 only walks.
CAPTURE_AT_HAND = [[on(0, 21), 1, -1, -1], [on(2, 24), 56, 56, -1]]


def test_the_hint_gives_the_move_and_one_reason(launch):
    player = launch()
    player.play(dice=[3], tokens=CAPTURE_AT_HAND)
    assert player.hear("h") == "Hints come when you have a token to choose. Press R to roll."
    assert not player.screen.table.game.assisted
    assert player.hear("r", "h").endswith("Try token 1: it would capture Green.")
    assert player.screen.table.game.assisted


@pytest.fixture
def slow_coach(monkeypatch):
    """Makes a player's coach think on a thread, until the function that comes back lets it answer."""
    go, answered = threading.Event(), threading.Event()

    def slow_down(player):
        for name in ("odds", "advise"):
            think = getattr(coach, name)
            monkeypatch.setattr(coach, name, lambda state, think=think: go.wait(20) and think(state))
        player.parts.worker._threads, player.parts.inbox.waker = True, answered.set
        return lambda: player.do(lambda: (go.set(), answered.wait(20)))

    yield slow_down
    go.set()


def after(player, seconds):
    player.now += seconds
    return player.do(lambda: None)


@pytest.mark.parametrize(("key", "answer"), [("o", "Chance to win"), ("h", "Try token 1"), ("2", "Are you sure?")])
def test_a_slow_answer_is_not_waited_for_in_silence(launch, slow_coach, key, answer):
    player = launch(warnings=True)
    player.play(dice=[3], tokens=CAPTURE_AT_HAND)
    player.press("r")
    finish = slow_coach(player)
    assert player.press(key) == []
    assert after(player, player.wait) == ["One moment."]
    assert player.now <= 0.5
    assert after(player, 5) == []
    assert finish()[0].startswith(answer)


@pytest.mark.parametrize("meanwhile", ["the answer", "another key", "other words"])
def test_one_moment_is_said_only_into_silence(launch, slow_coach, meanwhile):
    player = launch()
    player.play(tokens=CAPTURE_AT_HAND)
    finish = slow_coach(player)
    player.press("o")
    if meanwhile == "the answer":
        assert finish()[0].startswith("Chance to win")
    elif meanwhile == "another key":
        assert player.press("t")
    else:
        player.queue.add(Cue("Bob has joined."))
    assert "One moment." not in after(player, 1)


def test_the_odds_add_up_and_favour_the_leader(launch):
    player = launch()
    player.play(tokens=[[56, 56, 53, 45], [3, -1, -1, -1]])
    mine, theirs = map(
        int, re.fullmatch(r"Chance to win: You (\d+) percent, Green (\d+) percent\.", player.hear("o")).groups()
    )
    assert mine > 90
    assert mine + theirs == 100


def test_a_warning_comes_once_and_only_for_a_costly_move(launch):
    player = launch(warnings=True)
    player.play(dice=[3, 1], tokens=CAPTURE_AT_HAND)
    assert player.hear("r", "2") == (
        "Are you sure? Token 1 would be better: it would capture Green. "
        "Choose it, or choose token 2 again to move it anyway."
    )
    assert player.press("2")[0] == "Token 2 to 5."
    player.play(dice=[3, 1], tokens=CAPTURE_AT_HAND)
    assert player.press("r", "1")[0].startswith("Token 1 to 24, captures")
    assert player.screen.table.game.assisted


def test_a_review_finds_the_costliest_choices_and_steps_to_them(launch):
    player = launch()
    player.play(seed=1)
    while not player.table.over:
        player.press("up", "enter") if player.table.choosing else player.press("r")
    steps = player.table.steps
    review = coach.review(steps, 0)
    costs = sorted(
        coach.advise(before).cost(event.move)
        for before, event, _ in steps
        if event.seat == 0 and hasattr(event, "move")
    )
    assert [mistake.cost for mistake in review.mistakes] == costs[:-4:-1]
    change = 100 * (player.table.state.winner == 0) - coach.odds(steps[0].before)[0]
    assert abs(review.luck + review.own_play + review.others_play - change) < 1e-6
    assert abs(review.own_play + sum(costs)) < 1e-6

    worst = re.search(r"a (\d), and you chose token (\d)\. Better was token (\d)", player.choose("Review"))
    assert player.hear("enter") == f"Step through the game. You roll {worst[1]}. Down goes on one roll."
    assert player.hear("h").startswith(f"Try token {worst[3]}:")
    assert player.hear("down").startswith(f"You roll {worst[1]}. Token {worst[2]} ")
    assert player.hear("home") == "Start of the game."
    assert player.hear("v").count("(yard)") == 8
    assert player.hear("d") == "No danger."
    assert re.search("wins?[.!]$", player.hear("end"))
    player.press("escape")
    assert player.go_to("Turning point").hear("down").startswith("Luck ")


@pytest.mark.parametrize(("seed", "won"), [(3, True), (1, False)])
def test_the_turning_point_and_the_luck_point_the_way_that_the_game_went(launch, seed, won):
    player = launch()
    player.play(seed=seed)
    player.play_to_the_end()
    assert (player.table.state.winner == 0) == won
    player.choose("Review")
    before, after = map(int, re.search(r"(\d+) percent before, and (\d+)", player.go_to("Turning").lines[-1]).groups())
    assert (after > before) == won
    assert player.hear("down").startswith("Luck was on your side." if won else "Luck was against you.")
    assert re.search(
        rf"the dice {'raised' if won else 'lowered'} your chance to win by \d+ percent", player.hear("enter")
    )


@pytest.mark.parametrize("before", ["a stand-in", "a bot", "Bob", "Ann"])
def test_a_review_does_not_blame_a_player_for_choices_that_another_made_in_their_seat(launch, before):
    player = launch()
    player.play(dice=[3, 1], tokens=CAPTURE_AT_HAND)
    player.press("r", "2")
    if before == "a stand-in":
        game = replace(player.table.game, stand_in_plays=(0,))
    else:
        game = replace(player.table.game, handovers=(Handover(0, "" if before == "a bot" else before, 1),))
    said = player.do(lambda: open_review(player.parts, game))[-1]
    assert ("you chose token 2" if before == "Ann" else "No choice was a real mistake") in said


def test_a_review_tells_a_stand_ins_move_as_the_stand_ins(launch):
    player = launch()
    player.play(dice=[3, 1], tokens=CAPTURE_AT_HAND)
    player.press("r", "1")
    game = replace(player.table.game, stand_in_plays=(0,))
    player.do(lambda: open_review(player.parts, game))
    turning_point = player.hear("down")
    player.choose("Step through")
    for said in (turning_point, player.hear("down", "down")):
        assert "The bot in your seat rolled 3" in said
        assert "You roll" not in said


def test_the_review_of_a_stored_game_asks_whose(launch):
    player = launch()
    player.play("Ann,Bob", dice=[6, 3])
    player.press("r", "r", "q", "enter")
    player.choose("Load game")
    player.press("enter")
    assert player.choose("Review") == "Whose game. Ann (Red), 1 of 2"
    assert "No choice was a real mistake." in player.hear("enter")


@pytest.mark.parametrize(
    ("changes", "scripted", "hinted"),
    [({}, False, False), ({"given_up": True}, False, True), ({"counts": False}, False, True), ({}, True, True)],
)
def test_a_review_gives_no_unnoted_hint_for_a_choice_that_is_still_to_be_made(launch, changes, scripted, hinted):
    player = launch(scripted=scripted)
    player.play(dice=[3, 1, 2], tokens=CAPTURE_AT_HAND)
    player.press("r", "2", "r")
    game = replace(player.table.game, **{"counts": True} | changes)
    player.do(lambda: open_review(player.parts, game))
    player.choose("Step through")
    player.press("down")
    assert player.hear("h").startswith("Try token 1")
    player.press("end")
    assert player.hear("h").startswith("Try token" if hinted else "This choice is still to be made.")


def test_choices_for_second_place_are_neither_reviewed_nor_rated(launch):
    player = launch(tokens_to_win=1)
    player.play("Ann,Bob,Cy", dice=[1, 2, 1, 1, 2], tokens=[[54, -1, -1, -1], [20, 3, -1, -1], [-1] * 4])
    player.press(*"rr2rr")
    won = player.table.game
    player.choose("Play on")
    player.press("r", "2")
    later = player.table.game
    assert (len(later.plays), assess(later, 1)) == (5, assess(won, 1))
    assert coach.review(list(replay(later)), 1) == coach.review(list(replay(won)), 1)
