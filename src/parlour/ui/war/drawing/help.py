"""How War is played under some rules, in pictures."""

from functools import partial

from parlour.language import tr, tr_count, translatable
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.screens import HelpPanel, HelpTopic
from parlour.ui.war.drawing.cards import BACK, CORNER, draw_card, draw_pack
from parlour.ui.war.drawing.felt import TIE, draw_cloth
from parlour.ui.war.drawing.seating import CARD_RATIO
from parlour.war.game import STANDARD_RULES
from parlour.war.rules import Rules

PILE_STEP = 0.2  # card widths between a pile's cards
PILE_ROOM = 1.25  # card widths for a pile of one card
FRAME_GAP = 3  # units between a marked card and the outside of its frame
CARD_SHARE = 0.7  # of a picture's height

KEYS = (
    translatable("{select} pause"),
    translatable("{left} {right} step"),
    translatable("{up} {down} speed"),
    translatable("{next_war} next war"),
    translatable("{last} result"),
    translatable("{back} menu"),
)
# What is added to the standard explanation, for each value of two of the house rules.
PICKUPS = {
    "winner": "",
    "seat": translatable("House rule: the pot is picked up in seat order."),
    "shuffle": translatable("House rule: the pot is shuffled."),
}
SHORTAGES = {
    "last-card": "",
    "loses": translatable("House rule: a player with too few cards loses the round."),
    "draw": translatable("House rule: if a player has too few cards, the game is a draw."),
}


def war_help(rules: Rules, *, by_hand: bool = False) -> HelpTopic:
    """The help for a game under these rules. Whatever is not standard is called a house rule.

    A text that depends on a number, or joins several messages, is translated here. The page does the rest.
    """
    round_told = tr("The highest card takes the others. Aces are high. Take all the cards to win.")
    panels = (
        HelpPanel(
            translatable("Highest card wins"),
            f"{round_told} {tr(PICKUPS[rules.pickup])}".rstrip(),
            partial(_draw_piles, piles=[["9C"], ["AH"], ["JS"]], marked=[1], colour=theme.ACCENT),
        ),
        _tie_panel(rules),
        _war_panel(rules),
        HelpPanel(
            translatable("Lay your card"),
            translatable("Tap your pack, or press its key, once for each card."),
            _draw_holding,
        )
        if by_hand
        else HelpPanel(
            translatable("Watch, or hold it"),
            translatable(
                "The game plays itself. Rest the pointer on the table to hold it, and click for each step."
            ),
            _draw_holding,
            by_touch=translatable(
                "The game plays itself. Tap the table to hold it, and tap again for each step. "
                "Resume lets it run."
            ),
        ),
    )
    return HelpTopic(translatable("How to play War"), panels, KEYS)


def _tie_panel(rules: Rules) -> HelpPanel:
    if rules.ties == "any":
        title, third = translatable("Any tie is a war"), "KD"
        text = translatable("Two equal cards start a war, even if another card is higher.")
    else:
        title, third = translatable("The highest tie is a war"), "2D"
        text = translatable(
            "House rule: only the highest rank can go to war, and lower cards leave the round."
        )
    piles = [["5S"], ["5H"], [third]]
    return HelpPanel(title, text, partial(_draw_piles, piles=piles, marked=[0, 1], colour=TIE))


def _war_panel(rules: Rules) -> HelpPanel:
    cards = rules.war_cards
    if cards == STANDARD_RULES.war_cards:
        laying = tr_count("The tied lay {count} more card.", "The tied lay {count} more cards.", cards)
    else:
        laying = tr_count(
            "House rule: the tied lay {count} more card.",
            "House rule: the tied lay {count} more cards.",
            cards,
        )
    face_down = [BACK] * (cards - 1)
    piles = [["5S", *face_down, "9S"], ["5H", *face_down, "8H"]]
    if rules.ties == "any":
        comparing, winner = tr("Then the highest card on the table wins, whoever has it."), 2
        piles.append(["KD"])
    else:
        comparing, winner = tr("Then their new showing cards are compared."), 0
    return HelpPanel(
        tr_count("Lay {count} more card", "Lay {count} more cards", cards),
        f"{laying} {comparing} {tr(SHORTAGES[rules.short])}".rstrip(),
        partial(_draw_piles, piles=piles, marked=[winner], colour=theme.ACCENT),
    )


def _draw_piles(canvas: Canvas, box: Box, piles: list[list[str]], marked: list[int], colour: str) -> None:
    """Draw piles of cards side by side, and frame the top card of each pile whose index is `marked`."""
    draw_cloth(canvas, box, theme.RADIUS)
    places = box.inset(theme.GAP).columns(*[REST] * len(piles))
    tallest_card, widest_pile = box.h * CARD_SHARE, PILE_ROOM + PILE_STEP * (max(map(len, piles)) - 1)
    width = min(tallest_card * CARD_RATIO, places[0].w / widest_pile)
    for number, (pile, place) in enumerate(zip(piles, places, strict=True)):
        card = Box.around(place.centre, width, width / CARD_RATIO)
        for index, name in enumerate(pile):
            top = card.moved((index - (len(pile) - 1) / 2) * width * PILE_STEP, 0)
            draw_card(canvas, name, top)
        if number in marked:
            canvas.outline(top.inset(-FRAME_GAP), colour, width * CORNER + FRAME_GAP, line=3.5)


def _draw_holding(canvas: Canvas, box: Box) -> None:
    """A pack, and beside it a pointer with the sign for a pause."""
    draw_cloth(canvas, box, theme.RADIUS)
    height = min(box.h * CARD_SHARE, box.w / 3)
    pack, sign = (Box.around(half.centre, height * CARD_RATIO, height) for half in box.columns(REST, REST))
    draw_pack(canvas, pack, count=26)
    canvas.icon("pointer", sign.scaled(0.8).moved(-sign.w / 4, 0), theme.WHITE)
    canvas.icon("pause", sign.scaled(0.5).moved(sign.w / 3, -sign.h / 8), theme.ACCENT)
