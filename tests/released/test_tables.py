"""Today's code plays a whole game with each release, whose side is replayed from what `record_tables` recorded."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.dispatcher import wait_for
from tests.network.far import FarGuest, FarHost
from tests.network.peers import INVITATION
from tests.relay import Relay
from tests.released.piped import Piped

RELEASES = pytest.mark.parametrize(
    "release", [file.parent for file in Path(__file__).parent.glob("*/host.jsonl")], ids=lambda folder: folder.name
)

# All that protocol 1 reads. Later releases may add types and fields, but no rule: a guest leaves at one that it lacks.
SETUP = "you rules preset seats dice seed first wins placed handovers next_dice stand_in_plays"
FIELDS = {
    "hello": "name watch game",
    "roll": "seat revision automatic",
    "choose": "seat revision token",
    "give_up": "seat",
    "remark": "name text phrase",
    "wait": "",
    "refused": "why",
    "ticket": "name id secret",
    "gathering": f"{SETUP} host coaching fair playing watchers away stand_ins",
    "game": f"{SETUP} id counts plays",
    "played": "revision steps",
}
WITHIN = {"seats": "corner name bot remote", "steps": "roll token"}


def in_protocol_1(message):
    def only(fields, names):
        return {name: fields[name] for name in names.split() if name in fields}

    kept = only(message, f"type {FIELDS[message['type']]}")
    return kept | {name: [only(part, WITHIN[name]) for part in kept[name]] for name in WITHIN.keys() & kept}


def read(file):
    commands, *steps = map(json.loads, file.read_text("utf-8").splitlines())
    return commands, steps


def replay(steps, today, program, release):
    drawn = {}  # today's random ids, by those of the recording
    typed = {key for side, action, keys in steps if (side, action) == (today, "keys") for key in keys}

    def with_todays_ids(message):
        return message | {
            name: drawn.get(message[name], message[name]) for name in message.keys() & {"id", "secret", "game"}
        }

    def next_message():
        while release.messages:
            if (message := release.messages.pop(0))["type"] in FIELDS:
                return in_protocol_1(message)
        return None

    for line, (side, action, what) in enumerate(steps, 2):
        if action == "cut":
            release.cut()
        elif action == "keys":
            if side == today:
                program.press(what)
        elif side == today:
            sent = wait_for(next_message)
            for name in sent.keys() & what.keys() & {"id", "secret"}:
                assert re.fullmatch("[0-9A-Za-z]{1,64}", drawn.setdefault(what[name], sent[name]))
            assert sent == in_protocol_1(with_todays_ids(what)), (line, program.lines[-8:])
        else:
            release.send(with_todays_ids(what))
            if what.get("text") and what["text"] not in typed:
                program.hear(re.escape(what["text"]))  # so all before it has arrived too, and the next key is not early
    program.finish()


def assert_the_game_is_stored(steps, home):
    played = [step for _, action, what in steps if action == "sends" for step in what.get("steps", ())]
    plays = "".join(f" {step['roll']}" if "roll" in step else str(step["token"]) for step in played).strip()
    with closing(sqlite3.connect(home / "games.sqlite3")) as connection:
        assert connection.execute("SELECT plays FROM games WHERE status = 'won'").fetchall() == [(plays,)]


@RELEASES
def test_a_whole_game_as_the_guest_of_a_release(release, tmp_path):
    commands, steps = read(release / "host.jsonl")
    with (
        FarHost() as host,
        Piped(tmp_path, f"{commands['guest']} {INVITATION.digits} --address {host.address}") as guest,
    ):
        replay(steps, "guest", guest, host)
    assert_the_game_is_stored(steps, tmp_path)


@RELEASES
def test_a_whole_game_as_the_host_of_a_release(release, tmp_path):
    commands, steps = read(release / "guest.jsonl")
    with Relay() as relay, Piped(tmp_path, commands["host"], **relay.env) as host:
        invitation = host.invitation()
        with FarGuest(invitation.table, invitation, [relay.address]) as guest:
            replay(steps, "host", host, guest)
    assert_the_game_is_stored(steps, tmp_path)
