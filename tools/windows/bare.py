"""A fresh Wine with no Python in it, where the download is installed as a player would install it."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Self

from tools.nvda import stand_in
from tools.windows import wine_gaps
from tools.wine.driver import PATIENCE, PLAYGROUND, Windows, fetch_python, keep_running, make_prefix, run, stop


class Bare(Windows):
    def environment(self, **more: str) -> dict[str, str]:
        usual = super().environment()
        return usual | {"WINEPATH": "", "WINEDLLOVERRIDES": f"{usual['WINEDLLOVERRIDES']};version=n,b"} | more

    @property
    def user(self) -> PureWindowsPath:
        (folder,) = (user for user in self.local(PureWindowsPath(r"C:\users")).iterdir() if user.name != "Public")
        return PureWindowsPath(r"C:\users", folder.name)

    @property
    def installed(self) -> PureWindowsPath:
        return self.user / "AppData/Local/Programs/Ludo Audio"

    @property
    def start_menu(self) -> PureWindowsPath:
        return self.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Ludo Audio"

    def starting(self, *command: object) -> Self:
        return replace(self, game=command)

    def play(self, *arguments: object, keys: str = "", **options: object) -> str:
        """The game on pipes."""
        return self.run(*self.game, *arguments, lines="".join(f"{key}\n" for key in keys.split()), **options)

    @contextmanager
    def serving(self, *arguments: object) -> Iterator[str]:
        """The game as a server, from its first line on. It must log no error."""
        command = ["wine", *map(str, (*self.game, *arguments))]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)  # Wine cannot hand Python a Linux file
        with subprocess.Popen(command, cwd=self.local(PLAYGROUND), env=self.environment(), **pipes) as server:
            try:
                first_line = server.stdout.readline().decode()
                assert first_line, server.stderr.read().decode(errors="replace")
                yield first_line
            finally:
                server.kill()
            logged = server.communicate(timeout=PATIENCE)[1].decode(errors="replace")
        assert " ERROR " not in logged, logged

    def registry(self, key: str) -> dict[str, str]:
        """Its values, or none if there is no such key."""
        command = ["wine", "reg", "query", key]
        found = subprocess.run(command, env=self.environment(), capture_output=True, text=True, errors="replace").stdout
        return dict(re.findall(r"^ +(\S+) +REG_\w+ +(.*)", found, re.MULTILINE))


def make_bare(folder: Path) -> Bare:
    windows = Bare(folder)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    make_prefix(windows)
    # Windows that nobody sees, so that a shortcut can open its console with no screen.
    run("wine", "reg", "add", r"HKCU\Software\Wine\Drivers", "/v", "Graphics", "/d", "null", env=windows.environment())
    stop(windows)
    with tempfile.TemporaryDirectory() as scratch:
        fetch_python(python := Path(scratch, "python"))
        wine_gaps.add_c_library(windows, python)
    wine_gaps.add_random_numbers(windows)
    wine_gaps.add_list_of_interfaces(windows)
    stand_in.build(windows)
    windows.local(PLAYGROUND).mkdir()
    keep_running(windows)
    return windows
