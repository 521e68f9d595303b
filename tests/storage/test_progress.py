"""Ratings, positions to practise, and statistics by the strongest opponent."""

import random
import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import pytest

from ludo_audio import coach, rules
from ludo_audio.coach import practice
from ludo_audio.coach.rating import LEVELS, RECENT, Assessment, Rating, Score, assess, rating, trend
from ludo_audio.game.codec import position
from ludo_audio.game.record import Handover, Seat, replay
from ludo_audio.rules import Moved
from ludo_audio.rules.moves import distinct
from ludo_audio.storage.progress import MOST_POSITIONS
from tests.storage.playing import SAMPLES, give_up, until, won_by
from tools.measure import coach as measure_coach


def catch_up(games):
    games.progress.keep([(game, game.assess()) for game in games.progress.waiting()])


def test_the_rating_is_what_the_choices_cost_against_choosing_blindly(games):
    games.add(game := won_by(0))
    assert games.progress.scores("Ann") == []
    catch_up(games)
    mine = [step for step in replay(game) if isinstance(step.event, Moved) and step.event.seat == 0]
    real = [(coach.advise(before), event.move) for before, event, _ in mine if len(distinct(before.moves)) > 1]
    lost = sum(advice.cost(move) for advice, move in real)
    blindly = sum(advice.cost(move) / len(advice.ranked) for advice, _ in real for move, _ in advice.ranked)
    assert rating(games.progress.scores("ANN")) == Rating(round(170 * lost / blindly), 1, len(real))
    due = [position(exercise.position) for exercise in games.progress.due("Ann")]
    worst = sorted(mine, key=lambda step: -coach.advise(step.before).cost(step.event.move))
    assert due == [step.before for step in worst[:3]]
    assert games.progress.waiting() == []


def test_only_recent_games_count():
    assert rating([Score(10, 1.0)] * RECENT + [Score(10, 90.0)]) == Rating(10, RECENT, 100)


def test_a_high_level_needs_many_choices_and_any_level_a_few():
    def levels(choices):
        return [Rating(number, 1, choices).level for number in (0, 10, 25, 70, 135)]

    assert levels(150) == ["master", "strong", "skilled", "casual", "beginner"]
    assert levels(149) == levels(20) == ["skilled", "skilled", "skilled", "casual", "beginner"]
    assert levels(19) == [None] * 5


def test_the_trend_is_what_the_latest_game_did():
    assert [trend([Score(50, cost), Score(50, 30.0)]) for cost in (20.0, 29.0, 31.0, 40.0)] == [1, 0, 0, -1]
    assert trend([Score(50, 30.0)]) == 0


@pytest.mark.parametrize("table", ["4 players", "4 players, quick"])
def test_at_a_table_of_four_the_first_choice_is_not_strong_and_chance_is_a_beginner(table):
    first, blind = (measure_coach.scores(table, who, 4, random.Random(1)) for who in (measure_coach.FIRST, "random"))
    assert rating(first).is_sure
    assert rating(first).level in ("skilled", "casual")
    assert rating(blind).level == "beginner"


@pytest.mark.parametrize("seed", [0, 5, 9])
def test_one_easy_game_does_not_make_the_first_choice_strong(seed):
    game = measure_coach.play(rules.Rules(), [measure_coach.FIRST, *["simple"] * 3], random.Random(seed))
    found = rating([assess(game, 0).score])
    assert found.number >= LEVELS["strong"]
    assert found.level == "skilled"


def test_five_games_each_put_the_bots_in_order():
    games = [measure_coach.scores("2 players", level, 5, random.Random(1)) for level in measure_coach.RATED]
    assert measure_coach.in_true_order(games)
    assert not measure_coach.in_true_order(reversed(games))


@pytest.mark.parametrize(
    "change", [{"assisted": frozenset({0})}, {"counts": False}, {"handovers": (Handover(0, "", 0),)}], ids=str
)
def test_games_that_do_not_feed_the_rating(games, change):
    games.add(replace(won_by(0), **change))
    catch_up(games)
    assert games.progress.scores("Ann") == []


def test_help_spoils_only_the_helped_persons_game(games):
    games.add(game := replace(won_by(0, seats=(Seat(0, "Ann"), Seat(2, "Bob"))), assisted=frozenset({1})))
    catch_up(games)
    assert [(name, helped, len(scores)) for name, helped, scores in games.progress.results(game)] == [
        ("Ann", False, 1),
        ("Bob", True, 0),
    ]


def test_a_stand_ins_choices_are_left_out():
    game = won_by(0)
    assert assess(replace(game, stand_in_plays=tuple(range(60, 9999))), 0) == assess(until(60, game), 0)


def test_a_rating_that_was_cut_off_is_made_up_even_if_the_game_is_deleted(open_games):
    games = open_games()
    games.delete(games.add(won_by(0)))
    games.close()
    catch_up(games := open_games())
    assert games.progress.scores("Ann") == [assess(won_by(0), 0).score]


def test_reset_clears_all_and_a_rating_on_its_way_does_not_come_back(games):
    games.add(won_by(0))
    catch_up(games)
    games.add(won_by(0, "two"))
    late = [(game, game.assess()) for game in games.progress.waiting()]
    games.reset_statistics()
    (progress := games.progress).keep(late)
    assert [progress.scores("Ann"), progress.due("Ann"), progress.names(), games.rivalries()] == [[]] * 4


def test_rows_that_will_not_replay_are_passed_over(games, tmp_path, notices):
    games.add(won_by(0))
    catch_up(games)
    games.add(won_by(0, "two"))
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as connection, connection:
        connection.execute("UPDATE ratings SET plays = '11', cost = 'much'")
        connection.execute("UPDATE practice SET position = '[' || rowid || ']'")
    catch_up(games)
    assert [games.progress.waiting(), games.progress.scores("Ann"), games.progress.due("Ann"), notices] == [[]] * 4


def test_a_position_rests_longer_after_each_right_answer_and_starts_over_when_missed(games, monkeypatch):
    progress, found, now = games.progress, practice.from_self_play(rules.Rules(), "standard", 1), [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])

    def days_until_due(right):
        progress.answered("Ann", found, 5.0, right=right, drawn=False)
        for days in range(9):
            if progress.due("Ann"):
                return days
            now[0] += 24 * 3600
        return None

    answers = [True, False, True, True, False, True, True, True]
    assert list(map(days_until_due, answers)) == [None, 0, 1, 4, 0, 1, 4, None]


def test_the_cheapest_positions_make_room(games):
    found = practice.from_self_play(rules.Rules(), "standard", 1)
    many = tuple((replace(found, seed=n), float(n)) for n in range(MOST_POSITIONS + 5))
    games.add(won_by(0))
    games.progress.keep([(games.progress.waiting()[0], Assessment(Score(1, 1.0), many))])
    assert [exercise.position.seed for exercise in games.progress.due("Ann")] == list(range(MOST_POSITIONS + 4, 4, -1))


@pytest.mark.parametrize("options", [{}, {"teams": True}, {"three_tries": True, "capture_bonus": True}], ids=str)
def test_a_stored_position_is_the_very_one_that_was_played(options):
    game = measure_coach.play(rules.Rules(**options), ["simple"] * 4, random.Random(2))
    steps = list(replay(game))
    open_choices = [index for index, step in enumerate(steps) if len(distinct(step.before.moves)) > 1]
    assert any(steps[index].before.sixes > 1 for index in open_choices)
    for index in open_choices:
        text = practice.text_of(practice.position_at(game, steps, index))
        assert position(practice.from_text(text)) == steps[index].before


@pytest.mark.parametrize("options", [{}, {"teams": True}, {"tokens_to_win": 1, "must_capture": True}], ids=str)
def test_self_play_gives_different_positions_with_a_clear_answer(options):
    states = [position(practice.from_self_play(rules.Rules(**options), "standard", n)) for n in range(4)]
    assert len(set(states)) == 4
    assert all((advice := coach.advise(state)).cost(advice.second) >= 3 for state in states)


def test_statistics_go_by_the_strongest_opponent_with_people_apart(games):
    def table(*others):
        return (Seat(0, "Ann"), *(Seat(c, "Bob") if o == "Bob" else Seat(c, bot=o) for c, o in enumerate(others, 1)))

    tables = [table("expert"), table("random"), table("expert"), table("careful", "simple"), table("expert", "Bob")]
    for number, seats in enumerate(tables):
        games.add(won_by(number % 2, str(number), seats))
    teams = replace(until(4, won_by(0, "teams", table("simple", "expert", "random"))), rules=rules.Rules(teams=True))
    give_up(games, games.add(teams), teams)
    assert [part[1:] for part in games.rivalries() if part.name == "Ann"] == [
        (1, "random", 1, 0),
        (1, "expert", 2, 2),
        (2, "simple", 1, 0),
        (2, "careful", 1, 0),
        (2, "people", 1, 1),
    ]


def test_records_of_version_1_stay_and_have_no_known_opponent(tmp_path, open_games):
    shutil.copy(SAMPLES / "games-1.sqlite3", tmp_path / "games.sqlite3")
    games = open_games()
    assert (games.rivalries(), games.progress.names()) == ([], [])
    games.add(won_by(0, "new", (Seat(0, "Zoë"), Seat(2, bot="careful"))))
    assert [(record.played, record.won) for record in games.statistics()] == [(3, 2)]
    assert games.rivalries() == [("Zoë", 1, "careful", 1, 1), ("Zoë", 1, "unknown", 2, 1)]
