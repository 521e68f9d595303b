"""Tests and tools stay on this machine. Importing this sets the variables for this process and all that it starts."""

import ipaddress
import os
import socket
import sys

VARIABLES = {"LUDO_AUDIO_RELAYS": "none", "LUDO_AUDIO_LISTEN": "127.0.0.1"}
os.environ.update(VARIABLES)

refused = []  # kept, because the code under test may swallow the error or raise it on another thread


class LeftTheMachine(RuntimeError):
    pass


def guard():
    """From now on this process can only reach loopback and Unix sockets."""
    sys.addaudithook(_audit)
    for name in ("bind", "connect", "connect_ex", "sendto"):
        _check_before(name)


def _check_before(name):
    """These methods look a host's name up before they raise their audit event."""
    method = getattr(socket.socket, name)

    def checked(self, *arguments):
        _check_address(name, self, arguments[-1])
        return method(self, *arguments)

    setattr(socket.socket, name, checked)


def _audit(event, arguments):
    if event in ("socket.bind", "socket.connect", "socket.sendto", "socket.sendmsg"):
        _check_address(event, *arguments)
    elif event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        _check_host(event, arguments[0])
    elif event == "socket.getnameinfo":
        _check_host(event, arguments[0][0])


def _check_address(action, sock, address):
    if address is not None and sock.family != getattr(socket, "AF_UNIX", None):
        _check_host(action, address[0])


def _check_host(action, host):
    try:
        local = host == "localhost" or ipaddress.ip_address(str(host)).is_loopback
    except ValueError:
        local = False
    if not local:
        refused.append(f"{action} {host!r}")
        raise LeftTheMachine(refused[-1])
