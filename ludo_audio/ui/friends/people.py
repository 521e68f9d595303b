"""The commands about the people at a table, which work in the lobby and during a game."""

from collections.abc import Callable, Iterator
from functools import partial

from ludo_audio.narration.cues import Cue
from ludo_audio.network.connection import Connection
from ludo_audio.network.hosted_table import HostedTable
from ludo_audio.network.invitation import Invitation
from ludo_audio.output.queue import Kind
from ludo_audio.text.words import Refusal, Say, Words, commas, say
from ludo_audio.ui.friends.chat import ChatEntry
from ludo_audio.ui.friends.party import Party
from ludo_audio.ui.menu import Item, Menu, confirm
from ludo_audio.ui.table.commands import Commands, label


def party_commands(party: Party) -> Commands:
    screens, table = party.parts.screens, party.table
    commands: Commands = {
        "chat": lambda: screens.open(ChatEntry(party)),
        "invitation": partial(_say_invitation, party),
        "people": lambda: screens.open(People(party)),
    }
    if isinstance(table, HostedTable):
        commands["admit"] = partial(_admit_first, party, table)
    return commands


def spoken(invitation: Invitation) -> Say:
    return say("invitation", digits=commas(*map(" ".join, invitation.groups)))


def _say_invitation(party: Party) -> None:
    if (invitation := party.table.invitation) is None:
        raise Refusal("ask-host-for-invitation")

    def tell(copied: bool) -> None:
        if copied:
            party.parts.screens.queue.add(Cue(say("copied")), Kind.ANSWER)

    party.parts.screens.say(spoken(invitation))
    party.parts.worker.answer(partial(_copy, " ".join(invitation.groups)), tell)


def _copy(text: str) -> bool:
    import pyperclip

    try:
        pyperclip.copy(text)
    except pyperclip.PyperclipException:  # no desktop, or none of its clipboard programs
        return False
    return True


def _admit_first(party: Party, table: HostedTable) -> None:
    if not table.knocking:
        raise Refusal("nobody-is-knocking")
    table.answer_knock(next(iter(table.knocking)), admit=True)
    party.parts.screens.say(say("let-in"), *(say("knocks", name=next_one.name) for next_one in table.knocking.values()))


class People(Menu):
    def __init__(self, party: Party) -> None:
        super().__init__(party.parts.screens, label("people"))
        self._party = party

    def read_rows(self) -> None:
        # Only on arriving: rows that moved by themselves could make Enter remove the wrong person.
        table, items = self._party.table, list[Item]()
        if isinstance(table, HostedTable):
            for connection, guest in table.knocking.items():
                answer = partial(self._offer, guest.name, self._answers(table, connection))
                items.append(Item(guest.name, answer, say("asks-to-join")))
        if gathering := table.gathering:
            remote = [seat.name for seat in gathering.seats if seat.remote and seat.name]
            for name in dict.fromkeys([*remote, gathering.host, *gathering.watchers]):
                if name != table.name:
                    items.append(Item(name, partial(self._open_person, name), self._standing(name)))
        if isinstance(table, HostedTable):
            items.append(
                Item(say("new-invitation"), partial(self._renew, table), explanation=say("new-invitation-help"))
            )
        self._items = items or [Item(say("nobody-here"), self.screens.back)]

    def _standing(self, name: str) -> Words | None:
        gathering = self._party.table.gathering
        assert gathering
        facts = {
            "person-host": name == gathering.host,
            "person-watching": name in gathering.watchers,
            "person-away": name in gathering.away,
            "person-muted": name in self._party.muted,
        }
        told = [say(message) for message, applies in facts.items() if applies]
        return commas(*told) if told else None

    def _open_person(self, name: str) -> None:
        self._offer(name, list(self._actions(name)))

    def _offer(self, name: str, items: list[Item]) -> None:
        self.screens.open(Menu(self.screens, name, items))

    def _answers(self, table: HostedTable, connection: Connection) -> list[Item]:
        return [
            self._action(label("admit"), partial(table.answer_knock, connection, admit=True), say("let-in")),
            self._action(say("turn-away"), partial(table.answer_knock, connection, admit=False), say("turned-away")),
        ]

    def _actions(self, name: str) -> Iterator[Item]:
        table, muted = self._party.table, self._party.muted
        if isinstance(table, HostedTable) and table.gathering and name in table.gathering.away:
            waits = name not in table.gathering.stand_ins
            yield self._action(
                say("let-bot-play" if waits else "wait-for-them"), partial(table.let_bot_play, name, waits)
            )
        if name in muted:
            yield self._action(say("unmute-chat"), partial(muted.discard, name), say("chat-unmuted", name=name))
        else:
            yield self._action(say("mute-chat"), partial(muted.add, name), say("chat-muted", name=name))
        if isinstance(table, HostedTable):
            remove = self._action(say("remove"), partial(table.remove, name))
            assert remove.run
            yield Item(remove.label, partial(confirm, self.screens, say("remove-question", name=name), remove.run))

    def _action(self, title: Words, act: Callable[[], None], *done: Words) -> Item:
        def run() -> None:
            act()
            self.screens.back(*done, levels=2)

        return Item(title, run)

    def _renew(self, table: HostedTable) -> None:
        table.renew_invitation()
        self.screens.close()
        _say_invitation(self._party)
