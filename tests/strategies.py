"""Random rules and positions for the property tests."""

from hypothesis import strategies as st

from ludo_audio import rules
from ludo_audio.game.record import Game, Seat
from ludo_audio.narration.view import View
from ludo_audio.rules.options import RULE_VALUES

any_rules = st.builds(rules.Rules, **{name: st.sampled_from(values) for name, values in RULE_VALUES.items()}).filter(
    lambda chosen: chosen.playable
)


@st.composite
def any_tables(draw):
    """The start of a game under any rules, in any corners that they allow."""
    chosen = draw(any_rules)
    return rules.new_game(chosen, sorted(draw(st.sets(st.integers(0, 3), min_size=4 if chosen.teams else 2))))


@st.composite
def crowded_positions(draw):
    """Most tokens stand on one stretch of the track, where they pair up, block and chase each other."""
    (chosen, corners, *_), stretch = draw(any_tables()), draw(st.integers(0, 51))

    def token(corner):
        near = st.integers(0, 13).map(lambda step: min(50, (stretch + step - 13 * corner) % 52))
        return st.one_of(near, near, near, st.just(-1), st.integers(-1, 56))

    def unfinished(own):
        return own.count(56) < chosen.tokens_to_win

    tokens = [draw(st.lists(token(c), min_size=4, max_size=4).filter(unfinished)) for c in corners]
    return rules.new_game(chosen, corners, tokens=tokens, turn=draw(st.integers(0, len(corners) - 1)))


def view_of(state, me=None):
    """The seat `me`, or the one whose turn it is, is the only person."""
    me = state.turn if me is None else me
    seats = tuple(Seat(c, "Ann") if seat == me else Seat(c, bot="simple") for seat, c in enumerate(state.corners))
    return View.of(Game("test", state.rules, "standard", seats), state, [me])


def on(corner, square):
    """The progress of a token of that corner on that square."""
    return (square - (1, 14, 27, 40)[corner]) % 52
