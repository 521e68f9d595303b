"""A magic-wormhole transit relay joins two connections that show the same token from different sides."""

import asyncio
import hashlib
import secrets
from collections.abc import Callable

from ludo_audio.network import background
from ludo_audio.network.addresses import Address
from ludo_audio.network.connection import Failure, Reason, Refused
from ludo_audio.network.limits import Dropped
from ludo_audio.network.line import Stream
from ludo_audio.network.routes import connect

# All guests show one side, or they would be joined to each other.
HOST_SIDE, GUEST_SIDE = "0" * 16, "1" * 16
RENEW_SECONDS = 20.0  # a relay may drop a connection that has waited for 30
_SETTLE_SECONDS = 0.25


async def pair(
    relay: Address, table: str, side: str, seconds: float, waiting: Callable[[], None] = lambda: None
) -> Stream | None:
    """A stream to the other side, or None if nobody came in time. `waiting` is called if the relay lets us wait.

    Raises Dropped if the relay hangs up, as it does to all who wait whenever two others are joined.
    """
    reader, writer = await connect(relay, otherwise=Failure.RELAY_DOWN)
    token = hashlib.sha256(f"ludo-audio table {table}".encode()).hexdigest()
    writer.write(f"please relay {token} for side {side}\n".encode())
    settled = background.loop().call_later(_SETTLE_SECONDS, waiting)
    answer = None
    try:
        async with asyncio.timeout(seconds):
            answer = await reader.readexactly(3)
    except TimeoutError:
        return None
    except (OSError, EOFError):
        raise Dropped(Reason.LOST) from None
    finally:
        settled.cancel()
        if answer != b"ok\n":
            writer.transport.abort()
    if answer != b"ok\n":
        raise Refused(Failure.RELAY_DOWN)
    return reader, writer


def try_relay(relay: Address, seconds: float = 5) -> Failure | None:
    """Passes a byte through the relay, blocking for `seconds` at most. None means that it works."""
    return asyncio.run_coroutine_threadsafe(_try(relay, seconds), background.loop()).result()


async def _try(relay: Address, seconds: float) -> Failure | None:
    table = secrets.token_hex(16)

    async def swap_bytes(side: str) -> Failure | None:
        stream = None
        try:
            async with asyncio.timeout(seconds):
                if stream := await pair(relay, table, side, seconds):
                    stream[1].write(b"?")
                    if await stream[0].read(1) == b"?":
                        return None
        except Refused as refusal:
            return refusal.failure
        except (Dropped, OSError):
            pass
        finally:
            if stream:
                stream[1].close()
        return Failure.RELAY_DOWN

    first, second = await asyncio.gather(swap_bytes(HOST_SIDE), swap_bytes(GUEST_SIDE))
    return first or second
