"""Making a puzzle: painting a board, while the solver proves its par."""

from collections.abc import Callable, Hashable
from functools import partial

from typing_extensions import override

from parlour.language import tr, tr_as
from parlour.store.notices import Failure
from parlour.tetraswap.board import Cell, Colour
from parlour.tetraswap.commands import Key, direction_towards, neighbour
from parlour.tetraswap.puzzles.puzzle import LONGEST_TITLE, UNTITLED, Puzzle
from parlour.tetraswap.review.draft import HEIGHT, WIDTH, puzzle_text
from parlour.tetraswap.review.game_review import NODES_PER_FRAME
from parlour.ui.destinations import Playtest
from parlour.ui.tetraswap.coach.maker_parts import DraftBoard, brush, status, status_panel
from parlour.ui.toolkit.graphics import Point, theme
from parlour.ui.toolkit.input import ARROWS, Action, Input, PointerDown, PointerMoved, PointerUp, Press
from parlour.ui.toolkit.screens import Navigator, Page, Screen, TextEntry, ask
from parlour.ui.toolkit.sending import hand_over_file, send_link
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Along, Button, Grid, Scroll, Text, Widget
from parlour.words import plain

BRUSHES = *Colour, None  # None is the eraser.
NARROWEST_TOOL = 72
LARGEST_PAGE = 1000, 1040  # units


class MakerPage(Screen):
    """The puzzle maker. The board stays still while the tools beside it scroll, so a drag can paint."""

    def __init__(self, navigator: Navigator, services: Services) -> None:
        super().__init__(navigator, services)
        self.draft = services.data.puzzles.draft()
        self._colour: Colour | None = Colour.RED
        self._cursor = Cell(0, 0)
        self._painting: int | None = None  # the finger that is down on the board. The mouse is 0.

    @override
    def compose(self) -> Widget:
        draft, touching, ready = self.draft, self.navigator.touching, self.draft.puzzle is not None
        board = DraftBoard(tr("Board"), draft.board, None if touching else self._cursor, self._paint)
        brushes = (
            brush(draft, each, partial(self._take, each), chosen=each is self._colour) for each in BRUSHES
        )
        hint = (
            tr("Tap a colour, then tap or swipe on the board.")
            if touching
            else tr("{select} paints. {hint} takes the next colour. {undo} undoes.")
        )
        tools = Scroll(
            Grid(*brushes, across=len(BRUSHES), gap=theme.SMALL_GAP),
            Grid(
                Button(tr("Undo"), draft.undo, enabled=draft.can_undo),
                Button(tr_as("button: erase everything", "Clear"), draft.clear),
                Button(tr_as("button: give it a name", "Name"), self._ask_title),
                Button(tr("Save"), self._with_puzzle(self._save), enabled=ready),
                across=4,
                least=NARROWEST_TOOL,
                gap=theme.SMALL_GAP,
            ),
            status_panel(draft).grown(),
            Text(self.services.bindings.with_key_names(hint), theme.SMALL, theme.DIM, "centre"),
        )
        body = Along(board.grown(3), tools.grown(2), gap=self.metrics.pad)
        actions = [
            Button(tr("Send it"), self._with_puzzle(self._send), enabled=ready),
            Button(tr("Play it"), self._with_puzzle(self._play), "play", strong=True, enabled=ready),
        ]
        return Page(self, tr("Make a puzzle"), body.grown(), actions=actions, largest=LARGEST_PAGE)

    @property
    @override
    def state(self) -> Hashable:
        """The cursor and the board follow a moving pointer, and the solution comes with time."""
        return self._cursor, self.draft.board, self.draft.solution

    @override
    def handle(self, event: Input) -> None:
        match event:
            case Press(action) if action in ARROWS and self._move_cursor(action):
                return  # Only at the board's edge does an arrow move the focus.
            case Press(Action.UNDO):
                self.draft.undo()
            case Press(Action.HINT):
                self._take(BRUSHES[(BRUSHES.index(self._colour) + 1) % len(BRUSHES)])
            case PointerDown(point) if cell := self._cell_at(point):
                self._cursor, self._painting = cell, event.finger
                self._paint()
            case PointerMoved(point, resting=False) if point and (cell := self._cell_at(point)):
                if self._painting in (None, event.finger):
                    self._follow_pointer(cell)
            case PointerDown(finger=finger) | PointerUp(finger) if finger == self._painting:
                self._painting = None
        super().handle(event)

    @override
    def update(self, seconds: float) -> bool:
        """Let the solver go on."""
        thinking = self.draft.think(NODES_PER_FRAME)
        if thinking and self.draft.solution:
            headline, reason, _ = status(self.draft)
            self.services.platform.announce(f"{headline}. {reason}")
        return thinking

    def _cell_at(self, point: Point) -> Cell | None:
        board = self.form.root.control_at(point)
        return board.cell_at(point) if isinstance(board, DraftBoard) else None

    def _move_cursor(self, action: Action) -> bool:
        """Say whether the board has the focus, and had a cell that way."""
        cell = neighbour(self._cursor, Key[action.name])
        moves = (
            isinstance(self.form.focus, DraftBoard) and 0 <= cell.column < WIDTH and 0 <= cell.row < HEIGHT
        )
        if moves:
            self._cursor = cell
        return moves

    def _follow_pointer(self, cell: Cell) -> None:
        """A drag paints every cell on its way, since a quick one is not reported in each."""
        while self._painting is not None and self._cursor != cell:
            self._cursor = neighbour(self._cursor, direction_towards(self._cursor, cell))
            self.draft.paint(self._cursor, self._colour, same_stroke=True)
        self._cursor = cell

    def _take(self, colour: Colour | None) -> None:
        self._colour = colour

    def _paint(self) -> None:
        self.draft.paint(self._cursor, self._colour)

    def _ask_title(self) -> None:
        def accept(text: str) -> None:
            self.draft.title = " ".join(plain(text).split()) or UNTITLED

        title = "" if self.draft.title == UNTITLED else self.draft.title
        self.navigator.push(
            TextEntry(self.navigator, self.services, tr("The puzzle's name"), title, LONGEST_TITLE, accept)
        )

    def _with_puzzle(self, action: Callable[[Puzzle], object]) -> Callable[[], object]:
        return lambda: (puzzle := self.draft.puzzle) and action(puzzle)

    def _play(self, puzzle: Puzzle) -> None:
        self.navigator.open(Playtest(puzzle))

    def _save(self, puzzle: Puzzle) -> None:
        def tell(failure: Failure) -> None:
            self.services.toasts.add(
                tr("The puzzle was not saved: {cause}.", cause=failure)
                if failure
                else tr("Saved. It is under Puzzles, Your puzzles.")
            )

        self.services.data.puzzles.save_draft_as(puzzle, tell)

    def _send(self, puzzle: Puzzle) -> None:
        """Offer the ways in which a puzzle can reach a friend."""
        navigator, services = self.navigator, self.services
        export = partial(services.data.export_puzzle, puzzle_text(puzzle))
        send = partial(send_link, self, puzzle, tr("A Tetraswap puzzle for you:"), export)

        def copy_text() -> None:
            copied = services.platform.copy(puzzle_text(puzzle))
            services.toasts.add(tr("Copied") if copied else tr("There is no clipboard: save it as a file."))

        ask(
            navigator,
            tr("Send it to a friend"),
            Button(tr("Send its link"), send),
            Button(tr("Copy as text"), copy_text),
            Button(tr("Save as a file"), partial(hand_over_file, services, export)),
            Button(tr("Back")),
        )
