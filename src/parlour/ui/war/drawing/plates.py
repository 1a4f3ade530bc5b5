"""A player's plate: their name, the cards in their pack, their aces and their odds."""

from typing import NamedTuple

from parlour.language import tr, tr_as
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.war.drawing.cards import PAPER
from parlour.ui.war.drawing.seating import MARKS, PLATE_HEIGHT
from parlour.war.cards import ACE
from parlour.war.commentary.odds import has_odds, odds, percent
from parlour.war.commentary.story import card_count
from parlour.war.game import Game
from parlour.war.rules import War, Won

# These sizes are in units.
MARK_WIDTH = 14
BAR_HEIGHT = 4
ROW_GAP = 2
LARGE_ROW = 26
ACE_SIZE = 13, 18
ACE_GAP = 2
ACE_RADIUS = 3
NARROWEST_LARGE = 170  # A narrower plate has no room for its odds beside its aces.
NARROWEST_ROOMY = 220  # On a phone, a narrower plate has smaller type.
PHONE_PAD = 6

GROUND = "#0b2818"  # It is opaque, so that no spark shows through the figures.
COUNT_SHARE = 0.7  # of its row, at most, while the pot stands beside it
OUT_OPACITY = 0.6
TRACK_OPACITY = 0.2
PHONE_STYLE = theme.STRONG._replace(size=13)
ACE_STYLE = theme.Style(13, "Bold")


class Standing(NamedTuple):
    """What a plate says. `won` is True if the player has just won a round, and `taking` is its pot."""

    seat: int
    name: str
    cards: int
    aces: int
    odds: float | None
    won: bool
    taking: int
    out: bool


class _Parts(NamedTuple):
    """Where each thing stands on a plate."""

    name: Box
    cards: Box
    odds: Box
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
        odds=odds(packs)[seat] if has_odds(game) else None,
        won=decided and seat == winner,
        taking=pot if decided else 0,
        out=decided and not position.packs[seat],
    )


def draw_plate(canvas: Canvas, box: Box, player: Standing, lit: bool, opacity: float = 1) -> None:
    """A plate is `lit` for a win that is more than an ordinary round's."""
    shape, colour = MARKS[player.seat]
    ink, colour = (theme.ON_ACCENT, theme.ON_ACCENT) if lit else (theme.TEXT, colour)
    small, low, large = canvas.area.small, box.h <= PLATE_HEIGHT, box.w >= NARROWEST_LARGE
    usual = PHONE_STYLE if small and box.w < NARROWEST_ROOMY else theme.STRONG
    name_style = count_style = usual
    if large and not low:
        name_style, count_style = canvas.metrics.heading, canvas.metrics.figure
    odds = "" if player.odds is None else _odds_told(player.odds)
    aces_width = (ACE_SIZE[0] + ACE_GAP) * player.aces if odds else 0
    inside = box.inset(PHONE_PAD if small else theme.PAD, ROW_GAP if low else theme.GAP)
    if low:
        parts = (
            _two_rows(inside, aces_width, canvas.width_of(odds, usual)) if odds else _name_and_count(inside)
        )
    else:
        parts = _three_rows(inside, aces_width) if large else _four_rows(inside)
        box = box if odds else box._replace(h=parts.odds.y + theme.GAP - box.y)  # It ends above the odds.
    canvas.panel(box, theme.ACCENT if lit else GROUND, opacity=opacity)

    opacity *= OUT_OPACITY if player.out else 1
    mark, name = parts.name.columns(MARK_WIDTH, REST, gap=canvas.metrics.gap)
    canvas.icon(shape, mark, colour, opacity)
    canvas.text(player.name, name, name_style, ink, opacity=opacity)
    count = tr_as("a player with no cards left", "Out") if player.out else card_count(player.cards)
    count_width = min(
        canvas.width_of(count, count_style), parts.cards.w * (COUNT_SHARE if player.taking else 1)
    )
    cards, taking = parts.cards.columns(count_width, REST, gap=theme.SMALL_GAP)
    canvas.text(count, cards, count_style, ink, opacity=opacity)
    if player.taking:
        canvas.text(f"+{player.taking}", taking, count_style, ink if lit else theme.ACCENT, opacity=opacity)
    if player.odds is not None and not player.out:
        _draw_aces(canvas, parts.aces, player.aces, opacity)
        canvas.text(odds, parts.odds, usual, colour, opacity=opacity)
        canvas.panel(parts.bar, ink, opacity=TRACK_OPACITY * opacity)
        canvas.panel(
            parts.bar.columns(max(BAR_HEIGHT, parts.bar.w * player.odds))[0], colour, opacity=opacity
        )


def _odds_told(chance: float) -> str:
    # Translators: a player's chance, such as "38% to win". There is very little room.
    return tr("Winner") if chance == 1 else tr("{percent} to win", percent=percent(chance))


def _name_and_count(box: Box) -> _Parts:
    """The name over the count, for a plate that tells nothing else."""
    name, cards = box.rows(REST, REST)
    return _Parts(name, cards, NOWHERE, NOWHERE, NOWHERE)


def _two_rows(box: Box, aces_width: float, odds_width: float) -> _Parts:
    """The name beside the aces, over the count beside the odds."""
    upper, lower, bar, _ = box.rows(REST, REST, BAR_HEIGHT, ROW_GAP)
    (name, aces), (cards, odds) = (
        upper.columns(REST, aces_width),
        lower.columns(REST, min(odds_width, box.w / 2)),
    )
    return _Parts(name, cards, odds, aces, bar)


def _three_rows(box: Box, aces_width: float) -> _Parts:
    """The name, the count, and the odds beside the aces."""
    name, cards, figures, bar = box.rows(LARGE_ROW + ROW_GAP, REST, LARGE_ROW, BAR_HEIGHT, gap=ROW_GAP)
    odds, aces = figures.columns(REST, aces_width)
    return _Parts(name, cards, odds, aces, bar)


def _four_rows(box: Box) -> _Parts:
    """Each thing below the last."""
    return _Parts(*box.rows(REST, REST, REST, ACE_SIZE[1] + 2 * ROW_GAP, BAR_HEIGHT))


def _draw_aces(canvas: Canvas, box: Box, aces: int, opacity: float) -> None:
    """A tiny card for each ace, since aces decide most of the odds."""
    for place in box.columns(*[ACE_SIZE[0]] * aces, gap=ACE_GAP):
        card = place.middle(*ACE_SIZE)
        canvas.panel(card, PAPER, radius=ACE_RADIUS, opacity=opacity)
        canvas.text("A", card, ACE_STYLE, theme.GROUND, "centre", opacity=opacity)
