"""Skill with the luck taken out: the points that a person's choices cost. docs/coach.md has the figures behind it."""

from collections.abc import Sequence
from typing import NamedTuple

from ludo_audio.game import coach, practice
from ludo_audio.game.record import Game, replay

RECENT = 10  # games
SIMPLE, CAREFUL = 110, 40  # those bots' own ratings; the expert's is 0
# Each level is for a rating below its bound.
LEVELS = {"master": CAREFUL // 2, "strong": CAREFUL, "skilled": (CAREFUL + SIMPLE) // 2, "casual": SIMPLE}
LOWEST_LEVEL = "beginner"

# The more players, the less one choice decides. These bring the bots to about the same rating at every table.
_BY_PLAYERS = {2: 1.0, 3: 1.7, 4: 2.1}
_TEAMS = 1.3
_WORTH_PRACTISING = 2.0  # points


class Score(NamedTuple):
    """The real choices of one seat in one game, and what they cost together, in points of a two-player game."""

    choices: int
    cost: float


class Assessment(NamedTuple):
    score: Score
    costliest: tuple[tuple[Game, float], ...] = ()  # positions to practise, each with what it cost


class Rating(NamedTuple):
    number: int  # points lost in 100 choices
    games: int

    @property
    def level(self) -> str:
        return next((level for level, bound in LEVELS.items() if self.number < bound), LOWEST_LEVEL)


def rating(scores: Sequence[Score]) -> Rating | None:
    """From games that had a choice, the latest first."""
    if not (recent := scores[:RECENT]):
        return None
    return Rating(round(100 * sum(s.cost for s in recent) / sum(s.choices for s in recent)), len(recent))


def assess(game: Game, seat: int) -> Assessment:
    """Slow: the expert looks at every choice. Those that a bot made for the person are left out."""
    steps, scale = coach.until_won(list(replay(game))), _TEAMS if game.rules.teams else _BY_PLAYERS[len(game.seats)]
    rolls = [index for index, step in enumerate(steps) if step.is_roll]
    by_bot = {rolls[play] + 1 for play in game.stand_in_plays if play < len(rolls)}
    made = [choice for choice in coach.choices(steps, seat) if choice.index not in by_bot]
    costliest = tuple(
        (practice.position_at(game, steps, choice.index), scale * choice.cost)
        for choice in coach.costliest(made)
        if scale * choice.cost >= _WORTH_PRACTISING
    )
    return Assessment(Score(len(made), scale * sum(choice.cost for choice in made)), costliest)
