"""A cue is one thing for the player to hear: words, with the sounds that go with them."""

from dataclasses import dataclass
from enum import Enum

from ludo_audio.text.words import Words

MUSIC = "game_pig/mus.ogg"
TENSE_MUSIC = "ludo/tense.ogg"


class Sound(Enum):
    """Each effect, with its file under `sounds/`."""

    ROLL = "game_pig/roll.ogg"
    MOVE = "game_dominos/play.ogg"
    HOME = "game_pig/win.ogg"
    CAPTURE = "game_pig/lose.ogg"
    CAPTURED = "ludo/captured.ogg"
    SAFE = "ludo/safe.ogg"
    PENALTY = "ludo/penalty.ogg"
    YOUR_TURN = "ludo/your_turn.ogg"
    VICTORY = "ludo/victory.ogg"
    MENU_MOVE = "menu/move.ogg"
    MENU_EDGE = "menu/edge.ogg"
    REFUSAL = "menu/refusal.ogg"
    DANGER = "ludo/danger.ogg"
    CHAT = "menu/chat.ogg"
    CHOICE = "ludo/choice.ogg"
    SQUIRREL = "rivals/squirrel.ogg"
    PENGUIN = "rivals/penguin.ogg"
    HARE = "rivals/hare.ogg"
    WOLF = "rivals/wolf.ogg"
    ELEPHANT = "rivals/elephant.ogg"
    TORTOISE = "rivals/tortoise.ogg"
    TIGER = "rivals/tiger.ogg"
    EAGLE = "rivals/eagle.ogg"


MOTIFS = {sound.name.lower(): sound for sound in Sound if sound.value.startswith("rivals/")}  # by the rival's id
SIGNALS = tuple(sound for sound in Sound if sound not in MOTIFS.values())  # those that have a meaning to learn


@dataclass(frozen=True, slots=True)
class Cue:
    """The sounds play one after another, under the words, which may be "". `pan` runs from -1, left, to 1, right."""

    words: Words
    sounds: tuple[Sound, ...] = ()
    pan: float = 0.0
