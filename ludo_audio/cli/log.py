"""Errors go to a file in the data folder: on the terminal they would be read out over the game."""

import logging
import threading
from contextlib import suppress
from pathlib import Path

FILE = "ludo-audio.log"
_LARGEST = 1_000_000


class _Log(logging.FileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # a read-only folder
            super().emit(record)


def start_log(folder: Path) -> None:
    path = folder / FILE
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if path.stat().st_size > _LARGEST:
            path.replace(path.with_suffix(".old.log"))
    logging.raiseExceptions = False
    handler = _Log(path, encoding="utf-8", errors="replace", delay=True)
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.captureWarnings(True)
    threading.excepthook = lambda failure: logging.error("error in a thread", exc_info=failure.exc_value)
