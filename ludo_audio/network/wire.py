"""The messages of a table as JSON objects, and the checks on those that arrive. docs/friends.md lists them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any

from ludo_audio.game.codec import checked_id, game_from, of_type, plays_from, plays_text, position, setup_of, whole
from ludo_audio.game.gathering import LONGEST_CHAT, Gathering, Remark
from ludo_audio.game.record import Game, Seat, Step, replay
from ludo_audio.network.connection import Message, Ticket
from ludo_audio.rules import IllegalMove, Moved, State
from ludo_audio.rules.board import CORNERS, FACES, TOKENS
from ludo_audio.rules.options import RULE_VALUES
from ludo_audio.table.requests import Choose, GiveUp, Request, Roll
from ludo_audio.text.names import one_line, printable, table_name
from ludo_audio.text.words import Refusal

MOST_WATCHERS = 20
_MOST_NAMES = MOST_WATCHERS + len(CORNERS) + 1
_REVISIONS = range(2**31)


class Illegal(Exception):
    """The peer has broken the protocol or the rules."""


class UnknownRule(Illegal):
    """The host's release has a rule that this one lacks."""


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except (Refusal, IllegalMove) as error:
        raise Illegal from error


def field(message: object, name: str, kind: type[Any]) -> Any:
    with reading():
        return of_type(of_type(message, dict, name).get(name), kind, name)


def name_from(given: object) -> str:
    with reading():
        return table_name(of_type(given, str, "name"))


def ticket_from(fields: Message) -> Ticket:
    ticket = Ticket(field(fields, "id", str), field(fields, "secret", str))
    if not all(0 < len(part) <= 64 and part.isascii() and part.isalnum() for part in (ticket.id, ticket.secret)):
        raise Illegal
    return ticket


def request_message(request: Roll | Choose | GiveUp) -> Message:
    return {"type": {Roll: "roll", Choose: "choose", GiveUp: "give_up"}[type(request)], **asdict(request)}


def request_from(message: Message) -> Request:
    with reading():
        seat = whole(message.get("seat"), CORNERS, "seat")
        if message["type"] == "give_up":
            return GiveUp(seat)
        revision = whole(message.get("revision"), _REVISIONS, "revision")
        if message["type"] == "roll":
            return Roll(seat, revision, field(message, "automatic", str))
        return Choose(seat, revision, whole(message.get("token"), TOKENS, "token"))


def remark_message(remark: Remark) -> Message:
    return {"type": "remark", **asdict(remark)}


def remark_from(message: Message, name: str) -> Remark:
    text, phrase = field(message, "text", str), field(message, "phrase", str)
    if len(text) > 4 * LONGEST_CHAT or len(phrase) > 40 or bool(text.strip()) == bool(phrase):
        raise Illegal
    return Remark(name, printable(one_line(text)), phrase)


def gathering_message(gathering: Gathering, you: int | None) -> Message:
    setup = setup_of(Game("", gathering.rules, gathering.preset, gathering.seats))
    others = ("host", "coaching", "fair", "playing", "watchers", "away", "stand_ins")
    return {"type": "gathering", "you": you, **setup, **{name: getattr(gathering, name) for name in others}}


def gathering_from(message: Message) -> Gathering:
    def names(name: str) -> tuple[str, ...]:
        if len(listed := field(message, name, list)) > _MOST_NAMES:
            raise Illegal
        return tuple(map(name_from, listed))

    game = _setup_from(message, "", lambda name: name and table_name(name))
    coaching, fair, playing = (field(message, name, bool) for name in ("coaching", "fair", "playing"))
    people = names("watchers"), names("away"), names("stand_ins")
    return Gathering(
        name_from(message.get("host")), game.seats, game.rules, game.preset, coaching, fair, playing, *people
    )


def game_message(game: Game, you: int | None) -> Message:
    shown = {"id": game.id, "counts": game.counts, "plays": plays_text(game.plays)}
    return {"type": "game", "you": you, **setup_of(game.without_dice()), **shown}


def game_from_host(message: Message) -> tuple[Game, list[Step]]:
    """Checked by replaying it."""
    with reading():
        game = _setup_from(message, checked_id(field(message, "id", str)), table_name)
        game = replace(game, plays=plays_from(field(message, "plays", str)), counts=field(message, "counts", bool))
        position(game)
        steps = list(replay(game))
    return replace(game, revision=len(steps) + len(game.placed)), steps


def played_message(revision: int, steps: tuple[Step, ...]) -> Message:
    """`revision` is the one that the steps lead to."""
    told = [{"token": s.event.move.token} if isinstance(s.event, Moved) else {"roll": s.die} for s in steps]
    return {"type": "played", "revision": revision, "steps": told}


def steps_from(message: Message, state: State, revision: int) -> list[Step]:
    """Checked by playing them from the guest's own position."""
    listed, steps = field(message, "steps", list), []
    if len(listed) not in (1, 2) or field(message, "revision", int) != revision + len(listed):
        raise Illegal
    with reading():
        for given in listed:
            if "token" in of_type(given, dict, "steps"):
                steps.append(Step.move(state, whole(given["token"], TOKENS, "token")))
            else:
                steps.append(Step.roll(state, whole(given.get("roll"), FACES, "roll")))
            state = steps[-1].after
    return steps


def _setup_from(message: Message, game_id: str, clean: Callable[[str], str]) -> Game:
    """The seats as this guest sees them: every other person is remote."""
    if field(message, "rules", dict).keys() - RULE_VALUES.keys():
        raise UnknownRule
    with reading():
        game = game_from(game_id, message, clean).without_dice()
    if (you := message.get("you")) is not None and (type(you) is not int or you not in game.people):
        raise Illegal
    seats = (Seat(s.corner, s.name, s.bot, s.bot is None and number != you) for number, s in enumerate(game.seats))
    return replace(game, seats=tuple(seats))
