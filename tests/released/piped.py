"""The game as a program of its own, whose keys are written one at a time."""

import os
import re
import subprocess
import sys
import threading

from ludo_audio.network.invitation import Invitation
from tests.dispatcher import wait_for


class Piped:
    """With `checkout`, that release runs in place of today's code."""

    def __init__(self, home, command, checkout=None, **variables):
        variables |= {"LUDO_AUDIO_HOME": str(home), "LANGUAGE": "en"}
        if checkout:
            variables |= {"PYTHONPATH": str(checkout), "PYTHONDONTWRITEBYTECODE": "1"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        command = [sys.executable, "-m", "ludo_audio", *command.split()]
        self._process = subprocess.Popen(command, cwd=checkout, env=os.environ | variables, **pipes)
        self.lines = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self._process.stdout:
            self.lines.append(line.rstrip("\n"))

    def press(self, keys):
        self._process.stdin.write("".join(f"{key}\n" for key in keys))
        self._process.stdin.flush()

    def hear(self, pattern):
        return wait_for(lambda: re.search(pattern, "\n".join(self.lines)))[0]

    def invitation(self):
        return Invitation.parse(re.sub(r"\D", "", self.hear(r"(\d[ ,.]*){12}")))

    def finish(self):
        """All that it has said by the end of its input."""
        self._process.stdin.close()
        assert self._process.wait(60) == 0, self.lines[-8:]
        self._reader.join()
        return self.lines

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self._process:
            self._process.kill()
            self._reader.join()
