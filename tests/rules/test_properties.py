import random

from hypothesis import given, settings
from hypothesis import strategies as st

from ludo_audio import rules
from ludo_audio.rules import Moved, NoMove, Penalty
from ludo_audio.rules.places import can_play_on, play_on
from ludo_audio.rules.threats import chance_of_hit, dangers, dangers_after_six
from tests.strategies import any_tables, crowded_positions

STARTS, STARS = (1, 14, 27, 40), (9, 22, 35, 48)


def team(state, seat):
    return {seat, (seat + 2) % 4} if state.rules.teams else {seat}


def outcomes(state, die):
    """A second reading of the rules, by square numbers: the board after each token's move."""
    seat, options = state.turn, state.rules

    def square(who, progress):
        return (STARTS[state.corners[who]] - 1 + progress) % 52 + 1 if 0 <= progress <= 50 else None

    def rivals(number):
        there = {
            who: [t for t, at in enumerate(own) if square(who, at) == number] for who, own in enumerate(state.tokens)
        }
        return {who: tokens for who, tokens in there.items() if who not in team(state, seat) and number}

    found, capturing = {}, {}
    for token, at in enumerate(state.tokens[seat]):
        enters = die == 6 or options.entry == "any" or (die == 1 and options.entry == "one_or_six")
        if (at == -1 and not enters) or at + die > 56:
            continue
        path = [0] if at == -1 else range(at + 1, at + die + 1)
        if options.stacks == "block" and any(len(t) > 1 for p in path for t in rivals(square(seat, p)).values()):
            continue
        board, landing = [list(own) for own in state.tokens], square(seat, path[-1])
        board[seat][token] = path[-1]
        if not (options.safe_stars and landing in STARS) and not (options.safe_starts and landing in STARTS):
            for who, tokens in rivals(landing).items():
                for victim in tokens if options.stacks != "protected" or len(tokens) == 1 else []:
                    board[who][victim] = -1
        found[token + 1] = tuple(map(tuple, board))
        if any(tuple(own) != state.tokens[who] for who, own in enumerate(board) if who != seat):
            capturing[token + 1] = found[token + 1]
    return capturing if options.must_capture and capturing else found


@given(crowded_positions())
@settings(max_examples=300)
def test_the_moves_are_those_of_a_second_reading_of_the_rules(state):
    for die in range(1, 6 if state.rules.max_sixes == 1 else 7):
        rolled, _ = rules.roll(state, die)
        assert {move.token: rules.move(rolled, move.token)[0].tokens for move in rolled.moves} == outcomes(state, die)


@given(any_tables(), st.integers(0, 10**6))
@settings(max_examples=60)
def test_random_games_follow_the_rules_to_the_last_place(state, seed):
    chance, options, seats, places = random.Random(seed), state.rules, len(state.corners), []
    assert state.tokens == ((0 if options.head_start else -1, -1, -1, -1),) * seats
    began, run, rolls, has_moved = state.tokens, 0, 0, False
    # Some mixes take tens of thousands of rolls; their start is enough here.
    for _ in range(1500):
        before, seat, die = state, state.turn, chance.randint(1, 6)
        run, rolls = run + 1 if die == 6 else 0, rolls + 1
        state, event = rules.roll(state, die)
        if state.moves:
            token = chance.choice(state.moves).token
            state, event = rules.move(state, token)
            assert state.tokens == outcomes(before, die)[token]
        assert all(len(own) == 4 and min(own) >= -1 and max(own) <= 56 for own in state.tokens)
        assert isinstance(event, Penalty) == (run == options.max_sixes != 0)
        finished = sum(state.tokens[who].count(56) for who in team(state, seat))
        assert state.winner == (seat if finished == options.tokens_to_win * len(team(state, seat)) else None)
        if state.winner is not None:
            places.append(seat)
            assert can_play_on(state) == (not options.teams and len(places) < seats - 1)
            if not can_play_on(state):
                break
            state, again = play_on(state), False
            assert set(state.tokens[seat]) <= {-1, 56}
        elif isinstance(event, Penalty):
            assert state.tokens == (began if options.sixes_penalty == "rollback" else before.tokens)
            again = False
        elif isinstance(event, Moved):
            bonus = (options.capture_bonus and event.move.captures) or (options.home_bonus and event.move.target == 56)
            again, has_moved = bool(die == 6 or bonus) and min(state.tokens[seat]) < 56, True
        else:
            assert not outcomes(before, die)
            tries = options.three_tries and rolls < 3 and not has_moved and set(state.tokens[seat]) <= {-1, 56}
            again = tries or (die == 6 and options.idle_six_bonus)
        assert getattr(event, "again", False) == again
        waiting = [who % seats for who in range(seat + (not again), seat + seats)]
        assert state.turn == next(who for who in waiting if who not in places and min(state.tokens[who]) < 56)
        if not again:
            began, run, rolls, has_moved = state.tokens, 0, 0, False


def hits(state, victim):
    """(roll, token) for each capture of a token of `victim`, found by playing every roll and every move."""
    return {
        (die, token)
        for die in range(1, 7)
        for rolled in [rules.roll(state, die)[0]]
        for move in rolled.moves
        for token, (was, now) in enumerate(
            zip(state.tokens[victim], rules.move(rolled, move.token)[0].tokens[victim], strict=True), 1
        )
        if was != now
    }


def chance_over_tries(state, first, second):
    """The chance of a roll in `first`, or of a six and a roll in `second`, in all the tries that are left."""
    total = 0
    for die in range(1, 7):
        after, event = rules.roll(state, die)
        if die in first or die == 6:
            total += 1 if die in first else len(second) / 6
        elif isinstance(event, NoMove) and event.again:
            total += chance_over_tries(after, first, second)
    return total / 6


@given(crowded_positions())
@settings(max_examples=150)
def test_threats_are_what_trying_every_roll_finds(state):
    me, direct, distant, spared = state.turn, set(), set(), 1.0
    for seat in set(range(len(state.corners))) - {me}:
        theirs = rules.new_game(state.rules, state.corners, tokens=state.tokens, turn=seat)
        at_once = hits(theirs, me)
        six, _ = rules.roll(theirs, 6)
        afterwards = [rules.move(six, move.token)[0] for move in six.moves] or [six]
        later = [hits(after, me) for after in afterwards if after.turn == seat and after.winner is None]
        direct |= {(seat, *hit) for hit in at_once}
        distant |= {(seat, *hit) for found in later for hit in found - at_once}
        first, second = (
            {die for die, _ in at_once},
            max(({die for die, _ in found} for found in later), key=len, default=()),
        )
        spared *= 1 - chance_over_tries(theirs, first, second)
    assert {(t.seat, t.roll, t.victim_token) for t in dangers(state, me)} == direct
    assert {(t.seat, t.roll, t.victim_token) for t in dangers_after_six(state, me)} == distant
    assert abs(chance_of_hit(state, me) - (1 - spared)) < 1e-9
