"""The rating and practice, by ear."""

import re
from dataclasses import replace

import pytest

from ludo_audio.game import coach
from ludo_audio.game.record import replay
from ludo_audio.text.languages import find_languages
from ludo_audio.ui.table.home_sitting import start
from tests.harness import Voice
from tests.narration.test_by_ear import runs
from tests.storage.playing import until, won_by

RATING = r"Ann: rating (\d+), level \w+\."


def finish(player, game_id="one", winner=0, **changes):
    """Play the last roll of a game that counts. Returns all that was said."""
    game = won_by(winner, game_id)
    nearly = replace(until(-1, game), dice=tuple(play.roll for play in game.plays), **changes)
    before = len(player.lines)
    player.do(lambda: start(player.parts, nearly))
    player.play_to_the_end()
    return player.lines[before:]


def hold_the_worker(player):
    jobs = []
    player.parts.worker.run = lambda job, then: jobs.append(lambda: then(job()))
    return jobs


def practise(player):
    player.choose("How to play")
    return player.choose("Practice")


def answer(player, right):
    ranked = coach.advise(player.screens.top.listener.state).ranked
    return player.hear(str(ranked[0 if right else -1][0].token))


def test_the_rating_is_said_before_play_again_and_then_with_its_change(launch):
    player = launch()
    *_, said, prompt = finish(player)
    first = int(re.fullmatch(rf"{RATING} The rating is the points lost in 100 choices, so lower is better\.", said)[1])
    assert prompt.startswith("Play again")
    said = finish(player, "two", winner=1)[-2]
    now, way, change, alone = re.fullmatch(
        rf"{RATING} (Better|Worse) by (\d+)\. This game alone: (\d+)\.", said
    ).groups()
    assert int(now) == first + int(change) * (1 if way == "Worse" else -1)
    assert (int(alone) > first) == (way == "Worse")
    assert finish(player, "three", assisted=frozenset({0}))[-2] == "Ann: this game had help, so it is not rated."
    assert not re.search("rat(ing|ed)", " ".join(finish(player, "four", counts=False)))


def test_a_slow_rating_holds_up_no_key_and_is_said_when_it_comes(launch):
    jobs = hold_the_worker(player := launch())
    assert finish(player)[-1].startswith("Play again")
    assert player.hear("down").startswith("Review")
    assert re.match(RATING, player.do(jobs.pop())[0])


def test_a_rating_that_comes_after_leaving_is_kept_without_a_word(launch):
    jobs = hold_the_worker(player := launch())
    finish(player)
    player.press("enter")
    assert player.do(jobs[0]) == []
    assert player.games.progress.scores("Ann")


def test_statistics_make_up_a_rating_that_quitting_cut_off(launch):
    hold_the_worker(player := launch())
    finish(player)
    player.press("ctrl-c")
    jobs = hold_the_worker(player := launch())
    assert not jobs
    player.choose("Statistics")
    player.go_to("Ann: the rating is being worked out")
    assert re.match(rf"{RATING} From 1 game\. Enter practises 3 positions", player.do(jobs.pop())[0])
    assert "master below 20" in player.hear("?")
    assert player.hear("down").startswith("Ann against 1 opponent, Simple bot: won 1 of 1 game,")
    player.choose("Reset")
    assert "No games" in player.hear("down", "enter")


def test_giving_up_does_not_dodge_the_rating(launch):
    player = launch()
    player.do(lambda: start(player.parts, until(80)))
    player.press("r", "q")
    assert re.search(RATING, player.choose("Give up"))


def test_a_new_player_gets_a_position_by_ear_with_every_question(launch):
    player = launch()
    said = practise(player)
    assert re.search(r"A new position\. You are .*Token.* on squares? \d+.* The roll is .*[Tt]oken \d", said)
    state = player.table.state
    for key in "dcpstwlo?":
        assert not re.search("no use|does nothing", player.hear(key)), key
    assert player.hear("v").count("Token") == 8
    player.press("escape")
    assert re.fullmatch(r"Right\. Token \d: it .* \d+ points better\. Next position, 1 of 3", answer(player, True))
    assert player.hear(str(coach.advise(state).second.token)).startswith("That costs")
    assert player.hear("p").startswith("Token")
    assert player.hear("enter").startswith("A new position")
    second = player.table.state
    assert second != state
    assert player.hear("q").startswith("Solved 1 of 1 position. How to play. Practice")
    assert (player.games.listing(False, 9), player.games.statistics()) == ([], [])
    practise(player := launch())
    assert player.table.state == second


def test_my_costliest_choices_come_first_and_a_missed_one_comes_back(launch):
    finish(player := launch())
    player.press("q")
    assert "A position that you have met before." in practise(player)
    missed = player.table.state
    assert missed in [step.before for step in replay(won_by(0))]
    assert re.match(r"That costs \d+ points\. Token \d is better: .* This one will come back\.", answer(player, False))
    for _ in range(3):
        player.press("enter")
        assert player.table.state != missed
        assert answer(player, True).startswith("Right")
    assert player.hear("enter").startswith("Another try")
    assert player.table.state == missed
    player.press("h")
    assert "This one will come back." in answer(player, True)
    assert "Another try" in practise(launch())


def test_review_says_where_the_tokens_stood_and_leads_to_practice(launch):
    finish(player := launch(), counts=False)
    number = int(re.search(r"Roll (\d+), .* The position: Token.* on \d+", player.choose("Review"))[1])
    assert player.hear("?").startswith("A point is one percent")
    player.choose("Practise these")
    assert player.screens.top.listener.state.tokens == next(
        step.after.tokens
        for n, step in enumerate((s for s in player.table.steps if s.before.roll is None), 1)
        if n == number
    )
    assert player.hear("q").startswith("Review. Practise these choices")


def test_with_several_people_practice_asks_who(launch):
    player = launch()
    player.games.add(
        won_by(
            0, seats=tuple(replace(s, name=n, bot=None) for s, n in zip(won_by(0).seats, ("Ann", "Bob"), strict=True))
        )
    )
    assert practise(player) == "Who practises. Ann, 1 of 2"
    assert "met before" in player.choose("Bob")
    assert "Bob (Green)" in player.hear("w")


def test_a_choice_made_before_the_position_is_heard_out_leaves_no_stale_prompt(launch):
    player = launch(voice=Voice())
    player.go_to("How to play")
    player.press("enter", "end", "enter")
    answer(player, True)
    assert [line.split(".")[0].split(",")[0] for line in player.listen()] == ["Right", "Next position"]


@pytest.mark.parametrize("language", sorted(find_languages(None)))
def test_in_every_language_no_three_numbers_run_together(launch, language):
    player = launch(language=language)
    finish(player)
    finish(player, "two", winner=1)
    player.press("down", "enter", "?", *["down"] * 6, "escape", "q")
    player.press(*["down"] * 3, "enter", *["down"] * 5, "home", "down", "down", "?", "enter")
    for _ in range(8):
        player.press("?", "h", "enter", *"1234?", "enter")
    assert player.screens.top.title.id == "practice"
    assert runs(language, player.lines) == []
