"""What every speech output has in common."""

from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from ludo_audio.text.spelling import AUTOMATIC

SLOWEST = 80  # words a minute; assumed of an output whose rate is unknown
WORDS_A_MINUTE = (100, 135, 170, 205, 240, 280, 320, 360, 405, 450)
USUAL_RATE = 3  # on the game's scale, of a voice that nobody has tuned
_MOST_VOICES = 40


class Cause(Enum):
    """Whether an output works, and if not, why."""

    WORKS = "works"
    NOT_INSTALLED = "not-installed"
    NOT_RUNNING = "not-running"
    NO_MODULE = "no-module"  # the Python module that reaches it is missing
    NO_ANSWER = "no-answer"
    NO_AUDIO = "no-audio"
    NOT_ALLOWED = "not-allowed"  # VoiceOver refuses to be controlled with AppleScript
    REFUSES = "refuses"  # a screen reader runs but takes no text, as NVDA does in sleep mode
    BROKEN = "broken"  # any other error


class Unavailable(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause.value)
        self.cause = cause


class Voice(NamedTuple):
    name: str
    language: str
    key: str = ""  # what the output calls it, where that is not its name


@dataclass(frozen=True, slots=True)
class VoiceSettings:
    """How to speak."""

    rate: int = 0  # 1 to 10; 0 leaves the output's own
    voice: str = AUTOMATIC
    language: str = "en"

    @property
    def words_a_minute(self) -> int | None:
        return WORDS_A_MINUTE[self.rate - 1] if self.rate else None


def on_scale(own: float, rates: Sequence[float]) -> float:
    """Where an output's own rate lies among its `rates` for 1 to 10: at one of them, or halfway between two."""
    return bisect(rates, own) + (0 if own in rates else 0.5)


def _tags(language: str) -> list[str]:
    return language.lower().replace("_", "-").split("-")


def same_language(one: str, other: str) -> bool:
    return _tags(one)[0] == _tags(other)[0]


def voices_for(language: str, voices: Sequence[Voice]) -> list[Voice]:
    """The voices that speak a language, those of its own region first."""
    fitting = [voice for voice in voices if same_language(voice.language, language)]
    return sorted(fitting, key=lambda voice: _tags(voice.language) != _tags(language))


def choices(language: str, voices: Sequence[Voice]) -> list[Voice]:
    """The voices that a player is offered: those for the language, or any when it has none."""
    return (voices_for(language, voices) or list(voices))[:_MOST_VOICES]


def chosen_voice(voice_settings: VoiceSettings, voices: Sequence[Voice]) -> Voice | None:
    """The voice asked for, unless it belongs to another output or another language."""
    return next(
        (voice for voice in choices(voice_settings.language, voices) if voice.name == voice_settings.voice), None
    )


def fitting_voice(voice_settings: VoiceSettings, voices: Sequence[Voice], own: Voice) -> Voice:
    """The voice asked for; else the output's own, unless only another one speaks the language."""
    voice = chosen_voice(voice_settings, voices)
    if voice is None and not same_language(own.language, voice_settings.language):
        voice = next(iter(voices_for(voice_settings.language, voices)), None)
    return voice or own


class Output:
    """One way to speak. Any method may hang or raise, so all but `drop` run on the output's own thread."""

    is_screen_reader = False
    has_rate = False
    has_braille = False
    reports_end = False  # of the last text; an output that loses track of it turns this off in `finished`
    outlives_game = False  # goes on speaking after the game has exited

    def __init__(self, name: str) -> None:
        self.name = name
        self.voices: Sequence[Voice] | None = None  # None until they are known
        self.words_a_minute: float = SLOWEST
        self.own_rate: float = USUAL_RATE
        self.failed_ways: dict[str, str] = {}  # for an output with several ways of sending: the error of each
        self.wake: Callable[[], None] = lambda: None  # an output that learns that speech has ended calls this

    def installed(self) -> bool:
        """Whether it is on this machine, found without starting it."""
        raise NotImplementedError

    def check(self, thorough: bool) -> None:
        """Open it if need be, and raise `Unavailable` unless it can speak. A thorough check may send a silent probe."""
        raise NotImplementedError

    def speak(self, text: str, voice_settings: VoiceSettings, interrupt: bool) -> None:
        raise NotImplementedError

    def silence(self) -> None:
        raise NotImplementedError

    def braille(self, text: str) -> None:
        """Show the text on the braille display, if there is one."""

    def finished(self) -> bool:
        """Whether the last text has been spoken."""
        return True

    def overdue(self) -> None:
        """The end of the last text never came. Raise `Unavailable` if more than the report was lost."""

    def find_voices(self) -> None:
        """Fill `voices`, which may be slow. Runs on a thread of its own."""
        self.voices = self.voices or ()

    def drop(self) -> None:
        """Let go of connections and children, and free a call that hangs. Called from any thread; never blocks."""
