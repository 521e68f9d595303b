"""The transport's figures: python -m tests.network.measure. The last needs root, for network namespaces."""

import os
import random
import socket
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack

import psutil

from ludo_audio.network.addresses import Address
from ludo_audio.network.dialer import Dialer
from tests import local
from tests.namespaces import two_homes
from tests.network.peers import INVITATION, TICKET, Peer, Program
from tests.relay import Relay

_IMPORT = """
import time
start = time.perf_counter()
import ludo_audio.network.dialer
print(time.perf_counter() - start)
"""


def show(name, seconds):
    print(f"{name}: median {statistics.median(seconds) * 1000:.2f} ms, worst {max(seconds) * 1000:.2f} ms", flush=True)


def timed(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def dial(stack, credential, relays=(), address=None):
    peer = Peer()
    stack.callback(Dialer(INVITATION.table, credential, relays, address, False, peer.call, peer).close)
    return peer


def joining(relay):
    def launch():
        with Program("guest", env=os.environ | relay.env) as guest:
            guest.next("connected")

    with Program("host", env=os.environ | relay.env) as host, ExitStack() as stack:
        host.next("relay_changed")
        show("import", [float(subprocess.check_output([sys.executable, "-c", _IMPORT])) for _ in range(10)])
        show("a new process to connected", [timed(launch) for _ in range(10)])
        with ExitStack() as few:
            show(
                "dialling to connected",
                [timed(lambda: dial(few, INVITATION, [relay.address]).outcome()) for _ in range(10)],
            )
        start = time.perf_counter()
        guests = [dial(stack, INVITATION, [relay.address]) for _ in range(23)]
        connections = [guest.next("connected") for guest in guests]
        print(f"23 guests at once: {time.perf_counter() - start:.2f} s")
        trips = [timed(lambda: (connections[0].send({"roll": 1}), guests[0].next("received"))) for _ in range(500)]
        show("round trip", trips)
        with socket.create_server(("127.0.0.1", 0)) as server, socket.create_connection(server.getsockname()) as bare:
            far = stack.enter_context(server.accept()[0])
            show(
                "bare TCP", [timed(lambda: (bare.send(b"?"), far.send(far.recv(1)), bare.recv(1))) for _ in range(500)]
            )
        process = psutil.Process(host.process.pid)
        print(f"idle host with 23: {process.cpu_percent(20):.1f}% of a core, {process.memory_info().rss / 1e6:.0f} MB")


def returning(relay, direct):
    with ExitStack() as stack:
        host = stack.enter_context(Program("host", env=os.environ | relay.env))
        port = int(host.next("listening"))
        guest = (
            dial(stack, TICKET, address=Address("127.0.0.1", port)) if direct else dial(stack, TICKET, [relay.address])
        )
        guest.next("connected")
        hosts, relays = [], []
        for _ in range(5):
            host.kill()
            time.sleep(random.uniform(1, 2))
            host = stack.enter_context(Program("host", port, env=os.environ | relay.env))
            host.next("listening")
            hosts.append(timed(guest.next, "connected"))
        show(f"back after a killed host, {'direct' if direct else 'relayed'}", hosts)
        if not direct:
            for _ in range(5):
                relay.kill()
                time.sleep(random.uniform(1, 2))
                relay.start()
                relays.append(timed(guest.next, "connected"))
            show("back after a killed relay", relays)


def dead_line():
    with two_homes() as (first, second, _), Program("host", prefix=first.prefix) as host:
        with Program("returning", prefix=second.prefix) as guest:
            guest.next("connected")
            noticed, back = [], []
            for machine in (first, second) * 2:
                machine.cut_line()
                noticed.append(timed(lambda: (host.next("disconnected"), guest.next("disconnected"))))
                time.sleep(random.uniform(2, 8))
                machine.mend_line()
                back.append(timed(guest.next, "connected"))
        show("a dead line noticed", noticed)
        show("back after a dead line", back)


if __name__ == "__main__":
    local.guard()
    with Relay() as relay:
        joining(relay)
        returning(relay, direct=True)
        returning(relay, direct=False)
    dead_line()
