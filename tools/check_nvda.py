"""Play the installed Windows game against a stand-in for NVDA: python -m tools.check_nvda [CHECK ...]

The game runs under Wine and speaks through NVDA's real client library and the real Prism. NVDA itself does not run:
tools/nvda/ takes the calls and models its voice. "Older" is an NVDA that cannot say whether it is speaking.

It needs all that tools.check_wine needs, eSpeak NG, and Debian's gcc-mingw-w64-x86-64-win32 and mingw-w64-tools. The
checks run in real time, so use an idle machine. Each leaves heard.txt, a timed transcript, in its data folder.
"""

import random
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from ludo_audio.rules import Rolled
from ludo_audio.rules.options import COLOURS
from ludo_audio.storage.exchange import read_game
from ludo_audio.table.host import Table
from tools.check_wine import Check, run_checks
from tools.nvda.listener import Listener, listening, unheard
from tools.nvda.stand_in import ASLEEP, AWAKE, COMPILER, GONE, IDL_COMPILER, build
from tools.wine import DOWN, ENTER, GAME, Windows

TABLE = ("play", "--players", "Ann,bot:simple,bot:simple,bot:simple", "--dice", "6,3,6,2,6,4,6,1,2,3,4,5")
REACTION = 0.15  # seconds from the end of the test sentence to the key
RETURN = 2.5  # seconds in which speech must be back after NVDA is


# The steps that depend on the game's menus and wording


def go_to(player: Listener, row: str) -> None:
    for _ in range(40):
        player.press(DOWN)
        if player.begins().text.startswith(row):
            return
    raise AssertionError(f"no row {row!r}")


def fit_the_pace(windows: Windows, words_a_minute: int) -> None:
    with listening(windows, words_a_minute=words_a_minute, reports=False) as player:
        player.hear()
        go_to(player, "Options")
        player.press(ENTER)
        player.hear()
        go_to(player, "Fit the pace")
        player.press(ENTER)
        player.hear()  # the instruction
        player.press(ENTER)
        player.hear()  # the test sentence
        player.wait(REACTION)
        player.press(" ")
        player.hear()
        player.wait(1)  # for the settings to be written


def is_recap(text: str) -> bool:
    return not rolls_in(text) and bool(re.search(r"No news|(?<!\d) captures |'s token \d finishes", text))


def rolls_in(text: str) -> list[str]:
    return re.findall(r"\b\w+ rolls? \d", text)


def rolls_played(windows: Windows) -> list[str]:
    """Every roll of the latest game, as it is announced."""
    file = windows.home / "game.json"
    windows.run(GAME, "export", file)
    game = read_game(windows.local(file))
    steps = Table(game).steps
    rolls = []
    for event in (step.event for step in steps if not isinstance(step.event, Rolled)):
        seat = game.seats[event.seat]
        who = f"{COLOURS['standard'][seat.corner].title()} rolls" if seat.bot else "You roll"
        rolls.append(f"{who} {getattr(event, 'roll', 6)}")  # a penalty has no roll: it is always for a six
    return rolls


@contextmanager
def at_table(windows: Windows, words_a_minute: int, *, reports: bool) -> Iterator[Listener]:
    with listening(windows, *TABLE, words_a_minute=words_a_minute, reports=reports) as player:
        player.hear("Roll die")
        player.hear_out()
        yield player


def roll(player: Listener, until: str) -> None:
    player.press("r")
    player.hear(until)
    player.wait(0.6)


# The checks


def pacing(windows: Windows, words_a_minute: int, *, reports: bool, ahead: float, gap: float | None) -> str:
    with at_table(windows, words_a_minute, reports=reports) as player:
        for until in ("Roll again", "Your turn", "Your turn"):
            roll(player, until)
    figures = f"at most {player.furthest_ahead():.2f} s ahead, gaps of at most {player.longest_gap():.2f} s"
    assert player.furthest_ahead() <= ahead, figures
    assert gap is None or player.longest_gap() <= gap, figures
    return figures


def fitted(windows: Windows, words_a_minute: int) -> str:
    fit_the_pace(windows, words_a_minute)
    return pacing(windows, words_a_minute, reports=False, ahead=0.5, gap=0.5)


def whole_game(windows: Windows, *, reports: bool) -> str:
    """R and Enter roll, hurry and choose, S asks a question, and Z does nothing."""
    if not reports:
        fit_the_pace(windows, 600)
    chance = random.Random(1)
    table = ("play", "--players", "Ann,bot:simple,bot:simple", "--seed", "1", "--set", "sixes_penalty=forfeit")
    with listening(windows, *table, words_a_minute=600, reports=reports) as player:
        player.hear("Roll die")
        while not any(re.search(r" wins?\b", said.text) for said in player.nvda.said[-10:]):
            assert len(player.keys) < 3000, "the game does not end"
            player.press(chance.choice(("r", "r", ENTER, ENTER, "s", "z")))
            player.wait(chance.uniform(0.15, 1.8))
        player.hear_out(4)
    texts = [said.text for said in player.nvda.said if said.heard]
    heard = [told for text in texts for told in ([None] if is_recap(text) else rolls_in(text))]
    missed = unheard(rolls := rolls_played(windows), heard)
    figures = f"{len(missed)} of {len(rolls)} rolls unheard, {heard.count(None)} recaps, {len(player.keys)} keys"
    assert not missed, f"{figures}; first {missed[:5]}"
    return figures


def held_key(windows: Windows, *, reports: bool) -> str:
    with at_table(windows, 175, reports=reports) as player:
        for _ in range(15):
            player.press("r")
            time.sleep(0.013)  # with the key's own delay, 30 a second
        player.wait(1)
        player.hear_out(2)
    heard = [said.text for said in player.nvda.said if said.heard and rolls_in(said.text)]
    assert heard == ["You roll 6. Token 1 enters. Roll again."], f"heard to the end: {heard}"
    return "the roll was heard once"


def absence(windows: Windows, status: int, *, reports: bool) -> str:
    """A roll made while NVDA is away is shown, and is spoken when NVDA is back."""
    with at_table(windows, 350, reports=reports) as player:
        player.nvda.become(status)
        player.press("r")
        player.game.see("You roll 6")
        player.wait(4)
        player.nvda.become(AWAKE)
        back = time.monotonic()
        player.wait(RETURN + 0.5)
        assert player.since_key(), "nothing was said when NVDA was back"
        seconds = player.since_key()[0].sent - back
        player.hear_out(3)
        told = " ".join(said.text for said in player.since_key() if said.heard)
        assert seconds <= RETURN, f"speech was back after {seconds:.1f} s"
        assert re.search(r"You roll 6|[Tt]oken 1 enters", told), f"the roll is not in {told!r}"
        assert "blank" not in told, "a probe was heard"
        roll(player, "Your turn")
        ahead = max(said.start - said.sent for said in player.since_key())
        assert ahead <= 0.5, f"{ahead:.1f} s ahead of the voice afterwards"
    return f"speech was back after {seconds:.1f} s"


def braille(windows: Windows) -> str:
    """All that happened since the last key is in the last message."""
    with at_table(windows, 600, reports=True) as player:
        roll(player, "Roll again")
        roll(player, "Your turn")
    _, message = player.nvda.brailled[-1]
    rolls = [told for said in player.since_key() for told in rolls_in(said.text)]
    assert len(rolls) == 7, rolls
    assert rolls_in(message) == rolls, f"the display shows {message!r}"
    return f"{len(rolls)} rolls in one message"


KINDS = {"older": False, "reports": True}
CHECKS: dict[str, Check] = {
    "older_175": partial(pacing, words_a_minute=175, reports=False, ahead=0.5, gap=None),
    **{f"fitted_{rate}": partial(fitted, words_a_minute=rate) for rate in (120, 350, 600)},
    **{f"reports_{r}": partial(pacing, words_a_minute=r, reports=True, ahead=0.2, gap=0.3) for r in (120, 600)},
    **{f"held_{kind}": partial(held_key, reports=reports) for kind, reports in KINDS.items()},
    **{f"sleep_{kind}": partial(absence, status=ASLEEP, reports=reports) for kind, reports in KINDS.items()},
    **{f"restart_{kind}": partial(absence, status=GONE, reports=reports) for kind, reports in KINDS.items()},
    "braille": braille,
    **{f"game_{kind}": partial(whole_game, reports=reports) for kind, reports in KINDS.items()},
}

if __name__ == "__main__":
    sys.exit(run_checks(CHECKS, __doc__, programs=("espeak-ng", COMPILER, IDL_COMPILER), prepare=build))
