"""Playing a timed game: classic, rush or versus, by people or bots."""

from functools import partial

from msgspec.structs import replace

from parlour.entropy import fresh_seed
from parlour.store.games.library import Save
from parlour.tetraswap.commands import Command, Key
from parlour.tetraswap.events import Event
from parlour.tetraswap.match import Match
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.search.bot import Bot
from parlour.tetraswap.setup import Setup, opening_board
from parlour.ui import screens
from parlour.ui.tetraswap.controllers import HumanController
from parlour.ui.tetraswap.drawing import panels
from parlour.ui.tetraswap.drawing.countdown import Countdown
from parlour.ui.tetraswap.match_saver import MatchSaver
from parlour.ui.tetraswap.screens.match_screen import SCREEN_KEYS, SWAP_KEYS, MatchScreen
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.input.inputs import Action, Input, Interrupted, Press, Release
from parlour.ui.toolkit.screens.stage import Stage

SIDE_KEYS = ("move", "{move}"), ("select", "{select}")
WARNING_TICKS = 20  # between two beeps while a pair waits


class PlayScreen(MatchScreen):
    """A new match from a set-up, or one that goes on from a save."""

    def __init__(self, stage: Stage, start: Setup | Recording, resumed: Save | None = None) -> None:
        self.recorder = Recorder(start)
        players = self.match.setup.players
        super().__init__(stage, len(players))
        self._bots = {seat: Bot(kind) for seat, kind in enumerate(players) if kind != "human"}
        self._hands = {
            seat: HumanController(stage.settings, self.views[seat], partial(self._send, seat))
            for seat, kind in enumerate(players)
            if kind == "human"
        }
        self._saver = MatchSaver(stage, self.recorder, resumed)
        self._countdown = Countdown(stage.sound)
        self._put_down()

    @property
    def match(self) -> Match:
        """The match in play."""
        return self.recorder.match

    @property
    def state(self) -> str:
        """Paused, counting down, or neither."""
        return super().state or (" (ready)" if self._countdown.left else "")

    @property
    def hidden(self) -> bool:
        """A pause is no time to study the board."""
        return not self.on_top and not self.match.over

    @property
    def keys(self) -> panels.Figures:
        """Two people each get their own keys listed."""
        if len(self.views) == len(self._hands) == 1:
            return (*SWAP_KEYS, ("Swap at once", "{swap}"), ("Restart", "{restart}"), *SCREEN_KEYS)
        if len(self._hands) < 2:
            return super().keys if self._hands else SCREEN_KEYS
        with_key_names = self.stage.bindings.with_key_names
        uses = [
            (f"{name}: {use}", key, side)
            for side, name in enumerate(("Left", "Right"))
            for use, key in SIDE_KEYS
        ]
        return (*((use, with_key_names(key, side)) for use, key, side in uses), ("Pause", "{pause}"))

    def play(self, event: Input) -> None:
        """Pause, or pass the input to the hands of whoever gave it."""
        match event:
            case Press(Action.PAUSE):
                self.open_menu()
            case Interrupted() if self._hands:
                self.open_menu()
            case Press(side=side) | Release(side=side) if len(self._hands) > 1:
                self._hands[side].handle(event, self.match.wells[side])
            case _:
                for seat, hands in self._hands.items():
                    hands.handle(event, self.match.wells[seat])

    def update(self, seconds: float) -> bool:
        """Count down, then play. Whatever covers the game pauses it, and starts the count again."""
        moving = super().update(seconds)
        if self._saver.closed:
            return moving
        if not self.on_top:
            self._suspend()
            return moving
        if self._countdown.left:
            self._countdown.update(seconds)
            return True
        self.run(seconds)
        if self.match.over:
            self._finish()
        else:
            self._saver.update(seconds)
        return True

    def tick(self) -> list[list[Event]]:
        """The bots press their keys, and time passes."""
        for seat, bot in self._bots.items():
            for command in bot.commands(self.match.wells[seat]):
                self._send(seat, command)
        if any(self.match.wells[seat].waited % WARNING_TICKS == 1 for seat in self._hands):
            self.stage.sound.play("warning")
        return self.match.tick()

    def draw(self, canvas: Canvas) -> None:
        """The match, and any countdown."""
        super().draw(canvas)
        if self.on_top and self._countdown.left:
            for view in self.views:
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
            self.stage.toasts.add("The game you left is under Continue.", brief=True)
        self.stage.replace(self, PlayScreen(self.stage, setup))

    def leave(self) -> None:
        """Keep an unfinished game for later."""
        if not self._saver.closed:
            self._saver.put_aside()

    def _send(self, seat: int, command: Command) -> None:
        selecting = command is Key.SELECT and not self.match.wells[seat].selected
        if not (selecting and self._countdown.left):
            self.show(seat, self.recorder.apply(seat, command))

    def _suspend(self) -> None:
        if self._countdown.age:
            self._countdown.age = 0
            self._put_down()
            self._saver.save()

    def _put_down(self) -> None:
        """With nothing selected, nothing can be swapped during a countdown."""
        for seat, hands in self._hands.items():
            hands.put_down(self.match.wells[seat])

    def _finish(self) -> None:
        placing = self._saver.finish()
        self.stage.sound.play("victory" if self.match.winner in self._hands else "game-over")
        self.stage.push(screens.MatchEnding(self.stage, self.recorder.recording(), placing, self.restart))
