"""What a club adds to the screens of a table with friends."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from ludo_audio.game.gathering import Gathering, Person
from ludo_audio.game.record import Game
from ludo_audio.game.seating import in_turn
from ludo_audio.narration import people as narration
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.narration.rulebook import rulebook
from ludo_audio.narration.view import company
from ludo_audio.network.clubs import TABLE
from ludo_audio.output.queue import Kind
from ludo_audio.table.remote.at_club import NOBODY, MemberTable
from ludo_audio.table.remote.joined import Dial
from ludo_audio.table.requests import PlayOn, Request
from ludo_audio.table.store import GameStore
from ludo_audio.table.way_back import AsMember
from ludo_audio.text.words import Refusal, Say, Words, say, sentences
from ludo_audio.ui.clipboard import copy
from ludo_audio.ui.club import people as club_people
from ludo_audio.ui.club.listener import MemberListener
from ludo_audio.ui.club.sentence_menu import SentenceMenu
from ludo_audio.ui.club.visit import Somebody, Visit
from ludo_audio.ui.friends.lobby import Lobby
from ludo_audio.ui.friends.people import People
from ludo_audio.ui.friends.shared_screen import SharedScreen
from ludo_audio.ui.menu import Item, Page, confirm
from ludo_audio.ui.table.commands import explanation, label


def clock_words(seconds: int) -> Say:
    return say("club-clock-is", count=seconds) if seconds else say("club-no-clock")


def go_to_table(
    visit: Visit,
    number: str,
    *first: Words | Cue,
    watch: bool = False,
    key: str = "",
    called_off: Callable[[], None] | None = None,
) -> None:
    """`called_off` has to speak. It is for a table of Play now."""
    if visit.seeking is not None:
        visit.seeking = None
        visit.tell("stop")
    people = ClubPeople(visit, number, visit.me.name if visit.me else "", watch=watch, key=key)
    people.table.call(people.dial, None, None)
    visit.screens.close_all()
    visit.screens.stack.append(lobby := TableLobby(people, called_off))
    visit.screens.say(*(first or lobby.opening()))


def come_back(visit: Visit, game: Game, way: AsMember) -> None:
    people = ClubPeople(visit, way.table, way.name)
    people.table.come_back(people.dial, game, way)
    ClubScreen(people).sit_down()
    visit.screens.queue.drop_prompts()  # only the club knows whose turn it is by now
    people.table.notice(say("calling-table"))


class ClubPeople(People):
    table: MemberTable

    def __init__(self, visit: Visit, number: str, name: str, *, watch: bool = False, key: str = "") -> None:
        parts, store = visit.parts, GameStore(visit.parts.games)
        table = MemberTable(store, parts.loop, name, visit.address, number, watch=watch, key=key)
        super().__init__(parts, table, MemberListener(parts.screens.queue, store, table))
        self.visit, self._ties = visit, dict[str, str]()
        self.dial: Dial = lambda table, credential, address, handler: visit.dial(TABLE + number, handler)
        del self.commands["invitation"]

    def read_rows(self) -> None:
        super().read_rows()
        self._items = [row for row in self._items if row.label != NOBODY] or [
            Item(say("nobody-here"), self.screens.back)
        ]

    def _actions(self, person: Person) -> Iterator[Item]:
        def done(words: Say, tie: str) -> None:
            self._ties[person.name] = tie
            self.screens.back(words, levels=2)

        if number := self.table.members.get(person.name):
            other = Somebody(number, person.name)
            tie = self._ties.get(person.name, "blocked" if person.name in self.table.blocked else "")
            first, *rest = club_people.actions(self.visit, other, tie, done)
            yield from (first, *super()._actions(person), *rest)
        else:
            yield from super()._actions(person)


class TableLobby(Lobby, SentenceMenu):
    table: MemberTable
    _people: ClubPeople

    def __init__(self, people: ClubPeople, called_off: Callable[[], None] | None) -> None:
        super().__init__(people)
        self._visit, self._called_off, self._welcomed = people.visit, called_off, False
        self._opener = False  # as it was on arriving, so that no row moves by itself
        self._bots = 0  # that have been named as bots

    def opening(self) -> Sequence[Words | Cue]:
        return [say("calling-table")]

    def what_now(self) -> Words:
        if not self._welcomed:
            return say("calling-table")
        return say("club-opener-waits" if self._opener else "club-starts-when-full")

    def row(self, command: str) -> Item:
        return replace(super().row(command), explanation=_explanation(command))

    def help(self) -> Sequence[Words]:
        return list(map(_help_line, super().help()))

    def read_rows(self) -> None:
        self._opener = self.table.is_opener and not self.table.terms.matched
        if key := self.table.terms.key:
            self.link = f"/#{self.table.number}-{key}"

    def items(self) -> Sequence[Item]:
        screens, leave = self.screens, Item(label("leave"), self.escape)
        if (gathering := self.listener.gathering) is None:
            return [leave]
        invite = partial(club_people.choose_whom_to_invite, self._visit, self.table.number)
        close = partial(confirm, screens, say("club-close-question"), self._close)
        return [
            Item(sentences(*_who_sits(gathering))),
            *([] if self.table.terms.matched else [Item(say("club-invite-friend"), invite)]),
            *([Item(say("club-start-with-bots"), self._start)] if self._opener else []),
            Item(label("rules"), partial(screens.open, Page(screens, label("rules"), rulebook(gathering.rules)))),
            self.row("chat"),
            self.row("people"),
            *(screens.grant.rows([Item(say("table-link"), self._say_link)]) if self.link else []),
            *([Item(say("club-close-table"), close)] if self._opener and not self.table.terms.public else []),
            leave,
        ]

    def escape(self) -> None:
        confirm(self.screens, say("leave-lobby-question"), self._close if self._called_off else self._visit.go_to_club)

    def waits_for_others(self, key: str) -> bool:
        """A script's Enter is for the game, unless it has moved to another row."""
        if not self._welcomed or self.listener.can_go_on:
            return True
        return self.is_for_the_game(key) and not (key == "enter" and self.index)

    def tick(self) -> bool:
        gathering, ended = self.listener.gathering, self.listener.ended
        if ended and self._called_off and ended.reason.id in ("club-no-show", "club-table-gone"):
            self._called_off()
        elif ended:
            self._visit.go_to_club(Cue(ended.reason, (Sound.REFUSAL,)))
        elif gathering and not self._welcomed:
            if not self.screens.queue.idle:
                return False
            self._welcomed, self._bots = True, _bots(gathering)
            self.read_rows()
            self.screens.say(*self._welcome(gathering))
        elif gathering and _bots(gathering) > self._bots:  # the opener has filled the seats
            self._bots = _bots(gathering)
            self.screens.queue.add(Cue(sentences(*_who_sits(gathering))), Kind.NOTICE)
        else:
            return super().tick()
        return True

    def sit_down(self) -> None:
        self._seated = True
        ClubScreen(self._people).sit_down()

    def _welcome(self, gathering: Gathering) -> list[Words]:
        terms = sentences(narration.terms(gathering), clock_words(self.table.terms.clock))
        if any(person.watching and person.id == gathering.me for person in gathering.people):
            return [sentences(*_who_sits(gathering)), terms, say("you-are-watching")]
        if (self._called_off or gathering.playing) and not self._bots:
            return [terms]  # the game's first words say who plays, but not who is a bot
        return [sentences(*_who_sits(gathering)), terms, *([self.what_now()] if gathering.open_seats else [])]

    def _who_is_here(self) -> None:
        gathering = self.listener.gathering
        self.screens.say(sentences(*_who_sits(gathering)) if gathering else say("calling-table"))

    def _say_link(self) -> None:
        link = f"{self._visit.address}{self.link}"
        self.screens.say(say("table-link-is", link=link))
        copy(self._visit.parts, link, say("daily-copied"))

    def _start(self) -> None:
        self.table.ask("start")
        self.index = 0
        self.screens.say(say("club-starting"))

    def _close(self) -> None:
        self._visit.tell("decline", table=self.table.number)
        self._visit.go_to_club()


def _explanation(command: str) -> Say:
    return say("club-people-help") if command == "people" else explanation(command)


def _help_line(line: Words) -> Words:
    if isinstance(line, Say) and line.arguments.get("explanation") == explanation("people"):
        return replace(line, arguments={**line.arguments, "explanation": _explanation("people")})
    return line


def _bots(gathering: Gathering) -> int:
    return sum(seat.bot is not None for seat in gathering.seats)


def _who_sits(gathering: Gathering) -> list[Words | None]:
    seats = [seat for seat in in_turn(gathering.seats) if seat.name or seat.bot]
    return [
        say("club-playing", players=company(seats, gathering.preset)) if seats else None,
        say("open-seats", count=gathering.open_seats) if gathering.open_seats else None,
        narration.watchers(gathering),
    ]


class ClubScreen(SharedScreen):
    table: MemberTable

    def __init__(self, people: ClubPeople) -> None:
        super().__init__(people)
        self._visit = people.visit
        self._asked_after = ""  # the game, so that the others are asked once to play again

    def items(self) -> Sequence[Item]:
        rows = super().items()
        if not self._ended:
            return rows
        return [*rows[:-1], self.row("people"), Item(say("club-go-back"), self._visit.go_to_club), rows[-1]]

    def help(self) -> Sequence[Words]:
        return list(map(_help_line, super().help()))

    def _action(self, command: str) -> Item:
        return replace(super()._action(command), explanation=_explanation(command))

    def note_key(self) -> None:
        super().note_key()
        self.table.take_seat_back()

    def play_again(self) -> None:
        gathering = self.listener.gathering
        if self.listener.can_go_on:
            self.sit_down()
            return
        if not (gathering and self.listener.yours):
            self.screens.say(say("you-are-watching"))
            return
        if self._asked_after != self.listener.game.id:
            self._chat.speak(phrase="again")
            self._asked_after = self.listener.game.id
        self.table.ask_to_play_again()
        self.screens.say(say("club-asked-again"))
        for person in gathering.people:
            if person.away and (number := self.table.members.get(person.name)):
                club_people.invite(self._visit, self.table.number, Somebody(number, person.name), self._visit.notice)

    def _play_on(self) -> None:
        if not self.listener.yours:
            raise Refusal("you-are-watching")
        if PlayOn not in self.table.role:
            raise Refusal("club-decides-to-play-on", name=self.table.terms.opener)
        super()._play_on()

    def _change(self, request: Request) -> None:
        """The change comes from the club, and is told when it does."""
        self.send(request)
        self.screens.say(say("club-starting"))
