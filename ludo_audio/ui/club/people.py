"""The club's people: who is here, friends, and what can be done about one of them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ludo_audio.network.codec import Junk, field
from ludo_audio.network.connection import Message
from ludo_audio.text.names import LONGEST_NAME, clean_name
from ludo_audio.text.spelling import value_name
from ludo_audio.text.words import Say, Words, commas, say
from ludo_audio.ui.club.visit import Somebody, Visit, listed, somebody_from
from ludo_audio.ui.menu import Item, Menu, Setting, confirm
from ludo_audio.ui.text_entry import TextEntry

_TIES = {
    "": None,
    "friend": say("club-tie-friend"),
    "asking": say("club-tie-asking"),
    "asked": say("club-tie-asked"),
    "blocked": say("club-tie-blocked"),
}


def actions(visit: Visit, other: Somebody, tie: str, done: Callable[[Say, str], None]) -> Iterator[Item]:
    """`done` gets the words to say, and the tie as it now is."""
    screens, name = visit.screens, other.name

    def befriended(answer: Message) -> None:
        mutual = field(answer, "mutual", bool)
        done(say("club-now-friends" if mutual else "club-friend-asked", name=name), "friend" if mutual else "asked")

    def untie(words: Say, kind: str = "") -> None:
        visit.ask("tie", lambda answer: done(words, "blocked" if kind else ""), member=other.number, kind=kind)

    def report() -> None:
        visit.ask("report", lambda answer: done(say("club-reported"), tie), member=other.number)

    if tie in ("", "asking"):
        yield Item(say("club-add-friend"), partial(visit.ask, "tie", befriended, member=other.number, kind="friend"))
    if tie in ("friend", "asking", "asked"):
        yield Item(say("club-drop-friend"), partial(untie, say("club-not-friends", name=name)))
    if tie == "blocked":
        yield Item(say("club-unblock"), partial(untie, say("club-unblocked", name=name)))
    else:
        block = partial(untie, say("club-blocked", name=name), "block")
        yield Item(say("club-block"), partial(confirm, screens, say("club-block-question", name=name), block))
    yield Item(say("club-report-them"), partial(confirm, screens, say("club-report-question", name=name), report))


class PeopleList(Menu):
    """As it was when it opened, so that no row moves under the cursor."""

    def __init__(self, visit: Visit, title: Words, invite: Callable[[Somebody], None], answer: Message) -> None:
        super().__init__(visit.screens, title)
        self._visit, self._invite = visit, invite
        rows = listed(answer, "people")
        self._ties = {somebody_from(row): field(row, "tie", str) for row in rows}
        self._here = {somebody_from(row) for row in rows if field(row, "here", bool)}
        if not set(self._ties.values()) <= _TIES.keys():
            raise Junk

    def person_rows(self, nobody: Say, *, all_here: bool) -> list[Item]:
        def row(other: Somebody, tie: str) -> Item:
            here = say("club-is-here") if other in self._here and not all_here else None
            facts = commas(_TIES[tie], here, say("club-number", number=other.number))
            return Item(other.name, partial(self.offer, other), facts)

        return [row(other, tie) for other, tie in self._ties.items()] or [Item(nobody)]

    def offer(self, other: Somebody) -> None:
        def done(words: Say, tie: str) -> None:
            self._ties[other] = tie
            self.screens.back(words)

        tie = self._ties.get(other, "")
        invite = [Item(say("club-invite-to-game"), partial(self._invite, other))] if tie == "friend" else []
        self.screens.open(Menu(self.screens, other.name, [*invite, *actions(self._visit, other, tie, done)]))


class WhoIsHere(PeopleList):
    def items(self) -> Sequence[Item]:
        visit = self._visit
        follow = Setting(self.screens, say("club-comings"), visit.follows, (True, False), value_name, self._follow)
        return [*self.person_rows(say("nobody-here"), all_here=True), follow.item()]

    def _follow(self, on: bool) -> None:
        self._visit.follows = on
        self._visit.tell("follow", on=on)


class Friends(PeopleList):
    def items(self) -> Sequence[Item]:
        return [*self.person_rows(say("club-no-friends"), all_here=False), Item(say("club-find"), self._ask_whom)]

    def _ask_whom(self) -> None:
        def found(answer: Message) -> None:
            self.screens.close()
            self.offer(somebody_from(answer))

        def find(text: str) -> None:
            self._visit.ask("find", found, name=clean_name(text))

        self.screens.open(TextEntry(self.screens, say("club-find-entry"), LONGEST_NAME, find))


def invite(visit: Visit, table: str, other: Somebody, say_so: Callable[[Say], None]) -> None:
    def sent(answer: Message) -> None:
        say_so(say("club-invited" if field(answer, "here", bool) else "club-invited-absent", name=other.name))

    visit.tell("invite", sent, say_so, table=table, member=other.number)


def choose_whom_to_invite(visit: Visit, table: str) -> None:
    screens = visit.screens

    def pick(friend: Somebody) -> None:
        screens.back()
        invite(visit, table, friend, visit.notice)

    def show(answer: Message) -> None:
        friends = [row for row in listed(answer, "people") if row.get("tie") == "friend"]
        rows = [
            Item(one.name, partial(pick, one), say("club-is-here") if row.get("here") else None)
            for row, one in zip(friends, map(somebody_from, friends), strict=True)
        ]
        screens.open(Menu(screens, say("club-invite-friend"), rows or [Item(say("club-no-friends"), screens.back)]))

    visit.ask("friends", show)
