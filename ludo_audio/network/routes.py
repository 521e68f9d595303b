"""Which relays are in use. The variable comes first, then the settings, and the public relay only with consent."""

from ludo_audio.network import addresses
from ludo_audio.network.addresses import DEFAULT_RELAY, Address, BadAddress
from ludo_audio.settings.settings import Settings
from ludo_audio.text.spelling import AUTOMATIC
from ludo_audio.text.words import Refusal


def chosen_relays(settings: Settings) -> tuple[Address, ...] | None:
    """None if the player has named none, so that only the public relay is left."""
    source = addresses.RELAYS_VARIABLE
    try:
        if (relays := addresses.relays_from_environment()) is not None:
            return relays
        source = "relays"
        return None if settings["relays"] == AUTOMATIC else addresses.parse_relays(settings.text("relays"))
    except BadAddress as bad:
        raise Refusal("bad-relays", option=source, value=bad.text[:60]) from None


def relays_in_use(settings: Settings) -> tuple[Address, ...]:
    if (relays := chosen_relays(settings)) is not None:
        return relays
    return (DEFAULT_RELAY,) if settings["public_relay"] == "on" else ()


def listen_address() -> str:
    try:
        return addresses.listen_from_environment()
    except BadAddress as bad:
        raise Refusal("bad-listen-address", option=addresses.LISTEN_VARIABLE, value=bad.text[:60]) from None
