"""The launcher's two pictures, in which each game shows itself being played."""

from parlour.tetraswap.modes import MAIN_MODE, start_match
from parlour.tetraswap.search.seating import make_bot
from parlour.tetraswap.setup import Setup, opening_board
from parlour.tetraswap.timing import Timing
from parlour.ui.tetraswap.drawing.well_view import WellView, well_box
from parlour.ui.tetraswap.tick_clock import TickClock
from parlour.ui.toolkit.graphics import NOWHERE, Box, Canvas, theme
from parlour.ui.war.drawing.cards import BACK, draw_card, draw_turning
from parlour.ui.war.drawing.felt import draw_cloth
from parlour.ui.war.drawing.seating import CARD_RATIO

DUELS = ("KH", "QC"), ("JD", "AS"), ("QH", "QS"), ("10C", "KD"), ("AH", "JS")
DUEL_SECONDS, TURN_SECONDS = 2.6, 0.35
CARD_HEIGHT, CARD_WIDTH = 0.7, 0.27  # A card takes at most these shares of the picture.
FAN_START, FAN_STEP, FAN_TILT = 0.58, 0.24, 5  # two distances in card widths, and degrees

DEMO_TIMING = Timing(width=11, height=7, interval_ms=1400)
DEMO_LEVEL, DEMO_BOT = 2, "normal"


class WarPicture:
    """Two players turn up card after card."""

    def __init__(self) -> None:
        self._seconds = 2 * TURN_SECONDS  # The first two cards are already showing.
        self._box = NOWHERE

    @property
    def settled(self) -> bool:
        """Whether the picture would look right if it stopped now."""
        return self._seconds % DUEL_SECONDS >= 2 * TURN_SECONDS

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._seconds += seconds

    def arrange(self, box: Box) -> None:
        """Take a place in the window."""
        self._box = box

    def draw(self, canvas: Canvas) -> None:
        """The cloth, a fan of backs for each player, and the two cards that are showing."""
        box = self._box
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
    """A bot plays a small well, and starts another when that one is full."""

    def __init__(self) -> None:
        self._view, self._clock, self._box = WellView(), TickClock(), NOWHERE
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

    def arrange(self, box: Box) -> None:
        """The well stands on the picture's bottom edge."""
        well = well_box(box, DEMO_TIMING.width, DEMO_TIMING.height)
        self._box, self._view.box = box, well._replace(y=box.bottom - well.h)

    def draw(self, canvas: Canvas) -> None:
        """The well."""
        canvas.panel(self._box, theme.WELL)
        self._view.draw(canvas, self._match.wells[0], motion=True)

    def _start(self, seed: int) -> None:
        setup = Setup(MAIN_MODE, DEMO_TIMING, seed, opening_board(DEMO_TIMING, seed, DEMO_LEVEL), (DEMO_BOT,))
        self._match, self._bot, self._sparkling = start_match(setup), make_bot(setup, 0), False
