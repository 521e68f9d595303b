"""Small networks of Linux namespaces, with no link to the machine's own.

with two_homes() as (first, second, relay):
    subprocess.run([*first.prefix, "ludo-audio", "host"])
"""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import pytest

from tests.relay import Relay

_NAT = """
table ip home {
    chain out { type nat hook postrouting priority 100; oifname "wan" masquerade; }
    chain through { type filter hook forward priority 0; iifname "wan" ct state new drop; }
}
"""


class Machine:
    """A namespace, which lasts as long as a `cat` that reads from this process: nothing is ever left behind."""

    def __init__(self, stack):
        _need_namespaces()
        command = ["unshare", "--net", "sh", "-c", "echo made; exec cat"]
        self._holder = stack.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        stack.callback(self._holder.kill)
        if not self._holder.stdout.readline():
            pytest.skip("may not make network namespaces")
        self.address, self.relays = None, "none"
        self.run("ip link set lo up")

    @property
    def prefix(self):
        """Put this before a command. The command keeps the process id, so it can be killed as usual."""
        enter = ["nsenter", f"--net=/proc/{self._holder.pid}/ns/net"]
        return [*enter, "env", f"LUDO_AUDIO_RELAYS={self.relays}", "LUDO_AUDIO_LISTEN=0.0.0.0"]

    def run(self, script, stdin=""):
        subprocess.run([*self.prefix, "sh", "-ec", script], input=stdin, text=True, check=True)

    def wire(self, name, address, other, other_name, other_address):
        self.run(f"ip link add {name} type veth peer name {other_name} netns {other._holder.pid}")
        for machine, device, host in ((self, name, address), (other, other_name, other_address)):
            machine.run(f"ip address add {host}/24 dev {device}; ip link set {device} up")
            machine.address = machine.address or host

    def cut_line(self):
        """Packets vanish without a word, as on a dead line."""
        chains = (
            f"chain {hook} {{ type filter hook {hook} priority 0; policy drop; }}" for hook in ("input", "output")
        )
        self.run("nft -f -", "table inet cut {\n" + "\n".join(chains) + "\n}\n")

    def mend_line(self):
        self.run("nft delete table inet cut")


def _need_namespaces():
    if missing := [name for name in ("ip", "nft", "nsenter", "unshare") if not shutil.which(name)]:
        pytest.skip(f"needs {', '.join(missing)}")
    if os.geteuid() != 0:
        pytest.skip("only root can make network namespaces")


@contextmanager
def one_network():
    """Two machines on one wire, with no relay."""
    with ExitStack() as stack:
        first, second = Machine(stack), Machine(stack)
        first.wire("lan", "192.168.1.2", second, "lan", "192.168.1.3")
        yield first, second


@contextmanager
def two_homes():
    """Two machines, each behind a router that lets nothing in, and a running relay that both are set to use."""
    with ExitStack() as stack:
        internet, homes = Machine(stack), []
        for number, outside in enumerate(("198.51.100", "203.0.113")):
            router, home = Machine(stack), Machine(stack)
            internet.wire(f"home{number}", f"{outside}.1", router, "wan", f"{outside}.2")
            router.wire("lan", "192.168.1.1", home, "lan", "192.168.1.2")
            router.run(f"ip route add default via {outside}.1; echo 1 >/proc/sys/net/ipv4/ip_forward; nft -f -", _NAT)
            home.run("ip route add default via 192.168.1.1")
            homes.append(home)
        relay = stack.enter_context(Relay(internet.address, prefix=internet.prefix))
        for home in homes:
            home.relays = f"tcp:{relay.address}"
        yield *homes, relay
