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
    ALLOWANCE,
    COMMAND_NUMBERS,
    COUNTDOWN,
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
    Unready,
    Welcome,
)
from parlour.net.reasons import EXPLANATIONS
from parlour.net.server import lobby, room
from parlour.net.server.occupant import SEAT_KEPT_SECONDS
from parlour.tetraswap.commands import Concession, Key
from tests.net.support import READY, TERMS, ScriptedLink, World, altered, hello, recording
from tools.network.guest import CODE
from tools.network.simulated import Line

UP, FORFEIT = COMMAND_NUMBERS[Key.UP], COMMAND_NUMBERS[Concession.FORFEIT]
RESIGN = COMMAND_NUMBERS[Concession.RESIGN]
EVE = Identity("Eve")
START = RoundStart(1, 1, TERMS, (EVE, EVE), (0, 0), (0, 0))
STATUS = Status(1, (SeatStatus(EVE, False, True, False),) * 2, 0, (30, 30), (0, 0), 0)


def play(start, end, *commands, seat=1, **fields):
    return Play(1, seat, start, end, list(commands), **fields)


def against_eve(world):
    ann, eve = world.guest(), world.stranger(hello(), READY)
    world.run(COUNTDOWN + 0.5, frame=0.05)
    return ann, eve


def test_joining_never_opens_a_room_and_a_code_ignores_case(world):
    assert world.stranger(hello(intent="join")).dismissal == "code"
    assert world.guest().session.welcome == Welcome(0, opened=True)
    assert world.guest(code=CODE.lower(), intent="join").session.welcome == Welcome(1, opened=False)


def test_the_server_inside_the_program_has_no_room_but_the_hosts():
    world = World(only_code=CODE)
    assert world.stranger(hello("ANOTHER")).dismissal == "one-room"
    assert world.stranger(altered(hello("ANOTHER"), protocol=1)).dismissal == "code"
    assert world.guest().session.welcome.opened


@pytest.mark.parametrize("fields", [{"rules": 1}, {"protocol": 3, "code": ["of another form"]}])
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
    assert world.stranger(hello()).heard[0] == Welcome(None, opened=False)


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
    assert visitor.next_message() == Welcome(0, opened=True)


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
    world.run(SEAT_KEPT_SECONDS + 1, frame=0.5)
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
        ([Ready(2, (0, 0))], "garbled"),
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
    eve.send(Play(0, 1, 0, 6, [(2, UP)]), Ready(0, (0, 0)))
    world.run(0.5)
    assert (ann.session.ended, ann.session.round.logs[1].end, ann.session.opponent.ready) == (None, 0, False)


def test_duplicates_are_ignored(world):
    ann, eve = against_eve(world)
    eve.send(play(0, 6, (2, UP)), play(0, 6, (2, UP)), play(2, 9, (2, UP), (7, UP)), play(0, 3, (2, UP)))
    world.run(0.5)
    assert [entry.tick for entry in recording(ann).entries] == [2, 7]


@pytest.mark.parametrize("message", [play(0, 6), Ready(1, (0, 0)), Goodbye("disagreement"), b"?"])
def test_a_watcher_can_spoil_nothing(world, message):
    ann, _ = world.pair()
    eve = world.stranger(hello(), message)
    world.run(0.3)
    assert eve.dismissal
    assert (ann.session.ended, ann.session.paused) == (None, False)


def test_a_player_who_answers_but_plays_too_slowly_forfeits(world):
    ann, eve = against_eve(world)
    for tick in range(ALLOWANCE + 3):
        eve.send(play(tick, tick + 1))
        world.run(1, frame=0.05)
    assert ann.session.finished
    assert recording(ann).result.winner == 0


def test_coming_and_going_cannot_hold_a_match_up_for_ever(world):
    ann, greeting = world.guest(), hello()
    for _ in range(25):
        world.stranger(greeting, READY)
        world.run(0.5, frame=0.05)
    world.run_until(lambda: ann.session.finished, most=COUNTDOWN + 1)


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
        ([Welcome(0, False), play(0, 6)], "garbled"),
        ([Welcome(0, False), START, altered(START, round=2)], "garbled"),
        ([Welcome(None, False), *(altered(START, round=number) for number in range(9))], "flood"),
        ([Welcome(0, False), START, play(0, 500)], "future"),
        ([Welcome(0, False), START, play(0, 6), play(0, 6, (1, UP))], "past"),
        ([Welcome(None, False), START, play(0, 2, seat=0), play(0, 2, check=1)], "disagreement"),
        ([altered(Dismissal("code"), reason="Visit example.org to fix this")], "garbled"),
    ],
)
def test_a_servers_fault_ends_the_visit_with_its_reason(script, reason):
    assert visit(*script).ended == reason


def test_a_server_cannot_move_a_returning_player_to_another_seat():
    links = [ScriptedLink(Welcome(0, False)), ScriptedLink(Welcome(1, False))]
    links[0].failure = "dropped"
    session = RoomSession(Mock(side_effect=links), CODE, "join", EVE, TERMS)
    for _ in range(3):
        session.update(REDIAL_PAUSE)
    assert session.ended == "garbled"


def test_a_server_that_keeps_hanging_up_is_dialled_only_once_in_a_while():
    link = ScriptedLink(Welcome(0, False))
    link.failure = "dropped"
    session = RoomSession(dial := Mock(return_value=link), CODE, "join", EVE, TERMS)
    for _ in range(15):
        session.update(REDIAL_PAUSE / 10)
    assert dial.call_count == 2


def test_a_server_that_never_answers_is_given_up():
    session = RoomSession(ScriptedLink, CODE, "join", EVE, TERMS)
    for _ in range(GIVE_UP_AT_FIRST + 1):
        session.update(1)
    assert session.ended == "unreachable"


def test_a_result_is_not_final_on_the_servers_word_about_the_round_before():
    over = replace(STATUS, seats=(SeatStatus(EVE, away=False, playing=False, ready=False),) * 2)
    first = START, play(0, 1, (0, RESIGN), last=True), over
    session = visit(Welcome(0, False), *first, replace(START, round=2), Play(2, 1, 0, 40, []))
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


CHOICES = [Rename("Eva"), Change(Options(2, -1)), Ready(0, (0, 0), Options(3)), Unready(0)]


def random_hello(random, code):
    token = random.randbytes(16).hex()
    if random.random() < 0.2:
        return hello(code, token=token, protocol=protocol.FIRST_PROTOCOL)
    profile = random.choice("abcdef") * 32
    return hello(code, random.choice(["open"] * 9 + ["resume"]), token, options=Options(3), profile=profile)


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
        later = [Ready(1, (1, 0), Options()), Unready(1), *CHOICES, Echo(0), *[Goodbye()] * 3]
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
            replace(STATUS, options=Options(3, 1), oldest_protocol=2),
            start,
            *random_plays(random, [0, 1]),
            Dismissal("stopped"),
        ]
        if random.random() < 0.2:
            random.shuffle(later)
        opening = [Welcome(random.choice([0, 1, None]), False), start]
        session = visit(*(mutated(random, message) for message in opening + later))
        endings.add(session.ended)
        if session.round:
            assert session.round.recorder.recording().result.ticks < 30
    assert {"garbled", "past", "future", "disagreement", "stopped"} <= endings <= set(EXPLANATIONS)
