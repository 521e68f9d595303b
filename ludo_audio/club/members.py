"""Who belongs to the club, on which devices, and whom each has made a friend, blocked or reported."""

import hashlib
import hmac
import secrets
from typing import NamedTuple

from ludo_audio.club import limits
from ludo_audio.club.database import Database
from ludo_audio.club.names import look, member_name
from ludo_audio.network.clubs import RECOVERY_DIGITS
from ludo_audio.text.names import name_key
from ludo_audio.text.words import Refusal

FRIEND, BLOCK = "friend", "block"
_MEMBER = "SELECT number, name, banned FROM members"


class Member(NamedTuple):
    number: int
    name: str
    banned: bool = False


class Report(NamedTuple):
    made: float
    by: Member
    about: Member
    chat: list[tuple[str, str]]  # names and words


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_code(digits: int) -> str:
    return f"{secrets.randbelow(10**digits):0{digits}}"


class Members:
    def __init__(self, database: Database) -> None:
        self._database, self._rows = database, database.rows

    @property
    def closed(self) -> bool:
        return bool(self._database.fact("word"))

    def set_word(self, word: str) -> None:
        """With none, the club is open."""
        self._database.set_fact("word", hashed(name_key(word)) if name_key(word) else "")

    def word_fits(self, word: str) -> bool:
        return not self.closed or hmac.compare_digest(self._database.fact("word"), hashed(name_key(word)))

    def everyone(self) -> list[Member]:
        return self._found("ORDER BY number")

    def numbered(self, number: int) -> Member:
        if not (found := self._found("WHERE number = ?", number) if 0 < number < 2**63 else []):
            raise Refusal("club-no-such-member")
        return found[0]

    def called(self, text: str) -> Member:
        """By number, or else by name."""
        if text.isdecimal() and len(text) < 19:
            return self.numbered(int(text))
        if not (found := self._found("WHERE look = ?", look(text))):
            raise Refusal("club-no-such-member")
        return found[0]

    def with_token(self, token: str) -> Member | None:
        found = self._found("WHERE number = (SELECT member FROM devices WHERE token = ?)", hashed(token))
        return found[0] if found else None

    def free_name(self, text: str, owner: int | None = None) -> str:
        name = member_name(text)
        taken = any(other.number != owner for other in self._found("WHERE look = ?", look(name)))
        if taken or look(name) == look(self._database.fact("name")):
            raise Refusal("club-name-taken")
        return name

    def add(self, text: str, token: str) -> Member:
        with self._database.writing():
            name = self.free_name(text)
            self._rows("INSERT INTO members (name, look, joined) VALUES (?, ?, ?)", name, look(name), self._now())
            number = self._database.value("SELECT last_insert_rowid()")
            self._add_device(number, token)
        return Member(number, name)

    def link(self, number: int, token: str) -> None:
        with self._database.writing():
            if len(self._rows("SELECT 1 FROM devices WHERE member = ?", number)) >= limits.DEVICES:
                raise Refusal("club-list-is-full")
            self._add_device(number, token)

    def new_recovery_code(self, number: int) -> str:
        code = new_code(RECOVERY_DIGITS)
        self._database.write("UPDATE members SET recovery = ? WHERE number = ?", hashed(code), number)
        return code

    def recover(self, code: str, token: str) -> Member | None:
        """The code works once. The member's other devices are forgotten, since somebody else may have them."""
        with self._database.writing():
            for member in self._found("WHERE recovery = ?", hashed(code)):
                if member.banned:
                    raise Refusal("club-banned")
                self._rows("UPDATE members SET recovery = NULL WHERE number = ?", member.number)
                self._rows("DELETE FROM devices WHERE member = ?", member.number)
                self._add_device(member.number, token)
                return member
        return None

    def delete(self, number: int) -> None:
        """With all that refers to them."""
        self._database.write("DELETE FROM members WHERE number = ?", number)

    # The owner's orders, which a running club picks up

    def ban(self, number: int, banned: bool) -> None:
        with self._database.writing():
            self._rows("UPDATE members SET banned = ? WHERE number = ?", banned, number)
            self._rows("INSERT INTO orders (member, text) VALUES (?, '')", number)

    def rename(self, number: int, text: str) -> str:
        with self._database.writing():
            name = self.free_name(text, number)
            self._rows("UPDATE members SET name = ?, look = ? WHERE number = ?", name, look(name), number)
            self._rows("INSERT INTO orders (member, text) VALUES (?, '')", number)
        return name

    def announce(self, text: str) -> None:
        self._database.write("INSERT INTO orders (text) VALUES (?)", text)

    def take_orders(self) -> list[tuple[int | None, str]]:
        """Each is a member who has changed, or words for everyone."""
        if orders := self._rows("SELECT number, member, text FROM orders ORDER BY number"):
            self._database.write("DELETE FROM orders WHERE number <= ?", orders[-1][0])
        return [(member, text) for _, member, text in orders]

    # Friends and blocks. Each is one member's tie to another, and two ties make a friendship.

    def tie(self, number: int, other: int, kind: str | None) -> None:
        with self._database.writing():
            self._rows("DELETE FROM ties WHERE member = ? AND other = ?", number, other)
            if kind != FRIEND:
                self._rows("DELETE FROM ties WHERE member = ? AND other = ? AND kind = ?", other, number, FRIEND)
            if kind and len(self.tied(number, kind)) >= (limits.FRIENDS if kind == FRIEND else limits.BLOCKS):
                raise Refusal("club-list-is-full")
            if kind:
                self._rows("INSERT INTO ties VALUES (?, ?, ?)", number, other, kind)

    def tied(self, number: int, kind: str) -> set[int]:
        return {other for (other,) in self._rows("SELECT other FROM ties WHERE member = ? AND kind = ?", number, kind)}

    def tied_to(self, number: int, kind: str) -> set[int]:
        return {other for (other,) in self._rows("SELECT member FROM ties WHERE other = ? AND kind = ?", number, kind)}

    def friends(self, number: int) -> set[int]:
        return self.tied(number, FRIEND) & self.tied_to(number, FRIEND)

    def kept_apart(self, number: int) -> set[int]:
        """Whoever has blocked whom."""
        return self.tied(number, BLOCK) | self.tied_to(number, BLOCK)

    # Reports

    def report(self, number: int, about: int) -> None:
        """With the chat that the club sent to the reporter, at the tables where they heard that member."""
        heard = "SELECT rowid, member, text FROM chat WHERE instr(heard_by, ?)"
        there = "table_id IN (SELECT table_id FROM chat WHERE member = ? AND instr(heard_by, ?))"
        # The reported member's own lines come first, so that others' chatter cannot push them out.
        latest = f"{heard} AND {there} ORDER BY member = ? DESC, rowid DESC LIMIT {limits.REPORTED_LINES}"
        with self._database.writing():
            self._rows("INSERT INTO reports (made, member, about) VALUES (?, ?, ?)", self._now(), number, about)
            report = self._database.value("SELECT last_insert_rowid()")
            for _, member, text in sorted(self._rows(latest, f" {number} ", about, f" {number} ", about)):
                self._rows("INSERT INTO reported VALUES (?, ?, ?)", report, member, text)

    def reports(self) -> list[Report]:
        said = (
            "SELECT name, text FROM reported JOIN members ON number = member WHERE report = ? ORDER BY reported.rowid"
        )
        return [
            Report(made, self.numbered(by), self.numbered(about), self._rows(said, number))
            for number, made, by, about in self._rows("SELECT * FROM reports ORDER BY number")
        ]

    def _add_device(self, number: int, token: str) -> None:
        self._rows("INSERT OR REPLACE INTO devices VALUES (?, ?)", hashed(token), number)

    def _found(self, condition: str, *values: object) -> list[Member]:
        return [Member(n, name, bool(banned)) for n, name, banned in self._rows(f"{_MEMBER} {condition}", *values)]

    def _now(self) -> float:
        return self._database.now()
