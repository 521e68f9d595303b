"""What is said when something happens: each roll and move, the turn, and summaries of several."""

from collections.abc import Sequence
from dataclasses import replace

from ludo_audio.game.record import Step, settled_rolls
from ludo_audio.narration import alerts, geometry, standing, tension
from ludo_audio.narration.choices import block_ahead
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.narration.view import View
from ludo_audio.rules import FINISHED, YARD, Event, Move, Moved, NoMove, Penalty, Rolled, State
from ludo_audio.rules.board import LAST_TRACK, is_safe_square, steps_to_go
from ludo_audio.rules.sides import side
from ludo_audio.text.words import Argument, Say, Words, say, sentences

_TOLD_IN_FULL = 4


def announce(
    view: View, event: Event, *, roll_was_said: bool = False, step: Step | None = None, remark: Words | None = None
) -> Cue:
    """With the event's `step`, also what only the position tells: a block, a six too many ahead, danger, a count."""
    who = view.who(event.seat)
    match event:
        case Rolled():
            return Cue(say("rolled", who=who, roll=event.roll), (Sound.ROLL,))
        case NoMove():
            return Cue(_and_again(view, _no_move(view, event, step), event, step), (Sound.ROLL,))
        case Penalty():
            return Cue(sentences(say("rolled", who=who, roll=6), _penalty(view, event)), (Sound.ROLL, Sound.PENALTY))
        case Moved():
            return _moved(view, event, roll_was_said, step, remark)


def only_news(view: View, event: Event, remark: Words | None = None) -> Cue:
    """All of an event's sounds, with words only if it would be in a recap."""
    count = tension.finish_count(view.state, event.seat) if _finishes(event) else None
    words = sentences(*_news(view, event), count, remark) if is_news(event) else remark or ""
    return replace(announce(view, event), words=words)


def is_news(event: Event) -> bool:
    if isinstance(event, Moved):
        return bool(event.move.captures) or event.move.target == FINISHED
    return isinstance(event, Penalty) and bool(event.restored)


def turn(view: View) -> Cue:
    seat = view.state.turn
    return Cue(say("turn", who=view.who(seat)), (Sound.YOUR_TURN,) if seat in view.yours else ())


def recap(view: View, events: Sequence[Event]) -> Cue:
    """The captures and finishes among events that were hurried past."""
    news: list[Words] = []
    sounds: list[Sound] = []
    for event in filter(is_news, events):
        news += _news(view, event)
        sounds += _outcome_sounds(view, event) if isinstance(event, Moved) else ()
    counts = standing.finished_by(view, {event.seat for event in events if _finishes(event)})
    return Cue(sentences(*news, counts) if news else say("recap-nothing"), tuple(dict.fromkeys(sounds)))


def own_recap(view: View, events: Sequence[Event], *, counted: bool = False) -> Cue:
    """Your own rolls that you played on through: how many, their news, and where they left each token."""
    count = sum(not isinstance(event, Rolled) for event in events[:-1]) + 1
    moves = [event for event in events if isinstance(event, Moved) and event.move.target != FINISHED]
    places = _places(view, moves, view.state)
    news = recap(view, events)
    words = news.words if any(map(is_news, events)) or not places else None
    return replace(news, words=sentences(None if counted else say("rolls-missed", count=count), words, *places))


def unheard(view: View, steps: Sequence[Step]) -> list[Words]:
    """Rolls that went unheard: the last few in full, after a recap of any others."""
    told = [step for _, step in settled_rolls(steps)]
    earlier, latest = [step.event for step in told[:-_TOLD_IN_FULL]], told[-_TOLD_IN_FULL:]
    summary = [sentences(say("rolls-missed", count=len(earlier)), recap(view, earlier).words)] if earlier else []
    return [*summary, *(announce(view, step.event, step=step).words for step in latest)]


def since_my_turn(view: View, steps: Sequence[Step]) -> Words:
    """What the others did last, captures first. A token that moved twice is told once; one sent back, not at all."""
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
        moves += _places(view, made, steps[end - 1].after)
        if all(isinstance(event, NoMove) for event in own):
            moves.append(say("summary-no-move", who=who))
    if not events:
        return say("recap-nothing" if steps else "summary-nothing")
    return sentences(None if view.about_you else say("since-turn-of", who=view.who(view.me)), *captures, *moves)


def _finishes(event: Event) -> bool:
    return isinstance(event, Moved) and event.move.target == FINISHED


def _news(view: View, event: Event) -> list[Words]:
    if not isinstance(event, Moved):
        return [announce(view, event).words]
    return [_headline(view, event), *([view.won(event.seat)] if event.won else [])]


def _landing(view: View, seat: int, move: Move) -> dict[str, Argument]:
    """`$place` and `$number` for where a move ends; leaving the yard is a place of its own."""
    place = view.place(seat, move.target)
    return {**place, "place": "start"} if move.origin == YARD else place


def _no_move(view: View, event: NoMove, step: Step | None) -> Say:
    who = view.who(event.seat)
    if step:
        for origin in sorted(step.before.tokens[event.seat], reverse=True):
            if block := block_ahead(step.before, origin, event.roll):
                return say("no-move-blocked", who=who, roll=event.roll, blocker=view.names(block[:1]), number=block[1])
    return say("no-move", who=who, roll=event.roll)


def _moved(view: View, event: Moved, roll_was_said: bool, step: Step | None, remark: Words | None) -> Cue:
    seat, move, who = event.seat, event.move, view.who(event.seat)
    # A choice has said where it lands. A move that was made for the player has to say so itself.
    automatic = seat in view.yours and not roll_was_said
    safe = say("token-safe") if automatic and move.origin != YARD and _reaches_safety(view, move) else None
    danger = alerts.danger_of_move(view, step, move) if automatic and step and view.alerts else None
    facts: dict[str, Argument] = {
        "token": move.token,
        **_landing(view, seat, move),
        "safe": "yes" if _reaches_safety(view, move) and not safe else "no",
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
    count = tension.finish_count(step.after, seat) if step and _finishes(event) else None
    told = sentences(told, count, safe, danger, view.won(seat) if event.won else None, remark)
    sounds = (*(() if roll_was_said else (Sound.ROLL,)), Sound.MOVE, *_outcome_sounds(view, event))
    sounds += (Sound.DANGER,) if danger else ()
    return Cue(_and_again(view, told, event, step), sounds, geometry.pan(view.state.corners[seat], move.target))


def _outcome_sounds(view: View, event: Moved) -> tuple[Sound, ...]:
    move = event.move
    if move.captures:
        suffered = any(capture.seat in view.yours for capture in move.captures)
        return (Sound.CAPTURE, Sound.CAPTURED) if suffered else (Sound.CAPTURE,)
    if event.won and set(side(view.state.rules, event.seat)) & set(view.yours):
        return Sound.HOME, Sound.VICTORY
    if move.target == FINISHED or move.origin <= LAST_TRACK < move.target:
        return (Sound.HOME,)
    return (Sound.SAFE,) if _reaches_safety(view, move) else ()


def _reaches_safety(view: View, move: Move) -> bool:
    return is_safe_square(move.target, view.state.rules)


def _and_again(view: View, told: Words, event: Moved | NoMove, step: Step | None) -> Words:
    if not event.again:
        return told
    if not view.is_person(event.seat):
        return say("bot-rolls-again", told=told)
    if event.seat not in view.yours:
        return sentences(told, say("rolls-again"))
    last_six = step and 0 < step.after.sixes == step.after.rules.max_sixes - 1
    return sentences(told, say("roll-again-last-six" if last_six else "roll-again"))


def _penalty(view: View, event: Penalty) -> Words:
    # Name the captured tokens that return before the roller's own.
    restored = sorted(event.restored, key=lambda token: token[0] == event.seat)
    return sentences(
        say("penalty", count=event.sixes),
        *(say("put-back", who=view.who(seat), token=token, **view.place(seat, at)) for seat, token, at in restored),
    )


def _headline(view: View, event: Moved) -> Say:
    if not event.move.captures:
        return _whereto(view, event)
    victims = view.owned(((c.seat, c.token) for c in event.move.captures), captured=True)
    return say("summary-capture", who=view.who(event.seat), victims=victims)


def _places(view: View, moves: Sequence[Moved], after: State) -> list[Say]:
    """Where these moves left each token, unless it was sent back since."""
    last = {(event.seat, event.move.token): event for event in moves}
    return [_whereto(view, e) for (seat, token), e in last.items() if after.tokens[seat][token - 1] == e.move.target]


def _whereto(view: View, event: Moved) -> Say:
    seat, move = event.seat, event.move
    return say("summary-move", who=view.who(seat), token=move.token, **view.place(seat, move.target))
