"""The download's checks that go from an empty data folder to a rival, today's game, a club and the page."""

import io
import re
import urllib.request
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

import soundfile

from ludo_audio.narration.cues import Sound
from ludo_audio.ui.web.files import STATIC
from tests.club.running import free_port
from tests.processes import A_TURN, WON, Piped, stored
from tests.web.serving import Tab
from tools.windows.bare import Bare
from tools.wine.checks import has
from tools.wine.driver import PATIENCE, ROOT

A_GAME = " ".join(A_TURN * 600)


def ending(told: str) -> str:
    found = re.search(rf"^.* finishes\..*{WON}", told, re.MULTILINE)
    assert found, told[-2000:]
    return found[0]


def check_rival(windows: Bare) -> str:
    told = windows.play(keys=f"end up up enter enter {A_GAME}")
    game, counted = stored(windows.local(windows.home))
    assert (game.seats[1].bot, game.match, counted) == ("squirrel", True, 1), told[:2000]
    return ending(told)


def check_daily(windows: Bare) -> str:
    """It must be the very game that Linux gives for the same keys."""
    told = windows.play("daily", keys=A_GAME)
    has(told, "the try that counts")
    theirs = stored(windows.local(windows.home))[0]
    with Piped(windows.local(windows.home / "linux"), "daily", "--date", theirs.daily.day) as here:
        here.press(*A_GAME.split())
        assert here.end() == 0
    assert theirs.plays == stored(here.home)[0].plays, "the two games differ"
    return ending(told)


@contextmanager
def club(windows: Bare) -> Iterator[str]:
    """Gives its address."""
    url = f"http://127.0.0.1:{(port := free_port())}"
    with replace(windows, home=windows.home / "owner").serving("club", "--port", port) as first_line:
        has(first_line, url)
        yield url


def check_club(windows: Bare) -> str:
    """It runs a club, and plays a whole game there against a member on Linux."""
    with club(windows) as url:
        joining = ("join", "--club", url, "--now", "--name")
        with Piped(windows.local(windows.home / "linux"), *joining, "Ann") as ann:
            ann.hear("Looking for somebody")
            ann.play()
            told = windows.play(*joining, "Иван", keys=A_GAME)
            ann.hear(WON)
        has(replace(windows, home=windows.home / "owner").play("club", "members"), "Ann", "Иван")
    assert stored(windows.local(windows.home))[0].plays == stored(ann.home)[0].plays, "the two copies differ"
    return ending(told)


def check_page(windows: Bare) -> None:
    """A club's page: its files, a sound as it is and as MP3, and a roll through its socket."""
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def fetch(path: str) -> bytes:
        with direct.open(url + path, timeout=PATIENCE) as response:
            return response.read()

    with club(windows) as url:
        has(fetch("/").decode(), "<title>Ludo Audio", "page.js")
        for file in STATIC.iterdir():
            if file.suffix in (".js", ".css", ".svg"):
                assert fetch(f"/page/{file.name}") == file.read_bytes(), file.name
        roll, path = ROOT / "sounds" / Sound.ROLL.value, f"/page/sounds/{Sound.ROLL.value}"
        assert fetch(path) == roll.read_bytes()
        made = soundfile.info(io.BytesIO(fetch(f"{path}.mp3")))
        assert (made.format, abs(made.duration - soundfile.info(roll).duration) < 0.1) == ("MP3", True), made
        with closing(Tab(url)) as tab:
            tab.tap("New game", "Start")
            tab.until(lambda: tab.move() or any(line.startswith("You roll") for line in tab.lines))
