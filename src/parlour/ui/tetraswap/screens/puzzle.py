"""Solving one puzzle, with undo and hints."""

from collections.abc import Sequence

from parlour.tetraswap.board import Cell
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.puzzles.puzzle_session import PuzzleSession
from parlour.ui.tetraswap.drawing import panels
from parlour.ui.tetraswap.match_view import SWAP_KEYS
from parlour.ui.tetraswap.untimed_play import UntimedPlay
from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.input import Action, Input, Press
from parlour.ui.toolkit.old_screens import Ending, GameScreen, ScreenStack
from parlour.ui.toolkit.old_widgets import Button
from parlour.ui.toolkit.services import Services
from parlour.words import counted

KEYS = *SWAP_KEYS, ("Undo", "{undo}"), ("Hint", "{hint}")


class PuzzleScreen(GameScreen):
    """The screen for solving the puzzle at `index` of some `puzzles`.

    `way_back` labels a button that returns to the page beneath. A dropped file has no such page.
    """

    def __init__(
        self,
        stack: ScreenStack,
        services: Services,
        puzzles: Sequence[Puzzle],
        index: int = 0,
        way_back: str = "",
    ) -> None:
        super().__init__(stack, services)
        self.session = PuzzleSession(puzzles[index])
        self._puzzles, self._index, self._way_back = puzzles, index, way_back
        self._finished = False
        self._undo = Button("Undo", self.undo, enabled=False)
        buttons = [self._undo, Button("Hint", self.session.ask_for_hint), Button("Restart", self.restart)]
        self._play = UntimedPlay(self, self.session, buttons)
        self.view = self._play.view

    @property
    def title(self) -> str:
        """A solved puzzle counts as a game that is over."""
        return self.view.title(self.session.match, "game over" if self._finished else "")

    @property
    def marks(self) -> Sequence[Cell]:
        """The swap that a hint suggests."""
        hint = self.session.hint
        return hint.swaps[0] if hint and hint.swaps else ()

    @property
    def guidance(self) -> tuple[str, str]:
        """A hint's answer, a warning, or the puzzle's own note."""
        session, named = self.session, self.services.bindings.with_key_names
        if session.search:
            return "Thinking…", theme.DIM
        if self.marks:
            return "Swap the marked two.", theme.ACCENT
        if (
            session.hint
            and session.hint.outcome == "gave-up"
            and session.hint.ruled_out != session.swaps_left
        ):
            return "No hint: any solution is further off than the solver can see.", theme.ALERT
        if session.hint:
            return named("There is no solution from here. {undo} takes a swap back."), theme.ALERT
        if session.swaps_left == 0 and not (session.well.clearing or session.solved):
            return named("No swaps left. {undo} takes one back, and {restart} starts again."), theme.ALERT
        return session.puzzle.note or "Empty the board.", theme.TEXT

    def play(self, event: Input) -> None:
        """Undo and hint, or else the cursor."""
        match event:
            case Press(Action.UNDO):
                self.undo()
            case Press(Action.HINT):
                self.session.ask_for_hint()
            case _:
                self._play.handle(event)

    def undo(self) -> None:
        """Take the last swap back."""
        if self.session.swaps_made:
            self.session.undo()
            self._play.reset()
            self.services.sound.play("back")

    def update(self, seconds: float) -> bool:
        """Let a chain run and a hint's search go on, and notice an empty board."""
        moving = self._play.update(seconds)
        self._undo.enabled = self.session.swaps_made > 0
        if self.on_top and self.session.search:
            self.session.think()
            return True
        if self.on_top and self.session.solved and not self._finished:
            self._finish()
        return moving

    def arrange(self, area: Box) -> None:
        """The well and its panels."""
        self._play.arrange(area)

    def draw_ground(self, canvas: Canvas) -> None:
        """The empty well."""
        self.view.draw_ground(canvas)

    def draw(self, canvas: Canvas) -> None:
        """The puzzle's title and the count of swaps, and then the well."""
        session = self.session
        figures: panels.Figures = (("Swaps made", str(session.swaps_made)),)
        if session.swaps_left is not None:
            figures = (("Swaps left", str(session.swaps_left)),)
        if len(self._puzzles) > 1:
            figures += (("Puzzle", f"{self._index + 1} of {len(self._puzzles)}"),)
        self.view.draw_figures(canvas, session.puzzle.title, figures)
        self._play.draw(canvas, KEYS, self.marks, self.guidance)

    def restart(self) -> None:
        """The same puzzle from the start."""
        self._open(self._index)

    def menu_extras(self) -> Sequence[Button]:
        """The way back to the list or the maker."""
        return [Button(self._way_back, lambda: self.stack.close(self))] if self._way_back else []

    def _open(self, index: int) -> None:
        screen = PuzzleScreen(self.stack, self.services, self._puzzles, index, self._way_back)
        self.stack.replace(self, screen)

    def _finish(self) -> None:
        stack, puzzle, swaps = self.stack, self.session.puzzle, self.session.swaps_made
        self._finished = True
        self.services.data.games.mark_solved(str(puzzle.board), swaps)
        self.services.sound.play("solved")
        buttons = [Button("Once more", self.restart), *self.menu_extras(), Button("Main menu", stack.go_home)]
        if self._index + 1 < len(self._puzzles):
            buttons.insert(0, Button("Next puzzle", lambda: self._open(self._index + 1), "play", strong=True))
        message = f"“{puzzle.title}”, in {counted(swaps, 'swap')}."
        ending = Ending(
            stack, self.services.sound, "Solved!", buttons, message, (), lambda: stack.close(self)
        )
        ending.again = self.restart
        stack.push(ending)
