"""The launcher's two pictures, in which each game shows itself being played."""

from parlour.tetraswap.modes import MAIN_MODE, start_match
from parlour.tetraswap.search.seating import make_bot
from parlour.tetraswap.setup import Setup, opening_board
from parlour.tetraswap.timing import Timing
from parlour.ui.tetraswap.drawing.well_view import WellView, well_box
from parlour.ui.tetraswap.tick_clock import TickClock
from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.war.drawing.cards import BACK, draw_card, draw_turning
from parlour.ui.war.drawing.felt import draw_cloth
from parlour.ui.war.drawing.seating import CARD_RATIO

DUELS = ("KH", "QC"), ("JD", "AS"), ("QH", "QS"), ("10C", "KD"), ("AH", "JS")
DUEL_SECONDS = 2.6
TURN_SECONDS = 0.35
CARD_HEIGHT = 0.78  # at most, as a share of the picture's height
CARD_WIDTH = 0.27  # at most, as a share of its width
FAN_START = 0.58  # from the middle to a showing card, in card widths
FAN_STEP = 0.24  # from one card of a fan to the next
FAN_TILT = 5  # degrees

DEMO_TIMING = Timing(width=11, height=7, interval_ms=1400)
DEMO_LEVEL = 2
DEMO_BOT = "normal"
FEWEST_ROWS = 5  # A low picture shows only this many rows of the well, so that its elements stay large.


class WarPicture:
    """A picture of War, in which two players turn up card after card."""

    def __init__(self) -> None:
        self._seconds = 2 * TURN_SECONDS  # The first two cards are already showing.

    @property
    def settled(self) -> bool:
        """Whether the picture would look right if it stopped now."""
        return self._seconds % DUEL_SECONDS >= 2 * TURN_SECONDS

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._seconds += seconds

    def draw(self, canvas: Canvas, box: Box) -> None:
        """The cloth, a fan of backs for each player, and the two cards that are showing."""
        height = min(box.h * CARD_HEIGHT, box.w * CARD_WIDTH / CARD_RATIO)
        card = box.middle(height * CARD_RATIO, height)
        canvas.layer(_draw_fans, box, card)
        duel, age = divmod(self._seconds, DUEL_SECONDS)
        for side, old, new in zip(
            (-1, 1), DUELS[int(duel - 1) % len(DUELS)], DUELS[int(duel) % len(DUELS)], strict=True
        ):
            # The old card turns face down, and then the new one turns face up.
            turn = min(1, age / TURN_SECONDS - 1)
            draw_turning(
                canvas, old if turn < 0 else new, card.moved(side * FAN_START * card.w, 0), abs(turn)
            )


def _draw_fans(canvas: Canvas, box: Box, card: Box) -> None:
    draw_cloth(canvas, box, theme.RADIUS)
    for side in -1, 1:
        for depth in 2, 1:
            place = card.moved(side * card.w * (FAN_START + FAN_STEP * depth), depth**2 * card.h / 100)
            draw_card(canvas, BACK, place, tilt=-side * FAN_TILT * depth)


class TetraswapPicture:
    """A picture of Tetraswap, in which a bot plays a small well, and another when that one is full."""

    def __init__(self) -> None:
        self._view = WellView()
        self._clock = TickClock()
        self._start(seed=0)

    @property
    def settled(self) -> bool:
        """Whether the picture would look right if it stopped now."""
        well = self._match.wells[0]
        return not (well.clearing or well.selected or self._sparkling)

    def update(self, seconds: float) -> None:
        """Let time pass."""
        for _ in self._clock.ticks_in(seconds):
            happened = [
                event
                for key in self._bot.commands(self._match.wells[0])
                for event in self._match.apply(0, key)
            ]
            for event in happened + self._match.tick()[0]:
                self._view.effects.add(event)
        self._sparkling = self._view.effects.update(seconds)
        if self._match.over:
            self._start(self._match.setup.seed + 1)

    def draw(self, canvas: Canvas, box: Box) -> None:
        """The well stands on the picture's bottom edge."""
        room = box._replace(h=box.h * DEMO_TIMING.height / FEWEST_ROWS)
        well = well_box(room, DEMO_TIMING.width, DEMO_TIMING.height)
        self._view.box = well._replace(y=box.bottom - well.h)
        canvas.panel(box, theme.WELL)
        with canvas.cropped_to(box):
            self._view.draw(canvas, self._match.wells[0], motion=True)

    def _start(self, seed: int) -> None:
        setup = Setup(MAIN_MODE, DEMO_TIMING, seed, opening_board(DEMO_TIMING, seed, DEMO_LEVEL), (DEMO_BOT,))
        self._match, self._bot, self._sparkling = start_match(setup), make_bot(setup, 0), False
