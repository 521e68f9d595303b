"""Where files are: those that ship with the game, and the player's own."""

import os
from pathlib import Path


def shipped(folder: str) -> Path:
    """`sounds` or `locales`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / folder if (package / folder).is_dir() else package.parent / folder


def data_folder() -> Path:
    if chosen := os.environ.get("LUDO_AUDIO_HOME"):
        return Path(os.path.expanduser(chosen))
    import platformdirs

    return platformdirs.user_data_path("ludo-audio", appauthor=False)
