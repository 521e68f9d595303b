"""Which moves get a remark. The steps alone decide, so everyone at a table hears the same, and so does a replay."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ludo_audio.game.record import Seat, Step
from ludo_audio.narration import moments, rival_remarks
from ludo_audio.narration.view import View
from ludo_audio.rules import YARD, Moved, State
from ludo_audio.rules.board import steps_to_go
from ludo_audio.rules.places import placed
from ludo_audio.rules.sides import goal, side
from ludo_audio.rules.winning import race, sole_leader
from ludo_audio.text.words import Say, say

GAP = 25  # rolls from one remark to the next, at least
LEAD = "fortune-lead"
_WORDINGS = 3
_MOST_OF_A_KIND = 2  # in one game
_CLEAR_LEAD = 7  # steps: more than one roll
_HOLDS_ROUNDS = 3
_EARLY = 0.7  # of the way still to go; until then a lead means little


class Remark(NamedTuple):
    message: str
    seat: int
    wording: int = 0  # from 1; a rival's line has only one
    tries: int = 0

    def words(self, view: View) -> Say:
        if not self.wording:
            return say("rival-says", who=view.who(self.seat), line=say(self.message))
        if self.message == LEAD and view.state.rules.teams:
            return say("fortune-team-lead", team=view.team(self.seat), wording=self.wording)
        return say(self.message, who=view.who(self.seat), wording=self.wording, tries=self.tries)


class Fortune:
    """Follows one game, and looks at each step once."""

    def __init__(self) -> None:
        self._remarks: list[Remark | None] = []
        self._rolls, self._last_remark = 0, -GAP
        self._ahead: int | None = None
        self._ahead_since = 0
        self._known_leader: int | None = None

    def remarks(self, seats: Sequence[Seat], steps: Sequence[Step]) -> list[Remark | None]:
        """One for each of the game's steps so far."""
        while len(self._remarks) < len(steps):
            self._remarks.append(self._follow(seats, steps, len(self._remarks)))
        return self._remarks[: len(steps)]

    def _follow(self, seats: Sequence[Seat], steps: Sequence[Step], index: int) -> Remark | None:
        step, event = steps[index], steps[index].event
        self._rolls += step.is_roll
        new_leader = self._follow_lead(step.after) if step.before.tokens != step.after.tokens else None
        if not isinstance(event, Moved) or self._rolls - self._last_remark < GAP:
            return None
        for found in self._candidates(seats, event, step, steps[:index], new_leader):
            before = [remark for remark in self._remarks if remark and remark.message == found.message]
            if len(before) < (_MOST_OF_A_KIND if found.wording else 1):
                self._last_remark = self._rolls
                if found.message == LEAD:
                    self._known_leader = new_leader
                return found._replace(wording=before[-1].wording % _WORDINGS + 1) if before else found
        return None

    def _candidates(
        self, seats: Sequence[Seat], event: Moved, step: Step, earlier: Sequence[Step], new_leader: int | None
    ) -> Iterator[Remark]:
        """The best first. What passes between two bots is left alone, unless only bots are playing."""
        seat, wording = event.seat, self._rolls % _WORDINGS + 1
        people = {number for number, each in enumerate(seats) if each.bot is None} or set(range(len(seats)))
        yield from (Remark(line, rival) for rival, line in rival_remarks.lines_for(seats, event, step, earlier))
        if event.won:
            return
        if event.move.captures and people & {seat, *(capture.seat for capture in event.move.captures)}:
            if moments.nearly_home(event):
                yield Remark("fortune-nearly-home", seat, wording)
            if moments.is_swift_revenge(event, earlier, len(seats)):
                yield Remark("fortune-revenge", seat, wording)
        if (chasers := moments.shaken_off(event, step.before, earlier)) and people & {seat, *chasers}:
            yield Remark("fortune-escape", seat, wording)
        if seat in people and (tries := moments.tries_to_enter(event, earlier)) >= moments.LONG_WAIT:
            yield Remark("fortune-out-at-last", seat, wording, tries)
        if new_leader in side(step.after.rules, seat):
            yield Remark(LEAD, seat, wording)

    def _follow_lead(self, state: State) -> int | None:
        """The side that has held a clear lead for a while, if it is news that it leads."""
        if state.winner is not None or placed(state):
            return None
        left = race(state)
        if (leader := sole_leader(left)) != self._ahead:
            self._ahead, self._ahead_since = leader, self._rolls
        first, second, *_ = sorted(left.values())
        if second - first < _CLEAR_LEAD or self._rolls - self._ahead_since < _HOLDS_ROUNDS * len(state.corners):
            return None
        if self._known_leader is None or first > _EARLY * goal(state.rules) * steps_to_go(YARD):
            self._known_leader = leader
        return leader if leader != self._known_leader else None
