"""Running checks under Wine: the command line, a data folder for each check, and the summary."""

import argparse
import shutil
import time
import traceback
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import platformdirs

from tools.wine.driver import PLAYGROUND, Windows, install, keep_running, set_up, stop

Check = Callable[[Windows], str | None]  # raises, or returns what it measured


def has(text: str, *parts: str) -> None:
    for part in parts:
        assert part in text, f"no {part!r} in:\n{text[-2000:]}"


def install_the_wheel(windows: Windows) -> None:
    windows.folder.mkdir(parents=True, exist_ok=True)
    set_up(windows)
    keep_running(windows)
    install(windows)
    shutil.rmtree(windows.local(PLAYGROUND), ignore_errors=True)
    windows.local(PLAYGROUND).mkdir()


def _passes(name: str, check: Check, folder: Path) -> bool:
    windows, began = Windows(folder, PLAYGROUND / name), time.monotonic()
    try:
        figures = check(windows)
        # The game logs an error and plays on.
        for log in windows.local(windows.home).rglob("*.log"):
            assert " ERROR " not in (logged := log.read_text("utf-8")), logged
    except Exception:
        print(f"FAILED {name}\n{traceback.format_exc()}", flush=True)
        return False
    print(f"ok {name}, {time.monotonic() - began:.0f} s" + (f": {figures}" if figures else ""), flush=True)
    return True


def run_checks(
    checks: Mapping[str, Check],
    description: str,
    prepare: Callable[[Windows], None],
    *,
    programs: Sequence[str] = (),
    cache: str = "ludo-audio-wine",
    subfolder: str = "",
) -> int:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"{', '.join(checks)}; all unless given")
    parser.add_argument("--folder", type=Path, default=platformdirs.user_cache_path(cache))
    arguments = parser.parse_args()
    if unknown := set(arguments.checks) - set(checks):
        parser.error(f"there is no check {min(unknown)}: use {', '.join(checks)}")
    if missing := [program for program in ("wine", "wineserver", "micromamba", *programs) if not shutil.which(program)]:
        parser.error(f"not installed: {', '.join(missing)}")
    windows = Windows(arguments.folder.resolve() / subfolder)
    try:
        prepare(windows)
        failed = [name for name in arguments.checks or checks if not _passes(name, checks[name], windows.folder)]
    finally:
        stop(windows)
    print(f"Failed: {', '.join(failed)}" if failed else "All passed.")
    return 1 if failed else 0
