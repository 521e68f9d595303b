import json

import pytest

from ludo_audio.bots import LEVELS, RIVALS, make_bot, play_match
from ludo_audio.bots.arena import play_games
from ludo_audio.bots.levels import ask
from ludo_audio.bots.rivals import elephant, last_captor
from ludo_audio.cli import main
from ludo_audio.rules import PRESETS, Capture, Move, Moved, Rolled, move, new_game, roll
from ludo_audio.rules.threats import opponents
from tests.bots.positions import rolled, sample
from tests.rules.playing import BLUE, GREEN, RED, position
from tools.measure import rivals as measure_rivals

IN_YARD = (-1, -1, -1, -1)
QUICK = PRESETS["quick"]


@pytest.fixture(scope="module")
def choices():
    return [state for state in sample(games=30, each=20) if len(state.moves) > 1]


def capture(seat, token, victim):
    return Moved(seat, 3, Move(token, 1, 4, (Capture(victim, 1, 30),)), again=False, won=False)


def test_there_are_eight_rivals_and_the_levels_stay_apart():
    assert RIVALS == ("squirrel", "penguin", "hare", "wolf", "elephant", "tortoise", "tiger", "eagle")
    assert LEVELS == ("random", "simple", "careful", "expert")


@pytest.mark.parametrize("rival", RIVALS)
def test_a_rival_plays_legally_and_repeats_itself_under_any_rules_in_any_corners(rival, choices):
    first, again = (list(map(make_bot(rival, seed=1), choices)) for _ in range(2))
    assert first == again
    assert all(chosen in state.moves for chosen, state in zip(first, choices, strict=True))


def test_the_elephant_plays_legally_whoever_captured_it(choices):
    for state in choices:
        for seat in opponents(state, state.turn):
            assert all(elephant(state, (seat, token)) in state.moves for token in (1, 2, 3, 4))


@pytest.mark.parametrize("rival", RIVALS)
def test_no_habit_passes_up_a_win(rival):
    # Token 1 could capture the elephant's captor, token 3 could hide, and token 4 could enter.
    state = rolled(6, (24, 50, 7, -1), (4, -1, -1, -1), tokens_to_win=1)
    assert ask(make_bot(rival, seed=1), state, [capture(1, 1, victim=0)]).token == 2


# The other seat's progress 4 is the mover's 30. The safe squares are 0, 8, 13, 21, 26, 34, 39 and 47.
@pytest.mark.parametrize(
    ("rival", "state", "token", "unlike"),
    [
        pytest.param("penguin", rolled(6, (20, -1, 52, 56), IN_YARD), 2, "hare", id="fetches a companion"),
        pytest.param("penguin", rolled(3, (18, 14, -1, -1), IN_YARD), 2, "hare", id="moves the one behind"),
        pytest.param("penguin", rolled(6, (18, 14, -1, -1), IN_YARD), 2, "squirrel", id="wants no third"),
        pytest.param("hare", rolled(3, (27, 40, -1, -1), (4, -1, -1, -1)), 2, "wolf", id="runs past a capture"),
        pytest.param("hare", rolled(6, (0, 9, -1, -1), IN_YARD), 2, "penguin", id="leaves the next on the start"),
        pytest.param("wolf", rolled(3, (27, 48, -1, -1), (4, -1, -1, -1)), 1, "tortoise", id="captures first"),
        pytest.param("wolf", rolled(4, (21, 35, -1, -1), (4, -1, -1, -1)), 1, "tortoise", id="closes in"),
        pytest.param("wolf", rolled(5, (27, 10, -1, -1), (4, -1, -1, -1)), 2, "hare", id="stays behind its prey"),
        pytest.param("wolf", rolled(6, (10, 14, -1, -1), IN_YARD), 3, "hare", id="gathers a pack"),
        pytest.param("tortoise", rolled(3, (13, 5, -1, -1), (42, -1, -1, -1)), 2, "careful", id="hides first"),
        pytest.param("tortoise", rolled(3, (34, 2, -1, -1), (4, 11, -1, -1)), 2, "tiger", id="stays hidden"),
        pytest.param("tiger", rolled(3, (34, 15, -1, -1), (0, -1, -1, -1)), 2, "hare", id="waits"),
        pytest.param("tiger", rolled(3, (31, 48, -1, -1), (0, -1, -1, -1)), 1, "hare", id="lays an ambush"),
        pytest.param("tiger", rolled(3, (34, 15, -1, -1), (4, 11, -1, -1)), 1, "tortoise", id="strikes"),
    ],
)
def test_a_rival_keeps_its_habit_where_another_bot_would_not(rival, state, token, unlike):
    assert make_bot(rival)(state).token == token != make_bot(unlike)(state).token


def test_the_squirrel_enters_whenever_it_can_and_otherwise_moves_any_token():
    def chosen(die):
        state = rolled(die, (24, 10, 40, -1), (4, -1, -1, -1))
        return {make_bot("squirrel", seed)(state).token for seed in range(30)}

    assert (chosen(6), chosen(2)) == ({4}, {1, 2, 3})


def test_the_eagle_plays_as_the_expert(choices):
    assert list(map(make_bot("eagle"), choices[::5])) == list(map(make_bot("expert"), choices[::5]))


def test_the_elephant_passes_up_a_capture_until_it_has_suffered_one():
    state, bot = rolled(3, (13, 48, -1, -1), (42, -1, -1, -1)), make_bot("elephant")
    assert bot(state).token == ask(bot, state, []).token == 2
    assert ask(bot, state, [capture(1, 4, victim=0)]).token == 1


@pytest.mark.parametrize("die", [3, 1], ids=["captures it", "closes in on it"])
@pytest.mark.parametrize("token", [1, 2])
def test_the_elephant_goes_for_the_very_token(die, token):
    state = rolled(die, (27, 11, -1, -1) if die == 3 else (23, 7, -1, -1), (4, 40, -1, -1))
    assert ask(make_bot("elephant"), state, [capture(1, token, victim=0)]).token == token


@pytest.mark.parametrize(("captor", "token"), [(BLUE, 1), (GREEN, 2)])
def test_the_elephant_goes_for_the_very_player(captor, token):
    state, _ = roll(position(red=[14, 27], blue=[4], green=[4]), 3)
    assert ask(make_bot("elephant"), state, [capture(captor, 3, victim=RED)]).token == token


def test_only_the_last_capture_of_its_own_tokens_counts():
    events = [capture(BLUE, 1, RED), capture(GREEN, 2, RED), Rolled(BLUE, 3), capture(BLUE, 3, GREEN)]
    assert [last_captor(seat, events) for seat in (RED, BLUE, GREEN)] == [(GREEN, 2), None, (BLUE, 3)]


def test_other_bots_leave_the_events_unread():
    events = iter([capture(1, 1, victim=0)])
    ask(make_bot("wolf"), rolled(6, (1, 2, 3, 4), IN_YARD), events)
    assert len(list(events)) == 1


def test_the_wolf_does_not_hunt_its_partner():
    def chosen(teams):
        state, _ = roll(position(red=[21, 35], green=[4], teams=teams), 4)
        return make_bot("wolf")(state).token

    assert (chosen(teams=False), chosen(teams=True)) == (1, 2)


def test_the_arena_tells_the_elephant_who_captured_it():
    bot, grudge_mattered = make_bot("elephant"), 0
    for result in play_games(["elephant", "wolf"], QUICK, 6, seed=1, record=True):
        game, state, events = json.loads(result.record), new_game(QUICK), []
        for step in game["steps"]:
            state, _ = roll(state, step["roll"])
            if state.moves:
                if game["seats"][state.turn]["bot"] == "elephant":
                    assert step["token"] == ask(bot, state, events).token
                    grudge_mattered += step["token"] != bot(state).token
                state, moved = move(state, step["token"])
                events.append(moved)
    assert grudge_mattered
    assert play_match([bot, "wolf"], 20, rules=QUICK) == play_match(["elephant", "wolf"], 20, rules=QUICK)


def test_simulate_takes_rivals(capsys):
    flags = ["--players", "Wolf,bot:elephant,simple", "--rules", "quick", "--games", "6", "--seed", "2", "--json"]
    assert main(["simulate", *flags]) == 0
    names = ["wolf", "elephant", "simple"]
    expected = list(zip(names, play_match(names, 6, rules=QUICK, seed=2), strict=True))
    assert [(player["bot"], player["wins"]) for player in json.loads(capsys.readouterr().out)["players"]] == expected


def test_the_wolf_takes_far_more_captures_than_its_neighbours():
    def share(rival):
        shown, offered = measure_rivals.count_habits(rival, games=30, seed=1)
        return shown["Captures"] / offered["Captures"]

    assert share("wolf") > max(share("hare"), share("elephant")) + 0.25
