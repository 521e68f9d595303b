"""A player who has only the stand-in's voice to go by, and the measures of what that player heard."""

import math
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from tools.nvda.stand_in import LATENCY, Said, StandIn, Voice
from tools.wine.driver import Console, Windows, console

KEY_DELAY = 0.02  # NVDA has a key, and stops speaking, this long before the console gets it


class Listener:
    def __init__(self, nvda: StandIn, game: Console) -> None:
        self.nvda, self.game = nvda, game
        self.keys: list[float] = []
        game.child.delaybeforesend = KEY_DELAY

    def press(self, key: str) -> None:
        self.keys.append(time.monotonic())
        self.nvda.cancel()
        self.game.child.send(key)

    def wait(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.game.until(lambda: time.monotonic() > end - 0.06, "end of the wait")  # keeps the console drained
        time.sleep(max(end - time.monotonic(), 0))

    def since_key(self) -> list[Said]:
        return [said for said in self.nvda.said if not self.keys or said.sent > self.keys[-1]]

    def begins(self, pattern: str = "") -> Said:
        """Wait until the game has sent such a text since the last key."""

        def matching() -> list[Said]:
            return [said for said in self.since_key() if re.search(pattern, said.text)]

        self.game.until(matching, f"{pattern!r} in the speech, and none")
        return matching()[0]

    def hear(self, pattern: str = "") -> Said:
        said = self.begins(pattern)
        self.wait(said.end - time.monotonic())
        return said

    def hear_out(self, silence: float = 1.5) -> None:
        self.game.until(lambda: time.monotonic() > self.nvda.said[-1].end + silence, "silence")

    def furthest_ahead(self) -> float:
        """The longest that a text, and so its sounds, came before the voice was free for it."""
        return max(0, *(said.start - said.sent - LATENCY for said in self.nvda.said))

    def longest_gap(self) -> float:
        """The longest silence between two texts with no key between them."""
        return max(
            later.start - earlier.end
            for earlier, later in pairwise(self.nvda.said)
            if not any(earlier.sent < key < later.sent for key in self.keys)
        )

    def transcript(self) -> str:
        began = self.nvda.said[0].sent if self.nvda.said else math.nan
        lines = [
            *((key, "[key]") for key in self.keys),
            *((at, f"[braille] {text}") for at, text in self.nvda.brailled),
            *((s.sent, f"{s.text} [{'cut at' if s.cut else 'until'} {s.end - began:.2f}]") for s in self.nvda.said),
        ]
        return "".join(f"{at - began:8.2f}  {text}\n" for at, text in sorted(lines))


@contextmanager
def listening(windows: Windows, *arguments: str, voice: Voice, reports: bool, **variables: str) -> Iterator[Listener]:
    """The game and the stand-in. All that was said is added to heard.txt in the game's data folder."""
    with (
        StandIn(windows, voice, reports=reports) as nvda,
        console(windows, *arguments, CHECK_CONSOLE="modern", **nvda.variables, **variables) as game,
    ):
        listener = Listener(nvda, game)
        try:
            yield listener
        finally:
            windows.local(windows.home).mkdir(parents=True, exist_ok=True)
            with windows.local(windows.home / "heard.txt").open("a", encoding="utf-8") as file:
                file.write(listener.transcript())
