"""Protocol 1: requests and updates as JSON objects, and the checks on those that arrive.

docs/developing/protocol.md lists them. On the wire people go by their names, which are unique at a table, so to a guest
a person's id is their name.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from ludo_audio.game import codec
from ludo_audio.game.codec import checked_id, game_from, of_type, plays_from, plays_text, position, setup_of, whole
from ludo_audio.game.gathering import LONGEST_CHAT, Gathering, Person
from ludo_audio.game.record import Game, Seat, Step, replay
from ludo_audio.game.seal import SALT_BYTES, Seal
from ludo_audio.game.seating import in_turn
from ludo_audio.network.codec import Junk, field
from ludo_audio.network.connection import Message
from ludo_audio.rules import IllegalMove, Moved, State
from ludo_audio.rules.board import CORNERS, FACES, TOKENS
from ludo_audio.rules.options import RULE_VALUES
from ludo_audio.table.remote.rival_seats import with_rivals, without_rivals
from ludo_audio.table.requests import Choose, GiveUp, Roll, Speak
from ludo_audio.table.updates import Began, Changed, Gathered, GaveUp, Played, Removed, Spoke, Update
from ludo_audio.text.names import one_line, printable, table_name
from ludo_audio.text.words import Refusal

MOST_WATCHERS = 20
_MOST_NAMES = MOST_WATCHERS + len(CORNERS) + 1
_REVISIONS = range(2**31)
_REQUESTS = {Roll: "roll", Choose: "choose", GiveUp: "give_up"}
_GAVE_UP, _REMOVED = "gave-up", "removed"  # these two updates are written as phrases of chat


class UnknownRule(Junk):
    """The host's release has a rule that this one lacks."""


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except (Refusal, IllegalMove) as error:
        raise Junk from error


def name_from(given: object) -> str:
    with reading():
        return table_name(of_type(given, str, "name"))


def request_message(request: Roll | Choose | GiveUp | Speak, name: str) -> Message:
    if isinstance(request, Speak):
        return _remark(name, request.text, request.phrase)
    return {"type": _REQUESTS[type(request)], **request._asdict()}


def request_from(message: Message) -> Roll | Choose | GiveUp | Speak | None:
    """None for a type that a later release has added."""
    if (kind := field(message, "type", str)) == "remark":
        return _speech_from(message)
    if kind not in _REQUESTS.values():
        return None
    with reading():
        seat = whole(message.get("seat"), CORNERS, "seat")
        if kind == "give_up":
            return GiveUp(seat)
        revision = whole(message.get("revision"), _REVISIONS, "revision")
        if kind == "roll":
            return Roll(seat, revision, field(message, "automatic", str))
        return Choose(seat, revision, whole(message.get("token"), TOKENS, "token"))


def update_message(update: Update, you: int | None) -> Message | None:
    """For the guest in the seat `you`. None for what only the host's own computer is told."""
    match update:
        case Gathered(gathering):
            return {"type": "gathering", "you": you, **_gathering_fields(gathering)}
        case Began(game) | Changed(game):
            shown = {"id": game.id, "counts": game.counts, "plays": plays_text(game.plays)}
            setup = without_rivals(setup_of(game.without_dice()))
            return {"type": "game", "you": you, **setup, **shown, **seals_of(game)}
        case Played(steps, revision):
            told = [{"token": s.event.move.token} if isinstance(s.event, Moved) else {"roll": s.die} for s in steps]
            return {"type": "played", "revision": revision, "steps": told}
        case Spoke(person, text, phrase):
            return _remark(person.name, text, phrase)
        case GaveUp(person) | Removed(person):
            return _remark(person.name, "", _GAVE_UP if isinstance(update, GaveUp) else _REMOVED)
    return None


def seals_of(game: Game) -> Message:
    """In a `game` even if there are none, which tells this host from one whose release seals nothing."""
    return {"seals": list(map(codec.seal_fields, game.seals))}


def seals_from(message: Message, game: Game) -> tuple[Seal, ...]:
    with reading():
        return codec.seals_from(message.get("seals", []), len(game.seats))


def salt_from(message: Message) -> tuple[str, str]:
    """The digest of a seal, and the salt for it."""
    with reading():
        return field(message, "digest", str), codec.hexadecimal(message.get("salt"), SALT_BYTES)


def remark_from(message: Message) -> Spoke | GaveUp | Removed:
    name, said = name_from(message.get("name")), _speech_from(message)
    if said.phrase in (_GAVE_UP, _REMOVED):
        return (GaveUp if said.phrase == _GAVE_UP else Removed)(Person(name, name))
    return Spoke(Person(name, name), said.text, said.phrase)


def names_from(message: Message, name: str) -> list[str]:
    if len(listed := field(message, name, list)) > _MOST_NAMES:
        raise Junk
    return list(map(name_from, listed))


def gathering_from(message: Message, me: str) -> Gathering:
    game, host = _setup_from(message, "", lambda name: name and table_name(name)), name_from(message.get("host"))
    coaching, fair, playing = (field(message, name, bool) for name in ("coaching", "fair", "playing"))
    away, stand_ins = names_from(message, "away"), names_from(message, "stand_ins")
    seated = [seat.name for seat in game.seats if seat.remote and seat.name]
    gave_up = names_from(message, "gave_up") if "gave_up" in message else []
    people = [Person(n, n, away=n in away, stand_in=n in stand_ins, gave_up=n in gave_up) for n in seated]
    people += [Person(name, name, watching=True) for name in names_from(message, "watchers")]
    return Gathering(me, Person(host, host), game.seats, game.rules, game.preset, coaching, fair, playing, (*people,))


def game_from_host(message: Message) -> tuple[Game, list[Step]]:
    """Checked by replaying it."""
    with reading():
        game = _setup_from(message, checked_id(field(message, "id", str)), table_name)
        game = replace(game, plays=plays_from(field(message, "plays", str)), counts=field(message, "counts", bool))
        position(game)
        steps = list(replay(game))
    return replace(game, revision=len(steps) + len(game.placed)), steps


def steps_from(message: Message, state: State, revision: int) -> list[Step]:
    """Checked by playing them from the guest's own position."""
    listed, steps = field(message, "steps", list), []
    if len(listed) not in (1, 2) or field(message, "revision", int) != revision + len(listed):
        raise Junk
    with reading():
        for given in listed:
            if "token" in of_type(given, dict, "steps"):
                steps.append(Step.move(state, whole(given["token"], TOKENS, "token")))
            else:
                steps.append(Step.roll(state, whole(given.get("roll"), FACES, "roll")))
            state = steps[-1].after
    return steps


def _remark(name: str, text: str, phrase: str) -> Message:
    return {"type": "remark", "name": name, "text": text, "phrase": phrase}


def _speech_from(message: Message) -> Speak:
    text, phrase = field(message, "text", str), field(message, "phrase", str)
    if len(text) > 4 * LONGEST_CHAT or len(phrase) > 40 or bool(text.strip()) == bool(phrase):
        raise Junk
    return Speak(printable(one_line(text)), phrase)


def _gathering_fields(gathering: Gathering) -> Message:
    gave_up = [person.name for person in gathering.people if person.gave_up]
    return {
        **without_rivals(setup_of(Game("", gathering.rules, gathering.preset, in_turn(gathering.seats)))),
        "host": gathering.host.name,
        **{name: getattr(gathering, name) for name in ("coaching", "fair", "playing")},
        "watchers": [person.name for person in gathering.people if person.watching],
        "away": [person.name for person in gathering.people if person.away],
        "stand_ins": [person.name for person in gathering.people if person.stand_in],
        **({"gave_up": gave_up} if gave_up else {}),
    }


def _setup_from(message: Message, game_id: str, clean: Callable[[str], str]) -> Game:
    """The seats as this guest sees them: every other person is remote."""
    if field(message, "rules", dict).keys() - RULE_VALUES.keys():
        raise UnknownRule
    with reading():
        game = game_from(game_id, with_rivals(message), clean).without_dice()
    if (you := message.get("you")) is not None and (type(you) is not int or you not in game.people):
        raise Junk
    seats = (Seat(s.corner, s.name, s.bot, s.bot is None and number != you) for number, s in enumerate(game.seats))
    return replace(game, seats=tuple(seats))
