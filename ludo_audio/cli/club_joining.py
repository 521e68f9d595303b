"""`join --club`. Its arguments are checked here, before anything speaks or connects."""

from collections.abc import Callable

from ludo_audio.cli.arguments import Arguments
from ludo_audio.network.clubs import club_address
from ludo_audio.text.names import clean_name
from ludo_audio.text.words import Refusal
from ludo_audio.ui.club.entering import enter
from ludo_audio.ui.parts import Parts


def arrival_at_club(arguments: Arguments) -> Callable[[Parts], None]:
    if (url := arguments.text("club")) is None or arguments.operand or "address" in arguments or "watch" in arguments:
        raise Refusal("club-flags-clash")
    address, name = club_address(url), None if (given := arguments.text("name")) is None else clean_name(given)
    return lambda parts: enter(parts, address, name, now="now" in arguments)
