"""Where files are: those that ship with the game, and the player's own."""

import os
import sys
from pathlib import Path

MANUAL = "manual.html"


def shipped(folder: str) -> Path:
    """`sounds` or `locales`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / folder if (package / folder).is_dir() else package.parent / folder


def is_download() -> bool:
    """Whether this is the Windows download, which carries its own Python."""
    return getattr(sys, "frozen", False)


def manual() -> Path | None:
    """Only the download has the manual as one page."""
    return Path(sys.executable).with_name(MANUAL) if is_download() else None


def data_folder() -> Path:
    if chosen := os.environ.get("LUDO_AUDIO_HOME"):
        return Path(os.path.expanduser(chosen))
    import platformdirs

    return platformdirs.user_data_path("ludo-audio", appauthor=False)
