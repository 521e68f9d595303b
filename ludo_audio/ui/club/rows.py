"""The clubs' rows under Play with people."""

from functools import partial

from ludo_audio.text.words import Refusal, say
from ludo_audio.ui.club.kept import kept_clubs
from ludo_audio.ui.menu import Item
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.text_entry import TextEntry

_LONGEST_ADDRESS = 200


def club_rows(parts: Parts) -> list[Item]:
    if only := parts.club.only:
        return [Item(say("club-this-club"), partial(_enter, parts, only))]
    try:
        kept = kept_clubs(parts.folder)
    except Refusal:  # Join a club says why
        kept = {}
    entry = TextEntry(parts.screens, say("club-address-entry"), _LONGEST_ADDRESS, partial(_enter, parts))
    return [
        *(Item(club.name, partial(_enter, parts, address), say("club-a-club")) for address, club in kept.items()),
        Item(say("club-join"), partial(parts.screens.open, entry), say("club-join-about")),
    ]


def _enter(parts: Parts, address: str) -> None:
    from ludo_audio.ui.club.entering import enter  # only players who use it wait for its import

    enter(parts, address)
