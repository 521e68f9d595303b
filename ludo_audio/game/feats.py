"""The badges that one game can earn, worked out from its record alone."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ludo_audio.bots import RIVALS
from ludo_audio.game.match import match_after
from ludo_audio.game.record import Game, Step, replay
from ludo_audio.rules import FINISHED, Moved, Penalty, State
from ludo_audio.rules.board import FACES, LAST_TRACK, TOKENS
from ludo_audio.rules.sides import side
from ludo_audio.rules.winning import steps_left

STREAK = "streak"  # the one badge that no single game shows
BADGES = (
    *("first-win", "full-table", "doorstep", "double", "hunter", "photo-finish", "comeback"),
    *("untouched", "peaceful", "shutout", STREAK, "giant", "summit"),
)
# The badges' own words give these figures too.
WINS_IN_A_ROW = 5
_MANY_CAPTURES = 5
_FAR_BEHIND = 60  # steps
_GIANTS = ("expert", RIVALS[-1])


def feats(game: Game) -> list[tuple[str, str]]:
    """Each name and badge, for the people at this keyboard who played a game that counts from its start to its win."""
    steps = list(_until_the_win(game)) if game.counts else []
    if not steps or not (isinstance(last := steps[-1].event, Moved) and last.won):
        return []
    rolls = [step for step in steps if step.is_roll]
    relieved = {rolls[play].event.seat for play in game.stand_in_plays if play < len(rolls)}
    turns = _turns_that_stood(steps)
    return [
        (game.seats[seat].name, badge)
        for seat in set(game.yours) - relieved - {handover.seat for handover in game.handovers}
        for badge, earned in (_of_captures(seat, turns) | _of_the_win(game, seat, steps, turns)).items()
        if earned
    ]


def _until_the_win(game: Game) -> Iterator[Step]:
    for step in replay(game):
        yield step
        if isinstance(step.event, Moved) and step.event.won:
            return


def _turns_that_stood(steps: Sequence[Step]) -> list[list[Moved]]:
    """The moves of each turn, but for those that too many sixes undid."""
    turns = ([step.event for step in turn] for _, turn in groupby(steps, lambda step: step.event.seat))
    undoes = steps[0].before.rules.sixes_penalty == "rollback"
    kept = (turn for turn in turns if not (undoes and isinstance(turn[-1], Penalty)))
    return [[event for event in turn if isinstance(event, Moved)] for turn in kept]


def _of_captures(seat: int, turns: Sequence[Sequence[Moved]]) -> dict[str, bool]:
    taken = [[victim for made in turn if made.seat == seat for victim in made.move.captures] for turn in turns]
    return {
        "doorstep": any(victim.progress > LAST_TRACK - len(FACES) for turn in taken for victim in turn),
        "double": any(len(turn) > 1 for turn in taken),
        "hunter": sum(map(len, taken)) >= _MANY_CAPTURES,
    }


def _of_the_win(game: Game, seat: int, steps: Sequence[Step], turns: Sequence[Sequence[Moved]]) -> dict[str, bool]:
    own, end = side(game.rules, seat), steps[-1].after
    if steps[-1].event.seat not in own:
        return {}
    others = [other for other in range(len(game.seats)) if other not in own]

    def nearest_other(state: State) -> int:
        return min(steps_left(state, other) for other in others)

    captures = [(made.seat, victim.seat) for turn in turns for made in turn for victim in made.move.captures]
    between_turns = (step.after for step in steps if step.after.turn != step.before.turn)
    full_length, match = game.rules.tokens_to_win == len(TOKENS), match_after(game, end)
    return {
        "first-win": True,
        "full-table": len(others) == 3,
        "photo-finish": nearest_other(end) <= len(FACES),
        "comeback": any(steps_left(state, seat) - nearest_other(state) >= _FAR_BEHIND for state in between_turns),
        "untouched": len(others) == 3 and all(victim != seat for _, victim in captures),
        "peaceful": full_length and all(taker != seat for taker, _ in captures),
        "shutout": full_length and all(FINISHED not in end.tokens[other] for other in others),
        "giant": seat not in game.assisted and any(game.seats[other].bot in _GIANTS for other in others),
        "summit": match is not None and match.is_won and match.rival == RIVALS[-1],
    }
