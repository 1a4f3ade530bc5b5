"""Playing a timed game: classic, rush or versus, by people or bots."""

from functools import partial

from msgspec.structs import replace

from parlour.entropy import fresh_seed
from parlour.store.games.library import Save
from parlour.tetraswap.commands import Command, Key
from parlour.tetraswap.match import Match
from parlour.tetraswap.players import PLAYERS
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.setup import Setup, opening_board
from parlour.ui.tetraswap.controllers import CONTROLLERS, SeatLink
from parlour.ui.tetraswap.drawing import panels
from parlour.ui.tetraswap.drawing.countdown import Countdown
from parlour.ui.tetraswap.drawing.help import TETRASWAP_HELP
from parlour.ui.tetraswap.match_saver import MatchSaver
from parlour.ui.tetraswap.match_view import SCREEN_KEYS, SWAP_KEYS, MatchView
from parlour.ui.tetraswap.names import match_name
from parlour.ui.tetraswap.screens.ending import MatchEnding
from parlour.ui.tetraswap.tick_clock import TickClock
from parlour.ui.toolkit.graphics import Box, Canvas
from parlour.ui.toolkit.input import Action, Input, Interrupted, Press, Release
from parlour.ui.toolkit.screens import GameScreen, ScreenStack
from parlour.ui.toolkit.services import Services

SIDE_KEYS = ("move", "{move}"), ("select", "{select}")
WARNING_TICKS = 20  # between two beeps while a pair waits


class PlayScreen(GameScreen):
    """A new match from a set-up, or one that goes on from a save."""

    topic = TETRASWAP_HELP

    def __init__(
        self, stack: ScreenStack, services: Services, start: Setup | Recording, resumed: Save | None = None
    ) -> None:
        super().__init__(stack, services)
        self.recorder = Recorder(start)
        self.view = MatchView(self, self.match.setup)
        self._controllers = [
            CONTROLLERS[PLAYERS[player].kind](
                SeatLink(player, services.settings, well, partial(self._send, seat))
            )
            for seat, (player, well) in enumerate(zip(self.match.setup.players, self.view.wells, strict=True))
        ]
        self._people = [seat for seat, controller in enumerate(self._controllers) if controller.takes_input]
        self._clock = TickClock()
        self._saver = MatchSaver(services, self.recorder, resumed)
        self._countdown = Countdown(services.sound)
        self._put_down()

    @property
    def match(self) -> Match:
        """The match in play."""
        return self.recorder.match

    @property
    def title(self) -> str:
        """The countdown shows in it too."""
        return self.view.title(self.match, "ready" if self.on_top and self._countdown.left else "")

    @property
    def hidden(self) -> bool:
        """Whether the wells are drawn empty, so that a pause is no time to study the board."""
        return not self.on_top and not self.match.over

    @property
    def keys(self) -> panels.Figures:
        """Two people each get their own keys listed."""
        if len(self._controllers) == len(self._people) == 1:
            return (*SWAP_KEYS, ("Swap at once", "{swap}"), ("Restart", "{restart}"), *SCREEN_KEYS)
        if len(self._people) < 2:
            return (*SWAP_KEYS, *SCREEN_KEYS) if self._people else SCREEN_KEYS
        with_key_names = self.services.bindings.with_key_names
        uses = [
            (f"{name}: {use}", key, side)
            for side, name in enumerate(("Left", "Right"))
            for use, key in SIDE_KEYS
        ]
        return (*((use, with_key_names(key, side)) for use, key, side in uses), ("Pause", "{pause}"))

    def play(self, event: Input) -> None:
        """Pause, or pass the input to the controller of whoever gave it."""
        match event:
            case Press(Action.PAUSE):
                self.open_menu()
            case Interrupted() if self._people:
                self.open_menu()
            case Press(side=side) | Release(side=side) if len(self._people) > 1:
                self._controllers[side].handle(event, self.match.wells[side])
            case _:
                for controller, well in zip(self._controllers, self.match.wells, strict=True):
                    controller.handle(event, well)

    def update(self, seconds: float) -> bool:
        """Count down, then play. Whatever covers the game pauses it, and starts the count again."""
        moving = self.view.update(seconds)
        if self._saver.closed:
            return moving
        if not self.on_top:
            self._suspend()
            return moving
        if self._countdown.left:
            self._countdown.update(seconds)
            return True
        for _ in self._clock.ticks_in(seconds):
            self._tick()
        if self.match.over:
            self._finish()
        else:
            self._saver.update(seconds)
        return True

    def arrange(self, area: Box) -> None:
        """The wells and their panels."""
        self.view.arrange(area)

    def draw_ground(self, canvas: Canvas) -> None:
        """The empty wells."""
        self.view.draw_ground(canvas)

    def draw(self, canvas: Canvas) -> None:
        """The match, and any countdown."""
        self.view.draw_standing(canvas, self.match, match_name(self.match.setup))
        self.view.draw_aids(canvas, self.match, self.keys)
        if not self.hidden:
            self.view.draw_wells(canvas, self.match)
        if self.on_top and self._countdown.left:
            for view in self.view.wells:
                self._countdown.draw(canvas, view.box)

    def restart(self) -> None:
        """Another game of the same kind. A given seed or board is given again."""
        setup = self.match.setup
        if not setup.chosen:
            seed = fresh_seed()
            setup = replace(setup, seed=seed, board=opening_board(setup.timing, seed, setup.level))
        if not self._saver.closed and self._saver.false_start:
            self._saver.discard()
        elif not self._saver.closed:
            self.services.toasts.add("The game you left is under Continue.", brief=True)
        self.stack.open(setup, instead_of=self)

    def leave(self) -> None:
        """Keep an unfinished game for later."""
        if not self._saver.closed:
            self._saver.put_aside()

    def _tick(self) -> None:
        for controller, well in zip(self._controllers, self.match.wells, strict=True):
            controller.before_tick(well)
        if any(self.match.wells[seat].waited % WARNING_TICKS == 1 for seat in self._people):
            self.services.sound.play("warning")
        self.view.show_tick(self.match.tick())

    def _send(self, seat: int, command: Command) -> None:
        selecting = command is Key.SELECT and not self.match.wells[seat].selected
        if not (selecting and self._countdown.left):
            self.view.show(seat, self.recorder.apply(seat, command))

    def _suspend(self) -> None:
        if self._countdown.age:
            self._countdown.age = 0
            self._put_down()
            self._saver.save()

    def _put_down(self) -> None:
        """With nothing selected, nothing can be swapped during a countdown."""
        for controller, well in zip(self._controllers, self.match.wells, strict=True):
            controller.put_down(well)

    def _finish(self) -> None:
        placing = self._saver.finish()
        self.services.sound.play("victory" if self.match.winner in self._people else "game-over")
        self.stack.push(
            MatchEnding(self.stack, self.services, self.recorder.recording(), placing, self.restart)
        )
