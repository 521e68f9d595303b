import json
import multiprocessing
import os
import signal
import subprocess
import sys
from dataclasses import asdict
from itertools import islice

import psutil
import pytest

from ludo_audio.bots import play_match
from ludo_audio.bots.arena import interval, play_games
from ludo_audio.rules import PRESETS, IllegalMove, Move, Rules, move, new_game, roll
from tests.dispatcher import wait_for

STANDARD = PRESETS["standard"]
LEVELS = ["careful", "random", "simple"]


@pytest.mark.parametrize("seed", [-7, 10**5000], ids=["negative", "huge"])
def test_a_seed_gives_the_same_games_whatever_the_jobs(seed):
    alone = list(play_games(LEVELS, STANDARD, 7, seed, jobs=1, record=True))
    assert list(play_games(LEVELS, STANDARD, 7, seed, jobs=3, record=True)) == alone
    assert len({result.record for result in alone}) == 7
    assert list(play_games(LEVELS, STANDARD, 7, -seed, jobs=1, record=True)) != alone


def test_recording_changes_no_game_and_a_match_counts_the_same_winners():
    plain, recorded = (list(play_games(LEVELS, STANDARD, 12, 3, record=record)) for record in (False, True))
    assert plain == [result._replace(record=None) for result in recorded]
    winners = [index for result in plain for index in result.winners]
    assert play_match(LEVELS, 12, seed=3) == tuple(map(winners.count, range(3)))


@pytest.mark.parametrize("preset", PRESETS)
def test_records_replay_under_the_rules_with_the_seats_turning(preset):
    rules = PRESETS[preset]
    for number, result in enumerate(play_games(LEVELS, rules, 3, 0, record=True)):
        game = json.loads(result.record)
        seated = LEVELS[number:] + LEVELS[:number]
        assert game["rules"] == asdict(rules)
        assert game["seats"] == [{"corner": corner, "bot": level} for corner, level in enumerate(seated)]
        state = new_game(rules, (0, 1, 2))
        for step in game["steps"]:
            assert step["seat"] == state.turn
            state, _ = roll(state, step["roll"])
            assert (step["token"] is None) == (not state.moves)
            if state.moves:
                state, _ = move(state, step["token"])
            assert step["after"] == [list(own) for own in state.tokens]
        assert game["winner"] == state.winner
        assert [seated[state.winner]] == [LEVELS[index] for index in result.winners]
        assert result.rolls == len(game["steps"])


@pytest.mark.parametrize(
    ("levels", "rules", "games", "jobs", "fault"),
    [
        (["simple"], STANDARD, 5, 2, "2 to 4 players"),
        (["simple"] * 5, STANDARD, 5, 2, "2 to 4 players"),
        (["simple", "clever"], STANDARD, 5, 2, "clever"),
        (LEVELS, Rules(max_sixes=1), 5, 2, "leave the yard"),
        (LEVELS, Rules(teams=True), 5, 2, "four players"),
        (LEVELS, STANDARD, -1, 2, "games"),
        (LEVELS, STANDARD, 5, 0, "jobs"),
    ],
)
def test_wrong_arguments_are_refused_before_any_game(levels, rules, games, jobs, fault):
    with pytest.raises(ValueError, match=fault):
        play_games(levels, rules, games, 0, jobs)


def test_a_teams_win_counts_for_both_partners_wherever_they_sit():
    wins = play_match(["careful", "random", "careful", "random"], 20, rules=Rules(teams=True, tokens_to_win=2))
    assert wins == (wins[0], 20 - wins[0]) * 2
    assert wins[0] > 14


def test_a_bot_cannot_make_up_a_move():
    with pytest.raises(IllegalMove):
        play_match([lambda state: Move(5, 0, 56, ()), "simple"], 1)


def test_results_stream_and_closing_ends_the_workers():
    others = set(multiprocessing.active_children())
    results = play_games(LEVELS, STANDARD, 10**30, 0, jobs=2)
    assert len(list(islice(results, 5))) == 5
    assert len(set(multiprocessing.active_children()) - others) == 2
    results.close()
    assert set(multiprocessing.active_children()) <= others


def test_a_lost_worker_is_an_error_and_not_a_hang():
    others = set(multiprocessing.active_children())
    results = play_games(LEVELS, STANDARD, 10**9, 0, jobs=2)
    next(results)
    (set(multiprocessing.active_children()) - others).pop().kill()
    with pytest.raises(ChildProcessError):
        list(results)
    assert set(multiprocessing.active_children()) <= others


@pytest.mark.skipif(sys.platform == "win32", reason="stops and continues a process")
def test_a_worker_lost_while_it_hands_over_long_records_is_no_hang():
    script = """
from ludo_audio.bots.arena import play_games
from ludo_audio.rules import Rules
import multiprocessing
try:
    for number, _ in enumerate(play_games(["random"] * 4, Rules(), 10**9, 0, jobs=2, record=True)):
        if number == 0:
            print(*(worker.pid for worker in multiprocessing.active_children()), flush=True)
except ChildProcessError:
    print("lost")
"""
    with subprocess.Popen([sys.executable, "-c", script], text=True, stdout=subprocess.PIPE) as process:
        try:
            workers = [psutil.Process(int(pid)) for pid in process.stdout.readline().split()]
            process.send_signal(signal.SIGSTOP)  # with nobody reading, a long message stays half sent
            wait_for(lambda: all(worker.cpu_percent(0.1) == 0 for worker in workers))
            for worker in workers:
                worker.kill()
            process.send_signal(signal.SIGCONT)
            assert process.communicate(timeout=15)[0] == "lost\n"
        finally:
            process.kill()


def test_the_workers_end_when_their_parent_is_killed():
    script = """
from ludo_audio.bots.arena import play_games
from ludo_audio.rules import Rules
results = play_games(["random"] * 2, Rules(), 10**9, 0, jobs=2)
print(next(results).rolls, flush=True)
input()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], text=True, **pipes) as process:
        assert int(process.stdout.readline()) > 0
        process.kill()
        # The workers share these pipes, so this returns only when they have ended too.
        assert "Traceback" not in process.communicate(timeout=60)[1]


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal to a process group")
def test_ctrl_c_ends_the_workers_without_a_traceback():
    script = """
from ludo_audio.bots.arena import play_games
from ludo_audio.rules import Rules
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    for number, _ in enumerate(play_games(["random"] * 2, Rules(), 10**9, 0, jobs=2)):
        if number == 0:
            print("playing", flush=True)
except KeyboardInterrupt:
    print("stopped")
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], text=True, start_new_session=True, **pipes) as process:
        assert process.stdout.readline() == "playing\n"
        os.killpg(process.pid, signal.SIGINT)
        # The workers share these pipes, so this returns only when they have ended too.
        assert process.communicate(timeout=60) == ("stopped\n", "")


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_the_interval_is_wilsons(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=1e-4)
