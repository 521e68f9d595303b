"""A host's secret and the salts for it, and what they do to a game's seals."""

import random
from dataclasses import replace

from ludo_audio.game.record import Game
from ludo_audio.game.seal import SECRET_BYTES, Seal, digest_of, false_roll, sealed_roll


class Sealing:
    """Only the last of a game's seals can be this host's."""

    def __init__(self, secret: str, salts: tuple[str, ...]) -> None:
        self.secret, self.salts = secret, salts

    def holds(self, game: Game) -> bool:
        """Whether the next roll comes from our secret."""
        last = game.seals[-1] if game.seals and self.secret else None
        return last is not None and not last.secret and last.digest == digest_of(self.secret)

    def takes_salts(self, game: Game) -> bool:
        return bool(game.seals) and not game.seals[-1].salts and self.holds(game)

    def offered(self, game: Game) -> Game:
        """With a new seal, unless it has ours or its dice are not left to chance."""
        if self.holds(game) or not game.counts or game.dice or game.seed is not None:
            return game
        self.secret, self.salts = random.SystemRandom().randbytes(SECRET_BYTES).hex(), ("",) * len(game.seats)
        return replace(game, seals=(*game.seals, Seal(digest_of(self.secret), len(game.plays))))

    def take_salt(self, game: Game, seat: int, digest: str, salt: str) -> bool:
        """False for one that is late, or a seat's second."""
        if not self.takes_salts(game) or digest != game.seals[-1].digest or self.salts[seat]:
            return False
        self.salts = (*self.salts[:seat], salt, *self.salts[seat + 1 :])
        return True

    def roll(self, game: Game) -> int:
        return sealed_roll(self.secret, self.salts, len(game.plays))

    def salted(self, game: Game) -> Game:
        """For the seal's first roll, after which no salt can be added."""
        if not self.takes_salts(game):
            return game
        return _with_last(game, game.seals[-1]._replace(first=len(game.plays), salts=self.salts))

    def opened(self, game: Game) -> Game:
        """For a game whose last roll has been made. A former host's false dice keep it from counting here too."""
        if not self.holds(game):
            return game
        game = _with_last(game, game.seals[-1]._replace(until=len(game.plays), secret=self.secret))
        return replace(game, counts=game.counts and false_roll(game.seals, game.rolls) is None)


def _with_last(game: Game, seal: Seal) -> Game:
    return replace(game, seals=(*game.seals[:-1], seal))
