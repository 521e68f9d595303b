"""A game on this computer: where it is stored, and the listener who hears it."""

from ludo_audio.game.record import Game
from ludo_audio.rules import State
from ludo_audio.table.listener import Listener
from ludo_audio.table.updates import Changed, Update
from ludo_audio.ui.parts import Parts


class Slot:
    """`game` stays as it was when the slot was opened. With no `number` it is not stored, as for a spectator."""

    def __init__(self, parts: Parts, number: int | None, game: Game, heard: int | None) -> None:
        self.game, self.number, self._games, self._queue = game, number, parts.games, parts.screens.queue
        self.listener = Listener(parts.screens.queue, game, game.yours, heard)
        self._heard = self.listener.heard

    @property
    def outdated(self) -> bool:
        """Whether more has been heard than is stored."""
        return self.listener.heard != self._heard

    def store(self, game: Game, state: State) -> None:
        self._heard = self.listener.heard
        if self.number is not None:
            self._games.keep(self.number, game, state, self._heard)

    def receive(self, update: Update) -> None:
        if isinstance(update, Changed):
            self.listen_anew(update.game, self.listener.heard)
        else:
            self.listener.receive(update)

    def listen_anew(self, game: Game, heard: int) -> None:
        old, self.listener = self.listener, Listener(self._queue, game, game.yours, heard)
        self.listener.remarks = old.remarks
