"""Where the player had got to outside any saved game, so that a restart can lead back there."""

from contextlib import suppress
from functools import partial
from typing import Literal

import msgspec
from msgspec import Struct

from parlour.rng import check_seed
from parlour.store.notices import Report
from parlour.store.text_files import TextFiles
from parlour.store.upkeep import Upkeep
from parlour.store.worker import Worker
from parlour.tetraswap.board import Cell
from parlour.tetraswap.puzzles.puzzle import Puzzle

Attempt = Literal["first", "hinted", "judged"]


class WarCards(Struct, frozen=True, omit_defaults=True):
    """The cards that are chosen on War's set-up page. `ui/war/choices.py` knows what they mean."""

    source: str = "random"
    seed: int = 0
    own_text: str = ""  # cards as they were typed or pasted
    typing: str = ""  # what is in the field for such cards, which may be unfinished
    picked: tuple[tuple[str, ...], ...] = ()  # packs by seat, also for seats that are not in use

    def __post_init__(self) -> None:
        check_seed(self.seed)


class PuzzleInHand(Struct, frozen=True, tag="puzzle"):
    """An unsolved puzzle as the text of its file, and the swaps made so far."""

    text: str
    swaps: tuple[tuple[Cell, Cell], ...]
    # For an endless puzzle: whether this is still the "first" try, or a "hinted" one, or has been "judged".
    attempt: Attempt | None = None


class LessonInHand(Struct, frozen=True, tag="lesson"):
    """The lesson that the player has reached, by its title."""

    title: str


InHand = PuzzleInHand | LessonInHand


class Bookmarks:
    """Values that screens simply replace. Each has a JSON file, and a damaged one counts as missing."""

    def __init__(self, files: TextFiles, upkeep: Upkeep, worker: Worker) -> None:
        self._files, self._worker = files, worker
        self.war_cards = WarCards()
        self.in_hand: InHand | None = None
        with suppress(OSError, ValueError, RecursionError):
            self.war_cards = msgspec.json.decode(files.read("war-cards.json") or "{}", type=WarCards)
        with suppress(OSError, ValueError, RecursionError):
            in_hand = msgspec.json.decode(files.read("in-hand.json") or "null", type=InHand | None)
            if isinstance(in_hand, PuzzleInHand):
                Puzzle.parse(in_hand.text)  # That raises if the text is damaged.
            self.in_hand = in_hand
        upkeep.keep(lambda: self.war_cards, partial(self._write, "war-cards.json"))
        upkeep.keep(lambda: self.in_hand, partial(self._write, "in-hand.json"))

    def _write(self, name: str, value: WarCards | InHand | None, then: Report) -> None:
        text = msgspec.json.encode(value).decode() if value else None
        self._worker.start(partial(self._files.write, {name: text}, then))
