"""A Tetraswap recording as a file. A file may come from a stranger, so nothing is taken on trust."""

import re
from math import inf
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from parlour.language import tr
from parlour.store import text
from parlour.store.files import read_start, write_whole
from parlour.store.formats import command_text
from parlour.store.formats.header import FormatHeader, LimitError, NewerError, Seed, Version, shifted, unpack
from parlour.tetraswap.board import MAX_WIDTH, Board, Colour
from parlour.tetraswap.feed import Pair
from parlour.tetraswap.match import MatchResult
from parlour.tetraswap.modes import MODES, check_setup
from parlour.tetraswap.players import PLAYERS
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.score import Tally
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.timing import TICKS_PER_SECOND, Timing
from parlour.words import SIZE_LIMIT, cause_of, clean_name

SUFFIX = ".parlour"
HEADER = FormatHeader("parlour-recording", version=3)

# A game by slow rules may last for hours. Inside these limits any recording is replayed in a few seconds.
LARGEST_MIB = 2
MOST_TICKS = 10 * 60 * 60 * TICKS_PER_SECOND
MOST_COMMANDS = 200_000
MOST_SCRIPTED_PAIRS = 1000

_MOST_BYTES = LARGEST_MIB * 2**20
_FORMAT_FIELD = re.compile(rb'^[^#\n]*"format"\s*:\s*"parlour-recording', re.MULTILINE)  # but in no comment
_Count = Annotated[int, Meta(ge=0, le=10**12)]


class RecordingError(ValueError):
    """A file that cannot be played as a recording. The message gives the cause, but not the file's name."""


class _Pair(Struct):
    colours: tuple[Colour, Colour]
    due: _Count
    column: Annotated[int, Meta(ge=1, le=MAX_WIDTH)] | None


class _Tally(Struct, omit_defaults=True):
    score: _Count
    shapes: _Count
    longest_chain: _Count
    run_bonus: _Count = 0


class _Result(Struct):
    ticks: _Count
    finished: bool
    winner: Annotated[int, Meta(ge=1)] | None
    players: list[_Tally]


class _Versions(FormatHeader):
    """The fields that are read first, since later rules may bring modes or players unknown here."""

    rules_version: Version
    mode: str


class _RecordingFile(_Versions, omit_defaults=True):
    """The layout is spelt out here, so that a change to the game's own classes cannot change it."""

    level: int
    players: tuple[str, ...]
    seed: Seed
    chosen: bool
    rules: dict[str, int]
    board: str
    script: list[_Pair]
    result: _Result
    commands: str
    carry: bool = False
    daily: str | None = None
    names: tuple[str, ...] = ()
    seat: Annotated[int, Meta(ge=1)] | None = None
    head_start: int = 0


def read_recording(path: Path) -> Recording:
    """The recording in a file, however an editor or a mail program has saved it since."""
    try:
        data = read_start(path, _MOST_BYTES + 1)
    except OSError as error:
        raise RecordingError(tr("the file cannot be read: {cause}", cause=error.strerror)) from error
    return parse_recording(data)


def parse_recording(data: bytes) -> Recording:
    """The recording in a file's contents. Raises `RecordingError`, with any technical detail in English."""
    if len(data) > _MOST_BYTES:
        raise RecordingError(
            tr("the file is larger than {size} MiB, the limit for a recording", size=LARGEST_MIB)
        )
    if not names_format(data):
        raise RecordingError(tr("the file is not a Parlour recording"))
    try:
        return decode(data)
    except NewerError as error:
        raise RecordingError(tr("the recording needs a newer Parlour: {detail}", detail=error)) from error
    except LimitError as error:
        raise RecordingError(tr("the recording is past a limit: {detail}", detail=error)) from error
    except ValueError as error:
        raise RecordingError(tr("the recording is damaged: {detail}", detail=cause_of(error))) from error


def write_recording(path: Path, recording: Recording) -> None:
    """Write a recording, whole or not at all. Raises `OSError`."""
    write_whole(path, encode(recording))


def looks_like_recording(path: Path) -> bool:
    """Whether a file is meant as a recording, though it may be a damaged one."""
    try:
        return path.is_file() and (
            path.suffix.lower() == SUFFIX or names_format(read_start(path, _MOST_BYTES))
        )
    except OSError:
        return False


def names_format(data: bytes) -> bool:
    """Whether a file's contents say that they are a recording."""
    return bool(_FORMAT_FIELD.search(data.replace(b"\0", b"")))  # UTF-16 pads each letter with a zero


def encode(recording: Recording) -> bytes:
    """A recording as one line of JSON. Players and columns are counted from 1 there."""
    setup, result = recording.setup, recording.result
    tallies = [
        _Tally(tally.score, tally.shapes, tally.longest_chain, tally.run_bonus) for tally in result.tallies
    ]
    file = _RecordingFile(
        HEADER.format,
        HEADER.version,
        setup.rules_version,
        mode=setup.mode,
        level=setup.level,
        players=setup.players,
        seed=str(setup.seed),
        chosen=setup.chosen,
        rules=msgspec.to_builtins(setup.timing),
        board=str(setup.board).replace("\n", "/"),
        script=[_Pair(pair.colours, pair.due, shifted(pair.column, 1)) for pair in setup.script],
        result=_Result(result.ticks, result.finished, shifted(result.winner, 1), tallies),
        commands=command_text.spell(recording.entries),
        carry=setup.carry,
        daily=setup.daily,
        names=recording.names,
        seat=shifted(recording.seat, 1),
        head_start=setup.head_start,
    )
    return msgspec.json.encode(file) + b"\n"


def decode(data: bytes, *, any_length: bool = False) -> Recording:
    """The reverse of `encode`. Raises `NewerError` for a later release's data, and else `ValueError`.

    `any_length` is for the player's own games, which may have been played on past the limits for a file.
    """
    source = text.decode(data)
    versions = unpack(source, HEADER, _Versions)
    mode = MODES.get(versions.mode, MODES["classic"])  # an unknown mode has had no second version here
    if versions.rules_version > len(mode.rulesets):
        raise NewerError("it was played by later rules")
    file = unpack(source, HEADER, _RecordingFile)
    setup = _setup(file)
    most_ticks = inf if any_length else _limit(MOST_TICKS, setup.board)
    most_commands = inf if any_length else _limit(MOST_COMMANDS, setup.board)
    if file.result.ticks > most_ticks:
        raise LimitError(f"it is longer than {most_ticks:,} ticks")
    entries = command_text.read(file.commands, setup, most_commands)
    if entries and entries[-1].tick > file.result.ticks:
        raise ValueError("its commands go on after its last tick")
    if len(file.names) not in (0, len(setup.players)) or (file.seat or 0) > len(file.names):
        raise ValueError("its names or its seat are not for its players")
    result, names = _result(file.result, len(setup.players)), tuple(map(clean_name, file.names))
    return Recording(setup, entries, result, names, shifted(file.seat, -1))


def _limit(usual: int, board: Board) -> int:
    """A larger board than the standard one is slower to play, so its limits are lower in proportion."""
    standard = Timing()
    return min(usual, usual * standard.width * standard.height // (board.width * board.height))


def _setup(file: _RecordingFile) -> Setup:
    if file.mode not in MODES or not set(file.players) <= set(PLAYERS):
        raise ValueError("its mode or one of its players is unknown")
    if unknown := file.rules.keys() - msgspec.to_builtins(Timing()).keys():
        raise ValueError(f"there is no rule {min(unknown)!r}")
    if len(file.board) > SIZE_LIMIT:
        raise LimitError(f"its board has more than {SIZE_LIMIT:,} characters")
    if len(file.script) > MOST_SCRIPTED_PAIRS:
        raise LimitError(f"its script has more than {MOST_SCRIPTED_PAIRS:,} pairs")
    setup = Setup(
        mode=file.mode,
        timing=msgspec.convert(file.rules, Timing),
        seed=int(file.seed),
        board=Board.parse(file.board),
        players=file.players,
        level=file.level,
        chosen=file.chosen,
        script=tuple(Pair(pair.colours, pair.due, shifted(pair.column, -1)) for pair in file.script),
        rules_version=file.rules_version,
        carry=file.carry,
        daily=file.daily,
        head_start=file.head_start,
    )
    check_setup(setup)
    return setup


def _result(claim: _Result, players: int) -> MatchResult:
    if len(claim.players) != players or (claim.winner or 0) > players:
        raise ValueError("its result is not for its players")
    tallies = tuple(_tally(each, claim.ticks) for each in claim.players)
    return MatchResult(claim.ticks, claim.finished, shifted(claim.winner, -1), tallies)


def _tally(claim: _Tally, ticks: int) -> Tally:
    """The chain bonus is whatever part of the score the shapes, the run and the time do not explain."""
    tally = Tally(ticks, claim.shapes, longest_chain=claim.longest_chain, run_bonus=claim.run_bonus)
    return tally._replace(chain_bonus=claim.score - tally.score)
