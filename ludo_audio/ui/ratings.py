"""Working out ratings beside the keys, and telling them."""

from collections.abc import Callable

from ludo_audio.coach.rating import Assessment
from ludo_audio.game.record import Game
from ludo_audio.narration import teaching
from ludo_audio.narration.cues import Cue
from ludo_audio.output.queue import Kind
from ludo_audio.storage.progress import Result, Waiting
from ludo_audio.text.words import Words, say
from ludo_audio.ui.menus.names import goes_by_you
from ludo_audio.ui.parts import Parts


def assess_waiting(parts: Parts, then: Callable[[], None]) -> None:
    """Assess every game that waits, also one that quitting cut off. With none, `then` is called at once."""
    progress = parts.games.progress

    def keep(assessed: list[tuple[Waiting, Assessment]]) -> None:
        progress.keep(assessed)
        then()

    if waiting := progress.waiting():
        parts.worker.run(lambda: [(game, game.assess()) for game in waiting], keep)
    else:
        then()


def _rate(parts: Parts, game: Game, tell: Callable[[list[Words]], None]) -> None:
    """`tell` gets what the game, which has ended, did to the rating of each person at this keyboard."""

    def told(result: Result) -> Words:
        nameless = goes_by_you(parts.screens, (game.seats[seat].name for seat in game.yours))
        if result.helped:
            return say("your-game-had-help") if nameless else say("rating-helped", name=result.name)
        return teaching.level_line(say("you") if nameless else result.name, result.scores)

    if game.counts:
        assess_waiting(parts, lambda: tell([*map(told, parts.games.progress.results(game))]))


def tell_in_menu(parts: Parts, game: Game) -> None:
    """For a game that was given up: its rating follows the main menu's first row, unless the player has moved on."""
    menu = parts.screens.top

    def tell(told: list[Words]) -> None:
        if parts.screens.top is menu:
            for words in told:
                parts.screens.queue.add(Cue(words), Kind.ANSWER)

    _rate(parts, game, tell)


class Debrief:
    """Rates a game as soon as it is won, so that the rating is ready by the time that the win has been told."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._ready: list[Words] = []
        self.begun = self._wanted = False

    def begin(self, game: Game) -> None:
        self.begun = True
        if not game.placed:
            _rate(self._parts, game, self._tell)

    def take(self) -> list[Words]:
        """What is known by now. The rest is said when it comes."""
        self._wanted = True
        return self._ready

    def close(self) -> None:
        self._wanted = False

    def _tell(self, told: list[Words]) -> None:
        self._ready = told
        if self._wanted:
            for words in told:
                self._parts.screens.queue.add(Cue(words), Kind.PROMPT)
