"""Whether the game has its console window to itself."""

import sys


def has_own_window() -> bool:
    """As when it is started from the Start menu or from Explorer, and not from a shell or with a pipe."""
    return sys.stdin.isatty() and sys.stdout.isatty() and _programs_in_the_window() == 1


def _programs_in_the_window() -> int:
    if sys.platform != "win32":
        return 0
    import ctypes

    return int(ctypes.windll.kernel32.GetConsoleProcessList(ctypes.byref(ctypes.c_ulong()), 1))
