"""Play now: waiting for somebody, here or while playing at home, and going to the table when they come."""

from collections.abc import Sequence
from functools import partial

from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.network.codec import field
from ludo_audio.network.connection import Message
from ludo_audio.table.remote.wire import name_from
from ludo_audio.text.words import Words, all_of, say, sentences
from ludo_audio.ui.club.asking import Ring
from ludo_audio.ui.club.at_table import go_to_table
from ludo_audio.ui.club.visit import Visit, table_from
from ludo_audio.ui.keys import by_position
from ludo_audio.ui.menu import Item, Menu


def play_now(visit: Visit, players: int, *first: Words) -> None:
    """For so many players; 0 is any number."""
    visit.screens.open(Waiting(visit, players), *first)
    if visit.seeking != players:
        visit.seek(players)


def matched(visit: Visit, message: Message) -> None:
    screens, table, players = visit.screens, table_from(message), visit.seeking
    names = [name_from(name) for name in field(message, "names", list)[:3]]
    found = say("club-found", names=all_of(names)) if names else say("club-starting")

    def look_again() -> None:
        visit.go_to_club()
        play_now(visit, players or 0, say("club-no-show"))

    go = partial(go_to_table, visit, table, called_off=look_again)
    decline = partial(visit.tell, "decline", table=table)
    visit.seeking = None
    if players is None:  # they had just stopped waiting
        decline()
    elif any(isinstance(screen, Waiting) for screen in screens.stack):
        go(Cue(found, (Sound.YOUR_TURN,)))
    else:
        screens.open(Ring(screens, sentences(found, say("club-go-question")), go, decline))


class Waiting(Menu):
    jumps_by_letter = False

    def __init__(self, visit: Visit, players: int) -> None:
        rows = [
            Item(say("club-keep-waiting")),
            Item(say("club-wait-at-home"), lambda: visit.screens.go_home(say("club-will-ring"))),
            Item(say("club-start-with-bots"), self._start),
            Item(say("club-stop-waiting"), self.escape),
        ]
        super().__init__(visit.screens, say("club-play-now"), rows)
        self._visit, self._players = visit, players

    def opening(self) -> Sequence[Words | Cue]:
        return [say("club-looking")]

    def help(self) -> Sequence[Words]:
        return [say("club-looking")]

    def escape(self) -> None:
        self._visit.seeking = None
        self._visit.tell("stop")
        self.screens.back()

    def tick(self) -> bool:
        if self._visit.seeking is None and self.screens.queue.idle:  # the club has said why it cannot look
            self.screens.back()
            return True
        return False

    def waits_for_others(self, key: str) -> bool:
        """A script's Enter is for the game, unless it has moved to another row."""
        command = self._visit.parts.devices.keys.command(by_position(key))
        return command in ("roll", "one_token", "status") or (key == "enter" and not self.index)

    def _start(self) -> None:
        self._visit.ask("seek", lambda answer: None, players=self._players, bots=True)
