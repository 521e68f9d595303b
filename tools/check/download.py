"""Check the built Windows download in a fresh Wine with no Python: python -m tools.check.download [CHECK ...]

Run tools.windows.build first. This needs what that needs, and Debian's mingw-w64-tools. It installs silently, and
plays the installed program, unchanged, against the stand-in for NVDA. Each check that listens leaves heard.txt in its
data folder. tools/windows/wine_gaps.py gives Wine three libraries of Windows that it lacks.

Wine's console passes on no arrows and no Escape to this program, and draws it badly, so the checks go by ear and use
Tab and letters. They do not see the installer's pages, and no sound card, screen reader or browser takes part.
"""

import json
import re
import shutil
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path

import psutil

from ludo_audio import __version__
from ludo_audio.cli.installer_words import INSTALLER_WORDS
from ludo_audio.files.places import MANUAL
from ludo_audio.narration.cues import Sound
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import say
from tests.club.running import free_port
from tests.processes import A_TURN, WON, Piped, stored
from tests.recording import Recording, seconds_recorded
from tests.released.observe import STATUS
from tools.check.wine import same_games_as_here
from tools.nvda import wording
from tools.nvda.listener import Listener, listening
from tools.nvda.stand_in import COMPILER, IDL_COMPILER, StandIn, Voice
from tools.windows import ways_to_play
from tools.windows.bare import Bare, make_bare
from tools.windows.build import INSTALLER, LICENCES, ZIP
from tools.windows.installer import make_installer
from tools.wine.checks import has, run_checks
from tools.wine.driver import ENTER, PATIENCE, PLAYGROUND, ROOT, Windows, keep_running, stop

GAME, UNINSTALLER = "ludo-audio.exe", "uninstall-ludo-audio.exe"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\LudoAudio"
STILL_RUNNING = 3  # the installer's exit status
RELEASE = ROOT / "tests/released/c60b3ab"
TABLE = ("play", "--players", "Ann,bot:expert", "--dice", "6,3,2")
CLOSE = "Press Enter to close"
VOICE = Voice(900)


@contextmanager
def heard(windows: Bare, *arguments: str, **variables: str) -> Iterator[Listener]:
    """The game alone in a console, as from the Start menu, with an NVDA that says whether it is speaking."""
    with listening(windows, *arguments, voice=VOICE, reports=True, **variables) as player:
        yield player


def eventually(happened: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not happened():
        assert time.monotonic() < deadline, f"no {what}"
        time.sleep(0.1)


def files_in(folder: Path) -> set[str]:
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def is_running(windows: Bare) -> bool:
    programs = (process.info for process in psutil.process_iter(("name", "cwd")))
    return any(info["name"] == GAME and Path(info["cwd"] or "").is_relative_to(windows.folder) for info in programs)


def leave(player: Listener) -> None:
    """From a table to the end of the program, which must not wait for Enter."""
    for key, answer in (("q", "Leave the table"), (ENTER, "Main menu"), ("q", "Quit")):
        player.press(key)
        player.hear(answer)
        player.hear_out(0.5)
    player.game.end(ENTER, 0)


def stays_open(player: Listener, *, status: int) -> str:
    said = player.hear(CLOSE).text
    player.wait(2)
    assert player.game.child.isalive(), "the window closed by itself"
    player.game.end(ENTER, status)
    return said


def shortcuts(language: str) -> set[str]:
    messages = Messages()
    messages.use(language)
    names = (messages.text(INSTALLER_WORDS[name]) for name in ("DoctorShortcut", "ManualShortcut"))
    return {f"{name}.lnk" for name in ("Ludo Audio", *names)}


def check_installed(windows: Bare) -> None:
    assert not list(windows.local(PLAYGROUND.parent).rglob("python*.exe")), "there is a Python"
    assert windows.play("--version") == f"ludo-audio {__version__}\n"
    assert files_in(windows.local(windows.start_menu)) == shortcuts("en")
    entry = windows.registry(UNINSTALL_KEY)
    assert (entry["Publisher"], entry["DisplayVersion"]) == ("Ludo Audio", __version__), entry
    folder = windows.local(windows.installed)
    with zipfile.ZipFile(ZIP) as archive:
        zipped = {file.filename.removeprefix("Ludo Audio/") for file in archive.filelist if not file.is_dir()}
    assert files_in(folder) == zipped | {UNINSTALLER}, "the installer and the zip differ"
    has((folder / LICENCES).read_text("utf-8"), "PYTHON SOFTWARE FOUNDATION", "Sam Lantinga", "Mozilla Public License")


def check_speech(windows: Bare) -> str:
    """At 900 words a minute the estimate would leave long gaps, so short ones show that Prism works."""
    with heard(windows, *TABLE) as player:
        player.hear(wording.READY)
        player.hear_out(5)  # for Prism to load
        for until in (wording.FIRST_ROLL, wording.YOUR_TURN):
            player.press("r")
            player.hear(until)
        told = player.since_key()
        gap = max(later.start - earlier.end for earlier, later in pairwise(told))
        assert gap < 0.8, f"a gap of {gap:.2f} s"
        has(player.nvda.brailled[-1][1], "You roll 3", "Green rolls 2")
        leave(player)
    return f"{' '.join(said.text for said in told)} Gaps of {gap:.2f} s."


def check_sounds(windows: Bare) -> None:
    """Ann walks onto Bob's token, and on into her home column. A sound pack's file goes through libsndfile."""
    recording, pack = windows.local(PLAYGROUND / "mix.raw"), windows.local(windows.home / "sounds/game_pig")
    pack.mkdir(parents=True)
    shutil.copy(ROOT / "sounds" / Sound.ROLL.value, pack)
    table = ("play", "--players", "Ann,Bob", "--dice", "6,2,6,1,6,6,6,6,1,1,6,6,6,6", "--set", "max_sixes=0")
    with heard(windows, *table, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=recording.name) as player:
        player.hear(wording.READY)
        # The music's start is sought in the first ten seconds, where a loud effect could pass for it.
        player.game.until(lambda: seconds_recorded(recording) > 10, "music")
        for key in (*"rrrr", *"r1" * 4, "r", "r", *"r1" * 4):
            player.press(key)
            player.hear()
            player.hear_out(0.8)
        ended = seconds_recorded(recording)
        player.game.until(lambda: seconds_recorded(recording) > ended + 2, "more sound")
        assert not [said.text for said in player.nvda.said if ".ogg" in said.text], "a file was refused"
    mix = Recording(recording)
    silent = [sound for sound in (Sound.ROLL, Sound.MOVE, Sound.CAPTURE, Sound.HOME) if not mix.find(sound)]
    assert not silent, f"{silent} not in {mix.effects}"
    assert mix.music_gain(8, 10) > 0.02, "no music"


def check_languages(windows: Bare) -> None:
    """Each must say, word for word, what it says here. So must a player's own, whose plural rules are Babel's."""
    own = windows.local(windows.home / "locales/cy")
    own.mkdir(parents=True)
    (own / "own.ftl").write_text("rolled = { $roll ->\n [many] Chwech.\n *[other] Arall.\n }\n", "utf-8")
    table, keys = ("play", "--players", "Ann,bot:simple", "--seed", "1", "--dice", "6,3,6,2,6"), "r r r v"
    for code in (*Messages().folders, "cy"):
        theirs = windows.play(*table, "--language", code, keys=keys)
        with Piped(windows.local(windows.home), *table, "--language", code) as game:
            game.press(*keys.split())
            assert game.end() == 0
        assert theirs.splitlines() == game.lines, f"{code}:\n{theirs}\n{game.lines}"
    has(theirs, "Chwech.")


def check_simulate(windows: Bare) -> None:
    same_games_as_here(windows)


def check_released_folder(windows: Bare) -> None:
    shutil.copytree(RELEASE / "home", windows.local(windows.home))
    then = json.loads((RELEASE / "seen.json").read_text("utf-8"))["stored"]
    has(windows.play(keys="s enter down down"), *then["statistics"])
    has(windows.play(keys="o enter down"), *then["options"])
    played = windows.play("resume", keys="v 2" + " r 1" * 10 + " v")
    assert [0, *filter(STATUS.fullmatch, played.splitlines())] == then["continued"], played


def check_join(windows: Bare) -> str:
    """A whole game as the guest of a host on Linux."""
    port = free_port()
    table = ("host", "--players", "Ann,guest", "--rules", "quick", "--seed", "1", "--port", port)
    with Piped(windows.local(windows.home / "host"), *table) as host:
        flags = (host.invitation(), "--name", "Иван", "--address", f"127.0.0.1:{port}")
        host.play()
        told = windows.play("join", *flags, keys=" ".join(A_TURN * 600))
        ending = host.hear(WON)
    assert re.search(WON, told), told[-2000:]
    plays = stored(windows.local(windows.home))[0].plays
    assert plays == stored(host.home)[0].plays, "the two copies differ"
    return f"{len(plays)} rolls. {ending}"


def check_doctor(windows: Bare) -> str:
    with heard(windows, "doctor", "--report") as player:
        said = stays_open(player, status=0)
    has(said, "Speech works, through NVDA.", "Sound works.", "Games can be saved.", "Nothing needs mending.")
    report = json.loads(windows.local(windows.home / "ludo-audio-report.txt").read_text("utf-8"))
    assert "no-module" not in report["speech"].values(), report["speech"]
    return f"{said} {report['speech']} {report['libraries']}"


def check_start_menu(windows: Bare) -> None:
    """The shortcuts themselves, each in a window that Wine opens for it."""
    for shortcut, words in (("Ludo Audio", "Main menu"), ("Ludo Audio doctor", CLOSE)):
        with StandIn(windows, VOICE, reports=True) as nvda:
            command, quiet = ["wine", "start", windows.start_menu / f"{shortcut}.lnk"], subprocess.DEVNULL
            subprocess.run(command, env=windows.environment(**nvda.variables), stdin=quiet, stdout=quiet, stderr=quiet)
            try:
                eventually(lambda words=words: any(words in said.text for said in nvda.said), words)
                time.sleep(3)
                assert is_running(windows), "the window has closed"
            finally:
                stop(windows)
                keep_running(windows)


def check_window(windows: Bare) -> str:
    """It waits after a refusal, but not in a shell or on a pipe."""
    with heard(windows, "dance") as player:
        said = stays_open(player, status=2)
    has(said, "dance")
    with heard(windows.starting("cmd", "/c", *windows.game), "dance") as player:
        player.game.end("", 2)
    assert CLOSE not in windows.play("doctor")
    return said


def unzipped(windows: Bare) -> Bare:
    shutil.unpack_archive(ZIP, windows.local(windows.home))
    return windows.starting(windows.home / "Ludo Audio" / GAME)


def check_zip(windows: Bare) -> None:
    """From a folder whose name no code page can spell."""
    portable = unzipped(windows)
    check_speech(portable)
    has(portable.play("doctor"), "Sound works.", "Nothing needs mending.")
    same_games_as_here(portable)


def check_crash(windows: Bare) -> str:
    """As when a virus scanner has taken a file away."""
    portable = Bare(windows.folder, windows.home / "data", unzipped(windows).game)
    windows.local(windows.home / "Ludo Audio/_internal/_sqlite3.pyd").unlink()
    with heard(portable) as player:
        said = stays_open(player, status=1)
    has(said, "stopped because of an error", "ludo-audio.log")
    log = windows.local(portable.home / "ludo-audio.log")
    has(log.read_text("utf-8"), "_sqlite3")
    log.unlink()  # or its error would fail this check
    return said


def check_manual(windows: Bare) -> None:
    """The browser is a command that copies the page that it is given."""
    copy, keys = windows.local(PLAYGROUND.parent / "opened.html"), "h enter end enter"
    for key, value in ((r"HKCR\.html", "page"), (r"HKCR\page\shell\open\command", r'cmd /c copy "%1" C:\opened.html')):
        windows.run("reg", "add", key, "/ve", "/d", value, "/f")
    told = windows.play(keys=keys)
    has(told, Messages().text(say("manual-opening")))
    assert "cannot be opened" not in told, told
    page = windows.local(windows.installed / MANUAL).read_bytes()
    eventually(lambda: copy.exists() and copy.read_bytes() == page, "manual in the browser")


def check_reinstall(windows: Bare) -> None:
    """An older release with a file that this one lacks, in another language, while it runs; then uninstalling."""
    folder, menu = windows.local(windows.installed), windows.local(windows.start_menu)
    older = windows.local(unzipped(windows).game[0].parent)
    ours = files_in(folder)
    shutil.rmtree(older / "_internal")  # since packing takes long
    (older / "_internal/gone").mkdir(parents=True)
    (older / "_internal/gone/stale.dll").touch()
    make_installer(older, older.with_name("older.exe"))

    windows.play(*TABLE, keys="r r", LUDO_AUDIO_HOME="")
    games = windows.local(windows.user / "AppData/Local/ludo-audio/games.sqlite3")
    (folder / "_internal/mine.json").write_text("The player's own.")
    with heard(windows) as player:
        player.hear("Main menu")
        windows.run(INSTALLER, "/S", status=STILL_RUNNING)
        windows.run(*uninstall(windows), status=STILL_RUNNING)
        assert files_in(folder) == ours | {"_internal/mine.json"}, "files were touched under the running game"
        player.press("q")
        player.hear("Quit")
        player.game.end(ENTER, 0)

    # Wine goes by the name of the locale, but only of one that Linux has.
    shutil.copytree("/usr/lib/locale/C.utf8", windows.folder / "locales/ru_RU.UTF-8", dirs_exist_ok=True)
    windows.run(older.with_name("older.exe"), "/S", LC_ALL="ru_RU.UTF-8", LOCPATH=str(windows.folder / "locales"))
    assert "_internal/gone/stale.dll" in files_in(folder)
    assert files_in(menu) == shortcuts("ru"), files_in(menu)
    windows.run(INSTALLER, "/S")
    assert (files_in(folder), files_in(menu)) == (ours | {"_internal/mine.json"}, shortcuts("en"))
    has(windows.play("resume", keys="v", LUDO_AUDIO_HOME=""), "Token 1 (position 4)")

    kept = games.read_bytes()
    windows.run(windows.installed / UNINSTALLER, "/S")  # it goes on from a copy, so that it can delete itself
    eventually(lambda: not windows.registry(UNINSTALL_KEY), "end of uninstalling")
    assert (files_in(folder), menu.exists(), games.read_bytes()) == ({"_internal/mine.json"}, False, kept)
    (folder / "_internal/mine.json").unlink()
    windows.run(INSTALLER, "/S")
    has(windows.play("resume", keys="v", LUDO_AUDIO_HOME=""), "Token 1 (position 4)")


def uninstall(windows: Bare) -> tuple[object, ...]:
    """A command that waits for it. NSIS wants the folder without quotes, so each of its words is an argument."""
    return (windows.installed / UNINSTALLER, "/S", *f"_?={windows.installed}".split(" "))


CHECKS: dict[str, Callable[[Bare], str | None]] = {
    name.removeprefix("check_"): check
    for name, check in (vars(ways_to_play) | globals()).items()
    if name.startswith("check_")
}


def on_the_installed_game(check: Callable[[Bare], str | None], windows: Windows) -> str | None:
    bare = Bare(windows.folder, windows.home)
    return check(bare.starting(bare.installed / GAME))


def install_the_download(windows: Windows) -> None:
    if not (INSTALLER.exists() and ZIP.exists()):
        sys.exit("There is nothing to check: run python -m tools.windows.build")
    make_bare(windows.folder).run(INSTALLER, "/S")


if __name__ == "__main__":
    checks = {name: partial(on_the_installed_game, check) for name, check in CHECKS.items()}
    needed = ("makensis", COMPILER, IDL_COMPILER)
    sys.exit(
        run_checks(checks, __doc__, install_the_download, programs=needed, cache="ludo-audio-build", subfolder="bare")
    )
