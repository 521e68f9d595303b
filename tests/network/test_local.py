"""The guard is shown audit events and stand-in sockets, so nothing would leave even if it were broken."""

import os
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests import local

ROOT = Path(__file__).parents[2]
INTERNET = SimpleNamespace(family=socket.AF_INET)


@pytest.mark.parametrize("host", ["192.0.2.1", "2001:db8::1", "224.0.0.251", "0.0.0.0", "", "relay.invalid"])
def test_every_way_out_is_refused(host):
    attempts = [
        *((sys.audit, f"socket.{name}", INTERNET, (host, 1)) for name in ("bind", "connect", "sendto", "sendmsg")),
        *((sys.audit, f"socket.{name}", host) for name in ("getaddrinfo", "gethostbyname", "gethostbyaddr")),
        (sys.audit, "socket.getnameinfo", (host, 1)),
        *((getattr(socket.socket, name), INTERNET, (host, 1)) for name in ("bind", "connect", "connect_ex", "sendto")),
    ]
    for function, *arguments in attempts:
        with pytest.raises(local.LeftTheMachine):
            function(*arguments)
    assert len(local.refused) == len(attempts)
    local.refused.clear()


def test_loopback_is_open():
    with socket.create_server(("127.0.0.1", 0)) as server, socket.create_connection(server.getsockname()):
        assert not local.refused


def test_a_test_fails_even_if_another_thread_swallows_the_refusal(tmp_path):
    (tmp_path / "test_it.py").write_text(
        "import concurrent.futures, sys\n"
        "def test_it():\n"
        "    with concurrent.futures.ThreadPoolExecutor() as pool:\n"
        "        pool.submit(sys.audit, 'socket.getaddrinfo', 'relay.invalid')\n"
    )
    command = [sys.executable, "-m", "pytest", "-p", "tests.conftest", "-p", "no:cacheprovider", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert "reached beyond this machine: socket.getaddrinfo 'relay.invalid'" in done.stdout


def test_tools_override_the_variables_of_whoever_runs_them():
    script = "import os, tools; print(os.environ['LUDO_AUDIO_RELAYS'], os.environ['LUDO_AUDIO_LISTEN'])"
    theirs = os.environ | {"LUDO_AUDIO_RELAYS": "tcp:127.0.0.1:1", "LUDO_AUDIO_LISTEN": "::1"}
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=theirs).split() == [
        b"none",
        b"127.0.0.1",
    ]
