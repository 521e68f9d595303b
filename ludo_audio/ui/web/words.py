"""The game's words on a page: the forms for touch, the browser's language, and what need not be said."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path

from ludo_audio.settings.keys import DEFAULT_KEYS, label
from ludo_audio.text import languages
from ludo_audio.text.catalogue import Catalogue
from ludo_audio.text.languages import ENGLISH
from ludo_audio.text.messages import Messages
from ludo_audio.text.spelling import AUTOMATIC
from ludo_audio.text.words import Say, Series, Words, say
from ludo_audio.ui.web import limits

TOUCH = "touch-"  # before a message's id, for its form on a page
# The commands that have a button at the table. The others are under More.
BUTTONS = {
    "roll": say("page-roll"),
    "status": say("page-status"),
    **{command: label(command) for command in ("danger", "hint", "repeat", "chat", "mute")},
}
KEPT = say("page-kept", days=limits.KEPT_DAYS, games=limits.KEPT_GAMES)
_RIGHT_TO_LEFT = ("ar", "fa", "he", "ur")
# These say where a cursor is. On a page the screen reader says where the focus is.
_CURSOR = ("menu-opening", "menu-item", "menu-item-after-number", "place-in-list")


@cache
def _catalogue(code: str, folders: tuple[Path, ...]) -> Catalogue:
    """Shared by all visitors, on the one thread that serves them."""
    return Catalogue(code, folders)


class PageMessages(Messages):
    """Only the languages that we ship. Where the console names a key, these name a button."""

    def __init__(self, accepted: str) -> None:
        """`accepted` is the browser's Accept-Language."""
        super().__init__()
        codes = re.findall(r"(?:^|,)\s*([A-Za-z]+(?:-\w+)*)", accepted[:200])
        self._browsers = next((found for code in codes if (found := languages.match(code, self.folders))), ENGLISH)
        self._english = self._read(ENGLISH, tuple(self.folders[ENGLISH])).entries
        self.use(AUTOMATIC)

    @property
    def direction(self) -> str:
        return "rtl" if self.language in _RIGHT_TO_LEFT else "ltr"

    def use(self, code: str) -> None:
        super().use(self._browsers if code == AUTOMATIC else code)

    def name_keys(self, keys: Mapping[str, Words]) -> None:
        under_more = {command: say("page-under-more", command=label(command)) for command in DEFAULT_KEYS}
        super().name_keys({f"{c}_key": say("page-button", name=name) for c, name in (under_more | BUTTONS).items()})

    def _message(self, words: Say, spoken: bool) -> str:
        touch = TOUCH + words.id
        return super()._message(Say(touch, words.arguments) if touch in self._english else words, spoken)

    def _read(self, code: str, folders: tuple[Path, ...]) -> Catalogue:
        return _catalogue(code, folders)


def without(words: Words, drawn: Collection[Words]) -> Words | None:
    """What is left to say, if a screen reader finds the cursor's place and all that is `drawn` by itself."""
    if isinstance(words, Series) and words.style == "sentences" and words not in drawn:
        parts = [without(part, drawn) if isinstance(part, Say | Series | str) else part for part in words.parts]
        left = tuple(part for part in parts if part is not None)
        return Series("sentences", left) if left else None
    return None if words in drawn or (isinstance(words, Say) and words.id in _CURSOR) else words
