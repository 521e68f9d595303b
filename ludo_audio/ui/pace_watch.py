"""Offers to fit the pace, once, to a player whose fast voice makes the game say things twice."""

from ludo_audio.narration.cues import Cue
from ludo_audio.output.queue import Kind, Queued
from ludo_audio.settings.keys import key_name
from ludo_audio.settings.options import OPTIONS
from ludo_audio.text.words import say, sentences
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.parts import Parts

FITTING_KEY = "f"
FITTING_OFFER = say("fitting-offer", key=key_name(FITTING_KEY))

_ENOUGH = 2  # repeats; one may be a slip of the finger


class PaceWatch:
    def __init__(self, parts: Parts) -> None:
        self._screens, self._settings, self._queue = parts.screens, parts.settings, parts.screens.queue
        self._offer: Queued | None = None
        self._key_is_lent = True

    def press(self, key: str) -> bool:
        """The key has another use at the table, so it is the fitting's only until one key after the offer."""
        if self._offer_is_due():
            self._offer = self._queue.add(Cue(sentences(say("hearing-twice"), FITTING_OFFER)), Kind.NOTICE, first=True)
        if not (self._offer and self._offer.starts and self._key_is_lent):
            return False
        self._settings.set("repeats_explained", True)
        taken = by_position(key) == FITTING_KEY and not self._screens.top.claims(key)
        self._key_is_lent = not (taken or self._offer.heard)
        if taken:
            from ludo_audio.ui.menus.fitting import Fitting

            self._queue.withdraw([self._offer])
            self._screens.open(Fitting(self._screens, self._settings))
        return taken

    def _offer_is_due(self) -> bool:
        if self._offer or self._queue.doubtful_repeats < _ENOUGH or self._settings.flag("repeats_explained"):
            return False
        return self._settings["voice_speed"] == OPTIONS["voice_speed"].default
