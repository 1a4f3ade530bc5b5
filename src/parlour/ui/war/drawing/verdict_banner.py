"""The band across the table that tells each verdict: a plain caption, or a ribbon for a big moment."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from parlour.language import tr, tr_as
from parlour.ui.pictures import Size, Svg
from parlour.ui.toolkit.graphics import REST, Box, Canvas, ease_out, part, theme
from parlour.ui.toolkit.graphics.icons import ICON_VIEW
from parlour.ui.war.drawing import felt
from parlour.ui.war.drawing.names import with_short_names
from parlour.ui.war.drawing.seating import CARD_RATIO
from parlour.ui.war.timing import Moment
from parlour.war.commentary.occasions import (
    Occasion,
    announcement,
    captured_aces,
    celebrated_occasion,
    occasion,
    players_left,
)
from parlour.war.commentary.story import Caption, caption
from parlour.war.game import Game
from parlour.war.rules import Position

# These sizes are in units.
NARROWEST = 300  # Most captions fit this width, so their backing keeps its size from round to round.
BADGE_SIZE = 60, 58  # for the number of cards, at one end of a ribbon
SHORT_RIBBON = 600  # A shorter ribbon gives its words the room of its ornaments.
NARROW_BADGE_WIDTH = 48
EMBLEM_SIZE = 44  # at its other end
CROWN_SIZE = 80

UNFURLED = 0.2  # A ribbon has opened by this share of the time for which it shows.
LETTERED = 0.9  # Its words appear once it is this far open.
FADE_END = 0.4  # A plain caption has faded by this share of the laying of the next cards.
BACKING_OPACITY = 0.6

# These are shares of a ribbon's height.
FORK_DEPTH = 0.21
SHORT_FORK_DEPTH = 0.1
HEM_INSET = 0.035
HEM_WIDTH = 0.0125

# The sizes of a headline and of its reason. A caption is set in the first pair with which it fits.
TYPE_SIZES = (46, 15), (38, 15), (30, 15), (26, 15), (22, 15), (22, 13), (18, 13), (16, 12), (13, 12)
LARGEST_WRAPPED = 22  # A larger headline must fit on one line.
HEADLINE = theme.Style(30, "Black")
VICTORY_HEADLINE = theme.Style(46, "Black")

GOLD = "#f0c987"
NIGHT = "#0c0e1a"
VIOLET = "#5631b0"


class Ribbon(NamedTuple):
    """The colours of an occasion, and its icon."""

    ground: str
    hem: str
    ink: str
    icon: str


RIBBONS = {
    Occasion.WAR: Ribbon(felt.TIE, theme.ALERT_GROUND, theme.GROUND, "swords"),
    Occasion.WAR_WON: Ribbon(theme.ACCENT, felt.WOOD, theme.ON_ACCENT, "swords"),
    Occasion.ACE: Ribbon(VIOLET, GOLD, theme.WHITE, ""),  # It shows the ace itself.
    Occasion.OUT: Ribbon(NIGHT, theme.DIM, theme.WHITE, "cross"),
    Occasion.VICTORY: Ribbon(NIGHT, theme.ACCENT, theme.ACCENT, "crown"),
    Occasion.NO_WINNER: Ribbon(NIGHT, theme.DIM, theme.WHITE, "flag"),
}


def draw_verdict_banner(canvas: Canvas, box: Box, game: Game, moment: Moment, people: int = 0) -> None:
    """A verdict stays up until its pot is swept away, and a war's until its cards are laid."""
    told, kind = moment.finished, celebrated_occasion(game, moment.finished, people)
    if moment.hurried:
        canvas.layer(
            _draw_caption, box, game, Caption(tr("Fast forward"), caption(game, moment.on_table).headline)
        )
    elif moment.phase == "regroup":
        canvas.layer(_draw_caption, box, game, players_left(game, told, people))
    elif kind is Occasion.ROUND:
        if told or moment.phase == "shown":  # The deal needs no caption while it is under way.
            faded = (
                1 if moment.by_hand else part(moment.progress, 0, FADE_END) if moment.phase == "lay" else 0
            )
            canvas.layer(_draw_caption, box, game, announcement(game, told, people), 1 - faded)
    elif moment.phase != "lay" or kind is Occasion.WAR:
        opened = ease_out(part(moment.progress, 0, UNFURLED)) if moment.phase == "shown" else 1
        _draw_ribbon(canvas, box, RIBBONS[kind], opened)
        if opened > LETTERED:
            position = game.positions[moment.on_table]
            pot = position.pot - sum(
                moment.still_in_pack(position, seat) for seat in range(len(position.packs))
            )
            canvas.layer(_draw_lettering, box, game, told, pot, announcement(game, told, people))


def _draw_caption(canvas: Canvas, box: Box, game: Game, words: Caption, opacity: float = 1) -> None:
    width = max(canvas.width_of(words.headline, theme.FIGURE), canvas.width_of(words.reason, theme.SMALL))
    # A dark backing keeps the words legible even on a cloth that the player has supplied.
    backing = box.middle(max(NARROWEST, width) + 2 * theme.MARGIN, box.h)
    canvas.panel(backing.inset(0, 2), felt.SHADE, theme.PANEL_RADIUS, BACKING_OPACITY * opacity)
    _draw_words(canvas, backing.inset(theme.PAD, 2), game, words, theme.FIGURE, theme.WHITE, opacity=opacity)


def _draw_ribbon(canvas: Canvas, box: Box, ribbon: Ribbon, opened: float) -> None:
    """A ribbon opens from its middle."""
    with canvas.cropped_to(box.middle(box.w * opened, box.h)):
        canvas.shape(_ribbon, box, ribbon, _fork_depth(box))


def _fork_depth(box: Box) -> float:
    return SHORT_FORK_DEPTH if box.w < SHORT_RIBBON else FORK_DEPTH


def _between_forks(box: Box) -> Box:
    return box.inset(box.h * _fork_depth(box) + theme.SMALL_GAP, box.h * HEM_INSET)


def _draw_lettering(canvas: Canvas, box: Box, game: Game, steps: int, pot: int, words: Caption) -> None:
    """On a ribbon: an emblem, the words, and the size of the `pot`. A short one has no emblem."""
    position, kind = game.positions[steps], occasion(game, steps)
    if kind is Occasion.VICTORY:
        _draw_victory(canvas, box, game, words)
        return
    ribbon, inside = RIBBONS[kind], _between_forks(box)
    if kind is Occasion.WAR:
        fate = tr_as("under a number of cards, in 8 letters", "at stake")
    else:
        fate = tr_as("under a number of cards, in 8 letters", "taken")
    if box.w < SHORT_RIBBON:
        least = canvas.width_of(fate, theme.LABEL._replace(size=TYPE_SIZES[-1][1] / canvas.text_growth))
        middle, badge = inside.columns(REST, max(NARROW_BADGE_WIDTH, least), gap=theme.SMALL_GAP)
    else:
        emblem, middle, badge = inside.columns(BADGE_SIZE[0], REST, BADGE_SIZE[0], gap=theme.SMALL_GAP)
        _draw_emblem(canvas, emblem, ribbon, position)
    if kind is Occasion.NO_WINNER:  # There is no pot to show.
        _draw_words(canvas, inside if box.w < SHORT_RIBBON else middle, game, words, HEADLINE, ribbon.ink)
    else:
        _draw_words(canvas, middle, game, words, HEADLINE, ribbon.ink)
        figure, label = badge.middle(*BADGE_SIZE).rows(REST, canvas.height_of("", theme.LABEL, badge.w))
        canvas.text(str(pot), figure, HEADLINE, ribbon.ink, "centre")
        canvas.text(fate, label, theme.LABEL, ribbon.ink, "centre")


def _draw_emblem(canvas: Canvas, box: Box, ribbon: Ribbon, position: Position) -> None:
    if not ribbon.icon:
        height = box.h - theme.WIDE_GAP
        canvas.picture(str(captured_aces(position)[0]), box.middle(height * CARD_RATIO, height))
    elif ribbon.icon == "swords":
        canvas.shape(_swords, box.middle(EMBLEM_SIZE, EMBLEM_SIZE), ribbon.ink)
    else:
        canvas.icon(ribbon.icon, box.middle(EMBLEM_SIZE, EMBLEM_SIZE), ribbon.ink)


def _draw_victory(canvas: Canvas, box: Box, game: Game, words: Caption) -> None:
    """On the last ribbon: the winner's name as large as it fits, between two crowns."""
    ribbon = RIBBONS[Occasion.VICTORY]
    crown = theme.MARGIN if box.w < SHORT_RIBBON else CROWN_SIZE
    left, middle, right = _between_forks(box).columns(crown, REST, crown, gap=theme.SMALL_GAP)
    for end in left, right:
        canvas.icon(ribbon.icon, end, ribbon.ink)
    _draw_words(canvas, middle, game, words, VICTORY_HEADLINE, ribbon.ink, reason_ink=theme.WHITE)


def _draw_words(
    canvas: Canvas,
    box: Box,
    game: Game,
    words: Caption,
    largest: theme.Style,
    ink: str,
    reason_ink: str = "",
    opacity: float = 1,
) -> None:
    """The headline above the reason, both as large as fits."""
    headline, reason = (
        with_short_names(text, game.deal.names, canvas.metrics.longest_name) for text in words
    )
    for told, headline_size, reason_size in _settings(reason, canvas.text_growth):
        style = largest._replace(size=min(largest.size, headline_size))
        reason_style = theme.SMALL._replace(size=reason_size)
        heights = canvas.height_of(headline, style, box.w), canvas.height_of(told, reason_style, box.w)
        one_line = canvas.width_of(headline, style) <= box.w
        if (one_line or style.size <= LARGEST_WRAPPED) and sum(heights) <= box.h:
            break
    above, below = box.middle(box.w, sum(heights)).rows(heights[0], REST)
    canvas.text(headline, above, style, ink, "centre", opacity=opacity)
    canvas.text(told, below, reason_style, reason_ink or ink, "centre", opacity=opacity)


def _settings(reason: str, growth: float) -> Iterator[tuple[str, float, float]]:
    """Ever smaller ways to set a caption: its reason, and the two sizes.

    Large text first gives up its growth. A reason that is still too long gives up its first sentences.
    """
    sentences = re.split(r"(?<=\.) ", reason)
    for first in range(len(sentences)):
        for share in 1, 1 / growth:
            for headline_size, reason_size in TYPE_SIZES:
                yield " ".join(sentences[first:]), share * headline_size, share * reason_size


def _ribbon(size: Size, ribbon: Ribbon, fork_depth: float) -> Svg:
    """A ribbon with forked ends and two hems."""
    width, height = size
    fork, hem, hem_width = (height * share for share in (fork_depth, HEM_INSET, HEM_WIDTH))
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
