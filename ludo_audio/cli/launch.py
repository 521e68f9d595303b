"""Puts the parts together for the commands that play: the main menu, `play` and `resume`."""

import gc
import os
import sys
import time
from collections.abc import Callable

from ludo_audio.cli.arguments import Arguments
from ludo_audio.cli.log import start_log
from ludo_audio.files.places import data_folder
from ludo_audio.game import seating
from ludo_audio.output.queue import Queue
from ludo_audio.output.sound.mixer import Mixer
from ludo_audio.output.speech import Speech
from ludo_audio.settings.settings import Settings
from ludo_audio.storage.games import Games
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import Refusal
from ludo_audio.ui.app import App
from ludo_audio.ui.devices import Devices
from ludo_audio.ui.inbox import Inbox
from ludo_audio.ui.menus.main import MainMenu
from ludo_audio.ui.menus.new_game import last_table
from ludo_audio.ui.table.table_screen import resume_latest, start
from ludo_audio.ui.terminal.plain import print_line, run_from_pipe, scroll_to_the_bottom
from ludo_audio.ui.terminal.transcript import Transcript

_FIRST_WORD_WAIT = 0.15


def has_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def is_plain(arguments: Arguments) -> bool:
    return "plain" in arguments or not has_terminal()


def launch(arguments: Arguments, messages: Messages, settings: Settings, inbox: Inbox) -> int:
    arrive = _arrival(arguments, settings)
    folder, plain, piped = data_folder(), is_plain(arguments), not sys.stdin.isatty()
    start_log(folder)
    speech = None if plain else Speech(inbox.wake)
    mixer = None if piped else Mixer(folder / "sounds", inbox.report)
    devices, queue = Devices(speech, mixer, inbox.report), Queue(messages, speech, mixer, waits=not piped)
    devices.follow(settings, messages, queue)
    app = App(folder, settings, Games(folder, inbox.report), messages, devices, queue, inbox, threads=not piped)
    try:
        app.screens.append(MainMenu(app))
        arrive(app)
        (_run_plain if plain else _run_full)(app)
    finally:
        settings.save()
        app.games.close()
        if mixer:
            mixer.close()
        if speech:
            speech.close(0.5)
    return 0


def _arrival(arguments: Arguments, settings: Settings) -> Callable[[App], None]:
    """Where the command leads. Wrong arguments are refused here, before anything speaks."""
    if arguments.command == "play":
        seats, dice, seed = arguments.seats(), arguments.dice(), arguments.seed()
        seating.check_playable(settings.rules)
        preset = settings.text("preset")
        return lambda app: start(app, seating.begin(settings.rules, preset, seats or last_table(app), dice, seed))
    return _resume if arguments.command == "resume" else App.go_home


def _resume(app: App) -> None:
    try:
        resume_latest(app)
    except Refusal as refusal:
        app.go_home(refusal.reason)


def _run_plain(app: App) -> None:
    app.queue.show = print_line
    if not sys.stdin.isatty():
        run_from_pipe(app, sys.stdin.buffer)
        return
    scroll_to_the_bottom()
    app.tick()
    from prompt_toolkit.output import DummyOutput

    from ludo_audio.ui.terminal.console import Console

    _settle(app)
    Console(app, None, DummyOutput()).run()


def _run_full(app: App) -> None:
    transcript = Transcript(lambda: app.presses)
    app.queue.show = transcript.show
    # The first word goes out before prompt_toolkit is imported, which takes longer than all else together.
    app.tick()
    deadline = time.monotonic() + _FIRST_WORD_WAIT
    while not (app.devices.speaking or app.devices.silent) and time.monotonic() < deadline:
        time.sleep(0.005)
    time.sleep(0.005)
    from ludo_audio.ui.terminal.console import Console
    from ludo_audio.ui.terminal.display import Display

    _settle(app)
    Console(app, Display(app, transcript).layout, None).run()


def _settle(app: App) -> None:
    if app.devices.mixer:
        app.devices.mixer.start()
    # A key's way to the voice crosses threads, and a thread that draws or thinks must let it by.
    sys.setswitchinterval(0.001)
    gc.freeze()
