"""Whether a long history slows the game: 10,000 finished games beside 10."""

import os
import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from ludo_audio.game.record import Seat
from ludo_audio.storage.games import Games
from tests.dispatcher import wait_for
from tests.storage.playing import won_by
from tests.terminal import Terminal
from tools.benchmark.running import tapped


def fill(folder: Path, count: int) -> None:
    with closing(Games(folder, print)) as games:
        for number in range(count):
            seats = (Seat(0, ("Ann", "Bob", "Cy")[number % 3]), won_by(0).seats[1])
            games.add(replace(won_by(0), id=os.urandom(16).hex(), seats=seats))
        assert len(games.listing(True, count)) == count
        # Play rates each game as it ends. These are all one game, so the expert need only look once.
        waiting = games.progress.waiting()
        assessment = waiting[0].assess()
        games.progress.keep([(game, assessment) for game in waiting])


def report(runs: int = 15) -> Iterator[str]:
    with tapped("instant") as tap:
        homes = {count: f"{tap.env['LUDO_AUDIO_HOME']}-{count}" for count in (10, 10_000)}
        times: dict[tuple[str, int], list[float]] = {}
        for count, home in homes.items():
            fill(Path(home), count)

        def timed(title: str, count: int, began: float, before: int) -> None:
            wait_for(lambda: any(text.startswith(f"{title}.") for _, text in tap.texts[before:]))
            heard = next(at for at, text in tap.texts[before:] if text.startswith(f"{title}."))
            times.setdefault((title, count), []).append(heard - began)

        for count, home in list(homes.items()) * runs:
            began, before = time.monotonic(), len(tap.texts)
            with Terminal([], tap.env | {"LUDO_AUDIO_HOME": home}) as game:
                timed("Main menu", count, began, before)
                wait_for(lambda game=game: game.is_raw)
                for way, title in (
                    (["l"], "Load game"),
                    ([], "Finished games"),
                    (["escape", "escape", "s"], "Statistics"),
                ):
                    for key in way:
                        game.press(key)
                        time.sleep(0.15)
                    tap.settle(0.15)
                    began, before = time.monotonic(), len(tap.texts)
                    game.press("enter")
                    timed(title, count, began, before)
    for title in dict.fromkeys(title for title, _ in times):
        few, many = (1000 * statistics.median(times[title, count]) for count in homes)
        yield f"{title}: {few:.1f} ms with 10 games, {many:.1f} ms with 10,000"
