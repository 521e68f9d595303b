"""Words and seconds of speech for each roll, over whole games of one person against three bots."""

import functools
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ludo_audio.bots import make_bot
from ludo_audio.game import seating
from ludo_audio.game.record import Seat
from ludo_audio.narration import choices, surroundings
from ludo_audio.output.queue import USUAL_PACE, Queue, estimate
from ludo_audio.rules import PRESETS
from ludo_audio.settings.settings import Settings
from ludo_audio.storage.games import Games
from ludo_audio.text.messages import Messages
from ludo_audio.ui.app import App
from ludo_audio.ui.devices import Devices
from ludo_audio.ui.inbox import Inbox
from ludo_audio.ui.menus.main import MainMenu
from ludo_audio.ui.table.table_screen import TableScreen, start

SEATS = (Seat(0, "Ann"), *(Seat(corner, bot="simple") for corner in (1, 2, 3)))
_WAV_HEADER, _BYTES_A_SECOND = 44, 2 * 22050


@dataclass
class Heard:
    rolls: int
    lines: list[str]
    dangers: list[str]  # what D would say at each of the person's turns
    choices: list[str]  # every choice that was on offer, heard or not


def play(games: int, detail: str, language: str = "en", *, browse: bool = False) -> Heard:
    """The person chooses as the simple bot would, by the token's digit; with `browse`, after hearing every choice."""
    heard, person = Heard(0, [], [], []), make_bot("simple")
    with tempfile.TemporaryDirectory() as name:
        folder, inbox, messages = Path(name), Inbox(), Messages()
        settings, queue = Settings(folder, inbox.report), Queue(messages, None, None, waits=False)
        settings.override({"detail": detail, "language": language})
        queue.show = lambda text, kind: heard.lines.append(text)
        stored = Games(folder, inbox.report)
        app = App(folder, settings, stored, messages, Devices(None, None, inbox.report), queue, inbox, threads=False)
        app.screens.append(MainMenu(app))
        for seed in range(games):
            start(app, seating.begin(PRESETS["standard"], "standard", SEATS, seed=seed))
            app.tick()
            screen = app.top
            assert isinstance(screen, TableScreen)
            while not screen.table.over:
                state, keys = screen.table.state, ["r"]
                if state.moves:
                    options = choices.choices(state)
                    heard.choices += [messages.text(choices.describe(screen.view, option)) for option in options]
                    keys = ["down"] * (len(options) - 1 if browse else 0) + [str(person(state).token)]
                else:
                    heard.dangers.append(messages.text(surroundings.danger(screen.view)))
                for key in keys:
                    app.press(key)
                    app.tick()
            heard.rolls += len(screen.table.game.plays)
        stored.close()
    return heard


def words(lines: list[str]) -> int:
    return sum(len(line.split()) for line in lines)


@functools.cache
def seconds(line: str) -> float:
    sound = subprocess.run(["espeak-ng", "-s", "350", "--stdout", line], capture_output=True, check=True).stdout
    return (len(sound) - _WAV_HEADER) / _BYTES_A_SECOND


def report(games: int = 20) -> Iterator[str]:
    for detail in ("brief", "normal", "full"):
        for browse in (False, True):
            heard = play(games, detail, browse=browse)
            yield (
                f"{detail}, {'hearing every choice' if browse else 'choosing by digit'}: "
                f"{words(heard.lines) / heard.rolls:.2f} words and "
                f"{sum(map(seconds, heard.lines)) / heard.rolls:.3f} s a roll, over {heard.rolls} rolls"
            )
    heard = play(games, "normal")
    spare = sorted(estimate(line, USUAL_PACE) - seconds(line) for line in heard.lines if " rolls " in line)
    least, middle, most = spare[0], spare[len(spare) // 2], spare[-1]
    yield f"a bot's announcement, estimated minus real length: median {middle:.2f} s, from {least:.2f} to {most:.2f}"
    for name, lines in (("D", heard.dangers), ("a choice", heard.choices)):
        within = sum(len(line.split()) <= 12 for line in lines) / len(lines)
        yield f"{name}: {words(lines) / len(lines):.1f} words on average; {within:.1%} of {len(lines)} have 12 or fewer"
    for language in Messages().folders:
        heard = play(games, "normal", language)
        yield f"{language}, normal: {words(heard.lines) / heard.rolls:.2f} words a roll"
