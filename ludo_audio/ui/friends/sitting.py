"""A game at a table over a network, as its host, a guest or a spectator."""

import os
import sys
from functools import partial

from ludo_audio.game.gathering import NUDGE
from ludo_audio.game.record import Game
from ludo_audio.narration import gathering as narration
from ludo_audio.narration import standing
from ludo_audio.network.addresses import LISTEN_VARIABLE
from ludo_audio.network.hosted_table import HostedTable, Plan
from ludo_audio.network.joined_table import JoinedTable
from ludo_audio.network.routes import listen_address
from ludo_audio.network.shared_table import UNHEARD_SECONDS
from ludo_audio.table.requests import PlayOn, Request
from ludo_audio.text.words import Refusal, Words, say, sentences
from ludo_audio.ui.friends.chat import send_remark
from ludo_audio.ui.friends.consent import with_consent
from ludo_audio.ui.friends.party import Party
from ludo_audio.ui.friends.people import party_commands, spoken
from ludo_audio.ui.menu import confirm
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.commands import Commands
from ludo_audio.ui.table.home_sitting import start
from ludo_audio.ui.table.stored_sitting import StoredSitting
from ludo_audio.ui.table.table_screen import sit_down


def take_seat(party: Party, *, resumed: bool = False) -> None:
    """Open the screen of the party's latest game."""
    party.seated = party.slot  # before the old screen closes, which would otherwise leave the table
    sitting = FriendsSitting(party)
    view = sitting.listener.view
    scores = standing.scores(view) if sitting.listener.told else None
    sit_down(party.parts, sitting, sitting.resumed() if resumed else sentences(standing.introduction(view), scores))
    if resumed and isinstance(party.table, JoinedTable):
        party.parts.screens.queue.drop_prompts()  # only the host knows whose turn it is by now
    else:
        party.sum_up()


def reopen(parts: Parts, game: Game, *, take_over: bool = False) -> None:
    party, fields = Party(parts), game.network or {}
    if not take_over and fields.get("role") != "host":
        party.open(JoinedTable.stored(party.wiring, game))
        take_seat(party, resumed=True)
        party.notice(say("calling-table"))
        return
    address = where_to_listen(party, needed=bool(fields.get("port")))  # guests may know no other way back
    party.open(table := HostedTable.stored(party.wiring, game))
    table.entrance.address = address
    take_seat(party, resumed=True)
    if take_over:
        party.notice(say("others-must-join"))
        party.notice(spoken(table.invitation))
        return

    def tell_who_is_missing() -> None:
        if table.gathering and not table.closed:
            for words in narration.absences(table.gathering):
                party.notice(words)

    parts.inbox.later(UNHEARD_SECONDS, tell_who_is_missing)  # those who were waiting are back by then


def where_to_listen(party: Party, *, needed: bool = False) -> str | None:
    """On Windows, listening raises the firewall's prompt, so with a relay in use it waits to be asked for."""
    wanted = needed or party.parts.settings.flag("nearby") or LISTEN_VARIABLE in os.environ
    return listen_address() if wanted or sys.platform != "win32" or not party.wiring.relays else None


class FriendsSitting(StoredSitting):
    give_up_help = say("give-up-among-friends-help")

    def __init__(self, party: Party) -> None:
        assert party.slot
        assert party.table.keeper
        super().__init__(party.parts, party.slot, party.table.keeper, partial(start, party.parts))
        self._party, self._table = party, party.table
        self._replaced = False  # by a sitting for the same game

    @property
    def ready(self) -> bool:
        return self._table.ready

    @property
    def warns(self) -> bool:
        return self._table.gathering is not None and self._table.gathering.coaching

    def send(self, request: Request) -> None:
        if self.keeper is not self._table.keeper:
            raise Refusal("request-too-late")
        self._table.send(request)

    def commands(self, usual: Commands) -> Commands:
        def coached(command: str) -> None:
            if not self.warns:
                raise Refusal("coaching-is-off")
            usual[command]()

        own: Commands = {
            "hint": partial(coached, "hint"),
            "odds": partial(coached, "odds"),
            "turn": self._whose_turn,
            "players": self._who_is_here,
            "nudge": self._nudge,
        }
        if isinstance(self._table, JoinedTable) and self.listener.yours:
            own["take_over"] = self._take_over
        return super().commands(usual) | party_commands(self._party) | own

    def tick(self) -> bool:
        party, listener = self._party, self.listener
        heard_all = self.screens.queue.idle and listener.told == len(listener.all_steps)
        if party.farewell and heard_all:
            self.screens.go_home(party.farewell)
        elif listener is not self.slot.listener and heard_all:
            self._sit_down_again()
        elif party.slot is not self.slot and heard_all:
            take_seat(party)
        else:
            return super().tick()
        return True

    def play_again(self) -> None:
        if isinstance(self._table, HostedTable):
            self._table.plan = Plan(self.parts.settings.rules, self.parts.settings.text("preset"))
            self._table.start()
            take_seat(self._party)
        else:
            send_remark(self._party, phrase="again")
            self.screens.say(say("asked-to-play-again"))

    def play_on(self) -> None:
        if not isinstance(self._table, HostedTable):
            raise Refusal("host-decides-to-play-on")
        self._table.send(PlayOn(0))
        self._sit_down_again()

    def leave(self) -> None:
        super().leave()
        if self._party.seated is self.slot and not self._replaced:
            self._table.close()

    def _sit_down_again(self) -> None:
        """The others play on for the next place."""
        self._replaced = True
        if self._party.slot is self.slot:
            if self.listener.told > self.slot.listener.told:  # the host went on before this player had heard the win
                self.slot.listen_anew(self.keeper.game, self.listener.told)
            sit_down(self.parts, FriendsSitting(self._party), say("playing-on", place=len(self.keeper.game.placed) + 1))
        else:
            take_seat(self._party)

    def absences(self) -> list[Words]:
        if isinstance(self._table, JoinedTable) and not self._table.online:
            return [say("not-connected")]
        return [*narration.absences(self._table.gathering)] if self._table.gathering else []

    def _whose_turn(self) -> None:
        self.screens.say(sentences(standing.whose_turn(self.listener.view), *self.absences()))

    def _who_is_here(self) -> None:
        watchers = narration.watchers(self._table.gathering) if self._table.gathering else None
        self.screens.say(sentences(standing.players(self.listener.view), *self.absences(), watchers))

    def _nudge(self) -> None:
        state, gathering = self.keeper.state, self._table.gathering
        seat = self.keeper.game.seats[state.turn]
        if state.winner is not None or not seat.remote:
            raise Refusal("nobody-to-nudge")
        if gathering and seat.name in gathering.away:
            raise Refusal("is-away", name=seat.name)
        send_remark(self._party, phrase=NUDGE)
        self.screens.say(say("nudged", name=seat.name))

    def _take_over(self) -> None:
        def host_it() -> None:
            self.screens.close_all()
            reopen(self.parts, self.keeper.game, take_over=True)

        if self.listener.over:
            raise Refusal("game-has-ended")
        if isinstance(self._table, JoinedTable) and self._table.online:
            raise Refusal("host-is-here")
        confirm(self.screens, say("take-over-question"), partial(with_consent, self.parts, host_it))
