"""A player at the console who seats phones."""

import re
import time

from ludo_audio.network import background
from tests.harness import Voice
from tests.web.serving import LIMIT


class Console:
    def __init__(self, launch):
        self._launch, self._read = launch, 0
        self.player = launch(voice=Voice(), name="Ann", preset="quick", tokens_to_win=1)
        for row in ("Play with people", "Play with a phone"):
            self.player.choose(row)
        self.read_address()

    def read_address(self):
        self.tick()
        line = next(line for line in reversed(self.player.lines) if line.startswith("On each phone"))
        address, digits = re.search(r"open (\S+) in the browser\. The code is (.*)\.", line).groups()
        self.url, self.code = f"http://{address}", re.sub(r"\D", "", digits)

    def tick(self, seconds=0.03):
        self.player.wait_for(seconds)
        self.player.listen()

    def hear(self, pattern, step=0.03):
        end, heard = time.monotonic() + LIMIT, self.player.voice.heard
        while not (found := [n for n in range(self._read, len(heard)) if re.search(pattern, heard[n])]):
            assert time.monotonic() < end, heard[-8:]
            self.tick(step)
            time.sleep(0.002)
        self._read = found[0] + 1
        return heard[found[0]]

    def press(self, *keys):
        before = len(self.player.lines)
        for key in keys:
            self.player.press(key)
            self.player.listen()
        return " ".join(self.player.lines[before:])

    def move(self):
        self.tick()
        if self.player.at_table and self.player.table.your_turn:
            self.press("enter")

    def leave(self):
        self.player.screens.close_all()
        background.wait_for_farewells(LIMIT)

    def come_back(self):
        self.player.close()
        self.player, self._read = self._launch(voice=Voice(), name="Ann"), 0
        self.press("enter")
