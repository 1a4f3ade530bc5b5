"""Making a puzzle: painting a board, while the solver proves its par."""

from functools import partial
from pathlib import Path

from parlour.tetraswap.board import Cell, Colour
from parlour.tetraswap.puzzles.puzzle import LONGEST_TITLE, UNTITLED
from parlour.tetraswap.review.draft import HEIGHT, WIDTH, puzzle_text
from parlour.tetraswap.review.game_review import NODES_PER_FRAME
from parlour.ui.destinations import Playtest
from parlour.ui.tetraswap.coach.maker_parts import Brush, CellButton, draw_draft, draw_verdict
from parlour.ui.tetraswap.coach.wording import plural
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.input import Action, Input, PointerDown, PointerMoved, PointerUp, Press
from parlour.ui.toolkit.old_screens import Page, ScreenStack, TextEntry
from parlour.ui.toolkit.old_widgets import Button, Widget, place
from parlour.ui.toolkit.services import Services
from parlour.words import counted, listed, plain

SIDE_WIDTH, SIDE_HEIGHT, BRUSH_HEIGHT = 330, 310, 72  # units
BUTTON_ROWS = 3


class MakerPage(Page):
    """The puzzle maker. Every cell is a widget, so keys, gamepad and mouse all work the board alike."""

    heading = "Make a puzzle"
    largest = 830, 1000

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack, services)
        self.draft = services.data.puzzles.draft()
        self._colour: Colour | None = Colour.RED
        self._dragging = False
        cells = [Cell(column, row) for row in reversed(range(HEIGHT)) for column in range(WIDTH)]
        self._cells = [CellButton("", partial(self._paint, cell), cell=cell) for cell in cells]
        self._brushes = [
            Brush("", partial(self._choose_colour, colour), colour=colour) for colour in (*Colour, None)
        ]
        self._undo = Button("Undo", self.draft.undo)
        self._results = [
            Button("Play it", self._play, "play", strong=True),
            Button("Copy as text", self._copy),
            Button("Save as a file", self._save),
        ]
        self._edits = [
            Button("Name it", self._ask_title, "pencil"),
            self._undo,
            Button("Clear", self.draft.clear),
        ]
        self._board_box = self._verdict_box = NOWHERE
        self.form.focus = self._cells[-WIDTH]  # the bottom left cell

    @property
    def verdict(self) -> tuple[str, str, str]:
        """How the draft stands: in a word or two, in a sentence, and the colour of the first."""
        draft = self.draft
        if puzzle := draft.puzzle:
            proof = f"The solver empties it in {counted(puzzle.par or 0, 'swap')}, and fewer cannot."
            return f"Par {puzzle.par}", proof, theme.GOOD
        ruled_out = counted(draft.solution.ruled_out if draft.solution else 0, "swap")
        too_few = listed([plural(colour) for colour in draft.too_few])
        return {
            "empty": ("Paint a board", "A puzzle is solved when its board is empty.", theme.TEXT),
            "joined": ("Not yet", "Four of a colour touch already, and would clear at once.", theme.TEXT),
            "too-few": ("Not yet", f"There are too few {too_few} to make a shape.", theme.TEXT),
            "proving": ("Solving…", "The solver is looking for the fewest swaps.", theme.DIM),
            "impossible": ("Impossible", "No number of swaps empties this board.", theme.ALERT),
            "gave-up": ("Too hard", f"It takes more than {ruled_out}, if it can be done.", theme.ALERT),
        }[draft.state]

    def handle(self, event: Input) -> None:
        """Work the form. A drag paints each cell that it enters."""
        before = self.form.focus
        super().handle(event)
        focus = self.form.focus
        match event:
            case Press(Action.UNDO):
                self.draft.undo()
            case Press(Action.HINT):
                colours = [brush.colour for brush in self._brushes]
                self._choose_colour(colours[(colours.index(self._colour) + 1) % len(colours)])
            case PointerDown(point):
                self._dragging = self._board_box.holds(point)
            case PointerUp():
                self._dragging = False
            case PointerMoved() if self._dragging and focus is not before and isinstance(focus, CellButton):
                self._paint(focus.cell)
        self.load()

    def load(self) -> None:
        """Bring the brushes and the buttons up to date."""
        counts = self.draft.counts
        for brush in self._brushes:
            brush.strong = brush.colour is self._colour
            brush.count = counts[brush.colour] if brush.colour else 0
        for button in self._results:
            button.enabled = self.draft.puzzle is not None
        self._undo.enabled = self.draft.can_undo

    def update(self, seconds: float) -> bool:
        """Let the solver go on."""
        if thinking := self.draft.think(NODES_PER_FRAME):
            self.load()
        return thinking

    def fill(self, body: Box) -> list[Widget]:
        """The board over its brushes, with the verdict and the buttons beside or beneath them."""
        if body.tall:
            painting, side = body.rows(REST, SIDE_HEIGHT, gap=theme.WIDE_GAP)
        else:
            painting, side = body.columns(REST, SIDE_WIDTH, gap=theme.WIDE_GAP)
        room, brushes = painting.rows(REST, BRUSH_HEIGHT, gap=theme.GAP)
        room = room.inset(theme.GAP)
        cell = min(room.w / WIDTH, room.h / HEIGHT)
        self._board_box = Box.around(room.centre, cell * WIDTH, cell * HEIGHT)
        place(self._cells, self._board_box.grid(WIDTH, HEIGHT))
        brushes = brushes.middle(self._board_box.w + 2 * theme.GAP, brushes.h)
        place(self._brushes, brushes.grid(len(self._brushes), 1, theme.SMALL_GAP))
        self._verdict_box, buttons = side.rows(REST, BUTTON_ROWS * (theme.CONTROL + theme.GAP), gap=theme.GAP)
        for group, column in zip((self._edits, self._results), buttons.grid(2, 1, theme.GAP), strict=True):
            place(group, column.grid(1, BUTTON_ROWS, theme.GAP))
        return [*self._cells, *self._brushes, *self._edits, *self._results]

    def draw(self, canvas: Canvas) -> None:
        """The board, the controls over it, and the verdict."""
        canvas.layer(draw_draft, self._board_box, self.draft.board)
        super().draw(canvas)
        canvas.layer(draw_verdict, self._verdict_box, self.draft.title, *self.verdict, self.draft.solution)
        keys = self.services.bindings.with_key_names(
            "{select} paints. {hint} takes the next colour. {undo} undoes."
        )
        canvas.text(keys, self.aside, theme.SMALL, theme.DIM, "right")

    def _choose_colour(self, colour: Colour | None) -> None:
        self._colour = colour

    def _paint(self, cell: Cell) -> None:
        self.draft.paint(cell, self._colour)

    def _ask_title(self) -> None:
        def accept(text: str) -> None:
            self.draft.title = " ".join(plain(text).split()) or UNTITLED

        sound, title = self.services.sound, self.draft.title
        self.stack.push(TextEntry(self.stack, sound, "The puzzle's name", title, LONGEST_TITLE, accept))

    def _play(self) -> None:
        if puzzle := self.draft.puzzle:
            self.stack.open(Playtest(puzzle))

    def _copy(self) -> None:
        if puzzle := self.draft.puzzle:
            copied = self.services.platform.copy(puzzle_text(puzzle))
            self.services.toasts.add("Copied." if copied else "There is no clipboard: save it as a file.")

    def _save(self) -> None:
        def tell(path: Path | None) -> None:
            if path:
                self.services.toasts.add(f"Saved as {path}")

        if puzzle := self.draft.puzzle:
            self.services.data.fetch(partial(self.services.data.export_puzzle, puzzle_text(puzzle)), tell)
