"""Asking once before the public relay is used."""

from collections.abc import Callable
from functools import partial

from ludo_audio.network.routes import chosen_relays
from ludo_audio.text.spelling import value_name
from ludo_audio.text.words import Say, say
from ludo_audio.ui.menu import Item, Question, Setting
from ludo_audio.ui.parts import Parts


def with_consent(parts: Parts, then: Callable[[], None]) -> None:
    """`then` runs whatever the answer is, and has to speak."""

    def answer(value: str) -> None:
        parts.settings.set("public_relay", value)
        parts.screens.close()
        then()

    if chosen_relays(parts.settings) is not None or parts.settings["public_relay"] != "ask":
        then()
    else:
        answers = [Item(say("yes"), partial(answer, "on")), Item(say("no"), partial(answer, "off"))]
        parts.screens.open(Question(parts.screens, say("public-relay-question"), answers))


def consent_rows(parts: Parts) -> list[Item]:
    """For changing the answer, once it has been given."""
    settings = parts.settings
    if chosen_relays(settings) is not None or settings["public_relay"] == "ask":
        return []

    def change(on: bool) -> Say:
        settings.set("public_relay", "on" if on else "off")
        return say("holds-from-next-table")

    now, title, explanation = settings["public_relay"] == "on", say("public-relay"), say("public-relay-help")
    return [Setting(parts.screens, title, now, (True, False), value_name, change, explanation).item()]
