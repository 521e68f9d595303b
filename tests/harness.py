"""The whole application without a terminal: press keys, and read what is said."""

from dataclasses import replace
from pathlib import Path

from ludo_audio.game import seating
from ludo_audio.game.record import Seat
from ludo_audio.output.queue import Queue
from ludo_audio.output.speech import Outcome, Utterance
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.settings.options import FIRST_CHOICES, TAUGHT
from ludo_audio.settings.settings import Settings
from ludo_audio.table.store import GameStore
from ludo_audio.text.messages import Messages
from ludo_audio.ui.assembly import assemble
from ludo_audio.ui.grant import EVERYTHING
from ludo_audio.ui.inbox import Inbox
from ludo_audio.ui.table.game_screen import start
from ludo_audio.ui.table.table_screen import TableScreen
from ludo_audio.ui.worker import Worker

VETERAN = {
    "tutorial_offered": True,
    "choices_made": FIRST_CHOICES,
    **{f"knows_{command}": True for command in TAUGHT},
    "menus": "whole",
}


def seats(players, corners=None):
    """From "Ann,bot:simple"."""
    names = players.split(",")
    return tuple(
        Seat(corner, bot=name[4:]) if name.startswith("bot:") else Seat(corner, name)
        for corner, name in zip(corners or USUAL_CORNERS[len(names)], names, strict=True)
    )


class Voice:
    """A speech output that goes on speaking until the test lets it finish."""

    output, searching, screen_reader, has_rate = "speech_dispatcher", False, False, True
    stops_at_keys, own_rate = False, 3

    def __init__(self):
        self.speaking, self.heard, self.cut, self.settings = None, [], [], {}
        self.outcome = Outcome.PENDING

    def configure(self, **settings):
        self.settings = settings

    def available(self):
        return (self.output,)

    def voices(self):
        return ("Alice", "Bruno")

    def say(self, text, braille, *, interrupt):
        if interrupt:
            self.silence()
        assert self.speaking is None, f"{text!r} was sent over {self.speaking.text!r}"
        utterance = Utterance(text, braille, interrupt)
        utterance.outcome = self.outcome
        if self.outcome is Outcome.PENDING:
            self.speaking = utterance
        else:
            self.heard.append(text)
        return utterance

    def silence(self):
        self._end(self.cut)

    def finish(self):
        self._end(self.heard)

    def _end(self, outcome):
        if self.speaking:
            outcome.append(self.speaking.text)
            self.speaking.outcome, self.speaking = Outcome.DONE, None


class Speakers:
    def __init__(self):
        self.played, self.settings, self.tense = [], {}, False

    def configure(self, **settings):
        self.settings = settings

    def play(self, sounds, pan=0.0):
        self.played.append((tuple(sounds), pan))

    def duck(self, speaking):
        self.ducked = speaking

    def tighten(self, tense):
        self.tense = tense


class Player:
    """With a `voice`, speech takes time, and `listen` lets it run; without one, all is said at once."""

    def __init__(self, folder: Path, voice=None, first_launch=False, scripted=False, **options):
        self.now, self.voice, self.speakers, self.lines = 0.0, voice, Speakers(), []
        inbox, self.messages = Inbox(lambda: self.now), Messages(folder)
        self.settings = Settings(folder, inbox.report)
        self.settings.override({"language": "en", **({} if first_launch else VETERAN), **options})
        self.queue = Queue(self.messages, voice, self.speakers, waits=voice is not None, clock=lambda: self.now)
        self.queue.show = lambda text, kind: self.lines.append(text)
        worker = Worker(inbox, threads=False)
        self.app = assemble(folder, self.settings, self.queue, inbox, EVERYTHING, worker, scripted=scripted)
        self.parts, self.screens, self.games = self.app.parts, self.app.screens, self.app.parts.games
        self.app.fail = self._fail
        if connection := self.games._database._connection:
            connection.execute("PRAGMA synchronous = OFF")  # no power fails here, and a game has 800 writes
        self.opening = self.do(self.screens.go_home)

    def _fail(self, error):
        raise error

    def do(self, action):
        before = len(self.lines)
        action()
        self.wait = self.app.tick()
        return self.lines[before:]

    def press(self, *keys):
        """What the last key made the game say."""
        for key in keys:
            said = self.do(lambda key=key: self.app.press(key))
        return said

    def hear(self, *keys):
        return " ".join(self.press(*keys))

    def type(self, text):
        return self.hear(*text, "enter")

    def go_to(self, label):
        """Down until an item starts so."""
        for _ in range(40):
            if self.hear("down").startswith(label):
                return self
        raise AssertionError(f"no item {label!r} in {self.lines[-40:]}")

    def choose(self, label):
        return self.go_to(label).hear("enter")

    def rows(self):
        """All round the menu with Down, from its first row: what each is called."""
        first = self.press("home")[0]
        rows = [first]
        while (row := self.press("down")[0]) != first:
            rows.append(row)
        return [row.split(",")[0] for row in rows]

    def wait_for(self, seconds):
        self.now += seconds
        return self.do(lambda: None)

    def listen(self, utterances=1000):
        """Let the voice speak, and return what it finishes."""
        before = len(self.voice.heard)
        while self.voice.speaking and len(self.voice.heard) - before < utterances:
            self.voice.finish()
            self.wait = self.app.tick()
        return self.voice.heard[before:]

    def play(self, players="Ann,bot:simple", dice=(), seed=None, tokens=None, corners=None):
        """Start a game; with `tokens`, in that position and without storing it."""
        settings = self.settings
        game = seating.begin(settings.rules, settings.text("preset"), seats(players, corners), dice, seed)
        if tokens is None:
            return self.do(lambda: start(self.parts, game))
        return self.do(lambda: start(self.parts, replace(game, opening=tuple(map(tuple, tokens))), GameStore(None)))

    @property
    def screen(self):
        return next(screen for screen in self.screens.stack if isinstance(screen, TableScreen))

    @property
    def at_table(self):
        return isinstance(self.screens.top, TableScreen)

    @property
    def table(self):
        """The game as this player has been told it."""
        return self.screen.listener

    def play_to_the_end(self):
        """Always the first choice."""
        while not self.table.over:
            self.press("enter")

    def close(self):
        self.settings.save()
        self.games.close()
