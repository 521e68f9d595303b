"""Keeps the words, the keys, the voice and the mixer in step with the settings."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ludo_audio.output.outlets import Voice
from ludo_audio.output.queue import Queue
from ludo_audio.settings.keys import KeyMap
from ludo_audio.settings.settings import Settings
from ludo_audio.text.messages import Messages
from ludo_audio.text.spelling import AUTOMATIC
from ludo_audio.text.words import Refusal, Say

_READING = 500  # words a minute, where nothing speaks and the screen is read by eye
_WATCHED = ("language", "speech", "rate", "voice", "music_volume", "effects_volume", "muted", "stereo")


@dataclass
class Devices:
    settings: Settings
    queue: Queue
    report: Callable[[Say], None]
    scripted: bool = False  # a script keeps the default keys, whatever the player has chosen
    keys: KeyMap = field(default_factory=KeyMap)
    _applied: tuple[object, ...] = ()
    _language: str = ""

    def __post_init__(self) -> None:
        self.speech, self.mixer = self.queue.speech, self.queue.mixer

    def follow(self) -> None:
        settings, queue, messages = self.settings, self.queue, self.queue.messages
        messages.detail, queue.pace = settings.text("detail"), settings.number("pace")
        if self.keys is not settings.keys and not self.scripted:
            self.keys = settings.keys
            messages.name_keys(self.keys.variables())
        output = settings.text("speech")
        wanted = tuple(settings[name] for name in _WATCHED)
        # Speech goes off only once it has said so, and said how to bring it back.
        if wanted != self._applied and (output != "off" or queue.idle or not self.speaking):
            self._applied = wanted
            self._apply(settings, messages)
        queue.words_a_minute = settings.number("voice_speed")
        if self.speech and self.silent and not self.speech.screen_reader:
            queue.words_a_minute = max(queue.words_a_minute, _READING)

    def use_voice(self, voice: Voice | None) -> None:
        self.speech = self.queue.speech = voice
        self._applied = ()

    @property
    def speaking(self) -> bool:
        """Whether the game has a voice of its own now."""
        return self.speech is not None and self.speech.output is not None

    @property
    def silent(self) -> bool:
        """Whether the search for a voice is over, and found none."""
        return self.speech is None or (self.speech.output is None and not self.speech.searching)

    def _apply(self, settings: Settings, messages: Messages) -> None:
        if settings.text("language") != self._language:
            self._language = settings.text("language")
            try:
                messages.use(self._language)
            except Refusal as refusal:
                messages.use(AUTOMATIC)
                self.report(refusal.reason)
            messages.name_keys(self.keys.variables())
        if self.speech:
            self.speech.configure(
                output=settings.text("speech"),
                rate=settings.number("rate"),
                voice=settings.text("voice"),
                language=messages.language,
            )
        if self.mixer:
            self.mixer.configure(
                music=settings.number("music_volume"),
                effects=settings.number("effects_volume"),
                muted=settings.flag("muted"),
                stereo=settings.flag("stereo"),
            )
