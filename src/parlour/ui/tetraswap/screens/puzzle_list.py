"""Choosing a puzzle: one of the program's, or one that the player has saved."""

from collections.abc import Sequence
from functools import partial

from typing_extensions import override

from parlour.language import tr, tr_count
from parlour.store.puzzles import built_in
from parlour.tetraswap.board import Board
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.review.draft import fits_maker
from parlour.ui.destinations import Place
from parlour.ui.tetraswap.drawing.board_picture import draw_board
from parlour.ui.tetraswap.names import puzzle_title
from parlour.ui.tetraswap.screens.puzzle import QUIET_NODES, PuzzleScreen
from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.screens import Navigator, Page, Screen, ask
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import (
    Button,
    CardButton,
    Column,
    Control,
    Drawing,
    Grid,
    Icon,
    Panel,
    Row,
    Text,
    Widget,
)

ACROSS = 9  # puzzles in a row
ACROSS_IF_TALL = 5
OWN_ACROSS = 5  # The player's own are larger, since they show their titles.
# A smaller board is drawn no larger than one of this size.
LEAST_COLUMNS = 6
LEAST_ROWS = 5
# These sizes are in units.
NARROWEST_CARD = 76
LOWEST_PICTURE = 48
OWN_CARD_WIDTH = 160
OWN_PICTURE_HEIGHT = 110


class _PuzzlePage(Screen):
    """What the two lists share. All their puzzles are open, and the player's own files are read anew."""

    def __init__(self, navigator: Navigator, services: Services, saved: Sequence[Puzzle] = ()) -> None:
        super().__init__(navigator, services)
        self._saved = saved

    @override
    def load(self) -> None:
        self.services.data.fetch(self.services.data.puzzles.saved, self._take_saved)

    def _take_saved(self, saved: list[Puzzle]) -> None:
        self._saved = saved

    def _solved(self, puzzle: Puzzle) -> bool:
        return str(puzzle.board) in self.services.data.games.overview.solved

    def _count(self, puzzles: Sequence[Puzzle]) -> Widget:
        solved = sum(map(self._solved, puzzles))
        words = tr_count("{count} of {total} solved", "{count} of {total} solved", solved, total=len(puzzles))
        return Text(words, theme.STRONG, theme.DIM)

    def _card(self, puzzles: Sequence[Puzzle], index: int, label: str, height: float) -> CardButton:
        """A puzzle's `label` over a picture of its board, which is at least that high."""
        puzzle, navigator = puzzles[index], self.navigator
        heading = Row(
            Text(label, theme.LABEL, theme.DIM).sized(width=0).grown(),
            Icon("tick", theme.GOOD, theme.WIDE_GAP) if self._solved(puzzle) else None,
        )
        name = f"{index + 1}. {puzzle_title(puzzle)}"
        if puzzle.par:
            # Translators: the par is the number of swaps that a puzzle allows.
            name = tr("{title} (par {par})", title=name, par=puzzle.par)
        return CardButton(
            name,
            lambda: navigator.push(
                PuzzleScreen(navigator, self.services, puzzles, index, way_back=tr("All puzzles"))
            ),
            Column(heading, Drawing(_draw_thumbnail, puzzle.board).sized(height=height).grown(), gap=0),
            pad=theme.GAP,
            radius=theme.RADIUS,
            note=name,
        )

    def _maker_button(self) -> Button:
        return Button(tr("Make a puzzle"), lambda: self.navigator.open(Place.PUZZLE_MAKER), "pencil")


class PuzzleList(_PuzzlePage):
    """The page of the program's puzzles. The focus goes to the first unsolved, or to the endless ones."""

    def __init__(self, navigator: Navigator, services: Services) -> None:
        super().__init__(navigator, services)
        # They are read at once, like the pictures, so that a quick Enter finds the first puzzle there.
        self._puzzles = built_in()

    @override
    def compose(self) -> Widget:
        navigator, puzzles = self.navigator, self._puzzles
        cards = [self._card(puzzles, index, str(index + 1), LOWEST_PICTURE) for index in range(len(puzzles))]
        unsolved = [card for card, puzzle in zip(cards, puzzles, strict=True) if not self._solved(puzzle)]
        if unsolved and not self.services.data.games.overview.grade[0]:
            unsolved[0].autofocus = True
        grade = round(self.services.data.endless.grade)
        yours = Button(
            tr("Your puzzles"), lambda: navigator.push(OwnPuzzleList(navigator, self.services, self._saved))
        )
        return Page(
            self,
            tr("Puzzles"),
            Button(
                tr("Endless puzzles, at grade {grade}", grade=grade),
                partial(navigator.open, Place.ENDLESS),
                "play",
                strong=True,
            ),
            Grid(*cards, across=ACROSS, upright=ACROSS_IF_TALL, least=NARROWEST_CARD).grown(),
            None if navigator.touching else _FocusTitle(),
            corner=Row(self._count(puzzles).grown(), yours if self._saved else None, gap=theme.WIDE_GAP),
            actions=[
                Button(tr("Learn chains"), partial(navigator.open, Place.CHAIN_LESSONS)),
                self._maker_button(),
            ],
        )

    @override
    def update(self, seconds: float) -> bool:
        """Have an endless puzzle ready."""
        return self.services.data.endless.work(QUIET_NODES)


class OwnPuzzleList(_PuzzlePage):
    """The page of the puzzles that the player has saved, the newest first."""

    @override
    def compose(self) -> Widget:
        saved = self._saved
        nothing = Text(
            tr("A puzzle that you make and save will show here."), theme.HEADING, theme.DIM, "centre"
        )
        cards = Grid(*map(self._entry, range(len(saved))), across=OWN_ACROSS, least=OWN_CARD_WIDTH)
        return Page(
            self,
            tr("Your puzzles"),
            cards if saved else nothing.grown(),
            corner=self._count(saved) if saved else None,
            actions=[self._maker_button()],
        )

    def _entry(self, index: int) -> Widget:
        puzzle = self._saved[index]
        card = self._card(self._saved, index, puzzle_title(puzzle), OWN_PICTURE_HEIGHT)
        delete = Button(
            tr("Delete {title}", title=card.name),
            partial(self._ask_to_delete, puzzle),
            "cross",
            icon_only=True,
        )
        par = Text(tr("Par {par}", par=puzzle.par) if puzzle.par else "", theme.SMALL, theme.DIM)
        edit = Button(
            tr("Edit {title}", title=card.name), partial(self._edit, puzzle), "pencil", icon_only=True
        )
        below = Column(
            Row(par.grown(), edit if fits_maker(puzzle) else None, delete, gap=theme.SMALL_GAP), pad=theme.GAP
        )
        return Panel(card.grown(), below, gap=0, pad=0, radius=theme.RADIUS)

    def _edit(self, puzzle: Puzzle) -> None:
        def open_maker() -> None:
            if self.on_top:
                self.navigator.open(Place.PUZZLE_MAKER)

        self.services.data.puzzles.edit(puzzle, then=open_maker)

    def _ask_to_delete(self, puzzle: Puzzle) -> None:
        def delete() -> None:
            self.services.data.puzzles.delete(puzzle)
            self.load()

        answers = Button(tr("Keep it")), Button(tr("Delete it"), delete)
        ask(
            self.navigator,
            tr("Delete this puzzle?"),
            *answers,
            message=tr("“{title}” will be gone for good.", title=puzzle_title(puzzle)),
        )


class _FocusTitle(Widget):
    """A line that names the puzzle with the focus."""

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        return canvas.height_of("1", theme.HEADING, width)

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        if lit and lit.note:
            canvas.text(lit.note, self.box, theme.HEADING, align="centre")


def _draw_thumbnail(canvas: Canvas, box: Box, board: Board) -> None:
    cell = min(box.w / max(board.width, LEAST_COLUMNS), box.h / max(board.height, LEAST_ROWS))
    draw_board(canvas, box.middle(cell * board.width, box.h), board)
