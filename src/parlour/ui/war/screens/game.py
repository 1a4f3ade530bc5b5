"""Watching a game of War: the table, its controls, and what stands beside it."""

from collections.abc import Hashable
from functools import partial

from msgspec import structs
from typing_extensions import override

from parlour.entropy import fresh_seed
from parlour.language import tr
from parlour.store.formats.war_records import FIRST_GAME, Sitting, WarRecord
from parlour.store.games.library import Save
from parlour.ui.toolkit.graphics import Box, Canvas, Point, Timer, theme
from parlour.ui.toolkit.input import ARROWS, Action, Input, PointerDown, PointerMoved, Press
from parlour.ui.toolkit.screens import GameScreen, HelpTopic, Navigator
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import (
    Animation,
    Button,
    Column,
    Grid,
    Panel,
    Row,
    Scroll,
    Spacer,
    Text,
    Widget,
)
from parlour.ui.war import status
from parlour.ui.war.drawing.felt import draw_table
from parlour.ui.war.drawing.help import war_help
from parlour.ui.war.drawing.names import with_short_names
from parlour.ui.war.drawing.seating import table_in
from parlour.ui.war.drawing.table import draw_hint, draw_hold_sign, draw_moment
from parlour.ui.war.pacing import Pacing
from parlour.ui.war.panels.chart import chart_panel
from parlour.ui.war.panels.log import Log
from parlour.ui.war.panels.playback_controls import PlaybackControls, pace_choice
from parlour.ui.war.panels.result import facts_panel
from parlour.ui.war.panels.timeline import Timeline
from parlour.ui.war.saver import WarSaver
from parlour.ui.war.screens.this_game import ThisGamePage
from parlour.ui.war.sounds import sound_of
from parlour.ui.war.timing import Moment
from parlour.war import Game
from parlour.war.study.quick import QUICK, quick_game

# The room for what stands beside or beneath the table, in units.
SIDE_WIDTH = 250
SIDE_HEIGHT = 310
PHONE_SIDE_WIDTH = 3 * theme.CONTROL + 2 * theme.SMALL_GAP

GUARD_SECONDS = 1  # A click or a key that was meant for the game must not start another.
LINE_SPACING = 1.3  # a line's height, as a multiple of its type's size


class WarScreen(GameScreen):
    """A new game, one `resumed` from a save, or a `rerun` of one that is already among the recent games."""

    def __init__(
        self,
        navigator: Navigator,
        services: Services,
        game: Game,
        resumed: Save | None = None,
        rerun: bool = False,
        sitting: Sitting = FIRST_GAME,
    ) -> None:
        super().__init__(navigator, services)
        self.game = game
        self._sitting = sitting  # as it was before this game
        self.pacing = self._make_pacing()
        saved_steps = resumed.game.step if resumed and isinstance(resumed.game, WarRecord) else None
        if saved_steps:
            self.pacing.go_to(saved_steps)
        slot = None if rerun else services.data.games.slot(resumed)
        self._saver = WarSaver(self.pacing, slot, sitting, saved_steps)
        self._table = Animation(self._draw_table).grown()
        self._controls = PlaybackControls(navigator, self.pacing, services.settings)
        self._start_timeline()
        self._guard = Timer(GUARD_SECONDS)  # how long the result has been on show
        self._pointed: Hashable = None  # where the pointer and the table were, when the pacing was last told
        self._sounded: Hashable = None  # the step and the phase whose sound was last made
        self._spoken = ""
        for note in game.deal.notes:
            services.toasts.add(tr("Note: {note}.", note=note))

    def _make_pacing(self) -> Pacing:
        return Pacing(self.game, self.services.settings)

    @property
    def table(self) -> Box:
        """The play area."""
        return self._table.box

    @property
    @override
    def title(self) -> str:
        return status.window_title(self.pacing, covered=not self.on_top)

    @property
    @override
    def topic(self) -> HelpTopic:
        return war_help(self.game.rules)

    @property
    @override
    def state(self) -> Hashable:
        pacing, timeline = self.pacing, self._timeline
        rounds = timeline.current, timeline.last
        return rounds, pacing.paused, pacing.jumping, pacing.over, self._guard.done

    @override
    def compose(self) -> Widget:
        """The table lies over the window's centre and fills all it can, with everything else outside it."""
        area, gap, details = self.navigator.area, self.metrics.gap, self.services.settings.war_details
        menu, heading = self.menu_button(), self._heading()
        tools = (
            Button(tr("Details"), self._toggle_details, "chart", strong=details, icon_only=area.small),
            Button(tr("How to play"), self.open_help, "question", icon_only=True),
        )
        controls = self._ways_on() if self.pacing.over else self._controls.basics()
        extras = self._details() if details else None
        if area.tall:
            header, footer = Row(menu, heading.grown(), *tools, gap=gap), Row(*_grown(controls), gap=gap)
            page = Column(header, self._table, extras, footer, gap=gap, pad=self.metrics.edge)
        elif area.small:
            side = Scroll(
                Row(menu, *tools, gap=gap), heading.grown(), extras, Row(*_grown(controls), gap=gap), gap=gap
            )
            page = Column(Row(self._table, Column(side).sized(PHONE_SIDE_WIDTH), gap=gap).grown(), pad=gap)
        else:
            bar = Row(menu, heading.grown(), *controls, Spacer(), *tools, gap=gap)
            above = Row(self._table, extras and extras.sized(SIDE_WIDTH), gap=theme.PAD)
            page = Column(above.grown(), bar, gap=theme.PAD, pad=self.metrics.edge)
        ways_on = controls if self.pacing.over else []
        for control in page.controls():  # The keys belong to the game until it is over.
            control.pointer_only = control not in ways_on
        return page

    def _details(self) -> Widget:
        """The chart, the log, and the buttons that jump. A phone has the first two on a page of their own."""
        settings, timeline, gap = self.services.settings, self._timeline, theme.SMALL_GAP
        if self.navigator.area.small:
            to_chart = Button(tr("Chart and log"), self._open_this_game, "list", icon_only=True)
            return Row(*self._controls.jumps(), to_chart, gap=gap)
        chart = chart_panel(timeline, settings, self._go_to_round)
        rest = Column(
            facts_panel(timeline) if self.pacing.over else pace_choice(settings),
            Panel(self._log, pad=theme.GAP, radius=theme.RADIUS).grown(),
            Row(*self._controls.jumps(), gap=gap),
        )
        if self.navigator.area.tall:
            return Grid(chart, rest, across=2).sized(height=SIDE_HEIGHT)
        return Column(chart, rest.grown())

    def _heading(self) -> Widget:
        """The round's number, over a note on the deal, or at the end over the tally."""
        style = self.metrics.heading
        title = Animation(partial(self._draw_round, style)).sized(height=style.size * LINE_SPACING)
        note = (self.pacing.over and self._tally()) or status.deal_told(self.game)
        return Column(title, Text(note, self.metrics.note, theme.DIM), gap=0, pad=0)

    def _ways_on(self) -> list[Widget]:
        ready = self._guard.done
        return [
            Button(tr("Play again"), self._deal_again, strong=True, enabled=ready),
            Button(tr("Same cards"), self.restart, enabled=ready),
            Button(tr("Main menu"), self.navigator.go_home, enabled=ready),
        ]

    def _toggle_details(self) -> None:
        self.services.settings.war_details = not self.services.settings.war_details

    def _tally(self) -> str:
        tally = status.tally(self._next_sitting.winners, self.game.deal)
        return with_short_names(tally, self.game.deal.names, self.metrics.longest_name)

    @property
    def _next_sitting(self) -> Sitting:
        """The sitting with this game counted, if it has been won."""
        winner = () if self.game.winning_seat is None else (self.game.winning_seat,)
        return structs.replace(self._sitting, winners=self._sitting.winners + winner)

    @property
    @override
    def menu_heading(self) -> str:
        return tr("Game over") if self.pacing.over else tr("Paused")

    @property
    @override
    def has_save(self) -> bool:
        return self._saver.has_save

    @override
    def menu_buttons(self) -> list[Button]:
        return [*self._back_and_new_deal(), Button(tr("This game…"), self._open_this_game)]

    def _back_and_new_deal(self) -> list[Button]:
        if self.pacing.over:
            back = Button(tr("Back to the table"), self.resume, strong=True)
        else:
            back = Button(tr("Resume"), self.resume, "play", strong=True)
        return [back, Button(tr("New deal"), self._deal_again)]

    @override
    def handle(self, event: Input) -> None:
        """At the end the keys work the result's buttons, but Left looks back if no button lies that way."""
        form = self.form
        self._catch_up_with_pointer()
        match event:
            case Press(Action.SELECT, repeated=True) if self.pacing.over:
                pass
            case Press(Action.SELECT) if self.pacing.over and not self._guard.done:
                self._guard.age = 0
            case PointerDown(point) if self.pacing.over and not (self._guard.done or self.table.holds(point)):
                self._guard.age = 0  # Whoever is still pressing Step must not press what has taken its place.
                super().handle(event)
            case Press(Action.LEFT) if form.focus and not form.control_toward(
                form.focus, ARROWS[Action.LEFT], wrap=False
            ):
                self.play(event)
            case _:
                super().handle(event)

    @override
    def play(self, event: Input) -> None:
        """The pointer rule, its form for a finger, and a key for every button."""
        match event:
            case PointerMoved(touch=False):
                self._point()
            case PointerDown(point, touch=True) if self.table.holds(point):
                self.pacing.tap()
            case PointerDown(point) if self.table.holds(point):
                self._point()
                self.pacing.click()
            case Press(Action.HINT, repeated=False):
                self._toggle_details()
            case Press(action):
                self._controls.press(action)

    @override
    def update(self, seconds: float) -> bool:
        """Play on, unless a menu is open."""
        pacing = self.pacing
        # The chart and the log follow one frame behind the table, so that no frame has to draw all anew.
        self._timeline.follow(pacing.moment.finished)
        if not self.on_top:
            return False
        before = pacing.moment, pacing.holding
        self._catch_up_with_pointer()
        pacing.update(seconds)
        self._saver.update(seconds)
        self._guard.age = self._guard.age + seconds if pacing.over else 0
        self._sound_and_speak()
        return before != (pacing.moment, pacing.holding)

    @override
    def draw_ground(self, canvas: Canvas) -> None:
        canvas.ground(draw_table, self.table, table_in(self.table, canvas.area).sizes.rim)

    @override
    def save(self) -> None:
        self._saver.save()

    @override
    def restart(self) -> None:
        """Watch the same cards from the start."""
        self.pacing.restart()
        self._start_timeline()
        self.navigator.return_to(self)

    @override
    def resume(self) -> None:
        """Close the menu, and let the game run. Only a key or a gamepad overrules the pointer."""
        super().resume()
        self._point()
        self.pacing.resume()
        if self.navigator.pointing:
            self._point()

    @property
    def _moment(self) -> Moment:
        """With reduced motion the cards jump from one step's end to the next."""
        return self.pacing.still_moment if self.services.settings.reduced_motion else self.pacing.moment

    @property
    def _hovering(self) -> Point | None:
        """Where the pointer is, unless it is a finger."""
        return None if self.navigator.touching else self.navigator.pointer

    def _point(self) -> None:
        self._pointed = self._hovering, self.table
        self.pacing.point(self.table.holds(self._hovering))

    def _catch_up_with_pointer(self) -> None:
        """The table may have opened or moved under the pointer, or been covered while the pointer moved."""
        if self._pointed != (self._hovering, self.table):
            self._point()

    def _start_timeline(self) -> None:
        self._timeline = Timeline(self.game)
        self._log = Log(self._timeline, self._go_to_round)

    def _go_to_round(self, number: int) -> None:
        self.pacing.go_to(self._timeline.ends[number])

    def _draw_round(self, style: theme.Style, canvas: Canvas, box: Box) -> None:
        number = self.game.positions[self._moment.on_table].round
        heading = tr("Round {number}", number=number) if number else tr("The deal")
        canvas.layer(Canvas.text, heading, box, style)

    def _draw_table(self, canvas: Canvas, box: Box) -> None:
        table = table_in(box, canvas.area, shows_odds=self.services.settings.war_details)
        draw_moment(canvas, table, self.game, self._moment)
        hint = status.hint(self.pacing, self.services.bindings.name(Action.SELECT), self.navigator.touching)
        if status.is_held_at_table(self.pacing, self.navigator.touching):
            canvas.layer(draw_hold_sign, table, hint)
        elif hint:
            canvas.layer(draw_hint, table, hint)

    def _sound_and_speak(self) -> None:
        """Make the sound of a phase that has just begun, and announce a step that holds or ends the game."""
        moment, spoken = self.pacing.moment, status.spoken(self.pacing)
        if moment[:2] != self._sounded and not self.pacing.jumping:
            self._sounded = moment[:2]
            if sound := sound_of(self.game, moment, self._sitting.people):
                self.services.sound.play(sound)
        if spoken and spoken != self._spoken:
            self.services.platform.announce(spoken)
        self._spoken = spoken

    def _open_this_game(self) -> None:
        self.navigator.return_to(self)
        self.navigator.push(ThisGamePage(self, self.pacing, self._timeline, self.restart))

    def _deal_again(self) -> None:
        """A new deal of the same kind, for the same players and under the same rules."""
        sitting = self._next_sitting
        fresh = Game(self.game.deal.dealt_again(fresh_seed()), self.game.rules)
        game = quick_game(fresh) if sitting.kind == QUICK else fresh
        self._saver.drop_false_start()
        self.navigator.replace(self, WarScreen(self.navigator, self.services, game, sitting=sitting))


def _grown(controls: list[Widget]) -> list[Widget]:
    return [control.grown() for control in controls]
