"""Connections with no socket: messages cross as JSON when the test lets them."""

import json
from collections import deque

from ludo_audio.network.connection import Reason, Way


class End:
    def __init__(self, wires, handler, way, ticket):
        self._wires, self.handler, self.way, self.ticket, self.open = wires, handler, way, ticket, True

    def send(self, message):
        if self.open:
            self._wires.later(self.other.handler.received, self.other, json.loads(json.dumps(message)))

    def close(self, reason=Reason.CLOSED):
        if self.open:
            self.open = self.other.open = False
            self._wires.later(self.handler.disconnected, self, reason)
            self._wires.later(self.other.handler.disconnected, self.other, Reason.LEFT)


class Wires:
    """`dial` leads to one hosted table."""

    def __init__(self, table):
        self._table, self._calls = table, deque()

    def later(self, function, *arguments):
        self._calls.append((function, arguments))

    def carry(self):
        while self._calls:
            function, arguments = self._calls.popleft()
            function(*arguments)

    def dial(self, number, credential, address, handler):
        near, far = (End(self, side, Way.INVITATION, None) for side in (handler, self._table))
        near.other, far.other, near.table, near.use_ticket = far, near, number, lambda ticket: None
        self.later(self._table.connected, far)
        self.later(handler.connected, near)
        return near
