"""The set-up page's panel that shows the chosen cards, or what is wrong with them."""

from math import ceil

from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.war.drawing.cards import BACK, draw_card
from parlour.ui.war.drawing.seating import CARD_RATIO
from parlour.war.cards import Cards

PREVIEWED = 8  # cards of each hand
SPREAD = 0.4  # of a card's width: how much of each shows, while there is room
WORDS_HEIGHT, SIGN_WIDTH = 44, 28  # units


def draw_preview(
    canvas: Canvas, box: Box, description: str, hands: tuple[Cards, ...], face_down: bool
) -> None:
    """The top cards of each hand."""
    words, cards = _panel(canvas, box).rows(WORDS_HEIGHT, REST, gap=theme.SMALL_GAP)
    canvas.text(description, words, theme.SMALL, top=True)
    rows = 2 if len(hands) > 2 and cards.w < len(hands) * cards.h else 1
    for hand, room in zip(hands, cards.grid(ceil(len(hands) / rows), rows, theme.WIDE_GAP), strict=False):
        shown = hand[:PREVIEWED]
        width = min(room.h * CARD_RATIO, room.w * SPREAD)
        first = room.columns(width)[0].middle(width, width / CARD_RATIO)
        step = min(width * SPREAD, (room.w - width) / max(1, len(shown) - 1))
        for index, card in enumerate(shown):
            draw_card(canvas, BACK if face_down else str(card), first.moved(index * step, 0))


def draw_fault(canvas: Canvas, box: Box, fault: str) -> None:
    """Why some cards were refused."""
    sign, words = _panel(canvas, box).columns(SIGN_WIDTH, REST, gap=theme.WIDE_GAP)
    canvas.outline(box, theme.ALERT)
    canvas.icon("warning", sign, theme.ALERT)
    canvas.text(fault, words, colour=theme.ALERT)


def _panel(canvas: Canvas, box: Box) -> Box:
    """Draw the panel, and return the room inside it."""
    canvas.panel(box, theme.PANEL)
    return box.inset(theme.WIDE_GAP, ends=12)
