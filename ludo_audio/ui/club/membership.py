"""A member's own affairs: another device, a recovery code, and leaving."""

from collections.abc import Sequence
from functools import partial

from ludo_audio.narration.cues import Cue
from ludo_audio.network.clubs import LINK_DIGITS, RECOVERY_DIGITS
from ludo_audio.network.codec import Junk, field
from ludo_audio.network.connection import Message
from ludo_audio.text.words import Words, commas, say, sentences
from ludo_audio.ui.club.sentence_menu import SentenceMenu
from ludo_audio.ui.club.visit import Visit
from ludo_audio.ui.menu import Item, Menu, Page, confirm


def membership(visit: Visit) -> Menu:
    screens, me = visit.screens, visit.me
    assert me

    def show_link(answer: Message) -> None:
        screens.open(Linking(visit, _digits(answer, LINK_DIGITS)))

    def show_recovery(answer: Message) -> None:
        lines = [say("club-code-is", digits=_digits(answer, RECOVERY_DIGITS)), say("club-recovery-how")]
        screens.open(Page(screens, say("club-recovery"), lines))

    def left(answer: Message) -> None:
        visit.close()
        screens.go_home(say("club-left"))
        visit.keep(False)

    recovery = partial(confirm, screens, say("club-recovery-question"), partial(visit.ask, "recovery", show_recovery))
    leave = partial(confirm, screens, say("club-leave-question"), partial(visit.ask, "leave", left))
    rows = [
        Item(say("club-you-are", name=me.name, number=me.number)),
        Item(say("club-link"), partial(visit.ask, "link", show_link)),
        Item(say("club-recovery"), recovery),
        Item(say("club-leave"), leave),
    ]
    return SentenceMenu(screens, say("club-membership"), rows)


def _digits(answer: Message, count: int) -> Words:
    if len(code := field(answer, "code", str)) != count or not code.isdecimal():
        raise Junk
    return commas(*(" ".join(code[at : at + 4]) for at in range(0, count, 4)))


class Linking(SentenceMenu):
    """The code is good only while this is open."""

    def __init__(self, visit: Visit, digits: Words) -> None:
        self._words = sentences(say("club-link-how"), say("club-code-is", digits=digits))
        super().__init__(visit.screens, say("club-link"), [Item(say("club-code-is", digits=digits))])
        self._visit, self._claimed = visit, False
        visit.news["claimed"] = self._ask

    def opening(self) -> Sequence[Words | Cue]:
        return [self._words]

    def returning(self) -> Sequence[Words | Cue]:
        if not self._claimed:
            return self.opening()
        self.screens.close()  # the answer was no
        return self.screens.top.returning()

    def help(self) -> Sequence[Words]:
        return [self._words]

    def waits_for_others(self, key: str) -> bool:
        return key not in ("escape", "ctrl-c")

    def leave(self) -> None:
        self._visit.news.pop("claimed", None)
        self._visit.tell("unlink")

    def _ask(self, message: Message) -> None:
        link = partial(self._visit.ask, "confirm", lambda answer: self.screens.back(say("club-linked")))
        self._claimed = True
        self.screens.close_above(self)
        confirm(self.screens, say("club-link-question"), link)
