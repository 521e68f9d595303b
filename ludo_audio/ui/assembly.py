"""Puts together all that serves one person. Any number can run in one process, and none knows of another."""

from pathlib import Path

from ludo_audio.output.queue import Queue
from ludo_audio.settings.settings import Settings
from ludo_audio.storage.games import Games
from ludo_audio.ui.app import App
from ludo_audio.ui.badges import judge_old_games
from ludo_audio.ui.devices import Devices
from ludo_audio.ui.grant import Grant
from ludo_audio.ui.inbox import Inbox
from ludo_audio.ui.menus.main import MainMenu
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screens import Screens
from ludo_audio.ui.worker import Worker


def assemble(
    folder: Path, settings: Settings, queue: Queue, inbox: Inbox, grant: Grant, worker: Worker, *, scripted: bool
) -> App:
    """The queue has the person's language and outputs. Nothing has been said yet."""
    devices = Devices(settings, queue, inbox.report, scripted)
    devices.follow()
    games = Games(folder, inbox.report)
    parts = Parts(folder, settings, games, devices, Screens(devices, grant), inbox, worker, queue.clock)
    parts.screens.stack.append(MainMenu(parts))
    judge_old_games(parts)
    return App(parts)
