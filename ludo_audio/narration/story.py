"""The story of a game that has been won, in three sentences or fewer."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from ludo_audio.game.record import Step, settled_rolls
from ludo_audio.narration.moments import lasting_captures
from ludo_audio.narration.view import View
from ludo_audio.rules import YARD, Moved
from ludo_audio.rules.board import steps_to_go
from ludo_audio.rules.sides import goal, side
from ludo_audio.rules.winning import race, sole_leader, winning_rolls
from ludo_audio.text.words import Say, say

_FAR_BEHIND = 0.25  # of the whole way
_LAST_ROLLS = 10  # as story-late-lead says
_MOST_OF_THE_GAME = 0.75
_HEAVY_LOSS = 30  # steps from the finish, at most
_MANY_CAPTURES = 4
_MISSES_OF_A_LOSER, _MISSES_OF_A_WINNER = 2, 10


def story(view: View, steps: Sequence[Step]) -> list[Say]:
    """It is told for the first place only."""
    if view.state.winner is None or view.placed:
        return []
    winners = side(view.state.rules, view.state.winner)
    rolls = [step for _, step in settled_rolls(steps)]
    races = [race(step.after) for step in rolls]
    leaders = list(map(sole_leader, races))
    told = (
        _course(view, winners[0], races, leaders),
        _turning_point(view, winners[0], rolls, leaders) or _most_captures(view, steps),
        _misses(view, winners, steps),
    )
    return [sentence for sentence in told if sentence] or [_plain_fact(leaders)]


def _course(view: View, winner: int, races: Sequence[dict[int, int]], leaders: Sequence[int | None]) -> Say | None:
    rules, who = view.state.rules, view.who(winner)
    behind = max(left[winner] - min(left.values()) for left in races)
    if behind >= _FAR_BEHIND * goal(rules) * steps_to_go(YARD):
        return say("story-team-comeback" if rules.teams else "story-comeback", who=who, steps=behind)
    if set(leaders[-_LAST_ROLLS:]) - {winner, None}:
        return say("story-late-lead")
    if leaders.count(winner) > _MOST_OF_THE_GAME * len(leaders):
        return say("story-team-led" if rules.teams else "story-led", who=who)
    return None


def _plain_fact(leaders: Sequence[int | None]) -> Say:
    """It would come in most games, so it is told only where there is nothing else."""
    changes = len(list(groupby(leader for leader in leaders if leader is not None))) - 1
    return say("story-lead-changed", count=changes) if changes > 1 else say("story-length", rolls=len(leaders))


def _turning_point(view: View, winner: int, rolls: Sequence[Step], leaders: Sequence[int | None]) -> Say | None:
    """A heavy loss of the leader's, after which the winner led to the end."""
    last = max((index for index, leader in enumerate(leaders) if leader != winner), default=None)
    if last is None or (passed := leaders[last]) is None or not isinstance(event := rolls[last + 1].event, Moved):
        return None
    for capture in event.move.captures:
        if capture.seat in side(view.state.rules, passed) and steps_to_go(capture.progress) <= _HEAVY_LOSS:
            return say("story-turning-point", who=view.who(capture.seat), steps=steps_to_go(capture.progress))
    return None


def _most_captures(view: View, steps: Sequence[Step]) -> Say | None:
    """Only where one player stands out."""
    made = Counter(seat for seat, _ in lasting_captures(steps))
    first, second, *_ = sorted(range(len(view.seats)), key=lambda seat: -made[seat])
    if made[first] < max(_MANY_CAPTURES, 1.5 * made[second]):
        return None
    return say("story-most-captures", who=view.who(first), count=made[first])


def _misses(view: View, winners: Sequence[int], steps: Sequence[Step]) -> Say | None:
    """Rolls that could have won, and did not. A loser's are the better story."""
    chances = ((step, winning_rolls(step.before, step.event.seat)) for step in steps if step.is_roll)
    missed = Counter(step.event.seat for step, rolls in chances if rolls and step.die not in rolls)
    for seat in sorted(missed, key=lambda seat: (seat in winners, -missed[seat])):
        if missed[seat] >= (_MISSES_OF_A_WINNER if seat in winners else _MISSES_OF_A_LOSER):
            return say("story-misses", who=view.who(seat), count=missed[seat])
    return None
