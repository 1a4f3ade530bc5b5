"""Chances as a row of cards, each a picture of its board."""

from dataclasses import dataclass, field
from functools import partial
from math import ceil

from parlour.tetraswap.board import Board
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
from parlour.ui.toolkit.old_screens import Page
from parlour.ui.toolkit.old_widgets import Button, Widget, place

LEAST_ROWS = 8  # of a card's picture, so that low boards are not drawn huge
NOTE_HEIGHT, CARD_GAP = 20, 6  # units
NARROW, ACROSS_IF_NARROW = 800, 3  # In fewer units of width than this, a row has only so many cards.
BLANK_OPACITY = 0.4


@dataclass(eq=False)
class ChanceCard(Button):
    """The button for one chance, blank until it has a `puzzle`. Its label is its number."""

    puzzle: ChainPuzzle | None = field(default=None, kw_only=True)
    note: str = field(default="", kw_only=True)
    found: bool = field(default=False, kw_only=True)
    rows: int = field(default=LEAST_ROWS, kw_only=True)  # that its picture has room for
    awaited: bool = field(default=True, kw_only=True)  # False once it is known that no puzzle will come

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """The card, framed if it has the focus."""
        if self.puzzle:
            number, board = int(self.label), Board(self.puzzle.board.columns, self.rows)
            canvas.layer(
                _draw_card, self.box, board, self.puzzle.links, number, self.note, self.found, focused
            )
        elif self.awaited:
            canvas.panel(self.box, theme.PANEL, opacity=BLANK_OPACITY)


class ChanceCards:
    """The cards of a page. Choosing one opens its puzzle, from which the player can go on to the others."""

    def __init__(self, page: Page, book: PracticeBook) -> None:
        self.cards = [ChanceCard(str(index + 1), partial(self._open, index)) for index in range(CHANCES)]
        self._page, self._book = page, book
        self._exercises: list[Exercise] = []

    def show(self, exercises: list[Exercise], notes: list[str], *, complete: bool) -> None:
        """Fill the cards. Until the list is `complete` the first keeps the focus, even if it is blank."""
        self._exercises = exercises
        # Every picture has room for the tallest board, so that all are drawn to one scale.
        rows = max((cropped(each.puzzle.board, LEAST_ROWS).height for each in exercises), default=LEAST_ROWS)
        for index, card in enumerate(self.cards):
            card.puzzle = puzzle = exercises[index].puzzle if index < len(exercises) else None
            card.rows, card.awaited = rows, not complete
            card.enabled = puzzle is not None or (index == 0 and card.awaited)
            if puzzle:
                days = self._book.days_until_return(puzzle)
                card.found = puzzle in self._book.found
                card.note = "Found" if card.found else f"Again {days_ahead(days)}" if days else notes[index]

    def arrange(self, box: Box, count: int = CHANCES) -> list[Widget]:
        """Lay out the first `count` cards in the middle, in two rows if need be, and return them."""
        room_for = ACROSS_IF_NARROW if box.w < NARROW else CHANCES
        across = min(count, room_for)
        row = box.middle((box.w + theme.GAP) * across / room_for - theme.GAP, box.h)
        place(self.cards[:count], row.grid(across, ceil(count / across), theme.GAP))
        return list(self.cards[:count])

    def _open(self, index: int) -> None:
        if index < len(self._exercises):
            page = self._page
            page.stack.push(ChanceScreen(page.stack, page.services, self._book, self._exercises, index))


def _draw_card(
    canvas: Canvas, box: Box, board: Board, links: int, number: int, note: str, found: bool, focused: bool
) -> None:
    canvas.panel(box, theme.RAISED if focused else theme.PANEL)
    title, picture, below = box.inset(theme.GAP).rows(PIN, REST, NOTE_HEIGHT, gap=CARD_GAP)
    disc, name, tick = title.columns(PIN, REST, PIN if found else 0, gap=CARD_GAP)
    draw_number(canvas, disc, number, lit=focused)
    canvas.text(f"Chain of {in_words(links)}", name, theme.STRONG)
    if found:
        canvas.icon("tick", tick, theme.GOOD)
    canvas.panel(picture, theme.WELL, theme.RADIUS / 2)
    draw_board(canvas, picture.inset(theme.SMALL_GAP), board)
    canvas.text(note, below, theme.SMALL, theme.GOOD if found else theme.DIM, "centre")
    if focused:
        canvas.outline(box, theme.ACCENT, line=3)
