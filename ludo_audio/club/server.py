"""The club on the web: its routes, and its life as a process."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from ludo_audio.club.club import Club
from ludo_audio.club.gate import Gate
from ludo_audio.club.socket_line import SocketLine
from ludo_audio.network.addresses import Address
from ludo_audio.network.clubs import LOBBY, TABLE, is_token
from ludo_audio.network.connection import Failure, Refused
from ludo_audio.table.loop import Loop
from ludo_audio.table.requests import Request
from ludo_audio.text.words import Refusal

CLUB, GATE = web.AppKey("club", Club), web.AppKey("gate", Gate)
_FIRST_REQUEST_SECONDS = 15


def running_loop() -> Loop:
    events = asyncio.get_running_loop()

    def later(seconds: float, function: Callable[[], None]) -> None:
        events.call_later(seconds, function)

    def think(job: Callable[[], Request], then: Callable[[Request], None]) -> None:
        events.call_soon(lambda: then(job()))  # a club's bots answer sooner than a thread could start

    return Loop(events.time, later, think)


def application(club: Club, gate: Gate) -> web.Application:
    async def close(app: web.Application) -> None:
        club.close()

    app = web.Application(client_max_size=4096)
    app[CLUB], app[GATE] = club, gate
    app.add_routes([web.get("/health", _health), web.get(LOBBY, _connect), web.get(TABLE + "{id}", _connect)])
    app.on_shutdown.append(close)
    return app


async def serve(app: web.Application, address: Address, ready: Callable[[Address], None]) -> None:
    """Until SIGTERM or Ctrl+C."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows, where Ctrl+C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    # aiohttp would log a malformed request word for word, token and all.
    logging.getLogger("aiohttp.server").addFilter(_without_requests)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3, keepalive_timeout=_FIRST_REQUEST_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address.host, address.port, backlog=2048).start()
        except OSError:
            raise Refusal("club-cannot-listen", address=str(address)) from None
        ready(Address(address.host, runner.addresses[0][1]))
        await stop.wait()
    finally:
        await runner.cleanup()


def _without_requests(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    return not type(error).__module__.startswith("aiohttp")


async def _health(request: web.Request) -> web.Response:
    well = request.app[CLUB].storing
    return web.json_response({"status": "ok" if well else "cannot-store"}, status=200 if well else 503)


async def _connect(request: web.Request) -> web.StreamResponse:
    club, gate, line = request.app[CLUB], request.app[GATE], SocketLine(request)
    if not gate.origin_is_ours(request.headers):
        raise web.HTTPForbidden
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme != "Bearer" or not is_token(token):
        raise web.HTTPUnauthorized(headers={"WWW-Authenticate": "Bearer"})
    if not line.socket.can_prepare(request):
        raise web.HTTPBadRequest
    try:
        caller = club.answer(request.path, token, gate.address(request.remote, request.headers))
    except Refused as refused:
        busy = refused.failure is Failure.TOO_MANY_CONNECTIONS
        raise web.HTTPTooManyRequests if busy else web.HTTPServiceUnavailable from None
    try:
        with suppress(ConnectionError):
            await line.serve(caller)
    finally:
        caller.release()
    return line.socket
