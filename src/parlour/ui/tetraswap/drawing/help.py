"""How Tetraswap is played, in pictures."""

from math import ceil

from parlour.tetraswap.board import Board, Colour
from parlour.tetraswap.commands import Key
from parlour.ui.tetraswap.drawing import tiles
from parlour.ui.tetraswap.drawing.cursor import draw_cursor, draw_selected
from parlour.ui.tetraswap.drawing.tiles import CellGeometry
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import REST, Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.screens.help import HelpPanel, HelpTopic

EMBLEM = [
    "....................",
    "B..............G...R",
    "BY.P.....R..GY.GB.PR",
    "GYYP.R.B.RBPPYRYBBPG",
    "GGBYRRGBBYYGPRRYGYGG",
]


def draw_emblem(canvas: Canvas, box: Box) -> None:
    """Tetraswap as a picture of itself, for the launcher."""
    canvas.panel(box, theme.WELL)
    inside = box.inset(theme.GAP)
    width = min(max(8, ceil(inside.w / inside.h * len(EMBLEM))), len(EMBLEM[0]))
    board = Board.parse("/".join(row[:width] for row in EMBLEM))
    grid = CellGeometry.inside(inside, board.width, board.height, canvas.scale)
    tiles.draw_fused(canvas, grid, board.columns)
    draw_cursor(canvas, grid.box(5, 1))
    _draw_pair(canvas, grid, 5, 3.6)


def draw_swap_story(canvas: Canvas, box: Box) -> None:
    """Select, swap, clear."""
    before, after = "BRY./GRRB/PYGR", "BRY./GRRR/PYGB"
    first, second, third = _draw_boards(canvas, box, before, before, after)
    draw_cursor(canvas, first.box(3, 0))
    draw_selected(canvas, second.box(3, 0), Colour.RED, (Key.UP,))
    _draw_flash(canvas, third, after, Colour.RED)


def _draw_boards(canvas: Canvas, box: Box, *texts: str) -> list[CellGeometry]:
    """Boards in a row, with arrows between them. Returns where their cells are."""
    canvas.panel(box, theme.WELL)
    places = box.inset(12).columns(*[REST] * len(texts), gap=box.w / 12)
    grids = []
    for text, place in zip(texts, places, strict=True):
        board = Board.parse(text)
        height = min(place.h, place.w / board.width * board.height)
        grids.append(
            CellGeometry.inside(place.middle(place.w, height), board.width, board.height, canvas.scale)
        )
        tiles.draw_fused(canvas, grids[-1], board.columns)
        if place is not places[-1]:
            canvas.icon(
                "then", Box.around((place.right + box.w / 24, box.centre[1]), box.w / 24, 30), theme.DIM
            )
    return grids


def _draw_flash(canvas: Canvas, grid: CellGeometry, text: str, colour: Colour) -> None:
    columns = [
        tuple(each if each is colour else None for each in stack) for stack in Board.parse(text).columns
    ]
    tiles.draw_fused(canvas, grid, columns, brightness=0.45)


def _draw_pair(canvas: Canvas, grid: CellGeometry, column: int, row: float) -> None:
    for offset, colour in enumerate((Colour.YELLOW, Colour.BLUE)):
        tiles.draw_loose(canvas, colour, grid.box(column + offset, row))


def _shapes(canvas: Canvas, box: Box) -> None:
    _draw_boards(canvas, box, "R........../R....B...../R.GG.B...Y./R.GG.BB.YYY")


def _chain(canvas: Canvas, box: Box) -> None:
    before, after = ".BB./.GGG/BBGP", "..../.B../BBBP"
    first, second = _draw_boards(canvas, box, before, after)
    _draw_flash(canvas, first, before, Colour.GREEN)
    _draw_flash(canvas, second, after, Colour.BLUE)


def _pairs(canvas: Canvas, box: Box) -> None:
    (grid,) = _draw_boards(canvas, box, "G......R/GP....YR/BPR..GYP/BYRRPGBP")
    _draw_pair(canvas, grid, 3, 2.7)


TETRASWAP_HELP = HelpTopic(
    "How to play Tetraswap",
    (
        HelpPanel(
            "Select, then swap",
            "Select a resting element with {select}, then press a direction to swap it. Or drag it.",
            draw_swap_story,
        ),
        HelpPanel(
            "Join four",
            "Join four or more of a colour by their edges, in any shape. Every four score 100 points.",
            _shapes,
        ),
        HelpPanel(
            "Build chains",
            "What falls may make the next shape. The second link scores double, the third triple.",
            _chain,
        ),
        HelpPanel(
            "Keep room",
            "Round elements are still falling. Pairs come ever faster, and when none fits you lose.",
            _pairs,
        ),
    ),
    keys=(
        "{move} move",
        "{select} select",
        "{swap} swap at once",
        "{pause} pause",
        "{restart} restart",
    ),
)
