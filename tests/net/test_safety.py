"""Strangers: at the door, in a seat, and behind the server."""

import json
import logging
from random import Random
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from parlour.net import protocol
from parlour.net.client.session import GIVE_UP_AT_FIRST, REDIAL_PAUSE, RoomSession
from parlour.net.protocol import (
    COMMAND_NUMBERS,
    COUNTDOWN,
    PATIENCE,
    CallOff,
    Change,
    Dismissal,
    Echo,
    Goodbye,
    Identity,
    Options,
    Play,
    Ready,
    Rename,
    RoundStart,
    SeatStatus,
    Status,
    Unseat,
    Welcome,
)
from parlour.net.reasons import EXPLANATIONS
from parlour.net.server import lobby, room
from parlour.tetraswap.commands import Concession, Key
from tests.net.support import READY, TERMS, ScriptedLink, World, altered, hello, recording
from tools.network.guest import CODE
from tools.network.simulated import Line

UP, FORFEIT = COMMAND_NUMBERS[Key.UP], COMMAND_NUMBERS[Concession.FORFEIT]
RESIGN = COMMAND_NUMBERS[Concession.RESIGN]
EVE = Identity("Eve")
START = RoundStart(1, 1, TERMS, (EVE, EVE), (0, 0), (0, 0), Options(), "a" * 32)
STATUS = Status(1, (SeatStatus(EVE, False, True, False, True),) * 2, 0, (0, 0), (0, 0), 0, Options())


def play(start, end, *commands, seat=1, **fields):
    return Play(1, seat, start, end, list(commands), **fields)


def against_eve(world):
    ann, eve = world.guest(), world.stranger(hello(), READY)
    world.run(COUNTDOWN + 0.5, frame=0.05)
    return ann, eve


def test_joining_never_opens_a_room_and_a_code_ignores_case(world):
    assert world.stranger(hello(intent="join")).dismissal == "code"
    assert world.guest().session.welcome == Welcome(0)
    assert world.guest(code=CODE.lower(), intent="join").session.welcome == Welcome(1)


def test_the_server_inside_the_program_has_no_room_but_the_hosts():
    world = World(only_code=CODE)
    assert world.stranger(hello("ANOTHER")).dismissal == "one-room"
    assert world.guest().session.welcome.seat == 0


@pytest.mark.parametrize(
    "fields", [{"rules": 1}, {"protocol": 1}, {"protocol": 2}, {"protocol": 4, "code": ["of another form"]}]
)
def test_another_version_is_told_so(world, fields):
    assert world.stranger(altered(hello(), **fields)).dismissal == "version"


@pytest.mark.parametrize("intent", ["join", "open", "return"])
def test_guessing_is_slowed_and_then_even_the_right_code_tells_nothing(world, intent):
    world.guest()
    answers = [world.stranger(hello(f"GUESS{number}", intent)).dismissal for number in range(15)]
    assert answers.index("guessing") == lobby.GUESS_BURST
    assert world.stranger(hello()).dismissal == "guessing"
    assert world.guest("Bo").session.seat == 1
    world.run(5, frame=0.1)
    assert world.stranger(hello()).heard[0] == Welcome(None)


def test_only_its_token_takes_a_seat_back_and_no_guesser_can_prevent_that(world):
    ann, bo = world.pair(line := Line(address="192.0.2.66"))
    line.cut_until = world.server.now + 1
    world.run(0.5)
    assert world.stranger(hello(intent="return")).dismissal == "seat"
    assert world.stranger(hello(name="Ann")).heard[0].seat is None
    for number in range(12):
        world.stranger(hello(f"GUESS{number}", "join"))
    world.run(2)
    assert ann.session.connected
    assert not bo.session.paused


def test_a_second_connection_with_the_same_token_replaces_the_first(world):
    first, second = world.stranger(greeting := hello()), world.stranger(greeting)
    assert (first.dismissal, second.heard[0].seat) == ("replaced", 0)


def test_a_code_can_be_used_again_the_moment_that_its_room_has_closed(world):
    world.stranger(hello())
    world.server.lobby.rooms[CODE.casefold()].close("idle")
    visitor = world.server.lobby.connect("192.0.2.1", world.server.now, lambda: None)
    world.server.lobby.receive(visitor, protocol.encode(hello()), world.server.now)
    assert visitor.next_message() == Welcome(0)


def test_guessers_past_those_that_are_remembered_share_one_limit(world, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_GUESSERS", 1)
    monkeypatch.setattr(lobby, "GUESS_BURST", 1)
    strangers = [world.stranger(hello(intent="join"), address=f"192.0.2.{number}") for number in range(3)]
    assert [stranger.dismissal for stranger in strangers] == ["code", "code", "guessing"]


def test_a_connection_that_says_nothing_is_closed(world):
    stranger = world.stranger()
    assert world.run_until(lambda: stranger.link.failure) == pytest.approx(lobby.TIMEOUT_SECONDS, abs=0.3)


def test_rooms_watchers_and_connections_are_limited(world, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_ROOMS", 1)
    monkeypatch.setattr(lobby, "MOST_VISITORS_FROM_ONE_ADDRESS", 12)
    answers = [world.stranger(hello()).dismissal for _ in range(room.MOST_WATCHERS + 3)]
    assert answers == [None] * (room.MOST_WATCHERS + 2) + ["room-full"]
    assert world.stranger(hello("ANOTHER")).dismissal == "server-full"
    world.stranger(), world.stranger()
    assert world.stranger(hello()).dismissal == "server-full"


def test_connections_that_say_nothing_do_not_fill_the_server(world, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_VISITORS", 2)
    for _ in range(5):
        world.stranger()
    assert [world.guest().session.ended for _ in range(3)] == [None, None, "server-full"]


@pytest.mark.parametrize(("greeting", "reason"), [(hello(), "flood"), (hello(intent="watch"), "guessing")])
def test_nobody_can_have_the_round_sent_again_and_again(world, greeting, reason):
    world.guest()
    answers = []
    for _ in range(110):
        stranger = world.stranger(greeting)
        stranger.link.close()
        answers.append(stranger.dismissal)
        world.visitors.remove(stranger)
    assert set(answers) == {None, reason}


def test_nothing_is_remembered_of_those_who_have_gone(world):
    world.pair()
    world.stranger(), world.stranger(hello("GUESSED", "join"))
    world.visitors.clear()
    world.run(PATIENCE + 2, frame=1)
    assert [value for value in vars(world.server.lobby).values() if isinstance(value, dict) and value] == []


def test_a_room_where_nothing_is_played_is_closed(world, monkeypatch):
    monkeypatch.setattr(room, "IDLE_SECONDS", 2)
    ann = world.guest()
    world.run(2.5)
    assert ann.session.ended == "idle"


def test_a_name_stays_text_and_the_log_has_no_code_token_or_key(world, caplog):
    caplog.set_level(logging.DEBUG, "parlour")
    world.stranger(
        altered(hello(profile="a" * 32), identity={"name": "\x1b[2J\u202eEve\nroom 9 %s"}), Goodbye()
    )
    world.run(0.3)
    assert caplog.messages == ["room 1 opened by '[2J Eve room 9 %s'", "room 1 closed after 0 rounds: empty"]


@pytest.mark.parametrize(
    ("messages", "reason"),
    [
        ([play(0, 6), play(0, 12, (3, UP))], "past"),
        ([play(0, 6, (2, UP)), play(0, 12)], "past"),
        ([play(0, 6), play(6, 12, (3, UP))], "past"),
        ([play(0, 6, (4, UP), (2, UP))], "past"),
        ([play(0, 200)], "future"),
        ([play(3, 6)], "future"),
        ([play(0, 6, (6, UP))], "future"),
        ([play(0, 6, check=1)], "disagreement"),
        ([play(0, 6, last=True)], "disagreement"),
        ([play(0, 6, seat=0)], "garbled"),
        ([play(0, 6, (0, FORFEIT))], "garbled"),
        ([play(0, 6, (0, 999))], "garbled"),
        ([hello()], "garbled"),
        ([replace(READY, round=2)], "garbled"),
        ([b"[" * 9000], "garbled"),
        ([b'{"a":' + b"[" * 9000], "garbled"),
        ([b" " * 20_000], "flood"),
        ([Echo(0)] * 400, "flood"),
        ([play(tick, tick + 1, *[(tick, UP)] * 1000) for tick in range(21)], "flood"),
    ],
)
def test_a_players_fault_ends_the_match_with_its_reason(world, messages, reason):
    ann, eve = against_eve(world)
    eve.send(*messages)
    world.run(0.5)
    assert ann.session.ended == eve.dismissal == reason
    assert not world.server.lobby.rooms


def test_a_late_message_about_an_earlier_round_is_ignored(world):
    ann, eve = against_eve(world)
    eve.send(Play(0, 1, 0, 6, [(2, UP)]), READY)
    world.run(0.5)
    assert (ann.session.ended, ann.session.round.logs[1].end, ann.session.opponent.ready) == (None, 0, False)


def test_duplicates_are_ignored(world):
    ann, eve = against_eve(world)
    eve.send(play(0, 6, (2, UP)), play(0, 6, (2, UP)), play(2, 9, (2, UP), (7, UP)), play(0, 3, (2, UP)))
    world.run(0.5)
    assert [entry.tick for entry in recording(ann).entries] == [2, 7]


@pytest.mark.parametrize(
    "message", [play(0, 6), replace(READY, round=1), CallOff(1), Unseat(), Goodbye("disagreement"), b"?"]
)
def test_a_watcher_can_spoil_nothing(world, message):
    ann, _ = world.pair()
    eve = world.stranger(hello(), message)
    world.run(0.3)
    assert eve.dismissal
    assert (ann.session.ended, ann.session.paused) == (None, False)


def test_a_player_who_answers_but_does_not_play_wins_nothing_and_the_round_can_be_called_off(world):
    ann, eve = against_eve(world)
    world.run(40, frame=0.1)
    assert (ann.session.round.starved, ann.session.between_rounds) == (True, False)
    ann.session.call_off()
    world.run(0.7)
    eve.send(play(0, 6, (0, RESIGN), last=True))
    world.run(0.7)
    assert (ann.session.abandoned, ann.session.round.wins, ann.session.ended) == (True, (0, 0), None)


def test_a_seat_cannot_be_freed_under_a_player_who_is_there_or_whom_a_round_waits_for(world):
    ann, eve = world.guest(line=(line := Line()), ready=False), world.stranger(hello(), READY)
    world.run(1)
    eve.send(Unseat())
    ann.session.set_ready(ready=True)
    world.run(1)
    line.cut_until = world.server.now + 3
    world.run(2)
    eve.send(Unseat())
    world.run(4)
    assert (ann.session.ended, ann.session.connected, ann.session.between_rounds) == (None, True, False)


def visit(*script):
    link = ScriptedLink(*script)
    session = RoomSession(lambda: link, CODE, "join", EVE, TERMS)
    for _ in range(len(script) + 8):
        session.update(0.1)
        session.countdown = 0
        session.tick()
    return session


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ([START], "garbled"),
        ([Welcome(0), play(0, 6)], "garbled"),
        ([Welcome(0), START, altered(START, round=2)], "garbled"),
        ([Welcome(None), *(altered(START, round=number) for number in range(9))], "flood"),
        ([Welcome(0), START, play(0, 500)], "future"),
        ([Welcome(0), START, play(0, 6), play(0, 6, (1, UP))], "past"),
        ([Welcome(None), START, play(0, 2, seat=0), play(0, 2, check=1)], "disagreement"),
        ([altered(Dismissal("code"), reason="Visit example.org to fix this")], "garbled"),
    ],
)
def test_a_servers_fault_ends_the_visit_with_its_reason(script, reason):
    assert visit(*script).ended == reason


def test_a_server_cannot_move_a_returning_player_to_another_seat():
    links = [ScriptedLink(Welcome(0)), ScriptedLink(Welcome(1))]
    links[0].failure = "dropped"
    session = RoomSession(Mock(side_effect=links), CODE, "join", EVE, TERMS)
    for _ in range(3):
        session.update(REDIAL_PAUSE)
    assert session.ended == "garbled"


def test_a_server_that_keeps_hanging_up_is_dialled_only_once_in_a_while():
    link = ScriptedLink(Welcome(0))
    link.failure = "dropped"
    session = RoomSession(dial := Mock(return_value=link), CODE, "join", EVE, TERMS)
    for _ in range(15):
        session.update(REDIAL_PAUSE / 10)
    assert dial.call_count == 2


@pytest.mark.parametrize(("failures", "ended"), [(1, None), (2, None), (3, "unreachable")])
def test_a_first_connection_that_fails_is_dialled_again_as_safari_needs(failures, ended):
    failed = ScriptedLink()
    failed.failure = "unreachable"
    dial = Mock(side_effect=[*[failed] * failures, ScriptedLink(Welcome(0))])
    session = RoomSession(dial, CODE, "join", EVE, TERMS)
    for _ in range(40):
        session.update(0.1)
    assert (session.ended, session.seat) == (ended, None if ended else 0)


def test_a_server_that_never_answers_is_given_up():
    session = RoomSession(ScriptedLink, CODE, "join", EVE, TERMS)
    for _ in range(GIVE_UP_AT_FIRST + 1):
        session.update(1)
    assert session.ended == "unreachable"


def test_a_result_is_not_final_on_the_servers_word_about_the_round_before():
    over = replace(STATUS, received=(40, 40))
    first = START, play(0, 1, (0, RESIGN), last=True), over
    session = visit(Welcome(0), *first, replace(START, round=2), Play(2, 1, 0, 40, []))
    assert session.round.start.round == 2
    session.round.apply(Concession.RESIGN)
    for _ in range(9):
        session.tick()
    assert session.round.match.over
    assert not session.finished


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    5,
    44,
    46,
    54_000,
    2**64,
    0.5,
    "",
    "\ud800",
    "x" * 99,
    [],
    [[0, 6]],
    {},
]


def mutated(random, message):
    """A message as it is, with one value changed at any depth, or with its bytes damaged."""
    data, choice = protocol.encode(message), random.random()
    if choice < 0.7:
        return data
    if choice < 0.75:
        at = random.randrange(len(data))
        return data[:at] + random.randbytes(random.randrange(3)) + data[at + random.randrange(3) :]
    part = whole = json.loads(data)
    while True:
        key = random.choice(list(part) if isinstance(part, dict) else range(len(part)))
        if not (isinstance(part[key], dict | list) and part[key] and random.random() < 0.8):
            part[key] = random.choice(ODD_VALUES)
            return json.dumps(whole).encode()
        part = part[key]


CHOICES = [Rename("Eva"), Change(Options(2, -1)), Ready(0, (0, 0), Options(3)), Ready(0, None, Options())]


def random_hello(random, code):
    token = random.randbytes(16).hex()
    profile = random.choice("abcdef") * 32
    return hello(code, random.choice(["open"] * 9 + ["resume"]), token, profile=profile)


def random_plays(random, seats):
    ends = dict.fromkeys(seats, 0)
    for seat in random.choices(seats, k=5):
        start = ends[seat]
        ends[seat] += random.randint(1, 4)
        commands = [(start, random.randrange(12)) for _ in range(random.randrange(3))]
        yield play(start, ends[seat], *commands, seat=seat, last=random.random() < 0.1)


def test_no_message_to_the_server_crashes_it_or_reaches_another_room(world):
    bystanders = world.pair(code="ELSEWHERE", terms=TERMS)
    lobby_, random, now, reasons = world.server.lobby, Random(0), world.server.now, set()
    for number in range(1000):
        visitors = [lobby_.connect(f"{number}", now, lambda: None) for _ in range(3)]
        for visitor in visitors:
            lobby_.receive(visitor, mutated(random, random_hello(random, f"FUZZED{number}")), now)
            lobby_.receive(visitor, protocol.encode(Echo(0)), now)
        for visitor in visitors[:2]:
            lobby_.receive(visitor, mutated(random, random.choice(CHOICES)), now)
        for visitor in visitors[:2]:
            lobby_.receive(visitor, protocol.encode(READY), now)
        lobby_.advance(now)
        later = [
            Ready(1, (1, 0), Options()),
            Ready(1, None, Options()),
            CallOff(1),
            Unseat(),
            *CHOICES,
            Echo(0),
            Goodbye(forfeit=True),
            Goodbye(),
        ]
        for message in [*random_plays(random, [0, 1]), *later]:
            visitor = visitors[message.seat] if isinstance(message, Play) else random.choice(visitors)
            lobby_.receive(visitor, mutated(random, message), now)
        for visitor in visitors:
            lobby_.receive(visitor, protocol.encode(Goodbye()), now)
            while message := visitor.next_message():
                assert protocol.decode(protocol.encode(message), protocol.SERVER_MESSAGES) == message
                reasons.add(getattr(message, "reason", None))
            lobby_.disconnect(visitor)
    assert {"garbled", "past", "future", "version"} <= reasons
    world.run(1)
    assert not any(guest.session.ended or guest.session.paused for guest in bystanders)


def test_no_message_from_the_server_crashes_a_session():
    random, endings = Random(0), set()
    for _ in range(1000):
        start = replace(START, received=(random.choice([0, 0, 3]), 0), options=Options(2, -1))
        later = [
            replace(STATUS, options=Options(3, 1), received=(3, 3), called_off_by=random.choice([None, 0])),
            start,
            *random_plays(random, [0, 1]),
            Dismissal("stopped"),
        ]
        if random.random() < 0.2:
            random.shuffle(later)
        opening = [Welcome(random.choice([0, 1, None])), start]
        session = visit(*(mutated(random, message) for message in opening + later))
        endings.add(session.ended)
        if session.round:
            assert session.round.recording().result.ticks < 30
    assert {"garbled", "past", "future", "disagreement", "stopped"} <= endings <= set(EXPLANATIONS)
