"""Programs and servers of protocol 1. The messages here are as the release wrote them: never change them."""

import json
import re

from parlour.net.client.session import RoomSession
from parlour.net.protocol import COUNTDOWN, Identity, Options, Terms
from parlour.tetraswap.commands import Concession
from tests.net.support import ScriptedLink, resign
from tools.network.guest import CODE
from tools.network.simulated import Line

HELLO = (
    '{"type":"hello","code":"K7M2QX","intent":"%s","token":"%s","identity":{"name":"Old","player":"human"},'
    '"terms":{"level":1,"seed":1},"protocol":1,"rules":2}'
)
ECHO = '{"type":"echo","clock":%d}'
RESIGNATION = (
    '{"type":"play","round":1,"seat":%d,"start":0,"end":1,"commands":[[0,5]],'
    '"check":null,"lead":0,"last":true}'
)
READY = '{"type":"ready","round":1,"wins":[1,0]}'
VERSION = '{"type":"dismissal","reason":"version"}'
WELCOME = '{"type":"welcome","seat":0,"opened":true}'
STATUS = (
    '{"type":"status","round":0,"seats":[{"identity":{"name":"Old","player":"human"},"away":false,'
    '"playing":false,"ready":true},null],"watchers":0,"allowances":[30,30],"round_trips":[0,0],"clock":100}'
)
ROUND_START = (
    '{"type":"roundstart","round":1,"seed":1,"terms":{"level":1,"seed":1},"identities":[{"name":"Old",'
    '"player":"human"},{"name":"Bo","player":"human"}],"wins":[0,0],"received":[0,0]}'
)


def fields(message):
    """The names of a message's fields, at any depth."""
    return set(re.findall(r'"(\w+)":', message))


FIELDS = {
    json.loads(each)["type"]: fields(each)
    for each in (VERSION, WELCOME, STATUS, ROUND_START, RESIGNATION % 0)
}


class OldProgram:
    """It answers each status, and fails on any message whose fields are not exactly those of protocol 1."""

    def __init__(self, world, token="0", intent="open"):
        self.link, self.heard = world.server.dial(Line()), {}
        self.send(HELLO % (intent, token * 32))
        world.visitors.append(self)
        world.run(0.7)

    def send(self, message):
        self.link.send(message.encode())

    def frame(self, seconds):
        for data in self.link.receive():
            message = json.loads(data)
            assert fields(data.decode()) == FIELDS[message["type"]]
            self.heard[message["type"]] = message
            if message["type"] == "status":
                self.send(ECHO % message["clock"])


def test_two_old_programs_start_at_once(world):
    first, second = OldProgram(world), OldProgram(world, "1")
    assert (
        first.heard["roundstart"]
        == second.heard["roundstart"]
        == json.loads(ROUND_START.replace("Bo", "Old"))
    )


def test_an_old_program_counts_as_ready_whatever_is_changed_and_plays_a_new_one(world):
    ann = world.guest(options=Options(first_to=2), ready=False).session
    old = OldProgram(world)
    for options in Options(first_to=3), Options(first_to=3, head_start=1):
        ann.change(options)
        world.run(2.5)
    assert (ann.options, ann.opponent.ready, ann.status.oldest_protocol) == (Options(first_to=3), True, 1)
    ann.set_ready(ready=True)
    world.run(COUNTDOWN + 1)
    old.send(RESIGNATION % 1)
    world.run(1)
    assert (ann.finished, ann.round.wins, old.heard["play"]["last"]) == (True, (1, 0), True)
    old.send(READY)
    ann.ask_for_rematch()
    world.run(1)
    assert old.heard["roundstart"]["wins"] == [1, 0]


def test_a_room_with_a_head_start_refuses_an_old_program_and_sends_an_old_watcher_away(world):
    ann = world.guest(ready=False).session
    watcher = OldProgram(world, intent="watch")
    ann.change(Options(head_start=-1))
    world.run(0.3)
    assert watcher.heard["dismissal"] == OldProgram(world, "1").heard["dismissal"] == json.loads(VERSION)


def test_an_old_watcher_is_not_sent_a_past_round_that_had_a_head_start(world):
    ann, _ = world.pair(options=Options(head_start=1))
    resign(world, ann)
    ann.session.change(Options())
    assert set(OldProgram(world).heard) == {"welcome", "status"}


def test_an_old_program_is_given_only_reasons_that_it_knows(world):
    assert OldProgram(world, intent="return").heard["dismissal"]["reason"] == "seat"


def test_an_old_program_cannot_send_what_is_new(world):
    old = OldProgram(world)
    old.send('{"type":"change","options":{"head_start":1}}')
    world.run(0.3)
    assert old.heard["dismissal"]["reason"] == "garbled"


def test_a_new_program_dials_an_old_server_again_and_does_without_what_is_new():
    over = STATUS.replace('"round":0', '"round":1').replace('"ready":true', '"ready":false')
    links = ScriptedLink(VERSION.encode()), ScriptedLink(WELCOME.encode(), STATUS.encode())
    greeting = CODE, "open", Identity("Old"), Terms(seed=1)
    session = RoomSession(iter(links).__next__, *greeting, options=Options(2, 1), profile="a" * 32)
    for _ in range(3):
        session.update(0.1)
    session.rename("New")
    session.change(Options(3))
    links[1].script += [ROUND_START.encode(), (RESIGNATION % 1).encode(), *[over.encode()] * 48]
    for _ in range(50):
        session.update(0.1)
        session.tick()
    session.ask_for_rematch()
    hello, *later = (data.decode() for data in links[1].sent)
    assert hello == HELLO % ("open", json.loads(hello)["token"])
    assert {json.loads(each)["type"] for each in later} == {"echo", "play", "ready"}
    assert (later[-1], session.options) == (READY, None)
    assert session.round.match.wells[1].conceded is Concession.RESIGN


def test_a_server_that_speaks_neither_protocol_ends_the_visit():
    session = RoomSession(lambda: ScriptedLink(VERSION.encode()), CODE, "open", Identity("Ann"), Terms())
    for _ in range(2):
        session.update(0.1)
    assert session.ended == "version"
