"""Install the wheel into Windows Python under Wine, and play it there: python -m tools.check.wine [CHECK ...]

It needs x86-64 Linux with Wine (tried with Debian 12's packages wine and wine64, version 8), micromamba, this
project's `test` extra, and the packages of conda-forge and of pip's index. Wine's files and Python stay in --folder
for the next run; the wheel is built and installed afresh each time.

It proves that the wheel installs with its Windows dependencies, and that the launcher, worker processes, paths,
encodings, saved games, NumPy, SDL's mixer, the choice of language and the console's keys work in Windows' Python.

It does not prove speech or braille: Wine has no screen reader and no SAPI voice, and wrongly reports NVDA as running.
Sound goes to a file, not to a sound card. The console is Wine's: SITECUSTOMIZE in driver.py makes its arrows, Escape
and Ctrl+C arrive as they do on Windows, and the screen is drawn by console calls, not by escape codes. Windows Terminal
and closing the window are not tried. Files are on Linux, where locks and names are not quite those of NTFS.
"""

import json
import shutil
import sys

from ludo_audio import __version__
from ludo_audio.narration.cues import Sound
from tests.local import VARIABLES
from tests.recording import Recording, seconds_recorded
from tools.wine.checks import Check, has, install_the_wheel, run_checks
from tools.wine.driver import (
    CTRL_C,
    CTRL_C_AS_KEY,
    CTRL_S,
    DOWN,
    ENTER,
    ESCAPE,
    GAME,
    PLAYGROUND,
    SCRIPTS,
    UP,
    VENV_PYTHON,
    Windows,
    console,
    run,
)

NAMES = ("Zoë", "Иван", "李明")


def check_version(windows: Windows) -> None:
    assert windows.run(GAME, "--version") == f"ludo-audio {__version__}\n"
    where = windows.run(VENV_PYTHON, "-c", "import ludo_audio, sys; print(sys.platform, ludo_audio.__file__)")
    has(where, rf"win32 {SCRIPTS.parent}\Lib\site-packages")


def check_network(windows: Windows) -> None:
    """The game imports these only for a network table, so no other check would miss them."""
    libraries = "cryptography.hazmat.primitives.ciphers.aead, ifaddr, spake2, websockets.asyncio.client, zeroconf"
    probe = f"import os, {libraries}; print(*(os.environ[name] for name in {list(VARIABLES)}))"
    assert windows.run(VENV_PYTHON, "-c", probe).split() == list(VARIABLES.values())


def same_games_as_here(windows: Windows) -> None:
    """Two workers and NumPy on Windows must give the very games that one process gives here."""
    flags = ("simulate", "--players", "expert,careful", "--games", "40", "--seed", "1", "--json", "--record")
    record, ours = PLAYGROUND / "партии 李.jsonl", windows.local(PLAYGROUND / "linux.jsonl")
    result = json.loads(windows.run(*windows.game, *flags, record, "--jobs", "2"))
    assert sum(player["wins"] for player in result["players"]) == 40
    run(sys.executable, "-m", "ludo_audio", *flags, ours)
    assert windows.local(record).read_bytes() == ours.read_bytes(), "the games differ from those played here"


def check_simulate(windows: Windows) -> None:
    same_games_as_here(windows)


def check_game(windows: Windows) -> None:
    """Begun, saved, exported, imported into another home, resumed and won, all from a pipe."""
    players, save, file = ",".join((*NAMES, "bot:expert")), "Партия №1 ñ", "游戏 é.json"
    begun = windows.run(
        GAME, "play", "--plain", "--players", players, "--seed", "1", "--dice", "6,3", lines=f"r\nr\nctrl-s\n{save}\n"
    )
    has(begun, *NAMES, "Zoë rolls 6", f"Saved as {save}", "Game kept")
    assert windows.local(windows.home / "games.sqlite3").exists()
    has(windows.run(GAME, "export", file, "--game", save), file)
    friend = Windows(windows.folder, windows.home / "друг")
    has(friend.run(GAME, "import", file), "Imported", *NAMES)
    endings = []
    for player in (windows, friend):
        played = player.run(GAME, "resume", "--plain", lines="v\nescape\n" + "r\n1\n2\n3\n4\n" * 1500)
        has(played, "Zoë (Red): 0/4 finished\nToken 1 (position 4)", "李明 rolls", "Yellow rolls", " wins.")
        endings.append(played[played.index("Zoë (Red): 0/4") : played.index(" wins.")])
    assert endings[0] == endings[1], "the imported game went another way"


def check_no_input(windows: Windows) -> None:
    """Windows calls NUL a terminal, though no key will ever come from it."""
    has(windows.run("cmd", "/c", f"{GAME} play --plain < NUL"), "Roll die", "Goodbye")


def check_recovery(windows: Windows) -> None:
    """Windows refuses to rename or replace a file that is open."""
    windows.run(GAME, "play", "--players", "Zoë,Иван", "--dice", "6,3", lines="r\nr\nm\n")
    has(windows.local(windows.home / "settings.toml").read_text("utf-8"), "muted = true")
    windows.local(windows.home / "games.sqlite3").write_bytes(b"damaged " * 1000)
    has(windows.run(GAME, "resume", lines="v\nm\n"), "games.damaged-1.sqlite3", "Token 1 (position 4)")
    assert "muted = true" not in windows.local(windows.home / "settings.toml").read_text("utf-8")


def check_doctor(windows: Windows) -> None:
    """Its status is 0 only because Wine passes for NVDA."""
    has(windows.run(GAME, "doctor"), "Sound works.", f"The data folder is {windows.home}\n", "Games can be saved.")
    has(windows.run(GAME, "doctor", LUDO_AUDIO_HOME=""), "\\AppData\\Local\\ludo-audio\n")
    has(windows.run(GAME, "doctor", status=1, SDL_AUDIODRIVER="none"), "Sound does not work", "Settings, System, Sound")
    has(windows.run(GAME, "doctor", "--report"), f"attach the file {windows.home}")
    report = windows.local(windows.home / "ludo-audio-report.txt").read_text("utf-8")
    has(report, '"prismatoid"', '"onecore"', "No sound")
    assert "\\" not in report, f"a path or a name in:\n{report}"


def check_language(windows: Windows) -> None:
    """Windows in the Portuguese of Portugal finds that of Brazil, here with a line of the player's own."""
    title, folder = "Ludo Audio: o Ludo que você joga de ouvido, à mão.", windows.local(windows.home / "locales/pt-BR")
    folder.mkdir(parents=True)
    (folder / "commands.ftl").write_text(f"usage-title = {title}\n", "utf-8-sig", newline="\r\n")
    has(windows.run(GAME, "--help"), "Ludo that you play by ear")
    # Wine goes by the name of the locale, but only of one that Linux has.
    shutil.copytree("/usr/lib/locale/C.utf8", windows.folder / "locales/pt_PT.UTF-8", dirs_exist_ok=True)
    has(windows.run(GAME, "--help", LC_ALL="pt_PT.UTF-8", LOCPATH=str(windows.folder / "locales")), title)


def check_sound(windows: Windows) -> None:
    # Without SDL_mixer's own functions the game would still play, but a hung device could freeze it.
    probe = (
        "from ludo_audio.output.sound.device import Device; Device().close(); device = Device();"
        "print(device._sdl.Mix_AllocateChannels(-1), device._mixer.get_num_channels(), device.unplugged);"
        "device.close()"
    )
    assert windows.run(VENV_PYTHON, "-c", probe) == "64 64 False\n", "ctypes and pygame do not share one SDL_mixer"
    recording = windows.local(PLAYGROUND / "mix.raw")
    disk = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": recording.name, "CHECK_CONSOLE": "modern"}
    with console(windows, "play", "--plain", "--players", "Zoë,Иван", "--dice", "2", **disk) as game:
        game.until(lambda: seconds_recorded(recording) > 2, "music")
        game.press("r", "Zoë rolls 2")
        rolled = seconds_recorded(recording)
        game.until(lambda: seconds_recorded(recording) > rolled + 2, "more sound")
        game.end(CTRL_C_AS_KEY, 0)
    heard = Recording(recording)
    assert len(heard.find(Sound.ROLL)) == 1, f"not one roll of the die in {heard.effects}"
    assert heard.music_gain(1, 2) > 0.05, "no music"


def play_by_keys(windows: Windows, kind: str, *flags: str) -> None:
    plain = "--plain" in flags

    def row(label: str) -> str:
        return rf"{label}.*\Z" if plain else f"> {label}"

    table = ("--players", "Zoë,Иван", "--dice", "6,3,2")
    with console(windows, "play", *table, *flags, CHECK_CONSOLE=kind) as game:
        game.see(row("Roll die"))
        game.press(DOWN, row("View board status"))
        game.press(UP, row("Roll die"))
        game.press(ENTER, "Zoë rolls 6")
        game.press("R", "Zoë rolls 3")
        game.see("Иван's turn")
        game.press(ESCAPE, "Actions")
        game.press(DOWN, row("View board status"))
        game.press(DOWN, row("Danger"))
        game.press(ESCAPE, row("Roll die"))
        game.press("к", "Иван rolls 2")  # where R is on a Russian keyboard
        game.press(CTRL_S, "Type a name")
        game.press("é", r"\né\s*\Z" if plain else "> é")
        game.press("ж", r"\nж\s*\Z" if plain else "> éж")
        game.press(ENTER, "Saved as éж")
        game.end(CTRL_C_AS_KEY, 0)
    has(windows.run(GAME, "resume", lines="v\n"), "Token 1 (position 4)", "Last roll: 2")


def check_full_screen(windows: Windows) -> None:
    play_by_keys(windows, "modern", "--set", "screen=full")


def check_plain(windows: Windows) -> None:
    play_by_keys(windows, "modern", "--plain")


def check_legacy_console(windows: Windows) -> None:
    """With "Use legacy console" ticked, prompt_toolkit reads key codes and not escape codes."""
    play_by_keys(windows, "legacy", "--set", "screen=full")


def check_interrupt(windows: Windows) -> None:
    """Several times, because Python on Windows can lose a Ctrl+C that comes with a worker's result."""
    for _ in range(6):
        with console(windows, "simulate", "--players", "simple,simple", "--games", "9999999", "--jobs", "2") as game:
            game.see(r"\d of 9")
            game.end(CTRL_C, 130)
            assert "Traceback" not in game.text, game.text


CHECKS: dict[str, Check] = {
    name.removeprefix("check_"): check for name, check in list(globals().items()) if name.startswith("check_")
}


if __name__ == "__main__":
    sys.exit(run_checks(CHECKS, __doc__, install_the_wheel))
