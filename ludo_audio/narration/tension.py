"""What is said and played as somebody comes near to winning."""

from ludo_audio.narration.view import View, any_of
from ludo_audio.rules import State
from ludo_audio.rules.places import placed
from ludo_audio.rules.sides import goal, score
from ludo_audio.rules.winning import race, winning_rolls
from ludo_audio.text.words import Say, say

_NEAR = 12  # steps: two rolls could do it


def finish_count(state: State, seat: int) -> Say | None:
    """After a finish that leaves the seat's side still playing."""
    count, needed = score(state.rules, state.tokens, seat), goal(state.rules)
    return say("finish-count", count=count, goal=needed) if count < needed else None


def needs(state: State) -> dict[int, tuple[int, ...]]:
    """Each seat that is one roll from winning, and the rolls that would do."""
    return {seat: rolls for seat in range(len(state.corners)) if (rolls := winning_rolls(state, seat))}


def warning(view: View, seat: int, rolls: tuple[int, ...]) -> Say:
    if taken := len(placed(view.state)):
        return say("needs-for-place", who=view.who(seat), rolls=any_of(rolls), place=taken + 1)
    return say("needs-to-win", who=view.who(seat), rolls=any_of(rolls))


def is_tense(state: State) -> bool:
    return state.winner is None and min(race(state).values()) <= _NEAR
