"""What the application needs from whatever has the keyboard."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from ludo_audio.narration.cues import Cue
from ludo_audio.text.words import Words, commas


class Quit(Exception):
    """The player asks to end the program."""


def quit_game() -> None:
    raise Quit


class Screen(ABC):
    title: Words
    index = 0  # of the chosen row
    holds_events = True  # game events wait while this is on top
    passes_keys = False  # a key that it has no use for goes to the screen below, and closes this one
    takes_text = False
    takes_paste = False
    unseen = False  # it only holds the keys back, and the screen below stays in view
    walks = False  # Up and Down change what its one row says
    qr_code: str | None = None  # an address to draw for a phone's camera
    shows_always = False  # even on the quiet screen, because it is meant for somebody else's eyes
    note: Words | None = None  # small print, which only a page has room for
    link: str | None = None  # for a page to offer for copying

    @abstractmethod
    def rows(self) -> Sequence[Words]:
        """What a front end draws."""

    def opening(self) -> Sequence[Words | Cue]:
        """What is said on arriving."""
        return self.rows()

    def returning(self) -> Sequence[Words | Cue]:
        """What is said on coming back from another screen."""
        return self.opening()

    @abstractmethod
    def press(self, key: str) -> bool:
        """False if the key has no use here."""

    def help(self) -> Sequence[Words]:
        """First, in 50 words or fewer, what to do here and now. Any other lines are a list below that."""
        return self.rows()

    def what_to_press(self) -> Words | None:
        """The end of every refusal. None where the refusals say it themselves."""
        return None

    def missed(self) -> Sequence[Words]:
        """What happened here while the game had no voice."""
        return ()

    def whereabouts(self) -> Words:
        """Where things stand, for a player who has heard nothing for a while."""
        return commas(self.title, *self.rows()[self.index : self.index + 1])

    def text_to_spell(self) -> str | None:
        """What the repeat key spells when it is pressed twice: by default the row, if it is a player's own text."""
        return next((row for row in self.rows()[self.index : self.index + 1] if isinstance(row, str)), None)

    def claims(self, key: str) -> bool:
        """Whether the key has a use here that goes before the commands that work anywhere."""
        return self.takes_text and len(key) == 1

    def note_key(self) -> None:  # noqa: B027
        """A key is about to be handled, by this screen or one above it."""

    def has_command(self, key: str) -> bool:
        """Whether the key works even from a screen above this one."""
        return False

    def waits_for_others(self, key: str) -> bool:
        """Whether a script's key must wait, because it is meant for a turn that others have yet to pass on."""
        return False

    def tick(self) -> bool:
        """Go on with anything that needs no key. True if something happened."""
        return False

    def leave(self) -> None:  # noqa: B027
        """The screen has been closed."""
