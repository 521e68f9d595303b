"""The choice of a token: what each move does, and why a token cannot move."""

from dataclasses import dataclass, replace
from functools import reduce

from ludo_audio.narration.surroundings import danger, shots_at
from ludo_audio.narration.view import View, any_of, numbered
from ludo_audio.rules import FINISHED, YARD, Move, State, Threat, square
from ludo_audio.rules.board import LAST_TRACK, in_play, is_safe_square, on_track, steps_to_go
from ludo_audio.rules.moves import distinct, find_block, must_capture_instead
from ludo_audio.rules.options import ENTRY_ROLLS
from ludo_audio.rules.threats import dangers, preview, risk
from ludo_audio.text.words import Say, Words, commas, say, sentences


@dataclass(frozen=True)
class Effects:
    """The facts about one move of the seat whose turn it is."""

    move: Move
    finishes: bool
    reaches_column: bool
    reaches_safety: bool
    forms_pair: bool
    breaks_pair: bool
    chasers_before: tuple[int, ...]  # the seats that can hit this token
    chasers_after: tuple[int, ...]
    exposes: tuple[int, ...]  # other own tokens that could not be hit before, and can be after

    @property
    def escapes(self) -> bool:
        return bool(self.chasers_before) and not self.chasers_after


def effects(state: State, *moves: Move) -> list[Effects]:
    before = dangers(state, state.turn)
    return [_effects(state, move, before) for move in moves]


def _effects(state: State, move: Move, before: tuple[Threat, ...]) -> Effects:
    own, after = state.tokens[state.turn], dangers(preview(state, move), state.turn)

    def chasers(found: tuple[Threat, ...]) -> tuple[int, ...]:
        return tuple(dict.fromkeys(threat.seat for threat in found if threat.victim_token == move.token))

    exposed = {t.victim_token for t in after} - {t.victim_token for t in before} - {move.token}
    return Effects(
        move,
        finishes=move.target == FINISHED,
        reaches_column=move.origin <= LAST_TRACK < move.target < FINISHED,
        reaches_safety=is_safe_square(move.target, state.rules),
        forms_pair=on_track(move.target) and own.count(move.target) == 1,
        breaks_pair=on_track(move.origin) and own.count(move.origin) == 2,
        chasers_before=chasers(before),
        chasers_after=chasers(after),
        exposes=tuple(sorted(exposed)),
    )


def choices(state: State) -> list[Effects]:
    """The real choices, the one with the biggest news first."""

    def news(e: Effects) -> tuple[bool, ...]:
        enters = e.move.origin == YARD
        return bool(e.move.captures), e.finishes, e.reaches_column, enters, e.reaches_safety, e.escapes

    return sorted(effects(state, *distinct(state.moves)), key=news, reverse=True)


def question(view: View) -> Say:
    """All the choices in one question, each by what sets it apart."""
    options = choices(view.state)
    gists = [_gist(view, e) for e in options]
    told: list[Say] = []
    for e, gist in zip(options, gists, strict=True):
        order = _order(view, e.move) if not gist or gists.count(gist) > 1 else None
        all_told = commas(_twin(view.state, e.move), order, *gist)
        told.append(say("choice-gist" if told else "choice-first-gist", token=e.move.token, effects=all_told))
    *others, last = told
    if not others:
        return say("choose-only", choices=last)
    listed = reduce(lambda first, more: say("choice-list", first=first, last=more), others)
    return say("choose", choices=listed, last=last)


def tokens_on_offer(state: State) -> Words:
    return any_of(sorted(move.token for move in distinct(state.moves)))


def _gist(view: View, e: Effects) -> list[Say]:
    column = "choice-reaches-column" if e.reaches_column else "choice-in-column"
    told = (
        *_outcome(view, e),
        say(column) if LAST_TRACK < e.move.target < FINISHED else None,
        say("choice-forms-pair") if e.forms_pair and view.state.rules.stacks != "captured" else None,
        say("choice-gets-away") if e.escapes and not (e.reaches_safety or e.reaches_column) else _verdict(e),
        _exposes(e),
    )
    return [words for words in told if words]


def _twin(state: State, move: Move) -> Say | None:
    """A token that is left out of the question would seem to be stuck."""
    twins = [other.token for other in state.moves if other.origin == move.origin != YARD and other != move]
    return say("choice-twin", token=twins[0]) if twins else None


def _order(view: View, move: Move) -> Say:
    """Where the token stands among the player's own that are in play."""
    places = sorted({at for at in view.state.tokens[view.state.turn] if in_play(at)} | {move.origin}, reverse=True)
    if len(places) == 1:
        return say("choice-moves-on")
    order = "last" if move.origin == places[-1] else ("first", "second", "third")[places.index(move.origin)]
    return say("choice-order", order=order)


def describe(view: View, e: Effects) -> Say:
    """One choice in full."""
    move, state = e.move, view.state
    own = state.tokens[state.turn]
    others = {at: token for token, at in enumerate(own, 1) if token != move.token}
    leaves_safety = is_safe_square(move.origin, state.rules) and on_track(move.target)
    told = commas(
        *_outcome(view, e),
        say("choice-column", number=move.target - LAST_TRACK) if LAST_TRACK < move.target < FINISHED else None,
        say("choice-escapes", chasers=view.names(e.chasers_before)) if e.escapes else _risk(view, e),
        _exposes(e),
        say("choice-leaves-safety") if leaves_safety and not e.reaches_safety else None,
        say("choice-parts", token=others[move.origin]) if e.breaks_pair else None,
        say("choice-joins", token=others[move.target]) if e.forms_pair else None,
        _route(view, state.turn, move),
    )
    return say("choice", token=move.token, effects=told)


def danger_after(view: View, move: Move, *, further: bool = False) -> Say:
    after = replace(view, state=preview(view.state, move))
    return say("if-token-moves", token=move.token, answer=danger(after, further=further))


def danger_ahead(view: View, *, further: bool = False) -> Words:
    """The danger now, and after each choice that was said to leave a token in some."""
    risky = [danger_after(view, e.move, further=further) for e in choices(view.state) if e.chasers_after or e.exposes]
    now = danger(view, further=further) if dangers(view.state, view.me) or not risky else None
    return sentences(now, *risky)


def _outcome(view: View, e: Effects) -> tuple[Say | None, ...]:
    move, victims = e.move, [capture.seat for capture in e.move.captures]
    return (
        say("choice-captures", victims=view.names(victims, captured=True)) if victims else None,
        say("choice-finishes") if e.finishes else None,
        say("choice-enters") if move.origin == YARD else None,
        say("choice-safe") if e.reaches_safety and move.origin != YARD else None,
    )


def _exposes(e: Effects) -> Say | None:
    return say("choice-exposes", **numbered(list(e.exposes))) if e.exposes else None


def _verdict(e: Effects) -> Say | None:
    if not e.chasers_after:
        return None
    return say("choice-still-in-danger" if e.chasers_before else "choice-into-danger")


def _risk(view: View, e: Effects) -> Say | None:
    """Who threatens the landing, and the chance that one of those rolls comes."""
    if not (verdict := _verdict(e)):
        return None
    found = dangers(preview(view.state, e.move), view.state.turn)
    threats = commas(*shots_at(view, "threat", found, e.move.token))
    return say("choice-risk", verdict=verdict, threats=threats, percent=round(100 * risk(found, e.move.token)))


def _route(view: View, seat: int, move: Move) -> Say | None:
    if move.origin == YARD or move.target > LAST_TRACK:
        return None
    origin, target = square(view.state.corners[seat], move.origin), square(view.state.corners[seat], move.target)
    return say("choice-route", origin=origin, target=target, steps=steps_to_go(move.target))


def why_not(view: View, token: int) -> Say:
    """Why this token cannot use the roll that is waiting."""
    state, seat = view.state, view.state.turn
    assert state.roll is not None
    origin, entry_rolls = state.tokens[seat][token - 1], ENTRY_ROLLS[state.rules.entry]
    if must_capture_instead(state, token):
        return say("cannot-but-capture", token=token)
    if origin == FINISHED:
        return say("cannot-finished", token=token)
    if origin == YARD and state.roll not in entry_rolls:
        return say("cannot-enter", token=token, rolls=any_of(entry_rolls))
    if block := block_ahead(state, origin, state.roll):
        return say("cannot-pass", token=token, who=view.who(block[0]), number=block[1])
    return say("cannot-overshoot", token=token, steps=steps_to_go(origin))


def block_ahead(state: State, origin: int, roll: int) -> tuple[int, int] | None:
    """The seat and the square of a block that keeps a token of the seat whose turn it is from using this roll."""
    if state.rules.stacks != "block" or (origin == YARD and roll not in ENTRY_ROLLS[state.rules.entry]):
        return None
    block = find_block(state, state.turn, origin, origin + (1 if origin == YARD else roll))
    return block and (block[0], square(state.corners[state.turn], block[1]))
