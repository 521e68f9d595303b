"""The parts of the running game, for the screens that start games. Smaller screens are given only what they use."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from ludo_audio.settings.settings import Settings
from ludo_audio.storage.games import Games
from ludo_audio.table.loop import Loop
from ludo_audio.ui.devices import Devices
from ludo_audio.ui.grant import Grant
from ludo_audio.ui.inbox import Inbox
from ludo_audio.ui.screens import Screens
from ludo_audio.ui.worker import Worker

if TYPE_CHECKING:
    from ludo_audio.network.clubs import ClubAccess


class _Closable(Protocol):
    def close(self) -> None: ...


class AtClub:
    """A stay at a club outlasts its screens, since a member may wait there while they play at home."""

    access: "ClubAccess | None" = None  # none: any club, over the network
    visit: _Closable | None = None
    word = ""  # of a closed club, if its page has asked for it already

    @property
    def only(self) -> str | None:
        return self.access.only if self.access else None

    def close(self) -> None:
        if self.visit:
            self.visit.close()
        self.visit = None


@dataclass(frozen=True)
class Parts:
    folder: Path
    settings: Settings
    games: Games
    devices: Devices
    screens: Screens
    inbox: Inbox
    worker: Worker
    clock: Callable[[], float] = time.monotonic
    club: AtClub = field(default_factory=AtClub)

    @property
    def grant(self) -> Grant:
        return self.screens.grant

    @property
    def loop(self) -> Loop:
        return Loop(self.clock, self.inbox.later, self.worker.think)
