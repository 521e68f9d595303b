"""The club's own menu, and the news that reaches a member wherever they are."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from ludo_audio.game.gathering import LONGEST_CHAT
from ludo_audio.narration.cues import Cue
from ludo_audio.narration.people import remark
from ludo_audio.network import clubs
from ludo_audio.network.codec import field
from ludo_audio.network.connection import Message
from ludo_audio.network.limits import Allowance
from ludo_audio.rules.state import USUAL_CORNERS
from ludo_audio.table.remote.at_club import number_from
from ludo_audio.text.names import one_line, printable
from ludo_audio.text.words import Say, Words, say, sentences
from ludo_audio.ui.club import play_now, tables
from ludo_audio.ui.club.asking import Ring
from ludo_audio.ui.club.at_table import ClubScreen, TableLobby, go_to_table
from ludo_audio.ui.club.membership import membership
from ludo_audio.ui.club.people import Friends, PeopleList, WhoIsHere
from ludo_audio.ui.club.visit import Visit, listed, somebody_from, table_from
from ludo_audio.ui.menu import Item, Menu, Page, Setting


def follow_news(visit: Visit) -> None:
    """What others can repeat at will gets a small share of the ears. The rest waits under Friends and Tables."""
    clock = visit.parts.clock
    strangers, asking = Allowance(burst=4, per_second=1 / 120, clock=clock), set[int]()
    shares = defaultdict[tuple[str, int], Allowance](lambda: Allowance(burst=3, per_second=1 / 120, clock=clock))

    def has_share(message: Message) -> bool:
        return shares[message["type"], somebody_from(message).number].spend()

    def came(message: Message) -> None:
        if not message.get("friend"):
            told("club-came", message)
        elif has_share(message):
            told("club-friend-came", message)

    def befriended(message: Message) -> None:
        if message.get("mutual"):
            told("club-now-friends", message)
        elif (number := somebody_from(message).number) not in asking and strangers.spend():
            asking.add(number)
            told("club-befriends", message)

    def told(words: str, message: Message) -> None:
        visit.notice(say(words, name=somebody_from(message).name))

    def announced(message: Message) -> None:
        visit.notice(remark(visit.club, printable(one_line(field(message, "text", str)[: 4 * LONGEST_CHAT])), ""))

    visit.go_to_club = partial(open_club, visit)
    visit.news |= {
        "matched": partial(play_now.matched, visit),
        "unmatched": lambda message: visit.stop_seeking(clubs.refusal_from(message)),
        "invited": lambda message: _invited(visit, message) if has_share(message) else None,
        "came": came,
        "went": partial(told, "club-went"),
        "befriended": befriended,
        "notice": announced,
    }


def open_club(visit: Visit, *first: Words | Cue) -> None:
    screens = visit.screens
    if visit.ended or not visit.me:
        screens.go_home(*first or [visit.ended or say("club-no-answer")])
        return
    screens.close_all()
    visit.first_screen = menu = ClubMenu(visit)
    screens.stack.append(menu)
    screens.say(*first, *menu.opening())


def _invited(visit: Visit, message: Message) -> None:
    screens, words = visit.screens, say("club-invites-you", name=somebody_from(message).name)
    go = partial(go_to_table, visit, table_from(message))
    busy = any(
        isinstance(screen, TableLobby | Ring) or (isinstance(screen, ClubScreen) and not screen.listener.over)
        for screen in screens.stack
    )
    if busy or screens.scripted or screens.top.takes_text:
        visit.notice(sentences(words, say("club-see-tables")))
    else:
        screens.open(Ring(screens, sentences(words, say("club-go-question")), go, lambda: None))


class ClubMenu(Menu):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.screens, visit.club)
        self._visit = visit

    def items(self) -> Sequence[Item]:
        visit, screens = self._visit, self.screens
        size = Setting(screens, say("club-now-players"), visit.players, (0, *USUAL_CORNERS), _size, self._set_players)
        return [
            Item(
                say("club-play-now"), lambda: play_now.play_now(visit, visit.players), explanation=say("club-now-help")
            ),
            Item(say("club-tables"), partial(tables.list_tables, visit)),
            Item(say("club-open-table"), lambda: screens.open(tables.OpenTable(visit))),
            self._people_row(say("club-friends"), "friends", Friends),
            self._people_row(say("club-who"), "who", WhoIsHere),
            Item(say("club-standings"), partial(visit.ask, "standings", self._show_standings)),
            size.item(),
            Item(say("club-membership"), lambda: screens.open(membership(visit))),
        ]

    def escape(self) -> None:
        if self._visit.seeking is None:
            self._visit.close()
        super().escape()

    def _people_row(self, title: Say, request: str, kind: type[PeopleList]) -> Item:
        def show(answer: Message) -> None:
            self.screens.open(kind(self._visit, title, partial(tables.play_with, self._visit), answer))

        return Item(title, partial(self._visit.ask, request, show))

    def _set_players(self, players: int) -> None:
        self._visit.players = players

    def _show_standings(self, answer: Message) -> None:
        def line(row: Message) -> Say:
            place, played, won = (number_from(row.get(name)) for name in ("place", "played", "won"))
            return say("club-standing", rank=place, name=somebody_from(row).name, played=played, won=won)

        lines = list(map(line, listed(answer, "standings"))) or [say("club-no-standings")]
        self.screens.open(Page(self.screens, say("club-standings"), lines, start=0))


def _size(players: int) -> Words:
    return str(players) if players else say("club-any-number")
