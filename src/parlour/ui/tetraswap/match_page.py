"""The page of a timed match: where its wells, panels and buttons go, in each kind of window."""

from collections.abc import Hashable, Sequence

from parlour.language import tr
from parlour.tetraswap.medals import Rival
from parlour.ui.tetraswap import match_parts as parts
from parlour.ui.tetraswap.drawing import panels
from parlour.ui.tetraswap.drawing.meters import GAUGE_WIDTH
from parlour.ui.tetraswap.match_parts import Gauge, Live, Snug, WellRoom
from parlour.ui.tetraswap.match_view import MatchScreen
from parlour.ui.tetraswap.names import RUNG_NAMES, face_of
from parlour.ui.tetraswap.results import rounds_fact
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.widgets import Button, Column, Drawing, Row, Spacer, Text, Toolbar, Widget
from parlour.words import clock

# These sizes are in units. A phone's are tight, since whatever they take is taken from the well.
SIDE_WIDTH = 210
TITLE_HEIGHT = 34
CONTESTANT_HEIGHT = 64
PHONE_HEADER = 50
PHONE_SIDE_WIDTH = 66
PHONE_RIVAL_WIDTH = 116
SIDE_SHARE = 0.28  # of a phone on its side, for each column of panels
TIGHT = theme.SMALL_GAP
NO_BREAK_SPACE = "\u00a0"


class MatchPage(Toolbar):
    """The whole tree of a `MatchScreen` with a clock.

    `figures` join the score and the time, and so do `rounds`: how many win the match, and how many each seat
    has won. A `rival` is the next to beat in a daily game. `keys` are listed where there is room and a
    keyboard. The `buttons` stand by the menu's, and the `footer` runs along the bottom.
    """

    def __init__(
        self,
        screen: MatchScreen,
        heading: str,
        *,
        figures: panels.Figures = (),
        rounds: tuple[int | None, tuple[int, int]] | None = None,
        rival: Rival | None = None,
        keys: panels.Figures = (),
        buttons: Sequence[Button] = (),
        footer: Widget | None = None,
    ) -> None:
        self._screen, self._view, area = screen, screen.view, screen.navigator.area
        self._rival = rival and Drawing(
            panels.draw_rival, face_of(rival.bot), tr(RUNG_NAMES[rival.bot]), rival.score
        )
        self._heading, self._keys, self._rounds = heading, keys, rounds
        by_the_names = area.small and area.tall and len(self._view.people) < 2
        self._figures = (rounds_fact(*rounds), *figures) if rounds and not by_the_names else figures
        self._buttons = [*buttons, screen.menu_button()]
        alone = len(self._view.wells) == 1
        if not area.small:
            body = self._alone() if alone else self._versus()
        elif alone:
            body = self._alone_on_a_phone() if area.tall else self._alone_on_its_side()
        elif len(self._view.people) > 1:
            body = self._two_in_a_small_window()
        else:
            body = self._versus_on_a_phone() if area.tall else self._versus_on_its_side()
        super().__init__(
            Column(body.grown(), footer, gap=screen.metrics.gap, pad=screen.metrics.edge).grown()
        )

    def _alone(self) -> Widget:
        """The well between two columns of panels. In a tall window all of them are on its right."""
        standing = self._title(), self._standing().grown()
        aids = *self._next_and_pace(), parts.reminders(self._screen, self._keys), *self._buttons
        if self._screen.navigator.area.tall:
            side = Column(*standing, *aids).sized(SIDE_WIDTH)
            return Snug(Row(Snug(self._well(0), across=False), side, gap=theme.WIDE_GAP), down=False)
        left, right = Column(*standing).sized(SIDE_WIDTH), Column(*aids).sized(SIDE_WIDTH)
        return Snug(Row(left, self._well(0), right, gap=theme.WIDE_GAP), down=False)

    def _alone_on_a_phone(self) -> Widget:
        """One strip of figures, and the rest for the well."""
        pair = parts.next_pair(self._view, panels.draw_bare_pair).sized(PHONE_SIDE_WIDTH)
        rival = self._rival and self._rival.sized(PHONE_RIVAL_WIDTH)
        header = Row(self._strip().grown(), pair if self._shows_next else rival, *self._buttons, gap=TIGHT)
        well = Snug(self._well(0, self._summary), across=False)
        return Column(header.sized(height=PHONE_HEADER), well, gap=0)

    def _alone_on_its_side(self) -> Widget:
        """The well has all the height, so its news and its meter stand beside it."""
        view = self._view
        left = Column(self._title(), self._standing().grown(), gap=TIGHT)
        pair = parts.next_pair(view, panels.draw_bare_pair) if self._shows_next else self._rival or Spacer()
        right = Column(
            Row(pair.grown(), *self._buttons, gap=TIGHT).sized(height=PHONE_HEADER),
            parts.news_line(view, 0),
            parts.swap_meter(view, 0),
            Spacer(),
            parts.pace(view) if view.mode.timed else None,
            gap=TIGHT,
        )
        return self._between(left, WellRoom(view, 0).grown(), right)

    def _versus(self) -> Widget:
        """Two wells, with the panels between them, or in a tall window beneath them."""
        left, right = (self._side(seat) for seat in self._view.seats)
        rows = len(self._read_standing())
        standing = self._title(), self._standing().sized(height=rows * panels.FIGURE_HEIGHT)
        aids = parts.reminders(self._screen, self._keys), *self._buttons
        if self._screen.navigator.area.tall:
            first, second = Column(*standing, parts.pace(self._view)).grown(), Column(*aids).grown()
            below = Row(first, second, gap=theme.WIDE_GAP)
            return Snug(Column(Row(left, right, gap=theme.WIDE_GAP).grown(), below, gap=theme.WIDE_GAP))
        middle = Column(*standing, parts.pace(self._view), *aids).sized(SIDE_WIDTH)
        return Snug(Row(left, middle, right, gap=theme.WIDE_GAP))

    def _versus_on_a_phone(self) -> Widget:
        """The player's well is large. The other's is a miniature, at the top of a narrow column beside it."""
        view, own, other = self._view, self._view.seat, 1 - self._view.seat
        names = (
            parts.contestant(view, seat, with_pair=False, rounds=self._rounds_won(seat)).grown()
            for seat in (own, other)
        )
        side = Column(
            WellRoom(view, other, miniature=True),
            parts.next_pair(view, panels.draw_bare_pair).sized(height=theme.CONTROL),
            Gauge(view, own).grown(),
            self._strip(with_score=False).sized(height=2 * PHONE_HEADER),
            *self._buttons,
            gap=TIGHT,
        )
        body = Row(self._well(own, self._summary), side.sized(PHONE_SIDE_WIDTH), gap=TIGHT)
        header = Row(*names, gap=TIGHT).sized(height=CONTESTANT_HEIGHT)
        return Snug(Column(header, body.grown(), gap=TIGHT), across=False)

    def _versus_on_its_side(self) -> Widget:
        """The player's well has all the height, between their own panels and the other's."""
        view, own, other = self._view, self._view.seat, 1 - self._view.seat
        left = Column(
            parts.contestant(view, own).sized(height=CONTESTANT_HEIGHT),
            parts.news_line(view, own),
            parts.swap_meter(view, own),
            Spacer(),
            *(Text(line, theme.LABEL, theme.DIM, "centre") for line in self._summary_lines),
            self._strip(with_score=False).sized(height=PHONE_HEADER),
            gap=TIGHT,
        )
        right = Column(
            parts.contestant(view, other, with_pair=False).sized(height=CONTESTANT_HEIGHT),
            Row(
                WellRoom(view, other, miniature=True).grown(),
                Column(Spacer(), *self._buttons, gap=TIGHT),
                gap=TIGHT,
            ).grown(),
            gap=TIGHT,
        )
        return self._between(left, self._with_gauge(own, on_the_right=True), right)

    def _two_in_a_small_window(self) -> Widget:
        """Two people share a keyboard, so neither well may be the smaller."""
        sides = Row(*(self._side(seat) for seat in self._view.seats), gap=TIGHT).grown()
        strip = self._strip(with_score=False).grown()
        if self._screen.navigator.area.tall:
            below = Row(strip, *self._buttons, gap=TIGHT).sized(height=PHONE_HEADER)
            return Column(Snug(sides, across=False), Text(self._summary, theme.SMALL, align="centre"), below)
        beside = Column(strip, *self._buttons, gap=TIGHT).sized(PHONE_SIDE_WIDTH)
        return Snug(Row(sides, beside, gap=TIGHT), down=False)

    def _between(self, left: Widget, well: Widget, right: Widget) -> Widget:
        """For a phone on its side: a well in the middle, and two columns that share what it leaves."""
        width = min(SIDE_WIDTH, self._screen.navigator.area.w * SIDE_SHARE)
        return Snug(Row(left.sized(width), well, right.sized(width), gap=theme.GAP), down=False)

    def _well(self, seat: int, usual_news: str = "", room: Widget | None = None) -> Widget:
        """A well, or the `room` that holds one, between its news and its meter."""
        view = self._view
        room = room or WellRoom(view, seat).grown()
        return Column(
            parts.news_line(view, seat, usual_news), room, parts.swap_meter(view, seat), gap=0
        ).grown()

    def _side(self, seat: int) -> Widget:
        """One of two equal wells, with its gauge toward the other."""
        name = parts.contestant(self._view, seat)
        well = self._well(seat, room=self._with_gauge(seat, on_the_right=seat == 0))
        return Column(name.sized(height=CONTESTANT_HEIGHT), well, gap=0).grown()

    def _with_gauge(self, seat: int, *, on_the_right: bool) -> Widget:
        both = [WellRoom(self._view, seat).grown(), Gauge(self._view, seat).sized(GAUGE_WIDTH)]
        return Row(*(both if on_the_right else reversed(both)), gap=TIGHT).grown()

    def _rounds_won(self, seat: int) -> str:
        """On a phone this stands by each name, since the line over the well keeps giving way to news."""
        if not self._rounds:
            return ""
        first_to, wins = self._rounds
        rounds = f"{wins[seat]}/{first_to}" if first_to else wins[seat]
        # Translators: how many rounds a player has won, such as 1 or 1/3. There is very little room.
        return tr("Won {rounds}", rounds=rounds)

    def _title(self) -> Widget:
        return Text(self._heading, theme.HEADING).sized(height=TITLE_HEIGHT)

    def _next_and_pace(self) -> list[Widget | None]:
        pair = parts.next_pair(self._view).sized(height=panels.NEXT_HEIGHT)
        rival = self._rival and self._rival.sized(height=CONTESTANT_HEIGHT)
        return [
            pair if self._shows_next else rival,
            parts.pace(self._view) if self._view.mode.timed else None,
        ]

    @property
    def _shows_next(self) -> bool:
        return self._view.mode.timed and not self._view.rules.time_limit

    @property
    def _summary_lines(self) -> list[str]:
        """The heading and the further figures as words, for a phone."""
        return [
            self._heading,
            *(tr("{label}: {figure}", label=label, figure=figure) for label, figure in self._figures),
        ]

    @property
    def _summary(self) -> str:
        """All of them in a row, which wraps only between two."""
        return "  ·  ".join(line.replace(" ", NO_BREAK_SPACE) for line in self._summary_lines)

    def _standing(self) -> Widget:
        return Live(panels.draw_figures, lambda: (self._read_standing(),))

    def _read_standing(self) -> panels.Figures:
        """In versus the scores stand by the names. A time limit has a panel of its own."""
        tally = self._view.match.wells[0].tally
        time = () if self._view.rules.time_limit else ((tr("Time"), clock(tally.seconds)),)
        figures = self._figures if len(self._view.wells) > 1 else panels.tally_figures(tally, self._figures)
        return *figures, *time

    def _strip(self, *, with_score: bool = True) -> Widget:
        """A phone's few figures, in place of the standing and the pace."""
        view = self._view

        def read() -> tuple[Hashable, ...]:
            tally = view.match.wells[0].tally
            return (
                tally.score if with_score else None,
                view.setup.timing,
                view.rules.time_limit,
                tally.seconds,
            )

        return Live(panels.draw_strip, read)
