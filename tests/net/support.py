"""A simulated server with guests that are honest, and strangers that say whatever a test likes."""

import json
import secrets
from functools import partial

import pytest
from msgspec.structs import replace

from parlour.net import protocol
from parlour.net.protocol import COUNTDOWN, Dismissal, Echo, Hello, Identity, Options, Ready, Status, Terms
from parlour.tetraswap.commands import Concession
from tools.network.guest import CODE, Guest
from tools.network.simulated import Line, SimulatedServer
from tools.network.trial import FRAME

TERMS = Terms(seed=1)
READY = Ready(0, (0, 0), Options())


def hello(code=CODE, intent="open", token=None, name="Eve", **fields):
    return Hello(code, intent, token or secrets.token_hex(16), Identity(name), TERMS, **fields)


def altered(message, **fields):
    """The bytes of a message with fields that its class would not allow."""
    return json.dumps(json.loads(protocol.encode(message)) | fields).encode()


class Stranger:
    """It answers every status, so as not to count as away, and does nothing else by itself."""

    def __init__(self, link):
        self.link, self.heard = link, []

    def send(self, *messages):
        for message in messages:
            self.link.send(message if isinstance(message, bytes) else protocol.encode(message))

    def frame(self, seconds):
        for data in self.link.receive():
            self.heard.append(message := protocol.decode(data, protocol.SERVER_MESSAGES))
            if isinstance(message, Status):
                self.send(Echo(message.clock))

    @property
    def dismissal(self):
        return next((message.reason for message in self.heard if isinstance(message, Dismissal)), None)


class ScriptedLink:
    """A server that says what a test has put in `script`."""

    failure = None

    def __init__(self, *script):
        self.script = [each if isinstance(each, bytes) else protocol.encode(each) for each in script]
        self.sent = []

    def receive(self):
        return [self.script.pop(0)] if self.script else []

    def send(self, data):
        protocol.decode(data, protocol.VISITOR_MESSAGES)
        self.sent.append(data)

    def close(self):
        pass


class World:
    def __init__(self, only_code=None):
        self.server = SimulatedServer(only_code)
        self.visitors = []

    def guest(self, name="Ann", line=None, **options):
        guest = Guest(partial(self.server.dial, line or Line()), name, **{"terms": TERMS} | options)
        return self._add(guest)

    def stranger(self, *messages, address="192.0.2.66"):
        stranger = Stranger(self.server.dial(Line(address=address)))
        stranger.send(*messages)
        return self._add(stranger)

    def pair(self, first_line=None, second_line=None, **options):
        """Two guests, a second into their round."""
        guests = self.guest("Ann", first_line, **options), self.guest("Bo", second_line, **options)
        self.run(COUNTDOWN + 2)
        return guests

    def kill(self, guest, line):
        """End a guest's program, with no goodbye."""
        self.visitors.remove(guest)
        line.cut_until = float("inf")
        self.run(2 * FRAME)

    def run(self, seconds, frame=FRAME):
        for _ in range(round(seconds / frame)):
            self.server.advance(frame)
            for visitor in self.visitors:
                visitor.frame(frame)

    def run_until(self, done, most=60):
        """Returns the seconds that it took."""
        start = self.server.now
        while not done():
            if self.server.now - start > most:
                pytest.fail(f"it has not happened in {most} s")
            self.run(0.05, 0.05)
        return self.server.now - start

    def _add(self, visitor):
        self.visitors.append(visitor)
        self.run(2 * FRAME)
        return visitor


def resign(world, guest):
    guest.session.round.apply(Concession.RESIGN)
    world.run(1)


def recording(guest):
    """What a guest would keep, but for which side it is."""
    return replace(guest.session.round.recording(), seat=None)


def ticks(guest):
    return guest.session.round.match.wells[guest.session.seat].ticks
