"""A private, real Speech Dispatcher for tests.

    with Dispatcher() as daemon:
        subprocess.run(command, env=os.environ | daemon.env)
        assert daemon.spoken() == ["Main menu"]

Under `env` a program reaches this daemon or none: it starts no other, and finds no sound card of the user's.
"""

import glob
import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self, TypeVar

import psutil
import pytest

from ludo_audio.output.speech.dispatcher import SYSTEM_PACKAGES

T = TypeVar("T")

_QUEUED = re.compile(r"Queueing message \|(.*)\| with priority")


def require(*programs: str) -> None:
    """Skip the test unless these programs are installed."""
    if missing := [program for program in programs if shutil.which(program) is None]:
        pytest.skip(f"needs {', '.join(missing)}")


def wait_for(condition: Callable[[], T], limit: float = 30) -> T:
    """The condition's first true value. The limit is only there to end a test that has failed."""
    end = time.monotonic() + limit
    while not (value := condition()):
        assert time.monotonic() < end, "waited in vain"
        time.sleep(0.01)
    return value


def isolated(folder: Path) -> dict[str, str]:
    """Variables under which speech and sound look for their servers in this folder only."""
    return {
        "SPEECHD_ADDRESS": f"unix_socket:{folder}/speech",
        "SPEECHD_CMD": shutil.which("false") or "false",  # what clients run to start a daemon
        "PULSE_SERVER": f"unix:{folder}/sound",
        "PIPEWIRE_REMOTE": f"{folder}/pipewire",
        "ALSA_CONFIG_PATH": os.devnull,
        "XDG_RUNTIME_DIR": str(folder),
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/bus",
        "DISPLAY": f"{folder}/display",  # so that the user's Orca counts as another desktop's
    }


class Dispatcher:
    """With `audio` "instant" speech takes no time, with "real" as long as it would aloud; "none" has no device."""

    def __init__(self, audio: Literal["instant", "real", "none"] = "instant") -> None:
        require("speech-dispatcher", "espeak-ng")
        if not any(glob.glob(f"{folder}/speechd") for folder in SYSTEM_PACKAGES):
            require("python3-speechd")
        self.audio = audio
        self._folder = Path(tempfile.mkdtemp(prefix="spd"))  # pytest's own folders are too long for a socket
        self.env = isolated(self._folder)
        self._daemon: subprocess.Popen[bytes] | None = None
        self._pulse: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        _end(self._pulse)
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self) -> None:
        """Start it, or start it again after `kill`. The log goes on."""
        folder = self._folder
        if self.audio == "real":
            self.plug_in()
        (folder / ".libao").write_text("default_driver=null\n")
        (folder / "espeak-ng.conf").write_text("")
        (folder / "speechd.conf").write_text(
            f'AudioOutputMethod "{"libao" if self.audio == "instant" else "pulse"}"\n'
            f'AddModule "espeak-ng" "sd_espeak-ng" "{folder}/espeak-ng.conf"\n'
            "DefaultModule espeak-ng\n"
        )
        (folder / "pid").unlink(missing_ok=True)
        self._daemon = self._serve(
            "speech",
            "speech-dispatcher",
            *("--run-single", "--timeout=0", "--log-level=5", f"--log-dir={folder}", f"--config-dir={folder}"),
            *(f"--pid-file={folder}/pid", "--communication-method=unix_socket", f"--socket-path={folder}/speech"),
        )
        with socket.socket(socket.AF_UNIX) as client:  # it listens before it has loaded its synthesizer
            client.settimeout(30)
            client.connect(f"{folder}/speech")
            client.sendall(b"GET RATE\r\n")
            client.recv(100)

    def plug_in(self) -> None:
        """Provide a sound card that plays in real time, to nobody."""
        require("pulseaudio")
        self._pulse = self._pulse or self._serve(
            "sound",
            "pulseaudio",
            *("-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"),
            "--load=module-null-sink norewinds=1",
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={self._folder}/sound",
        )

    def kill(self) -> None:
        _end(self._daemon)
        self._daemon = None

    def freeze(self) -> None:
        assert self._daemon
        self._daemon.send_signal(signal.SIGSTOP)

    def thaw(self) -> None:
        assert self._daemon
        self._daemon.send_signal(signal.SIGCONT)

    def log(self) -> str:
        """Everything the daemon has logged, which includes each command that it was sent."""
        return (self._folder / "speech-dispatcher.log").read_text(encoding="utf-8", errors="replace")

    def spoken(self) -> list[str]:
        """Each text that it was given to speak, in order, even if it was cut short later. Blanks are left out."""
        return [text for text in _QUEUED.findall(self.log()) if text.strip()]

    def _serve(self, socket_name: str, *command: str) -> subprocess.Popen[bytes]:
        home = str(self._folder)
        env = os.environ | self.env | {"HOME": home, "XDG_CONFIG_HOME": home, "XDG_CACHE_HOME": home}
        quiet = subprocess.DEVNULL
        server = subprocess.Popen(command, env=env, stdin=quiet, stdout=quiet, stderr=quiet)

        def listening() -> bool:
            assert server.poll() is None, f"{command[0]} did not start"
            with socket.socket(socket.AF_UNIX) as client:
                return client.connect_ex(f"{home}/{socket_name}") == 0

        try:
            wait_for(listening)
        except BaseException:
            _end(server)
            raise
        return server


def _end(server: subprocess.Popen[bytes] | None) -> None:
    if server is None or server.poll() is not None:
        return
    children = psutil.Process(server.pid).children(recursive=True)
    server.kill()
    server.wait()
    for child in children:
        with suppress(psutil.Error):
            child.kill()
