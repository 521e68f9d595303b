"""How to play: the tutorial, the rules in force, tactics, keys, sounds and the manual."""

from functools import partial
from pathlib import Path

from ludo_audio.files.places import manual
from ludo_audio.narration.cues import SIGNALS, Cue, Sound
from ludo_audio.narration.rulebook import rulebook
from ludo_audio.settings.keys import DEFAULT_KEYS
from ludo_audio.settings.settings import Settings
from ludo_audio.text.file_faults import file_cause
from ludo_audio.text.words import Words, say
from ludo_audio.ui.grant import Power
from ludo_audio.ui.menu import Item, Menu, Page
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.screens import Screens
from ludo_audio.ui.table.commands import key_list, label
from ludo_audio.ui.table.practice import practice_row
from ludo_audio.ui.table.tutorial import open_tutorial

_TACTICS = ("tactics-enter", "tactics-distance", "tactics-wait", "tactics-leader", "tactics-sixes", "tactics-ask")


def how_to_play(parts: Parts) -> Menu:
    screens, settings = parts.screens, parts.settings

    def page(title: Words, lines: list[Words]) -> Item:
        return Item(title, lambda: screens.open(Page(screens, title, lines)))

    commands = [command for command in DEFAULT_KEYS if parts.grant.has(label(command))]
    rows = [
        Item(say("tutorial"), partial(open_tutorial, parts)),
        page(say("command-rules"), rulebook(settings.rules)),
        page(say("tactics"), [say(message) for message in _TACTICS]),
        page(say("keys"), [say("help-menu"), *key_list(parts.devices.keys, commands)]),
        Item(say("learn-the-sounds"), partial(_learn_the_sounds, screens, settings)),
        practice_row(parts),
        *([Item(say("manual"), partial(_open_manual, parts, file))] if (file := manual()) else []),
    ]
    return Menu(screens, say("how-to-play"), parts.grant.rows(rows))


def _open_manual(parts: Parts, file: Path) -> None:
    def tell(fault: Words | None) -> None:
        if fault:
            # The path is the way out, and nothing may run into it.
            parts.screens.say(Cue(say("manual-not-opened", cause=fault, file=str(file)), (Sound.REFUSAL,)))

    parts.grant.need(Power.FILES)
    parts.screens.say(say("manual-opening"))
    parts.worker.run(partial(_show_in_browser, file), tell)


def _show_in_browser(file: Path) -> Words | None:
    """The cause, if it fails."""
    import webbrowser

    try:
        file.open("rb").close()
    except OSError as error:
        return file_cause(error)
    return None if webbrowser.open(str(file)) else say("cause-no-browser")


def _learn_the_sounds(screens: Screens, settings: Settings) -> None:
    items = [Item(say(f"sound-{sound.name.lower().replace('_', '-')}"), sounds=(sound,)) for sound in SIGNALS]
    muted = [say("sound-is-muted")] if settings.flag("muted") else []
    screens.stack.append(menu := Menu(screens, say("learn-the-sounds"), items))
    first_row = Cue(say("menu-opening", title=menu.title, item=menu.current()), items[0].sounds)
    screens.say(*muted, say("learn-the-sounds-how"), first_row)
