"""A game as a small JSON file, to pass to a friend. docs/developing/game-files.md describes it."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from ludo_audio.files.nesting import inside, too_deep
from ludo_audio.files.reading import decode, read_start
from ludo_audio.game.codec import (
    FIRST_RULES,
    bad_field,
    checked_id,
    day_from,
    game_from,
    of_type,
    position,
    setup_of,
    whole,
)
from ludo_audio.game.daily import check_may_study
from ludo_audio.game.record import Game, Play
from ludo_audio.rules.board import FACES, TOKENS
from ludo_audio.text.file_faults import file_cause, file_name
from ludo_audio.text.names import clean_name, printable
from ludo_audio.text.spelling import SWITCH, fold, read_value
from ludo_audio.text.words import Refusal

FORMAT = "ludo-audio game"
VERSION = 3

MOST_BYTES = 1_000_000
MOST_PLAYS = 20_000
DEEPEST = 10
MOST_SECONDS = 10**8
SEEDS = range(-(2**64), 2**64 + 1)

_FIRST_PRESETS = ("standard", "classic", "family")


def export_name(game: Game) -> str:
    # A player's text is never a path: names stay out, and an imported game's id can be any text.
    label = "".join(filter(str.isalnum, game.id))[:8]
    return f"ludo-{label}-roll-{len(game.plays)}.json"


def write_game(game: Game, path: Path) -> None:
    """Refuses to replace a file, unless it already says the same."""
    data = game_text(game).encode()
    try:
        _create(path, data)
    except OSError as error:
        raise Refusal("export-failed", file=file_name(path), cause=file_cause(error)) from None


def _create(path: Path, data: bytes) -> None:
    if path.exists():
        if read_start(path, len(data)) != data:
            raise Refusal("export-exists", file=file_name(path))
        return
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise


def game_text(game: Game) -> str:
    """One rule, seat or play to a line, which suits a screen reader."""
    if len(game.plays) > MOST_PLAYS:
        raise Refusal("game-too-long", limit=MOST_PLAYS)
    check_may_study(game)
    # The rolls so far are in the plays, so a seed or dice that no reader would take can be left out.
    seed = game.seed if game.seed is not None and game.seed in SEEDS else None
    shared = replace(game.at_home(), wins=(), match=False, handovers=(), next_dice=(), stand_in_plays=(), daily=None)
    setup = setup_of(replace(shared, seed=seed, dice=game.dice[:MOST_PLAYS]))
    # A friend with the first release can still open a game that uses nothing newer.
    is_newer = setup["rules"].keys() - FIRST_RULES or game.preset not in _FIRST_PRESETS or game.first or game.placed
    needs_3 = any(seat.rival for seat in game.seats)
    fields = {
        "format": FORMAT,
        "version": 3 if needs_3 else 2 if is_newer else 1,
        "id": game.id,
        **setup,
        **({"day": game.daily.day.isoformat()} if game.daily else {}),
        "assisted": bool(game.assisted),
        "seconds": round(min(game.seconds, MOST_SECONDS), 3),
        "plays": game.plays,
    }

    def written(name: str, value: Any) -> str:
        if name == "rules":
            return json.dumps(value, indent=2).replace("\n", "\n  ")
        if name in ("seats", "seals", "plays") and value:
            return "[\n" + ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in value) + "\n  ]"
        return json.dumps(value)

    return "{\n" + ",\n".join(f'  "{name}": {written(name, value)}' for name, value in fields.items()) + "\n}\n"


def read_game(path: Path, would_spoil: Callable[[date], bool] = lambda day: False) -> Game:
    """The game in the file, checked by replaying it. It counts in no statistics, as anyone can write one."""
    try:
        fields = _fields(read_start(path, MOST_BYTES))
        if fields.get("day") and would_spoil(day_from(fields["day"])):
            raise Refusal("daily-file-would-spoil")
        return _game(fields)
    except OSError as error:
        problem = file_cause(error)
    except Refusal as refusal:
        problem = refusal.reason
    raise Refusal("import-failed", file=file_name(path), cause=problem)


def _fields(data: bytes) -> dict[str, Any]:
    if len(data) > MOST_BYTES:
        raise Refusal("game-file-too-big", limit=MOST_BYTES // 1000)
    try:
        text = decode(data)
        fields = json.loads(text, object_pairs_hook=_folded)
    except RecursionError:
        raise Refusal("game-file-too-deep", limit=DEEPEST) from None
    except ValueError as error:
        if isinstance(error, json.JSONDecodeError) and FORMAT in text:
            raise Refusal("game-file-bad-line", line=error.lineno) from None
        raise Refusal("game-file-not-a-game") from None
    if too_deep(fields, DEEPEST):
        raise Refusal("game-file-too-deep", limit=DEEPEST)
    if not isinstance(fields, dict) or fold(str(fields.get("format"))) != fold(FORMAT):
        raise Refusal("game-file-not-a-game")
    if whole(fields.get("version"), range(1, 2**63), "version") > VERSION:
        raise Refusal("game-file-newer")
    return fields


def _folded(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Keys in any letter case. One that is given twice could mean either value."""
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if fields.setdefault(fold(key), value) is not value and fields[fold(key)] != value:
            raise bad_field(printable(key[:40]))
    return fields


def _game(fields: dict[str, Any]) -> Game:
    game_id = checked_id(of_type(fields.get("id"), str, "id").strip())
    listed = of_type(fields.get("plays"), list, "plays")
    if max(len(listed), len(inside(fields.get("dice")))) > MOST_PLAYS:
        raise Refusal("game-too-long", limit=MOST_PLAYS)
    seed = None if fields.get("seed") in (None, "") else whole(fields["seed"], SEEDS, "seed")
    setup = fields | {"seed": seed, "wins": None, "match": None, "handovers": None, "next_dice": None, "daily": None}
    game = game_from(game_id, setup, clean_name).at_home()
    plays = tuple(_play(number, play) for number, play in enumerate(listed, 1))
    assisted = frozenset(game.people if _assisted(fields) else ())
    game = replace(game, plays=plays, counts=False, assisted=assisted, seconds=_seconds(fields))
    position(game)
    return game


def _play(number: int, given: object) -> Play:
    if isinstance(given, list) and len(given) in (1, 2):
        die, token = (*given, None)[:2]
        with suppress(Refusal):
            return Play(whole(die, FACES, "plays"), None if token is None else whole(token, TOKENS, "plays"))
    raise Refusal("game-illegal-play", number=number)


def _assisted(fields: dict[str, Any]) -> bool:
    try:
        return bool(read_value("assisted", fields.get("assisted") or False, SWITCH))
    except Refusal:
        raise bad_field("assisted") from None


def _seconds(fields: dict[str, Any]) -> float:
    with suppress(TypeError, ValueError, OverflowError):
        if 0 <= (seconds := float(fields.get("seconds") or 0)) <= MOST_SECONDS:
            return seconds
    raise bad_field("seconds")
