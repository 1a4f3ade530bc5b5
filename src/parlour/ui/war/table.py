"""Draws any moment of a game of War, from its position alone."""

from itertools import pairwise

from pygame import Surface

from parlour.ui.kit import shapes, theme
from parlour.ui.kit.box import REST, Box
from parlour.ui.kit.canvas import Canvas
from parlour.ui.kit.motion import ease_out, part
from parlour.ui.war import felt
from parlour.ui.war.cards import CORNER, draw_pack
from parlour.ui.war.pacing import Moment
from parlour.ui.war.piles import draw_pile, draw_swept_pile
from parlour.ui.war.seating import MARKS, RIM, Seat, Seating
from parlour.war.cards import RANK_SIGNS
from parlour.war.game import Game
from parlour.war.rules import Position, War, Won
from parlour.war.story import Caption, caption
from parlour.words import counted

TIE = "#ff5a5f"
SEAT_DELAY = 0.05  # of a laying: the seats follow each other, as hands would
TAG_HEIGHT = 26


def draw_moment(canvas: Canvas, seating: Seating, game: Game, moment: Moment) -> None:
    """The table and all on it."""
    position = game.positions[moment.on_table]
    won = position.verdict if isinstance(position.verdict, Won) else None
    decided = moment.phase == "shown"
    canvas.layer(felt.draw_table, seating.table, RIM)
    for number, seat in enumerate(seating.seats):
        out = not position.packs[number] and not (position.piles[number] and moment.phase != "sweep")
        winning = won is not None and won.seat == number and moment.phase != "lay"
        canvas.layer(_draw_seat, seat, number, game.deal.name(number), out, position.pot if winning else 0)
    if decided:
        _draw_marks_beneath(canvas, seating, position)
    if won and moment.phase == "sweep":
        for seat, pile in zip(seating.seats, position.piles, strict=True):
            draw_swept_pile(
                canvas, seat, pile, game.rules.war_cards, seating.seats[won.seat].pack, moment.progress
            )
    for number, seat in enumerate(seating.seats):
        # The position already counts the pot in its winner's pack, but the table has yet to sweep it there.
        count = len(position.packs[number]) - (position.pot if won and won.seat == number else 0)
        centre = Box.around(seating.band.centre, seat.pack.w, seat.pack.h)
        box = centre.toward(seat.pack, ease_out(moment.progress)) if moment.phase == "deal" else seat.pack
        canvas.layer(
            _draw_counted_pack, box, count, box == seat.pack and bool(count or position.piles[number])
        )
    _draw_band(canvas, seating.band, game, moment)
    if moment.phase != "sweep":
        for number, seat in enumerate(seating.seats):
            progress = part(
                moment.progress, number * SEAT_DELAY, 1 - (len(seating.seats) - 1 - number) * SEAT_DELAY
            )
            draw_pile(
                canvas, seat, position.piles[number], game.rules.war_cards, position.laid[number], progress
            )
    if decided:
        canvas.layer(_draw_tags, seating, position)


def draw_hint(canvas: Canvas, box: Box, text: str) -> None:
    """The line that says why the game holds."""
    pill = box.middle(canvas.width_of(text, theme.SMALL) + 2 * theme.WIDE_GAP, box.h)
    canvas.panel(pill, felt.SHADE, pill.h / 2, opacity=0.7)
    canvas.text(text, pill.inset(theme.GAP, 0), theme.SMALL, align="centre")


def _draw_seat(canvas: Canvas, seat: Seat, number: int, name: str, out: bool, taking: int) -> None:
    """The places of a seat's cards, and its name. `taking` is the size of a pot that it has just won."""
    opacity = 0.45 if out else 1
    for place in seat.pack, seat.showing:
        canvas.panel(place, felt.SHADE, place.w * CORNER, opacity=0.12 if out else 0.25)
    canvas.panel(
        seat.plate, theme.ACCENT if taking else felt.SHADE, seat.plate.h / 2, 1 if taking else 0.6 * opacity
    )
    mark, words, status = seat.plate.inset(12, 0).columns(16, REST, 36, gap=theme.GAP)
    shape, colour = MARKS[number]
    ink = theme.ON_ACCENT if taking else felt.INK if out else theme.TEXT
    canvas.icon(shape, mark, ink if taking else colour, opacity)
    canvas.text(name, words, theme.STRONG, ink, opacity=0.75 if out else 1)
    if taking or out:
        canvas.text(f"+{taking}" if taking else "Out", status, theme.STRONG, ink, "right")


def _draw_counted_pack(canvas: Canvas, box: Box, count: int, labelled: bool) -> None:
    top = draw_pack(canvas, box, count)
    if labelled:
        label = top.middle(max(76, box.w * 0.62), 34)
        canvas.panel(label, theme.WELL, label.h / 2, opacity=0.9)
        canvas.text(counted(count, "card"), label.inset(6, 0), theme.STRONG, align="centre")


def _draw_marks_beneath(canvas: Canvas, seating: Seating, position: Position) -> None:
    """A light under the winning card, or under each tied one, with a line from it to its equal."""
    match position.verdict:
        case Won(seat):
            canvas.glow(seating.seats[seat].showing.inset(-5), theme.ACCENT, blur=14)
        case War(tied):
            for rank in {position.showing(seat).rank for seat in tied}:
                boxes = [seating.seats[seat].showing for seat in tied if position.showing(seat).rank == rank]
                for one, other in pairwise(boxes):
                    (x, y), (other_x, other_y) = one.centre, other.centre
                    if y == other_y:  # a line between the rows would cross the banner
                        canvas.panel(Box(min(x, other_x), y - 5, abs(x - other_x), 10), TIE, radius=0)
                for box in boxes:
                    canvas.glow(box.inset(-5), TIE, blur=14)


def _draw_tags(canvas: Canvas, seating: Seating, position: Position) -> None:
    """A frame and a word on each card that the verdict is about, so that colour alone tells nothing."""
    verdict = position.verdict
    for number, seat in enumerate(seating.seats):
        if isinstance(verdict, Won) and number == verdict.seat:
            _draw_tag(canvas, seat.showing, "WINS", theme.ACCENT, theme.ACCENT, theme.ON_ACCENT)
        elif isinstance(verdict, War) and number in verdict.tied:
            rank = RANK_SIGNS[position.showing(number).rank]
            _draw_tag(canvas, seat.showing, f"TIE  {rank} = {rank}", TIE, theme.ALERT_GROUND, theme.WHITE)
        elif position.piles[number] and number not in position.contenders:
            canvas.panel(seat.showing, felt.SHADE, seat.showing.w * CORNER, opacity=0.45)


def _draw_tag(canvas: Canvas, card: Box, text: str, frame: str, ground: str, ink: str) -> None:
    canvas.outline(card.inset(-4), frame, card.w * CORNER + 4, line=4.5)
    tag = Box.around((card.centre[0], card.y), canvas.width_of(text, theme.LABEL) + 20, TAG_HEIGHT - 4)
    canvas.panel(tag, ground, tag.h / 2)
    canvas.text(text, tag, theme.LABEL, ink, "centre")


def _draw_band(canvas: Canvas, band: Box, game: Game, moment: Moment) -> None:
    """The last verdict stays up until the next one, so that there is time to read it."""
    told = moment.steps if moment.phase == "shown" else moment.steps - 1
    if moment.phase == "deal":
        return
    verdict = game.positions[told].verdict
    stale = moment.phase == "lay" and not isinstance(verdict, War)
    opacity = 1 - part(moment.progress, 0.3, 0.9) if stale else 1
    words = canvas.remember((caption, game, told), lambda: caption(game, told))
    _draw_caption(canvas, band.inset(0, 6), words, isinstance(verdict, War), opacity)


def _draw_caption(canvas: Canvas, box: Box, words: Caption, war: bool, opacity: float) -> None:
    headline, reason = box.inset(theme.MARGIN, 0).rows(42, REST)
    if len(words.reason) < 70:  # one line, so it can stand further from the edge
        headline, reason = headline.moved(0, 6), reason.moved(0, 4).rows(24)[0]
    if war:
        canvas.shape(_banner, box)
        canvas.text(words.headline.upper(), headline, theme.TITLE._replace(size=33), theme.WHITE, "centre")
    else:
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
