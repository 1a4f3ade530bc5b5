"""Finding a chain on a board: a missed chance, or a step of a lesson."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from typing_extensions import override

from parlour.language import tr, tr_count, translatable
from parlour.tetraswap.match import Match
from parlour.tetraswap.review.chain_puzzle import ChainPuzzle
from parlour.tetraswap.review.chance_session import HINTS, ChanceSession
from parlour.tetraswap.review.practice import Exercise
from parlour.ui.destinations import Destination
from parlour.ui.tetraswap.coach.boards import draw_rings
from parlour.ui.tetraswap.coach.explanation import Explanation
from parlour.ui.tetraswap.coach.practice_book import PracticeBook
from parlour.ui.tetraswap.coach.wording import group_name, link_caption
from parlour.ui.tetraswap.match_view import SWAP_KEYS, MatchScreen
from parlour.ui.tetraswap.untimed_play import Guidance, UntimedPlay
from parlour.ui.toolkit.graphics import Canvas, theme
from parlour.ui.toolkit.input import Action, Input, Press
from parlour.ui.toolkit.screens import Navigator
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Widget

KEYS = *SWAP_KEYS, (translatable("Hint"), "{hint}"), (translatable("Watch it"), "{last}")
ADVICE = translatable("Look for a colour that is split in two, and clear whatever keeps the halves apart.")


class Task(NamedTuple):
    """A chain to find, and how it is set."""

    exercise: Exercise
    heading: str
    way_back: str  # the label of the button that closes it
    help: Literal["none", "marks", "demonstration"] = "none"  # what is given from the start
    moral: str = ""  # what is said at the end, in place of the usual advice
    onward: Destination | None = None  # where Next leads after the last task
    done: Callable[[], object] = lambda: None  # called when its chain has been made


class ChanceScreen(MatchScreen):
    """The screen for trying the one at `index` of some `tasks`. Its result goes in the `book`."""

    def __init__(
        self,
        navigator: Navigator,
        services: Services,
        book: PracticeBook,
        tasks: Sequence[Task],
        index: int = 0,
    ) -> None:
        super().__init__(navigator, services)
        self._book, self._tasks, self._index, self._task = book, tasks, index, tasks[index]
        self.session = ChanceSession(self._task.exercise.puzzle)
        if self._task.help == "demonstration":
            self.session.watch()
        elif self._task.help == "marks":
            self.session.hints = HINTS
        self._match = self.session.match  # kept to notice when the session starts over with a new one
        self._play = UntimedPlay(self, self.session)
        self.view = self._play.view
        self._announced = ""  # the guidance that a screen reader was last given

    @override
    def compose(self) -> Widget:
        session, puzzle = self.session, self.session.puzzle
        figures = (
            (tr("Links"), tr("{number} of {total}", number=session.links, total=puzzle.links)),
            (tr("Swaps left"), str(len(puzzle.swaps) - len(session.swaps))),
        )
        buttons = [
            Button(tr("Hint"), self._hint),
            Button(tr("Watch it"), session.watch, "play"),
            *(self._skip_button() or [Button(tr("Back"), self._close)]),
        ]
        return self._play.page(self._task.heading, figures, self.guidance, KEYS, buttons)

    @property
    @override
    def state(self) -> Hashable:
        return self.guidance, self.session.links, self.session.swaps

    @property
    @override
    def match(self) -> Match:
        return self.session.match

    @property
    @override
    def title(self) -> str:
        """A chain that has been made counts as a game that is over."""
        return self.view.title("game over" if self.session.finished else "")

    @property
    def guidance(self) -> Guidance:
        """What to look for, what a try has come to, or what the answer is doing."""
        session, puzzle, touching = self.session, self.session.puzzle, self.navigator.touching
        if session.marked_swap:
            swipe, swap = tr("Swipe one of the marked two onto the other."), tr("Swap the marked two.")
            order = swipe if touching else swap
            return tr("Watch the marked two.") if session.watching else order, theme.ACCENT
        if session.watching:
            caption = link_caption(session.links, session.answer[session.links - 1].colours)
            # Translators: the caption is such as "4 reds fall together".
            return tr("Link {number}: {caption}.", number=session.links, caption=caption), theme.ACCENT
        if session.links >= puzzle.links:
            return tr("That's it!"), theme.GOOD
        miss = _miss_in_words(session.misses[-1]) if session.misses and not session.well.clearing else ""
        if session.hinted_cells:
            hint = tr("These {group} can fall together.", group=group_name(session.answer[1].colours))
            question = tr("What has to clear to let them?")
            return f"{miss} {hint}" if miss else f"{hint} {question}", theme.ACCENT
        if miss:
            retry = tr("There is a chain of {links} here: try again.", links=puzzle.links)
            return f"{miss} {retry}", theme.TEXT
        return _task_in_words(puzzle, touching=touching), theme.TEXT

    @override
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

    @override
    def update(self, seconds: float) -> bool:
        """Let a chain run, and explain it once it has ended."""
        moving = self._play.update(seconds)
        self.save()
        if self._match is not self.session.match:
            self._match = self.session.match
            self._play.reset()
        if (words := self.guidance[0]) != self._announced:
            self._announced = words
            self.services.platform.announce(words)
        if self.on_top and self.session.finished:
            self._finish()
            return True
        return moving

    @override
    def draw_wells(self, canvas: Canvas) -> None:
        """The well, and what a hint points out."""
        session = self.session
        self.view.draw_wells(canvas, session.marked_swap)
        if not session.marked_swap:
            draw_rings(canvas, self.view.wells[0].grid(canvas, session.well), session.hinted_cells)

    @override
    def restart(self) -> None:
        """Try again. Hints and misses still count."""
        self.session.start_over()
        self.navigator.return_to(self)

    @override
    def menu_buttons(self) -> list[Button]:
        return [*super().menu_buttons(), *self._skip_button(), Button(self._task.way_back, self._close)]

    def _skip_button(self) -> list[Button]:
        """Only a stream of puzzles has somewhere to skip to."""
        return [Button(tr("Skip"), partial(self._skip, onward))] if (onward := self._task.onward) else []

    @override
    def save(self) -> None:
        if self.session.failed:
            self._book.assume_failed(self._task.exercise)

    @override
    def leave(self) -> None:
        """Giving up after a miss or a hint is a failure. Leaving without a try is not."""
        if self.session.failed:
            self._book.record(self._task.exercise, failed=True)

    def _hint(self) -> None:
        """After the last hint comes the answer."""
        if self.session.hints == HINTS and self.session.marked_swap and not self.session.watching:
            self.session.watch()
        else:
            self.session.take_hint()

    def _skip(self, onward: Destination) -> None:
        """A chance that is skipped comes back on a later day, as a failed one does."""
        self._book.record(self._task.exercise, failed=True)
        self.navigator.open(onward, instead_of=self)

    def _close(self) -> None:
        self.navigator.close(self)

    def _open(self, index: int) -> None:
        self.navigator.replace(
            self, ChanceScreen(self.navigator, self.services, self._book, self._tasks, index)
        )

    def _finish(self) -> None:
        session, book = self.session, self._book
        book.record(self._task.exercise, failed=session.failed)
        self._task.done()
        if session.watching:
            heading = tr("How the chain of {links} goes", links=session.links)
        else:
            heading = tr("You found a chain of {links}!", links=session.links)
            self.services.sound.play("solved")
        days = book.days_until_return(session.puzzle)
        message = _return_in_words(days) if days else self._task.moral or tr(ADVICE)
        buttons = [Button(self._task.way_back, self._close), Button(tr("Once more"), self.restart)]
        later_first = [*range(self._index + 1, len(self._tasks)), *range(self._index)]
        if untried := [index for index in later_first if not book.tried(self._tasks[index].exercise.puzzle)]:
            buttons.insert(0, Button(tr("Next"), partial(self._open, untried[0]), strong=True))
        elif onward := self._task.onward:
            buttons.insert(
                0, Button(tr("Next"), partial(self.navigator.open, onward, instead_of=self), strong=True)
            )
        made = ChainPuzzle(session.puzzle.board, session.swaps, session.links)
        self.services.platform.announce(f"{heading.rstrip('!')}. {message}")
        self.navigator.push(Explanation(self, heading, made, message, buttons))


def _task_in_words(puzzle: ChainPuzzle, *, touching: bool) -> str:
    task = tr("There is a chain of {links} here.", links=puzzle.links)
    swaps = tr_count("It takes {count} swap.", "It takes {count} swaps.", len(puzzle.swaps))
    return " ".join([task, swaps, tr("Swipe, or tap two.")] if touching else [task, swaps])


def _return_in_words(days: int) -> str:
    if days == 1:
        return tr("It comes back tomorrow, among the endless puzzles, for you to find unaided.")
    return tr_count(
        "It comes back in {count} day, among the endless puzzles, for you to find unaided.",
        "It comes back in {count} days, among the endless puzzles, for you to find unaided.",
        days,
    )


def _miss_in_words(links: int) -> str:
    if links > 1:
        return tr("That was a chain of {links}.", links=links)
    return tr("That cleared, but nothing followed.") if links else tr("That cleared nothing.")
