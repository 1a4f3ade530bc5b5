"""The band across the table that tells each verdict: a caption, or the banner of a war."""

from pygame import Surface

from parlour.ui.toolkit.graphics import REST, Box, Canvas, part, shapes, theme
from parlour.ui.war.drawing import felt
from parlour.ui.war.pacing import Moment
from parlour.war.commentary.story import Caption, caption
from parlour.war.game import Game
from parlour.war.rules import War

FADE_END = 0.3  # An old caption has faded out by this share of the laying of the next cards.
HEADLINE_HEIGHT, ONE_LINE_HEIGHT = 42, 24  # units
GOLD = "#f0c987"


def draw_verdict_banner(canvas: Canvas, banner: Box, game: Game, moment: Moment) -> None:
    """A verdict stays up until its pot is swept away, and a war's until its cards are laid."""
    told = moment.finished
    if moment.phase == "deal":
        return
    verdict = game.positions[told].verdict
    stale = moment.phase == "lay" and not isinstance(verdict, War)
    opacity = 1 - part(moment.progress, 0, FADE_END) if stale else 1
    words = canvas.cached((caption, game, told), lambda: caption(game, told))
    _draw_caption(canvas, banner.inset(sides=0, ends=6), words, isinstance(verdict, War), opacity)


def _draw_caption(canvas: Canvas, box: Box, words: Caption, war: bool, opacity: float) -> None:
    headline, reason = box.inset(theme.MARGIN, 0).rows(HEADLINE_HEIGHT, REST)
    reason_width = canvas.width_of(words.reason, theme.SMALL)
    if reason_width <= reason.w:  # The reason needs only one line, so both move down toward the middle.
        headline, reason = headline.moved(0, down=6), reason.moved(0, down=4)._replace(h=ONE_LINE_HEIGHT)
    if war:
        canvas.shape(_banner, box)
        canvas.text(words.headline.upper(), headline, theme.TITLE._replace(size=33), theme.WHITE, "centre")
    else:
        width = max(canvas.width_of(words.headline, theme.FIGURE), reason_width)
        # A dark backing keeps the words legible even on a cloth that the player has supplied.
        backing = box.middle(width + 2 * theme.MARGIN, box.h - theme.GAP)
        canvas.panel(backing, felt.SHADE, theme.PANEL_RADIUS, opacity=0.6 * opacity)
        canvas.text(words.headline, headline, theme.FIGURE, theme.WHITE, "centre", opacity=opacity)
    ink = theme.WHITE if war else felt.INK
    canvas.text(words.reason, reason, theme.SMALL, ink, "centre", top=True, opacity=opacity)


def _banner(size: shapes.Size) -> Surface:
    """A red ribbon with forked ends."""
    width, height = size
    fork, hem, hem_width = height * 0.26, height * 0.045, height / 70
    outline = f"M0 0H{width}L{width - fork} {height / 2} {width} {height}H0L{fork} {height / 2}Z"
    hems = f"M{fork} {hem}H{width - fork}M{fork} {height - hem}H{width - fork}"
    return shapes.svg(
        f'<path d="{outline}" fill="{theme.ALERT_GROUND}"/>'
        f'<path d="{hems}" stroke="{GOLD}" stroke-width="{hem_width}"/>',
        size,
    )
