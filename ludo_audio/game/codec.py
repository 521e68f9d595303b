"""A game as plain data, for the database, game files and the network, and the checks on the way back."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, TypeVar

from ludo_audio.bots.levels import BOTS
from ludo_audio.game.record import Daily, Game, Handover, Play, Seat, replay
from ludo_audio.game.seal import MOST_SEALS, SALT_BYTES, SECRET_BYTES, Seal
from ludo_audio.game.seating import rules_from
from ludo_audio.rules import PRESETS, IllegalMove, Moved, Rules, State
from ludo_audio.rules.board import CORNERS, FACES, TOKENS
from ludo_audio.rules.options import RULE_VALUES
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.text.spelling import fold, read_value
from ludo_audio.text.words import Refusal

T = TypeVar("T")

FIRST_RULES = tuple(RULE_VALUES)[:8]  # those of the first release

_LATER_FIELDS = ("first", "wins", "placed", "handovers", "next_dice", "stand_in_plays", "match")
_COUNTS = range(2**31)
_LONGEST_ID = 64
_WORDS = {Play(die, token): f"{die}{token or ''}" for die in FACES for token in (None, *TOKENS)}
_PLAYS = {word: play for play, word in _WORDS.items()}


def bad_field(name: str) -> Refusal:
    return Refusal("game-bad-field", field=name)


def of_type(given: object, kind: type[T], field: str) -> T:
    if type(given) is not kind:
        raise bad_field(field)
    return given


def whole(given: object, allowed: range, field: str) -> int:
    """A whole number, also as other programs write one: 6.0 or "6"."""
    if isinstance(given, str) and len(given) < 30 and given.strip().removeprefix("-").isdecimal():
        given = int(given.strip())
    # Beyond 2 ** 53 a float has lost digits.
    if isinstance(given, float) and given.is_integer() and abs(given) < 2**53:
        given = int(given)
    if type(given) is not int or given not in allowed:
        raise bad_field(field)
    return given


def checked_id(given: str) -> str:
    if not 0 < len(given) <= _LONGEST_ID or not given.isprintable():
        raise bad_field("id")
    return given


def is_table(seats: Sequence[Seat]) -> bool:
    corners = [seat.corner for seat in seats]
    rivals = [seat.rival for seat in seats if seat.rival]
    return (
        len(seats) in USUAL_CORNERS
        and corners == sorted(set(corners) & set(CORNERS))
        and all(seat.bot is None or seat.bot in BOTS for seat in seats)
        and len(rivals) == len(set(rivals))
    )


def setup_of(game: Game) -> dict[str, Any]:
    """All but the plays. What came after the first release is left out while it has its default."""
    rules = {name: getattr(game.rules, name) for name in RULE_VALUES}
    later = {name: getattr(game, name) for name in _LATER_FIELDS}
    return {
        "preset": game.preset,
        "rules": {
            name: value for name, value in rules.items() if name in FIRST_RULES or value != getattr(Rules(), name)
        },
        "seats": list(map(_seat_fields, game.seats)),
        "dice": list(game.dice),
        "seed": game.seed,
        **{name: value for name, value in later.items() if value},
        **({"seals": list(map(seal_fields, game.seals))} if game.seals else {}),
        **({"daily": game.daily._asdict() | {"day": game.daily.day.isoformat()}} if game.daily else {}),
    }


def _seat_fields(seat: Seat) -> dict[str, Any]:
    if seat.bot:
        return {"corner": seat.corner, "bot": seat.bot}
    return {"corner": seat.corner, "name": seat.name, **({"remote": True} if seat.remote else {})}


def game_from(game_id: str, setup: Mapping[str, Any], clean: Callable[[str], str]) -> Game:
    """The game before its first roll. `clean` is applied to each person's name."""
    preset = str(_option("preset", setup.get("preset")))
    given = of_type(setup.get("rules"), dict, "rules")
    if given.keys() - RULE_VALUES.keys():  # to pass over a rule would be to play another game
        raise bad_field("rules")
    # A rule that is not named came with a later release, and its default is how the game was played until then.
    chosen = rules_from("standard", {name: _option(name, value) for name, value in given.items()})
    if not chosen.playable:
        raise bad_field("rules")
    listed = of_type(setup.get("seats"), list, "seats")[: len(CORNERS) + 1]
    seats = tuple(_seat(of_type(seat, dict, "seats"), clean) for seat in listed)
    if not is_table(seats) or not chosen.allows_players(len(seats)):
        raise bad_field("seats")
    numbers, seed = range(len(seats)), setup.get("seed")

    def several(name: str, allowed: range) -> tuple[int, ...]:
        return tuple(whole(given, allowed, name) for given in of_type(setup.get(name) or [], list, name))

    if len(wins := several("wins", _COUNTS)) not in (0, len(seats)):
        raise bad_field("wins")
    handovers = of_type(setup.get("handovers") or [], list, "handovers")
    return Game(
        game_id,
        chosen,
        preset,
        seats,
        dice=several("dice", FACES),
        seed=None if seed is None else of_type(seed, int, "seed"),
        first=whole(setup.get("first") or 0, numbers, "first"),
        wins=wins,
        match=setup.get("match") is True,
        placed=several("placed", numbers),
        handovers=tuple(_handover(of_type(given, list, "handovers"), numbers) for given in handovers),
        next_dice=several("next_dice", FACES),
        stand_in_plays=several("stand_in_plays", _COUNTS),
        seals=seals_from(setup.get("seals") or [], len(seats)),
        daily=_daily(of_type(setup["daily"], dict, "daily"), seats) if setup.get("daily") else None,
    )


def day_from(given: object) -> date:
    try:
        return date.fromisoformat(of_type(given, str, "day"))
    except ValueError:
        raise bad_field("day") from None


def _daily(given: Mapping[str, Any], seats: Sequence[Seat]) -> Daily:
    if [seat.bot for seat in seats] != [None, "careful"]:
        raise bad_field("seats")
    return Daily(day_from(given.get("day")), whole(given.get("seed"), _COUNTS, "seed"), given.get("first_try") is True)


def seal_fields(seal: Seal) -> dict[str, Any]:
    return {name: value for name, value in seal._asdict().items() if value or name == "first"}


def seals_from(given: object, seats: int) -> tuple[Seal, ...]:
    if len(listed := of_type(given, list, "seals")) > MOST_SEALS:
        raise bad_field("seals")
    return tuple(_seal(of_type(fields, dict, "seals"), seats) for fields in listed)


def _seal(given: Mapping[str, Any], seats: int) -> Seal:
    if len(salts := of_type(given.get("salts", []), list, "seals")) not in (0, seats):
        raise bad_field("seals")
    return Seal(
        hexadecimal(given.get("digest"), SECRET_BYTES),
        whole(given.get("first"), _COUNTS, "seals"),
        tuple("" if salt == "" else hexadecimal(salt, SALT_BYTES) for salt in salts),
        whole(given.get("until", 0), _COUNTS, "seals"),
        hexadecimal(given["secret"], SECRET_BYTES) if given.get("secret") else "",
    )


def hexadecimal(given: object, size: int) -> str:
    """So many bytes of a seal."""
    if not re.fullmatch(f"[0-9a-fA-F]{{{2 * size}}}", text := of_type(given, str, "seals")):
        raise bad_field("seals")
    return text.lower()


def _handover(given: list[Any], seats: range) -> Handover:
    if len(given) != len(Handover._fields):
        raise bad_field("handovers")
    seat, name, rolls = given
    return Handover(
        whole(seat, seats, "handovers"), of_type(name, str, "handovers"), whole(rolls, _COUNTS, "handovers")
    )


def _option(name: str, given: object) -> bool | int | str:
    try:
        return read_value(name, given, RULE_VALUES.get(name, tuple(PRESETS)))
    except Refusal:
        raise bad_field(name) from None


def _seat(given: Mapping[str, Any], clean: Callable[[str], str]) -> Seat:
    corner = whole(given.get("corner"), CORNERS, "corner")
    if given.get("bot") not in (None, ""):
        return Seat(corner, bot=fold(of_type(given["bot"], str, "bot").strip()))
    name = of_type(given.get("name"), str, "name")
    return Seat(corner, clean(name), remote=given.get("remote") is True)


def position(game: Game) -> State:
    """Where the plays lead. Refuses the first that the rules do not allow, by its number."""
    state, rolls, winners = game.start(), 0, []
    try:
        for step in replay(game):
            state, rolls = step.after, rolls + step.is_roll
            winners += [step.event.seat] if isinstance(step.event, Moved) and step.event.won else []
    except IllegalMove:
        # While a choice is open, the play at fault is the one that left it so.
        named_a_token = rolls and game.plays[rolls - 1].token and step.is_roll
        raise Refusal("game-illegal-play", number=rolls + (not (state.moves or named_a_token))) from None
    if tuple(winner for winner in winners if winner in game.placed) != game.placed:
        raise bad_field("placed")
    return state


def plays_text(plays: Sequence[Play]) -> str:
    """One word for each roll: "6" while the choice is open or if nothing moved, "61" once token 1 has."""
    return " ".join(map(_WORDS.__getitem__, plays))


def plays_from(text: str) -> tuple[Play, ...]:
    try:
        return tuple(map(_PLAYS.__getitem__, text.split()))
    except KeyError:
        raise bad_field("plays") from None
