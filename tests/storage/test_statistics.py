from dataclasses import replace

import pytest

from ludo_audio.game.record import Handover, Seat, replay
from ludo_audio.rules import Moved
from ludo_audio.storage.games import Record
from tests.storage.playing import give_up, keep, new, until, won_by

ANN_AND_BOB = (Seat(0, "Ann"), Seat(1, "Bob"))
# Bob has a token on square 16, and Ann, who is to roll, has one on square 10.
SIX_BEHIND = [(6, 1), (4, 1), (6, 1), (1, 1), (4, 1), (1, 1), (1, 1), (6, 2), (5, 2)]


def test_a_win_sets_every_figure(games):
    game = replace(won_by(0), assisted=frozenset({0}))
    keep(games, games.add(until(-1)), game)
    (record,) = games.statistics()
    own_rolls = sum(step.event.seat == 0 for step in replay(game) if not isinstance(step.event, Moved))
    assert replace(record, captures_made=0, captures_suffered=0) == Record(
        "Ann", 1, 1, 1, 1, 1, 0, 0, 100, own_rolls, 1
    )
    assert games.faces() == tuple(sum(play.roll == face for play in game.plays) for face in range(1, 7))


def test_streaks_and_best_time(games):
    for number, (winner, seconds) in enumerate([(0, 90), (0, 70), (1, 5), (0, 80)]):
        games.add(replace(won_by(winner), id=str(number), seconds=seconds))
    (r,) = games.statistics()
    assert (r.played, r.won, r.streak, r.best_streak, r.best_seconds) == (4, 3, 1, 2, 70)


def test_people_go_by_name_without_case_and_by_opponents(games):
    games.add(won_by(0))
    games.add(won_by(1, "two", (Seat(0, "ann"), Seat(1, "ANN"))))
    games.add(won_by(1, "three", (*ANN_AND_BOB, Seat(3, bot="simple"))))
    found = [(r.name, r.opponents, r.played, r.won) for r in games.statistics()]
    assert found == [("ANN", 1, 2, 2), ("Ann", 2, 1, 0), ("Bob", 2, 1, 1)]


def test_a_game_counts_once_even_after_a_reset(games):
    save = games.save_as(until(-1), "nearly")
    for _ in range(2):
        slot, _, _ = games.resume(save)
        keep(games, slot, won_by(0))
        keep(games, slot, won_by(0))
        games.delete(slot)
    assert [r.played for r in games.statistics()] == [1]
    games.reset_statistics()
    keep(games, games.resume(save)[0], won_by(0))
    assert (games.statistics(), games.faces()) == ([], (0,) * 6)


def test_set_dice_and_a_game_given_up_before_a_roll_count_nowhere(games):
    games.add(replace(won_by(0), counts=False))
    give_up(games, games.add(new("two")), new("two"))
    assert (games.statistics(), games.faces()) == ([], (0,) * 6)


def test_giving_up_is_a_loss_that_an_old_save_cannot_mend(games):
    games.add(won_by(0, "earlier"))
    slot = games.add(until(9))
    give_up(games, slot, until(9))
    keep(games, slot, until(9))
    games.add(won_by(0))
    assert [(r.played, r.won, r.streak) for r in games.statistics()] == [(2, 1, 0)]
    assert games.latest() is None


@pytest.mark.parametrize(
    ("preset", "turn", "captures"),
    [
        ("standard", [(6, 1), (6, 1), (1, 1)], 1),
        ("standard", [(6, 1), (6, 1), (6,)], 0),
        ("standard", [(6, 1), (1, 1), (1, 2), (6, 2), (6, 2), (6,)], 1),
        ("classic", [(6, 1), (6, 1), (6,)], 1),
    ],
)
def test_captures_count_unless_a_rollback_undid_them(games, preset, turn, captures):
    game = new(plays=SIX_BEHIND + turn, seats=ANN_AND_BOB, preset=preset)
    give_up(games, games.add(game), game)
    assert [(r.captures_made, r.captures_suffered) for r in games.statistics()] == [(captures, 0), (0, captures)]


def test_leaving_a_seat_is_one_loss_that_an_old_save_cannot_mend_and_none_for_a_latecomer(games):
    handovers = (Handover(0, "Ann", 3), Handover(0, "", 5), Handover(0, "Cy", 7))
    games.add(replace(until(9), seats=(Seat(0, bot="careful"), Seat(2, bot="simple")), handovers=handovers))
    games.add(won_by(0))
    assert [(r.name, r.played, r.won) for r in games.statistics()] == [("Ann", 1, 0)]
