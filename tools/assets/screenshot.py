"""Draw docs/board.png from the real program's output: python -m tools.assets.screenshot [FILE [SETTING ...]]"""

import itertools
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from matplotlib import font_manager
from PIL import Image, ImageDraw, ImageFont

from tests.dispatcher import isolated
from tests.terminal import Terminal

FLAGS = ["--players", "Ann,bot:simple,bot:simple,bot:simple", "--seed", "11"]
KEYS_BEFORE = 70
CELL_WIDTH, CELL_HEIGHT, MARGIN = 12, 24, 14
INK, PAPER = "#e4e4e4", "#1c1c1c"


def play_on(game: Terminal) -> None:
    """A few more turns, so that there are messages to show, up to a choice."""
    game.wait_for_text("Game resumed")
    for turn in itertools.count():
        time.sleep(6)
        if turn > 1 and "> Token" in "".join(game.lines):
            return
        game.press("enter")


def paint(game: Terminal) -> Image.Image:
    screen = game.screen
    image = Image.new("RGB", (screen.columns * CELL_WIDTH + 2 * MARGIN, screen.lines * CELL_HEIGHT + 2 * MARGIN), PAPER)
    pen = ImageDraw.Draw(image)
    fonts = [
        ImageFont.truetype(font_manager.findfont(f"DejaVu Sans Mono:{weight}"), 20) for weight in ("regular", "bold")
    ]
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell = screen.buffer[row][column]
            colours = [usual if c == "default" else f"#{c}" for c, usual in ((cell.fg, INK), (cell.bg, PAPER))]
            ink, paper = reversed(colours) if cell.reverse else colours
            x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
            pen.rectangle((x, y, x + CELL_WIDTH - 1, y + CELL_HEIGHT - 1), paper)
            pen.text((x, y), cell.data, ink, fonts[cell.bold])
    return image


def main(file: str = "docs/board.png", *settings: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        env = isolated(Path(folder)) | {"LUDO_AUDIO_HOME": folder, "LANGUAGE": "en"}
        Path(folder, "settings.toml").write_text("\n".join(['speech = "off"', "pace = 10", *settings]))
        opening = [sys.executable, "-m", "ludo_audio", "play", *FLAGS]
        subprocess.run(opening, input=b"\n" * KEYS_BEFORE, env=os.environ | env, capture_output=True, check=True)
        with Terminal(["resume"], env) as game:
            play_on(game)
            paint(game).quantize(128).save(file, optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
