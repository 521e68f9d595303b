"""A match on the ladder: one person against one rival, the first to two quick games."""

from dataclasses import replace
from typing import NamedTuple

from ludo_audio.bots import RIVALS
from ludo_audio.game import seating
from ludo_audio.game.record import Game, Seat
from ludo_audio.rules import PRESETS, State
from ludo_audio.rules.state import USUAL_CORNERS

GAMES_TO_WIN = 2
_PRESET = "quick"


class Match(NamedTuple):
    name: str  # the person's
    rival: str
    won: int = 0
    lost: int = 0

    @property
    def is_won(self) -> bool:
        return self.won >= GAMES_TO_WIN

    @property
    def is_over(self) -> bool:
        return max(self.won, self.lost) >= GAMES_TO_WIN

    def next_game(self) -> Game:
        """The person begins the first game, and then they take turns."""
        own, other = USUAL_CORNERS[2]
        game = seating.begin(PRESETS[_PRESET], _PRESET, (Seat(own, self.name), Seat(other, bot=self.rival)))
        return replace(game, match=True, wins=(self.won, self.lost), first=(self.won + self.lost) % 2)


def match_before(game: Game) -> Match | None:
    """The match as it stood when this game began. None for any game that the ladder did not set up as it is."""
    if not (game.match and game.counts and game.yours == [0] and len(game.wins) == 2) or game.handovers:
        return None
    person, other = game.seats
    return Match(person.name, other.rival, *game.wins) if other.rival else None


def match_after(game: Game, state: State) -> Match | None:
    """With this game in it, if it has ended. As in the statistics, to give up before the first roll is no loss."""
    if (match := match_before(game)) is None:
        return None
    if state.winner == 0:
        return match._replace(won=match.won + 1)
    return match._replace(lost=match.lost + 1) if state.winner or (game.given_up and game.plays) else match


def rival_above(rival: str) -> str | None:
    return next(iter(RIVALS[RIVALS.index(rival) + 1 :]), None)
