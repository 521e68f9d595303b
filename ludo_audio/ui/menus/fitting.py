"""Fit the pace: the game says a sentence, and the player presses a key when it ends."""

from collections.abc import Sequence

from ludo_audio.narration.view import colour_name
from ludo_audio.output import pacing
from ludo_audio.settings.options import OPTIONS
from ludo_audio.settings.settings import Settings
from ludo_audio.text.words import Who, Words, say, sentences
from ludo_audio.ui.screen import Screen
from ludo_audio.ui.screens import Screens

# Beyond these, in words a minute, the key was a slip and no measure of the voice.
_SLOWEST, _FASTEST = 60, 1200

_BLUE, _GREEN = (Who(colour, colour_name(colour)) for colour in ("blue", "green"))
_LAST_WORDS = say("turn", who=Who("you", say("you")))
# Made of the game's own announcements, so that it is typical of them in every language and at every level of detail.
_SENTENCE = sentences(
    say("bot-moved", who=_BLUE, roll=3, token=1, place="track", number=17, safe="no", steps=0, captures=0, victims=""),
    say("no-move", who=_GREEN, roll=2),
    _LAST_WORDS,
)


class Fitting(Screen):
    title = say("option-voice-speed")

    def __init__(self, screens: Screens, settings: Settings) -> None:
        self._screens, self._settings = screens, settings
        self._began: float | None = None

    def rows(self) -> Sequence[Words]:
        return [say("fitting-how", last=_LAST_WORDS)]

    def claims(self, key: str) -> bool:
        return self._began is not None or key == " "

    def press(self, key: str) -> bool:
        began, self._began, now = self._began, None, self._screens.queue.clock()
        if key == "escape":
            self._screens.back()
        elif began is not None:
            self._fit(max(now - began, 0.01))
        elif key in ("enter", " "):
            self._began = now
            self._screens.say(_SENTENCE)
        else:
            self._screens.say(*self.rows())
        return True

    def _fit(self, seconds: float) -> None:
        speed = pacing.fit(self._screens.queue.messages.text(_SENTENCE, spoken=True), seconds)
        if not _SLOWEST <= speed <= _FASTEST:
            self._screens.refuse(say("fitting-too-late" if speed < _SLOWEST else "fitting-too-soon"))
            return
        speeds = OPTIONS["voice_speed"].values
        self._settings.set("voice_speed", min(max(round(speed), int(speeds[0])), int(speeds[-1])))
        if self._settings["pace"] != pacing.USUAL_PACE:
            self._settings.set("pace", pacing.USUAL_PACE)
        self._settings.set("fitting_offered", True)
        self._settings.set("repeats_explained", True)
        self._screens.back(say("fitted"))
