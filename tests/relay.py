"""The real magic-wormhole transit relay, in a process of its own."""

import subprocess
import sys

from ludo_audio.network.addresses import Address

# What `twist transitrelay` runs. This also tells its port, and ends when the process that started it does.
_SCRIPT = """
import os, sys, threading
from twisted.internet import reactor
from wormhole_transit_relay import server_tap
options = server_tap.Options()
options.parseOptions(["--port", sys.argv[1]])
server_tap.makeService(options).startService()
(port,) = (reader.getHost().port for reader in reactor.getReaders() if hasattr(reader, "getHost"))
print(port, flush=True)
threading.Thread(target=lambda: (sys.stdin.read(), os._exit(0)), daemon=True).start()
reactor.run()
"""


class Relay:
    """`prefix` is a command to run it under, as tests/namespaces.py gives."""

    def __init__(self, host="127.0.0.1", port=0, prefix=()):
        self.address, self._prefix, self.process = Address(host, port), prefix, None

    @property
    def env(self):
        return {"LUDO_AUDIO_RELAYS": f"tcp:{self.address}"}

    def start(self):
        """Returns once it listens: after a kill, on the same port as before."""
        host, port = self.address
        command = [*self._prefix, sys.executable, "-c", _SCRIPT, f"tcp:{port}:interface={host}"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.address = Address(host, int(self.process.stdout.readline()))
        return self

    def kill(self):
        if self.process:
            with self.process:
                # On Windows that would kill only a launcher. Closing the relay's input ends it just as abruptly.
                if sys.platform != "win32":
                    self.process.kill()
            self.process = None

    __enter__ = start

    def __exit__(self, *_):
        self.kill()
