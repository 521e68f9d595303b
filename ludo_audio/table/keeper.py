"""One copy of a game: each change is stored first, and told afterwards."""

from collections.abc import Callable
from dataclasses import replace

from ludo_audio.game.codec import position
from ludo_audio.game.record import Game, Step
from ludo_audio.rules import State
from ludo_audio.table.updates import Changed, Closed, Played, Update
from ludo_audio.text.words import Refusal

Store = Callable[[Game, State], None]

# A longer wait for a key is a break, not playing time.
_LONGEST_THOUGHT = 120.0


class Keeper:
    """The host's copy, or a guest's. `store` refuses if the game may not go on, and that closes the table."""

    def __init__(self, game: Game, store: Store, clock: Callable[[], float]) -> None:
        self.game, self.state = game, position(game)
        self.listeners: list[Callable[[Update], None]] = []
        self.closed = False
        self._store, self._clock, self._stored_at = store, clock, clock()

    def keep(self) -> None:
        """Store the game again, with the time that has passed."""
        self.commit(self.game)

    def commit(self, game: Game, *steps: Step) -> None:
        for step in steps:
            game = game.after(step)
        if self._put(game, steps[-1].after if steps else self.state) and steps:
            self._tell(Played(steps))

    def rewrite(self, game: Game) -> None:
        """For a change of the plays so far, or of the seats."""
        if self._put(replace(game, revision=max(game.revision, self.game.revision + 1)), position(game)):
            self._tell(Changed(self.game.without_dice()))

    def _put(self, game: Game, state: State) -> bool:
        if self.closed:
            return False
        now = self._clock()
        game = replace(game, seconds=game.seconds + min(now - self._stored_at, _LONGEST_THOUGHT))
        try:
            self._store(game, state)
        except Refusal as refusal:
            self.closed = True
            self._tell(Closed(refusal.reason))
            return False
        self.game, self.state, self._stored_at = game, state, now
        return True

    def _tell(self, update: Update) -> None:
        for listener in self.listeners:
            listener(update)
