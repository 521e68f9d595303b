"""Screen readers found by their process. Narrator and Orca offer no other way."""

import os
import re
import sys
from contextlib import suppress

NARRATOR = "narrator.exe"
_READERS = {NARRATOR, "nvda.exe", "jfw.exe", "voiceover", "orca"}
_LOOKS = 3  # a young process may still change its name
_ROUNDS = 31
_HAS_PROC = sys.platform == "linux"  # reading it is quicker than importing psutil, and the first word is waiting


class Processes:
    """Asks only about new processes, since asking about them all every few seconds keeps a core busy."""

    def __init__(self) -> None:
        self._looks: dict[int, int] = {}
        self._round = 0

    def screen_readers(self) -> frozenset[str]:
        self._round += 1
        self._looks = {pid: self._looks.get(pid, 0) for pid in _pids()}
        found = set()
        for pid, looks in self._looks.items():
            # A few old ones are asked in turn, because a number can pass to a new process between two rounds.
            if looks < _LOOKS or (pid + self._round) % _ROUNDS == 0:
                name = _name(pid).lower()
                if name in _READERS and _is_ours(pid):
                    found.add(name)
                    self._looks[pid] = 0
                else:
                    self._looks[pid] += 1
        return frozenset(found)


def _pids() -> list[int]:
    if _HAS_PROC:
        return [int(entry) for entry in os.listdir("/proc") if entry.isdigit()]
    import psutil

    return psutil.pids()


def _name(pid: int) -> str:
    with suppress(Exception):  # it has ended, or is not ours to ask
        if _HAS_PROC:
            with open(f"/proc/{pid}/comm", "rb", buffering=0) as file:
                return file.read(64).decode().strip()
        import psutil

        return psutil.Process(pid).name()
    return ""


def _is_ours(pid: int) -> bool:
    """False for a process that has ended, or is known to serve another user or another desktop."""
    import psutil

    try:
        process = psutil.Process(pid)
        if process.status() == psutil.STATUS_ZOMBIE or process.username() != psutil.Process().username():
            return False
        theirs = process.environ()
    except psutil.NoSuchProcess:
        return False
    except (psutil.Error, OSError):  # screen readers run with raised rights
        return True
    for variable in ("DISPLAY", "DBUS_SESSION_BUS_ADDRESS"):
        # One desktop has several spellings: ":0" and ":0.0", a bus with its id and without.
        values = {re.sub(r"\.\d+$|,guid=.*", "", env.get(variable, "")) for env in (theirs, os.environ)}
        if len(values - {""}) > 1:
            return False
    return True
