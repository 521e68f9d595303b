"""`host` and `join`. Their arguments are checked here, before anything speaks or connects."""

from collections.abc import Callable

from ludo_audio.cli.arguments import Arguments
from ludo_audio.game import seating
from ludo_audio.network.addresses import BadAddress, parse_address
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.routes import chosen_relays, listen_address
from ludo_audio.settings.settings import Settings
from ludo_audio.text.names import clean_name
from ludo_audio.text.words import Refusal
from ludo_audio.ui.friends.hosting import host
from ludo_audio.ui.friends.joining import join
from ludo_audio.ui.parts import Parts


def arrival(arguments: Arguments, settings: Settings) -> Callable[[Parts], None]:
    chosen_relays(settings)
    listen_address()
    if arguments.command == "host":
        seating.check_playable(settings.rules)
        seats, dice, seed = arguments.seats(), arguments.dice(), arguments.seed()
        port = arguments.number("port", 0, 65535)
        if seats:
            seating.check_players(settings.rules, len(seats))
        return lambda parts: host(parts, seats, dice, seed, port or 0)

    invitation = Invitation.parse(arguments.operand) if arguments.operand else None
    name = None if (given := arguments.text("name")) is None else clean_name(given)
    try:
        address = None if (given := arguments.text("address")) is None else parse_address(given)
    except BadAddress as bad:
        raise Refusal("bad-address", value=bad.text[:60]) from None
    return lambda parts: join(parts, name, (invitation, address), watch="watch" in arguments)
