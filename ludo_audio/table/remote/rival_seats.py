"""A rival on the wire. A guest refuses a `bot` that it does not know, so that field has a level, and `rival` the id."""

from ludo_audio.bots import LEVELS, RIVALS
from ludo_audio.game.strength import NEAREST_LEVEL
from ludo_audio.network.codec import field
from ludo_audio.network.connection import Message


def without_rivals(setup: Message) -> Message:
    seats = [
        seat | {"bot": NEAREST_LEVEL[seat["bot"]], "rival": seat["bot"]} if seat.get("bot") in RIVALS else seat
        for seat in field(setup, "seats", list)
    ]
    return {**setup, "seats": seats}


def with_rivals(message: Message) -> Message:
    """A rival that a later release has added stays a plain bot. No game from another computer is on the ladder."""

    def restored(seat: object) -> object:
        if isinstance(seat, dict) and seat.get("bot") in LEVELS and seat.get("rival") in RIVALS:
            return seat | {"bot": seat["rival"]}
        return seat

    return {**message, "match": None, "seats": list(map(restored, field(message, "seats", list)))}
