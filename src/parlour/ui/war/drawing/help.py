"""How War is played, in pictures."""

from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.old_screens import HelpPanel, HelpTopic
from parlour.ui.war.drawing.cards import BACK, CORNER, draw_card, draw_pack
from parlour.ui.war.drawing.felt import TIE, draw_cloth
from parlour.ui.war.drawing.seating import CARD_RATIO

PILE_STEP, PILE_ROOM = 0.2, 1.25  # in card widths: between a pile's cards, and for a pile of one card
FRAME_GAP = 3  # units between a marked card and the outside of its frame


def _card_height(box: Box, of_height: float, of_width: float) -> float:
    """Return a card's height, limited to a share of the box's height and a share of its width."""
    return min(box.h * of_height, box.w * of_width)


def _draw_piles(canvas: Canvas, box: Box, piles: list[list[str]], marked: list[int], colour: str) -> None:
    """Draw piles of cards side by side, and frame the top card of each pile whose index is `marked`."""
    draw_cloth(canvas, box, theme.RADIUS)
    places = box.inset(theme.GAP).columns(*[REST] * len(piles))
    tallest_card, widest_pile = box.h * 0.7, PILE_ROOM + PILE_STEP * (max(map(len, piles)) - 1)
    width = min(tallest_card * CARD_RATIO, places[0].w / widest_pile)
    for number, (pile, place) in enumerate(zip(piles, places, strict=True)):
        card = Box.around(place.centre, width, width / CARD_RATIO)
        for index, name in enumerate(pile):
            top = card.moved((index - (len(pile) - 1) / 2) * width * PILE_STEP, 0)
            draw_card(canvas, name, top)
        if number in marked:
            canvas.outline(top.inset(-FRAME_GAP), colour, width * CORNER + FRAME_GAP, line=3.5)


def _round(canvas: Canvas, box: Box) -> None:
    _draw_piles(canvas, box, [["9C"], ["AH"], ["JS"]], marked=[1], colour=theme.ACCENT)


def _tie(canvas: Canvas, box: Box) -> None:
    _draw_piles(canvas, box, [["5S"], ["5H"], ["KD"]], marked=[0, 1], colour=TIE)


def _war(canvas: Canvas, box: Box) -> None:
    piles = [["5S", BACK, BACK, "9S"], ["5H", BACK, BACK, "8H"], ["KD"]]
    _draw_piles(canvas, box, piles, marked=[2], colour=theme.ACCENT)


def _pointer(canvas: Canvas, box: Box) -> None:
    draw_cloth(canvas, box, theme.RADIUS)
    height = _card_height(box, of_height=0.66, of_width=0.4)
    pack, sign = (Box.around(half.centre, height * CARD_RATIO, height) for half in box.columns(REST, REST))
    draw_pack(canvas, pack, count=26)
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
        "{next_war} next war",
        "{last} result",
        "{back} menu",
    ),
)
