"""The people at a table, and the commands about them, which work in the lobby and during a game."""

from collections.abc import Callable, Iterator
from functools import partial

from ludo_audio.game.gathering import Gathering, Person
from ludo_audio.network.invitation import Invitation
from ludo_audio.table.listener import Listener
from ludo_audio.table.requests import AnswerKnock, LetBotPlay, Remove, RenewInvitation
from ludo_audio.table.table import Table
from ludo_audio.text.words import Refusal, Say, Words, commas, say
from ludo_audio.ui.clipboard import copy
from ludo_audio.ui.friends.chat import Chat
from ludo_audio.ui.menu import Item, Menu, confirm
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.table.commands import Commands, label


def spoken(invitation: Invitation) -> Say:
    return say("invitation", digits=commas(*map(" ".join, invitation.groups)))


class People(Menu):
    def __init__(self, parts: Parts, table: Table, listener: Listener) -> None:
        super().__init__(parts.screens, label("people"))
        self.parts, self.table, self.listener, self.chat = parts, table, listener, Chat(parts.screens, table)
        self.commands: Commands = {
            "chat": partial(self.screens.open, self.chat),
            "invitation": self._say_invitation,
            "people": self._open,
            **({"admit": self._admit_first} if AnswerKnock in table.role else {}),
        }

    def read_rows(self) -> None:
        # Only on arriving: rows that moved by themselves could make Enter remove the wrong person.
        table, gathering = self.table, self.listener.gathering
        items = [Item(p.name, partial(self._offer, p, self._answers), say("asks-to-join")) for p in table.knocking]
        if gathering:
            players = [person for person in gathering.people if not person.watching]
            # The host may have no seat.
            for person in {person.id: person for person in (*players, gathering.host, *gathering.people)}.values():
                if person.id != gathering.me:
                    offer = partial(self._offer, person, self._actions)
                    items.append(Item(person.name, offer, self._standing(gathering, person)))
        if RenewInvitation in table.role:
            items.append(Item(say("new-invitation"), self._renew, explanation=say("new-invitation-help")))
        self._items = items or [Item(say("nobody-here"), self.screens.back)]

    def _open(self) -> None:
        self.index = 0
        self.screens.open(self)

    def _standing(self, gathering: Gathering, person: Person) -> Words | None:
        facts = {
            "person-host": person.id == gathering.host.id,
            "person-watching": person.watching,
            "person-away": person.away,
            "person-muted": person.id in self.listener.muted,
        }
        told = [say(message) for message, applies in facts.items() if applies]
        return commas(*told) if told else None

    def _offer(self, person: Person, rows: Callable[[Person], Iterator[Item]]) -> None:
        self.screens.open(Menu(self.screens, person.name, list(rows(person))))

    def _answers(self, person: Person) -> Iterator[Item]:
        for title, admit, done in ((label("admit"), True, "let-in"), (say("turn-away"), False, "turned-away")):
            yield self._action(title, partial(self.table.send, AnswerKnock(person.id, admit)), say(done))

    def _actions(self, person: Person) -> Iterator[Item]:
        table, muted, name = self.table, self.listener.muted, person.name
        if LetBotPlay in table.role and person.away:
            title = say("wait-for-them" if person.stand_in else "let-bot-play")
            yield self._action(title, partial(table.send, LetBotPlay(person.id, not person.stand_in)))
        if person.id in muted:
            yield self._action(say("unmute-chat"), partial(muted.discard, person.id), say("chat-unmuted", name=name))
        else:
            yield self._action(say("mute-chat"), partial(muted.add, person.id), say("chat-muted", name=name))
        if Remove in table.role:
            remove = self._action(say("remove"), partial(table.send, Remove(person.id)))
            assert remove.run
            yield Item(remove.label, partial(confirm, self.screens, say("remove-question", name=name), remove.run))

    def _action(self, title: Words, act: Callable[[], None], *done: Words) -> Item:
        def run() -> None:
            act()
            self.screens.back(*done, levels=2)

        return Item(title, run)

    def _admit_first(self) -> None:
        if not self.table.knocking:
            raise Refusal("nobody-is-knocking")
        self.table.send(AnswerKnock(self.table.knocking[0].id, admit=True))
        self.screens.say(say("let-in"), *(say("knocks", name=person.name) for person in self.table.knocking[:1]))

    def _renew(self) -> None:
        self.table.send(RenewInvitation())
        self.screens.close()
        self.commands["invitation"]()

    def _say_invitation(self) -> None:
        if (invitation := self.table.invitation) is None:
            raise Refusal("ask-host-for-invitation")
        self.screens.say(spoken(invitation))
        copy(self.parts, " ".join(invitation.groups), say("copied"))
