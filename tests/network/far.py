"""The far end of a table, played by a test: messages as they are on the wire, through the real door and dialer."""

from ludo_audio.network import background
from ludo_audio.network.addresses import Address
from ludo_audio.network.connection import Reason, Ticket
from ludo_audio.network.dialer import Dialer
from ludo_audio.network.door import Door
from tests.dispatcher import wait_for
from tests.network.peers import INVITATION


def _at_once(callback):
    callback()


class _Far:
    """It notes what happens on the network's thread, so a test has only to wait until it is so."""

    def __init__(self):
        self.connection, self.messages, self.reasons = None, [], []

    def connected(self, connection):
        self.connection = connection

    def received(self, connection, message):
        self.messages.append(message)

    def disconnected(self, connection, reason):
        if connection is self.connection:
            self.connection = None
        self.reasons.append(reason)

    def of_type(self, kind):
        return [message for message in self.messages if message["type"] == kind]

    def send(self, *messages):
        connection = wait_for(lambda: self.connection)
        for message in messages:
            connection.send(message)

    def cut(self):
        """The line dies with no goodbye."""
        connection, self.connection = self.connection, None
        background.soon(connection.line.cut, Reason.LOST)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class FarGuest(_Far):
    """Once it has been given a ticket, it dials again after every cut."""

    def __init__(self, table, credential, relays=(), address=None):
        super().__init__()
        self.failures = []
        self.failed = self.failures.append
        self._dialer = Dialer(table, credential, relays, address, False, _at_once, self)
        self.close = self._dialer.close

    def received(self, connection, message):
        if message["type"] == "ticket":
            self._dialer.use_ticket(Ticket(message["id"], message["secret"]))
        super().received(connection, message)


class FarHost(_Far):
    """It lets in `INVITATION` and the latest ticket that it has sent, and answers each hello with `welcome`."""

    def __init__(self, relays=(), welcome=()):
        super().__init__()
        self.address, self.welcome = None, welcome
        self._door = Door(INVITATION, [], relays, "127.0.0.1", 0, _at_once, self)
        self.close = self._door.close
        wait_for(lambda: self.address)

    def listening(self, port):
        self.address = Address("127.0.0.1", port)

    def relay_changed(self, relay, up):
        pass

    def received(self, connection, message):
        if message["type"] == "hello":
            self.send(*self.welcome)
        super().received(connection, message)

    def send(self, *messages):
        for message in messages:
            if message["type"] == "ticket":
                self._door.allow([Ticket(message["id"], message["secret"])])
        super().send(*messages)
