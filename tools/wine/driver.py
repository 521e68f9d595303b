"""Windows Python under Wine: setting it up, installing the wheel, and running the game in its console."""

import email
import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

import pexpect
import pyte
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.local import VARIABLES

ROOT = Path(__file__).resolve().parents[2]
PYTHON = "3.11"
MARKERS = {
    "os_name": "nt",
    "sys_platform": "win32",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
    "python_version": PYTHON,
    "python_full_version": f"{PYTHON}.0",
    "extra": "",
}
# Later releases need bcryptprimitives.dll, which Windows has and Wine 8 lacks.
PINS = {"cryptography": "==42.0.8"}
BASE_PYTHON, WHEELS = PureWindowsPath(r"C:\python"), PureWindowsPath(r"C:\wheels")
SCRIPTS, SITE_PACKAGES = PureWindowsPath(r"C:\venv\Scripts"), PureWindowsPath(r"C:\venv\Lib\site-packages")
GAME, VENV_PYTHON = SCRIPTS / "ludo-audio.exe", SCRIPTS / "python.exe"
# No one code page has all these letters, and "#" and "%" mean something in SQLite's addresses.
PLAYGROUND = PureWindowsPath(r"C:\Zoë Иван 李 #1 100%")
PATIENCE = 60  # seconds
UP, DOWN, ENTER, ESCAPE, CTRL_C, CTRL_S = "\x1b[A", "\x1b[B", "\r", "\x1b", "\x03", "\x13"
CTRL_C_AS_KEY = "\x07"

# Runs first in every Python of the virtual environment, and undoes the ways in which Wine is not Windows.
SITECUSTOMIZE = r"""
import os

# Wine has taken its language from these. Windows has none of them.
for name in [name for name in os.environ if name.startswith(("LANG", "LC_"))]:
    del os.environ[name]

if nvda := os.environ.get("CHECK_NVDA"):
    import ctypes

    if not ctypes.CDLL(r"C:\stand-in\interfaces.dll").offer(nvda == "reports"):
        raise SystemExit("interfaces.dll could not stand in for Wine's missing calls")

# Wine passes on only what changed on the screen, so a redraw that changes nothing would go unseen.
if draws := os.environ.get("CHECK_DRAWS"):
    from prompt_toolkit.output.win32 import Win32Output
    from prompt_toolkit.renderer import Renderer

    record = open(draws, "ab", buffering=0)

    def render(*arguments, original=Renderer.render, **options):
        record.write(b"\n")
        original(*arguments, **options)

    def write(self, text, original=Win32Output.write):
        record.write(text.encode())
        original(self, text)

    Renderer.render, Win32Output.write = render, write

if console := os.environ.get("CHECK_CONSOLE"):
    import ctypes
    import signal

    from prompt_toolkit.input import win32
    from prompt_toolkit.output import windows10

    # Wine's console agrees to use escape codes both ways, as that of Windows 10 does, and then does not.
    windows10.is_win_vt100_enabled = lambda: False
    win32._is_win_vt100_input_enabled = lambda: console == "modern"
    CODES = {38: "\x1b[A", 40: "\x1b[B"} if console == "modern" else {}

    def mend(reader):
        def get_keys(self, read, records, original=reader._get_keys):
            for record in records[: read.value]:
                key = record.Event.KeyEvent
                if record.EventType != 1 or not key.KeyDown:
                    continue
                if key.VirtualKeyCode == 27:  # Wine gives Escape no character
                    key.uChar.UnicodeChar = "\x1b"
                if key.uChar.UnicodeChar == "\x07":  # stands for Ctrl+C, which Wine never passes on as a key
                    key.uChar.UnicodeChar, mode = "\x03", ctypes.c_ulong()
                    ctypes.windll.kernel32.GetConsoleMode(self.handle, ctypes.byref(mode))
                    if mode.value & 1:  # ENABLE_PROCESSED_INPUT
                        signal.raise_signal(signal.SIGINT)
                yield from CODES.get(key.VirtualKeyCode) or original(self, type(read)(1), [record])

        reader._get_keys = get_keys

    mend(win32.ConsoleInputReader)
    mend(win32.Vt100ConsoleInputReader)
"""


def run(*command: object, env: dict[str, str] | None = None) -> None:
    """A step of the set-up, which is silent unless it fails."""
    done = subprocess.run(
        list(map(str, command)), input="", capture_output=True, text=True, errors="replace", cwd=ROOT, env=env
    )
    if done.returncode:
        sys.exit(f"{' '.join(done.args)} failed:\n{done.stdout}{done.stderr}")


@dataclass
class Windows:
    folder: Path
    home: PureWindowsPath = PLAYGROUND
    game: tuple[object, ...] = (GAME,)  # the command that a console runs

    def local(self, path: PureWindowsPath) -> Path:
        return self.folder.joinpath("prefix", "drive_c", *path.parts[1:])

    def environment(self, **more: str) -> dict[str, str]:
        """Built from nothing, since Wine would hand our pip and Python settings on to Windows."""
        return {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "LC_ALL": "C.UTF-8",
            "TERM": "xterm",
            "WINEPREFIX": str(self.folder / "prefix"),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            # Wine would offer to download the first two, and its own C library lacks functions that NumPy calls.
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;ucrtbase=n,b",
            "WINEPATH": r"C:\python\Library\bin",
            "LUDO_AUDIO_HOME": str(self.home),
            "SDL_AUDIODRIVER": "dummy",
            **VARIABLES,
        } | more

    def run(self, *command: object, lines: str = "", status: int = 0, **variables: str) -> str:
        """What a Windows program prints into a pipe, which must be UTF-8."""
        done = subprocess.run(
            ["wine", *map(str, command)],
            input=lines.replace("\n", "\r\n").encode(),
            capture_output=True,
            cwd=self.local(PLAYGROUND),
            env=self.environment(**variables),
            timeout=2 * PATIENCE,
        )
        last_words = (done.stdout[-2000:] + done.stderr).decode(errors="replace")
        assert (done.returncode, done.stderr) == (status, b""), f"status {done.returncode}\n{last_words}"
        return done.stdout.decode().replace("\r\n", "\n")


def make_prefix(windows: Windows) -> None:
    for command in (("wineboot", "--init"), ("winecfg", "-v", "win10")):
        run("wine", *command, env=windows.environment())


def fetch_python(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    channel = ("--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", "--prefix", folder, "--platform", "win-64", *channel, f"python={PYTHON}")
    if sys.platform != "win32":
        # micromamba puts pip where Linux would have it, and Wine would take that `lib` for `Lib`.
        shutil.rmtree(folder / "lib", ignore_errors=True)


def set_up(windows: Windows) -> None:
    """Wine, Python and an empty virtual environment, unless an earlier run left them."""
    python, ready = windows.local(BASE_PYTHON), windows.folder / "ready"
    if ready.exists():
        return
    make_prefix(windows)
    fetch_python(python)
    run("wine", python / "python.exe", "-m", "venv", "--clear", SCRIPTS.parent, env=windows.environment())
    ready.touch()


def keep_running(windows: Windows) -> None:
    """Or Wine would take some seconds to start again for each command."""
    for command in (["wineserver", f"--persistent={PATIENCE}"], ["wine", "wineboot"]):
        # Wine's services would hold a pipe open for as long as they run.
        subprocess.run(command, env=windows.environment(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def stop(windows: Windows) -> None:
    subprocess.run(["wineserver", "--kill"], env=windows.environment(), check=False)  # only this prefix's


def install(windows: Windows) -> None:
    fetch_dependencies(build_wheel(windows.local(WHEELS)), PINS)
    # Windows' own pip has the last word on whether anything is missing.
    pip, offline = (VENV_PYTHON, "-m", "pip", "--disable-pip-version-check"), ("--no-index", f"--find-links={WHEELS}")
    run("wine", *pip, "uninstall", "--yes", "ludo-audio", env=windows.environment())
    pinned = [name + version for name, version in PINS.items()]
    run("wine", *pip, "install", "--no-compile", *offline, "ludo-audio", *pinned, env=windows.environment())
    windows.local(SITE_PACKAGES / "sitecustomize.py").write_text(SITECUSTOMIZE)


def build_wheel(folder: Path) -> Path:
    for old in folder.glob("ludo_audio-*.whl"):
        old.unlink()
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    (wheel,) = folder.glob("ludo_audio-*.whl")
    return wheel


def fetch_dependencies(wheel: Path, pins: Mapping[str, str]) -> None:
    """One by one, because pip reads environment markers for this system even when it fetches for another."""
    with zipfile.ZipFile(wheel) as archive:
        (name,) = (name for name in archive.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", name))
        metadata = email.message_from_bytes(archive.read(name))
    wanted: dict[str, Requirement] = {}
    for needed in map(Requirement, metadata.get_all("Requires-Dist", [])):
        if not needed.marker or needed.marker.evaluate(MARKERS):
            name = canonicalize_name(needed.name)
            wanted.setdefault(name, needed).specifier &= needed.specifier & pins.get(name, "")
    for needed in wanted.values():
        fetch_dependencies(fetch(needed, wheel.parent), pins)


def fetch(needed: Requirement, folder: Path) -> Path:
    if not find_wheel(needed, folder):
        pip, wanted = (sys.executable, "-m", "pip"), ("--no-deps", f"{needed.name}{needed.specifier}")
        target = ("--platform=win_amd64", f"--python-version={PYTHON}", "--only-binary=:all:")
        try:
            run(*pip, "download", *target, "--dest", folder, *wanted)
        except SystemExit:  # only a source archive, which will do if it is pure Python
            run(*pip, "wheel", "--wheel-dir", folder, *wanted)
    return find_wheel(needed, folder) or sys.exit(f"No Windows wheel of {needed}")


def find_wheel(needed: Requirement, folder: Path) -> Path | None:
    for wheel in (*folder.glob("*-any.whl"), *folder.glob("*-win_amd64.whl")):
        name, version, *_ = wheel.name.split("-")
        if canonicalize_name(name) == canonicalize_name(needed.name) and version in needed.specifier:
            return wheel
    return None


class Console:
    """The game in a Windows console, which Wine draws on a pseudo-terminal."""

    def __init__(self, windows: Windows, *arguments: str, **variables: str) -> None:
        self._screen = pyte.Screen(120, 50)
        self._stream = pyte.ByteStream(self._screen)
        self.child = pexpect.spawn(
            "wine",
            [*map(str, windows.game), *arguments],
            cwd=windows.local(PLAYGROUND),
            env=windows.environment(**variables),
            dimensions=(self._screen.lines, self._screen.columns),
        )

    @property
    def text(self) -> str:
        return "\n".join(line.rstrip() for line in self._screen.display).strip()

    @property
    def caret(self) -> tuple[int, int] | None:
        """Its row and column, unless it is hidden."""
        cursor = self._screen.cursor
        return None if cursor.hidden else (cursor.y, cursor.x)

    def until(self, happened: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not happened():
            assert time.monotonic() < deadline, f"no {what} on this screen:\n{self.text}"
            try:
                self._stream.feed(self.child.read_nonblocking(65536, 0.05))
            except pexpect.TIMEOUT:
                pass
            except pexpect.EOF:
                time.sleep(0.05)

    def see(self, pattern: str) -> None:
        self.until(lambda: re.search(pattern, self.text), repr(pattern))

    def press(self, key: str, answer: str) -> None:
        assert not re.search(answer, self.text), f"{answer!r} is there before the key:\n{self.text}"
        time.sleep(0.15)  # or the game would take the key for one held down
        self.child.send(key.encode())
        self.see(answer)

    def end(self, key: str, status: int) -> None:
        self.child.send(key)
        self.until(lambda: not self.child.isalive(), "exit")
        assert self.child.exitstatus == status, f"status {self.child.exitstatus}\n{self.text}"


@contextmanager
def console(windows: Windows, *arguments: str, **variables: str) -> Iterator[Console]:
    opened = Console(windows, *arguments, **variables)
    try:
        yield opened
    finally:
        opened.child.close(force=True)
