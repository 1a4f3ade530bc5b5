"""The messages between a server and its visitors. Each is one JSON object, with every field bounded.

Each player plays their own well at once, and sends its commands with their ticks. The server passes
them on, and the other side plays them in its copy of that well, a little later. Nothing has to be
delayed or taken back, because an attack flies for longer than a message does.

    visitor                        server
    Hello        ------------->
                 <-------------    Welcome, or Dismissal
                 <-------------    Status, twice a second
    Echo         ------------->
    Rename       ------------->
    Change       ------------->    (the rounds to win, or the head start)
    Ready        ------------->    (before each round; Unready takes it back)
                 <-------------    RoundStart, when both players are ready
    Play         <------------>    Play, every few ticks
    Goodbye      ------------->

Protocol 1 is still spoken, and it refuses any field that it does not know. So each field that protocol 2
has added is left out of a message while it has its default, and `for_first_protocol` resets those fields.
"""

from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from parlour.net.invitation import check_code
from parlour.net.reasons import FIRST_PROTOCOL_REASONS, Fault, ProtocolError, Reason
from parlour.rng import check_seed
from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Command, Concession, Key
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.players import HUMAN, PLAYERS
from parlour.tetraswap.setup import LEVELS
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.tetraswap.versus.head_start import HEAD_STARTS
from parlour.words import LONGEST_NAME, clean_name

FIRST_PROTOCOL = 1
PROTOCOL_VERSION = 2
MODE = "versus"
RULES_VERSION = len(MODES[MODE].rulesets)

LARGEST_MESSAGE = 16 * 1024  # bytes
MOST_TICKS = 15 * 60 * TICKS_PER_SECOND  # in a round. The pace ends every round long before that.
MOST_COMMANDS = 20_000  # from one player in a round
MOST_COMMANDS_AT_ONCE = 1000  # in one message
MOST_ROUNDS_TO_WIN = 99

# These times are in seconds.
STATUS_INTERVAL = 0.5
SILENCE = 1.5  # A player who has not answered for this long is away, and the match waits.
ALLOWANCE = 30  # how long a player may keep the other waiting in a round
COUNTDOWN = 3  # before a round starts or goes on
HOST_AWAITED = 10 * 60  # how long a room waits for a host who is not heard from
# How long a program of each protocol goes on dialling a server that has fallen silent during a round.
PATIENCE = {FIRST_PROTOCOL: 40, PROTOCOL_VERSION: 90}

_TIMING = MODES[MODE].rulesets[-1].timing
_CELLS = [Cell(column, row) for row in range(_TIMING.height) for column in range(_TIMING.width)]
# A command travels as its index in this list.
COMMANDS: list[Command] = [*Key, *Concession, *_CELLS]
COMMAND_NUMBERS = {command: number for number, command in enumerate(COMMANDS)}

Count = Annotated[int, Meta(ge=0, lt=2**53)]
Tick = Annotated[int, Meta(ge=0, le=MOST_TICKS)]
NumberedCommand = tuple[Tick, Annotated[int, Meta(ge=0, lt=len(COMMANDS))]]
Level = Annotated[int, Meta(ge=LEVELS[0], le=LEVELS[-1])]
Wins = tuple[Annotated[int, Meta(ge=0, le=9999)], Annotated[int, Meta(ge=0, le=9999)]]
SeatNumber = Annotated[int, Meta(ge=0, le=1)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Secret = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
# "open" joins the room, or opens it. "return" and "watch" come back after a dropped connection.
# "resume" is a return by a player who needs to be sent their own commands too.
Intent = Literal["open", "join", "return", "watch", "resume"]


class Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    """The base of every message. Its class's name, in small letters, travels in the field `type`."""


class Identity(Struct, frozen=True, forbid_unknown_fields=True):
    """What a visitor is called, and whether a person or a bot gives their commands."""

    name: Name
    player: str = HUMAN  # a key of `PLAYERS`

    def __post_init__(self) -> None:
        if self.player not in PLAYERS:
            raise ValueError("there is no such kind of player")
        msgspec.structs.force_setattr(self, "name", clean_name(self.name) or "Player")


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """What the player who opens a room chooses for its rounds. Without a seed, each gets a new one."""

    level: Level = LEVELS[0]
    seed: int | None = None

    def __post_init__(self) -> None:
        check_seed(self.seed or 0)


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """What either player may change between rounds."""

    first_to: Annotated[int, Meta(ge=1, le=MOST_ROUNDS_TO_WIN)] | None = None  # None plays on without end.
    head_start: Annotated[int, Meta(ge=HEAD_STARTS[0], le=HEAD_STARTS[-1])] = 0

    def decides(self, wins: Wins) -> bool:
        """Whether a score in rounds ends the match."""
        return self.first_to is not None and max(wins) >= self.first_to


FIRST_OPTIONS = Options()  # as protocol 1 plays. A message leaves out only this very object.


class Hello(Message, frozen=True):
    """A visitor's first message. The token and the profile key are secrets that hold their seat."""

    code: str
    intent: Intent
    token: Secret  # new for each visit
    identity: Identity
    terms: Terms
    protocol: int = PROTOCOL_VERSION
    rules: int = RULES_VERSION
    options: Options | UnsetType = UNSET  # Like the terms, they count only if this opens the room.
    profile: Secret | UnsetType = UNSET  # the same for all of one player's visits to this room

    def __post_init__(self) -> None:
        check_code(self.code)
        if self.protocol == FIRST_PROTOCOL and (self.options or self.profile or self.intent == "resume"):
            raise ValueError("the first protocol has no such greeting")


class Welcome(Message, frozen=True):
    """The visitor is in the room: in a seat, or with None, watching."""

    seat: SeatNumber | None
    opened: bool  # True if this visitor has just opened the room


class Dismissal(Message, frozen=True):
    """The server's last word to a visitor. Its form stays the same in every version."""

    reason: Reason


class RoundStart(Message, frozen=True, omit_defaults=True):
    """A round has begun. Whoever arrives or returns during it gets this too, and then the play so far."""

    round: Count  # from 1
    seed: int
    terms: Terms
    identities: tuple[Identity, Identity]
    wins: Wins  # before this round
    received: tuple[Tick, Tick]  # how many ticks of each seat the server has
    options: Options = FIRST_OPTIONS

    def __post_init__(self) -> None:
        check_seed(self.seed)


class Play(Message, frozen=True):
    """All of one seat's commands from the tick `start` up to the tick `end`, not including it."""

    round: Count
    seat: SeatNumber
    start: Tick
    end: Tick
    commands: Annotated[list[NumberedCommand], Meta(max_length=MOST_COMMANDS_AT_ONCE)]
    check: Count | None = None  # the checksum of the well after `end` ticks
    lead: Annotated[int, Meta(ge=-MOST_TICKS, le=MOST_TICKS)] = 0  # `end`, less the other seat's last known
    last: bool = False  # True if the round is over for this seat


class SeatStatus(Struct, frozen=True, forbid_unknown_fields=True):
    """Who has a seat, and how they stand."""

    identity: Identity
    away: bool
    playing: bool  # True until the server has this seat's last commands of the round
    ready: bool  # for the next round


class Status(Message, frozen=True, omit_defaults=True):
    """How the room stands. A round waits while any seat that is playing is away."""

    round: Count  # 0 before the first
    seats: tuple[SeatStatus | None, SeatStatus | None]
    watchers: Count
    allowances: tuple[Count, Count]  # the seconds that each seat has left before it forfeits
    round_trips: tuple[Count, Count]  # from the server to each seat and back, in milliseconds
    clock: Count  # the room's age in milliseconds
    options: Options | None = None  # for the next round
    oldest_protocol: Count = FIRST_PROTOCOL  # among the players


class Echo(Message, frozen=True):
    """The answer to a `Status`, which shows that messages get through both ways, and how fast."""

    clock: Count


class Ready(Message, frozen=True, omit_defaults=True):
    """A player wants the round after this one, and says how the score in rounds now stands."""

    round: Count
    wins: Wins
    options: Options | None = None  # those that the player has agreed to. None agrees to any.


class Unready(Message, frozen=True):
    """A player takes back their `Ready`."""

    round: Count


class Rename(Message, frozen=True):
    """A player has a new name."""

    name: Name


class Change(Message, frozen=True):
    """A player sets the options for the next round."""

    options: Options


class Goodbye(Message, frozen=True):
    """A visitor leaves for good. A player who names a fault closes the room."""

    fault: Fault | None = None


InRoom = Play | Echo | Ready | Unready | Rename | Change
FromVisitor = Hello | InRoom | Goodbye
FromServer = Welcome | Dismissal | RoundStart | Play | Status
Decoded = TypeVar("Decoded")


class _Greeting(Struct):
    """The part of a `Hello` that every version has."""

    protocol: int
    rules: int


GREETINGS = msgspec.json.Decoder(_Greeting)
VISITOR_MESSAGES: msgspec.json.Decoder[FromVisitor] = msgspec.json.Decoder(FromVisitor)
SERVER_MESSAGES: msgspec.json.Decoder[FromServer] = msgspec.json.Decoder(FromServer)


def for_first_protocol(message: FromServer) -> FromServer:
    """A server's message without anything that protocol 2 has added."""
    match message:
        case RoundStart():
            return replace(message, options=FIRST_OPTIONS)
        case Status():
            return replace(message, options=None, oldest_protocol=FIRST_PROTOCOL)
        case Dismissal(reason):
            return Dismissal(FIRST_PROTOCOL_REASONS.get(reason, reason))
    return message


def encode(message: Message) -> bytes:
    """A message as UTF-8."""
    return msgspec.json.encode(message)


def decode(data: bytes, decoder: msgspec.json.Decoder[Decoded]) -> Decoded:
    """The message in some bytes. Raises `ProtocolError` for anything else."""
    if len(data) > LARGEST_MESSAGE:
        raise ProtocolError("flood")
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ProtocolError("garbled") from error
