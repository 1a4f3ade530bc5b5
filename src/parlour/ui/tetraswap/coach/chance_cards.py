"""Chances as a row of cards, each a picture of its board."""

from dataclasses import dataclass, field
from functools import partial

from parlour.tetraswap.review.chain_puzzle import ChainPuzzle
from parlour.tetraswap.review.game_review import CHANCES
from parlour.tetraswap.review.practice import Exercise
from parlour.ui.tetraswap.coach.chance_screen import ChanceScreen
from parlour.ui.tetraswap.coach.drawing.boards import cropped
from parlour.ui.tetraswap.coach.drawing.game_chart import PIN, draw_number
from parlour.ui.tetraswap.coach.practice_book import PracticeBook
from parlour.ui.tetraswap.coach.wording import days_ahead, in_words
from parlour.ui.tetraswap.drawing.board_picture import draw_board
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.screens import Page
from parlour.ui.toolkit.widgets import Button, place

LEAST_ROWS = 8  # of a card's picture, so that a low board is not blown up
NOTE_HEIGHT = 20
ACROSS_IF_NARROW = 3
NARROW = 800  # units
BLANK_OPACITY = 0.4


@dataclass(eq=False)
class ChanceCard(Button):
    """A card, which is blank until it has a `puzzle`. Its label is its number."""

    puzzle: ChainPuzzle | None = field(default=None, kw_only=True)
    note: str = field(default="", kw_only=True)
    found: bool = field(default=False, kw_only=True)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """The card, framed if it has the focus."""
        if not self.puzzle:
            canvas.panel(self.box, theme.PANEL, opacity=BLANK_OPACITY)
            return
        canvas.layer(_draw_card, self.box, self.puzzle, int(self.label), self.note, self.found, focused)


class ChanceCards:
    """The cards of a page. Choosing one opens its puzzle, from which the player can go on to the others."""

    def __init__(self, page: Page, book: PracticeBook) -> None:
        self.cards = [ChanceCard(str(index + 1), partial(self._open, index)) for index in range(CHANCES)]
        self._page, self._book = page, book
        self._exercises: list[Exercise] = []

    def show(self, exercises: list[Exercise], notes: list[str], *, complete: bool) -> None:
        """Fill the cards. Until the list is `complete` the first keeps the focus, even if it is blank."""
        self._exercises = exercises
        for index, card in enumerate(self.cards):
            card.puzzle = puzzle = exercises[index].puzzle if index < len(exercises) else None
            card.enabled = puzzle is not None or not (index or complete)
            if puzzle:
                days = self._book.days_until_return(puzzle)
                card.found = puzzle in self._book.found
                card.note = "Found" if card.found else f"Again {days_ahead(days)}" if days else notes[index]

    def arrange(self, box: Box) -> None:
        """One row, or two in a narrow window."""
        across, down = (ACROSS_IF_NARROW, 2) if box.w < NARROW else (CHANCES, 1)
        place(self.cards, box.grid(across, down, theme.GAP))

    def _open(self, index: int) -> None:
        if index < len(self._exercises):
            page = self._page
            page.stack.push(ChanceScreen(page.stack, page.services, self._book, self._exercises, index))


def _draw_card(
    canvas: Canvas, box: Box, puzzle: ChainPuzzle, number: int, note: str, found: bool, focused: bool
) -> None:
    canvas.panel(box, theme.RAISED if focused else theme.PANEL)
    title, picture, below = box.inset(theme.GAP).rows(PIN, REST, NOTE_HEIGHT, gap=theme.GAP - 2)
    disc, name, tick = title.columns(PIN, REST, PIN if found else 0, gap=theme.GAP - 2)
    draw_number(canvas, disc, number, lit=focused)
    canvas.text(f"Chain of {in_words(puzzle.links)}", name, theme.STRONG)
    if found:
        canvas.icon("tick", tick, theme.GOOD)
    canvas.panel(picture, theme.WELL, theme.RADIUS / 2)
    draw_board(canvas, picture.inset(theme.SMALL_GAP), cropped(puzzle.board, LEAST_ROWS))
    canvas.text(note, below, theme.SMALL, theme.GOOD if found else theme.DIM, "centre")
    if focused:
        canvas.outline(box, theme.ACCENT, line=3)
