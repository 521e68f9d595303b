"""Two copies of one game: whether one goes on from the other, and handing a new host the rolls that it missed."""

from collections.abc import Collection
from dataclasses import replace

from ludo_audio.game.codec import plays_from, plays_text, position, seal_fields, seals_from, whole
from ludo_audio.game.record import Game, Play, replay
from ludo_audio.game.seal import MOST_SEALS, false_roll, merged
from ludo_audio.network.codec import Junk, field
from ludo_audio.network.connection import Message
from ludo_audio.network.invitation import Invitation
from ludo_audio.rules import Moved
from ludo_audio.table.remote.wire import reading
from ludo_audio.table.way_back import AsGuest, AsHost

# So that a message stays within a guest's 4 KiB.
_PLAYS_AT_ONCE, _SEALS_AT_ONCE = 200, 4


def continues(longer: Game, shorter: Game) -> bool:
    """Whether `longer` is the same game, and begins with all of `shorter`."""

    def terms(game: Game) -> object:
        # Not which bot: a host with 4eaeb13 knows a rival only by its level.
        return game.rules, game.first, [(seat.corner, seat.bot is None, seat.remote) for seat in game.seats]

    start = longer.plays[: len(shorter.plays)]
    if start and shorter.plays[-1].token is None:  # that choice may have been made since
        start = (*start[:-1], Play(start[-1].roll))
    same_places = longer.placed[: len(shorter.placed)] == shorter.placed
    return start == shorter.plays and same_places and terms(longer) == terms(shorter)


def hosting_on(game: Game, way: AsGuest, invitation: Invitation, gone: Collection[str]) -> AsHost:
    """A guest's way back as the host. Play waits for the guests who are not `gone`, since they may have heard more."""
    playing = (seat for number, seat in enumerate(game.seats) if number not in game.placed)
    awaited = tuple(seat.name for seat in playing if seat.remote and seat.name not in (way.host, *gone))
    return AsHost(game.seats[game.yours[0]].name, invitation, gone=tuple(gone), awaited=awaited)


def copy_message(ours: Game, hosts: Game) -> Message:
    """The next part of what the host lacks. One with no plays says that it lacks nothing."""
    if continues(hosts, ours):
        return {"type": "copy", "plays": ""}
    start = max(0, len(hosts.plays) - 1)
    end = start + _PLAYS_AT_ONCE
    return {
        "type": "copy",
        "from": start,
        "plays": plays_text(ours.plays[start:end]),
        "placed": list(ours.placed),
        "stand_in_plays": sorted({play for play in ours.stand_in_plays if start <= play < end}),
        "seals": [seal_fields(seal) for seal in ours.seals if seal.salts and seal.first < end][-_SEALS_AT_ONCE:],
    }


def with_copy(game: Game, message: Message) -> Game | None:
    """The host's game, made longer by a guest's copy. None if another's has brought as much meanwhile."""
    with reading():
        start = whole(message.get("from"), range(len(game.plays) + 1), "from")
        plays = (*game.plays[:start], *plays_from(field(message, "plays", str)))
        placed = [whole(seat, range(len(game.seats)), "placed") for seat in field(message, "placed", list)]
        stood_in = {whole(n, range(start, len(plays)), "plays") for n in field(message, "stand_in_plays", list)}
        seals = seals_from(message.get("seals"), len(game.seats))
        longer = replace(game, plays=plays, stand_in_plays=tuple(sorted({*game.stand_in_plays, *stood_in})))
        longer = replace(longer, placed=_reached(longer, placed))
        position(longer)
    if not continues(longer, game) or continues(game, longer):
        return None
    own = game.seals[-1:] if game.seals and not game.seals[-1].salts else ()  # the host's, which stays the last
    seals = merged(game.seals[: len(game.seals) - len(own)], (s for s in seals if not own or s.digest != own[0].digest))
    if len(seals) >= MOST_SEALS:
        raise Junk
    # A guest's word alone must not make the dice false for everyone.
    return longer if false_roll(seals, longer.rolls) else replace(longer, seals=(*seals, *own))


def _reached(game: Game, placed: list[int]) -> tuple[int, ...]:
    """A part of a copy may end before the wins of those who are placed."""
    steps = replay(replace(game, placed=tuple(placed)))
    return tuple(placed[: sum(isinstance(step.event, Moved) and step.event.won for step in steps)])
