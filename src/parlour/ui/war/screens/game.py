"""Watching a game of War: the table, its controls, and what stands beside it."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from typing_extensions import override

from parlour.entropy import fresh_seed
from parlour.store.formats.war_records import FIRST_GAME, Sitting, WarRecord
from parlour.store.games.library import Save
from parlour.ui.toolkit.graphics import Box, Canvas, Point, Timer, theme
from parlour.ui.toolkit.input import ARROWS, Action, Input, PointerDown, PointerMoved, Press
from parlour.ui.toolkit.screens import GameScreen, HelpTopic, Navigator
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Animation, Button, Column, Panel, Row, Text, Toolbar, Widget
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
from parlour.ui.war.panels.result import phone_result, result_panel
from parlour.ui.war.panels.timeline import Timeline
from parlour.ui.war.saver import WarSaver
from parlour.ui.war.screens.search import find_game
from parlour.ui.war.screens.this_game import ThisGamePage
from parlour.ui.war.sounds import sound_of
from parlour.ui.war.timing import Moment
from parlour.war import Deal, Game
from parlour.war.commentary.odds import has_odds
from parlour.war.study.worth_seeing import KINDS

# The room for what stands beside or beneath the table, in units.
SIDE_WIDTH = 240
SIDE_HEIGHT = 310
PHONE_SIDE_WIDTH = 3 * theme.CONTROL + 2 * theme.SMALL_GAP

GUARD_SECONDS = 1  # A click or a key that was meant for the game must not start another.
LINE_SPACING = 1.3  # a line's height, as a multiple of its type's size
PHONE_NOTE = theme.SMALL._replace(size=13)


class TableLeaf(Animation):
    """The card table, as a leaf of the tree. It takes whatever room the rest leaves."""

    grow = 1
    keep_clear = True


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
        self.pacing = Pacing(game, services.settings)
        saved_steps = resumed.game.step if resumed and isinstance(resumed.game, WarRecord) else None
        if saved_steps:
            self.pacing.go_to(saved_steps)
        slot = None if rerun else services.data.games.slot(resumed)
        self._saver = WarSaver(self.pacing, slot, sitting, saved_steps)
        self._sitting = sitting  # as it was before this game
        self._table = TableLeaf(self._draw_table)
        self._controls = PlaybackControls(self.pacing, services.settings)
        self._start_timeline()
        self._guard = Timer(GUARD_SECONDS)  # how long the result has been on show
        self._pointed: Hashable = None  # where the pointer and the table were, when the pacing was last told
        self._sounded: Hashable = None  # the step and the phase whose sound was last made
        self._spoken = ""
        for note in game.deal.notes:
            services.toasts.add(f"Note: {note}")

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
        rounds = timeline.current, timeline.last, timeline.complete
        return rounds, pacing.paused, pacing.jumping, pacing.over, self._guard.done

    @override
    def compose(self) -> Widget:
        """The table lies over the window's centre, with everything else outside it."""
        if self.navigator.area.small:
            return self._for_phone()
        settings, timeline = self.services.settings, self._timeline
        heading = Row(self._heading(theme.FIGURE, theme.SMALL), self._help_button())
        main = Column(self._table, self._controls.bar(self.menu_button()), gap=theme.PAD).grown()
        chart = Toolbar(chart_panel(timeline, settings, self._go_to_round).grown())
        if self.pacing.over:
            rest = result_panel(timeline, self._tally(), self._ways_on(icon="play"))
        else:
            rest = Column(
                Toolbar(pace_choice(settings)), Panel(self._log, pad=theme.GAP, radius=theme.RADIUS).grown()
            )
        if self.navigator.area.tall:
            side = Row(chart.sized(SIDE_WIDTH).grown(), rest.sized(SIDE_WIDTH).grown())
            return Column(heading, main, side.sized(height=SIDE_HEIGHT), gap=theme.PAD, pad=theme.WIDE_GAP)
        sidebar = Column(heading, chart, rest.grown()).sized(SIDE_WIDTH)
        return Column(Row(main, sidebar, gap=theme.PAD).grown(), pad=theme.WIDE_GAP)

    def _for_phone(self) -> Widget:
        """The table has nearly all the screen. The chart and the log are on a page of their own."""
        upright, gap = self.navigator.area.tall, theme.SMALL_GAP
        menu, how, heading = self.menu_button(), self._help_button(), self._heading(theme.STRONG, PHONE_NOTE)
        chart = Button("Chart and log", self._open_this_game, "chart", icon_only=True, pointer_only=True)
        if self.pacing.over:
            tally = with_short_names(self._tally(), self.game.deal.names)
            controls = phone_result(tally, self._ways_on(), upright)
        else:
            controls = self._controls.phone_bar(upright)
        if upright:
            return Column(Row(menu, heading, how, chart, gap=gap), self._table, controls, gap=gap, pad=gap)
        side = Column(Row(menu, how, chart, gap=gap), heading, controls, gap=gap).sized(PHONE_SIDE_WIDTH)
        return Column(Row(self._table, side, gap=gap).grown(), pad=gap)

    def _heading(self, style: theme.Style, note_style: theme.Style) -> Widget:
        """The round's number, over a note on the deal."""
        title = Animation(partial(self._draw_round, style)).sized(height=style.size * LINE_SPACING)
        note = Text(status.deal_told(self.game), note_style, theme.DIM)
        return Column(title, note, gap=0, pad=2).grown()

    def _help_button(self) -> Widget:
        button = Button("How to play", self.open_help, "question", icon_only=True, pointer_only=True)
        return button.sized(theme.CONTROL, theme.CONTROL)

    def _ways_on(self, icon: str = "") -> list[Button]:
        ready = self._guard.done
        return [
            Button("Play again", self._deal_again, icon, strong=True, enabled=ready),
            Button("Same cards", self.restart, enabled=ready),
            Button("Main menu", self.navigator.go_home, enabled=ready),
        ]

    def _tally(self) -> str:
        return status.tally(self._next_sitting.winners, self.game.deal)

    @property
    def _next_sitting(self) -> Sitting:
        """The sitting with this game counted, if it has been won."""
        winner = () if self.game.winning_seat is None else (self.game.winning_seat,)
        return Sitting(self._sitting.kind, self._sitting.winners + winner)

    @property
    @override
    def menu_heading(self) -> str:
        return "Game over" if self.pacing.over else "Paused"

    @property
    @override
    def has_save(self) -> bool:
        return self._saver.has_save

    @override
    def menu_buttons(self) -> list[Button]:
        if self.pacing.over:
            back = Button("Back to the table", self.resume, strong=True)
        else:
            back = Button("Resume", self.resume, "play", strong=True)
        return [back, Button("New deal", self._deal_again), Button("This game…", self._open_this_game)]

    @override
    def handle(self, event: Input) -> None:
        """At the end the keys work the result's buttons, but Left looks back if no button lies that way."""
        form = self.form
        self._catch_up_with_pointer()
        match event:
            case Press(Action.SELECT, repeated=True) if self.pacing.over:
                pass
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
        canvas.layer(Canvas.text, f"Round {number:,}" if number else "The deal", box, style)

    def _draw_table(self, canvas: Canvas, box: Box) -> None:
        table = table_in(box, canvas.area)
        draw_moment(canvas, table, self.game, self._moment)
        hint = status.hint(self.pacing, self.services.bindings.name(Action.SELECT), self.navigator.touching)
        if hint in (status.POINTER_HINT, status.TAP_HINT):
            canvas.layer(draw_hold_sign, table, hint)
        elif hint:
            canvas.layer(draw_hint, table, hint)
        elif canvas.area.small and has_odds(self.game):  # A larger window has this note under its chart.
            canvas.layer(draw_hint, table, status.ODDS_NOTE)

    def _sound_and_speak(self) -> None:
        """Make the sound of a phase that has just begun, and announce a step that holds or ends the game."""
        moment, spoken = self.pacing.moment, status.spoken(self.pacing)
        if moment[:2] != self._sounded and not self.pacing.jumping:
            self._sounded = moment[:2]
            if sound := sound_of(self.game, moment):
                self.services.sound.play(sound)
        if spoken and spoken != self._spoken:
            self.services.platform.announce(spoken)
        self._spoken = spoken

    def _open_this_game(self) -> None:
        self.navigator.return_to(self)
        self.navigator.push(ThisGamePage(self, self.pacing, self._timeline, self.restart))

    def _deal_again(self) -> None:
        """A new deal of the same kind, for the same players and under the same rules."""
        navigator, deal, sitting = self.navigator, self.game.deal, self._next_sitting

        def watch(game: Game) -> None:
            self._saver.drop_false_start()
            navigator.replace(self, WarScreen(navigator, self.services, game, sitting=sitting))

        fresh = replace(Deal.from_seed(fresh_seed(), len(deal.hands)), names=deal.names)
        find_game(self, Game(fresh, self.game.rules), KINDS.get(sitting.kind), watch)
