"""A game at a table over a network, as its host, a guest or a spectator."""

from collections.abc import Sequence
from functools import partial

from ludo_audio.game.gathering import NUDGE
from ludo_audio.game.record import Game
from ludo_audio.narration import people as narration
from ludo_audio.narration import standing
from ludo_audio.network.connection import UNHEARD_SECONDS
from ludo_audio.network.invitation import Invitation
from ludo_audio.table.requests import HostOn, Plan, Start
from ludo_audio.table.way_back import AsGuest, AsHost, WayBack
from ludo_audio.text.words import Refusal, Say, Words, all_of, say, sentences
from ludo_audio.ui.friends.consent import with_consent
from ludo_audio.ui.friends.people import People, spoken
from ludo_audio.ui.friends.phone_door import PhoneDoor
from ludo_audio.ui.friends.tables import dialer, entrance_for, hosted_table, joined_table
from ludo_audio.ui.menu import confirm
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.game_screen import GameScreen


def reopen(parts: Parts, game: Game, way: WayBack) -> None:
    if isinstance(way, AsGuest):
        joined, people = joined_table(parts, way.name)
        joined.come_back(dialer(parts), game, way)
        SharedScreen(people).sit_down()
        parts.screens.queue.drop_prompts()  # only the host knows whose turn it is by now
        joined.notice(say("calling-table"))
        return
    screen = _host_again(parts, game, way)

    def tell_who_is_missing() -> None:
        for words in [] if screen.table.closed else screen.absences():
            screen.table.notice(words)

    parts.inbox.later(UNHEARD_SECONDS, tell_who_is_missing)  # those who were waiting are back by then


def _host_again(parts: Parts, game: Game, way: AsHost) -> "SharedScreen":
    door = PhoneDoor(parts, way) if way.phones else entrance_for(parts, way.port)
    table, people = hosted_table(parts, way, game.seats, Plan(game.rules, game.preset), door)
    if isinstance(door, PhoneDoor):
        door.explain_to(people)
    table.begin(game, resumed=True)
    table.open()
    (screen := SharedScreen(people)).sit_down()
    return screen


class SharedScreen(GameScreen):
    give_up_help = say("give-up-among-friends-help")

    def __init__(self, people: People) -> None:
        super().__init__(people.parts, people.table, people.listener)
        self._chat = people.chat
        self.commands |= people.commands | {"players": self._who_is_here, "nudge": self._nudge}
        if HostOn in self.table.role and self.table.game.yours:
            self.commands["take_over"] = self._take_over

    def run(self, command: str, key: str = "") -> None:
        if command in ("hint", "odds") and not self.coached:
            raise Refusal("coaching-is-off")
        super().run(command, key)

    def usual_commands(self) -> Sequence[str]:
        usual = super().usual_commands()
        if "take_over" not in self.commands or self.table.online or self.listener.over:
            return usual
        return ["take_over" if command == "scores" else command for command in usual]  # the menu has no row to spare

    def play_again(self) -> None:
        if Start in self.table.role:
            super().play_again()
        else:
            self._chat.speak(phrase="again")
            self.screens.say(say("asked-to-play-again"))

    def absences(self) -> list[Say]:
        if not self.table.online:
            return [say("not-connected")]
        return narration.absences(self.listener.gathering) if self.listener.gathering else []

    def whose_turn(self) -> Words:
        return sentences(super().whose_turn(), *(() if self.listener.over else self.absences()))

    def _roll(self) -> None:
        if self.table.missing:  # even on a bot's turn, or the key would seem to hurry it
            raise Refusal("waiting-for-copies", names=all_of(self.table.missing))
        super()._roll()

    def _who_is_here(self) -> None:
        watchers = narration.watchers(self.listener.gathering) if self.listener.gathering else None
        self.screens.say(sentences(standing.players(self.listener.view), *self.absences(), watchers))

    def _nudge(self) -> None:
        state, gathering = self.listener.latest, self.listener.gathering
        seat = self.listener.game.seats[state.turn]
        if gathering and not gathering.has_a_say(gathering.me):
            raise Refusal("only-players-nudge")
        if state.winner is not None or not seat.remote:
            raise Refusal("nobody-to-nudge")
        if gathering and any(person.away and person.name == seat.name for person in gathering.people):
            raise Refusal("is-away", name=seat.name)
        self._chat.speak(phrase=NUDGE)
        self.screens.say(say("nudged", name=seat.name))

    def _take_over(self) -> None:
        def host_it() -> None:
            self.table.send(HostOn())  # refused if the host has come back during the question
            game, way = self.table.game, self.table.way_on(Invitation.new())
            self.screens.close_all()
            screen = _host_again(self.parts, game, way)
            for words in screen.absences():
                screen.table.notice(words)
            if any(seat.remote and seat.name not in way.gone for seat in game.seats):
                screen.table.notice(say("others-must-join"))
                screen.table.notice(spoken(way.invitation))

        if self.listener.over:
            raise Refusal("game-has-ended")
        if self.table.online:
            raise Refusal("host-is-here")
        confirm(self.screens, say("take-over-question"), partial(with_consent, self.parts, host_it))
