"""Trying one missed chance as a puzzle."""

from collections.abc import Sequence
from functools import partial

from parlour.tetraswap.review.chain_puzzle import ChainPuzzle
from parlour.tetraswap.review.chance_session import HINTS, ChanceSession
from parlour.tetraswap.review.practice import Exercise
from parlour.ui.tetraswap.coach.drawing.boards import draw_rings
from parlour.ui.tetraswap.coach.explanation import Explanation
from parlour.ui.tetraswap.coach.practice_book import PracticeBook
from parlour.ui.tetraswap.coach.wording import days_ahead, group_name, in_words
from parlour.ui.tetraswap.drawing.tiles import CellGeometry
from parlour.ui.tetraswap.drawing.well_view import FRAME
from parlour.ui.tetraswap.match_view import SWAP_KEYS
from parlour.ui.tetraswap.untimed_play import UntimedPlay
from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.input import Action, Input, Press
from parlour.ui.toolkit.old_screens import GameScreen, ScreenStack
from parlour.ui.toolkit.old_widgets import Button
from parlour.ui.toolkit.services import Services

KEYS = *SWAP_KEYS, ("Hint", "{hint}"), ("Watch it", "{last}")


class ChanceScreen(GameScreen):
    """The screen for trying the chance at `index` of some `exercises`. Its result goes in the `book`."""

    def __init__(
        self,
        stack: ScreenStack,
        services: Services,
        book: PracticeBook,
        exercises: Sequence[Exercise],
        index: int,
    ) -> None:
        super().__init__(stack, services)
        self.session = ChanceSession(exercises[index].puzzle)
        self._book, self._exercises, self._index = book, exercises, index
        self._match = self.session.match  # kept to notice when the session starts over with a new one
        buttons = [
            Button("Hint", self._hint),
            Button("Watch it", self.session.watch, "play"),
            Button("Back", self._close, "left"),
        ]
        self._play = UntimedPlay(self, self.session, buttons)
        self.view = self._play.view

    @property
    def title(self) -> str:
        """A chain that has been made counts as a game that is over."""
        return self.view.title(self.session.match, "game over" if self.session.finished else "")

    @property
    def guidance(self) -> tuple[str, str]:
        """What to look for, what a try has come to, or what the answer is doing."""
        session, puzzle = self.session, self.session.puzzle
        if session.marked_swap:
            return "Watch the marked two." if session.watching else "Swap the marked two.", theme.ACCENT
        if session.watching:
            cause = "the swap joins" if session.links == 1 else "the fall joins"
            group = group_name(session.answer[session.links - 1].colours)
            return f"Link {session.links}: {cause} {group}.", theme.ACCENT
        if session.links >= puzzle.links:
            return "That's it!", theme.GOOD
        if session.hinted_cells:
            group = group_name(session.answer[1].colours)
            return f"These {group} can fall together. What has to clear to let them?", theme.ACCENT
        task = f"There is a chain of {in_words(puzzle.links)} here"
        if session.misses and not session.well.clearing:
            return f"{_miss_in_words(session.misses[-1])} {task}: try again.", theme.TEXT
        return f"{task}. It takes {'one swap' if len(puzzle.swaps) == 1 else 'two swaps'}.", theme.TEXT

    def play(self, event: Input) -> None:
        """Hint, answer and undo, or else the cursor."""
        match event:
            case Press(Action.HINT, repeated=False):
                self._hint()
            case Press(Action.LAST):
                self.session.watch()
            case Press(Action.UNDO) if not self.session.in_motion:
                self.session.start_over()
            case _:
                self._play.handle(event)

    def update(self, seconds: float) -> bool:
        """Let a chain run, and explain it once it has ended."""
        moving = self._play.update(seconds)
        if self._match is not self.session.match:
            self._match = self.session.match
            self._play.reset()
        if self.on_top and self.session.finished:
            self._finish()
            return True
        return moving

    def arrange(self, area: Box) -> None:
        """The well and its panels."""
        self._play.arrange(area)

    def draw_ground(self, canvas: Canvas) -> None:
        """The empty well."""
        self.view.draw_ground(canvas)

    def draw(self, canvas: Canvas) -> None:
        """The task in figures, the well, and what a hint points out."""
        session, board = self.session, self.session.match.setup.board
        figures = (
            ("Links", f"{session.links} of {session.puzzle.links}"),
            ("Swaps left", str(len(session.puzzle.swaps) - len(session.swaps))),
        )
        self.view.draw_figures(canvas, f"Chance {self._index + 1} of {len(self._exercises)}", figures)
        self._play.draw(canvas, KEYS, session.marked_swap, self.guidance)
        if not session.marked_swap:
            inside = self.view.wells[0].box.inset(FRAME)
            grid = CellGeometry.inside(inside, board.width, board.height, canvas.scale)
            draw_rings(canvas, grid, session.hinted_cells, theme.ACCENT)

    def restart(self) -> None:
        """Try again. Hints and misses still count."""
        self.session.start_over()
        self.stack.return_to(self)

    def menu_extras(self) -> Sequence[Button]:
        """The way back to the cards."""
        return [Button("All chances", self._close)]

    def leave(self) -> None:
        """Giving up after a miss or a hint is a failure. Leaving without a try is not."""
        if self.session.failed:
            self._book.record(self._exercises[self._index], failed=True)

    def _hint(self) -> None:
        """After the last hint comes the answer."""
        if self.session.hints == HINTS and self.session.marked_swap and not self.session.watching:
            self.session.watch()
        else:
            self.session.take_hint()

    def _close(self) -> None:
        self.stack.close(self)

    def _open(self, index: int) -> None:
        self.stack.replace(self, ChanceScreen(self.stack, self.services, self._book, self._exercises, index))

    def _finish(self) -> None:
        session, book = self.session, self._book
        book.record(self._exercises[self._index], failed=session.failed)
        chain = f"chain of {in_words(session.links)}"
        heading = f"How the {chain} goes" if session.watching else f"You found a {chain}!"
        if not session.watching:
            self.services.sound.play("solved")
        message = "Look for a colour that is split in two, and clear whatever keeps the halves apart."
        if days := book.days_until_return(session.puzzle):
            message = f"It comes back {days_ahead(days)}, under Puzzles, Practice, for you to find unaided."
        buttons = [Button("All chances", self._close), Button("Once more", self.restart)]
        later_first = [*range(self._index + 1, len(self._exercises)), *range(self._index)]
        if untried := [index for index in later_first if not book.tried(self._exercises[index].puzzle)]:
            buttons.insert(0, Button("Next chance", partial(self._open, untried[0]), "play", strong=True))
        made = ChainPuzzle(session.puzzle.board, session.swaps, session.links)
        self.stack.push(Explanation(self, heading, made, message, buttons))


def _miss_in_words(links: int) -> str:
    if links > 1:
        return f"That was a chain of {in_words(links)}."
    return "That cleared, but nothing followed." if links else "That cleared nothing."
