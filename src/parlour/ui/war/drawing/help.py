"""How War is played, in pictures."""

from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import REST, Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.screens.help import HelpPanel, HelpTopic
from parlour.ui.war.drawing.cards import BACK, CORNER, draw_card, draw_pack
from parlour.ui.war.drawing.felt import TIE, draw_cloth
from parlour.ui.war.drawing.seating import CARD_RATIO


def draw_emblem(canvas: Canvas, box: Box) -> None:
    """War as a picture of itself, for the launcher."""
    draw_cloth(canvas, box, theme.RADIUS)
    height = min(box.h * 0.74, box.w * 0.36)
    card = box.middle(height * CARD_RATIO, height)
    for side, names in (-1, (BACK, BACK, "KH")), (1, (BACK, BACK, "QC")):
        for depth, name in zip((2, 1, 0), names, strict=True):
            place = card.moved(side * card.w * (0.58 + 0.3 * depth), depth**2 * card.h / 200)
            draw_card(canvas, name, place, -side * (2 + 5 * depth))


def _draw_piles(canvas: Canvas, box: Box, piles: list[list[str]], marked: list[int], colour: str) -> None:
    draw_cloth(canvas, box, theme.RADIUS)
    places = box.inset(theme.GAP).columns(*[REST] * len(piles))
    width = min(box.h * 0.7 * CARD_RATIO, places[0].w / (1.25 + 0.2 * (max(map(len, piles)) - 1)))
    for number, (pile, place) in enumerate(zip(piles, places, strict=True)):
        card = Box.around(place.centre, width, width / CARD_RATIO)
        for index, name in enumerate(pile):
            top = card.moved((index - (len(pile) - 1) / 2) * width * 0.2, 0)
            draw_card(canvas, name, top)
        if number in marked:
            canvas.outline(top.inset(-3), colour, width * CORNER + 3, line=3.5)


def _round(canvas: Canvas, box: Box) -> None:
    _draw_piles(canvas, box, [["9C"], ["AH"], ["JS"]], [1], theme.ACCENT)


def _tie(canvas: Canvas, box: Box) -> None:
    _draw_piles(canvas, box, [["5S"], ["5H"], ["KD"]], [0, 1], TIE)


def _war(canvas: Canvas, box: Box) -> None:
    piles = [["5S", BACK, BACK, "9S"], ["5H", BACK, BACK, "8H"], ["KD"]]
    _draw_piles(canvas, box, piles, [2], theme.ACCENT)


def _pointer(canvas: Canvas, box: Box) -> None:
    draw_cloth(canvas, box, theme.RADIUS)
    height = min(box.h * 0.66, box.w * 0.4)
    pack, sign = (Box.around(half.centre, height * CARD_RATIO, height) for half in box.columns(REST, REST))
    draw_pack(canvas, pack, 26)
    canvas.icon("pointer", sign.scaled(0.8).moved(-sign.w / 4, 0), theme.WHITE)
    canvas.icon("pause", sign.scaled(0.5).moved(sign.w / 3, -sign.h / 8), theme.ACCENT)


WAR_HELP = HelpTopic(
    "How to play War",
    (
        HelpPanel(
            "Highest card wins",
            "Everyone turns up a card, and the highest takes them. Aces are high. Take all to win.",
            _round,
        ),
        HelpPanel(
            "Any tie is a war", "Equal ranks start a war, even when another player shows a higher card.", _tie
        ),
        HelpPanel(
            "Three more cards",
            "The tied lay three more. Then all showing cards are compared, so a bystander can win.",
            _war,
        ),
        HelpPanel(
            "Watch, or hold it",
            "The game plays itself. Rest the pointer on the table to hold it, and click for each step.",
            _pointer,
        ),
    ),
    keys=(
        "{select} pause",
        "{left} {right} step",
        "{up} {down} speed",
        "{first} start",
        "{last} result",
        "{back} menu",
    ),
)
