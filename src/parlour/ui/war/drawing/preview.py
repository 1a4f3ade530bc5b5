"""The set-up pages' pictures of cards: fans, the chosen hands, and what is wrong with them."""

from collections.abc import Sequence

from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.war.drawing.cards import draw_card
from parlour.ui.war.drawing.felt import draw_cloth
from parlour.ui.war.drawing.seating import CARD_RATIO, MARKS

PREVIEWED = 8  # cards of each hand
SPREAD = 0.4  # of a card's width: how much of each shows, while there is room
LINE_HEIGHT, SYMBOL_WIDTH, SIGN_WIDTH = 22, 14, 28  # units

Hand = tuple[str, tuple[str, ...]]  # a player's name, and the pictures of their cards


def draw_fan(canvas: Canvas, box: Box, pictures: Sequence[str], spread: float = SPREAD) -> None:
    """Overlapping cards in the middle of a box, as tall as it is."""
    width = box.h * CARD_RATIO
    step = min(width * spread, (box.w - width) / max(1, len(pictures) - 1))
    for index, picture in enumerate(pictures):
        draw_card(
            canvas, picture, box.middle(width, box.h).moved((index - (len(pictures) - 1) / 2) * step, 0)
        )


def draw_name(canvas: Canvas, box: Box, seat: int, words: str) -> None:
    """A seat's mark and some words, together in the middle of a box."""
    width = SYMBOL_WIDTH + theme.GAP + canvas.width_of(words, theme.STRONG)
    symbol, rest = box.middle(width, box.h).columns(SYMBOL_WIDTH, REST, gap=theme.GAP)
    canvas.icon(MARKS[seat][0], symbol, MARKS[seat][1])
    canvas.text(words, rest, theme.STRONG)


def draw_preview(canvas: Canvas, box: Box, description: str, hands: tuple[Hand, ...]) -> None:
    """The top cards of each hand on a strip of cloth, and a sentence about them."""
    canvas.panel(box, theme.PANEL)
    cloth, words = box.rows(REST, 2 * LINE_HEIGHT)
    draw_cloth(canvas, cloth, theme.RADIUS)
    canvas.text(description, words.inset(theme.WIDE_GAP, 0), theme.SMALL, theme.DIM, "centre")
    rooms = cloth.inset(theme.WIDE_GAP, theme.GAP).grid(len(hands), 1, theme.WIDE_GAP)
    for seat, ((name, pictures), room) in enumerate(zip(hands, rooms, strict=True)):
        height = min(room.h - LINE_HEIGHT - theme.GAP, room.w * 3 / 4)
        label, cards = room.middle(room.w, LINE_HEIGHT + theme.GAP + height).rows(
            LINE_HEIGHT, REST, gap=theme.SMALL_GAP
        )
        draw_name(canvas, label, seat, name)
        draw_fan(canvas, cards, pictures[:PREVIEWED])


def draw_fault(canvas: Canvas, box: Box, fault: str) -> None:
    """Why some cards were refused."""
    canvas.panel(box, theme.PANEL)
    canvas.outline(box, theme.ALERT)
    sign, words = box.inset(theme.WIDE_GAP).columns(SIGN_WIDTH, REST, gap=theme.WIDE_GAP)
    canvas.icon("warning", sign, theme.ALERT)
    canvas.text(fault, words, colour=theme.ALERT)
