"""A date gives one game for good, whatever is chosen in it."""

import hashlib
import operator
import random
import re
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludo_audio.bots import make_bot
from ludo_audio.bots.careful import careful, careful_without_floats
from ludo_audio.bots.rounded import Rounded
from ludo_audio.game import daily
from ludo_audio.game.codec import plays_text, position
from ludo_audio.game.record import Daily, Step, replay
from ludo_audio.rules import PRESETS, Moved, new_game
from ludo_audio.table.daily import DailyTable
from ludo_audio.table.host import last_chooser
from ludo_audio.table.loop import Loop
from ludo_audio.table.requests import Choose, HandOver, Roll, Start, TakeBack
from ludo_audio.table.store import GameStore
from ludo_audio.text.words import Refusal

PAGE = Path(__file__).parents[2] / "docs" / "developing" / "daily.md"
VECTORS = re.findall(r"^\| ([\d-]+) \| (\d+) \| (\d+) \| (\d+) \| ([\d ]+) \|$", PAGE.read_text("utf-8"), re.MULTILINE)


def table_of(day, seed, first_try=False):
    table = DailyTable(GameStore(None), Loop(lambda: 0.0, None, lambda job, then: then(job())))
    table.told = []
    table.listeners.append(table.told.append)
    table.begin(daily.game_of(Daily(day, seed, first_try), "Ann"))
    return table


def act(table, bot):
    revision = table.game.revision
    table.send(Choose(0, revision, bot(table.state).token) if table.state.moves else Roll(0, revision))


def played(day, seed, bot):
    table = table_of(day, seed)
    while table.playing:
        act(table, bot)
    return table


def rolls(game, seat):
    return "".join(str(step.die) for step in replay(game) if step.is_roll and step.event.seat == seat)


def test_the_published_vectors_are_never_changed():
    assert len(VECTORS) == 5
    assert hashlib.sha256(repr(VECTORS).encode()).hexdigest()[:16] == "d902add0047fb882"


@pytest.mark.parametrize(("day", "seed", "mine", "theirs", "line"), VECTORS, ids=[vector[0] for vector in VECTORS])
def test_a_date_gives_the_published_game(day, seed, mine, theirs, line):
    day, seed = date.fromisoformat(day), int(seed)
    assert daily.seed_of(day) == seed
    game = played(day, seed, careful).game
    assert (rolls(game, 0)[:10], rolls(game, 1)[:10], plays_text(game.plays)) == (mine, theirs, line)
    assert plays_text(daily.winning_line(replace(game, plays=())).game.plays) == line


def test_the_seed_is_the_first_that_careful_wins_and_simple_loses():
    day = date(2026, 12, 1)
    winners = [[played(day, seed, make_bot(bot)).state.winner for bot in ("careful", "simple")] for seed in range(4)]
    assert winners.index([0, 1]) == daily.seed_of(day) == 3


@settings(max_examples=8)
@given(st.dates(), st.integers(0, 50), st.integers())
def test_no_choice_and_no_taking_back_changes_a_roll(day, seed, whim):
    chance, table = random.Random(whim), table_of(day, seed)
    while table.playing:
        act(table, lambda state: chance.choice(state.moves))
        if chance.random() < 0.1 and last_chooser(table.game) == 0:
            table.send(TakeBack(0))
    for seat in (0, 1):
        thrown = rolls(table.game, seat)
        texts = (f"ludo-audio daily {day} {seed} {seat} {number}" for number in range(len(thrown)))
        assert thrown == "".join(str(int(hashlib.sha256(t.encode()).hexdigest(), 16) % 6 + 1) for t in texts)


@settings(max_examples=8)
@given(st.integers(), st.integers(0, 150))
def test_the_winning_line_wins_from_where_any_game_left_it(whim, length):
    chance, day = random.Random(whim), date(2026, 12, 2)
    table = table_of(day, daily.seed_of(day))

    def mostly_careful(state):
        alike = [move for move in state.moves if move.origin == careful(state).origin]
        return chance.choice(state.moves if chance.random() < 0.1 else alike)

    while table.playing and len(table.game.plays) < length:
        act(table, mostly_careful)
    line = daily.winning_line(table.game)
    mine, best = list(replay(table.game)), list(replay(line.game))
    assert position(line.game).winner == 0
    assert mine[: line.shared] == best[: line.shared]
    if line.mine:
        assert line.mine == mine[line.shared].event
        assert line.mine.move.origin != best[line.shared].event.move.origin
    else:
        assert line.shared == len(mine)


def test_nothing_that_a_listener_is_told_leads_to_the_dice():
    table = table_of(date(2026, 12, 1), 3)
    while last_chooser(table.game) != 0:
        act(table, careful)
    table.send(TakeBack(0))
    games = [update.game for update in table.told if hasattr(update, "game")]
    assert [(game.daily, game.seed, game.dice, game.next_dice) for game in games] == [(None, None, (), ())] * 2


@pytest.mark.parametrize("request_", [TakeBack(0), HandOver(0), HandOver(1, "Bob"), Start()])
def test_a_first_try_takes_no_request_that_would_change_it(request_):
    table = table_of(date(2026, 12, 1), 3, first_try=True)
    while last_chooser(table.game) != 0:
        act(table, careful)
    with pytest.raises(Refusal, match="not-your-seat"):
        table.send(request_)


@given(*[st.integers(-9999, 9999), st.integers(1, 999)] * 2)
def test_integers_round_as_floats_do(a, b, c, d):
    for operation in (operator.add, operator.sub, operator.mul):
        found = operation(Rounded.ratio(a, b), Rounded.ratio(c, d))
        over, under = operation(a / b, c / d).as_integer_ratio()
        assert found == Rounded.ratio(over, under)


@pytest.mark.parametrize(("preset", "corners"), [("quick", (0, 2)), ("standard", (0, 1, 2, 3))])
def test_careful_makes_the_same_moves_without_floats(preset, corners):
    chance, compared = random.Random(1), 0
    while compared < 1000:
        state = new_game(PRESETS[preset], corners)
        while state.winner is None:
            step = Step.move(state, careful(state).token) if state.moves else Step.roll(state, chance.randint(1, 6))
            if isinstance(step.event, Moved):
                assert careful_without_floats(state) == step.event.move
                compared += 1
            state = step.after
