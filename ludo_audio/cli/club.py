"""`ludo-audio club`: runs a club until it is told to stop."""

import asyncio
import gc
import logging
import sys
from contextlib import closing, suppress
from pathlib import Path

import ifaddr

from ludo_audio.cli.arguments import Arguments
from ludo_audio.club import server
from ludo_audio.club.club import Club
from ludo_audio.club.database import Database, only_club_in
from ludo_audio.club.gate import Gate
from ludo_audio.network import clubs
from ludo_audio.network.addresses import EVERYWHERE, Address, BadAddress, listen_from
from ludo_audio.text.messages import Messages
from ludo_audio.text.names import table_name
from ludo_audio.text.words import Refusal, say
from ludo_audio.ui.web.at_club import add_page

log = logging.getLogger(__name__)


def run_club(arguments: Arguments, messages: Messages, folder: Path) -> int:
    try:
        host = listen_from(arguments.text("listen") or "127.0.0.1")
    except BadAddress as bad:
        raise Refusal("bad-listen-address", option="--listen", value=bad.text[:60]) from None
    port = arguments.number("port", 0, 65535)
    gate = Gate(None if (url := arguments.text("url")) is None else clubs.club_address(url))
    given_name = None if (given := arguments.text("name")) is None else table_name(given)

    def ready(address: Address) -> None:
        # All that has been made so far lasts, and looking through it for garbage would hold up every table.
        gc.freeze()
        # Among visitors' Apps a large collection takes half a second, so young ones are small and full ones rare.
        gc.set_threshold(700, 10, 300)
        url = gate.url or f"http://{address._replace(host=reachable(address.host))}"
        print(messages.text(say("club-is-open", address=url)), flush=True)

    async def run(database: Database) -> None:
        name = given_name or database.fact("name") or messages.text(say("club-default-name"))
        if name != database.fact("name"):
            with suppress(Refusal):  # a full disk must not keep the club from starting
                database.set_fact("name", name)
        app = server.application(Club(database, server.running_loop(), name, messages), gate)
        add_page(app, folder)
        await server.serve(app, Address(host, clubs.PORT if port is None else port), ready)

    logging.basicConfig(stream=sys.stderr, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("ludo_audio").setLevel(logging.INFO)
    allow_many_connections()
    sys.setswitchinterval(0.0005)  # the coach thinks on a thread of its own, and must let each roll by
    with only_club_in(folder), closing(Database(folder)) as database, suppress(KeyboardInterrupt):
        asyncio.run(run(database))
    log.info("stopped")
    return 0


def reachable(host: str) -> str:
    """An address that members can type, for a club that listens on all of this computer's."""
    if host != EVERYWHERE:
        return host
    own = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str))
    return next((ip for ip in own if not ip.startswith(("127.", "169.254."))), "127.0.0.1")


def allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        least, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 65536 if most == resource.RLIM_INFINITY else min(most, 65536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(least, wanted), most))
