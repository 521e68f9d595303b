"""A real club with its page, on loopback and in this process, and a tab that speaks to it with no browser."""

import asyncio
import json
import re
import socket
import time
from contextlib import suppress

from aiohttp import web
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from ludo_audio.club import server
from ludo_audio.club.club import Club
from ludo_audio.club.database import Database
from ludo_audio.club.gate import Gate
from ludo_audio.network import background
from ludo_audio.ui.web.at_club import add_page

LIMIT = 60  # seconds, only there to end a test that has failed


def on_server(function):
    """Runs on the thread that serves pages."""

    async def call():
        result = function()
        return await result if asyncio.iscoroutine(result) else result

    return asyncio.run_coroutine_threadsafe(call(), background.loop()).result(LIMIT)


class Served:
    def __init__(self, folder, port=0, behind=None):
        self.folder, self.port, self._behind = folder, port, behind
        folder.mkdir(parents=True, exist_ok=True)
        self.start()

    def start(self):
        async def start():
            self._database = Database(self.folder)
            self.club = Club(self._database, server.running_loop(), "Oak School")
            app = server.application(self.club, Gate(self._behind))
            self.site = add_page(app, self.folder)
            self._runner = web.AppRunner(app, shutdown_timeout=0.2)
            await self._runner.setup()
            await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
            self.port = self._runner.addresses[0][1]

        on_server(start)
        self.url = f"http://127.0.0.1:{self.port}"

    def stop(self):
        on_server(self._runner.cleanup)
        on_server(self._database.close)

    close = stop

    @property
    def visit(self):
        """The latest."""
        return list(self.site.visits.values())[-1]


class Tab:
    """Does what the page's script does, and keeps all that it was told. `meanwhile` runs while it waits."""

    def __init__(self, url, language="en", link="", voice=False, cookie="", meanwhile=lambda: None, **connecting):
        self.url, self.language, self.cookie, self.voice, self._meanwhile = url, language, cookie, voice, meanwhile
        self.frame, self.events, self.lines, self.history = {}, [], [], []
        self._heard, self._read, self._connecting = 0, 0, connecting
        self.open(link)

    def open(self, link="", hidden=False):
        headers = {"Accept-Language": self.language, "Cookie": self.cookie}
        address = f"ws{self.url.removeprefix('http')}/page/socket"
        options = {"origin": self.url, "additional_headers": headers, "proxy": None, "max_queue": None}
        self.socket = connect(address, **options | self._connecting).__enter__()
        self.set_cookie = self.socket.response.headers["Set-Cookie"]
        self.cookie, self.ended, self.closed = self.set_cookie.split(";")[0], None, False
        visit, self.frame = self.frame.get("visit", ""), {}
        with suppress(ConnectionClosed):  # it may be refused at once
            whereabouts = {"visit": visit, "heard": self._heard, "tab": id(self), "hidden": hidden}
            self.send(type="hello", link=link, voice=self.voice, **whereabouts)
        self.until(lambda: "title" in self.frame or self.ended)
        return self

    def close(self):
        self.socket.close()

    def cut(self):
        """With no goodbye, and losing what was on its way."""
        with suppress(OSError):  # it has been closed already
            self.socket.socket.shutdown(socket.SHUT_RDWR)
        self.socket.recv_events_thread.join(LIMIT)  # which closes it: closed under that thread, it logs an error

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def take(self, wait=0.0):
        """The next delivery, if one comes."""
        try:
            delivery = json.loads(self.socket.recv(wait))
        except TimeoutError:
            return None
        except ConnectionClosed:
            self.closed = True
            return None
        self.frame |= delivery["frame"]
        self.events += delivery["events"]
        for event in delivery["events"]:
            if event["type"] == "line":
                self.lines.append(event["text"])
                self._heard = event["number"]
            elif event["type"] == "notice":
                self.lines.append(event["text"])
            elif event["type"] == "history":
                self.history = event["lines"]
            elif event["type"] == "end":
                self.ended = event["text"]
        return delivery

    def until(self, happened):
        end = time.monotonic() + LIMIT
        while not (result := happened()):
            assert time.monotonic() < end, (self.frame.get("title"), self.labels, self.lines[-8:])
            self._meanwhile()
            self.take(0.005)
        return result

    def settle(self):
        """Takes all that the server has made of what was sent so far."""
        with suppress(ConnectionClosed):
            self.send(type="ping")
        end = time.monotonic() + LIMIT
        while self.take(0.05) != {"frame": {}, "events": []} and not self.closed:
            assert time.monotonic() < end
        return self

    def hear(self, pattern):
        """Waits for a line that has not been asked about yet."""
        self._read = self.until(
            lambda: next((n + 1 for n in range(self._read, len(self.lines)) if re.search(pattern, self.lines[n])), 0)
        )
        return self.lines[self._read - 1]

    @property
    def buttons(self):
        """In the order of the page."""
        frame = self.frame
        every = [frame.get("back"), frame.get("roll"), frame.get("entry"), *frame.get("rows", ())]
        return [button for button in (*every, *(frame.get("tools") or ())) if button and "press" in button]

    @property
    def labels(self):
        return [button["label"] for button in self.buttons]

    @property
    def choices(self):
        return [row for row in self.frame["rows"] if "token" in row]

    def press(self, button, text=""):
        """By its name in the frame. Returns what that made the game say at once."""
        before = len(self.lines)
        self.send(type="press", button=button, seen=self.frame.get("seen", 0), text=text)
        self.settle()
        return self.lines[before:]

    def tap(self, *labels):
        """Each by the start of its label, once it is there."""
        for label in labels:
            button = self.until(lambda label=label: next((b for b in self.buttons if b["label"].startswith(label)), 0))
            said = self.press(button["press"])
        return said

    def type(self, text):
        return self.press(self.until(lambda: self.frame.get("entry"))["press"], text)

    def key(self, key):
        before = len(self.lines)
        self.send(type="key", key=key)
        self.settle()
        return self.lines[before:]

    @property
    def over(self):
        return any(row.get("id") == "play-again" for row in self.frame.get("rows", ()))

    def move(self):
        """Rolls or takes the first choice, if it is time to."""
        while self.take():
            pass
        if self.choices:
            self.press(self.choices[0]["press"])
        elif (self.frame.get("roll") or {}).get("ready"):
            self.press("roll")

    def play_to_the_end(self):
        self.until(lambda: self.move() or self.over)

    def shorten_games(self):
        self.tap("Options", "Rule", "quick", "All options", "House rules", "Tokens", "1", "Back", "Back", "Back")
        return self
