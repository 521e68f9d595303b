"""One row of the games table, and the ways between it and a game."""

import json
import time
from dataclasses import dataclass, replace
from typing import NamedTuple

from ludo_audio.game.codec import game_from, of_type, plays_from, plays_text, position, setup_of, whole
from ludo_audio.game.record import Game, Seat
from ludo_audio.rules import FINISHED, State
from ludo_audio.text.names import printable
from ludo_audio.text.words import Refusal

PLAYING, SAVED, WON, GIVEN_UP = "playing", "saved", "won", "given_up"

UNREADABLE = (Refusal, ValueError, TypeError, KeyError, AttributeError, RecursionError)


@dataclass(frozen=True, slots=True)
class Summary:
    """What a list of games says about one."""

    slot: int
    name: str
    seats: tuple[Seat, ...]
    preset: str
    rolls: int
    finished: tuple[int, ...]  # tokens, for each seat
    winner: int | None
    teams: bool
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
    assisted: int  # one bit for each seat
    seconds: float
    finished: str
    last_played: float
    revision: int
    heard: int | None  # steps; None is all
    network: str | None  # the way back to its table
    winner: int | None
    ended: bool  # given up, or won and heard to the end

    @property
    def mark(self) -> tuple[str, int]:
        """How far the game has come: what another copy must not have changed."""
        return self.status, self.revision

    def game(self) -> Game:
        """The game, checked by replaying it."""
        try:
            game = replace(
                start := self._start(),
                plays=plays_from(self.plays),
                counts=bool(self.counts),
                assisted=frozenset(seat for seat in start.people if self.assisted >> seat & 1),
                seconds=float(self.seconds),
                given_up=self.status == GIVEN_UP,
                revision=of_type(self.revision, int, "revision"),
            )
            whole(self.heard or 0, range(2**63), "heard")
            position(game)
        except UNREADABLE:
            raise Refusal("game-will-not-replay") from None
        return game

    def summary(self) -> Summary | None:
        """None if not even this much can be read."""
        try:
            game, finished = self._start(), tuple(map(int, self.finished.split()))
            if len(finished) != len(game.seats):
                return None
            won = self.ended and self.winner is not None  # a win that is still unheard is not given away
            return Summary(
                slot=self.slot,
                name=printable(self.name),
                seats=game.seats,
                preset=game.preset,
                rolls=len(self.plays.split()),
                finished=finished,
                winner=whole(self.winner, range(len(finished)), "winner") if won else None,
                teams=game.rules.teams,
                given_up=self.status == GIVEN_UP,
                last_played=float(self.last_played),
            )
        except UNREADABLE:
            return None

    def _start(self) -> Game:
        return game_from(of_type(self.id, str, "id"), json.loads(self.setup), printable)


COLUMNS = ", ".join(Row._fields)


def row_of(slot: int, game: Game, state: State, heard: int | None, name: str = "", way_back: str | None = None) -> Row:
    """`state` is where the game's plays lead. With a name, it is a named save."""
    status = SAVED if name else WON if state.winner is not None else GIVEN_UP if game.given_up else PLAYING
    heard_out = status == WON and (heard is None or heard == sum(1 if play.token is None else 2 for play in game.plays))
    return Row(
        slot=slot,
        id=game.id,
        name=name,
        status=status,
        setup=json.dumps(setup_of(game), separators=(",", ":")),
        plays=plays_text(game.plays),
        counts=game.counts,
        assisted=sum(1 << seat for seat in game.assisted),
        seconds=game.seconds,
        finished=" ".join(str(own.count(FINISHED)) for own in state.tokens),
        last_played=time.time(),
        revision=game.revision,
        heard=heard,
        network=way_back,
        winner=game.winner(state),
        ended=game.given_up or heard_out,
    )
