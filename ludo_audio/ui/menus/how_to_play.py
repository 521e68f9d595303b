"""How to play: the tutorial, the rules in force, tactics, keys and sounds."""

from functools import partial

from ludo_audio.narration.cues import Sound
from ludo_audio.narration.rulebook import rulebook
from ludo_audio.text.words import Words, say
from ludo_audio.ui.app import App
from ludo_audio.ui.menu import Item, Menu, Page
from ludo_audio.ui.table.commands import commands_of, key_list
from ludo_audio.ui.table.table_screen import TableScreen
from ludo_audio.ui.table.tutorial import open_tutorial

_TACTICS = ("tactics-enter", "tactics-distance", "tactics-wait", "tactics-leader", "tactics-sixes", "tactics-ask")


def how_to_play(app: App) -> Menu:
    def page(title: Words, lines: list[Words]) -> Item:
        return Item(title, lambda: app.open(Page(app, title, lines)))

    return Menu(
        app,
        say("how-to-play"),
        [
            Item(say("tutorial"), partial(open_tutorial, app)),
            page(say("command-rules"), rulebook(app.settings.rules)),
            page(say("tactics"), [say(message) for message in _TACTICS]),
            page(say("keys"), [say("help-menu"), *key_list(commands_of(TableScreen))]),
            Item(say("learn-the-sounds"), partial(_learn_the_sounds, app)),
        ],
    )


def _learn_the_sounds(app: App) -> None:
    items = [Item(say(f"sound-{sound.name.lower().replace('_', '-')}"), sounds=(sound,)) for sound in Sound]
    muted = [say("sound-is-muted")] if app.settings.flag("muted") else []
    app.open(Menu(app, say("learn-the-sounds"), items), *muted, say("learn-the-sounds-how"))
