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
from ludo_audio.text.messages import Messages
from ludo_audio.text.words import Refusal
from ludo_audio.ui.app import App
from ludo_audio.ui.assembly import assemble
from ludo_audio.ui.grant import EVERYTHING
from ludo_audio.ui.inbox import Inbox
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.terminal.plain import print_line, run_from_pipe, scroll_to_the_bottom
from ludo_audio.ui.terminal.transcript import Transcript
from ludo_audio.ui.worker import Worker

_FIRST_WORD_WAIT = 0.15


def has_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def is_plain(arguments: Arguments) -> bool:
    return "plain" in arguments or not has_terminal()


def launch(arguments: Arguments, messages: Messages, settings: Settings, inbox: Inbox) -> int:
    arrive = _arrival(arguments, settings, messages)
    folder, plain, piped = data_folder(), is_plain(arguments), not sys.stdin.isatty()
    start_log(folder)
    speech = None if plain else Speech(inbox.wake)
    mixer = None if piped else Mixer(folder / "sounds", inbox.report)
    queue = Queue(messages, speech, mixer, waits=not piped)
    app = assemble(folder, settings, queue, inbox, EVERYTHING, Worker(inbox, threads=not piped), scripted=piped)
    try:
        arrive(app.parts)
        (_run_plain if plain else _run_full)(app)
    finally:
        app.close()
        if mixer:
            mixer.close()
        if speech:
            speech.close(0.5)
    return 0


def _arrival(arguments: Arguments, settings: Settings, messages: Messages) -> Callable[[Parts], None]:
    """Where the command leads. Wrong arguments are refused here, before anything speaks."""
    if "club" in arguments or "now" in arguments:
        from ludo_audio.cli.club_joining import arrival_at_club

        return arrival_at_club(arguments)
    if arguments.command in ("host", "join"):
        from ludo_audio.cli.friends import arrival

        return arrival(arguments, settings)
    if arguments.command == "daily":
        from ludo_audio.cli.daily import arrival_at_day

        return arrival_at_day(arguments)
    if arguments.command == "play":
        from ludo_audio.ui.menus.names import last_table
        from ludo_audio.ui.table.game_screen import start

        seats, dice, seed = arguments.seats() or last_table(settings, messages), arguments.dice(), arguments.seed()
        game = seating.begin(settings.rules, settings.text("preset"), seats, dice, seed)
        return lambda parts: start(parts, game)
    return _resume if arguments.command == "resume" else lambda parts: parts.screens.go_home()


def _resume(parts: Parts) -> None:
    from ludo_audio.ui.menus.resuming import resume_latest

    try:
        resume_latest(parts)
    except Refusal as refusal:
        causes = [notice for notice in parts.inbox.notices if notice.id.startswith("game")]
        for cause in causes:
            parts.inbox.notices.remove(cause)
        # A damaged game that was skipped is still an unfinished one, and a store that cannot be read has said why.
        ids = {cause.id for cause in causes}
        said = "game-skipped" in ids or (parts.games.unreadable and "games-not-saved" in ids)
        parts.screens.go_home(*causes, *([] if said else [refusal.reason]))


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
    while not (app.parts.devices.speaking or app.parts.devices.silent) and time.monotonic() < deadline:
        time.sleep(0.005)
    time.sleep(0.005)
    from ludo_audio.ui.terminal.console import Console
    from ludo_audio.ui.terminal.display import Display

    _settle(app)
    Console(app, Display(app.parts, transcript), None).run()


def _settle(app: App) -> None:
    import ludo_audio.ui.menus.destinations  # noqa: F401  # now, so that no key waits for it

    if app.parts.devices.mixer:
        app.parts.devices.mixer.start()
    # A key's way to the voice crosses threads, and a thread that draws or thinks must let it by.
    sys.setswitchinterval(0.001)
    gc.freeze()
    gc.set_threshold(700)  # the usual rate again, or finished games would pile up in memory
