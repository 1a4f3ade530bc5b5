"""Draws any moment of a game of War, from its position alone."""

from itertools import combinations
from typing import NamedTuple

from parlour.ui.kit import theme
from parlour.ui.kit.box import REST, Box
from parlour.ui.kit.canvas import Canvas
from parlour.ui.kit.motion import ease_out, part
from parlour.ui.war import felt
from parlour.ui.war.band import draw_band
from parlour.ui.war.cards import CORNER, draw_pack
from parlour.ui.war.felt import TIE
from parlour.ui.war.pacing import Moment
from parlour.ui.war.piles import draw_pile, draw_swept_pile
from parlour.ui.war.seating import MARKS, Seat, Seating
from parlour.war.game import Game
from parlour.war.rules import Position, War, Won
from parlour.words import counted

SEAT_DELAY = 0.05  # of a laying: the seats follow each other, as hands would
TAG_HEIGHT = 22


class Mark(NamedTuple):
    """How a card is singled out. The word means that colour alone tells nothing."""

    word: str
    frame: str
    ground: str
    ink: str


WINNER = Mark("WINS", theme.ACCENT, theme.ACCENT, theme.ON_ACCENT)
LONE_TIE = Mark("TIED", TIE, theme.ALERT_GROUND, theme.WHITE)
TWO_TIES = [LONE_TIE._replace(word="TIE 1"), Mark("TIE 2", "#8fd3ff", "#8fd3ff", theme.GROUND)]


def draw_moment(canvas: Canvas, seating: Seating, game: Game, moment: Moment) -> None:
    """All that is on the table."""
    position = game.positions[moment.on_table]
    won = position.verdict if isinstance(position.verdict, Won) else None
    decided = moment.phase == "shown"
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
    draw_band(canvas, seating.band, game, moment)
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


def _marks(position: Position) -> list[tuple[list[int], Mark]]:
    """The seats that the verdict is about: the winner, or each set of tied players."""
    match position.verdict:
        case Won(seat):
            return [([seat], WINNER)]
        case War(tied):
            ranks = sorted({position.showing(seat).rank for seat in tied}, reverse=True)
            ties = [[seat for seat in tied if position.showing(seat).rank == rank] for rank in ranks]
            return list(zip(ties, [LONE_TIE] if len(ties) == 1 else TWO_TIES, strict=True))
    return []


def _draw_marks_beneath(canvas: Canvas, seating: Seating, position: Position) -> None:
    """A light under each marked card, and a bar from a tied card to its equal in the same row."""
    for seats, mark in _marks(position):
        boxes = [seating.seats[seat].showing for seat in seats]
        for left, right in combinations(sorted(boxes), 2):
            if left.y == right.y:  # between the rows the banner joins them
                canvas.panel(
                    Box(left.right, left.centre[1] - 5, right.x - left.right, 10), mark.frame, radius=0
                )
        for box in boxes:
            canvas.glow(box.inset(-5), mark.frame, blur=14)


def _draw_tags(canvas: Canvas, seating: Seating, position: Position) -> None:
    """A frame and a word on each marked card, and a shade on those that have left the round."""
    for number, seat in enumerate(seating.seats):
        if position.piles[number] and number not in position.contenders:
            canvas.panel(seat.showing, felt.SHADE, seat.showing.w * CORNER, opacity=0.45)
    for seats, mark in _marks(position):
        for number in seats:
            _draw_tag(canvas, seating.seats[number].showing, mark)


def _draw_tag(canvas: Canvas, card: Box, mark: Mark) -> None:
    text, frame, ground, ink = mark
    canvas.outline(card.inset(-4), frame, card.w * CORNER + 4, line=4.5)
    tag = Box.around((card.centre[0], card.y), canvas.width_of(text, theme.LABEL) + 20, TAG_HEIGHT)
    canvas.panel(tag, ground, tag.h / 2)
    canvas.text(text, tag, theme.LABEL, ink, "centre")
