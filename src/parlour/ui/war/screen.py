"""Watching a game of War: the table, its controls, and the timeline."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from parlour.entropy import fresh_seed
from parlour.store.games import Save
from parlour.store.war_records import WarRecord
from parlour.ui.game_screen import AUTOSAVE_SECONDS, GameScreen
from parlour.ui.kit import clipboard, theme
from parlour.ui.kit.box import NOWHERE, REST, Box
from parlour.ui.kit.canvas import Canvas
from parlour.ui.kit.dialog import Ending
from parlour.ui.kit.inputs import Action, Input, PointerDown, PointerMoved, Press, Scrolled
from parlour.ui.kit.motion import Timer
from parlour.ui.kit.stage import Stage
from parlour.ui.kit.widgets import Button, Choice, place
from parlour.ui.war.felt import draw_table
from parlour.ui.war.help import WAR_HELP
from parlour.ui.war.pacing import SPEEDS, Moment, Pacing
from parlour.ui.war.seating import RIM, seating
from parlour.ui.war.table import draw_hint, draw_moment
from parlour.ui.war.timeline import Timeline
from parlour.war import Deal, Game, story
from parlour.war.cards import DECK
from parlour.war.command import command_for
from parlour.war.game import STANDARD_RULES
from parlour.war.rules import War, Won

SIDE_WIDTH, SIDE_HEIGHT, HEADING_HEIGHT = 240, 250, 58
FASTEST_HEARD = 4  # any faster, and the sounds would be a rattle
SPEED_NAMES = {
    setting: f"{speed}×".replace("0.25", "¼").replace("0.5", "½") for setting, speed in SPEEDS.items()
}


class WarScreen(GameScreen):
    """A new game, one `resumed` from a save, or a `rerun` of one that is already among the recent games."""

    topic = WAR_HELP

    def __init__(self, stage: Stage, game: Game, resumed: Save | None = None, rerun: bool = False) -> None:
        super().__init__(stage)
        self.game = game
        self.pacing = Pacing(game)
        self.timeline = Timeline(game)
        self.table = self._heading = NOWHERE
        self._slot = None if rerun else stage.home.games.slot(resumed)
        self._autosave = Timer(AUTOSAVE_SECONDS)
        self._saved_steps = 0
        self._undrawn: list[str] = []  # the cards still to `prepare`, the soonest last
        if resumed and isinstance(resumed.game, WarRecord):
            self.pacing.go_to(resumed.game.step)
        self._announced = self.pacing.moment[:2]
        self._pause = Button("Pause", self._toggle_pause)
        self._speed = Choice("Speed", SPEED_NAMES, stage.settings, "war_speed", share=0.6)
        self._menu = Button("Menu", self.open_menu, "menu")
        self._transport = {
            Action.FIRST: Button("", lambda: self.pacing.go_to(0), "first"),
            Action.LEFT: Button("", self._step_back, "left"),
            Action.SELECT: self._pause,
            Action.RIGHT: Button("", self._step_on, "right"),
            Action.LAST: Button("", lambda: self.pacing.go_to(sys.maxsize), "last"),
        }
        self.toolbar.widgets = [self._menu, *self._transport.values(), self._speed]

    @property
    def title(self) -> str:
        """`War: round 12 (war 2) (paused)`."""
        moment = self.pacing.moment
        title = f"War: round {max(1, self.game.positions[moment.on_table].round)}"
        showing = self.game.positions[self._finished_steps]
        if isinstance(showing.verdict, War):
            title += f" (war {showing.wars + 1})"
        if self.pacing.over:
            return f"{title} (game over)"
        return f"{title} (paused)" if self.pacing.holding or not self.on_top else title

    def arrange(self, area: Box) -> None:
        """The table over the window's centre, its controls below, and the timeline beside or beneath."""
        inside, gap = area.inset(theme.WIDE_GAP), 12
        if area.tall:
            self._heading, main, side = inside.rows(HEADING_HEIGHT, REST, SIDE_HEIGHT, gap=gap)
        else:
            main, side = inside.columns(REST, SIDE_WIDTH, gap=gap)
            self._heading, side = side.rows(HEADING_HEIGHT, REST, gap=theme.GAP)
        self.table, bar = main.rows(REST, theme.CONTROL, gap=gap)
        self.timeline.arrange(side)
        packs = self.game.positions[self.pacing.steps].packs
        self._undrawn = [str(card) for cards in zip_longest(*packs) for card in cards if card][::-1]
        self._menu.box, middle, self._speed.box = bar.columns(104, REST, 176, gap=gap)
        step = theme.CONTROL + 4
        boxes = middle.middle(4 * step + 140, bar.h).columns(step, step, REST, step, step, gap=6)
        place(list(self._transport.values()), boxes)
        self.timeline.follow(self._finished_steps)
        self.pacing.point(self.table.holds(self.stage.pointer))

    def play(self, event: Input) -> None:
        """The pointer rule, the timeline, and a key for every button."""
        match event:
            case PointerMoved(point):
                self.pacing.point(self.table.holds(point))
            case PointerDown(point) if self.table.holds(point):
                self.pacing.point(True)
                self._click_table()
            case PointerDown(point) if (steps := self.timeline.steps_at(point)) is not None:
                self.pacing.go_to(steps)
            case Scrolled(notches):
                self.timeline.scroll(notches)
            case Press(Action.UP | Action.DOWN as action):
                self._speed.adjust(1 if action is Action.UP else -1)
            case Press(Action.PAUSE):
                self._toggle_pause()
            case Press(action) if action in self._transport:
                self._transport[action].activate()

    def update(self, seconds: float) -> bool:
        """Play on, unless a menu is open."""
        if not self.on_top:
            return False
        before = self.pacing.moment, self.pacing.holding
        self.pacing.update(seconds * SPEEDS[self.stage.settings.war_speed])
        self.timeline.follow(self._finished_steps)
        self._announce()
        self._autosave.age += seconds
        if self._autosave.done:
            self._save()
        return before != (self.pacing.moment, self.pacing.holding)

    def draw_ground(self, canvas: Canvas) -> None:
        """The empty table."""
        canvas.ground(draw_table, self.table, RIM)

    def draw(self, canvas: Canvas) -> None:
        """Everything. With reduced motion the cards jump from one step's end to the next."""
        moment = self.pacing.moment
        if self.stage.settings.reduced_motion:
            moment = Moment(self._finished_steps, "shown")
        seats = seating(self.table, len(self.game.deal.hands))
        draw_moment(canvas, seats, self.game, moment)
        if hint := self._hint:
            canvas.layer(draw_hint, seats.hint, hint)
        canvas.layer(_draw_heading, self._heading, self.game, self.game.positions[moment.on_table].round)
        self.timeline.draw(canvas, self.stage.pointer if self.on_top else None)
        self._pause.label, self._pause.icon = ("Resume", "play") if self.pacing.paused else ("Pause", "pause")
        if self.pacing.over:
            self._pause.label, self._pause.icon = "Result", "crown"
        self.toolbar.draw(canvas)

    def prepare(self, canvas: Canvas) -> None:
        """A card takes milliseconds to draw the first time, and several may turn over in one frame."""
        if self._undrawn:
            canvas.image(self._undrawn.pop(), seating(self.table, len(self.game.deal.hands)).seats[0].showing)

    def leave(self) -> None:
        """Keep the game for later."""
        self._save()

    def restart(self) -> None:
        """Watch the same cards from the start."""
        self.stage.replace(self, again := WarScreen(self.stage, Game(self.game.deal, self.game.rules)))
        again._slot = self._slot

    def resume(self) -> None:
        """Close the menu, and let the game run. Only a key or a gamepad overrules the pointer."""
        super().resume()
        self.pacing.resume()
        self.pacing.point(self.stage.pointing and self.table.holds(self.stage.pointer))

    def menu_extras(self) -> Sequence[Button]:
        """A new deal, and this one as a command."""
        return Button("New deal", self._deal_again), Button("Copy deal as a command", self._copy_command)

    @property
    def _finished_steps(self) -> int:
        moment = self.pacing.moment
        return moment.steps if moment.phase == "shown" else moment.steps - 1

    @property
    def _hint(self) -> str:
        key = self.stage.bindings.name(Action.SELECT)
        if self.pacing.over:
            return " ".join(story.ending(self.game))
        if self.pacing.paused:
            return f"Paused. Click the table for one step, or press {key} to let it run."
        if self.pacing.stopping:
            return "Held while the pointer is on the table. Click to play on, or move off to let it run."
        return ""

    def _click_table(self) -> None:
        if self.pacing.over:
            self._show_ending(guarded=False)
        else:
            self.pacing.click()

    def _toggle_pause(self) -> None:
        if self.pacing.over:
            self._show_ending(guarded=False)
        elif self.pacing.paused:
            self.pacing.resume()
        else:
            self.pacing.paused = True

    def _step_on(self) -> None:
        self.pacing.paused = True
        self.pacing.click()

    def _step_back(self) -> None:
        self.pacing.go_to(self.pacing.steps - 1)

    def _announce(self) -> None:
        """Make the sound of a phase that has just begun, and at the end show the result."""
        moment = self.pacing.moment
        if moment[:2] == self._announced:
            return
        self._announced = moment[:2]
        position = self.game.positions[moment.steps]
        if self.pacing.over:
            self._finish()
        elif SPEEDS[self.stage.settings.war_speed] > FASTEST_HEARD:
            return
        elif moment.phase != "shown":
            self.stage.sound.play("sweep" if moment.phase == "sweep" else "deal")
        elif isinstance(position.verdict, Won):
            someone_out = any(
                pile and not pack for pile, pack in zip(position.piles, position.packs, strict=True)
            )
            self.stage.sound.play("out" if someone_out else "flip")
        else:
            self.stage.sound.play("war")

    def _save(self) -> None:
        self._autosave.age = 0
        if self._slot and self._finished_steps != self._saved_steps:
            self._saved_steps = self._finished_steps
            self._slot.save(WarRecord.of(self.game, self._saved_steps))

    def _finish(self) -> None:
        if self._slot:
            self._slot.finish(WarRecord.of(self.game, self.pacing.steps))
            self._slot = None
        self.stage.sound.play("victory" if self.game.winner else "out")
        self._show_ending(guarded=True)

    def _show_ending(self, guarded: bool) -> None:
        headline, reason = story.ending(self.game)
        buttons = [
            Button("Play again: a new deal", self._deal_again, "play", strong=True),
            Button("Same cards", self.restart),
            Button("Look back", self.stage.pop),
            Button("Copy as a command", self._copy_command),
            Button("Main menu", self.stage.go_home),
        ]
        facts = story.highlights(self.game)
        ending = Ending(self.stage, headline, buttons, reason, facts, self.stage.pop, guarded)
        ending.icon = "crown" if self.game.winner else "flag"
        self.stage.push(ending)

    def _deal_again(self) -> None:
        deal = replace(Deal.from_seed(fresh_seed(), len(self.game.deal.hands)), names=self.game.deal.names)
        self.stage.replace(self, WarScreen(self.stage, Game(deal, self.game.rules)))

    def _copy_command(self) -> None:
        command = command_for(self.game.deal, self.game.rules)
        copied = clipboard.copy(command)
        self.stage.toasts.add(f"Copied: {command}" if copied else f"No clipboard. The command is: {command}")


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
