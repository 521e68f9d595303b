"""Into a club: its address, the call, and for a new device the word, the name or a code."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ludo_audio.game.codec import position
from ludo_audio.game.record import Game
from ludo_audio.narration.cues import Cue, Sound
from ludo_audio.network import clubs
from ludo_audio.network.codec import Junk
from ludo_audio.network.connection import Failure, Message, worded
from ludo_audio.table.store import GameStore
from ludo_audio.table.way_back import AsMember
from ludo_audio.text.words import Refusal, Say, Words, say, sentences
from ludo_audio.ui.club.at_table import come_back, go_to_table
from ludo_audio.ui.club.club_menu import follow_news, open_club
from ludo_audio.ui.club.kept import kept_clubs
from ludo_audio.ui.club.play_now import play_now
from ludo_audio.ui.club.sentence_menu import SentenceMenu
from ludo_audio.ui.club.visit import Visit
from ludo_audio.ui.menu import Item, Menu, confirm
from ludo_audio.ui.menus.names import known_names, own_name
from ludo_audio.ui.parts import Parts
from ludo_audio.ui.text_entry import NameEntry, TextEntry

_LONGEST_WORD = 100


def enter(
    parts: Parts,
    address: str,
    name: str | None = None,
    now: bool = False,
    table: str | None = None,
    key: str = "",
    word: str = "",
) -> None:
    """A `name` is for a new member. `now` is Play now, for two, and `table` one to go to, perhaps with its `key`."""
    address = parts.club.only or clubs.club_address(address)
    known = address in kept_clubs(parts.folder)

    def arrived(visit: Visit, first: Words | None) -> None:
        visit.keep()
        if table and clubs.is_table_id(table):
            go_to_table(visit, table, key=key[:64])
        elif now:
            open_club(visit)
            play_now(visit, 2, *([first] if first else []))
        else:
            open_club(visit, *filter(None, [first, _company(visit)]))

    def call() -> None:
        visit = _visit(parts, address)
        newcomer = Newcomer(visit, partial(arrived, visit), name, word or parts.club.word)
        parts.screens.open(Calling(visit, partial(arrived, visit, None), newcomer.begin, known=known))

    if clubs.can_be_overheard(address) and not (known or parts.club.only):
        confirm(parts.screens, say("club-plain-question"), call)
    else:
        call()


def reopen(parts: Parts, game: Game, way: AsMember) -> None:
    if way.club not in ([only] if (only := parts.club.only) else kept_clubs(parts.folder)):
        store = GameStore(parts.games)  # it is put away, or Continue would lead here for ever
        store.keep(replace(store.recall(game, way), given_up=True, counts=False), position(game), way)
        parts.screens.go_home(Cue(say("club-not-a-member"), (Sound.REFUSAL,)))
        return
    come_back(_visit(parts, way.club), game, way)


def _visit(parts: Parts, address: str) -> Visit:
    """The stay that is going on there, or else a new one."""
    if isinstance(visit := parts.club.visit, Visit) and visit.address == address and visit.me and not visit.failure:
        visit.greeting = None  # its counts are old
        return visit
    parts.club.close()
    kept = kept_clubs(parts.folder).get(address)
    parts.club.visit = visit = Visit(parts, address, kept.token if kept else clubs.new_token())
    follow_news(visit)
    return visit


def _company(visit: Visit) -> Words | None:
    if (greeting := visit.greeting) is None:
        return None
    facts = {"seeking": "club-somebody-waits", "awaited": "club-things-wait", "asked": "club-somebody-asks"}
    told = (say(words) for name, words in facts.items() if greeting.get(name))
    return sentences(say("club-others-here", count=visit.others), *told)


class Calling(SentenceMenu):
    """Until the club knows this device as a member's or, with `stranger`, has said that it does not."""

    jumps_by_letter = False

    def __init__(
        self, visit: Visit, member: Callable[[], None], stranger: Callable[[], None] | None, *, known: bool = False
    ) -> None:
        super().__init__(visit.screens, say("club-calling" if stranger else "club-confirm-there"))
        self._visit, self._member, self._stranger, self._known = visit, member, stranger, known
        self._trouble: Say | None = None

    def items(self) -> Sequence[Item]:
        forget = partial(confirm, self.screens, say("club-forget-question"), self._forget)
        return [Item(self._trouble or self.title), *([Item(say("club-forget"), forget)] if self._trouble else [])]

    def opening(self) -> Sequence[Words | Cue]:
        return [self.title]

    def escape(self) -> None:
        self._give_up()

    def waits_for_others(self, key: str) -> bool:
        return self._trouble is None

    def tick(self) -> bool:
        visit = self._visit
        if trouble := visit.ended or (visit.failure and self._words_for(visit.failure)):
            if not self._known:
                self._give_up(trouble)
            elif trouble != self._trouble:
                self._trouble = trouble
                self.screens.refuse(trouble)
            else:
                return False
        elif visit.me or (visit.greeting and self._stranger):
            self.screens.close()
            (self._stranger if self._stranger and not visit.me else self._member)()
        else:
            return False
        return True

    def _words_for(self, failure: Failure) -> Say:
        if failure is Failure.BAD_CERTIFICATE:
            return worded(failure)
        busy = failure is Failure.TOO_MANY_CONNECTIONS
        return say("club-is-busy" if busy else "club-keeps-calling" if self._known else "club-not-found")

    def _give_up(self, why: Say | None = None) -> None:
        self._visit.close()
        told = [Cue(why, (Sound.REFUSAL,))] if why else []
        (self.screens.back if self._stranger else self.screens.go_home)(*told)

    def _forget(self) -> None:
        self._visit.keep(False)
        self._visit.close()
        self.screens.go_home()


class Newcomer:
    """A device that the club does not know."""

    def __init__(self, visit: Visit, arrived: Callable[[Words | None], None], name: str | None, word: str) -> None:
        self._visit, self._screens, self._arrived, self._name, self._word = visit, visit.screens, arrived, name, word

    def begin(self) -> None:
        visit, screens = self._visit, self._screens
        rows = [
            Item(say("club-new-member"), self._join),
            Item(say("club-have-code"), self._ask_for_code, explanation=say("club-have-code-help")),
        ]
        visit.first_screen = menu = _Doorstep(visit, rows)
        if self._name:
            screens.stack.append(menu)
            self._join()
        else:
            screens.open(menu)

    def _join(self) -> None:
        def accept(word: str) -> None:
            entry.check(word)  # a pipe's line has had no check
            self._visit.ask("word", partial(passed, word), word=word)

        def passed(word: str, answer: Message) -> None:
            self._word = word
            self._screens.close()
            self._join()

        entry = TextEntry(self._screens, say("club-word-entry"), _LONGEST_WORD, accept)
        if (self._visit.greeting or {}).get("closed") and not self._word:
            self._screens.open(entry)
        elif self._name:
            self._send(self._name)
        else:
            self._ask_for_name()

    def _ask_for_name(self, *first: Words) -> None:
        parts, screens = self._visit.parts, self._screens
        known = [] if first else known_names(parts)
        offered = own_name(parts.settings, screens.queue.messages) if known or screens.scripted else ""
        screens.open(NameEntry(screens, say("club-name-entry"), "" if first else offered, self._send, known), *first)

    def _send(self, name: str) -> None:
        def refused(reason: Say) -> None:
            self._name = None
            self._screens.close_above(self._visit.first_screen or self._screens.top)
            if reason.id in ("club-name-taken", "club-bad-name"):
                self._ask_for_name(reason)
            else:
                self._word = ""
                self._screens.refuse(reason)

        self._visit.keep()
        self._visit.ask("join", lambda answer: self._welcome(), refused, name=name, word=self._word)

    def _ask_for_code(self) -> None:
        def accept(text: str) -> None:
            code = "".join(str(unicodedata.decimal(c)) for c in text if c.isdecimal())
            if len(code) not in (clubs.LINK_DIGITS, clubs.RECOVERY_DIGITS):
                raise Refusal("club-code-length")
            self._visit.keep()
            self._visit.ask("claim", claimed, code=code)

        def claimed(answer: Message) -> None:
            if self._visit.me:
                self._welcome()
            else:
                self._screens.open(Calling(self._visit, self._welcome, None))

        self._screens.open(TextEntry(self._screens, say("club-code-entry"), 3 * clubs.RECOVERY_DIGITS, accept))

    def _welcome(self) -> None:
        if (me := self._visit.me) is None:
            raise Junk
        self._arrived(say("club-you-are", name=me.name, number=me.number))


class _Doorstep(Menu):
    def __init__(self, visit: Visit, rows: Sequence[Item]) -> None:
        super().__init__(visit.screens, visit.club, rows)
        self._visit = visit

    def leave(self) -> None:
        if not self._visit.me:
            self._visit.close()
