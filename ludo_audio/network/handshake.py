"""From an open line to an encrypted channel, by SPAKE2.

host:  greeting: its versions, its table and a random id of this door
guest: hello: its versions, its way in and its half of the key exchange
host:  its half, or a refusal
guest: an encrypted empty object, which proves that it has the secret
host:  the same, or a refusal
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from spake2 import SPAKE2_A, SPAKE2_B

from ludo_audio.network import codec
from ludo_audio.network.channel import Channel
from ludo_audio.network.codec import field
from ludo_audio.network.connection import Failure, Message, Reason, Refused, Ticket, Way
from ludo_audio.network.invitation import Invitation, is_table_number
from ludo_audio.network.limits import Dropped
from ludo_audio.network.line import Line

VERSION = 1  # covers the game's messages too
OLDEST = 1  # that this release can still talk to

Credential = Invitation | Ticket | None  # None knocks


class Greeting(NamedTuple):
    table: str
    door: str
    data: bytes
    numbers: tuple[str, ...]  # all that lead to this table, the invitation's first


class Opening(NamedTuple):
    """A guest's half of a key exchange. It can be sent again, until a host has answered it with its own."""

    exchange: Any
    hello: Message


class Hello(NamedTuple):
    way: Way
    ticket: str | None
    message: Message
    greeting: bytes


async def greet(line: Line, table: str, door: str, numbers: Sequence[str] = ()) -> Hello:
    await line.open()
    fields = {"version": VERSION, "oldest": OLDEST, "table": table, "door": door}
    greeting = codec.encode(fields | ({"numbers": list(numbers)} if numbers else {}))
    line.send(greeting)
    hello = codec.decode(await line.receive())
    _check_versions(hello, too_old=Failure.GUEST_MUST_UPDATE, too_new=Failure.HOST_MUST_UPDATE)
    if hello.get("way") not in [*Way]:
        raise Dropped(Reason.JUNK)
    way = Way(hello["way"])
    return Hello(way, field(hello, "ticket", str) if way is Way.TICKET else None, hello, greeting)


async def challenge(line: Line, hello: Hello, secret: str) -> Channel:
    """Returns once the guest has proved the secret. The host then welcomes or refuses it."""
    exchange = SPAKE2_B(secret.encode(), idA=_identity(hello.message), idB=hello.greeting)
    line.send(codec.encode({"spake2": exchange.start().hex()}))
    channel = Channel(line, _finish(exchange, hello.message), hello.way, hello.ticket)
    proof = await line.receive()
    try:
        channel.incoming.unseal(proof)
    except Dropped:
        raise Refused(Failure.UNKNOWN_TICKET if hello.way is Way.TICKET else Failure.WRONG_INVITATION) from None
    return channel


def welcome(channel: Channel) -> None:
    channel.write(b"{}")


def refuse(line: Line, refusal: Refused) -> None:
    line.send(codec.encode({"refused": refusal.failure, "retry": refusal.retry}))


async def hear_greeting(line: Line) -> Greeting:
    await line.open()
    data = await line.receive()
    greeting = codec.decode(data)
    _check_versions(greeting, too_old=Failure.HOST_MUST_UPDATE, too_new=Failure.GUEST_MUST_UPDATE)
    if not is_table_number(field(greeting, "table", str)):
        raise Dropped(Reason.JUNK)
    numbers = field(greeting, "numbers", list) if greeting.get("numbers") else [greeting["table"]]
    return Greeting(greeting["table"], field(greeting, "door", str), data, tuple(map(str, numbers)))


def opening(greeting: Greeting, credential: Credential) -> Opening:
    ticket = credential.id if isinstance(credential, Ticket) else None
    way = Way.KNOCK if credential is None else Way.INVITATION if ticket is None else Way.TICKET
    hello = {"version": VERSION, "oldest": OLDEST, "way": way, "ticket": ticket}
    exchange = SPAKE2_A(credential.secret.encode() if credential else b"", idA=_identity(hello), idB=greeting.data)
    return Opening(exchange, hello | {"spake2": exchange.start().hex()})


async def enter(line: Line, greeting: Greeting, credential: Credential, half: Opening | None = None) -> Channel:
    exchange, hello = half or opening(greeting, credential)
    line.send(codec.encode(hello))
    key = _finish(exchange, _unless_refused(await line.receive(), may_retry=True))
    channel = Channel(line, key, hello["way"], hello["ticket"])
    channel.write(b"{}")
    answer = await line.receive()
    try:
        channel.incoming.unseal(answer)
    except Dropped:
        _unless_refused(answer, may_retry=False)  # or a false host could ask for guess after guess
        raise
    return channel


def _check_versions(theirs: Message, *, too_old: Failure, too_new: Failure) -> None:
    if field(theirs, "version", int) < OLDEST:
        raise Refused(too_old)
    if field(theirs, "oldest", int) > VERSION:
        raise Refused(too_new)


def _identity(hello: Message) -> bytes:
    """This and the greeting go into the key, so nobody on the way can change them."""
    return codec.encode({name: hello.get(name) for name in ("version", "oldest", "way", "ticket")})


def _finish(exchange: Any, theirs: Message) -> bytes:
    half = field(theirs, "spake2", str)
    if len(half) != 66:
        raise Dropped(Reason.JUNK)
    try:
        return bytes(exchange.finish(bytes.fromhex(half)))
    except Exception:  # spake2's errors for a bad point share no other base class
        raise Dropped(Reason.JUNK) from None


def _unless_refused(data: bytes, *, may_retry: bool) -> Message:
    answer = codec.decode(data)
    if "refused" in answer:
        failure = Failure(answer["refused"]) if answer["refused"] in [*Failure] else Failure.GUEST_MUST_UPDATE
        raise Refused(failure, retry=may_retry and answer.get("retry") is True)
    return answer
