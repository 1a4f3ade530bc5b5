"""Draws any moment of a game of War, from its position alone."""

from parlour.ui.toolkit.graphics import REST, Box, Canvas, ease_out, part, theme
from parlour.ui.war.drawing import felt
from parlour.ui.war.drawing.cards import CORNER, draw_pack
from parlour.ui.war.drawing.marks import draw_lights, draw_tags
from parlour.ui.war.drawing.piles import draw_pile, draw_swept_pile
from parlour.ui.war.drawing.seating import MARKS, Seat, Seating
from parlour.ui.war.drawing.verdict_banner import draw_verdict_banner
from parlour.ui.war.pacing import Moment
from parlour.war.deal import Deal
from parlour.war.game import Game
from parlour.war.rules import Position, Won
from parlour.words import counted

SEAT_DELAY = 0.05  # Each seat lays its cards this share of the animation later than the one before.
SYMBOL_WIDTH, STATUS_WIDTH = 16, 36  # units, at the two ends of a name plate
COUNT_HEIGHT, COUNT_RISE = 28, 6  # units: the label on a pack, and its centre above the pack's bottom edge


def draw_moment(canvas: Canvas, seating: Seating, game: Game, moment: Moment, cleared: bool = False) -> None:
    """All that is on the table. Once a won game is `cleared`, its last pot too is in the winner's pack."""
    position, seats = game.positions[moment.on_table], seating.seats
    if cleared:
        position = position._replace(piles=((),) * len(seats), verdict=None)
    winner = position.verdict.seat if isinstance(position.verdict, Won) else None
    _draw_seats(canvas, seating, game.deal, position, None if moment.phase == "lay" else winner)
    if moment.phase == "shown":
        canvas.layer(draw_lights, seating, position)
    if winner is not None and moment.phase == "sweep":  # the pot slides under its winner's pack
        for seat, pile in zip(seats, position.piles, strict=True):
            draw_swept_pile(canvas, seat, pile, game.rules.war_cards, seats[winner].pack, moment.progress)
    _draw_packs(canvas, seating, position, moment, winner)
    draw_verdict_banner(canvas, seating.banner, game, moment)
    if moment.phase != "sweep":
        for number, (seat, pile) in enumerate(zip(seats, position.piles, strict=True)):
            progress = part(moment.progress, number * SEAT_DELAY, 1 - (len(seats) - 1 - number) * SEAT_DELAY)
            draw_pile(canvas, seat, pile, game.rules.war_cards, position.laid[number], progress)
    if moment.phase == "shown":
        canvas.layer(draw_tags, seating, position)


def draw_hint(canvas: Canvas, box: Box, text: str) -> None:
    """Draw the line that says why the game is paused."""
    pill = box.middle(canvas.width_of(text, theme.SMALL) + 2 * theme.WIDE_GAP, box.h)
    canvas.panel(pill, felt.SHADE, pill.h / 2, opacity=0.7)
    canvas.text(text, pill.inset(theme.GAP, 0), theme.SMALL, align="centre")


def _draw_seats(canvas: Canvas, seating: Seating, deal: Deal, position: Position, winner: int | None) -> None:
    """Draw every seat. A player with an empty pack is shown as out once the round has a `winner`."""
    for number, seat in enumerate(seating.seats):
        out = not position.packs[number] and (winner is not None or not position.piles[number])
        canvas.layer(
            _draw_seat, seat, number, deal.name(number), out, position.pot if number == winner else 0
        )


def _draw_packs(
    canvas: Canvas, seating: Seating, position: Position, moment: Moment, winner: int | None
) -> None:
    for number, seat in enumerate(seating.seats):
        # The position already counts the pot in its winner's pack, but the table has yet to sweep it there.
        count = len(position.packs[number]) - (position.pot if number == winner else 0)
        if moment.phase == "deal":
            middle = Box.around(seating.banner.centre, seat.pack.w, seat.pack.h)
            draw_pack(canvas, middle.toward(seat.pack, ease_out(moment.progress)), count)
        elif count or position.piles[number]:
            canvas.layer(_draw_counted_pack, seat.pack, count)


def _draw_seat(canvas: Canvas, seat: Seat, number: int, name: str, out: bool, taking: int) -> None:
    """The places of a seat's cards, and its name. `taking` is the size of a pot that it has just won."""
    opacity = 0.45 if out else 1
    for place in seat.pack, seat.showing:
        canvas.panel(place, felt.SHADE, place.w * CORNER, opacity=0.12 if out else 0.25)
    plate_colour, plate_opacity = (theme.ACCENT, 1.0) if taking else (felt.SHADE, 0.6 * opacity)
    canvas.panel(seat.plate, plate_colour, seat.plate.h / 2, plate_opacity)
    mark, words, status = seat.plate.inset(sides=12, ends=0).columns(
        SYMBOL_WIDTH, REST, STATUS_WIDTH, gap=theme.GAP
    )
    shape, colour = MARKS[number]
    ink = theme.ON_ACCENT if taking else felt.INK if out else theme.TEXT
    canvas.icon(shape, mark, ink if taking else colour, opacity)
    canvas.text(name, words, theme.STRONG, ink, opacity=0.75 if out else 1)
    if taking or out:
        canvas.text(f"+{taking}" if taking else "Out", status, theme.STRONG, ink, "right")


def _draw_counted_pack(canvas: Canvas, box: Box, count: int) -> None:
    draw_pack(canvas, box, count)
    text = counted(count, "card")
    width = canvas.width_of(text, theme.STRONG) + theme.MARGIN
    label = Box.around((box.centre[0], box.bottom - COUNT_RISE), width, COUNT_HEIGHT)
    canvas.panel(label, theme.WELL, label.h / 2)
    canvas.outline(label, felt.INK, label.h / 2, line=1, opacity=0.5)
    canvas.text(text, label, theme.STRONG, align="centre")
