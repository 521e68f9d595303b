"""Danger that a player is told of without asking."""

from collections.abc import Sequence

from ludo_audio.game.record import Step
from ludo_audio.narration.choices import effects
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.narration.view import View, numbered
from ludo_audio.rules import Move, Penalty, State
from ludo_audio.rules.threats import dangers
from ludo_audio.text.words import Say, Words, say, sentences


def new_danger(view: View, steps: Sequence[Step]) -> Cue | None:
    """My tokens that have a chaser which they did not have when my last turn ended."""
    last = next((step for step in reversed(steps) if step.event.seat == view.me), None)
    # A rollback moves tokens with no word of their danger.
    rolled_back = last and isinstance(last.event, Penalty) and last.event.restored
    known = _chased(last.after, view.me) if last and not rolled_back else set()
    fresh = _chased(view.state, view.me) - known
    return Cue(_alert(view, view.me, fresh), (Sound.DANGER,)) if fresh else None


def danger_of_move(view: View, step: Step, move: Move) -> Words | None:
    """What the choice would have said, for a move that was made without one."""
    (made,) = effects(step.before, move)
    exposed = {pair for pair in _chased(step.after, step.event.seat) if pair[0] in made.exposes}
    landed = say("landed-in-danger") if made.chasers_after else None
    told = sentences(landed, _alert(view, step.event.seat, exposed) if exposed else None)
    return told if told.parts else None


def _chased(state: State, seat: int) -> set[tuple[int, int]]:
    """Each token in danger, with each seat that can hit it."""
    return {(threat.victim_token, threat.seat) for threat in dangers(state, seat)}


def _alert(view: View, seat: int, chased: set[tuple[int, int]]) -> Say:
    tokens, chasers = sorted({token for token, _ in chased}), sorted({chaser for _, chaser in chased})
    if view.yours == (seat,):
        return say("alert", **numbered(tokens), chasers=view.names(chasers))
    owned = view.owned((seat, token) for token in tokens)
    return say("alert-for", tokens=owned, count=len(tokens), chasers=view.names(chasers))
