"""Games to store, and a second copy of the program that stores them."""

import random
import subprocess
import sys
import textwrap
from dataclasses import replace
from functools import cache
from pathlib import Path

from ludo_audio import rules
from ludo_audio.game.codec import position
from ludo_audio.game.record import Game, Play, Seat

SAMPLES = Path(__file__).parent / "samples"
ANN_AND_BOT = (Seat(0, "Ann"), Seat(2, bot="simple"))
HOSTILE_NAMES = (
    '"; DROP TABLE games; --',
    "a/b\\c ../..",
    "<b>&amp;",
    "{ $name } %s {0}",
    "O'Neil # = [x]",
    "李雷",
    "می\u200cنا 🎲",
)


def new(game_id="one", plays=(), seats=ANN_AND_BOT, preset="standard", **more):
    return with_plays(Game(game_id, rules.PRESETS[preset], preset, seats, **more), [Play(*play) for play in plays])


def with_plays(game, plays):
    return replace(game, plays=tuple(plays), revision=sum(2 if play.token else 1 for play in plays))


def keep(games, slot, game, heard=None):
    games.keep(slot, game, position(game), heard)


def give_up(games, slot, game):
    keep(games, slot, replace(game, given_up=True))


@cache
def won_by(winner, game_id="one", seats=ANN_AND_BOT):
    """A whole game of random moves."""
    chance, game = random.Random(1), new(game_id, seats=seats, seconds=100.0)
    while True:
        state, plays = game.start(), []
        while state.winner is None:
            die, token = 1 + int(chance.random() * 6), None
            state, _ = rules.roll(state, die)
            if state.moves:
                token = state.moves[int(chance.random() * len(state.moves))].token
                state, _ = rules.move(state, token)
            plays.append(Play(die, token))
        if state.winner == winner:
            return with_plays(game, plays)


def until(rolls, game=None):
    game = game or won_by(0)
    return with_plays(game, game.plays[:rolls])


def ids(notices):
    return [notice.id for notice in notices]


def another_copy(folder, script):
    """Start `script` in a process of its own, with `folder`, `Games` and this module's names at hand."""
    start = (
        "import os, sys; from tests.storage.playing import *; from ludo_audio.storage.games import *\n"
        "folder = Path(sys.argv[1]); notices = []\n"
    )
    return subprocess.Popen(
        [sys.executable, "-u", "-c", start + textwrap.dedent(script), str(folder)],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def run_copy(folder, script):
    with another_copy(folder, script) as process:
        output = process.communicate()[0]
    assert process.returncode == 0
    return output.split()
