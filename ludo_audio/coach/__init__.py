"""What the expert makes of a choice or of a whole game. A point is one percent of a chance to win."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import fmean

from ludo_audio import rules
from ludo_audio.bots.expert import chances, rate_moves
from ludo_audio.game.record import Game, Step
from ludo_audio.rules import Move, Moved, Rolled, State
from ludo_audio.rules.moves import distinct
from ludo_audio.text.names import name_key

COSTLY = 3.0


def odds(state: State) -> list[float]:
    return [100 * chance for chance in chances(state)]


@dataclass(frozen=True)
class Advice:
    """The real choices of one roll, best first, each with its chance to win in points."""

    ranked: tuple[tuple[Move, float], ...]

    @property
    def best(self) -> Move:
        return self.ranked[0][0]

    @property
    def second(self) -> Move:
        return self.ranked[1][0]

    @property
    def at_stake(self) -> float:
        """What choosing blindly would cost, on average."""
        return fmean(self.cost(move) for move, _ in self.ranked)

    def chance(self, move: Move) -> float:
        return next(points for option, points in self.ranked if option.origin == move.origin)

    def cost(self, move: Move) -> float:
        return self.ranked[0][1] - self.chance(move)

    def is_close(self, move: Move) -> bool:
        """Whether it is the best move, or within half a point of it."""
        return not round(self.cost(move))


def advise(state: State) -> Advice:
    rated = rate_moves(state)
    options = [(move, 100 * rated[move.token]) for move in distinct(state.moves)]
    return Advice(tuple(sorted(options, key=lambda option: -option[1])))


@dataclass(frozen=True)
class Choice:
    index: int  # of the step
    better: Move
    cost: float
    at_stake: float


def choices(steps: Sequence[Step], seat: int, without: Collection[int] = ()) -> list[Choice]:
    """Every real choice of the seat, with what it cost: nothing, if it was the expert's."""
    return [
        Choice(index, (advice := advise(before)).best, advice.cost(event.move), advice.at_stake)
        for index, (before, event, _) in enumerate(steps)
        if isinstance(event, Moved) and event.seat == seat and index not in without and len(distinct(before.moves)) > 1
    ]


def not_their_own(game: Game, steps: Sequence[Step], seat: int) -> set[int]:
    """The steps in which a stand-in, or whoever had the seat before, may have chosen in place of its player."""
    plays, began = set(game.stand_in_plays), 0
    for handover in (handover for handover in game.handovers if handover.seat == seat):
        if name_key(handover.name) != name_key(game.seats[seat].name):
            plays.update(range(began, handover.rolls))
        began = handover.rolls
    return choosing_steps(steps, plays)


def choosing_steps(steps: Sequence[Step], plays: Collection[int]) -> set[int]:
    """The steps that follow the rolls of these plays."""
    rolls = [index for index, step in enumerate(steps) if step.is_roll]
    return {index + 1 for play, index in enumerate(rolls) if play in plays}


def costliest(made: Sequence[Choice]) -> tuple[Choice, ...]:
    return tuple(sorted((choice for choice in made if round(choice.cost)), key=lambda choice: -choice.cost)[:3])


def until_won(steps: Sequence[Step]) -> Sequence[Step]:
    """Points are chances to win, so they mean nothing once the others play on for second place."""
    for index, (before, event, _) in enumerate(steps):
        if isinstance(event, Moved) and event.won:
            return [*steps[:index], Step.move(before, event.move.token)]
    return steps


@dataclass(frozen=True)
class TurningPoint:
    index: int
    before: float
    after: float


@dataclass(frozen=True)
class Review:
    """One seat's game. `luck`, `own_play` and `others_play` add up to the change in its chance to win."""

    mistakes: tuple[Choice, ...]
    turning_point: TurningPoint
    luck: float
    own_play: float
    others_play: float


def review(steps: Sequence[Step], seat: int, not_own: Collection[int] = ()) -> Review:
    """Needs at least one roll that is settled. The choices in the steps `not_own` count as the others' play."""
    steps = until_won(steps)
    first = chance = odds(steps[0].before)[seat]
    swings, mistakes, others_play = [], choices(steps, seat, not_own), 0.0
    for index, (before, event, after) in enumerate(steps):
        if isinstance(event, Rolled):
            continue
        swings.append(TurningPoint(index, chance, chance := odds(after)[seat]))
        if isinstance(event, Moved) and (event.seat != seat or index in not_own) and len(distinct(before.moves)) > 1:
            advice = advise(before)
            if advice.best.origin != event.move.origin:
                others_play += chance - odds(rules.move(before, advice.best.token)[0])[seat]
    own_play = -sum(mistake.cost for mistake in mistakes)
    # A winner's turning point is their biggest gain, and a loser's their biggest loss.
    direction = 1 if chance >= first else -1
    # The winning move does not count as a turning point.
    candidates = swings[:-1] if steps[-1].after.winner is not None else swings
    turning_point = max(candidates, key=lambda swing: direction * (swing.after - swing.before))
    return Review(costliest(mistakes), turning_point, chance - first - own_play - others_play, own_play, others_play)
