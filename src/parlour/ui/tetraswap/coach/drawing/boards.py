"""Still pictures that explain a chain."""

from collections.abc import Iterable, Sequence
from math import ceil

from parlour.tetraswap.board import Board, Cell
from parlour.tetraswap.review.chain_puzzle import ChainPuzzle
from parlour.ui.tetraswap.coach.wording import group_name
from parlour.ui.tetraswap.drawing.board_picture import draw_board
from parlour.ui.tetraswap.drawing.tiles import CellGeometry
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme

DIMMING = 0.72  # the opacity of the shade over elements that take no part
RING_LINE, RING_EDGE, RING_RADIUS = 0.08, 0.05, 0.24  # as shares of a cell; the edge is black, for contrast
STEP_TITLE_HEIGHT, STEP_CAPTION_HEIGHT, ARROW_WIDTH, NARROWEST_STEP = 26, 44, 18, 125  # units


def cropped(board: Board, least_rows: int = 1) -> Board:
    """A board without its empty rows, so that its elements are drawn larger."""
    return Board(board.columns, max(least_rows, *map(len, board.columns)))


def draw_rings(canvas: Canvas, grid: CellGeometry, cells: Iterable[Cell], colour: str = theme.WHITE) -> None:
    """A frame round each of some cells."""
    line, edge, radius = (share * grid.size for share in (RING_LINE, RING_EDGE, RING_RADIUS))
    for cell in cells:
        canvas.outline(grid.box(*cell), theme.BLACK, radius, line + edge)
        canvas.outline(grid.box(*cell), colour, radius, line)


def storyboard_size(puzzle: ChainPuzzle, width: float) -> tuple[int, int]:
    """How many steps of a storyboard stand side by side in a width, and in how many rows."""
    steps = 1 + puzzle.links
    rows = 1 if steps * NARROWEST_STEP <= width else 2
    return ceil(steps / rows), rows


def draw_storyboard(canvas: Canvas, box: Box, puzzle: ChainPuzzle, size: tuple[int, int]) -> None:
    """The swap and then each link, as a row of boards on which only what matters is lit."""
    rows = cropped(puzzle.board).height
    places = box.grid(*size)
    swapped = [cell for swap in puzzle.swaps for cell in swap]
    title, caption = (
        ("The swap", "Swap these two") if len(puzzle.swaps) == 1 else ("The swaps", "Two swaps move these")
    )
    grid = _draw_step(canvas, places[0], Board(puzzle.board.columns, rows), swapped, title, caption)
    draw_rings(canvas, grid, swapped, theme.ACCENT)
    for number, (link, place) in enumerate(zip(puzzle.chain(), places[1:], strict=False), start=1):
        caption = f"{group_name(link.colours).capitalize()} {'join' if number == 1 else 'fall together'}"
        _draw_step(
            canvas, place, Board(link.board.columns, rows), list(link.cells), f"Link {number}", caption
        )
        arrow = Box.around((place.x, place.centre[1]), ARROW_WIDTH, ARROW_WIDTH)
        canvas.icon("right", arrow, theme.DIM)


def _draw_step(
    canvas: Canvas, box: Box, board: Board, lit: Sequence[Cell], title: str, caption: str
) -> CellGeometry:
    above, picture, below = box.inset(ARROW_WIDTH / 2 + theme.SMALL_GAP, 0).rows(
        STEP_TITLE_HEIGHT, REST, STEP_CAPTION_HEIGHT, gap=theme.SMALL_GAP
    )
    canvas.text(title.upper(), above, theme.LABEL, theme.DIM, "centre")
    canvas.panel(picture, theme.WELL)
    grid = draw_board(canvas, picture.inset(theme.GAP), board)
    for column, stack in enumerate(board.columns):
        for row in range(len(stack)):
            if (column, row) not in lit:
                canvas.panel(grid.box(column, row), theme.WELL, radius=0, opacity=DIMMING)
    canvas.text(caption, below, theme.STRONG, align="centre", top=True)
    return grid
