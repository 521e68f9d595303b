"""Skill with the luck taken out: what choices cost, against choosing blindly. See docs/developing/coach.md."""

from collections.abc import Sequence
from typing import NamedTuple

from ludo_audio import coach
from ludo_audio.coach import practice
from ludo_audio.game.record import Game, replay

RECENT = 10  # games
# The expert rates 0. Blind choice is set so that the bots rate as they do in the games that are already stored.
BLIND, SIMPLE, CAREFUL = 170, 110, 40
# Each level is for a rating below its bound. The careful bot is skilled, and the simple one casual.
LEVELS = {"master": 10, "strong": 25, "skilled": 70, "casual": 135}
LOWEST_LEVEL = "beginner"

FEWEST_CHOICES = 20  # for any level
SURE_CHOICES = 150  # about three games
_BEST_UNSURE = "skilled"  # a middling player has one fine game now and then
_STEADY = 3  # a smaller change is no trend

# The more players, the less one choice decides. These make positions from any table comparable.
_BY_PLAYERS = {2: 1.0, 3: 1.7, 4: 2.1}
_TEAMS = 1.3
_WORTH_PRACTISING = 2.0  # points


class Score(NamedTuple):
    """The real choices of one seat in one game, and their cost: the game's rating for each 100 of them."""

    choices: int
    cost: float


class Assessment(NamedTuple):
    score: Score
    costliest: tuple[tuple[Game, float], ...] = ()  # positions to practise, each with what it cost


class Rating(NamedTuple):
    number: int
    games: int
    choices: int

    @property
    def is_sure(self) -> bool:
        return self.choices >= SURE_CHOICES

    @property
    def level(self) -> str | None:
        if self.choices < FEWEST_CHOICES:
            return None
        if not self.is_sure and self.number < LEVELS[_BEST_UNSURE]:
            return _BEST_UNSURE
        return next((level for level, bound in LEVELS.items() if self.number < bound), LOWEST_LEVEL)


def rating(scores: Sequence[Score]) -> Rating | None:
    """From games that had a choice, the latest first."""
    return overall(scores[:RECENT]) if scores else None


def overall(scores: Sequence[Score]) -> Rating:
    choices = sum(score.choices for score in scores)
    return Rating(round(100 * sum(score.cost for score in scores) / choices), len(scores), choices)


def trend(scores: Sequence[Score]) -> int:
    """1 if the latest game made the rating clearly better, -1 if worse, else 0."""
    now, before = rating(scores), rating(scores[1:])
    gain = before.number - now.number if now and before else 0
    return (gain >= _STEADY) - (gain <= -_STEADY)


def assess(game: Game, seat: int) -> Assessment:
    """Slow: the expert looks at every choice. Those that a bot made for the person are left out."""
    steps, scale = coach.until_won(list(replay(game))), _TEAMS if game.rules.teams else _BY_PLAYERS[len(game.seats)]
    made = coach.choices(steps, seat, coach.not_their_own(game, steps, seat))
    costliest = tuple(
        (practice.position_at(game, steps, choice.index), scale * choice.cost)
        for choice in coach.costliest(made)
        if scale * choice.cost >= _WORTH_PRACTISING
    )
    # A share of what was at stake is the same at any table, under any rules, and in a close game or a lopsided one.
    at_stake = sum(choice.at_stake for choice in made)
    share = sum(choice.cost for choice in made) / at_stake if at_stake else 0.0
    return Assessment(Score(len(made), share * len(made) * BLIND / 100), costliest)
