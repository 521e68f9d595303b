"""One row of the games table, and the ways between it and a game."""

import json
from dataclasses import dataclass, replace
from typing import NamedTuple

from ludo_audio.game.codec import game_from, of_type, position, setup_of
from ludo_audio.game.record import Game, Play, Seat
from ludo_audio.rules import FINISHED, State
from ludo_audio.rules.board import FACES, TOKENS
from ludo_audio.text.names import printable
from ludo_audio.text.words import Refusal

PLAYING, SAVED, WON, GIVEN_UP = "playing", "saved", "won", "given_up"

# "6" while the choice is open, then "61": a game that goes on only ever adds to the end of its text.
_WORDS = {Play(die, token): f"{die}{token or ''}" for die in FACES for token in (None, *TOKENS)}
_PLAYS = {word: play for play, word in _WORDS.items()}
_UNREADABLE = (Refusal, ValueError, TypeError, KeyError, AttributeError, RecursionError)


@dataclass(frozen=True, slots=True)
class Summary:
    """What a list of games says about one."""

    slot: int
    name: str
    saved: bool  # a named save, which play never changes
    seats: tuple[Seat, ...]
    preset: str
    rolls: int
    finished: tuple[int, ...]  # tokens, for each seat
    winner: int | None
    given_up: bool
    last_played: float  # seconds since the epoch


class Row(NamedTuple):
    slot: int
    id: str
    name: str
    status: str
    setup: str
    plays: str
    counts: bool
    assisted: bool
    seconds: float
    finished: str
    last_played: float

    @property
    def ended(self) -> bool:
        return self.status in (WON, GIVEN_UP)

    @property
    def mark(self) -> tuple[str, str]:
        """How far the game has come: what another copy must not have changed."""
        return self.status, self.plays

    def game(self) -> Game:
        """The game, checked by replaying it."""
        try:
            plays = tuple(_PLAYS[word] for word in self.plays.split())
            game = self._start()
            position(game.start(), plays)
            return replace(
                game, plays=plays, counts=bool(self.counts), assisted=bool(self.assisted), seconds=float(self.seconds)
            )
        except _UNREADABLE:
            raise Refusal("game-will-not-replay") from None

    def entry(self) -> Summary | None:
        """None if not even this much can be read."""
        try:
            game, finished = self._start(), tuple(map(int, self.finished.split()))
            if len(finished) != len(game.seats):
                return None
            return Summary(
                slot=self.slot,
                name=printable(self.name),
                saved=self.status == SAVED,
                seats=game.seats,
                preset=game.preset,
                rolls=len(self.plays.split()),
                finished=finished,
                winner=finished.index(len(TOKENS)) if len(TOKENS) in finished else None,
                given_up=self.status == GIVEN_UP,
                last_played=float(self.last_played),
            )
        except _UNREADABLE:
            return None

    def _start(self) -> Game:
        return game_from(of_type(self.id, str, "id"), json.loads(self.setup), printable)


COLUMNS = ", ".join(Row._fields)


def row_of(slot: int, game: Game, state: State, status: str, name: str, now: float) -> Row:
    """`state` is where the game's plays lead."""
    return Row(
        slot=slot,
        id=game.id,
        name=name,
        status=WON if state.winner is not None and status != SAVED else status,
        setup=json.dumps(setup_of(game), separators=(",", ":")),
        plays=" ".join(map(_WORDS.__getitem__, game.plays)),
        counts=game.counts,
        assisted=game.assisted,
        seconds=game.seconds,
        finished=" ".join(str(own.count(FINISHED)) for own in state.tokens),
        last_played=now,
    )
