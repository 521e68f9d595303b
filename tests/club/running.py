"""A real club as a process, and the real Caddy before it, both on loopback."""

import os
import socket
import ssl
import subprocess
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path

DEPLOYED = Path(__file__).parents[2] / "docs" / "club"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def fetch(url, context=None):
    """The status and the text, past any proxy of this machine's."""
    handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=context)
    try:
        with urllib.request.build_opener(*handlers).open(url, timeout=5) as response:
            return response.status, response.read().decode()
    except urllib.error.HTTPError as error:
        with error:
            return error.code, error.read().decode()


class RunningClub:
    def __init__(self, home, *flags, port=None):
        self.home, self._flags, self.port = home, flags, port or free_port()
        self.url, self.log = f"http://127.0.0.1:{self.port}", home / "club.log"
        self._env = os.environ | {"LUDO_AUDIO_HOME": str(home), "LANGUAGE": "en", "OPENBLAS_NUM_THREADS": "1"}
        home.mkdir(parents=True, exist_ok=True)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self):
        command = [sys.executable, "-m", "ludo_audio", "club", "--port", str(self.port), *self._flags]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, env=self._env, text=True)
        self.first_line = self.process.stdout.readline().strip()
        assert self.first_line, self.log.read_text()
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Caddy:
    """With the Caddyfile that owners use, but a certificate authority of its own, so that it asks nobody."""

    def __init__(self, home, club_port):
        self.url, self._home = f"https://127.0.0.1:{free_port()}", home
        self.root = home / "caddy" / "pki" / "authorities" / "local" / "root.crt"
        site = (DEPLOYED / "Caddyfile").read_text().replace("8642", str(club_port))
        site = site.replace("club.example.org {", f"{self.url} {{\nbind 127.0.0.1\ntls internal")
        home.mkdir(parents=True)
        options = f"admin 127.0.0.1:{free_port()}\nskip_install_trust\nauto_https disable_redirects\nocsp_stapling off"
        (home / "Caddyfile").write_text(f"{{\n{options}\n}}\n{site}")
        self._env = os.environ | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(home))

    def __enter__(self):
        with (self._home / "log").open("w") as log:
            self._process = subprocess.Popen(["caddy", "run"], cwd=self._home, env=self._env, stderr=log)
        for _ in range(400):
            try:
                self.fetch("/health")
            except OSError:
                time.sleep(0.05)
            else:
                return self
        self.__exit__()
        raise AssertionError((self._home / "log").read_text())

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()

    def fetch(self, path):
        return fetch(self.url + path, ssl.create_default_context(cafile=self.root))

    def reload(self):
        subprocess.run(
            ["caddy", "reload", "--force", "--config", "Caddyfile"],
            cwd=self._home,
            env=self._env,
            check=True,
            capture_output=True,
        )
