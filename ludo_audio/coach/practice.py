"""Positions to practise. Each is a game that opens at the start of a turn, and stops at a choice in that turn."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from ludo_audio import coach
from ludo_audio.bots.careful import careful
from ludo_audio.coach.reasons import NO_REASON, trade
from ludo_audio.game.codec import bad_field, game_from, plays_from, plays_text, position, setup_of, whole
from ludo_audio.game.record import Game, Seat, Step
from ludo_audio.rules import FINISHED, YARD, Rules, State
from ludo_audio.rules.moves import distinct
from ludo_audio.rules.state import USUAL_CORNERS

_ID = "practice"
_MOST_CHOICES = 400  # that self-play looks at; under odd rules, few have a clear answer
_OBVIOUS = ("reason-captures", "reason-captures-more", "reason-enters", "reason-wins")


def position_at(game: Game, steps: Sequence[Step], index: int) -> Game:
    """The choice that is open after `steps[:index]`. The turn's earlier rolls stay, for a run of sixes."""
    first = next(number for number in reversed(range(index)) if _begins_turn(steps[number].before))
    start = steps[first].before
    # The coach reckons with the expert in the other seats, and they go by their colours.
    seats = tuple(Seat(corner, bot=None if s == start.turn else "expert") for s, corner in enumerate(start.corners))
    found = Game(_ID, game.rules, game.preset, seats, counts=False, first=start.turn, opening=start.tokens)
    for step in steps[first:index]:
        found = found.after(step)
    return found


def _begins_turn(state: State) -> bool:
    return state.roll is None and not state.sixes and not state.tries and state.tokens == state.turn_start


def from_self_play(rules: Rules, preset: str, number: int) -> Game:
    """A position in which one move is clearly best. The same number gives the same one."""
    chance = random.Random(number)
    game = Game(_ID, rules, preset, tuple(map(Seat, USUAL_CORNERS[4 if rules.teams else 2])))
    seen: list[tuple[float, Game]] = []
    for steps in islice(_choices(game, chance), chance.randrange(10, 60), _MOST_CHOICES):
        state = steps[-1].after
        advice = coach.advise(state)
        lead, found = advice.cost(advice.second), position_at(game, steps, len(steps))
        if lead >= coach.COSTLY:
            reason = trade(state, advice.best, advice.second).reason
            # Captures and entering would make up most of them, so they get only every fourth.
            if reason != NO_REASON and (reason.name in _OBVIOUS) == (number % 4 == 0):
                return found
        seen.append((lead, found))
    return max(seen, key=lambda each: each[0])[1]


def _choices(game: Game, chance: random.Random) -> Iterator[list[Step]]:
    """Game after game of the careful bot: at each real choice, the steps of that turn so far."""
    state, turn = game.start(), list[Step]()
    while True:
        if _begins_turn(state):
            turn = []
        if len(distinct(state.moves)) > 1:
            yield turn
        turn.append(Step.move(state, careful(state).token) if state.moves else Step.roll(state, chance.randint(1, 6)))
        state = turn[-1].after if turn[-1].after.winner is None else game.start()


def played_by(found: Game, name: str) -> Game:
    return replace(found, seats=tuple(seat if seat.bot else replace(seat, name=name) for seat in found.seats))


def text_of(found: Game) -> str:
    fields = {**setup_of(found), "opening": found.opening, "plays": plays_text(found.plays)}
    return json.dumps(fields, separators=(",", ":"))


def from_text(text: str) -> Game:
    """Raises if it is not a position with a choice."""
    fields = json.loads(text)
    opening = tuple(tuple(whole(at, range(YARD, FINISHED + 1), "opening") for at in own) for own in fields["opening"])
    found = replace(game_from(_ID, fields, str), opening=opening, plays=plays_from(fields["plays"]), counts=False)
    state = position(found)
    if len(distinct(state.moves)) < 2 or found.yours != [state.turn]:
        raise bad_field("plays")
    return found
