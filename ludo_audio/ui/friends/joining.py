"""Join a game: finding a table, calling it, and the guest's lobby."""

from collections.abc import Callable, Sequence
from functools import partial

from ludo_audio.narration import people as narration
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.narration.rulebook import rulebook
from ludo_audio.network.addresses import Address
from ludo_audio.network.connection import NearbyTable
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.routes import chosen_relays, listen_address
from ludo_audio.output.queue import Kind
from ludo_audio.text.names import LONGEST_NAME, printable, table_name
from ludo_audio.text.spelling import value_name
from ludo_audio.text.words import Say, Words, all_of, say
from ludo_audio.ui.friends.consent import consent_rows, with_consent
from ludo_audio.ui.friends.lobby import Lobby
from ludo_audio.ui.friends.people import People
from ludo_audio.ui.friends.tables import dialer, joined_table
from ludo_audio.ui.grant import Power
from ludo_audio.ui.keys import Pasted
from ludo_audio.ui.menu import Item, Menu, Page, Setting
from ludo_audio.ui.menus.names import known_names, made_up_name, own_name, with_name
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.commands import label
from ludo_audio.ui.text_entry import NameEntry, TextEntry

_LONGEST_INVITATION = 60  # characters, with room for spaces and marks
_MOST_LISTED = 20
Where = tuple[Invitation | None, Address | None]


def join(parts: Parts, name: str | None = None, at: Where = (None, None), *, watch: bool = False) -> None:
    """Calls the table, or with neither an invitation nor an address opens the menu."""

    def go() -> None:
        menu = JoinMenu(parts, name, watch=watch)
        if any(at):
            parts.screens.stack.append(menu)
            menu.join(*at)
        else:
            parts.screens.open(menu)

    if name:
        go()
    else:
        with_name(parts, go)


def join_only_table(parts: Parts) -> None:
    """For an App whose line leads to one table, so that there is nothing to look for."""
    screens, settings = parts.screens, parts.settings

    def call() -> None:
        table, people = joined_table(parts, own_name(settings, screens.queue.messages))
        table.call(dialer(parts), None, None)
        screens.open(GuestsLobby(people, refused))

    def rename(name: str) -> None:
        settings.set("name", name)
        screens.close()
        call()

    def refused(reason: Say) -> None:
        if reason.id == "refused-name-taken":
            screens.close()
            screens.open(NameEntry(screens, say("name-question"), "", rename), reason)
        else:
            screens.back(Cue(reason, (Sound.REFUSAL,)))

    with_name(parts, call)


class JoinMenu(Menu):
    takes_paste = True

    def __init__(self, parts: Parts, name: str | None = None, *, watch: bool = False) -> None:
        parts.grant.need(Power.NETWORK)
        chosen_relays(parts.settings)  # a bad variable is refused here, or it would be at every key in the menu
        listen_address()
        super().__init__(parts.screens, say("join-a-game"))
        self._parts, self._watch = parts, watch
        self._name = name or own_name(parts.settings, parts.screens.queue.messages)
        self._tables: list[NearbyTable] = []
        self._searching = False

    def opening(self) -> Sequence[Words | Cue]:
        self._search(quietly=True)
        return super().opening()

    def items(self) -> Sequence[Item]:
        screens = self.screens
        nearby = [Item(say("table-nearby", name=t.name), partial(self.join, None, t.address)) for t in self._tables]
        return [
            Item(say("type-invitation"), self._ask_for_invitation, explanation=say("type-invitation-help")),
            *nearby,
            Item(say("look-again"), partial(self._search, quietly=False)),
            Item(say("your-name"), partial(self._ask_for_name, screens.back, self._name), self._name),
            Setting(screens, say("only-watch"), self._watch, (True, False), value_name, self._set_watch).item(),
            *consent_rows(self._parts),
        ]

    def press(self, key: str) -> bool:
        if isinstance(key, Pasted):
            self._join_by(key)
        elif len(key) == 1 and key.isdecimal():
            self._ask_for_invitation()
            self.screens.top.press(key)
        else:
            return super().press(key)
        return True

    def waits_for_others(self, key: str) -> bool:
        return self._searching

    def join(self, invitation: Invitation | None, address: Address | None) -> None:
        def call() -> None:
            table, people = joined_table(self._parts, self._name, watch=self._watch)
            table.call(dialer(self._parts), invitation, address)
            self.screens.open(GuestsLobby(people, partial(self._refused, call)))

        if address:
            call()
        else:
            with_consent(self._parts, call)

    def _join_by(self, invitation: str) -> None:
        self.join(Invitation.parse(invitation[: 10 * _LONGEST_INVITATION]), None)

    def _refused(self, call_again: Callable[[], None], reason: Say) -> None:
        def with_new_name() -> None:
            self.screens.close()
            call_again()

        if reason.id == "refused-name-taken":
            self.screens.close()
            self._ask_for_name(with_new_name, made_up_name(self.screens.queue.messages, 2, [self._name]), reason)
        else:
            self.screens.back(Cue(reason, (Sound.REFUSAL,)))

    def _ask_for_invitation(self) -> None:
        # It stays open under the lobby, so that a wrong invitation can be corrected and need not be typed again.
        entry = TextEntry(self.screens, say("invitation-entry"), _LONGEST_INVITATION, self._join_by)
        self.screens.open(entry)

    def _ask_for_name(self, then: Callable[[], None], offered: str, *first: Words) -> None:
        def accept(name: str) -> None:
            self._name = name
            self._parts.settings.set("name", name)
            then()

        self.screens.open(NameEntry(self.screens, say("your-name"), offered, accept, known_names(self._parts)), *first)

    def _set_watch(self, watch: bool) -> None:
        self._watch = watch

    def _search(self, *, quietly: bool) -> None:
        def search() -> None:
            from ludo_audio.network.nearby import find_tables

            find_tables(self._parts.inbox.call, self._found)

        if not quietly:
            self.screens.say(say("looking"))
        if not self._searching:
            self._searching = True
            self._parts.inbox.later(0.02, search)  # after the first words, because the libraries take a moment to load

    def _found(self, listed: list[NearbyTable] | None) -> None:
        tables = listed or []
        # The cursor stays on its row while the list above it changes.
        was, self._searching = len(self._tables), False
        self._tables = [t._replace(name=table_name(printable(t.name[:LONGEST_NAME]))) for t in tables[:_MOST_LISTED]]
        self.index = self.index + len(self._tables) - was if self.index > was else 0
        if self.screens.top is self:
            names = all_of(table.name for table in self._tables)
            none = say("cannot-look-nearby" if listed is None else "no-tables-nearby")
            found = say("tables-nearby", names=names) if tables else none
            self.screens.queue.add(Cue(found), Kind.ANSWER)


class GuestsLobby(Lobby):
    def __init__(self, people: People, refused: Callable[[Say], None]) -> None:
        super().__init__(people)
        self._refused, self._welcomed = refused, False

    def opening(self) -> Sequence[Words | Cue]:
        return [say("calling-table")]

    def what_now(self) -> Words:
        gathering = self.listener.gathering
        return say("host-will-start", name=gathering.host.name) if gathering else say("calling-table")

    def items(self) -> Sequence[Item]:
        leave = Item(label("leave"), self.escape)
        if (gathering := self.listener.gathering) is None:
            return [leave]
        rules = rulebook(gathering.rules)
        return [
            *(Item(narration.occupant(seat, gathering.preset)) for seat in gathering.seats),
            Item(label("rules"), partial(self.screens.open, Page(self.screens, label("rules"), rules))),
            self.row("chat"),
            self.row("people"),
            leave,
        ]

    def escape(self) -> None:
        if self._welcomed:
            super().escape()
        else:
            self.screens.back()

    def waits_for_others(self, key: str) -> bool:
        return not self._welcomed or self.is_for_the_game(key)

    def tick(self) -> bool:
        gathering = self.listener.gathering
        if self.listener.ended:
            self._refused(self.listener.ended.reason)
        elif gathering and not self._welcomed:
            self._welcomed = True
            if any(person.watching and person.id == gathering.me for person in gathering.people):
                status: list[Words] = [say("you-are-watching")]
            else:
                status = [] if gathering.playing or self.listener.can_go_on else [self.what_now()]
            self.screens.say(*narration.welcome(gathering), *status)
        else:
            return super().tick()
        return True
