"""What follows a chance: its chain, laid out link by link."""

from collections.abc import Iterator, Sequence

from typing_extensions import override

from parlour.language import tr
from parlour.tetraswap.board import Board, Cell
from parlour.tetraswap.review.chain_puzzle import ChainPuzzle
from parlour.ui.tetraswap.coach.boards import cropped, draw_in_well, draw_rings
from parlour.ui.tetraswap.coach.wording import link_caption
from parlour.ui.tetraswap.drawing.tiles import CellGeometry
from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.input import Action, Input, Press
from parlour.ui.toolkit.screens import GameScreen, Screen, Sheet
from parlour.ui.toolkit.widgets import Button, Centred, Column, Drawing, Grid, Text, Widget

DIMMING = 0.72  # the opacity of the shade over elements that take no part
# These sizes are in units.
WIDEST_STEP = 250
NARROWEST_STEP = 125
PICTURE_HEIGHT = 240
BUTTON_WIDTH = 190


class Explanation(Screen):
    """The dialog that shows a chain in pictures, over the chance's screen. Back closes both."""

    overlay = True

    def __init__(
        self, game: GameScreen, heading: str, chain: ChainPuzzle, message: str, buttons: Sequence[Button]
    ) -> None:
        super().__init__(game.navigator, game.services)
        self._game = game
        self._heading = heading
        self._chain = chain
        self._message = message
        self._buttons = buttons

    @override
    def compose(self) -> Widget:
        steps, count = list(self._steps()), len(self._buttons)
        return Sheet(
            self._heading,
            Grid(*steps, across=len(steps), least=NARROWEST_STEP, gap=theme.ICON),
            Text(self._message, colour=theme.DIM, align="centre"),
            footer=Centred(Grid(*self._buttons, across=count, least=BUTTON_WIDTH / 2), count * BUTTON_WIDTH),
            width=len(steps) * WIDEST_STEP,
            ink=theme.ACCENT,
        )

    @override
    def handle(self, event: Input) -> None:
        match event:
            case Press(Action.RESTART):
                self._game.restart()
            case _:
                super().handle(event)

    @override
    def back(self) -> None:
        self.navigator.close(self._game)

    def _steps(self) -> Iterator[Widget]:
        """The swap and then each link, as boards on which only what matters is lit."""
        chain = self._chain
        board, swapped = cropped(chain.board), frozenset(cell for swap in chain.swaps for cell in swap)
        words = (
            (tr("The swap"), tr("Swap these two"))
            if len(chain.swaps) == 1
            else (tr("The swaps"), tr("Two swaps move these"))
        )
        yield self._step(Drawing(_draw_swaps, board, swapped), *words)
        for number, link in enumerate(chain.chain(), start=1):
            picture = Drawing(_draw_link, Board(link.board.columns, board.height), frozenset(link.cells))
            # Translators: a link of a chain.
            yield self._step(picture, tr("Link {number}", number=number), link_caption(number, link.colours))

    def _step(self, picture: Widget, title: str, caption: str) -> Widget:
        return Column(
            Text(title.upper(), theme.LABEL, theme.DIM, "centre"),
            picture.sized(height=PICTURE_HEIGHT * self.metrics.pictures),
            Text(caption, self.metrics.name, align="centre"),
            gap=theme.SMALL_GAP,
        )


def _draw_swaps(canvas: Canvas, box: Box, board: Board, cells: frozenset[Cell]) -> None:
    draw_rings(canvas, _draw_lit(canvas, box, board, cells), cells)


def _draw_link(canvas: Canvas, box: Box, board: Board, cells: frozenset[Cell]) -> None:
    """An arrow in the gap before it leads on from the last step."""
    _draw_lit(canvas, box, board, cells)
    canvas.icon("right", box._replace(x=box.x - theme.ICON, w=theme.ICON).inset(2), theme.DIM)


def _draw_lit(canvas: Canvas, box: Box, board: Board, lit: frozenset[Cell]) -> CellGeometry:
    grid = draw_in_well(canvas, box, board)
    for column, pile in enumerate(board.columns):
        for row in range(len(pile)):
            if (column, row) not in lit:
                canvas.panel(grid.box(column, row), theme.WELL, radius=0, opacity=DIMMING)
    return grid
