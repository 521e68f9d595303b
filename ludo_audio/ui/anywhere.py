"""The commands that work on every screen: saying again, stopping the speech, and the music's volume."""

from collections.abc import Callable
from functools import partial

from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.settings.options import OPTIONS
from ludo_audio.text.words import Words, commas, say
from ludo_audio.ui.keys import echo
from ludo_audio.ui.parts import Parts


def commands_anywhere(parts: Parts) -> dict[str, Callable[[], None]]:
    queue = parts.screens.queue
    return {
        "repeat": queue.repeat,
        "silence": partial(queue.silence, Cue("", (Sound.MENU_MOVE,))),
        "quieter": partial(_turn_music, parts, -1),
        "louder": partial(_turn_music, parts, 1),
    }


def spelled(text: str) -> Words:
    # In capitals, or a synthesizer reads a lone "a" as a word.
    return commas(*(echo(letter.upper() if len(letter.upper()) == 1 else letter) for letter in text))


def _turn_music(parts: Parts, way: int) -> None:
    settings, option = parts.settings, OPTIONS["music_volume"]
    was = settings.number(option.name)
    volume = min(max(was + way * option.step, int(option.values[0])), int(option.values[-1]))
    settings.set(option.name, volume)
    words = commas(say("option-music-volume"), say("value-percent", percent=volume))
    muted = [say("sound-is-muted")] if settings.flag("muted") else []
    parts.screens.say(Cue(words, (Sound.MENU_EDGE,) if volume == was else ()), *muted)
