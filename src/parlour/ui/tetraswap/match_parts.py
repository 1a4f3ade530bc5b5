"""The widgets of a match's page. Each reads the match as it draws, so the tree need not be rebuilt."""

from collections.abc import Callable, Hashable, Sequence

from typing_extensions import override

from parlour.language import tr
from parlour.tetraswap.meter import RECHARGE_TICKS, MeteredWell
from parlour.tetraswap.run import RunWell
from parlour.tetraswap.versus.head_start import helped_seat
from parlour.tetraswap.versus.incoming import incoming
from parlour.ui.tetraswap.drawing import meters, news, panels
from parlour.ui.tetraswap.match_view import MatchScreen, MatchView
from parlour.ui.tetraswap.names import face_of, outcome_text
from parlour.ui.toolkit.graphics import Box, Canvas
from parlour.ui.toolkit.widgets import Control, Widget

METER_STEPS = 4  # A swap comes back in this many visible steps. More would only cost more drawing.


class Live(Widget):
    """A panel that `draw(canvas, box, *read())` draws anew whenever `read` gives something new."""

    def __init__(
        self, draw: Callable[..., object], read: Callable[[], Sequence[Hashable]], *, keep_clear: bool = False
    ) -> None:
        self.keep_clear = keep_clear
        self._draw = draw
        self._read = read

    @override
    def draw(self, canvas: Canvas, lit: Control | None) -> None:
        canvas.layer(self._draw, self.box, *self._read())


class WellRoom(Widget):
    """The room for one seat's well, as large as fits. It draws nothing: `MatchScreen` draws there."""

    keep_clear = True
    spare = 0.0, 0.0  # the width and the height that the well left unused

    def __init__(self, view: MatchView, seat: int, *, miniature: bool = False) -> None:
        self.miniature = miniature
        self._well = view.wells[seat]
        self._board = view.setup.board

    @override
    def natural_height(self, canvas: Canvas, width: float) -> float:
        return 0 if self.grow else width * self._board.height / self._board.width

    @override
    def place(self, canvas: Canvas, room: Box) -> None:
        self._well.fit(room, self._board, miniature=self.miniature)
        self.box = self._well.box
        self.spare = room.w - self.box.w, room.h - self.box.h


class Snug(Widget):
    """A child that closes in on the wells inside it, `across` or `down`, and stands in the middle.

    A well keeps its shape, so it seldom fills its room, and the panels would stand apart from it. The
    child is therefore placed twice: first in all the room, and then in that less what the wells left over.
    """

    grow = 1

    def __init__(self, child: Widget, *, across: bool = True, down: bool = True) -> None:
        self.children = [child]
        self._across = across
        self._down = down

    @override
    def natural_width(self, canvas: Canvas) -> float:
        return self.children[0].wanted_width(canvas)

    @override
    def arrange(self, canvas: Canvas) -> None:
        (child,), width, height = self.children, self.box.w, self.box.h
        child.place(canvas, self.box)
        spares = [part.spare for part in child.walk() if isinstance(part, WellRoom) and not part.miniature]
        if self._across:
            width = max(width - sum(spare[0] for spare in spares), child.natural_width(canvas))
        if self._down:
            height = max(height - min(spare[1] for spare in spares), child.natural_height(canvas, width))
        child.place(canvas, self.box.middle(width, height))


class Gauge(Live):
    """The bar beside a well that shows the opponent's attacks, and which they fly to."""

    def __init__(self, view: MatchView, seat: int) -> None:
        super().__init__(meters.draw_gauge, lambda: meters.gauge_figures(incoming(view.match.wells[seat])))
        self._well = view.wells[seat]

    @override
    def arrange(self, canvas: Canvas) -> None:
        self._well.receive_attacks_at(self.box)


def news_line(view: MatchView, seat: int, usual: str = "") -> Widget:
    """The line that tells a well's news, or the `usual` words while there is none."""

    def read() -> tuple[news.News | None, str]:
        match = view.match
        return view.wells[seat].news(match.wells[seat], outcome_text(match, seat)), usual

    return Live(news.draw_news, read, keep_clear=True).sized(height=news.NEWS_HEIGHT)


def swap_meter(view: MatchView, seat: int) -> Widget | None:
    """The swaps in hand if the rules count them, or else the run and the swaps that are left to keep it."""

    def read_run() -> tuple[int, int]:
        well = view.match.wells[seat]
        assert isinstance(well, RunWell)
        return well.run, max(0, well.spare_swaps)

    def read() -> tuple[float]:
        well = view.match.wells[seat]
        assert isinstance(well, MeteredWell)
        return (METER_STEPS * well.charge // RECHARGE_TICKS / METER_STEPS,)

    meter = Live(meters.draw_run, read_run) if view.rules.has_run else Live(meters.draw_swap_meter, read)
    return meter.sized(height=meters.SWAP_METER_HEIGHT) if view.rules.metered or view.rules.has_run else None


def contestant(view: MatchView, seat: int, *, with_pair: bool = True, rounds: str = "") -> Widget:
    """In versus, whose well it is, with their score, any head start, and perhaps their next pair."""
    head_start = view.setup.head_start
    who = panels.Contestant(
        view.names[seat],
        face_of(view.setup.players[seat]),
        head_start != 0 and seat == helped_seat(head_start),
        rounds,
    )

    def read() -> tuple[Hashable, ...]:
        well = view.match.wells[seat]
        return who, well.tally.score, panels.next_colours(well) if with_pair else ()

    return Live(panels.draw_contestant, read, keep_clear=True)


def next_pair(view: MatchView, draw: Callable[..., None] = panels.draw_next) -> Widget:
    """The pair that comes next to the main well."""
    return Live(draw, lambda: (panels.next_colours(view.match.wells[view.seat]),), keep_clear=True)


def pace(view: MatchView) -> Widget:
    """The time that is left, in a game that has a limit, and otherwise the speed."""
    limit = view.rules.time_limit
    draw, rule = (panels.draw_time_left, limit) if limit else (panels.draw_speed, view.setup.timing)
    return Live(draw, lambda: (rule, view.match.wells[0].tally.seconds)).sized(height=panels.PACE_HEIGHT)


def reminders(screen: MatchScreen, keys: panels.Figures) -> Widget:
    """The shapes and the `keys`, as far as they fit. Each key's use is translated here.

    For a finger, gestures take the place of the keys.
    """
    aids = screen.view.aids
    named = tuple((tr(use), screen.services.bindings.with_key_names(key)) for use, key in keys)
    if screen.navigator.touching:
        # Translators: two rows of a table of gestures, "Swap: Swipe" and "Or: Tap two" (elements).
        named = ((tr("Swap"), tr("Swipe")), (tr("Or"), tr("Tap two"))) if screen.view.people else ()
    return Live(panels.draw_reminders, lambda: (named, aids.shapes_opacity, aids.keys_opacity)).grown()
