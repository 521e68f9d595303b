"""How a device that the club does not know comes to belong to a member: by joining, linking or recovering."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from ludo_audio.club import limits
from ludo_audio.club.doorman import Doorman
from ludo_audio.club.members import Member, Members, new_code
from ludo_audio.club.presence import Session
from ludo_audio.network.clubs import LINK_DIGITS, refusal_message
from ludo_audio.network.codec import field
from ludo_audio.network.connection import Message
from ludo_audio.table.loop import Loop
from ludo_audio.text.words import Refusal, say

log = logging.getLogger(__name__)


@dataclass
class _Link:
    code: str
    until: float
    claimant: Session | None = None


class Admission:
    def __init__(
        self, members: Members, doorman: Doorman, loop: Loop, welcome: Callable[[Session, Member], None]
    ) -> None:
        self._members, self._doorman, self._loop, self._welcome = members, doorman, loop, welcome
        self._links: dict[Session, _Link] = {}  # by the device that spoke the code

    def check_word(self, session: Session, message: Message) -> None:
        if self._members.closed:
            self._check_guesses(session)
            if not self._members.word_fits(field(message, "word", str)):
                self._doorman.guessed_wrong(session.address)
                raise Refusal("club-wrong-word")

    def join(self, session: Session, message: Message) -> None:
        if not (member := self._members.with_token(session.token)):  # as it may have on another connection
            self.check_word(session, message)
            name = self._members.free_name(field(message, "name", str))
            if not self._doorman.may_join(session.address):
                raise Refusal("club-too-many-newcomers")
            member = self._members.add(name, session.token)
            log.info("member %d joined", member.number)
        self._welcome(session, member)

    def claim(self, session: Session, message: Message) -> None:
        self._check_guesses(session)
        code = field(message, "code", str)
        for first, link in self._links.items():
            if link.code == code and not link.claimant and self._loop.clock() < link.until:
                link.claimant = session
                first.connection.send({"type": "claimed"})
                return
        if not (member := self._members.recover(code, session.token)):
            self._doorman.guessed_wrong(session.address)
            raise Refusal("club-wrong-code")
        log.info("member %d recovered", member.number)
        self._welcome(session, member)

    def offer_link(self, session: Session) -> str:
        self.forget(session)
        self._links[session] = link = _Link(new_code(LINK_DIGITS), self._loop.clock() + limits.LINK_SECONDS)
        return link.code

    def confirm_link(self, session: Session, member: Member) -> None:
        link = self._links.get(session)
        if not (link and link.claimant) or link.claimant.member:
            raise Refusal("club-wrong-code")
        self._members.link(member.number, link.claimant.token)
        del self._links[session]
        self._welcome(link.claimant, member)

    def forget(self, session: Session) -> None:
        """Ends the link that this device has offered or claimed."""
        if (link := self._links.pop(session, None)) and link.claimant:
            link.claimant.connection.send(refusal_message(say("club-link-declined")))
        if not session.member:
            self._links = {first: link for first, link in self._links.items() if link.claimant is not session}

    def _check_guesses(self, session: Session) -> None:
        if not self._doorman.may_guess(session.address):
            raise Refusal("club-too-many-guesses")
