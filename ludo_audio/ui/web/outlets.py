"""The browser's own voice and its loudspeakers, as the queue sees them."""

from collections.abc import Callable, Sequence
from functools import partial

from ludo_audio.narration.cues import MUSIC, TENSE_MUSIC, Sound
from ludo_audio.network.connection import Message
from ludo_audio.output.sound import mixer
from ludo_audio.output.speech import Outcome, Utterance
from ludo_audio.output.speech.base import USUAL_RATE
from ludo_audio.output.speech.utterance import longest_time
from ludo_audio.ui.inbox import Inbox

Tell = Callable[[Message], None]  # adds an event to those on their way to the page

_WORDS_A_MINUTE = 150  # of a slow voice at its own rate
_RATE_STEP = 1.18


class BrowserVoice:
    """It reports the end of each line, and so paces the game."""

    output, has_rate, own_rate = "browser", True, USUAL_RATE
    searching = screen_reader = stops_at_keys = False

    def __init__(self, tell: Tell, inbox: Inbox) -> None:
        self._tell, self._inbox, self._rate = tell, inbox, 1.0
        self._number = 0
        self._speaking: Utterance | None = None

    def available(self) -> tuple[str, ...]:
        return ()

    def voices(self) -> tuple[str, ...]:
        return ()

    def configure(self, *, output: str, rate: int, voice: str, language: str) -> None:
        self._rate = _RATE_STEP ** ((rate or USUAL_RATE) - USUAL_RATE)

    def say(self, text: str, braille: str, *, interrupt: bool) -> Utterance:
        self._number += 1
        self._speaking = Utterance(text, braille, interrupt)
        self._tell({"type": "speak", "number": self._number, "text": text, "rate": self._rate, "interrupt": interrupt})
        # A browser may never report the end.
        self._inbox.later(longest_time(text, _WORDS_A_MINUTE * self._rate), partial(self.ended, self._number))
        return self._speaking

    def silence(self) -> None:
        self._tell({"type": "hush"})

    def ended(self, number: int, *, spoken: bool = True) -> None:
        """A line that the browser could not speak lasts as long as its estimate."""
        if self._speaking and number == self._number:
            self._speaking.outcome, self._speaking = Outcome.DONE if spoken else Outcome.UNTIMED, None

    def give_up(self) -> None:
        self.ended(self._number)


class BrowserSpeakers:
    """The console's volumes, pans and timing, worked out here so that the page only has to play them."""

    def __init__(self, tell: Tell) -> None:
        self._tell, self._stereo, self._ducked = tell, True, False
        self._music = self._effects = 0.0
        self._piece = MUSIC

    @property
    def levels(self) -> Message:
        return {
            "music": {"file": self._piece, "gain": self._music * (mixer.DUCKED if self._ducked else 1)},
            "effects": self._effects,
            "step": mixer.LONGEST_STEP,
        }

    def start(self) -> None:
        """The page does so itself, at the first tap."""

    def configure(self, *, music: int, effects: int, muted: bool, stereo: bool) -> None:
        self._music, self._effects = (0.0, 0.0) if muted else (mixer.gain(music), mixer.gain(effects))
        self._stereo = stereo

    def play(self, sounds: Sequence[Sound], pan: float) -> None:
        if sounds and self._effects:
            ears = [mixer.ears(pan if self._stereo and sound is not Sound.ROLL else 0.0) for sound in sounds]
            series = [{"file": sound.value, "ears": gains} for sound, gains in zip(sounds, ears, strict=True)]
            self._tell({"type": "sounds", "series": series})

    def tighten(self, tense: bool) -> None:
        self._piece = TENSE_MUSIC if tense else MUSIC

    def duck(self, speaking: bool) -> None:
        self._ducked = speaking
