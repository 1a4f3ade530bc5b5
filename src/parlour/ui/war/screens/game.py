"""Watching a game of War: the table, its controls, and the timeline."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from parlour.entropy import fresh_seed
from parlour.store.formats.war_records import WarRecord
from parlour.store.games.library import Save
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, Timer, theme
from parlour.ui.toolkit.input import Action, Input, PointerDown, PointerMoved, Press, Scrolled, clipboard
from parlour.ui.toolkit.screens import AUTOSAVE_SECONDS, GameScreen, ScreenStack
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button
from parlour.ui.war.drawing.felt import draw_table
from parlour.ui.war.drawing.help import WAR_HELP
from parlour.ui.war.drawing.seating import RIM, seating
from parlour.ui.war.drawing.table import draw_hint, draw_moment
from parlour.ui.war.drawing.timeline import Timeline
from parlour.ui.war.pacing import SPEEDS, Moment, Pacing
from parlour.ui.war.screens.ending import WarEnding
from parlour.ui.war.screens.playback_controls import PlaybackControls
from parlour.ui.war.sounds import FASTEST_HEARD, sound_of
from parlour.war import Deal, Game
from parlour.war.cards import DECK
from parlour.war.commentary import story
from parlour.war.commentary.command import command_for
from parlour.war.game import STANDARD_RULES
from parlour.war.rules import War

SIDE_WIDTH, SIDE_HEIGHT, HEADING_HEIGHT = 240, 250, 58
FALSE_START_STEPS = 20
MENU_WIDTH = 104
GAP = 12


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
        self.pacing = Pacing(game)
        self.timeline = Timeline(game)
        self.table = self._heading = NOWHERE
        self._slot = None if rerun else services.data.games.slot(resumed)
        self._resumed = resumed is not None
        self._autosave = Timer(AUTOSAVE_SECONDS)
        self._saved_steps = 0
        self._undrawn: list[str] = []  # the cards still to `prepare`, the soonest last
        if resumed and isinstance(resumed.game, WarRecord):
            self.pacing.go_to(resumed.game.step)
        self._announced: tuple[int, str] | None = None
        self._controls = PlaybackControls(self.pacing, services.settings, self._show_result)
        self.toolbar.widgets = [self.menu_button, *self._controls.widgets]

    @property
    def title(self) -> str:
        """`War: round 12 (war 2) (paused)`."""
        moment = self.pacing.moment
        title = f"War: round {max(1, self.game.positions[moment.on_table].round)}"
        showing = self.game.positions[moment.finished]
        if isinstance(showing.verdict, War):
            title += f" (war {showing.wars + 1})"
        if self.pacing.over:
            return f"{title} (game over)"
        return f"{title} (paused)" if self.pacing.holding or not self.on_top else title

    def arrange(self, area: Box) -> None:
        """The table over the window's centre, its controls below, and the timeline beside or beneath."""
        inside = area.inset(theme.WIDE_GAP)
        if area.tall:
            self._heading, main, side = inside.rows(HEADING_HEIGHT, REST, SIDE_HEIGHT, gap=GAP)
        else:
            main, side = inside.columns(REST, SIDE_WIDTH, gap=GAP)
            self._heading, side = side.rows(HEADING_HEIGHT, REST, gap=theme.GAP)
        self.table, bar = main.rows(REST, theme.CONTROL, gap=GAP)
        self.menu_button.box, bar = bar.columns(MENU_WIDTH, REST)
        self._controls.arrange(bar)
        self.timeline.arrange(side)
        self.timeline.follow(self.pacing.moment.finished)
        self.pacing.point(self.table.holds(self.stack.pointer))
        packs = self.game.positions[self.pacing.steps].packs
        self._undrawn = [str(card) for cards in zip_longest(*packs) for card in cards if card][::-1]

    def handle(self, event: Input) -> None:
        """Any input may change what the middle button would do."""
        super().handle(event)
        self._controls.refresh()

    def play(self, event: Input) -> None:
        """The pointer rule, the timeline, and a key for every button."""
        match event:
            case PointerMoved(point):
                self.pacing.point(self.table.holds(point))
            case PointerDown(point) if self.table.holds(point) and self.pacing.over:
                self._show_result()
            case PointerDown(point) if self.table.holds(point):
                self.pacing.point(on_table=True)
                self.pacing.click()
            case PointerDown(point) if (steps := self.timeline.steps_at(point)) is not None:
                self.pacing.go_to(steps)
            case Scrolled(notches):
                self.timeline.scroll(notches)
            case Press(action):
                self._controls.press(action)

    def update(self, seconds: float) -> bool:
        """Play on, unless a menu is open."""
        # The timeline follows one frame behind the table, so that no one frame has to draw both anew.
        followed = self.timeline.follow(self.pacing.moment.finished)
        if not self.on_top:
            return followed
        before = self.pacing.moment, self.pacing.holding
        self.pacing.update(seconds * SPEEDS[self.services.settings.war_speed])
        self._announce()
        self._controls.refresh()
        self._autosave.age += seconds
        if self._autosave.done:
            self._save()
        return followed or before != (self.pacing.moment, self.pacing.holding)

    def draw_ground(self, canvas: Canvas) -> None:
        """The empty table."""
        canvas.ground(draw_table, self.table, RIM)

    def draw(self, canvas: Canvas) -> None:
        """Everything. With reduced motion the cards jump from one step's end to the next."""
        moment = self.pacing.moment
        if self.services.settings.reduced_motion:
            moment = Moment(moment.finished, "shown")
        seats = seating(self.table, len(self.game.deal.hands))
        top = self.stack.top
        celebrating = isinstance(top, WarEnding) and top.visible and self.game.winner is not None
        draw_moment(canvas, seats, self.game, moment, cleared=celebrating)
        if hint := self._hint:
            canvas.layer(draw_hint, seats.hint, hint)
        canvas.layer(_draw_heading, self._heading, self.game, self.game.positions[moment.on_table].round)
        self.timeline.draw(canvas, self.pointer)
        self.toolbar.draw(canvas, self.pointer)

    def prepare(self, canvas: Canvas) -> None:
        """A card takes milliseconds to draw the first time, and several may turn over in one frame."""
        if self._undrawn:
            canvas.image(self._undrawn.pop(), seating(self.table, len(self.game.deal.hands)).seats[0].showing)

    def leave(self) -> None:
        """Keep the game for later."""
        self._save()

    def restart(self) -> None:
        """Watch the same cards from the start."""
        self.pacing.restart()
        self.timeline = Timeline(self.game)
        self.stack.return_to(self)

    def resume(self) -> None:
        """Close the menu, and let the game run. Only a key or a gamepad overrules the pointer."""
        super().resume()
        self.pacing.resume()
        self.pacing.point(self.stack.pointing and self.table.holds(self.stack.pointer))

    def menu_extras(self) -> Sequence[Button]:
        """A new deal, and this one as a command."""
        return Button("New deal", self._deal_again), Button("Copy deal as a command", self._copy_command)

    @property
    def _hint(self) -> str:
        key = self.services.bindings.name(Action.SELECT)
        if self.pacing.over:
            return str(story.ending(self.game))
        if self.pacing.paused:
            return f"Paused. Click the table for one step, or press {key} to let it run."
        if self.pacing.stopping:
            return "Held while the pointer is on the table. Click to play on, or move off to let it run."
        return ""

    def _announce(self) -> None:
        """Make the sound of a phase that has just begun, and at the end show the result."""
        moment = self.pacing.moment
        if moment[:2] == self._announced:
            return
        self._announced = moment[:2]
        if self.pacing.over:
            self._finish()
        elif SPEEDS[self.services.settings.war_speed] <= FASTEST_HEARD:
            self.services.sound.play(sound_of(self.game, moment))

    def _save(self) -> None:
        self._autosave.age = 0
        if self._slot and self.pacing.moment.finished != self._saved_steps:
            self._saved_steps = self.pacing.moment.finished
            self._slot.save(WarRecord.of(self.game, self._saved_steps))

    def _finish(self) -> None:
        if self._slot:
            self._slot.finish(WarRecord.of(self.game, self.pacing.steps))
            self._slot = None
        self.services.sound.play("victory" if self.game.winner else "out")
        self._show_result(guarded=True)

    def _show_result(self, guarded: bool = False) -> None:
        buttons = [
            Button("Play again: a new deal", self._deal_again, "play", strong=True),
            Button("Same cards", self.restart),
            Button("Look back", self.stack.pop),
            Button("Copy as a command", self._copy_command),
            Button("Main menu", self.stack.go_home),
        ]
        self.stack.push(WarEnding(self, self.game, lambda: self.table, buttons, guarded))

    def _deal_again(self) -> None:
        if self._slot and not self._resumed and self.pacing.steps < FALSE_START_STEPS:
            self._slot.discard()  # only so many games are kept, and this would push a real one out
            self._slot = None
        deal = replace(Deal.from_seed(fresh_seed(), len(self.game.deal.hands)), names=self.game.deal.names)
        self.stack.open(Game(deal, self.game.rules), instead_of=self)

    def _copy_command(self) -> None:
        command = command_for(self.game.deal, self.game.rules)
        copied = clipboard.copy(command)
        self.services.toasts.add(
            f"Copied: {command}" if copied else f"No clipboard. The command is: {command}"
        )


def _draw_heading(canvas: Canvas, box: Box, game: Game, number: int) -> None:
    deal = game.deal
    notes = [f"Deal {deal.seed}" if deal.numbered else "Given cards"]
    if deal.size < len(DECK):
        notes = [f"{deal.size} of the {len(DECK)} cards in play"]
    if game.rules != STANDARD_RULES:
        notes.append("house rules")
    above, below = box.inset(theme.SMALL_GAP, 0).rows(38, REST)
    canvas.text(f"Round {number:,}" if number else "The deal", above, theme.FIGURE)
    canvas.text(" · ".join(notes), below, theme.SMALL, theme.DIM)
