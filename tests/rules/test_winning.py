"""Who could win with which roll."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludo_audio import rules
from ludo_audio.rules.places import play_on
from ludo_audio.rules.sides import goal, side, sits_out
from ludo_audio.rules.winning import winning_rolls
from tests.rules.playing import BLUE, GREEN, RED, play, position
from tests.strategies import any_tables, on

THREE = (56, 56, 56)


@pytest.mark.parametrize(
    ("state", "rolls"),
    [
        (position(red=(*THREE, 54)), (2,)),
        (position(red=(*THREE, 50), turn=BLUE), (6,)),
        (position(red=(*THREE, 49)), ()),
        (position(red=(56, 56, 55, 54)), ()),
        (position(red=(56, 54, 51), tokens_to_win=2), (2, 5)),
        (position(red=(*THREE, 50), max_sixes=1, entry="any"), ()),
        (play(position(red=(56, 50, 1), tokens_to_win=2), 6, 6, token=3)[0], ()),
        (position(red=(56, 54, 1), blue=(on(1, 4),), tokens_to_win=2), (2,)),
        (position(red=(56, 54, 1), blue=(on(1, 4),), tokens_to_win=2, must_capture=True), ()),
        (position(red=(56, 54, 1), blue=(on(1, 4),) * 2, tokens_to_win=2, must_capture=True, stacks="protected"), (2,)),
        (position(red=(*THREE, 50), blue=(on(1, 51),) * 2, stacks="block"), (6,)),
        (position(red=(*THREE, 54), green=(*THREE, 55), teams=True), ()),
        (position(red=(*THREE, 54), green=(56,) * 4, teams=True), (2,)),
        (position(red=(54,), green=THREE, teams=True, tokens_to_win=2), (2,)),
    ],
)
def test_worked_cases(state, rolls):
    assert winning_rolls(state, RED) == rolls


def test_whoever_has_won_needs_nothing_and_the_others_play_for_second():
    won, _ = play(position(red=(55, 54), green=(53,), tokens_to_win=1), 1)
    assert [winning_rolls(won, seat) for seat in (RED, BLUE, GREEN)] == [(), (), ()]
    assert [winning_rolls(play_on(won), seat) for seat in (RED, BLUE, GREEN)] == [(), (), (3,)]


@st.composite
def endings(draw):
    """Each side lacks one or two tokens. The rest are near the finish, or close together on the track."""
    chosen, corners, *_ = draw(any_tables())
    tokens = [
        [draw(st.integers(49, 55) | st.integers(1, 7).map(lambda n, c=c: min(50, on(c, n)))) for _ in range(4)]
        for c in corners
    ]
    for seats in sorted({side(chosen, seat) for seat in range(len(corners))}):
        places = draw(st.permutations([(seat, token) for seat in seats for token in range(4)]))
        for seat, token in places[: max(0, goal(chosen) - draw(st.sampled_from((1, 1, 2))))]:
            tokens[seat][token] = 56
    return chosen, corners, tokens


@given(endings())
def test_the_rolls_are_those_that_win_when_the_turn_comes(ending):
    chosen, corners, tokens = ending
    playing = [seat for seat in range(len(corners)) if not sits_out(chosen, tokens, seat)]
    asked = rules.new_game(chosen, corners, tokens=tokens, turn=playing[0])
    for seat in range(len(corners)):
        wins = []
        for die in range(1, 7) if seat in playing else ():
            rolled, _ = rules.roll(rules.new_game(chosen, corners, tokens=tokens, turn=seat), die)
            wins += [die] * any(rules.move(rolled, move.token)[0].winner is not None for move in rolled.moves)
        assert list(winning_rolls(asked, seat)) == wins
