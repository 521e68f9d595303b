"""The rating and practice, by ear."""

import re
from dataclasses import replace

import pytest

from ludo_audio import coach
from ludo_audio.coach.rating import rating
from ludo_audio.game.record import replay
from ludo_audio.text.languages import find_languages
from ludo_audio.ui.table.game_screen import start
from tests.harness import Voice
from tests.narration.test_by_ear import runs
from tests.storage.playing import until, won_by

LEVEL = r"Ann: level \w+"


def finish(player, game_id="one", winner=0, **changes):
    """Play the last roll of a game that counts. Returns all that was said, but for new badges."""
    game = won_by(winner, game_id)
    nearly = replace(until(-1, game), dice=tuple(play.roll for play in game.plays), **changes)
    before = len(player.lines)
    player.do(lambda: start(player.parts, nearly))
    player.play_to_the_end()
    return [line for line in player.lines[before:] if not line.startswith("New badge")]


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


def test_a_game_ends_with_a_level_and_then_a_trend_but_no_number(launch):
    player = launch()
    *_, said, prompt = finish(player)
    assert re.fullmatch(rf"{LEVEL} so far, but it is early days\.", said)
    assert prompt.startswith("Play again")
    said = [finish(player, f"more {number}", winner=number % 2)[-2] for number in range(3)]
    assert re.fullmatch(rf"{LEVEL}, (and improving|and steady|but slipping)\.", said[-1])
    assert finish(player, "three", assisted=frozenset({0}))[-2] == "Ann: this game had help, so it is not rated."
    assert not re.search("level|rat(ing|ed)", " ".join(finish(player, "four", counts=False)))


def test_a_slow_rating_holds_up_no_key_and_is_said_when_it_comes(launch):
    jobs = hold_the_worker(player := launch())
    assert finish(player)[-1].startswith("Play again")
    assert player.hear("down").startswith("Review")
    assert re.match(LEVEL, player.do(jobs.pop())[0])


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
    jobs = hold_the_worker(player := launch(menus="short"))
    assert not jobs
    assert player.hear("s", "enter") == "Statistics. Ann: won 1 of 1 game, 1 of 3"
    assert re.fullmatch(r"Ann: won 1 of 1 game, level \w+ so far, 1 of 3", player.do(jobs.pop())[0])
    player.choose("Reset")
    assert "No games" in player.hear("down", "enter")


def rows(player):
    return [player.queue.messages.text(row) for row in player.screens.top.rows()]


def play_and_let_a_stranger_practise(launch, **options):
    practise(player := launch())
    answer(player, False)
    finish(player := launch(**options))
    player.press("q")
    return player


def test_statistics_have_a_row_for_each_person_who_played_and_details_behind_it(launch):
    player = play_and_let_a_stranger_practise(launch, menus="short")
    player.games.add(won_by(1, "two", seats=(won_by(0).seats[0], replace(won_by(0).seats[1], name="Bob", bot=None))))
    player.press("s", "enter")
    assert [row.split(",")[0] for row in rows(player)] == [
        "Ann: won 1 of 2 games",
        "Bob: won 1 of 1 game",
        "The die",
        "Reset statistics",
    ]
    assert re.match(rf"Details\. {LEVEL}", player.hear("enter"))
    number = rating(player.games.progress.scores("Ann")).number
    assert player.hear("down").startswith(f"Rating {number}, from 2 games. The rating measures mistakes")
    assert player.hear("down").startswith("Ann against 1 opponent: won 1 of 2, streak 0")
    assert player.hear("down").startswith("Ann against 1 opponent, Simple bot: won 1 of 1 game,")
    assert not any("Bob" in row for row in rows(player))
    assert "met before" in player.hear("end", "enter")


@pytest.mark.parametrize("options", [{"menus": "short", "scripted": True}, {"menus": "whole"}])
def test_a_pipe_and_whole_menus_have_the_released_rows_of_statistics(launch, options):
    player = play_and_let_a_stranger_practise(launch, **options)
    player.choose("Statistics")
    starts = ["Ann against 1 opponent:", "The die", "Ann: level", "Player One", "Ann against 1 opponent, S", "Reset"]
    starts.append("Ann's badges")
    assert [row[: len(start)] for row, start in zip(rows(player), starts, strict=True)] == starts
    assert "met before" in player.hear("down", "down", "enter")


def finish_without_a_name(player, game_id="one", **changes):
    person, bot = won_by(0).seats
    return finish(player, game_id, seats=(replace(person, name="Player One"), bot), **changes)


@pytest.mark.parametrize("menus", ["short", "whole"])
def test_a_player_who_gave_no_name_is_you_to_the_coach_and_in_statistics(launch, menus):
    player = launch(menus=menus)
    assert finish_without_a_name(player, assisted=frozenset({0}))[-2] == "This game had help, so it is not rated."
    assert finish_without_a_name(player, "two")[-2].startswith("You: level ")
    assert player.hear("w") == "You (Red), Green (Simple bot)."
    player.choose("Review")
    assert player.hear("end").startswith("You: level ")
    assert player.hear("escape", "q", "s", "enter").startswith("Statistics. You")
    told = rows(player)
    if menus == "short":
        player.press("enter")
        told += rows(player)
    assert any(row.startswith("You against 1 opponent, Simple bot") for row in told)
    assert "Player One" not in " ".join([*player.lines, *told])


@pytest.mark.parametrize(
    ("winner", "scripted", "row"),
    [
        (0, False, "You and Green (Simple bot), you won in "),
        (1, False, "You and Green (Simple bot), won by Green (Simple bot) in "),
        (0, True, "Player One and Green (Simple bot), won by Player One in "),
    ],
)
def test_a_player_who_gave_no_name_is_you_among_the_stored_games(launch, winner, scripted, row):
    finish_without_a_name(player := launch(menus="whole", scripted=scripted), winner=winner)
    player.press("q")
    player.choose("Load game")
    assert player.hear("enter").startswith(f"Finished games. {row}")
    assert player.hear("enter").startswith(f"{row.split(',')[0]}. Review")


def test_a_friend_who_gave_no_name_is_not_you_among_the_stored_games(launch):
    player, game = launch(menus="whole"), until(3, won_by(0))
    person, bot = game.seats
    player.games.add(replace(game, seats=(replace(person, name="Player One", remote=True), bot)))
    assert player.choose("Load game").startswith("Load game. Player One and Green")


@pytest.mark.parametrize(("name", "called"), [("Jugador 1", "You"), ("Игрок 1", "You"), ("Ann 1", "Ann 1")])
def test_a_name_that_was_made_up_in_another_language_is_still_no_name(launch, name, called):
    person, bot = won_by(0).seats
    assert finish(launch(), seats=(replace(person, name=name), bot))[-2].startswith(f"{called}: level ")


def test_a_player_without_a_name_who_changes_from_english_is_not_called_player_one(launch):
    finish_without_a_name(player := launch(menus="short"))
    player.press("q")
    player.do(lambda: player.parts.settings.set("language", "es"))
    player.press("e", "enter")
    assert rows(player)[0].startswith("Tú: ")


@pytest.mark.parametrize(("scripted", "told"), [(False, "1 with help"), (True, "1 with hints or warnings")])
def test_statistics_do_not_take_all_help_for_hints(launch, scripted, told):
    finish(player := launch(menus="whole", scripted=scripted), assisted=frozenset({0}))  # as after a take-back
    player.press("q")
    player.choose("Statistics")
    assert rows(player)[0].endswith(told)


def test_a_made_up_name_stays_for_a_script_and_beside_another_person(launch):
    assert finish_without_a_name(launch(scripted=True))[-2].startswith("Player One: level ")
    finish(player := launch(menus="short"), "two")
    player.press("q", "s", "enter")
    assert [row.split(":")[0] for row in rows(player)[:2]] == ["Ann", "Player One"]


def test_the_review_gives_the_ratings_number_on_request(launch):
    finish(player := launch())
    player.choose("Review")
    assert re.match(LEVEL, player.hear("end"))
    assert re.match(r"Rating \d+, from one game\. The rating measures mistakes", player.hear("enter"))


def test_giving_up_does_not_dodge_the_rating(launch):
    player = launch()
    player.do(lambda: start(player.parts, until(80)))
    player.press("r", "q")
    assert re.search("Ann: (level|too few choices)", player.choose("Give up"))


def test_a_new_player_gets_a_position_by_ear_with_every_question(launch):
    player = launch()
    said = practise(player)
    assert re.search(r"A new position\. You are .*Token.* on square \d+.* The roll is .*[Tt]oken \d", said)
    state = player.table.state
    for key in "dcpstwlo?":
        assert not re.search("no use|does nothing", player.hear(key)), key
    assert player.hear("v").count("Token") == 8
    player.press("escape")
    assert re.fullmatch(r"Right, token \d is best: .*\. Next position, 1 of 3", answer(player, True))
    assert player.hear(str(coach.advise(state).second.token)).startswith("Not the best")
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
    assert re.match(r"Not the best\. Token \d would be better: .* This one will come back\.", answer(player, False))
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
    number = int(re.search(r"Roll (\d+) was .* The position: Token.* on \d+", player.choose("Review"))[1])
    assert player.hear("?").startswith("Enter goes to that moment")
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
    player = launch(language=language, menus="short")
    finish(player)
    finish(player, "two", winner=1)
    player.press("down", "enter", "?", *["down"] * 4, "enter", "end", "enter", "escape", "q")
    player.press("end", "up", "enter")
    player.press(*["down"] * 3, "enter", *["down"] * 5, "home", "enter", "?", *["down"] * 4, "end", "enter")
    for _ in range(8):
        player.press("?", "down", "h", "enter", *"1234?", "escape", "enter")
    assert player.screens.top.title.id == "practice"
    assert runs(language, player.lines) == []
