"""Whatever is said about the board is true, in random positions under random options."""

import dataclasses
import itertools
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from ludo_audio import rules
from ludo_audio.narration import choices, geometry, surroundings
from ludo_audio.narration.rulebook import rulebook
from ludo_audio.rules.threats import dangers
from ludo_audio.text.messages import Messages
from tests.strategies import any_rules, crowded_positions, view_of

text = Messages().text


def numbers(words):
    return [int(number) for number in re.findall(r"\d+", words)]


def shots(sentences):
    """(token, colour, roll) for all that D or C names."""
    return {
        (token, colour.lower(), roll)
        for tokens, rest in re.findall(r"Tokens? ([\d, and]+?)(?: in danger from| can capture) ([^.]+)\.", sentences)
        for token in numbers(tokens)
        for colour, rolls in re.findall(r"(\w+) with a ([\d, or]+)", rest)
        for roll in numbers(rolls)
    }


@given(crowded_positions())
@settings(max_examples=150)
def test_danger_and_captures_name_exactly_the_shots_that_there_are(state):
    view, own = view_of(state), state.tokens[state.turn]
    expected = {(t.victim_token, view.colour_of(t.seat), t.roll) for t in dangers(state, view.me)}
    said = text(surroundings.danger(view))
    assert shots(said) == expected
    assert (said == "No danger.") == (not expected)
    lowest = {
        (own.index(own[t.token - 1]) + 1, view.colour_of(t.victim), t.roll) for t in rules.threats(state, view.me)
    }
    assert shots(text(surroundings.captures(view))) == lowest


@given(crowded_positions(), st.integers(1, 6))
@settings(max_examples=200)
def test_a_choice_tells_what_playing_it_does(state, die):
    state, _ = rules.roll(state, die)
    view, seat = view_of(state), state.turn
    options = choices.choices(state)
    assert sorted(option.move.origin for option in options) == sorted({move.origin for move in state.moves})
    offered = text(choices.question(view)).split("; ") if options else []
    assert [numbers(part)[0] for part in offered] == [option.move.token for option in options]
    assert len({re.sub(r".*?[Tt]oken \d", "", part, count=1).strip("?") for part in offered}) == len(options)
    for option in options:
        token, said = option.move.token, text(choices.describe(view, option))
        after, _ = rules.move(state, token)
        hit = {
            view.colour_of(s).title()
            for s in range(len(state.tokens))
            if s != seat and after.tokens[s] != state.tokens[s]
        }
        was, now = (any(t.victim_token == token for t in dangers(s, seat)) for s in (state, after))
        at = after.tokens[seat][token - 1]
        assert set(re.findall(r"[A-Z]\w+", "".join(re.findall(r"capturing((?:,? (?:and )?[A-Z]\w+)+)", said)))) == hit
        assert ("escaping" in said, "into danger" in said, "still in" in said) == (was > now, now > was, was and now)
        assert ("finishing" in said, "home column" in said, "coming out" in said) == (at == 56, 50 < at < 56, at == 0)
        gist = next(part for part in offered if numbers(part)[0] == token)
        for word in (
            "capturing",
            "escaping",
            "into danger",
            "still in",
            "finishing",
            "home column",
            "coming out",
            "exposing",
        ):
            goes_without_saying = word == "escaping" and re.search("reaching (a safe|the home)", gist)
            assert (word in gist) == (word in said and not goes_without_saying)
        if now:
            shown = {(token, view.colour_of(t.seat), t.roll) for t in dangers(after, seat) if t.victim_token == token}
            assert shots(f"Token {token} in danger from {said.partition('danger from ')[2]}.") == shown
            dice = itertools.product(range(1, 7), repeat=len(view.seats) - 1)
            rivals = [view.colour_of(s) for s in range(len(view.seats)) if s != seat]
            hits = [any((token, *shot) in shown for shot in zip(rivals, rolls, strict=True)) for rolls in dice]
            assert abs(int(re.search(r"risk (\d+)", said)[1]) - 100 * sum(hits) / len(hits)) <= 0.5001
        assert ("joining token" in said) == (at <= 50 and after.tokens[seat].count(at) == 2)
        if 0 < at <= 50:
            number = rules.square(state.corners[seat], at)
            assert said.endswith(f" to square {number}")
            assert (", reaching a safe square" in said) == {9: state.rules.safe_stars, 1: state.rules.safe_starts}.get(
                number % 13, False
            )


@given(crowded_positions(), st.integers(1, 5))
def test_a_token_that_cannot_move_gets_the_true_reason(state, die):
    state, _ = rules.roll(state, die)
    for token in {1, 2, 3, 4} - {move.token for move in state.moves} if state.moves else ():
        at, said = state.tokens[state.turn][token - 1], text(choices.why_not(view_of(state), token))
        if at == 56:
            assert "finished" in said
        elif at + die > 56:
            assert numbers(said) == [token, 56 - at]
        elif "must capture" in said:
            assert state.rules.must_capture
            assert all(move.captures for move in state.moves)
        elif "blocked" in said:
            squares = [
                [rules.square(c, p) for p in own if 0 <= p <= 50]
                for c, own in zip(state.corners, state.tokens, strict=True)
            ]
            assert state.rules.stacks == "block"
            assert any(own.count(numbers(said)[1]) > 1 for seat, own in enumerate(squares) if seat != state.turn)
        else:
            assert at == -1
            assert die not in numbers(said)[1:]


@given(crowded_positions())
def test_neighbours_stand_where_they_are_said_to(state):
    view = view_of(state)
    for token, at in enumerate(view.mine, 1):
        for colour, steps, side in re.findall(
            r"(\w+) (\d+) (behind|ahead)", text(surroundings.one_token(view, token).words)
        ):
            seat = [view.colour_of(s) for s in range(len(state.corners))].index(colour.lower())
            there = (
                rules.square(state.corners[view.me], at) - 1 + int(steps) * (1 if side == "ahead" else -1)
            ) % 52 + 1
            assert there in [rules.square(state.corners[seat], p) for p in state.tokens[seat] if 0 <= p <= 50]


def test_every_route_is_a_path_of_touching_cells_over_one_shared_track():
    for corner in range(4):
        route = [geometry.cell(corner, progress) for progress in range(57)]
        assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in itertools.pairwise(route))
    track = {(rules.square(corner, at), geometry.cell(corner, at)) for corner in range(4) for at in range(51)}
    assert len(track) == len({cell for _, cell in track}) == 52


@given(any_rules)
def test_the_rules_are_told_as_they_are(options):
    told = " ".join(map(text, rulebook(options)))
    assert {
        "capture_bonus": "A capture gives" in told,
        "home_bonus": "Finishing a token gives" in told,
        "idle_six_bonus": "even if no token can move" in told,
        "safe_starts": "So is the start square of each" in told or "Only the four start squares" in told,
    }.items() <= dataclasses.asdict(options).items()
    assert ("captures are undone" in told) == (options.max_sixes > 0 and options.sixes_penalty == "rollback")
