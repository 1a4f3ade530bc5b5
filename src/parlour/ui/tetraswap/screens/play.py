"""Playing a timed game, by people or bots."""

from functools import partial

from msgspec.structs import replace

from parlour.store.games.library import Save
from parlour.tetraswap.commands import Command, Key
from parlour.tetraswap.match import Match
from parlour.tetraswap.modes import is_scored
from parlour.tetraswap.players import PLAYERS
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.setup import Setup
from parlour.ui.destinations import Contest, Resume
from parlour.ui.tetraswap.aids import FadingAids, keys_for
from parlour.ui.tetraswap.contests import next_round, rematch
from parlour.ui.tetraswap.controllers import CONTROLLERS, SWAPS, Controller, SeatContext
from parlour.ui.tetraswap.drawing.countdown import Countdown
from parlour.ui.tetraswap.match_saver import MatchSaver
from parlour.ui.tetraswap.match_view import MatchView
from parlour.ui.tetraswap.names import match_name
from parlour.ui.tetraswap.score_to_beat import ScoreToBeat
from parlour.ui.tetraswap.screens.contest_ending import contest_ending
from parlour.ui.tetraswap.tick_clock import TickClock
from parlour.ui.toolkit.graphics import Box, Canvas, Timer
from parlour.ui.toolkit.input import Action, Input, Interrupted, Press, Release
from parlour.ui.toolkit.old_screens import GameScreen, ScreenStack
from parlour.ui.toolkit.services import Services

ROUND_BREAK_SECONDS = 3  # from the end of one round to the countdown of the next


class PlayScreen(GameScreen):
    """One round of a contest: a new game, or one that goes on from a recording or a save."""

    def __init__(
        self, stack: ScreenStack, services: Services, contest: Contest, resumed: Save | None = None
    ) -> None:
        super().__init__(stack, services)
        start = contest.start
        if isinstance(start, Setup) and is_scored(start):
            start = replace(start, carry=services.settings.carry)  # Games with Carry are ranked apart.
        self.contest, self._resumed = contest, resumed
        self.recorder = Recorder(start)
        setup = self.match.setup
        self.view = MatchView(self, setup)
        self.view.wins, self.view.first_to = contest.series.wins, contest.series.first_to
        self._controllers = [self._controller(seat) for seat in range(len(setup.players))]
        self._people = [seat for seat, controller in enumerate(self._controllers) if controller.takes_input]
        self.view.seat = min(self._people, default=0)
        self._clock = TickClock()
        self._saver = MatchSaver(services, self.recorder, contest, resumed)
        self._aids = FadingAids(self.view, self._people)
        self._to_beat = ScoreToBeat(services.data, setup, contest.ghost)
        self._countdown = Countdown(services.sound)
        self._next_round: Save | None = None  # It is saved as soon as this round ends, if the series goes on.
        self._round_break = Timer(ROUND_BREAK_SECONDS)
        self._seen_before = self.match.ticks > 0  # True if the player has already had a look at this board
        self._deselect()
        self._follow()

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
        """Whether the wells are drawn empty and take no input, so that stopping the clock buys nothing.

        That is so during any pause, and in a ranked game also during the countdown after one.
        """
        ranked = is_scored(self.match.setup)
        resuming = self._seen_before and self._countdown.left > 0
        return not self.match.over and (not self.on_top or (ranked and resuming))

    def play(self, event: Input) -> None:
        """Pause, or pass the input to the controller of whoever gave it."""
        two_people = len(self._people) > 1
        match event:
            case Press(Action.PAUSE):
                self.open_menu()
            case Interrupted() if self._people:
                self.open_menu()
            case _ if self.hidden:
                pass
            case Press(action) if two_people and action in SWAPS:
                pass  # Only one side of a laptop's keyboard has these keys, so neither gets them.
            case Press(side=side) | Release(side=side) if two_people:
                self._controllers[side].handle(event, self.match.wells[side])
            case _:
                for controller, well in zip(self._controllers, self.match.wells, strict=True):
                    controller.handle(event, well)

    def update(self, seconds: float) -> bool:
        """Count down, then play. Whatever covers the game pauses it, and starts the count again."""
        moving = self.view.update(seconds)
        self._aids.update(seconds, self.match, paused=not (self.on_top or self.match.over))
        if not self.on_top:
            self._suspend()
        elif self._next_round:
            self._wait_for(self._next_round, seconds)
        elif self._countdown.left:
            self._countdown.update(seconds)
        elif not self._saver.closed:
            self._run(seconds)
        self._follow()
        return moving or self.on_top

    def arrange(self, area: Box) -> None:
        """The wells and their panels."""
        self.view.arrange(area)

    def draw_ground(self, canvas: Canvas) -> None:
        """The empty wells."""
        self.view.draw_ground(canvas)

    def draw(self, canvas: Canvas) -> None:
        """The panels, any countdown, and the wells."""
        self.view.draw_standing(canvas, self.match, match_name(self.match.setup), self._to_beat.figures)
        self.view.draw_aids(
            canvas, self.match, keys_for(len(self._people), self.services.bindings, mouse=self.stack.pointing)
        )
        if self.on_top and self._countdown.left:
            for view in self.view.wells:
                self._countdown.draw(canvas, view.box)
        if not self.hidden:
            self.view.draw_wells(canvas, self.match)
        elif self.on_top:
            self.view.wells[0].draw_cursor_alone(canvas, self.match.wells[0])

    def restart(self) -> None:
        """Another game of the same kind. One that was taken over from a replay starts there again."""
        taken_over = isinstance(self.contest.start, Recording) and not self._resumed
        if not self._saver.closed and self._saver.false_start:
            self._saver.discard()
        elif not self._saver.closed:
            self.services.toasts.add("The game you left is under Your games.", brief=True)
        self.stack.open(
            self.contest if taken_over else rematch(self.contest, self.match.setup), instead_of=self
        )

    def open_help(self) -> None:
        """Pause at once: a page that covers the whole window stops the updates that would notice it."""
        self._suspend()
        super().open_help()

    def open_menu(self) -> None:
        """Pause at once, since the menu could be closed again before the next update."""
        self._suspend()
        super().open_menu()

    def leave(self) -> None:
        """Keep an unfinished game for later."""
        if not self._saver.closed:
            self._saver.put_aside()

    def _controller(self, seat: int) -> Controller:
        setup = self.match.setup
        context = SeatContext(
            setup, seat, self.services.settings, self.view.wells[seat], partial(self._send, seat)
        )
        return CONTROLLERS[PLAYERS[setup.players[seat]].kind](context)

    def _run(self, seconds: float) -> None:
        for _ in self._clock.ticks_in(seconds):
            for controller, well in zip(self._controllers, self.match.wells, strict=True):
                controller.before_tick(well)
            self.view.show_tick(self.match.tick())
        if self.match.over:
            self._finish()
        else:
            self._saver.update(seconds)

    def _follow(self) -> None:
        """Bring all that is shown beside the wells up to date, and cheer when the best score is passed."""
        self.view.follow(self.match)
        if self.contest.series.first_to > 1:
            number = f"Round {len(self.contest.series.rounds) + 1}"
            for well in self.view.wells:
                well.caption = number if self._countdown.left else ""
        was_beaten = self._to_beat.beaten
        self._to_beat.follow(self.match.wells[0].tally, over=self.match.over)
        if self._to_beat.beaten and not was_beaten and not self._countdown.left:
            self.view.announce(0, "New best!", confetti=True)
            self.services.sound.play("new-best")

    def _send(self, seat: int, command: Command) -> None:
        selecting = command is Key.SELECT and not self.match.wells[seat].selected
        if not (selecting and self._countdown.left):
            happened = self.recorder.apply(seat, command)
            self.view.show(seat, happened)
            self._aids.count(seat, happened)

    def _suspend(self) -> None:
        self._seen_before = True
        if self._countdown.age and not self._saver.closed:
            self._countdown.age = 0
            self._deselect()
            self._saver.save()

    def _deselect(self) -> None:
        """With nothing selected, nothing can be swapped during a countdown."""
        for controller, well in zip(self._controllers, self.match.wells, strict=True):
            controller.deselect(well)

    def _finish(self) -> None:
        winner = self.match.winner
        series = self.contest.series.after(winner)
        self.view.wins = series.wins
        if series.first_to > 1 and not series.over:
            self._next_round = self._saver.finish_round(next_round(self.contest, self.match.setup, winner))
            self.services.sound.play("solved" if winner in self._people else "out")
            if winner is not None and self._people == [1 - winner]:
                self.view.announce(1 - winner, "Round lost")
            elif winner is not None:
                self.view.announce(winner, "Round won", confetti=True)
        else:
            key = self._saver.finish()
            self.stack.push(
                contest_ending(self, self.contest, self.recorder, key, record=self._to_beat.beaten)
            )

    def _wait_for(self, coming: Save, seconds: float) -> None:
        self._round_break.age += seconds
        if self._round_break.done:
            self.stack.open(Resume(coming), instead_of=self)
