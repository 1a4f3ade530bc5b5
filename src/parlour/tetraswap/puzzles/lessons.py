"""The tutorial's lessons: small boards on the ordinary rules, each with one thing to do."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.language import translatable
from parlour.tetraswap.board import Board, Cell, Colour
from parlour.tetraswap.events import Cleared, Event, Selected, Swapped
from parlour.tetraswap.feed import Pair
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.timing import TICKS_PER_SECOND, Timing
from parlour.tetraswap.versus.stones import StonesBroken
from parlour.tetraswap.well import Well

WIDTH = 6
HEIGHT = 5


class Lesson(NamedTuple):
    """One thing to learn: what the player is told, the board, and how to tell that they have done it."""

    title: str
    text: str  # An action's name in braces stands for its key.
    board: str
    marks: tuple[Cell, ...]  # the cells to point out
    passed: Callable[[Event, Well], bool]
    script: tuple[Pair, ...] = ()
    rules_version: int = 1  # which of the tutorial's rules it is played by
    touch_text: str = ""  # what a finger is told instead, if `text` speaks of keys
    teaches_cursor: bool = False  # True if a finger has no need of it
    one_swap: bool = False  # True if its marks are the swap to make, so that any other spoils it

    @property
    def setup(self) -> Setup:
        """The match in which the lesson is learnt."""
        board = Board.parse(self.board).placed_in(WIDTH, HEIGHT)
        return Setup("tutorial", Timing(), 0, board, script=self.script, rules_version=self.rules_version)


def _cleared(event: Event, well: Well) -> bool:
    return isinstance(event, Cleared)


LESSONS = (
    Lesson(
        translatable("Move"),
        translatable("Move the cursor to the marked element: {move}, or a click."),
        "PBYGRB/GRPBYP",
        (Cell(3, 1),),
        lambda event, well: well.cursor == Cell(3, 1),
        teaches_cursor=True,
    ),
    Lesson(
        translatable("Select"),
        translatable("Select any element: {select}, or a click. It lifts."),
        "PBYGRB/GRPBYP",
        (),
        lambda event, well: isinstance(event, Selected),
        teaches_cursor=True,
    ),
    Lesson(
        translatable("Swap"),
        translatable("With an element selected, press a direction to swap it. Or drag one."),
        "PBYGRB/GRPBYP",
        (),
        lambda event, well: isinstance(event, Swapped),
        touch_text=translatable(
            "Swipe an element toward a neighbour to swap the two. Or tap one, then the other."
        ),
    ),
    Lesson(
        translatable("Make a shape"),
        translatable("Join four of a colour to clear them. Swap the marked two, and watch the reds."),
        "BRYGPB/GRRBRY",
        (Cell(3, 0), Cell(4, 0)),
        _cleared,
        one_swap=True,
    ),
    Lesson(
        translatable("Make a chain"),
        translatable(
            "What falls can make the next shape, for more points. Swap the marked two, and watch the blues."
        ),
        ".BB.../.GGYG./BBGPRY",
        (Cell(3, 1), Cell(4, 1)),
        lambda event, well: isinstance(event, Cleared) and event.link > 1,
        one_swap=True,
    ),
    Lesson(
        translatable("Falling pairs"),
        translatable(
            "Pairs fall, ever faster, until the board is full. Let this one land, then join four yellows."
        ),
        "YG..../YYBRGP",
        (),
        _cleared,
        (Pair((Colour.YELLOW, Colour.PURPLE), due=TICKS_PER_SECOND, column=2),),
    ),
)

# This one stands apart, since only versus needs it.
VERSUS_LESSON = Lesson(
    translatable("Stones and the meter"),
    translatable(
        "Bring the far red to the mark, to break the stones. Each swap drains the meter, and time fills it."
    ),
    "YSS.../RRRGBR",
    (Cell(3, 0),),
    lambda event, well: isinstance(event, StonesBroken),
    rules_version=2,
)
