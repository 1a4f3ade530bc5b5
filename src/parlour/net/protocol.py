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
    Ready        ------------->    (before each round)
                 <-------------    RoundStart, when both players are ready
    Play         <------------>    Play, every few ticks
    CallOff      ------------->    (by a player who will wait no longer for the other)
    Goodbye      ------------->
"""

from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from parlour.net.invitation import is_code
from parlour.net.reasons import Fault, ProtocolError, Reason
from parlour.rng import check_seed
from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Command, Concession, Key
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.players import HUMAN, PLAYERS
from parlour.tetraswap.setup import LEVELS
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.tetraswap.versus.head_start import HEAD_STARTS
from parlour.words import LONGEST_NAME, NO_NAME, clean_name

PROTOCOL_VERSION = 3
MODE = "versus"
RULES_VERSION = len(MODES[MODE].rulesets)

LARGEST_MESSAGE = 16 * 1024  # bytes
MOST_TICKS = 15 * 60 * TICKS_PER_SECOND  # in a round. The pace ends every round long before that.
MOST_COMMANDS = 20_000  # from one player in a round
MOST_COMMANDS_AT_ONCE = 1000  # in one message
MOST_ROUNDS_TO_WIN = 99
SECRET_BYTES = 16  # of a token or a key, which travels as twice as many hex digits

# These times are in seconds.
STATUS_INTERVAL = 0.5
SILENCE = 1.5  # A player who has not answered for this long is away, and the match waits.
COUNTDOWN = 3  # before a round starts or goes on
PATIENCE = 10 * 60  # how long a room keeps a silent player's seat, and a player dials a silent server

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
        msgspec.structs.force_setattr(self, "name", clean_name(self.name) or NO_NAME)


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


class Hello(Message, frozen=True):
    """A visitor's first message. The token and the profile key are secrets that hold their seat."""

    code: str
    intent: Intent
    token: Secret  # new for each visit
    identity: Identity
    terms: Terms
    protocol: int = PROTOCOL_VERSION
    rules: int = RULES_VERSION
    options: Options = Options()  # Like the terms, they count only if this opens the room.
    profile: Secret | None = None  # the same for all of one player's visits to this room

    def __post_init__(self) -> None:
        if not is_code(self.code):
            raise ValueError("no room can have that code")


class Welcome(Message, frozen=True):
    """The visitor is in the room: in a seat, or with None, watching."""

    seat: SeatNumber | None


class Dismissal(Message, frozen=True):
    """The server's last word to a visitor. Its form stays the same in every version."""

    reason: Reason


class RoundStart(Message, frozen=True):
    """A round has begun. Whoever watches or returns later gets this too, and then the play so far."""

    round: Count  # from 1
    seed: int
    terms: Terms
    identities: tuple[Identity, Identity]
    wins: Wins  # before this round
    received: tuple[Tick, Tick]  # how many ticks of each seat the server has
    options: Options
    key: Secret  # the same for no other round, so that a player who is sent this one twice stores it once

    def __post_init__(self) -> None:
        check_seed(self.seed)

    def score_goes_on(self, wins: Wins, next_options: Options) -> bool:
        """Whether the next round belongs to the same match, if this one leaves the score at `wins`."""
        return not (self.options.decides(wins) or next_options.decides(wins))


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
    playing: bool  # True until the round is called off, or the server has this seat's last commands
    ready: bool  # for the next round
    in_round: bool  # False for a newcomer, who sat down after the latest round began


class Status(Message, frozen=True):
    """How the room stands. A round waits while any seat that is playing is away."""

    round: Count  # 0 before the first
    seats: tuple[SeatStatus | None, SeatStatus | None]
    watchers: Count
    received: tuple[Tick, Tick]  # as in `RoundStart`
    round_trips: tuple[Count, Count]  # from the server to each seat and back, in milliseconds
    clock: Count  # the room's age in milliseconds
    options: Options  # for the next round
    called_off_by: SeatNumber | None = None  # the seat that has called this round off


class Echo(Message, frozen=True):
    """The answer to a `Status`, which shows that messages get through both ways, and how fast."""

    clock: Count


class Ready(Message, frozen=True):
    """A player wants the round after this one, and gives the score in rounds. None takes that back."""

    round: Count
    wins: Wins | None
    options: Options  # those that the player has agreed to


class Rename(Message, frozen=True):
    """A player has a new name."""

    name: Name


class Change(Message, frozen=True):
    """A player sets the options for the next round."""

    options: Options


class CallOff(Message, frozen=True):
    """A player ends a round with no result."""

    round: Count


class Unseat(Message, frozen=True):
    """A player frees the other seat, if its holder is away and no round waits for them."""


class Goodbye(Message, frozen=True):
    """A visitor leaves for good. A player who names a fault closes the room."""

    fault: Fault | None = None
    forfeit: bool = False  # True if the player gives up the round in play, which is otherwise called off


InRoom = Play | Echo | Ready | Rename | Change | CallOff | Unseat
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
