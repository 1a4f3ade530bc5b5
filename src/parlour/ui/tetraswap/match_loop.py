"""Running a match as it is played, whether on this machine alone or over a network."""

from collections.abc import Callable, Iterable
from functools import partial

from parlour.language import tr
from parlour.tetraswap.commands import Command, Key
from parlour.tetraswap.events import Event
from parlour.tetraswap.players import PLAYERS
from parlour.ui.tetraswap.controllers import CONTROLLERS, SWAPS, SeatContext
from parlour.ui.tetraswap.drawing.countdown import Countdown
from parlour.ui.tetraswap.match_view import MatchScreen
from parlour.ui.tetraswap.tick_clock import TickClock
from parlour.ui.toolkit.graphics import Canvas
from parlour.ui.toolkit.input import Input, Press, Release


class MatchLoop:
    """The part of a screen that has the countdown, the clock, and a controller for each of its `seats`.

    `apply` carries out a seat's command, and `tick` plays one tick. Both return what happened, to be shown.
    """

    def __init__(
        self,
        screen: MatchScreen,
        seats: Iterable[int],
        apply: Callable[[int, Command], list[Event]],
        tick: Callable[[], list[list[Event]]],
    ) -> None:
        self.countdown = Countdown(screen.services.sound)
        self._screen, self._view = screen, screen.view
        self._apply, self._tick = apply, tick
        self._clock = TickClock()
        setup, settings = screen.match.setup, screen.services.settings
        self._controllers = {
            seat: CONTROLLERS[PLAYERS[setup.players[seat]].kind](
                SeatContext(setup, seat, settings, self._view.wells[seat], partial(self.send, seat))
            )
            for seat in seats
        }

    def handle(self, event: Input) -> None:
        """Pass an input to the controller of whoever gave it."""
        wells, two_people = self._view.match.wells, len(self._view.people) > 1
        match event:
            case Press(action) if two_people and action in SWAPS:
                pass  # Only one side of a laptop's keyboard has these keys, so neither gets them.
            case Press(side=side) | Release(side=side) if two_people:
                self._controllers[side].handle(event, wells[side])
            case _:
                for seat, controller in self._controllers.items():
                    controller.handle(event, wells[seat])

    def send(self, seat: int, command: Command) -> None:
        """Carry out a command. During a countdown nothing can be selected, and so nothing can be swapped."""
        selecting = command is Key.SELECT and not self._view.match.wells[seat].selected
        if not (selecting and self.countdown.left):
            self._view.show(seat, self._apply(seat, command))

    def run(self, seconds: float) -> None:
        """Play the ticks that fall due as some time passes."""
        for _ in self._clock.ticks_in(seconds):
            self._view.show_tick(self._tick())

    def before_tick(self) -> None:
        """Let the controllers give their last commands for a tick. `tick` calls this if it will play one."""
        for seat, controller in self._controllers.items():
            controller.before_tick(self._view.match.wells[seat])

    def deselect(self) -> None:
        """End every selection, because play has stopped."""
        for seat, controller in self._controllers.items():
            controller.deselect(self._view.match.wells[seat])

    def draw_countdown(self, canvas: Canvas, seats: Iterable[int]) -> None:
        """Draw the count, if there is one, in the wells of some seats. A miniature has no room for it."""
        for seat in seats if self.countdown.left else ():
            if not (well := self._view.wells[seat]).miniature:
                swipes = self._screen.navigator.touching and seat in self._view.people
                self.countdown.draw(canvas, well.box, tr("Swipe, or tap two, to swap") if swipes else "")
