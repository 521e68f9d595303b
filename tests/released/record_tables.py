"""Records two whole games between two programs of a release, by standing between them and passing each message on:

python -m tests.released.record_tables CHECKOUT_OF_THE_RELEASE tests/released/COMMIT

The first line of a recording has the two commands. Each other line is `[side, "keys", [...]]`, `[side, "sends", {...}]`
or `["line", "cut", null]`. host.jsonl has fair dice. In guest.jsonl they are set, so that a later host throws the same.
"""

import json
import random
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from ludo_audio import rules
from ludo_audio.rules.places import play_on
from tests import local
from tests.dispatcher import wait_for
from tests.network.far import FarGuest, FarHost
from tests.network.peers import INVITATION
from tests.relay import Relay
from tests.released.piped import Piped

HOST = "host --players Ann,guest,bot:simple --rules quick --set tokens_to_win=1"
GUEST = "join --name Zoë"
SIDES = ("host", "guest", "bot")  # by seat
QUIET_SECONDS = 0.15  # after which a key is taken to have had all its answers


class Recorder:
    def __init__(self, programs, ends):
        self.programs, self.ends, self.steps, self.state = programs, ends, [], None

    def play(self):
        self.pass_on(until="game")
        self.play_turns(6)
        self.chat("host", "Good luck, Zoë")
        self.press("guest", "k", "down", "enter", until="remark")
        self.chat("guest", "Спасибо <b>&")
        self.play_turns(12)
        self.steps.append(["line", "cut", None])
        for end in self.ends.values():
            end.cut()
        self.pass_on(until="game")
        self.play_turns()
        self.press("host", "down", "down", "enter", until="game")
        self.state = play_on(self.state)
        self.chat("host", "Now for second place")
        self.play_turns()
        self.press("host", "enter", until="game")
        self.chat("host", "One more")
        self.press("guest", "q", "down", "enter", until="give_up")

    def play_turns(self, most=2000):
        for number in range(most):
            if self.state.winner is not None:
                return
            moves = self.state.moves
            key = str(moves[number % len(moves)].token) if moves else "r"
            self.press(SIDES[self.state.turn], key, until="played")

    def chat(self, side, text):
        self.press(side, "k", text, until="remark")
        self.programs["guest" if side == "host" else "host"].hear(text)

    def press(self, side, *keys, until):
        self.steps.append([side, "keys", keys])
        self.programs[side].press(keys)
        self.pass_on(until)

    def pass_on(self, until):
        """Until a message of that type has passed, the bot has played, and all is quiet."""
        came, last = False, time.monotonic()
        while not came or self.bot_is_to_play() or time.monotonic() < last + QUIET_SECONDS:
            assert time.monotonic() < last + 30, self.steps[-5:]
            time.sleep(0.002)
            for side, other in (("host", "guest"), ("guest", "host")):
                if self.ends[side].messages:
                    message = self.ends[side].messages.pop(0)
                    self.steps.append([side, "sends", message])
                    self.follow(message)
                    self.ends[other].send(message)
                    came, last = came or message["type"] == until, time.monotonic()

    def bot_is_to_play(self):
        return self.state and self.state.winner is None and SIDES[self.state.turn] == "bot"

    def follow(self, message):
        if message["type"] == "game" and not message["plays"]:
            corners = [seat["corner"] for seat in message["seats"]]
            self.state = rules.new_game(rules.Rules(**message["rules"]), corners, turn=message.get("first", 0))
        for step in message.get("steps", ()):
            play, number = (rules.move, step["token"]) if "token" in step else (rules.roll, step["roll"])
            self.state, _ = play(self.state, number)


def record(checkout, file, command):
    with ExitStack() as stack:
        keep = stack.enter_context
        relay, homes, door = keep(Relay()), Path(keep(tempfile.TemporaryDirectory())), keep(FarHost())
        host = keep(Piped(homes / "host", command, checkout, **relay.env))
        invitation = host.invitation()
        guest = keep(Piped(homes / "guest", f"{GUEST} {INVITATION.digits} --address {door.address}", checkout))
        wait_for(lambda: door.messages)
        dialer = keep(FarGuest(invitation.table, invitation, [relay.address]))
        recorder = Recorder({"host": host, "guest": guest}, {"host": dialer, "guest": door})
        recorder.play()
    lines = [{"version": 1, "host": command, "guest": GUEST}, *recorder.steps]
    with file.open("x", encoding="utf-8") as written:
        written.writelines(json.dumps(line, ensure_ascii=False, separators=(",", ":")) + "\n" for line in lines)


if __name__ == "__main__":
    local.guard()
    checkout, folder = (Path(argument).resolve() for argument in sys.argv[1:])
    dice = ",".join(random.Random(3).choices("123456", k=300))
    record(checkout, folder / "host.jsonl", HOST)
    record(checkout, folder / "guest.jsonl", f"{HOST} --dice {dice}")
