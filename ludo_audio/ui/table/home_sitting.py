"""A game at this keyboard alone: one host and one listener."""

from functools import partial

from ludo_audio.game import seating
from ludo_audio.game.record import Game
from ludo_audio.narration import standing
from ludo_audio.table.host import Host
from ludo_audio.table.requests import Request
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.slot import Slot
from ludo_audio.ui.table.stored_sitting import StoredSitting
from ludo_audio.ui.table.table_screen import sit_down


def start(parts: Parts, game: Game) -> None:
    sitting = HomeSitting(parts, Slot(parts, parts.games.add(game, 0), game, 0))
    sit_down(parts, sitting, standing.introduction(sitting.listener.view))


class HomeSitting(StoredSitting):
    def __init__(self, parts: Parts, slot: Slot) -> None:
        self.host = Host(slot.game, slot.store, parts.worker.run, parts.clock)
        self.host.listeners.append(slot.receive)
        super().__init__(parts, slot, self.host, partial(start, parts))

    def send(self, request: Request) -> None:
        self.host.submit(range(len(self.host.game.seats)), request)

    def play_again(self) -> None:
        settings = self.parts.settings
        start(self.parts, seating.begin(settings.rules, settings.text("preset"), self.host.game.seats))

    def leave(self) -> None:
        super().leave()
        self.host.closed = True
