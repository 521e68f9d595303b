"""The games of one stay at a table, in the player's own database, each with how much of it has been heard."""

from contextlib import suppress
from dataclasses import dataclass, replace

from ludo_audio.game.record import Game
from ludo_audio.rules import State
from ludo_audio.storage.games import Conflict, Games
from ludo_audio.table.way_back import AsGuest, WayBack, text_of, way_back_from
from ludo_audio.text.words import Refusal


@dataclass
class _Entry:
    slot: int | None
    heard: int | None  # steps; None is all
    written: tuple[Game, State, WayBack | None] | None = None


class GameStore:
    """With no `games` nothing is written, as for the tutorial. `resumed` is a slot, its game and what was heard."""

    def __init__(self, games: Games | None, resumed: tuple[int, Game, int | None] | None = None) -> None:
        self._games, self._entries = games, {resumed[1].id: _Entry(resumed[0], resumed[2])} if resumed else {}

    def recall(self, game: Game, way_back: WayBack | None) -> Game:
        entry = _Entry(None, None) if way_back else self._entries.get(game.id, _Entry(None, None))
        for slot in self._games.copies(game.id) if self._games and way_back else ():
            assert self._games
            with suppress(Refusal):
                _, old, heard = self._games.resume(slot)
                if old.yours == game.yours:  # or it is another player's, who shares this data folder
                    game = replace(game, seconds=old.seconds, assisted=old.assisted)
                    entry = _Entry(slot if old.revision <= game.revision else None, heard)
                    if entry.slot is None:
                        self._games.delete(slot)
        if way_back and entry.slot is None and game.plays:
            entry.slot = self._finished_slot(game)
        entry.heard = entry.heard if game.plays else 0
        # The game before stays, since a slow listener may still be hearing its end.
        self._entries = dict(list(self._entries.items())[-1:]) | {game.id: entry}
        return game

    def _finished_slot(self, game: Game) -> int | None:
        """Where this player has the game already, if they come back to its table after the win."""
        for slot in self._games.copies(game.id, ended=True) if self._games else ():
            assert self._games
            with suppress(Refusal):
                old = self._games.load(slot)
                if (old.yours, old.revision, old.given_up) == (game.yours, game.revision, False):
                    return slot
        return None

    def copy_of(self, game: Game) -> tuple[Game, WayBack] | None:
        """What this player has stored of a game over a network, if it is unfinished."""
        for slot in self._games.copies(game.id) if self._games else ():
            assert self._games
            with suppress(Refusal):
                if (old := self._games.load(slot)).yours == game.yours:
                    return old, way_back_from(self._games.way_back(slot) or "")
        return None

    def keep(self, game: Game, state: State, way_back: WayBack | None) -> None:
        entry, only_watching = self._entries[game.id], isinstance(way_back, AsGuest) and not game.yours
        if self._games and not only_watching:
            entry.slot = entry.slot or self._games.new_slot()
            self._games.keep(entry.slot, game, state, entry.heard, text_of(way_back) if way_back else None)
        entry.written = game, state, way_back

    def heard(self, game: Game) -> int | None:
        return self._entries[game.id].heard if game.id in self._entries else None

    def mark_heard(self, game: Game, steps: int) -> None:
        if (entry := self._entries.get(game.id)) and entry.written and entry.heard != steps:
            entry.heard = steps
            with suppress(Conflict):  # the table meets it too, at its next change
                self.keep(*entry.written)
