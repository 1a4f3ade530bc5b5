"""A player's plate: their name, the cards in their pack, their aces and their chance of winning."""

from typing import NamedTuple

from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.war.drawing.cards import PAPER
from parlour.ui.war.drawing.seating import MARKS, PLATE_HEIGHT
from parlour.war.cards import ACE, Suit
from parlour.war.commentary.odds import has_odds, odds, percent
from parlour.war.game import Game
from parlour.war.rules import War, Won
from parlour.words import counted

# These sizes are in units.
PADDING, SYMBOL_WIDTH, BAR_HEIGHT, LARGE_ROW, ROW_GAP = 12, 16, 4, 26, 2
ACE_WIDTH, ACE_HEIGHT, ACE_GAP, ACE_RADIUS = 15, 20, 2, 3
FIGURES_WIDTH = 90  # for the odds and the aces, on a small plate

GROUND = "#0b2818"  # It is opaque, so that no spark shows through the figures.
OUT_OPACITY, TRACK_OPACITY = 0.6, 0.2
ACE_STYLE = theme.Style(14, "Bold")


class Standing(NamedTuple):
    """What a plate says. `won` is True if the player has just won a round, and `taking` is its pot."""

    seat: int
    name: str
    cards: int
    aces: int
    chance: float | None
    won: bool
    taking: int
    out: bool


class _Parts(NamedTuple):
    name: Box
    cards: Box
    chance: Box
    aces: Box
    bar: Box


def standing(game: Game, seat: int, on_table: int, finished: int) -> Standing:
    """How a player stands, with one step's cards on the table and so many steps finished.

    Aces and odds are as the last finished round left them, so they give nothing away during a war.
    """
    position = game.positions[on_table]
    winner = position.verdict.seat if isinstance(position.verdict, Won) else None
    decided = winner is not None and finished >= on_table
    # The position already counts the pot in its winner's pack, but the table has yet to sweep it there.
    pot = position.pot if seat == winner else 0
    if decided and len(position.packs[seat]) == game.deal.size:
        pot = 0  # The last pot is never swept, and the game's winner is shown to hold every card.
    while isinstance(game.positions[finished].verdict, War):
        finished -= 1
    packs = game.positions[finished].packs
    return Standing(
        seat,
        game.deal.name(seat),
        cards=len(position.packs[seat]) - pot,
        aces=sum(card.rank == ACE for card in packs[seat]),
        chance=odds(packs)[seat] if has_odds(game) else None,
        won=decided and seat == winner,
        taking=pot if decided else 0,
        out=decided and not position.packs[seat],
    )


def draw_plate(canvas: Canvas, box: Box, player: Standing, lit: bool, opacity: float = 1) -> None:
    """A plate is `lit` for a win that is more than an ordinary round's."""
    shape, colour = MARKS[player.seat]
    ink, colour = (theme.ON_ACCENT, theme.ON_ACCENT) if lit else (theme.TEXT, colour)
    large = box.h > PLATE_HEIGHT
    parts = _large_parts(box) if large else _small_parts(box)
    if large and player.chance is None:  # It ends above the odds.
        box = box._replace(h=parts.chance.y + theme.SMALL_GAP - box.y)
    canvas.panel(box, theme.ACCENT if lit else GROUND, opacity=opacity)
    opacity *= OUT_OPACITY if player.out else 1
    symbol, name = parts.name.columns(SYMBOL_WIDTH, REST, gap=theme.GAP)
    canvas.icon(shape, symbol, colour, opacity)
    canvas.text(player.name, name, theme.HEADING if large else theme.STRONG, ink, opacity=opacity)

    style = theme.FIGURE if large else theme.STRONG
    count = "Out" if player.out else counted(player.cards, "card")
    cards, taking = parts.cards.columns(canvas.width_of(count, style), REST, gap=theme.GAP)
    canvas.text(count, cards, style, ink, opacity=opacity)
    if player.taking:
        canvas.text(f"+{player.taking}", taking, style, ink if lit else theme.ACCENT, opacity=opacity)
    if player.chance is not None and not player.out:
        _draw_aces(canvas, parts.aces, player.aces, opacity)
        words = "Winner" if player.chance == 1 else f"{percent(player.chance)} to win"
        canvas.text(words, parts.chance, theme.STRONG, colour, "left" if large else "right", opacity=opacity)
        canvas.panel(parts.bar, ink, opacity=TRACK_OPACITY * opacity)
        canvas.panel(
            parts.bar.columns(max(BAR_HEIGHT, parts.bar.w * player.chance))[0], colour, opacity=opacity
        )


def _large_parts(box: Box) -> _Parts:
    name, cards, figures, bar = box.inset(PADDING).rows(
        LARGE_ROW + ROW_GAP, REST, LARGE_ROW, BAR_HEIGHT, gap=ROW_GAP
    )
    chance, aces = figures.columns(REST, len(Suit) * (ACE_WIDTH + ACE_GAP))
    return _Parts(name, cards, chance, aces, bar)


def _small_parts(box: Box) -> _Parts:
    rows, bar = box.inset(PADDING, ROW_GAP).rows(REST, BAR_HEIGHT + ROW_GAP)
    (name, aces), (cards, chance) = (row.columns(REST, FIGURES_WIDTH) for row in rows.rows(REST, REST))
    return _Parts(name, cards, chance, aces, bar.rows(BAR_HEIGHT)[0])


def _draw_aces(canvas: Canvas, box: Box, aces: int, opacity: float) -> None:
    """A tiny card for each ace, since aces decide most of the odds."""
    for place in box.columns(REST, *[ACE_WIDTH] * aces, gap=ACE_GAP)[1:]:
        card = place.middle(ACE_WIDTH, ACE_HEIGHT)
        canvas.panel(card, PAPER, radius=ACE_RADIUS, opacity=opacity)
        canvas.text("A", card, ACE_STYLE, theme.GROUND, "centre", opacity=opacity)
