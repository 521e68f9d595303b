"""Makes the program's folder with PyInstaller, in a Windows Python of its own: on Windows, or else under Wine."""

import os
import shutil
import sys
from pathlib import Path, PureWindowsPath

from packaging.requirements import Requirement

from tools.windows.wine_gaps import add_random_numbers
from tools.wine import driver as wine
from tools.wine.driver import BASE_PYTHON, SCRIPTS, VENV_PYTHON, WHEELS, Windows

NATIVE = sys.platform == "win32"
PYINSTALLER = "pyinstaller>=6.10,<7"
_WORK = PureWindowsPath(r"C:\work")
# The installer packs far better what is not packed already.
_VARIABLES = {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}


def freeze(windows: Windows) -> tuple[Path, list[Path]]:
    """The program's folder, and every file that went into it. On Windows, Wine's drive C is a plain folder."""
    _set_up(windows)
    _install(windows)
    work = windows.local(_WORK)
    folders = ("--workpath", _path(windows, _WORK), "--distpath", _path(windows, _WORK / "dist"))
    # Run from the project's folder, they would freeze the clone and not the wheel.
    work.mkdir(exist_ok=True)
    for name in ("ludo-audio.spec", "start.py"):
        shutil.copy(Path(__file__).with_name(name), work)
    spec = _path(windows, _WORK / "ludo-audio.spec")
    _python(windows, VENV_PYTHON, "-m", "PyInstaller", "--noconfirm", "--clean", *folders, spec)
    sources = (work / "ludo-audio/sources.txt").read_text("utf-8").splitlines()
    return work / "dist/Ludo Audio", [work.parent / source for source in sources]


def _set_up(windows: Windows) -> None:
    if not NATIVE:
        wine.set_up(windows)
        wine.keep_running(windows)
        add_random_numbers(windows)  # PyInstaller imports cryptography to see what it needs
    elif not windows.local(VENV_PYTHON).exists():
        wine.fetch_python(windows.local(BASE_PYTHON))
        _python(windows, BASE_PYTHON / "python.exe", "-m", "venv", _path(windows, SCRIPTS.parent))


def _install(windows: Windows) -> None:
    wheels = windows.local(WHEELS)
    for wheel in (wine.build_wheel(wheels), wine.fetch(Requirement(PYINSTALLER), wheels)):
        wine.fetch_dependencies(wheel, pins={})
    pip = (VENV_PYTHON, "-m", "pip", "--disable-pip-version-check")
    offline = ("--no-index", "--find-links", _path(windows, WHEELS))
    _python(windows, *pip, "uninstall", "--yes", "ludo-audio")
    _python(windows, *pip, "install", "--no-compile", *offline, "ludo-audio", PYINSTALLER)


def _path(windows: Windows, path: PureWindowsPath) -> object:
    return windows.local(path) if NATIVE else path


def _python(windows: Windows, python: PureWindowsPath, *arguments: object) -> None:
    if NATIVE:
        # PyInstaller takes a library from wherever PATH first has it, so PATH holds only Python's and Windows' own.
        path = f"{windows.local(BASE_PYTHON / 'Library/bin')};{os.environ['SYSTEMROOT']}\\System32"
        wine.run(windows.local(python), "-I", *arguments, env=os.environ | _VARIABLES | {"PATH": path})
    else:
        wine.run("wine", python, "-I", *arguments, env=windows.environment(**_VARIABLES))
