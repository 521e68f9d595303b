"""Libraries that Windows 10 has and Wine 8 lacks. They go into Wine's system folder, never into the download."""

import shutil
from pathlib import Path, PureWindowsPath

from tools.nvda.stand_in import ABOVE_RPCRT4, COMPILER
from tools.nvda.stand_in import SOURCES as STAND_IN
from tools.wine.driver import Windows, run

_SOURCES = Path(__file__).parent
_SYSTEM = PureWindowsPath(r"C:\windows\system32")


def add_random_numbers(windows: Windows) -> None:
    run(COMPILER, "-shared", "-o", windows.local(_SYSTEM / "bcryptprimitives.dll"), _SOURCES / "random.c")


def add_c_library(windows: Windows, python: Path) -> None:
    """Microsoft's own, from a conda Python. Wine's lacks functions that NumPy calls."""
    shutil.copyfile(python / "ucrtbase.dll", windows.local(_SYSTEM / "ucrtbase.dll"))


def add_list_of_interfaces(windows: Windows) -> None:
    """The call that Prism needs. Only a program that runs with "version=n" in WINEDLLOVERRIDES gets it."""
    sources = (_SOURCES / "preload.c", _SOURCES / "preload.def", STAND_IN / "interfaces.c")
    run(COMPILER, "-shared", ABOVE_RPCRT4, "-o", windows.local(_SYSTEM / "version.dll"), *sources)
