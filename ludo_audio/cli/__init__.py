"""The command line. Each command imports only what it needs, because launch is timed to the first word."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from ludo_audio import __version__
from ludo_audio.cli.own_window import has_own_window


def main(given: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if given is None else given)
    _prepare_streams()
    # Imports make many objects and little garbage, so looking for it that often only delays the first word.
    gc.set_threshold(50_000)
    try:
        status = _run(words)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 0
    except OSError as error:
        if _can_print():
            raise
        _tell_of_lost_output(error)
        return 1
    else:
        return status
    finally:
        try:
            sys.stdout.flush()
        except OSError:
            # Or Python would try again as it exits, and print a traceback.
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(words: list[str]) -> int:
    if "--version" in words:
        print(f"ludo-audio {__version__}")
        return 0
    try:
        from ludo_audio.cli.run import run

        return run(words)
    except Exception as error:
        if not has_own_window():
            raise
        from ludo_audio.cli.last_words import tell_of_crash

        tell_of_crash(error, plain="--plain" in words)
        return 1


def _can_print() -> bool:
    try:
        print(flush=True)
    except OSError:
        return False
    return True


def _tell_of_lost_output(error: OSError) -> None:
    from ludo_audio.text.file_faults import file_cause
    from ludo_audio.text.messages import Messages
    from ludo_audio.text.spelling import AUTOMATIC
    from ludo_audio.text.words import say

    messages = Messages()
    messages.use(AUTOMATIC)
    with suppress(OSError):  # a terminal that has closed takes this too
        print(messages.text(say("output-failed", cause=file_cause(error))), file=sys.stderr, flush=True)


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
        elif _is_nul(stream):
            setattr(sys, name, io.TextIOWrapper(io.BytesIO(), encoding="utf-8"))
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            # A file or a pipe gets UTF-8 on every system, so that no name is lost in it.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")


def _is_nul(stream: io.TextIOBase) -> bool:
    """Windows calls NUL a terminal, and the game would wait for its keys for ever."""
    if sys.platform == "win32" and stream.isatty():
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return not ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong()))
    return False
