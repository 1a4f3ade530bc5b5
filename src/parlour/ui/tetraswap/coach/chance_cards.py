"""Chances as a row of cards, each a picture of its board."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from typing_extensions import override

from parlour.language import tr, tr_count
from parlour.tetraswap.board import Board
from parlour.tetraswap.review.game_review import CHANCES
from parlour.tetraswap.review.practice import Exercise
from parlour.ui.tetraswap.coach.boards import cropped, draw_in_well
from parlour.ui.tetraswap.coach.chance_screen import ChanceScreen, Task
from parlour.ui.tetraswap.coach.practice_book import PracticeBook
from parlour.ui.toolkit.graphics import Canvas, theme
from parlour.ui.toolkit.screens import Screen
from parlour.ui.toolkit.widgets import CardButton, Centred, Column, Control, Drawing, Grid, Row, Text, Widget
from parlour.ui.toolkit.widgets.chart import DISC_SIZE, draw_number

LEAST_ROWS = 8  # of a card's picture, so that low boards are not drawn huge
SHORT_ROW = 3  # So many cards stand side by side even in a tall window.
# These sizes are in units.
NARROWEST_CARD = 160
WIDEST_CARD = 220
HIGHEST_CARD = 400
LOWEST_FACE = 204


def card_name(number: int) -> str:
    """What a card is called. Whatever else bears its number lights up with it, by this name."""
    # Translators: a chain that the player could have made in a game, and missed.
    return tr("Chance {number}", number=number)


def chance_cards(
    screen: Screen, book: PracticeBook, notes: Mapping[Exercise, str], *, complete: bool
) -> Widget:
    """A card for each exercise, over its note. Until they are `complete`, blank cards keep room for more.

    A card opens its puzzle, from which the player can go on to the others.
    """
    exercises = list(notes)
    # Every picture has room for the tallest board, so that all are drawn to one scale.
    rows = max([LEAST_ROWS, *(cropped(exercise.puzzle.board).height for exercise in exercises)])

    def heading(number: int) -> str:
        if complete:
            return tr("Chance {number} of {total}", number=number, total=len(exercises))
        return tr("Chance {number} of {total} so far", number=number, total=len(exercises))

    def open_chance(index: int) -> None:
        tasks = [Task(each, heading(number), tr("All chances")) for number, each in enumerate(exercises, 1)]
        screen.navigator.push(ChanceScreen(screen.navigator, screen.services, book, tasks, index))

    cards = []
    for index in range(len(exercises) if complete else CHANCES):
        name = card_name(index + 1)
        if index < len(exercises):
            face = _face(book, exercises[index], index + 1, rows, notes[exercises[index]])
            cards.append(CardButton(name, partial(open_chance, index), face, pad=theme.GAP))
        else:
            # The first holds the focus even while it is blank, so that an early key opens nothing else.
            blank = Widget().sized(height=LOWEST_FACE)
            cards.append(CardButton(name, lambda: None, blank, pad=theme.GAP, enabled=index == 0))
    grid = Grid(*cards, across=max(1, len(cards)), least=NARROWEST_CARD)
    return Centred(grid, len(cards) * WIDEST_CARD, ceil(len(cards) / SHORT_ROW) * HIGHEST_CARD).grown()


def _face(book: PracticeBook, exercise: Exercise, number: int, rows: int, note: str) -> Widget:
    puzzle, ink = exercise.puzzle, theme.DIM
    if puzzle in book.found:
        note, ink = tr("Found"), theme.GOOD
    elif days := book.days_until_return(puzzle):
        later = tr_count("Again in {count} day", "Again in {count} days", days)
        note = tr("Again tomorrow") if days == 1 else later
    # Translators: the number is the chain's length in links, wherever a message says "chain of".
    title = Text(tr("Chain of {links}", links=puzzle.links), theme.STRONG)
    face = Column(
        Row(_Disc(number), title.sized(width=0).grown()),
        Drawing(draw_in_well, Board(puzzle.board.columns, rows)).grown(),
        Text(note, theme.SMALL, ink, "centre"),
    )
    return face.sized(height=LOWEST_FACE).grown()


class _Disc(Widget):
    """A card's number, as the chart shows it."""

    width = height = DISC_SIZE

    def __init__(self, number: int) -> None:
        self._number = number

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        focused = lit is not None and lit.name == card_name(self._number)
        canvas.layer(draw_number, self.box, self._number, focused)
