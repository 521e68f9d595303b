"""Each person's matches against the rivals. docs/developing/ladder.md describes the table."""

import sqlite3
from typing import NamedTuple

from ludo_audio.bots import RIVALS
from ludo_audio.game.codec import position
from ludo_audio.game.match import GAMES_TO_WIN, Match, match_after, match_before
from ludo_audio.game.record import Game
from ludo_audio.storage.progress import Rows
from ludo_audio.text.names import name_key, printable


class Rung(NamedTuple):
    """One person's dealings with one rival."""

    match: Match  # the one under way, or else a new one
    beaten: bool = False
    slot: int | None = None  # of a game of it that has not been heard to its end
    sequence: int = 0  # of its latest game among all games

    @property
    def under_way(self) -> bool:
        return self.slot is not None or bool(self.match.won or self.match.lost)


def note_meeting(connection: sqlite3.Connection, game: Game, slot: int) -> None:
    """Called as a game is first stored."""
    if match := match_before(game):
        more = "ON CONFLICT (person, rival) DO UPDATE SET name = excluded.name, slot = excluded.slot"
        values = (name_key(match.name), *match, slot)
        columns = "person, name, rival, won, lost, slot, beaten"
        connection.execute(f"INSERT INTO matches ({columns}) VALUES (?, ?, ?, ?, ?, ?, 0) {more}", values)


def count_match_game(connection: sqlite3.Connection, game: Game) -> None:
    """Called as the game is counted, so that no crash can come between."""
    if game.match and (match := match_after(game, position(game))):
        score = (0, 0) if match.is_over else (match.won, match.lost)
        query = "UPDATE matches SET won = ?, lost = ?, beaten = beaten OR ? WHERE person = ? AND rival = ?"
        connection.execute(query, (*score, match.is_won, name_key(match.name), match.rival))


class Ladder:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def rungs(self, name: str) -> list[Rung]:
        """Those that are open to this person, from the lowest: all that they have beaten, and the next."""
        own = {rung.match.rival: rung for rung in self.all_rungs() if name_key(rung.match.name) == name_key(name)}
        found: list[Rung] = []
        for rival in RIVALS:
            found.append(own.get(rival, Rung(Match(name, rival))))
            if not found[-1].beaten:
                break
        return found

    def met(self) -> list[str]:
        """The rivals whom anyone here has begun a match against."""
        met = {rung.match.rival for rung in self.all_rungs()}
        return [rival for rival in RIVALS if rival in met]

    def between_games(self) -> Match | None:
        """The match that Continue goes on with: one that waits for its next game, if no open game was played since."""
        waiting = next((rung for rung in self.all_rungs() if rung.under_way and rung.slot is None), None)
        later = "SELECT 1 FROM games WHERE ended = 0 AND sequence > ? AND status != 'saved' LIMIT 1"
        return waiting.match if waiting and not self._rows(later, (waiting.sequence,)) else None

    def all_rungs(self) -> list[Rung]:
        """Everyone's, the latest first."""
        columns = "matches.name, rival, won, lost, beaten, CASE WHEN ended = 0 THEN slot END, coalesce(sequence, 0)"
        query = f"SELECT {columns} FROM matches LEFT JOIN games USING (slot) ORDER BY sequence DESC"
        return [
            Rung(Match(printable(str(name)), rival, *map(_games, (won, lost))), bool(beaten), slot, sequence)
            for name, rival, won, lost, beaten, slot, sequence in self._rows(query, ())
            if rival in RIVALS
        ]


def _games(stored: object) -> int:
    return stored if type(stored) is int and stored in range(GAMES_TO_WIN) else 0
