"""The set-up pages' pictures of cards: fans, and the chosen hands."""

from collections.abc import Sequence

from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.war.drawing.cards import draw_card
from parlour.ui.war.drawing.felt import draw_cloth
from parlour.ui.war.drawing.names import draw_name, short_name
from parlour.ui.war.drawing.seating import CARD_RATIO

PREVIEWED = 8  # cards of each hand
SPREAD = 0.4  # of a card's width: how much of each shows, while there is room
FAN_SHAPE = 0.65  # A hand's fan is no higher than this share of its width.
NAME_HEIGHT = 22  # units

Hand = tuple[str, tuple[str, ...]]  # a player's name, and the pictures of their cards


def draw_fan(canvas: Canvas, box: Box, pictures: Sequence[str]) -> None:
    """Overlapping cards in the middle of a box, as large as it allows."""
    card = box.middle(box.h * CARD_RATIO, box.w / CARD_RATIO)
    step = min(card.w * SPREAD, (box.w - card.w) / max(1, len(pictures) - 1))
    for index, picture in enumerate(pictures):
        draw_card(canvas, picture, card.moved((index - (len(pictures) - 1) / 2) * step, 0))


def draw_hands(canvas: Canvas, box: Box, hands: tuple[Hand, ...]) -> None:
    """The top cards of each hand under its player's name, on a strip of cloth."""
    draw_cloth(canvas, box, theme.RADIUS)
    gap, names = canvas.metrics.edge, [name for name, _ in hands]
    rooms = box.inset(gap / 2, theme.GAP).grid(len(hands), 1)
    for seat, ((name, pictures), room) in enumerate(zip(hands, rooms, strict=True)):
        hand = room.middle(room.w, NAME_HEIGHT + theme.SMALL_GAP + room.w * FAN_SHAPE)
        label, cards = hand.rows(NAME_HEIGHT, REST, gap=theme.SMALL_GAP)
        draw_name(canvas, label, seat, short_name(name, names, canvas.metrics.longest_name))
        draw_fan(canvas, cards.inset(gap / 2, 0), pictures[:PREVIEWED])
