"""What every table does, wherever its host is: it stores each change first, and tells it afterwards."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

from ludo_audio.game.codec import position
from ludo_audio.game.gathering import Person
from ludo_audio.game.record import Game, Step
from ludo_audio.network.invitation import Invitation
from ludo_audio.rules import State
from ludo_audio.table.loop import Loop
from ludo_audio.table.requests import Request, Role
from ludo_audio.table.updates import Began, Changed, Ended, Notice, Played, Update
from ludo_audio.table.way_back import AsHost, WayBack
from ludo_audio.text.words import Refusal, Say

# A longer wait for a key is a break, not playing time.
_LONGEST_THOUGHT = 120.0


class Store(Protocol):
    def recall(self, game: Game, way_back: WayBack | None) -> Game:
        """A game begins here, perhaps not for the first time. Returns it with what only this computer knows of it."""

    def keep(self, game: Game, state: State, way_back: WayBack | None) -> None:
        """Refuses if the game may not go on, and that closes the table."""


class Table(ABC):
    role: Role  # of the person at this keyboard
    game: Game  # once it has `begun`
    state: State
    invitation: Invitation | None = None

    def __init__(self, store: Store, loop: Loop) -> None:
        self.listeners: list[Callable[[Update], None]] = []
        self.begun = self.closed = self._failed = False
        self._store, self._loop, self._stored_at = store, loop, loop.clock()

    @abstractmethod
    def send(self, request: Request) -> None:
        """For the person at this keyboard. Refuses what they may not do."""

    @property
    def online(self) -> bool:
        return True

    @property
    def ready(self) -> bool:
        """False while a request could not reach the host, or one is still on its way."""
        return True

    @property
    def knocking(self) -> Sequence[Person]:
        """Who waits for this person to let them in."""
        return ()

    @property
    def missing(self) -> Sequence[str]:
        """Whom play waits for after hosting on, since they may bring a longer copy of the game."""
        return ()

    @property
    def playing(self) -> bool:
        return self.begun and self.state.winner is None

    def keep(self) -> None:
        """Store the game again, with the time that has passed."""
        if self.begun:
            self._commit(self.game)

    def notice(self, words: Say) -> None:
        self._tell(Notice(words))

    def close(self) -> None:
        self.closed = True

    def way_back(self) -> WayBack | None:
        return None

    def way_on(self, invitation: Invitation) -> AsHost:
        """With which this person opens a table of their own for this game, after `HostOn`."""
        raise Refusal("not-your-seat")

    def _begin(self, game: Game, *, resumed: bool = False) -> None:
        self._stored_at = self._loop.clock()
        if self._put(self._store.recall(game, self.way_back()), position(game)):
            self.begun = True
            self._tell(Began(self.game.without_dice(), resumed))

    def _commit(self, game: Game, *steps: Step) -> None:
        for step in steps:
            game = game.after(step)
        if self._put(game, steps[-1].after if steps else self.state) and steps:
            self._tell(Played(steps, game.revision))

    def _change(self, how: type[Changed], game: Game) -> None:
        if self._put(replace(game, revision=max(game.revision, self.game.revision + 1)), position(game)):
            self._tell(how(self.game.without_dice()))

    def _put(self, game: Game, state: State) -> bool:
        if self._failed:
            return False
        now = self._loop.clock()
        game = replace(game, seconds=game.seconds + min(now - self._stored_at, _LONGEST_THOUGHT))
        try:
            self._store.keep(game, state, self.way_back())
        except Refusal as refusal:
            self._failed = True
            self.close()
            self._tell(Ended(refusal.reason, failed=True))
            return False
        self.game, self.state, self._stored_at = game, state, now
        return True

    def _tell(self, update: Update) -> None:
        for listener in self.listeners:
            listener(update)

    def _later(self, seconds: float, function: Callable[[], None]) -> None:
        self._loop.later(seconds, lambda: None if self.closed else function())
