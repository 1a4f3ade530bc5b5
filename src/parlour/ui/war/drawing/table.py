"""Draws any moment of a game of War, from its position alone."""

from itertools import zip_longest
from math import ceil

from parlour.language import tr
from parlour.ui.toolkit.graphics import Box, Canvas, ease_in_out, ease_out, part, theme
from parlour.ui.war.drawing import felt, piles, sparks
from parlour.ui.war.drawing.cards import BACK, CORNER, draw_growing_pack, draw_pack
from parlour.ui.war.drawing.marks import draw_lights, draw_tags
from parlour.ui.war.drawing.names import short_name
from parlour.ui.war.drawing.plates import draw_plate, standing
from parlour.ui.war.drawing.seating import Seating, Table, seating
from parlour.ui.war.drawing.verdict_banner import draw_verdict_banner
from parlour.ui.war.timing import Moment
from parlour.war.commentary.occasions import Occasion, captured_aces, celebrated_occasion
from parlour.war.game import Game
from parlour.war.rules import Position, Won

SEAT_DELAY = 0.05  # Each seat lays its cards this share of the animation later than the one before.
PLATE_FADE_END = 0.5  # The old plates have faded by this share of the regrouping.
PLACE_OPACITY = 0.25  # of the marks on the cloth where cards go

# The colour and the number of the sparks, in proportion to what was won.
BURSTS = {
    Occasion.OUT: (theme.TEXT, 12),
    Occasion.WAR_WON: (theme.ACCENT, 20),
    Occasion.ACE: (felt.ACE_LIGHT, 32),
}


def draw_moment(canvas: Canvas, table: Table, game: Game, moment: Moment) -> None:
    """All that is on the table, from the bottom up."""
    canvas.layer(_draw_ahead, table, game, moment.steps)
    if moment.phase == "regroup" and not moment.hurried:
        _draw_regrouping(canvas, table, game, moment)
        return
    position = game.positions[moment.on_table]
    layout = seating(table, position)
    marked = moment.phase == "shown" and not moment.hurried
    canvas.layer(_draw_places, layout)
    if marked:
        canvas.layer(draw_lights, layout, position)
        _draw_celebration(canvas, table, layout, game, moment)
    # The plates change only between phases.
    canvas.layer(
        _draw_plates,
        table,
        layout,
        game,
        moment._replace(progress=0, by_hand=tuple(map(ceil, moment.by_hand))),
    )
    if moment.phase == "sweep" and not moment.hurried:
        # The pot slides over the banner, and under its winner's pack.
        draw_verdict_banner(canvas, layout.banner, game, moment, table.people)
        _draw_piles(canvas, layout, game, moment)
        _draw_packs(canvas, layout, position, moment)
        return
    _draw_packs(canvas, layout, position, moment)
    _draw_piles(canvas, layout, game, moment)
    if marked:
        canvas.layer(draw_tags, layout, position)
    draw_verdict_banner(canvas, layout.banner, game, moment, table.people)


def draw_hold_sign(canvas: Canvas, table: Table, text: str) -> None:
    """Say that a pointer or a tap holds the game. That may surprise a newcomer, so the sign is bright."""
    _draw_pill(
        canvas, table.hint, text, canvas.metrics.note._replace(weight="Semibold"), theme.WHITE, theme.GROUND
    )


def draw_hint(canvas: Canvas, table: Table, text: str) -> None:
    """Draw a quiet line at the foot of the table."""
    _draw_pill(canvas, table.hint, text, canvas.metrics.note, felt.SHADE, theme.TEXT)


def _draw_pill(canvas: Canvas, box: Box, text: str, style: theme.Style, ground: str, ink: str) -> None:
    pill = box.middle(canvas.width_of(text, style) + 2 * theme.WIDE_GAP, box.h)
    canvas.panel(pill, ground, pill.h / 2)
    canvas.text(text, pill.inset(theme.GAP, 0), style, ink, "centre")


def _draw_ahead(canvas: Canvas, table: Table, game: Game, steps: int) -> None:
    """Have the next cards' pictures made in the background. In a large window one takes a whole frame."""
    position = game.positions[steps]
    upcoming = (
        pile[-1:] + pack[: game.rules.war_cards + 1]
        for pile, pack in zip(position.piles, position.packs, strict=True)
    )
    names = [str(card) for cards in zip_longest(*upcoming) for card in cards if card]
    card = seating(table, position).places[0].showing
    canvas.painter.prepare([canvas.artwork(name, card) for name in (BACK, *names)])


def _draw_places(canvas: Canvas, layout: Seating) -> None:
    for seat in layout.places:
        for place in seat.pack, seat.showing:
            canvas.panel(place, felt.SHADE, place.w * CORNER, PLACE_OPACITY)


def _draw_celebration(canvas: Canvas, table: Table, layout: Seating, game: Game, moment: Moment) -> None:
    kind = celebrated_occasion(game, moment.steps, table.people)
    verdict = game.positions[moment.steps].verdict
    cloth = table.box.inset(theme.MARGIN)
    if kind is Occasion.VICTORY:
        sparks.draw_victory(canvas, cloth, moment.progress)
    elif kind in BURSTS and isinstance(verdict, Won):
        sparks.draw_burst(canvas, cloth, layout.seats[verdict.seat].showing, *BURSTS[kind], moment.progress)


def _draw_plates(
    canvas: Canvas, table: Table, layout: Seating, game: Game, moment: Moment, opacity: float = 1
) -> None:
    big = celebrated_occasion(game, moment.on_table, table.people) in (*BURSTS, Occasion.VICTORY)
    for number, seat in layout.seats.items():
        player = standing(game, number, moment.on_table, moment.finished)
        name = short_name(player.name, game.deal.names, canvas.metrics.longest_name)
        name = tr("You") if table.people == 1 and number == 0 else name
        player = player._replace(name=name, odds=player.odds if table.shows_odds else None)
        player = player._replace(
            cards=player.cards + moment.still_in_pack(game.positions[moment.on_table], number)
        )
        if moment.hurried:
            pack = game.positions[moment.on_table].packs[number]
            player = player._replace(cards=len(pack), won=False, taking=0)
        canvas.layer(draw_plate, seat.plate, player, big and player.won, opacity)


def _draw_packs(canvas: Canvas, layout: Seating, position: Position, moment: Moment) -> None:
    winner = position.verdict.seat if isinstance(position.verdict, Won) else None
    for number, seat in layout.seats.items():
        count = len(position.packs[number]) - (position.pot if number == winner else 0)
        count += moment.still_in_pack(position, number)
        if moment.phase == "deal":
            middle = Box.around(layout.banner.centre, seat.pack.w, seat.pack.h)
            draw_pack(canvas, middle.toward(seat.pack, ease_out(moment.progress)), count)
        else:
            canvas.layer(draw_pack, seat.pack, count)


def _draw_piles(canvas: Canvas, layout: Seating, game: Game, moment: Moment) -> None:
    position, war_cards = game.positions[moment.on_table], game.rules.war_cards
    for order, (number, seat) in enumerate(layout.seats.items()):
        if not (pile := position.piles[number]):
            continue
        if moment.by_hand:
            piles.draw_pile_by_hand(
                canvas, seat, pile, war_cards, position.laid[number], moment.by_hand[number]
            )
        elif moment.hurried:
            piles.draw_hurried_pile(canvas, seat, pile, moment.progress if moment.phase == "lay" else 1)
        elif moment.phase == "lay" or not isinstance(position.verdict, Won):
            later = len(layout.places) - 1 - order
            progress = part(moment.progress, order * SEAT_DELAY, 1 - later * SEAT_DELAY)
            laid = position.laid[number] if moment.phase == "lay" else 0
            piles.draw_pile(canvas, seat, pile, war_cards, laid, progress)
        elif moment.phase == "sweep":
            goal = layout.seats[position.verdict.seat].pack
            piles.draw_swept_pile(canvas, seat, pile, war_cards, goal, moment.progress)
        else:
            piles.draw_won_pile(canvas, seat, pile, war_cards, captured_aces(position), moment.progress)


def _draw_regrouping(canvas: Canvas, table: Table, game: Game, moment: Moment) -> None:
    """A player is out, and the others take the room. The old plates fade while the packs move."""
    old, new = (seating(table, game.positions[steps]) for steps in (moment.on_table, moment.steps))
    _draw_plates(canvas, table, old, game, moment, opacity=1 - part(moment.progress, 0, PLATE_FADE_END))
    moved = ease_in_out(moment.progress)
    draw_verdict_banner(canvas, old.banner.toward(new.banner, moved), game, moment)
    for number, seat in new.seats.items():
        draw_growing_pack(canvas, old.seats[number].pack, seat.pack, moved)
