"""What is said when something happens: each roll and move, the turn, and summaries of several."""

from collections.abc import Sequence

from ludo_audio.game.record import Step
from ludo_audio.narration import geometry
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.narration.view import View
from ludo_audio.rules import FINISHED, YARD, Event, Move, Moved, NoMove, Penalty, Rolled
from ludo_audio.rules.board import LAST_TRACK, is_safe_square, steps_to_go
from ludo_audio.text.words import Argument, Say, Words, say, sentences

_TOLD_IN_FULL = 4


def announce(view: View, event: Event, *, roll_was_said: bool = False) -> Cue:
    who = view.who(event.seat)
    match event:
        case Rolled():
            return Cue(say("rolled", who=who, roll=event.roll), (Sound.ROLL,))
        case NoMove():
            return Cue(sentences(say("no-move", who=who, roll=event.roll), _again(view, event)), (Sound.ROLL,))
        case Penalty():
            return Cue(sentences(say("rolled", who=who, roll=6), _penalty(view, event)), (Sound.ROLL, Sound.PENALTY))
        case Moved():
            return _moved(view, event, roll_was_said)


def turn(view: View) -> Cue:
    seat = view.state.turn
    return Cue(say("turn", who=view.who(seat)), (Sound.YOUR_TURN,) if seat in view.yours else ())


def history(view: View, steps: Sequence[Step]) -> list[Cue]:
    """One cue for each roll of the game."""
    return [announce(view, event) for _, event in rolls_of(steps)]


def rolls_of(steps: Sequence[Step]) -> list[tuple[int, Event]]:
    """The event that tells each roll, and the number of its step."""
    return [(n, s.event) for n, s in enumerate(steps, 1) if n == len(steps) or not isinstance(s.event, Rolled)]


def recap(view: View, events: Sequence[Event]) -> Cue:
    """The captures and finishes among events that were hurried past."""
    news: list[Words] = []
    sounds: list[Sound] = []
    for event in events:
        if isinstance(event, Moved) and (event.move.captures or event.move.target == FINISHED):
            news.append(_headline(view, event))
            news += [say("won", who=view.who(event.seat))] if event.won else []
            sounds += _outcome_sounds(view, event)
        elif isinstance(event, Penalty) and event.restored:
            news.append(announce(view, event).words)
    return Cue(sentences(*news) if news else say("recap-nothing"), tuple(dict.fromkeys(sounds)))


def catch_up(view: View, steps: Sequence[Step]) -> list[Words]:
    """Rolls that went unheard: the last few in full, after a recap of any others."""
    told = [event for _, event in rolls_of(steps)]
    earlier, latest = told[:-_TOLD_IN_FULL], told[-_TOLD_IN_FULL:]
    summary = [sentences(say("rolls-missed", count=len(earlier)), recap(view, earlier).words)] if earlier else []
    return [*summary, *(announce(view, event).words for event in latest)]


def since_my_turn(view: View, steps: Sequence[Step]) -> Words:
    """What the others did last, captures first. A token that moved twice is told once; undone moves are left out."""
    end = len(steps)
    while end and view.state.turn == view.me and steps[end - 1].event.seat == view.me:
        end -= 1
    start = max((index + 1 for index in range(end) if steps[index].event.seat == view.me), default=0)
    events = [step.event for step in steps[start:end] if not isinstance(step.event, Rolled)]
    captures: list[Words] = []
    moves: list[Words] = []
    for seat in dict.fromkeys(event.seat for event in events):
        who, own = view.who(seat), [event for event in events if event.seat == seat]
        if isinstance(own[-1], Penalty):
            moves.append(say("summary-penalty", who=who))
            if view.state.rules.sixes_penalty == "rollback":
                continue
        made = [event for event in own if isinstance(event, Moved)]
        captures += [_headline(view, event) for event in made if event.move.captures]
        for token, target in {event.move.token: event.move.target for event in made}.items():
            moves.append(say("summary-move", who=who, token=token, **view.place(seat, target)))
        if all(isinstance(event, NoMove) for event in own):
            moves.append(say("summary-no-move", who=who))
    return sentences(*captures, *moves) if events else say("summary-nothing")


def _landing(view: View, seat: int, move: Move) -> dict[str, Argument]:
    """`$place` and `$number` for where a move ends; leaving the yard is a place of its own."""
    place = view.place(seat, move.target)
    return {**place, "place": "start"} if move.origin == YARD else place


def _moved(view: View, event: Moved, roll_was_said: bool) -> Cue:
    seat, move, who = event.seat, event.move, view.who(event.seat)
    facts: dict[str, Argument] = {
        "token": move.token,
        **_landing(view, seat, move),
        "safe": "yes" if _reaches_safety(view, move) else "no",
        "steps": steps_to_go(move.target),
        "captures": len(move.captures),
        "victims": view.owned(((c.seat, c.token) for c in move.captures), captured=True),
    }
    told: Words
    if roll_was_said:
        told = say("moved", **facts)
    elif view.is_person(seat):
        told = sentences(say("rolled", who=who, roll=event.roll), say("moved", **facts))
    else:
        told = say("bot-moved", who=who, roll=event.roll, **facts)
    ending = say("won", who=who) if event.won else _again(view, event)
    sounds = (*(() if roll_was_said else (Sound.ROLL,)), Sound.MOVE, *_outcome_sounds(view, event))
    return Cue(sentences(told, ending), sounds, geometry.pan(view.state.corners[seat], move.target))


def _outcome_sounds(view: View, event: Moved) -> tuple[Sound, ...]:
    move = event.move
    if move.captures:
        suffered = any(capture.seat in view.yours for capture in move.captures)
        return (Sound.CAPTURE, Sound.CAPTURED) if suffered else (Sound.CAPTURE,)
    if event.won and event.seat in view.yours:
        return Sound.HOME, Sound.VICTORY
    if move.target == FINISHED or move.origin <= LAST_TRACK < move.target:
        return (Sound.HOME,)
    return (Sound.SAFE,) if _reaches_safety(view, move) else ()


def _reaches_safety(view: View, move: Move) -> bool:
    return is_safe_square(move.target, view.state.rules)


def _again(view: View, event: Moved | NoMove) -> Say | None:
    if not event.again:
        return None
    return say("roll-again" if event.seat in view.yours else "bot-rolls-again")


def _penalty(view: View, event: Penalty) -> Words:
    # Name the captured tokens that return before the roller's own.
    restored = sorted(event.restored, key=lambda token: token[0] == event.seat)
    return sentences(
        say("penalty", count=event.sixes),
        *(say("put-back", who=view.who(seat), token=token, **view.place(seat, at)) for seat, token, at in restored),
    )


def _headline(view: View, event: Moved) -> Say:
    who, move = view.who(event.seat), event.move
    if move.captures:
        victims = view.owned(((c.seat, c.token) for c in move.captures), captured=True)
        return say("summary-capture", who=who, victims=victims)
    return say("summary-move", who=who, token=move.token, **view.place(event.seat, move.target))
