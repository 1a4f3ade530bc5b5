"""Watching a game of War: the table, its controls, and the sidebar."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from parlour.entropy import fresh_seed
from parlour.store.formats.war_records import WarRecord
from parlour.store.games.library import Save
from parlour.ui.destinations import Place
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.input import Action, Input, PointerDown, PointerMoved, Press, Scrolled
from parlour.ui.toolkit.old_screens import Dialog, GameScreen, ScreenStack
from parlour.ui.toolkit.old_widgets import Button, Form
from parlour.ui.toolkit.services import Services
from parlour.ui.war import status
from parlour.ui.war.drawing.felt import draw_table
from parlour.ui.war.drawing.help import WAR_HELP
from parlour.ui.war.drawing.seating import RIM
from parlour.ui.war.drawing.table import draw_hint, draw_hold_sign, draw_moment
from parlour.ui.war.pacing import Pacing
from parlour.ui.war.panels.chart import VIEWS
from parlour.ui.war.panels.playback_controls import PlaybackControls
from parlour.ui.war.panels.result import Result
from parlour.ui.war.panels.sidebar import PACES, Sidebar
from parlour.ui.war.saver import WarSaver
from parlour.ui.war.sounds import sound_of
from parlour.war import Deal, Game
from parlour.war.commentary.command import command_for

SIDE_WIDTH, SIDE_HEIGHT, HEADING_HEIGHT, MENU_WIDTH, GAP = 240, 310, 58, 104, 12  # units


class WarScreen(GameScreen):
    """A new game, one `resumed` from a save, or a `rerun` of one that is already among the recent games."""

    topic = WAR_HELP

    def __init__(
        self,
        stack: ScreenStack,
        services: Services,
        game: Game,
        resumed: Save | None = None,
        rerun: bool = False,
    ) -> None:
        super().__init__(stack, services)
        self.game = game
        self.pacing = Pacing(game, services.settings)
        self.sidebar = Sidebar(game, services.settings)
        self.table = NOWHERE
        saved_steps = resumed.game.step if resumed and isinstance(resumed.game, WarRecord) else 0
        if resumed:
            self.pacing.go_to(saved_steps)
        self._saver = WarSaver(self.pacing, None if rerun else services.data.games.slot(resumed), saved_steps)
        self._controls = PlaybackControls(self.pacing, services.settings)
        self._announced: tuple[int, str] | None = None
        for note in game.deal.notes:
            services.toasts.add(f"Note: {note}")

    @property
    def form(self) -> Form | None:
        """The buttons that keys can move between, which there are only at the end."""
        return self.sidebar.result.form if self.sidebar.result else None

    @property
    def title(self) -> str:
        """The round, and whether the game is at war, paused or over."""
        return status.window_title(self.pacing, covered=not self.on_top)

    def arrange(self, area: Box) -> None:
        """The table over the window's centre, its controls below, and the sidebar beside or beneath."""
        inside = area.inset(theme.WIDE_GAP)
        if area.tall:
            heading, main, side = inside.rows(HEADING_HEIGHT, REST, SIDE_HEIGHT, gap=GAP)
        else:
            main, side = inside.columns(REST, SIDE_WIDTH, gap=GAP)
            heading, side = side.rows(HEADING_HEIGHT, REST, gap=theme.GAP)
        self.table, bar = main.rows(REST, theme.CONTROL, gap=GAP)
        self.menu_button.box, bar = bar.columns(MENU_WIDTH, REST)
        self._controls.arrange(bar)
        self.sidebar.arrange(heading, side)
        self.sidebar.follow(self.pacing.moment.finished)
        self.pacing.point(self.table.holds(self.stack.pointer))
        self._refresh()

    def handle(self, event: Input) -> None:
        """Any input may change what the buttons would do."""
        if not (self.sidebar.result and self.sidebar.result.handle(event)):
            super().handle(event)
        self._refresh()

    def play(self, event: Input) -> None:
        """The pointer rule, the chart and the log, and a key for every button."""
        match event:
            case PointerMoved(point):
                self.pacing.point(self.table.holds(point))
            case PointerDown(point) if self.table.holds(point):
                self.pacing.point(on_table=True)
                self.pacing.click()
            case PointerDown(point) if (steps := self.sidebar.steps_at(point)) is not None:
                self.pacing.go_to(steps)
            case Scrolled(notches):
                self.sidebar.log.scroll(round(notches))
            case Press(action):
                self._controls.press(action)

    def update(self, seconds: float) -> bool:
        """Play on, unless a menu is open."""
        # The sidebar follows one frame behind the table, so that no one frame has to draw both anew.
        followed = self.sidebar.follow(self.pacing.moment.finished)
        if not self.on_top:
            return followed
        before = self.pacing.moment, self.pacing.holding
        self.pacing.update(seconds)
        self._saver.update(seconds)
        self._announce()
        self._refresh()
        if self.sidebar.result:
            self.sidebar.result.update(seconds)
        return followed or before != (self.pacing.moment, self.pacing.holding)

    def draw_ground(self, canvas: Canvas) -> None:
        """The empty table."""
        canvas.ground(draw_table, self.table, RIM)

    def draw(self, canvas: Canvas) -> None:
        """Everything. With reduced motion the cards jump from one step's end to the next."""
        moment = self.pacing.still_moment if self.services.settings.reduced_motion else self.pacing.moment
        draw_moment(canvas, self.table, self.game, moment)
        if hint := status.hint(self.pacing, self.services.bindings.name(Action.SELECT)):
            canvas.layer(draw_hold_sign if hint == status.POINTER_HINT else draw_hint, self.table, hint)
        self.sidebar.draw(canvas, self.game.positions[moment.on_table].round, self.pointer)
        self.toolbar.draw(canvas, self.pointer)

    def leave(self) -> None:
        """Keep the game for later."""
        self._saver.save()

    def restart(self) -> None:
        """Watch the same cards from the start."""
        self.pacing.restart()
        self.sidebar = Sidebar(self.game, self.services.settings)
        self.stack.return_to(self)

    def resume(self) -> None:
        """Close the menu, and let the game run. Only a key or a gamepad overrules the pointer."""
        super().resume()
        self.pacing.resume()
        self.pacing.point(self.stack.pointing and self.table.holds(self.stack.pointer))

    def menu_extras(self) -> Sequence[Button]:
        """A new deal, this one as a command, and the sidebar's choices for those without a pointer."""
        in_play = [Button("New deal", self._deal_again), self._switch("Pace", "war_pace", PACES)]
        return [
            *([] if self.pacing.over else in_play),
            *([self._switch("Chart", "war_chart", VIEWS)] if self.sidebar.chart.widgets else []),
            Button("Copy deal as a command", self._copy_command),
        ]

    def open_menu(self) -> None:
        """A finished game has nothing to resume, and its result already offers the ways to play again."""
        if not self.pacing.over:
            super().open_menu()
            return
        buttons = [
            Button("Back to the table", self.resume, strong=True),
            *self.menu_extras(),
            Button("Settings", lambda: self.stack.open(Place.SETTINGS)),
            Button("Main menu", self.stack.go_home),
            Button("Quit", self.stack.close_all),
        ]
        self.stack.push(Dialog(self.stack, self.services.sound, "Game over", buttons))

    def _switch(self, label: str, setting: str, options: Mapping[str, str]) -> Button:
        """A button that changes a setting to its other value, and closes the menu."""
        other = next(value for value in options if value != getattr(self.services.settings, setting))

        def switch() -> None:
            setattr(self.services.settings, setting, other)
            self.resume()

        return Button(f"{label}: change to {options[other]}", switch)

    def _announce(self) -> None:
        """Make the sound of a phase that has just begun."""
        moment = self.pacing.moment
        if moment[:2] == self._announced or self.pacing.jumping:
            return
        self._announced = moment[:2]
        if sound := sound_of(self.game, moment):
            self.services.sound.play(sound)

    def _refresh(self) -> None:
        """Show the result for as long as the last step is on the table, and the buttons that go with that."""
        if not self.pacing.over:
            self.sidebar.result = None
        elif not self.sidebar.result:
            buttons = [
                Button("Play again", self._deal_again, "play", strong=True),
                Button("Same cards", self.restart),
                Button("Main menu", self.stack.go_home),
            ]
            self.sidebar.show(Result(self.game, self.services.sound, buttons))
        self._controls.refresh()
        self.toolbar.widgets = [self.menu_button, *self._controls.widgets, *self.sidebar.widgets]
        self.play_areas = [self.table, *(button.box for button in (self.form.widgets if self.form else ()))]

    def _deal_again(self) -> None:
        self._saver.drop_false_start()
        deal = replace(Deal.from_seed(fresh_seed(), len(self.game.deal.hands)), names=self.game.deal.names)
        self.stack.open(Game(deal, self.game.rules), instead_of=self)

    def _copy_command(self) -> None:
        command = command_for(self.game.deal, self.game.rules)
        copied = self.services.platform.copy(command)
        self.services.toasts.add(
            f"Copied: {command}" if copied else f"No clipboard. The command is: {command}"
        )
