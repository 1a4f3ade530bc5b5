"""The band across the table that tells each verdict: a plain caption, or a ribbon for a big moment."""

from typing import NamedTuple

from parlour.ui.pictures import Size, Svg
from parlour.ui.toolkit.graphics import REST, Box, Canvas, ease_out, part, theme
from parlour.ui.toolkit.graphics.icons import ICON_VIEW
from parlour.ui.war.drawing import felt
from parlour.ui.war.drawing.seating import CARD_RATIO
from parlour.ui.war.timing import Moment
from parlour.war.commentary.occasions import (
    Occasion,
    announcement,
    at_stake,
    captured_aces,
    occasion,
    players_left,
)
from parlour.war.commentary.story import Caption, caption
from parlour.war.game import Game

# These sizes are in units.
HEADLINE_HEIGHT, LINE_HEIGHT = 40, 20
TIGHT_HEADLINE_HEIGHT = 28  # above a reason that needs more than one line
NARROWEST = 300  # Most captions fit this width, so their backing keeps its size from round to round.
FORK, BADGE_WIDTH, EMBLEM_SIZE = 18, 60, 44  # a ribbon's ends, what stands inside them, and its picture
CROWN_SIZE = 80

UNFURLED = 0.2  # A ribbon has opened by this share of the time for which it shows.
LETTERED = 0.9  # Its words appear once it is this far open.
FADE_END = 0.4  # A plain caption has faded by this share of the laying of the next cards.
FORK_DEPTH, HEM_INSET, HEM_WIDTH = 0.21, 0.035, 0.0125  # as shares of a ribbon's height
BACKING_OPACITY = 0.6
SQUEEZE = 0.8  # A headline that is a little too wide shrinks by itself, down to this share.
LETTER_SHARE = 0.8  # The size of type that fits a line, as a share of the line's height.
HEADLINE = theme.Style(30, "Black")
VICTORY_HEADLINE = theme.Style(48, "Black")
GOLD, SLATE, VIOLET = "#f0c987", "#222b40", "#5631b0"


class Ribbon(NamedTuple):
    """The colours of an occasion, and its icon."""

    ground: str
    hem: str
    ink: str
    icon: str


RIBBONS = {
    Occasion.WAR: Ribbon(theme.ALERT_GROUND, GOLD, theme.WHITE, "swords"),
    Occasion.WAR_WON: Ribbon(theme.ACCENT, felt.WOOD, theme.ON_ACCENT, "swords"),
    Occasion.ACE: Ribbon(VIOLET, GOLD, theme.WHITE, ""),  # It shows the ace itself.
    Occasion.OUT: Ribbon(SLATE, theme.DIM, theme.WHITE, "cross"),
    Occasion.VICTORY: Ribbon(theme.ON_ACCENT, theme.ACCENT, theme.ACCENT, "crown"),
    Occasion.NO_WINNER: Ribbon(SLATE, theme.DIM, theme.WHITE, "flag"),
}


def draw_verdict_banner(canvas: Canvas, box: Box, game: Game, moment: Moment) -> None:
    """A verdict stays up until its pot is swept away, and a war's until its cards are laid."""
    told, kind = moment.finished, occasion(game, moment.finished)
    if moment.hurried:
        canvas.layer(_draw_caption, box, Caption("Fast forward", caption(game, moment.on_table).headline))
    elif moment.phase == "regroup":
        canvas.layer(_draw_caption, box, players_left(game, told))
    elif kind is Occasion.ROUND:
        if told or moment.phase == "shown":  # The deal needs no caption while it is under way.
            faded = part(moment.progress, 0, FADE_END) if moment.phase == "lay" else 0
            canvas.layer(_draw_caption, box, announcement(game, told), 1 - faded)
    elif moment.phase != "lay" or kind is Occasion.WAR:
        opened = ease_out(part(moment.progress, 0, UNFURLED)) if moment.phase == "shown" else 1
        _draw_ribbon(canvas, box, RIBBONS[kind], opened)
        if opened > LETTERED:
            canvas.layer(_draw_victory if kind is Occasion.VICTORY else _draw_lettering, box, game, told)


def _draw_caption(canvas: Canvas, box: Box, words: Caption, opacity: float = 1) -> None:
    width = max(canvas.width_of(words.headline, theme.FIGURE), canvas.width_of(words.reason, theme.SMALL))
    # A dark backing keeps the words legible even on a cloth that the player has supplied.
    backing = box.middle(max(NARROWEST, width) + 2 * theme.MARGIN, box.h)
    canvas.panel(backing.inset(0, theme.SMALL_GAP), felt.SHADE, theme.PANEL_RADIUS, BACKING_OPACITY * opacity)
    _draw_words(canvas, backing.inset(theme.WIDE_GAP, 2), words, theme.FIGURE, theme.WHITE, opacity)


def _draw_ribbon(canvas: Canvas, box: Box, ribbon: Ribbon, opened: float) -> None:
    """A ribbon opens from its middle."""
    with canvas.cropped_to(box.middle(box.w * opened, box.h)):
        canvas.shape(_ribbon, box, ribbon)


def _draw_lettering(canvas: Canvas, box: Box, game: Game, steps: int) -> None:
    """On a ribbon: an emblem, the words, and how many cards it is about."""
    position, kind, words = game.positions[steps], occasion(game, steps), announcement(game, steps)
    ribbon = RIBBONS[kind]
    inside = box.inset(FORK + theme.SMALL_GAP, theme.SMALL_GAP)
    emblem, middle, badge = inside.columns(BADGE_WIDTH, REST, BADGE_WIDTH, gap=theme.SMALL_GAP)
    if kind is Occasion.ACE:
        height = emblem.h - theme.WIDE_GAP
        canvas.picture(str(captured_aces(position)[0]), emblem.middle(height * CARD_RATIO, height))
    elif ribbon.icon == "swords":
        canvas.shape(_swords, emblem.middle(EMBLEM_SIZE, EMBLEM_SIZE), ribbon.ink)
    else:
        canvas.icon(ribbon.icon, emblem.middle(EMBLEM_SIZE, EMBLEM_SIZE), ribbon.ink)
    _draw_words(canvas, middle, words, HEADLINE, ribbon.ink)
    if kind is not Occasion.NO_WINNER:
        figure, label = badge.middle(badge.w, HEADLINE_HEIGHT + LINE_HEIGHT).rows(REST, LINE_HEIGHT)
        canvas.text(str(at_stake(position, game.rules)), figure, HEADLINE, ribbon.ink, "centre")
        canvas.text("at stake" if kind is Occasion.WAR else "taken", label, theme.LABEL, ribbon.ink, "centre")


def _draw_victory(canvas: Canvas, box: Box, game: Game, steps: int) -> None:
    """On the last ribbon: the winner's name as large as it fits, between two crowns."""
    ribbon, words = RIBBONS[Occasion.VICTORY], announcement(game, steps)
    inside = box.inset(FORK + theme.SMALL_GAP, theme.SMALL_GAP)
    left, middle, right = inside.columns(CROWN_SIZE, REST, CROWN_SIZE)
    for end in left, right:
        canvas.icon(ribbon.icon, end, ribbon.ink)
    lines = 1 if canvas.width_of(words.reason, theme.SMALL) <= middle.w else 2
    headline, reason, _ = middle.rows(REST, lines * LINE_HEIGHT, theme.SMALL_GAP)
    size = min(
        VICTORY_HEADLINE.size,
        headline.h * LETTER_SHARE,
        VICTORY_HEADLINE.size * (headline.w - theme.GAP) / canvas.width_of(words.headline, VICTORY_HEADLINE),
    )
    canvas.text(words.headline, headline, VICTORY_HEADLINE._replace(size=size), ribbon.ink, "centre")
    canvas.text(words.reason, reason, theme.SMALL, theme.WHITE, "centre")


def _draw_words(
    canvas: Canvas, box: Box, words: Caption, style: theme.Style, ink: str, opacity: float = 1
) -> None:
    """The headline above the reason. It is set smaller if either of them is too long for one line."""
    one_line = canvas.width_of(words.reason, theme.SMALL) <= box.w
    if not one_line or canvas.width_of(words.headline, style) * SQUEEZE > box.w:
        style = theme.HEADING
    if one_line:
        headline, reason = box.middle(box.w, HEADLINE_HEIGHT + LINE_HEIGHT).rows(HEADLINE_HEIGHT, REST)
    else:
        headline, reason = box.rows(TIGHT_HEADLINE_HEIGHT, REST)
    canvas.text(words.headline, headline, style, ink, "centre", opacity=opacity)
    canvas.text(words.reason, reason, theme.SMALL, ink, "centre", opacity=opacity)


def _ribbon(size: Size, ribbon: Ribbon) -> Svg:
    """A ribbon with forked ends and two hems."""
    width, height = size
    fork, hem, hem_width = (height * share for share in (FORK_DEPTH, HEM_INSET, HEM_WIDTH))
    outline = f"M0 0H{width}L{width - fork} {height / 2} {width} {height}H0L{fork} {height / 2}Z"
    hems = f"M{fork} {hem}H{width - fork}M{fork} {height - hem}H{width - fork}"
    return Svg(
        size,
        f'<path d="{outline}" fill="{ribbon.ground}"/>'
        f'<path d="{hems}" stroke="{ribbon.hem}" stroke-width="{hem_width}"/>',
    )


def _swords(size: Size, colour: str) -> Svg:
    """Two crossed swords: an upright one, turned to either side."""
    sword = f'<path d="M12 -1.5 13.7 1.5V17H16.5V19H13V24.5H11V19H7.5V17H10.3V1.5Z" fill="{colour}"/>'
    turned = (f'<g transform="rotate({angle} 12 12)">{sword}</g>' for angle in (45, -45))
    return Svg(size, "".join(turned), view=ICON_VIEW)
