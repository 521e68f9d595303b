"""Play the installed Windows game against a stand-in for NVDA: python -m tools.check.nvda [CHECK ...]

The game runs under Wine and speaks through NVDA's real client library and the real Prism. NVDA itself does not run:
tools/nvda/ takes the calls and models its voice. "Older" is an NVDA that cannot say whether it is speaking.
The targets for the estimate hold for an even voice. The same play is then measured with eSpeak NG's real lengths.

It needs all that tools.check.wine needs, eSpeak NG, and Debian's gcc-mingw-w64-x86-64-win32 and mingw-w64-tools. The
checks run in real time, so use an idle machine. Each leaves heard.txt, a timed transcript, in its data folder.
"""

import math
import random
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from statistics import median
from typing import NamedTuple

from ludo_audio.game.record import replay
from ludo_audio.rules import Moved
from ludo_audio.storage.exchange import read_game
from tools.nvda import wording
from tools.nvda.coverage import unheard
from tools.nvda.listener import KEY_DELAY, Listener, listening
from tools.nvda.stand_in import ASLEEP, AWAKE, COMPILER, GONE, IDL_COMPILER, Voice, build, espeak, even
from tools.nvda.wording import rolls_in
from tools.wine.checks import Check, install_the_wheel, run_checks
from tools.wine.driver import DOWN, ENTER, GAME, UP, Windows

TABLE = ("play", "--players", "Ann,bot:simple,bot:simple,bot:simple", "--dice", "6,3,6,2,6,4,6,1,2,3,4,5")
REACTION = 0.15  # seconds from the end of the test sentence to the key
RETURN = 2.5  # seconds in which speech must be back after NVDA is
CARET_WAIT = 0.1  # seconds that NVDA waits for the caret after an arrow key


class Timing(NamedTuple):
    ahead: float
    gap: float

    def __str__(self) -> str:
        return f"{self.ahead:.2f} s ahead, gaps of {self.gap:.2f} s"

    def within(self, target: "Timing") -> bool:
        return self.ahead <= target.ahead and self.gap <= target.gap


def fit_the_pace(windows: Windows, voice: Voice) -> None:
    """As a new player would, by taking up the offer."""
    with listening(windows, voice=voice, reports=False) as player:
        player.hear(wording.FITTING_OFFER)
        player.press("f")
        player.hear()  # the instruction
        player.press(ENTER)
        player.hear()  # the test sentence
        player.wait(REACTION)
        player.press(" ")
        player.hear(wording.FITTED)
        player.wait(1)  # for the settings to be written


@contextmanager
def at_table(windows: Windows, voice: Voice, *, reports: bool, **variables: str) -> Iterator[Listener]:
    with listening(windows, *TABLE, voice=voice, reports=reports, **variables) as player:
        player.hear(wording.READY)
        player.hear_out()
        yield player


def roll(player: Listener, until: str) -> None:
    player.press("r")
    player.hear(until)
    player.wait(1)  # a key before the estimated end would have the last announcement said again


def three_rolls(windows: Windows, voice: Voice, *, reports: bool, fit: bool) -> Timing:
    windows = Windows(windows.folder, windows.home / voice.timing.__name__)
    if fit:
        fit_the_pace(windows, voice)
    with at_table(windows, voice, reports=reports) as player:
        for until in (wording.ROLL_AGAIN, wording.YOUR_TURN, wording.YOUR_TURN):
            roll(player, until)
    return Timing(player.furthest_ahead(), player.longest_gap())


# The checks


def pacing(windows: Windows, words_a_minute: int, target: Timing, *, reports: bool = False, fit: bool = False) -> str:
    steady, real = (three_rolls(windows, Voice(words_a_minute, t), reports=reports, fit=fit) for t in (even, espeak))
    figures = f"even voice {steady}; eSpeak NG {real}"
    assert steady.within(target), figures
    assert real.within(target) or not reports, figures
    return figures


def whole_game(windows: Windows, *, reports: bool) -> str:
    """R and Enter roll, hurry and choose, T asks a question, and Z does nothing."""
    chance, voice = random.Random(1), Voice(600)
    if not reports:
        fit_the_pace(windows, voice)
    table = ("play", "--players", "Ann,bot:simple,bot:simple", "--seed", "1", "--set", "sixes_penalty=forfeit")
    with listening(windows, *table, voice=voice, reports=reports) as player:
        player.hear(wording.READY)
        while not any(re.search(wording.WIN, said.text) for said in player.nvda.said[-10:]):
            assert len(player.keys) < 3000, "the game does not end"
            player.press(chance.choice(("r", "r", ENTER, ENTER, "t", "z")))
            player.wait(chance.uniform(0.15, 1.8))
        player.hear_out(4)
    windows.run(GAME, "export", file := windows.home / "game.json")
    game = read_game(windows.local(file))
    rolls = wording.rolls_of(game)
    captures = sum(isinstance(step.event, Moved) and bool(step.event.move.captures) for step in replay(game))
    texts = [said.text for said in player.nvda.said if said.heard]
    heard = [told for text in texts for told in wording.told_in(text)]
    missed, captures_heard = unheard(rolls, heard), sum(map(wording.captures_in, texts))
    recaps = sum(isinstance(told, int) for told in heard)
    figures = (
        f"{missed} of {len(rolls)} rolls unheard, {captures_heard} of {captures} captures heard, "
        f"{recaps} recaps, {len(player.keys)} keys"
    )
    assert not missed, figures
    assert captures_heard >= captures, figures
    return figures


def held_key(windows: Windows, *, reports: bool) -> str:
    with at_table(windows, Voice(175), reports=reports) as player:
        player.press("t")  # Wine passes on its first key late, and two that arrive together are keys typed ahead
        player.hear()
        for _ in range(15):
            player.press("r")
            time.sleep(0.013)  # with the key's own delay, 30 a second
        player.wait(1)
        player.hear_out(2)
    heard = [said.text for said in player.nvda.said if said.heard and rolls_in(said.text)]
    assert len(heard) == 1, f"heard to the end: {heard}"
    assert re.search(wording.FIRST_ROLL, heard[0]), heard[0]
    return "the roll was heard once"


def absence(windows: Windows, status: int, *, reports: bool) -> str:
    """A roll made while NVDA is away is shown, and is spoken when NVDA is back."""
    with at_table(windows, Voice(175), reports=reports) as player:
        player.nvda.become(status)
        player.press("r")
        player.game.see(wording.FIRST_ROLL)
        player.game.see(wording.SPEECH_LOST)
        player.wait(2)
        player.nvda.become(AWAKE)
        back = time.monotonic()
        seconds = player.begins(wording.SPEECH_BACK).sent - back
        assert seconds <= RETURN, f"speech was back after {seconds:.1f} s"
        player.hear_out(3)
        told = " ".join(said.text for said in player.since_key() if said.heard)
        assert re.search(f"{wording.FIRST_ROLL}.*{wording.YOUR_TURN}", told), f"no roll and turn in {told!r}"
        assert "blank" not in told, "a probe was heard"
        assert not rolls_in(player.game.text), f"the screen is not quiet again:\n{player.game.text}"
        roll(player, wording.YOUR_TURN)
        assert player.furthest_ahead() <= 0.5, f"{player.furthest_ahead():.1f} s ahead of the voice"
    return f"speech was back after {seconds:.1f} s"


def braille(windows: Windows) -> str:
    """All that happened since the last key is in the last message."""
    with at_table(windows, Voice(600), reports=True) as player:
        roll(player, wording.ROLL_AGAIN)
        roll(player, wording.YOUR_TURN)
    _, message = player.nvda.brailled[-1]
    rolls = [told for said in player.since_key() for told in rolls_in(said.text)]
    assert len(rolls) == 7, rolls
    assert rolls_in(message) == rolls, f"the display shows {message!r}"
    return f"{len(rolls)} rolls in one message"


def quiet_screen(windows: Windows) -> str:
    """Play draws nothing. An arrow key moves the caret along an empty line, and writes no character."""
    file, waits = windows.local(windows.home.with_suffix(".txt")), []
    with at_table(windows, Voice(600), reports=True, CHECK_DRAWS=file.name) as player:
        game = player.game
        screen, drawn = game.text, file.read_text("utf-8")
        assert len(screen.splitlines()) == 1, f"more than a title:\n{screen}"
        roll(player, wording.ROLL_AGAIN)
        roll(player, wording.YOUR_TURN)
        for key in "tzv":
            player.press(key)
            player.hear()
        assert file.read_text("utf-8") == drawn, "the game drew during play"
        for key in (DOWN, DOWN, UP, UP) * 5:
            before = game.caret
            player.press(key)
            game.until(lambda before=before: game.caret not in (before, None), "move of the caret")
            waits.append(time.monotonic() - player.keys[-1] - KEY_DELAY)
            player.hear()
            assert (game.caret or (0, 0))[0] > 0, "the caret is hidden, or on the title"
        assert not file.read_text("utf-8").removeprefix(drawn).strip(), "an arrow key wrote text"
        assert game.text == screen, f"the screen changed:\n{game.text}"
    figures = f"the caret moved after {median(waits):.3f} s at the median, {max(waits):.3f} s at most"
    assert median(waits) <= CARET_WAIT, figures
    return figures


KINDS = {"older": False, "reports": True}
CHECKS: dict[str, Check] = {
    "older_175": partial(pacing, words_a_minute=175, target=Timing(0.5, math.inf)),
    **{f"fitted_{r}": partial(pacing, words_a_minute=r, target=Timing(0.5, 0.5), fit=True) for r in (120, 350, 600)},
    **{f"reports_{r}": partial(pacing, words_a_minute=r, target=Timing(0.2, 0.3), reports=True) for r in (120, 600)},
    **{f"held_{kind}": partial(held_key, reports=reports) for kind, reports in KINDS.items()},
    **{f"sleep_{kind}": partial(absence, status=ASLEEP, reports=reports) for kind, reports in KINDS.items()},
    **{f"restart_{kind}": partial(absence, status=GONE, reports=reports) for kind, reports in KINDS.items()},
    "braille": braille,
    "quiet_screen": quiet_screen,
    **{f"game_{kind}": partial(whole_game, reports=reports) for kind, reports in KINDS.items()},
}


def prepare(windows: Windows) -> None:
    install_the_wheel(windows)
    build(windows)


if __name__ == "__main__":
    sys.exit(run_checks(CHECKS, __doc__, prepare, programs=("espeak-ng", COMPILER, IDL_COMPILER)))
