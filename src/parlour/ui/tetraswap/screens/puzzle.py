"""Solving one puzzle, with undo and hints."""

from collections.abc import Hashable, Sequence

from typing_extensions import override

from parlour.language import number, tr, tr_count, translatable
from parlour.store.bookmarks import Attempt, PuzzleInHand
from parlour.store.puzzles import built_in
from parlour.tetraswap.board import Cell, Colour
from parlour.tetraswap.match import Match
from parlour.tetraswap.puzzles.endless import GRADES
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.puzzles.puzzle_session import PuzzleSession
from parlour.tetraswap.review.draft import puzzle_text
from parlour.tetraswap.review.trial import swap_commands
from parlour.tetraswap.search.solver import Swaps
from parlour.ui.destinations import Place
from parlour.ui.tetraswap.coach.boards import draw_rings
from parlour.ui.tetraswap.drawing.panels import Figures
from parlour.ui.tetraswap.match_view import SWAP_KEYS, MatchScreen
from parlour.ui.tetraswap.names import puzzle_note, puzzle_title
from parlour.ui.tetraswap.untimed_play import Guidance, UntimedPlay
from parlour.ui.toolkit.graphics import Canvas, theme
from parlour.ui.toolkit.input import Action, Input, Press
from parlour.ui.toolkit.screens import Ending, Navigator, Result
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Widget

KEYS = *SWAP_KEYS, (translatable("Undo"), "{undo}"), (translatable("Hint"), "{hint}")
QUIET_NODES = 300  # what each frame spends on making the next endless puzzle


class PuzzleScreen(MatchScreen):
    """The screen for solving the puzzle at `index` of some `puzzles`, perhaps after some `swaps`.

    `way_back` labels a button that returns to the page beneath. A dropped file has no such page. An
    endless puzzle has an `attempt`, by which the player's grade moves.
    """

    def __init__(
        self,
        navigator: Navigator,
        services: Services,
        puzzles: Sequence[Puzzle],
        index: int = 0,
        way_back: str = "",
        swaps: Swaps = (),
        attempt: Attempt | None = None,
    ) -> None:
        super().__init__(navigator, services)
        self.session = PuzzleSession(puzzles[index])
        if swaps:
            self.session.catch_up(swaps)
        self._text = puzzle_text(self.session.puzzle)
        self._puzzles, self._index, self._way_back = puzzles, index, way_back
        self._finished = False
        self._attempt = attempt  # how the try at an endless puzzle stands. Any other puzzle has None.
        self._first_grade = services.data.endless.grade
        self._play = UntimedPlay(self, self.session)
        self.view = self._play.view

    @property
    @override
    def match(self) -> Match:
        return self.session.match

    @property
    @override
    def title(self) -> str:
        """A solved puzzle counts as a game that is over."""
        return self.view.title("game over" if self._finished else "")

    @property
    def marks(self) -> Sequence[Cell]:
        """The swap that a hint suggests."""
        return self.session.marked_swap

    @property
    def guidance(self) -> Guidance:
        """A hint's answer, a warning, or the puzzle's own note."""
        session, named = self.session, self.services.bindings.with_key_names
        undo = tr("Undo") if self.navigator.touching else named("{undo}")
        if session.search:
            return tr("Thinking…"), theme.DIM
        if self.marks:
            return tr("Swap the marked two."), theme.ACCENT
        if session.hinted_cells:
            return tr("These go first. How can you join them?"), theme.ACCENT
        if (
            session.hint
            and session.hint.outcome == "gave-up"
            and session.hint.ruled_out != session.swaps_left
        ):
            return tr("No hint: any solution is further off than the solver can see."), theme.ALERT
        if session.hint:
            return tr("There is no solution from here. {undo} takes a swap back.", undo=undo), theme.ALERT
        if session.swaps_left == 0 and not (session.well.clearing or session.solved):
            return tr("No swaps left. {undo} takes one back.", undo=undo), theme.ALERT
        usual = tr("Join four of a colour to clear them.")
        if any(Colour.STONE in column for column in session.puzzle.board.columns):
            usual = tr("Stones do not move. A clear beside one breaks it.")
        return puzzle_note(session.puzzle) or usual, theme.TEXT

    @property
    @override
    def state(self) -> Hashable:
        return self.guidance, self.session.swaps_made

    @override
    def compose(self) -> Widget:
        session = self.session
        figures: Figures = ((tr("Swaps made"), str(session.swaps_made)),)
        if session.swaps_left is not None:
            figures = ((tr("Swaps left"), str(session.swaps_left)),)
        if len(self._puzzles) > 1:
            progress = tr("{number} of {total}", number=self._index + 1, total=len(self._puzzles))
            figures += ((tr("Puzzle"), progress),)
        goal = tr("Empty the board")
        if par := session.puzzle.par:
            goal = tr_count("Empty the board in {count} swap", "Empty the board in {count} swaps", par)
        buttons = [
            Button(tr("Undo"), self.undo, enabled=session.swaps_made > 0),
            Button(tr("Hint"), self._hint),
            Button(tr("Skip"), self._next_endless) if self._attempt else Button(tr("Restart"), self.restart),
        ]
        return self._play.page(puzzle_title(session.puzzle), figures, self.guidance, KEYS, buttons, goal)

    @override
    def play(self, event: Input) -> None:
        """Undo and hint, or else the cursor."""
        match event:
            case Press(Action.UNDO):
                self.undo()
            case Press(Action.HINT, repeated=False):
                self._hint()
            case _:
                self._play.handle(event)

    def _hint(self) -> None:
        """First what clears next, then the swap to make, and then that swap is made."""
        if not (marks := self.marks):
            self.session.ask_for_hint()
            if self._attempt == "first" and self.session.hint_level:  # During a chain none is given.
                self._attempt = "hinted"
            return
        self._judge(solved=False)
        for command in swap_commands(self.session.well, *marks):
            self.view.show(0, self.session.apply(command))

    def _judge(self, *, solved: bool) -> None:
        """Only the first try at an endless puzzle moves the grade, and after a hint it can only fall."""
        if self._attempt == "first" or (self._attempt == "hinted" and not solved):
            self.services.data.endless.record(solved=solved)
            if not solved:
                self.services.toasts.add(self._grade_in_words(), brief=True)
        if self._attempt:
            self._attempt = "judged"

    def _grade_in_words(self) -> str:
        before, now = number(self._first_grade, 1), number(self.services.data.endless.grade, 1)
        grade = now if now == before else f"{before} → {now}"
        return tr("Your grade: {grade} of {total}", grade=grade, total=GRADES[-1])

    def undo(self) -> None:
        """Take the last swap back."""
        if self.session.swaps_made:
            self.session.undo()
            self._play.reset()
            self.services.sound.play("back")

    @override
    def update(self, seconds: float) -> bool:
        """Let a chain run and a hint's search go on, and notice an empty board."""
        moving = self._play.update(seconds)
        if self.on_top and self.session.search:
            self.session.think()
            return True
        if self.on_top and self.session.solved and not self._finished:
            self._finish()
        elif self.session.swaps_left == 0 and not (self.session.in_motion or self.session.solved):
            self._judge(solved=False)
        self.save()
        return bool(self._attempt and self.services.data.endless.work(QUIET_NODES)) or moving

    @override
    def save(self) -> None:
        in_hand = None if self._finished else PuzzleInHand(self._text, self.session.swaps, self._attempt)
        self.services.data.bookmarks.in_hand = in_hand

    @override
    def draw_wells(self, canvas: Canvas) -> None:
        self.view.draw_wells(canvas, self.marks)
        if not self.marks:
            draw_rings(canvas, self.view.wells[0].grid(canvas, self.session.well), self.session.hinted_cells)

    @override
    def restart(self) -> None:
        self._open(self._index)

    @override
    def menu_buttons(self) -> list[Button]:
        skip = [Button(tr("Skip"), self._next_endless)] if self._attempt else []
        return [*super().menu_buttons(), *skip, *self._ways_back()]

    def _ways_back(self) -> list[Button]:
        """The button for the list or the maker, if there is one."""
        return [Button(self._way_back, self._close)] if self._way_back else []

    def _close(self) -> None:
        self.navigator.close(self)

    def _open(self, index: int) -> None:
        screen = PuzzleScreen(
            self.navigator, self.services, self._puzzles, index, self._way_back, attempt=self._attempt
        )
        self.navigator.replace(self, screen)

    def _next_endless(self) -> None:
        """Giving a puzzle up counts as a miss."""
        self._judge(solved=False)
        self._finished = True
        self.navigator.open(Place.ENDLESS, instead_of=self)

    def _finish(self) -> None:
        navigator, puzzle, swaps = self.navigator, self.session.puzzle, self.session.swaps_made
        self._finished = True
        self._judge(solved=True)
        self.services.sound.play("solved")
        buttons = [
            Button(tr("Once more"), self.restart),
            *self._ways_back(),
            Button(tr("Main menu"), navigator.go_home),
        ]
        if self._index + 1 < len(self._puzzles):
            buttons.insert(
                0, Button(tr("Next puzzle"), lambda: self._open(self._index + 1), "play", strong=True)
            )
        message = tr_count(
            "“{title}”, in {count} swap.", "“{title}”, in {count} swaps.", swaps, title=puzzle_title(puzzle)
        )
        if self._attempt:
            buttons.insert(0, Button(tr("Next puzzle"), self._next_endless, "play", strong=True))
            message = self._grade_in_words()
        else:
            self.services.data.games.mark_solved(str(puzzle.board), swaps)
        result = Result(tr("Solved!"), message, buttons)
        navigator.push(Ending(navigator, self.services, result, back=self._close, again=self.restart))


def resumed_puzzle(navigator: Navigator, services: Services, in_hand: PuzzleInHand) -> PuzzleScreen:
    """A puzzle as it was left. One of the program's own leads on to the next."""
    puzzle, shipped = Puzzle.parse(in_hand.text), built_in()
    puzzles = shipped if puzzle in shipped else (puzzle,)
    return PuzzleScreen(
        navigator, services, puzzles, puzzles.index(puzzle), swaps=in_hand.swaps, attempt=in_hand.attempt
    )
