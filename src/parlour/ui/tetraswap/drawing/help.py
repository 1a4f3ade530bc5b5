"""How Tetraswap is played, in pictures."""

from parlour.language import tr, translatable
from parlour.tetraswap.board import Board, Colour
from parlour.tetraswap.commands import Key
from parlour.tetraswap.meter import CAPACITY
from parlour.tetraswap.modes import MODES, ruleset_of
from parlour.tetraswap.setup import Setup
from parlour.ui.tetraswap.drawing import tiles
from parlour.ui.tetraswap.drawing.cursor import draw_cursor, draw_selected
from parlour.ui.tetraswap.drawing.meters import SWAP_METER_HEIGHT, draw_run, draw_swap_meter
from parlour.ui.tetraswap.drawing.tiles import CellGeometry
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.screens import HelpPanel, HelpTopic

BEFORE_THE_SWAP = "BRY./GRRB/PYGR"
AFTER_THE_SWAP = "BRY./GRRR/PYGB"


def draw_swap_story(canvas: Canvas, box: Box, steps: tuple[int, ...] = (0, 1, 2)) -> None:
    """Draw boards on which an element is pointed at (step 0), selected (1), and swapped and cleared (2)."""
    grids = _draw_boards(canvas, box, *(AFTER_THE_SWAP if step == 2 else BEFORE_THE_SWAP for step in steps))
    for step, grid in zip(steps, grids, strict=True):
        if step == 0:
            draw_cursor(canvas, grid.box(column=3, row=0))
        elif step == 1:
            draw_selected(canvas, grid.box(column=3, row=0), Colour.RED, (Key.UP,))
        else:
            _draw_flash(canvas, grid, AFTER_THE_SWAP, Colour.RED)


def _draw_boards(canvas: Canvas, box: Box, *texts: str) -> list[CellGeometry]:
    """Boards in a row, with arrows between them. Returns where their cells are."""
    canvas.panel(box, theme.WELL)
    padding, gap = 12, box.w / 12
    places = box.inset(padding).columns(*[REST] * len(texts), gap=gap)
    grids = []
    for text, place in zip(texts, places, strict=True):
        board = Board.parse(text)
        height = min(place.h, place.w / board.width * board.height)
        room = place.middle(place.w, height)
        grids.append(CellGeometry.inside(room, board.width, board.height, canvas.scale))
        tiles.draw_fused(canvas, grids[-1], board.columns)
        if place is not places[-1]:
            arrow = Box.around((place.right + gap / 2, box.centre[1]), w=gap / 2, h=30)
            canvas.icon("then", arrow, theme.DIM)
    return grids


def _draw_flash(canvas: Canvas, grid: CellGeometry, text: str, colour: Colour) -> None:
    columns = [tuple(each if each is colour else None for each in pile) for pile in Board.parse(text).columns]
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
    _draw_pair(canvas, grid, column=3, row=2.7)


def _full(canvas: Canvas, box: Box) -> None:
    _draw_boards(canvas, box, "GB.RYPGR/GPRBBRYR/BPRYGGYP/BYRRPGBP")


def _run(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, theme.WELL)
    draw_run(canvas, box.middle(box.w - 2 * theme.MARGIN, SWAP_METER_HEIGHT), run=3, spare_swaps=3)


def _meter(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, theme.WELL)
    meter = box.middle(box.w - 2 * theme.MARGIN, SWAP_METER_HEIGHT)
    draw_swap_meter(canvas, meter, swaps=CAPACITY * 0.65)


def _stones(canvas: Canvas, box: Box) -> None:
    before, after = "....S/GSSPS/RRRRB", "....S/....S/G..PB"
    first, _ = _draw_boards(canvas, box, before, after)
    _draw_flash(canvas, first, before, Colour.RED)


_SWAP = HelpPanel(
    translatable("Swap two"),
    translatable("Choose an element with {select}, then press a direction. Or drag it."),
    draw_swap_story,
    by_touch=translatable("Swipe an element to its neighbour. Or tap one, then the other."),
)
_JOIN = HelpPanel(
    translatable("Join four"),
    translatable("Four of one colour that touch go away. Any shape will do."),
    _shapes,
)
_CHAINS = HelpPanel(
    translatable("Make chains"), translatable("What falls can join four again. That scores more."), _chain
)
TETRASWAP_HELP = HelpTopic(
    translatable("How to play Tetraswap"),
    (
        _SWAP,
        _JOIN,
        HelpPanel(
            translatable("Wait for it"),
            translatable("A round element is still falling. You cannot swap it yet."),
            _pairs,
        ),
        HelpPanel(
            translatable("Keep room"),
            translatable("Pairs fall ever faster. When none fits, the game ends."),
            _full,
        ),
        _CHAINS,
        HelpPanel(
            translatable("Keep your run"),
            translatable("Clear within every four swaps, and you score up to five times more."),
            _run,
        ),
    ),
    keys=(
        translatable("{move} move"),
        translatable("{select} select"),
        translatable("{swap} quick swap"),
        translatable("{pause} pause"),
        translatable("{restart} restart"),
    ),
)

_METER = HelpPanel(
    translatable("Look before you swap"),
    translatable("Each swap drains the meter. Clearing and waiting fill it again."),
    _meter,
)
_RACE = _JOIN._replace(
    title=translatable("Two minutes"),
    text=translatable("Join four of a colour, as often as you can in two minutes."),
)
_ATTACK = _CHAINS._replace(
    title=translatable("Attack with chains"),
    text=translatable("A chain sends stones to the other side, or stops those that are coming."),
)
_STONES = HelpPanel(
    translatable("Break the stones"),
    translatable("Stones do not move. Clear next to them, before your side fills up."),
    _stones,
)


def help_for(setup: Setup) -> HelpTopic:
    """The help for a game, which tells of the swap meter and the stones if its rules have them."""
    rules = ruleset_of(setup)
    if not rules.metered:
        return TETRASWAP_HELP
    panels = (_SWAP, _METER, _ATTACK, _STONES) if rules.stones else (_SWAP, _METER, _RACE, _CHAINS)
    heading = tr("How to play: {mode}", mode=tr(MODES[setup.mode].title))
    return TETRASWAP_HELP._replace(heading=heading, panels=panels)
