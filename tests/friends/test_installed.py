"""The game from the wheel, in several processes, with real sockets and the real relay."""

import asyncio
import itertools
import os
import socket
from contextlib import ExitStack, suppress

import pytest

from ludo_audio.network import background
from ludo_audio.network.addresses import Address
from ludo_audio.network.invitation import Invitation
from tests.cli import test_installed_game
from tests.dispatcher import isolated, wait_for
from tests.network.test_bad_input import enter, run
from tests.processes import A_TURN, WON, Piped, stored
from tests.relay import Relay
from tests.terminal import Terminal

installed = test_installed_game.installed

# Ann brings her four tokens round and home, with as few rolls as the dice allow, while Bob throws ones.
A_TOKEN = [*["6,6,5,1"] * 3, "6,5,1"]
SHORT_GAME = ("--dice", ",".join(A_TOKEN * 4), "--set", "home_bonus=false")
INVITATION = Invitation("12345", "678901").digits

WATCH_THE_NETWORK = """
import sys
LIBRARIES = ("websockets", "spake2", "cryptography", "zeroconf", "ifaddr")
def audit(event, arguments):
    if event == "import" and arguments[0].partition(".")[0] in LIBRARIES:
        print("NETWORK", arguments[0], flush=True)
    if event == "socket.getaddrinfo" or (event == "socket.__new__" and arguments[1] in ({inet}, {inet6})):
        print("NETWORK socket", flush=True)
sys.addaudithook(audit)
"""


@pytest.fixture
def environment(installed, tmp_path, relay):
    return isolated(tmp_path) | relay.env | {"PYTHONPATH": str(installed), "SDL_AUDIODRIVER": "dummy"}


@pytest.fixture
def start(environment, tmp_path):
    with ExitStack() as stack:
        yield lambda name, *arguments, **env: stack.enter_context(
            Piped(tmp_path / name, *arguments, env=environment | env)
        )


@pytest.fixture
def watched(start, installed, tmp_path):
    """Runs a command to its end. It prints NETWORK for each network library and socket."""
    (tmp_path / "sitecustomize.py").write_text(WATCH_THE_NETWORK.format(inet=+socket.AF_INET, inet6=+socket.AF_INET6))

    def watched(*arguments, keys=(), **env):
        game = start("Ann", *arguments, PYTHONPATH=os.pathsep.join(map(str, (tmp_path, installed))), **env)
        game.press(*keys)
        return game.end(), game.lines

    return watched


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def test_a_whole_game_from_pipes_outlives_a_killed_guest_host_and_relay(start):
    with Relay() as relay:
        ann = start("Ann", "host", "--players", "Ann,guest", *SHORT_GAME, **relay.env)
        bob = start("Bob", "join", ann.invitation(), "--name", "Bob", **relay.env)
        ann.press(*A_TURN * 3)
        bob.hear("Your turn")
        bob.kill()
        bob = start("Bob", "resume", **relay.env)
        bob.press("r", "r")
        bob.hear("You roll 1")
        ann.kill()
        ann = start("Ann", "resume", **relay.env)
        ann.press(*A_TURN * 3)
        ann.hear("Bob rolls 1")
        relay.kill()
        relay.start()
        for player in (ann.play(), bob.play()):
            player.hear(WON)
        assert (bob.end(), ann.end()) == (0, 0)
    assert stored(ann.home)[0].plays == stored(bob.home)[0].plays
    assert ",".join(str(play.roll) for play in stored(bob.home)[0].plays) + ",1" == SHORT_GAME[1]


def test_a_whole_game_in_plain_on_a_terminal_with_a_spectator_and_no_relay(start, environment, tmp_path):
    port, no_relay = free_port(), {"LUDO_AUDIO_RELAYS": "none"}
    ann = start("Ann", "host", "--players", "Ann,guest", "--port", port, *SHORT_GAME, **no_relay)
    invitation, address = ann.invitation(), f"127.0.0.1:{port}"
    cy = start("Cy", "join", invitation, "--address", address, "--watch", "--name", "Cy", **no_relay)
    ann.hear("Cy is watching")
    arguments = ["join", "--plain", "--address", address, "--name", "Bob", "--set", "pace=10"]
    with Terminal(arguments, environment | no_relay, cwd=tmp_path) as bob:
        ann.hear("Bob asks to join")
        ann.press("y")
        bob.wait_for_text("You are Green, against Ann.")
        bob.press("k")
        bob.wait_for_text("Chat.")
        for key in "hi\r":
            bob.press(key)
        assert ann.hear("says") == cy.hear("says") == "Bob says: hi"
        ann.play()
        keys = itertools.cycle("r ")  # both hurry and roll; one alone would seem held down
        wait_for(lambda: bob.press(next(keys)) or b"Ann wins" in bob.output)
    cy.hear("Ann wins")
    assert stored(tmp_path / "home")[0].plays == stored(ann.home)[0].plays


@pytest.mark.parametrize(
    ("arguments", "env", "sentence"),
    [
        (["join", INVITATION[:-1]], {}, "12 digits, not 11"),
        (["join", "2134", INVITATION[4:8], INVITATION[8:]], {}, "two are swapped"),
        (["join", INVITATION, "--address", "nowhere"], {}, "HOST:PORT"),
        (["join", INVITATION], {"LUDO_AUDIO_RELAYS": "127.0.0.1:1"}, "LUDO_AUDIO_RELAYS cannot"),
        (["host", "--players", "Ann,guest", "--set", "teams=true"], {}, "Teams need four"),
        (["host"], {"LUDO_AUDIO_LISTEN": "here"}, "LUDO_AUDIO_LISTEN cannot"),
    ],
)
def test_a_mistake_is_one_sentence_and_status_2_before_any_connection(watched, arguments, env, sentence):
    status, lines = watched(*arguments, **env)
    assert (status, len(lines)) == (2, 1)
    assert sentence in lines[0]


@pytest.mark.parametrize("arguments", [[], ["play"]])
def test_play_at_home_loads_no_network_library_and_makes_no_socket(watched, arguments):
    status, lines = watched(*arguments, keys=["enter"] * 4)
    assert status == 0
    assert any(line.startswith("You roll") for line in lines)
    assert not any("NETWORK" in line for line in lines)


def test_doctor_names_the_relays_and_tries_them_only_when_asked(watched, relay):
    relays = {"LUDO_AUDIO_RELAYS": f"tcp:{relay.address},tcp:127.0.0.1:{(closed := free_port())}"}
    told = "\n".join(watched("doctor", **relays)[1])
    assert f"Relays in use: {relay.address} and 127.0.0.1:{closed}." in told
    assert "NETWORK" not in told
    _, lines = watched("doctor", "--relays", **relays)
    assert {"NETWORK websockets", "NETWORK socket", f"The relay {relay.address} works."} <= set(lines)
    assert any(line.startswith(f"The relay 127.0.0.1:{closed} does not answer. Try") for line in lines)


def test_join_with_no_invitation_lists_the_tables_and_takes_one(start):
    ann, bob = start("Ann", "host"), start("Bob", "join", "--name", "Bob")
    bob.press("enter", ann.invitation())
    assert bob.hear("network") == "This network cannot be searched for tables. An invitation may still work."
    bob.hear("^Table of Player One")
    ann.hear("Bob has joined")


def test_a_table_goes_on_after_junk_and_messages_that_are_too_large_or_too_deep(start):
    address = Address("127.0.0.1", free_port())
    ann = start("Ann", "host", "--players", "Ann,guest", "--port", address.port, *SHORT_GAME)
    bob = start("Bob", "join", invitation := ann.invitation(), "--name", "Bob")
    bob.hear("^You are")
    with socket.create_connection(address, timeout=20) as stranger, suppress(ConnectionError):
        stranger.sendall(bytes(range(256)) * 4)
        while stranger.recv(4096):
            pass
    deep = b'{"a":' + b"[" * 1500 + b"]" * 1500 + b"}"  # closed, since Python 3.14 reads far enough to notice
    for data, reason in ((b"\xff{", "against the rules"), (b" " * 5000, "too large"), (deep, "too deeply")):
        channel = run(enter(asyncio.open_connection(*address), Invitation.parse(invitation)))
        channel.send({"type": "hello", "name": f"Cy {len(data)}", "watch": True})
        ann.hear("is watching")
        background.soon(channel.write, data)
        assert reason in ann.hear("was disconnected")
        background.soon(channel.line.close)
    ann.press("r")
    bob.hear("Ann rolls 6")
