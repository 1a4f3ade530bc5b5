"""The band across the table that tells each verdict: a caption, or the banner of a war."""

from pygame import Surface

from parlour.ui.toolkit.graphics import shapes, theme
from parlour.ui.toolkit.graphics.box import REST, Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.graphics.motion import part
from parlour.ui.war.drawing import felt
from parlour.ui.war.pacing import Moment
from parlour.war.commentary.story import Caption, caption
from parlour.war.game import Game
from parlour.war.rules import War


def draw_verdict_banner(canvas: Canvas, banner: Box, game: Game, moment: Moment) -> None:
    """A verdict stays up until its pot is swept away, and a war's until its cards are laid."""
    told = moment.finished
    if moment.phase == "deal":
        return
    verdict = game.positions[told].verdict
    stale = moment.phase == "lay" and not isinstance(verdict, War)
    opacity = 1 - part(moment.progress, 0, 0.3) if stale else 1
    words = canvas.cached((caption, game, told), lambda: caption(game, told))
    _draw_caption(canvas, banner.inset(0, 6), words, isinstance(verdict, War), opacity)


def _draw_caption(canvas: Canvas, box: Box, words: Caption, war: bool, opacity: float) -> None:
    headline, reason = box.inset(theme.MARGIN, 0).rows(42, REST)
    if (
        canvas.width_of(words.reason, theme.SMALL) <= reason.w
    ):  # one line, so it can stand further from the edge
        headline, reason = headline.moved(0, 6), reason.moved(0, 4).rows(24)[0]
    if war:
        canvas.shape(_banner, box)
        canvas.text(words.headline.upper(), headline, theme.TITLE._replace(size=33), theme.WHITE, "centre")
    else:
        width = max(canvas.width_of(words.headline, theme.FIGURE), canvas.width_of(words.reason, theme.SMALL))
        backing = box.middle(width + 2 * theme.MARGIN, box.h - theme.GAP)  # the cloth may be a player's own
        canvas.panel(backing, felt.SHADE, theme.PANEL_RADIUS, 0.6 * opacity)
        canvas.text(words.headline, headline, theme.FIGURE, theme.WHITE, "centre", opacity=opacity)
    canvas.text(words.reason, reason, theme.SMALL, theme.WHITE if war else felt.INK, "centre", True, opacity)


def _banner(size: shapes.Size) -> Surface:
    """A red ribbon with forked ends."""
    width, height = size
    fork, hem = height * 0.26, height * 0.045
    outline = f"M0 0H{width}L{width - fork} {height / 2} {width} {height}H0L{fork} {height / 2}Z"
    hems = f"M{fork} {hem}H{width - fork}M{fork} {height - hem}H{width - fork}"
    return shapes.svg(
        f'<path d="{outline}" fill="{theme.ALERT_GROUND}"/>'
        f'<path d="{hems}" stroke="#f0c987" stroke-width="{height / 70}"/>',
        size,
    )
