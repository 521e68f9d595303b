"""The names that people go by on this computer."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from itertools import count

from ludo_audio.game import seating
from ludo_audio.game.record import Seat
from ludo_audio.settings.settings import Settings
from ludo_audio.text.languages import ENGLISH
from ludo_audio.text.messages import Messages
from ludo_audio.text.names import clean_name, name_key
from ludo_audio.text.spelling import AUTOMATIC
from ludo_audio.text.words import Refusal, say
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screens import Screens
from ludo_audio.ui.text_entry import NameEntry

_GAMES_SEARCHED = 20


def made_up_name(messages: Messages, number: int = 1, taken: Collection[str] = ()) -> str:
    """Player One, or the next such name that is free."""
    names = (messages.text(say("default-name", number=n)) for n in count(number))
    return next(name for name in names if name_key(name) not in map(name_key, taken))


def is_made_up(messages: Messages, name: str) -> bool:
    """Also before a change of language. Reading them all is slow, and only English spells the number out."""
    if any(name_key(name) == name_key(made_up_name(messages, number)) for number in range(1, 5)):
        return True
    others = {*(messages.folders if name[-1:].isdigit() else [ENGLISH])} - {messages.language}
    return any(name_key(name) in messages.made_up_names(code) for code in others)


def goes_by_you(screens: Screens, names: Iterable[str]) -> bool:
    """Whether these are one person, who never gave a name. A script gets the name that it has always read."""
    people = set(map(name_key, names))
    return len(people) == 1 and not screens.scripted and is_made_up(screens.queue.messages, *people)


def last_table(settings: Settings, messages: Messages) -> tuple[Seat, ...]:
    return settings.seats or seating.first_table(own_name(settings, messages))


def own_name(settings: Settings, messages: Messages) -> str:
    """The name that this player goes by among others."""
    for name in _in_settings(settings):
        with suppress(Refusal):
            return clean_name(name)
    return made_up_name(messages)


def known_names(parts: Parts, taken: Collection[str] = ()) -> list[str]:
    """Of those who have played here, the latest first."""
    games = parts.games
    tables = (summary.seats for ended in (False, True) for summary in games.listing(ended, _GAMES_SEARCHED))
    names = [*_in_settings(parts.settings), *(seat.name for seats in tables for seat in seats if not seat.remote)]
    names += games.progress.names()
    return [n for n in _real(parts.screens.queue.messages, names) if name_key(n) not in map(name_key, taken)]


def with_name(parts: Parts, then: Callable[[], None]) -> None:
    """Asks a player who has no name yet, or two newcomers would both be Player One. `then` has to speak."""
    screens, settings = parts.screens, parts.settings

    def accept(name: str) -> None:
        settings.set("name", name)
        screens.close()
        then()

    messages = screens.queue.messages
    if screens.scripted or settings["name"] != AUTOMATIC or _real(messages, [own_name(settings, messages)]):
        then()
    else:
        screens.open(NameEntry(screens, say("name-question"), "", accept, known_names(parts)))


def _in_settings(settings: Settings) -> list[str]:
    chosen = [] if settings["name"] == AUTOMATIC else [settings.text("name")]
    return [*chosen, *(seat.name for seat in settings.seats or ())]


def _real(messages: Messages, names: Iterable[str]) -> list[str]:
    """Each once, without those that the game made up."""
    found: dict[str, str] = {}
    for name in names:
        with suppress(Refusal):
            found.setdefault(name_key(name), clean_name(name))
    return [name for name in found.values() if not is_made_up(messages, name)]
