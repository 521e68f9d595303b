"""Kill the game at random moments, and check that nothing heard was lost and no game counted twice.

    python -m tools.check.kills [KILLS]

Each run is `ludo-audio resume --plain`, fed Enter without end, so it plays game after game as fast as it can.
"""

import os
import random
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from typing import IO

from ludo_audio.game.codec import position
from ludo_audio.game.record import Game, replay, settled_rolls
from ludo_audio.narration import events
from ludo_audio.narration.view import View
from ludo_audio.storage.games import Games
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import Say

SIGNALS = (signal.SIGKILL, signal.SIGKILL, signal.SIGHUP, signal.SIGINT)
text = Messages().text


def press_enter(keys: IO[bytes]) -> None:
    with suppress(OSError, ValueError):
        while True:
            keys.write(b"\n" * 100)


def run_and_kill(home: str, arguments: list[str], chance: random.Random) -> list[str]:
    """What was announced before the end. One kill in ten comes during launch, and one in ten right on the win."""
    command = [sys.executable, "-m", "ludo_audio", *arguments, "--plain", "--language", "en"]
    env = os.environ | {"LUDO_AUDIO_HOME": home}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=env, bufsize=0
    ) as game:
        assert game.stdin
        assert game.stdout
        threading.Thread(target=press_enter, args=(game.stdin,), daemon=True).start()
        heard, moment = b"", chance.random()
        if moment < 0.1:
            time.sleep(chance.uniform(0.02, 0.3))
        elif moment < 0.2:
            while not re.search(rb"(?<!to )wins?[.!]", heard) and (line := game.stdout.readline()):
                heard += line
        else:
            heard = game.stdout.readline()
            time.sleep(chance.uniform(0, 0.1))
        game.send_signal(chance.choice(SIGNALS))
        return (heard + game.stdout.read()).decode().splitlines()


def facts(lines: list[str]) -> list[str]:
    """The sentences that tell a roll or a move. A line with a semicolon only offers moves."""
    sentences = (sentence for line in lines if ";" not in line for sentence in re.split(r"(?<=[.!]) ", line))
    return [s for s in sentences if re.match(r"(You roll|\w+ rolls) \d|Token \d (to|enters|finishes)", s)]


def told(game: Game, steps: int | None = None) -> list[str]:
    view = View.of(game, game.start(), game.people)
    return facts(
        [text(events.announce(view, event).words) for _, (_, event, _) in settled_rolls(list(replay(game))[:steps])]
    )


def main(kills: int) -> None:
    chance, notices, checked = random.Random(1), list[Say](), 0
    known: dict[int, Game] = {}
    for number in (signal.SIGHUP, signal.SIGINT):  # under nohup the game would inherit ignoring them, and never end
        signal.signal(number, signal.SIG_DFL)
    with tempfile.TemporaryDirectory() as home:
        for _ in range(kills):
            with closing(Games(Path(home), notices.append)) as games:
                open_slot = games.latest()
                _, before, heard_before = (0, None, 0) if open_slot is None else games.resume(open_slot)
            heard = run_and_kill(home, ["play"] if open_slot is None else ["resume"], chance)
            with closing(Games(Path(home), notices.append)) as games:
                entries = [*games.listing(True, 10**6), *games.listing(False, 10**6)]
                touched = sorted(
                    (e for e in entries if e.slot == open_slot or e.slot not in known), key=lambda e: e.last_played
                )
                stored: list[str] = []
                for entry in touched:
                    game = known[entry.slot] = games.load(entry.slot)
                    old = []
                    if before and entry.slot == open_slot:
                        steps = list(replay(before))
                        assert list(replay(game))[: len(steps)] == steps, "what was stored before has changed"
                        old = told(before, heard_before)
                        if heard_before and steps[heard_before - 1].after.moves:
                            old = old[:-1]  # a roll that waits for its move is told again on resuming
                    stored += told(game)[len(old) :]
                lost = f"something announced is lost, or was skipped: heard {heard[:9]}, stored {stored[:9]}"
                assert stored[: len(facts(heard))] == facts(heard), lost
                checked += len(facts(heard))
                winners = (position(game).winner for game in known.values())
                won = Counter(winner for winner in winners if winner is not None)
                counted = [(record.played, record.won) for record in games.statistics()]
                assert counted == ([(won.total(), won[0])] if won else []), "a game is not counted exactly once"
    assert not notices, notices
    print(f"{kills} kills: {checked} announced rolls and moves, none lost; {won.total()} games, each counted once.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
