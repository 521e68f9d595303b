"""The choice of a token: what each move does, and why a token cannot move."""

from dataclasses import dataclass

from ludo_audio.narration.view import View, numbered
from ludo_audio.rules import FINISHED, YARD, Move, State, Threat, square
from ludo_audio.rules.board import LAST_TRACK, is_safe_square, on_track, steps_to_go
from ludo_audio.rules.moves import distinct, find_block
from ludo_audio.rules.options import ENTRY_ROLLS
from ludo_audio.rules.threats import dangers, preview
from ludo_audio.text.words import Say, commas, one_of, say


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


def describe(view: View, e: Effects) -> Say:
    move, seat = e.move, view.state.turn
    told = commas(
        say("choice-captures", victims=view.names(c.seat for c in move.captures)) if move.captures else None,
        say("choice-finishes") if e.finishes else None,
        say("choice-enters") if move.origin == YARD else None,
        say("choice-column", number=move.target - LAST_TRACK) if move.target > LAST_TRACK and not e.finishes else None,
        say("choice-safe") if e.reaches_safety and move.origin != YARD else None,
        say("choice-forms-pair") if e.forms_pair else None,
        say("choice-breaks-pair") if e.breaks_pair else None,
        _danger(view, e),
        say("choice-exposes", **numbered(list(e.exposes))) if e.exposes else None,
        _route(view, seat, move),
    )
    return say("choice", token=move.token, effects=told)


def _danger(view: View, e: Effects) -> Say | None:
    if e.escapes:
        return say("choice-escapes", chasers=view.names(e.chasers_before))
    if e.chasers_after:
        return say("choice-still-in-danger" if e.chasers_before else "choice-into-danger")
    return None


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
    if origin == FINISHED:
        return say("cannot-finished", token=token)
    if origin == YARD and state.roll not in entry_rolls:
        return say("cannot-enter", token=token, rolls=one_of(entry_rolls))
    block = find_block(state, seat, origin, origin + (1 if origin == YARD else state.roll))
    if block and state.rules.stacks == "block":
        other, progress = block
        return say("cannot-pass", token=token, who=view.who(other), number=square(state.corners[seat], progress))
    return say("cannot-overshoot", token=token, steps=steps_to_go(origin))
