"""What a link holds after its `#`: today's game, a deal, a puzzle or a recording.

    daily
    war/4/7?ties=highest&name1=Ann       the players and the deal's number, then any house rules and names
    war/AS-10H/KD-2C?seed=7              each player's cards
    puzzle/G--Y/G--Y/YGGY?par=2          the rows from the top, then any par, title and note
    game/eNqVUk1v…                       a recording's file, compressed

Parlour writes each with a check ahead of it (`link_check.py`), and reads it with or without. A form is read
for ever once it has been released. None ends in punctuation, since chats strip that. A link may come from a
stranger, so nothing in it is taken on trust. `net/invitation.py` has a room's link.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

import msgspec

from parlour.language import tr
from parlour.link_check import LinkError, with_check
from parlour.store.formats import recordings
from parlour.store.formats.header import LimitError, NewerError
from parlour.tetraswap.board import EMPTY
from parlour.tetraswap.puzzles.puzzle import UNTITLED, Puzzle
from parlour.tetraswap.replay.recording import Recording
from parlour.war.cards import DECK
from parlour.war.deal import PLAYERS, Deal
from parlour.war.game import STANDARD_RULES, Game
from parlour.war.rules import Rules
from parlour.words import cause_of, clean_name, plain

LONGEST_IN_A_CHAT = 2000  # characters, which is the least that the usual chats allow in a message
LARGEST_RECORDING = 256 * 1024  # bytes, once expanded
LONGEST_RUN = 100  # characters between two slashes. Some chats break a link at a much longer run.

_CARDS = {str(card): card for card in DECK}
_NAME_OPTIONS = [f"name{seat + 1}" for seat in range(PLAYERS[-1])]
_RULE_OPTIONS = {rule.replace("_", "-"): rule for rule in asdict(STANDARD_RULES)}
_TRACKING_OPTION = re.compile(r"utm_\w+|fbclid")  # Some chats and mail programs add these to any link.


class DailyGame(NamedTuple):
    """The daily game of whichever day the link is opened on."""


Linked = DailyGame | Game | Puzzle | Recording


class NewerLinkError(LinkError):
    """A link of a form, or with a rule or a recording, that only a later release may know."""


def write(thing: Linked) -> str:
    """The part of a link after its `#`, with its check."""
    match thing:
        case Game():
            return with_check(_write_war(thing.deal, thing.rules))
        case Puzzle():
            return with_check(_write_puzzle(thing))
        case Recording():
            return with_check(_write_game(thing))
    return with_check("daily")


def read(link: str) -> Linked:
    """What a link holds, from the part after its `#` and its check. Raises `LinkError`.

    The technical detail at the end of an error's message is not translated.
    """
    path, _, query = link.partition("?")
    form, *parts = path.split("/")
    if form not in _READERS:
        raise NewerLinkError(tr("This link is another site's, or needs a newer Parlour."))
    options = parse_qsl(query, keep_blank_values=True)
    try:
        return _READERS[form](
            parts, {name: text for name, text in options if not _TRACKING_OPTION.match(name)}
        )
    except NewerError as error:
        raise NewerLinkError(tr("This link needs a newer Parlour: {detail}.", detail=error)) from error
    except LimitError as error:
        raise LinkError(tr("This link is past a limit: {detail}.", detail=error)) from error
    except ValueError as error:
        raise LinkError(tr("This link is cut short or damaged: {detail}.", detail=cause_of(error))) from error


def _joined(parts: list[str], options: Mapping[str, object]) -> str:
    """A link of some parts, and of those options that are not empty."""
    query = urlencode({option: value for option, value in options.items() if value})
    # `urlencode` leaves these four signs as they are, and a title may well end in one.
    query = re.sub(r"[-._~]$", lambda sign: f"%{ord(sign[0]):02X}", query)
    path = "/".join(parts)
    return f"{path}?{query}" if query else path


def _write_war(deal: Deal, rules: Rules) -> str:
    options: dict[str, object] = {
        option: getattr(rules, rule)
        for option, rule in _RULE_OPTIONS.items()
        if getattr(rules, rule) != getattr(STANDARD_RULES, rule)
    }
    options |= zip(_NAME_OPTIONS, map(clean_name, deal.names), strict=False)
    if deal.numbered:
        return _joined(["war", str(len(deal.hands)), str(deal.seed)], options)
    hands = ["-".join(map(str, hand)) for hand in deal.hands]
    return _joined(["war", *hands], {"seed": deal.seed, **options})


def _read_war(parts: list[str], options: dict[str, str]) -> Game:
    """An unknown option may be a later release's house rule, without which this would be another game."""
    if options.keys() - {"seed", *_NAME_OPTIONS, *_RULE_OPTIONS}:
        raise NewerError("it has an unknown house rule")
    if len(parts) < 2:
        raise ValueError("it has no deal")
    if len(parts) == 2 and parts[0].isdecimal():
        deal = Deal.from_seed(_number(parts[1]), players=_number(parts[0]))
    else:
        hands = [hand.upper().split("-") for hand in parts]
        if unknown := [word for hand in hands for word in hand if word not in _CARDS]:
            raise ValueError(f"{unknown[0]!r} is not a card")
        cards = tuple(tuple(_CARDS[word] for word in hand) for hand in hands)
        deal = Deal(cards, seed=_number(options.get("seed", "0")))
    names = tuple(clean_name(options.get(option, "")) for option in _NAME_OPTIONS[: len(deal.hands)])
    chosen = {rule: options[option] for option, rule in _RULE_OPTIONS.items() if option in options}
    rules = msgspec.convert(chosen, Rules, strict=False)
    return Game(replace(deal, names=names if any(names) else ()), rules)


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,20}", text):
        raise ValueError(f"{text!r} is not a number of up to 20 digits")
    return int(text)


def _write_puzzle(puzzle: Puzzle) -> str:
    rows = str(puzzle.board).replace(EMPTY, "-").splitlines()
    # If the last cell is empty, even the usual title is written, so that the link does not end in a dash.
    title = "" if puzzle.title == UNTITLED and rows[-1][-1] != "-" else puzzle.title
    return _joined(["puzzle", *rows], {"par": puzzle.par, "title": title, "note": puzzle.note})


def _read_puzzle(parts: list[str], options: dict[str, str]) -> Puzzle:
    """The link is turned into a puzzle's file. `plain` leaves no line break to begin another field."""
    fields = [f"# {field}: {plain(options[field])}" for field in ("par", "title", "note") if field in options]
    return Puzzle.parse("\n".join([*fields, "/".join(parts).replace("-", EMPTY)]))


def _write_game(recording: Recording) -> str:
    packed = zlib.compress(recordings.encode(recording), level=9)
    # A last byte of zero makes the last character an "A", where it could otherwise be a dash.
    text = urlsafe_b64encode(packed + b"\0").decode().rstrip("=")
    return "/".join(["game", *(text[at : at + LONGEST_RUN] for at in range(0, len(text), LONGEST_RUN))])


def _read_game(parts: list[str], options: dict[str, str]) -> Recording:
    expander = zlib.decompressobj()
    try:
        data = expander.decompress(urlsafe_b64decode("".join(parts) + "=="), LARGEST_RECORDING + 1)
    except (ValueError, zlib.error) as error:
        raise ValueError("its game cannot be unpacked") from error
    if len(data) > LARGEST_RECORDING:
        raise LimitError(f"its game expands to more than {LARGEST_RECORDING // 1024} KiB")
    if not expander.eof:
        raise ValueError("the end of its game is missing")
    return recordings.decode(data)


_READERS: dict[str, Callable[[list[str], dict[str, str]], Linked]] = {
    "daily": lambda parts, options: DailyGame(),
    "war": _read_war,
    "puzzle": _read_puzzle,
    "game": _read_game,
}
