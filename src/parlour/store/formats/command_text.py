"""A recording's commands as one short string, such as `30R4SU12G(3,5)2l`.

Each command follows the number of ticks since the one before, unless that is none. `G(column,row)`
goes to a cell, counted from 1. `Q` resigns, and `F` forfeits. The first player's letters are capitals, and
the second's are small.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from parlour.store.formats.header import LimitError
from parlour.tetraswap.board import Cell
from parlour.tetraswap.commands import Command, Concession, Key
from parlour.tetraswap.replay.recording import Entry
from parlour.tetraswap.setup import Setup

# Any other character is a word too, so that it is refused and not skipped.
_WORD = re.compile(r"([0-9]{0,9})([Gg]\([0-9]{1,2},[0-9]{1,2}\)|.)", re.DOTALL)


class _Speller:
    """What turns commands into text. It remembers its last text, and goes on from that if it can.

    A game in play is saved every few seconds, and spelling all of a long one would cost a browser a frame.
    """

    def __init__(self) -> None:
        self._last: tuple[Sequence[Entry], str] = (), ""

    def spell(self, entries: Iterable[Entry]) -> str:
        """The text of some commands."""
        entries = tuple(entries)
        known, text = self._last
        if entries[: len(known)] != known:
            known, text = (), ""
        words, now = [text], known[-1].tick if known else 0
        for tick, seat, command in entries[len(known) :]:
            word = _word(seat, command)
            words.append(f"{tick - now}{word}" if tick != now else word)
            now = tick
        text = "".join(words)
        self._last = entries, text
        return text


spell = _Speller().spell


def read(text: str, setup: Setup, most: float) -> tuple[Entry, ...]:
    """The commands in a text. Raises `LimitError` past the `most`, and `ValueError` for a bad one."""
    meanings = _meanings(len(setup.players), setup.board.width, setup.board.height)
    entries: list[Entry] = []
    now = 0
    for number, found in enumerate(_WORD.finditer(text), start=1):
        wait, word = found.groups()
        if word not in meanings:
            raise ValueError(f"command {number:,}, {word!r}, is not possible in this game")
        if number > most:
            raise LimitError(f"it has more than {most:,} commands")
        now += int(wait or 0)
        entries.append(Entry(now, *meanings[word]))
    return tuple(entries)


def _word(seat: int, command: Command) -> str:
    word = f"G({command.column + 1},{command.row + 1})" if isinstance(command, Cell) else command
    return word.lower() if seat else word


@lru_cache(maxsize=4)
def _meanings(players: int, width: int, height: int) -> dict[str, tuple[int, Command]]:
    cells = [Cell(column, row) for column in range(width) for row in range(height)]
    commands: list[Command] = [*Key, *Concession, *cells]
    return {_word(seat, command): (seat, command) for seat in range(players) for command in commands}
