"""Who is in the lobby, on which connections, and who is told when they come and go."""

from dataclasses import dataclass

from ludo_audio.club.members import Member, Members
from ludo_audio.network.connection import Connection, Message
from ludo_audio.table.loop import Loop

_GRACE = 20  # seconds in which somebody who comes back was never away


@dataclass(eq=False)
class Session:
    """One device in the lobby."""

    connection: Connection
    token: str
    address: str
    member: Member | None = None  # a stranger has yet to join
    greeted: bool = False


def person(member: Member) -> Message:
    return {"number": member.number, "name": member.name}


class Presence:
    def __init__(self, members: Members, loop: Loop) -> None:
        self._members, self._loop = members, loop
        self.sessions: dict[int, list[Session]] = {}
        self.followers: set[Session] = set()  # want to hear everybody come and go
        self._leaving: dict[int, Session] = {}

    def send(self, member: int, message: Message) -> None:
        for session in self.sessions.get(member, ()):
            session.connection.send(message)

    def add(self, session: Session, member: Member, *, quietly: bool) -> None:
        was_here = self._leaving.pop(member.number, None) or member.number in self.sessions
        self.sessions.setdefault(member.number, []).append(session)
        if not (was_here or quietly):
            friends = self._members.friends(member.number)
            for friend in friends:
                self.send(friend, {"type": "came", "friend": True, **person(member)})
            self._tell_followers(member, {"type": "came", "friend": False, **person(member)}, friends)

    def remove(self, session: Session, member: Member) -> None:
        def has_gone() -> None:
            if self._leaving.get(member.number) is session:
                del self._leaving[member.number]
                self._tell_followers(member, {"type": "went", **person(member)}, set())

        self.followers.discard(session)
        self.sessions[member.number].remove(session)
        if not self.sessions[member.number]:
            del self.sessions[member.number]
            self._leaving[member.number] = session
            self._loop.later(_GRACE, has_gone)

    def _tell_followers(self, member: Member, message: Message, told: set[int]) -> None:
        skipped = {member.number, *told, *self._members.kept_apart(member.number)} if self.followers else set()
        for session in list(self.followers):
            if session.member and session.member.number not in skipped:
                session.connection.send(message)
