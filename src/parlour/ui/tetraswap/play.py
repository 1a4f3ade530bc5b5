"""Playing a timed game: classic, rush or versus, by people or bots."""

from dataclasses import replace
from functools import partial
from math import ceil

from parlour.entropy import fresh_seed
from parlour.store.games import Save
from parlour.store.recordings import write_recording
from parlour.tetraswap.bot import Bot
from parlour.tetraswap.commands import Command, Key
from parlour.tetraswap.events import Event
from parlour.tetraswap.match import Match
from parlour.tetraswap.recording import Recorder, Recording
from parlour.tetraswap.rules import TICKS_PER_SECOND
from parlour.tetraswap.setup import Setup, opening_board
from parlour.ui.game_screen import AUTOSAVE_SECONDS
from parlour.ui.kit import theme
from parlour.ui.kit.box import Box
from parlour.ui.kit.canvas import Canvas
from parlour.ui.kit.inputs import Action, Input, Interrupted, Press, Release
from parlour.ui.kit.motion import Timer
from parlour.ui.kit.stage import Stage
from parlour.ui.tetraswap import panels
from parlour.ui.tetraswap.ending import MatchEnding
from parlour.ui.tetraswap.hands import Hands
from parlour.ui.tetraswap.match_screen import MatchScreen

SIDE_KEYS = ("move", "{move}"), ("select", "{select}")
COUNTS, COUNT_SECONDS = 3, 0.5
WARNING_TICKS = 20  # between two beeps while a pair waits
FALSE_START_TICKS = 20 * TICKS_PER_SECOND  # a new game restarted sooner is not worth keeping


class PlayScreen(MatchScreen):
    """A new match from a set-up, or one that goes on from a save."""

    def __init__(self, stage: Stage, start: Setup | Recording, resumed: Save | None = None) -> None:
        self.recorder = Recorder(start)
        players = self.match.setup.players
        super().__init__(stage, len(players))
        self._bots = {player: Bot(kind) for player, kind in enumerate(players) if kind != "human"}
        self._hands = {
            player: Hands(stage.settings, self.views[player], partial(self._send, player))
            for player, kind in enumerate(players)
            if kind == "human"
        }
        self._slot = stage.home.games.slot(resumed)
        self._worth_keeping = True
        self._resumed = resumed is not None
        self._ended = False
        self._autosave = Timer(AUTOSAVE_SECONDS)
        self._countdown = Timer(COUNTS * COUNT_SECONDS)
        self._announced = 0
        self._put_down()

    @property
    def match(self) -> Match:
        """The match in play."""
        return self.recorder.match

    @property
    def state(self) -> str:
        """Paused, counting down, or neither."""
        return super().state or ("" if self._countdown.done else " (ready)")

    @property
    def hidden(self) -> bool:
        """A pause is no time to study the board."""
        return not self.on_top and not self.match.over

    @property
    def keys(self) -> panels.Figures:
        """Two people each get their own keys listed."""
        move, select, *others = super().keys
        if len(self.views) == len(self._hands) == 1:
            return move, select, ("Swap at once", "{swap}"), ("Restart", "{restart}"), *others
        if len(self._hands) < 2:
            return super().keys if self._hands else tuple(others)
        spelled = self.stage.bindings.spelled
        uses = [
            (f"{name}: {use}", key, side)
            for side, name in enumerate(("Left", "Right"))
            for use, key in SIDE_KEYS
        ]
        return (*((use, spelled(key, side)) for use, key, side in uses), ("Pause", "{pause}"))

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
                for player, hands in self._hands.items():
                    hands.handle(event, self.match.wells[player])

    def update(self, seconds: float) -> bool:
        """Count down, then play. Whatever covers the game pauses it, and starts the count again."""
        moving = super().update(seconds)
        if self._ended:
            return moving
        if not self.on_top:
            self._suspend()
            return moving
        if not self._countdown.done:
            self._count(seconds)
            return True
        self.run(seconds)
        self._autosave.age += seconds
        if self.match.over:
            self._finish()
        elif self._autosave.done:
            self._save()
        return True

    def tick(self) -> list[list[Event]]:
        """The bots press their keys, and time passes."""
        for player, bot in self._bots.items():
            for command in bot.commands(self.match.wells[player]):
                self._send(player, command)
        if any(self.match.wells[player].waited % WARNING_TICKS == 1 for player in self._hands):
            self.stage.sound.play("warning")
        return self.match.tick()

    def draw(self, canvas: Canvas) -> None:
        """The match, and any countdown."""
        super().draw(canvas)
        if self.on_top and self._counts_left:
            for view in self.views:
                disc = Box.around((view.box.centre[0], view.box.y + view.box.h / 4), 110, 110)
                canvas.panel(disc, theme.WELL, disc.w, opacity=0.85)
                canvas.outline(disc, theme.ACCENT, disc.w, line=4)
                canvas.text(str(self._counts_left), disc, theme.TITLE._replace(size=64), align="centre")

    def restart(self) -> None:
        """Another game of the same kind. A given seed or board is given again."""
        setup = self.match.setup
        if not setup.chosen:
            seed = fresh_seed()
            setup = replace(setup, seed=seed, board=opening_board(setup.rules, seed, setup.level))
        self._worth_keeping = self._resumed or self.match.ticks >= FALSE_START_TICKS
        if self._worth_keeping and not self._ended:
            self.stage.toasts.add("The game you left is under Continue.", brief=True)
        self.stage.replace(self, PlayScreen(self.stage, setup))

    def leave(self) -> None:
        """Keep an unfinished game for later."""
        if self._ended:
            return
        self._record()
        if self._worth_keeping:
            self._save()
        else:
            self._slot.discard()

    @property
    def _counts_left(self) -> int:
        return ceil(COUNTS * (1 - self._countdown.progress))

    def _send(self, player: int, command: Command) -> None:
        selecting = command is Key.SELECT and not self.match.wells[player].selected
        if self._countdown.done or not selecting:
            self.show(player, self.recorder.obey(player, command))

    def _count(self, seconds: float) -> None:
        self._countdown.age += seconds
        if self._counts_left != self._announced:
            self._announced = self._counts_left
            self.stage.sound.play("count" if self._announced else "go")

    def _suspend(self) -> None:
        if self._countdown.age:
            self._countdown.age = self._announced = 0
            self._put_down()
            self._save()

    def _put_down(self) -> None:
        """With nothing selected, nothing can be swapped during a countdown."""
        for player, hands in self._hands.items():
            hands.put_down(self.match.wells[player])

    def _save(self) -> None:
        self._autosave.age = 0
        self._slot.save(self.recorder.recording())

    def _record(self) -> None:
        if path := self.stage.record:
            try:
                write_recording(path, self.recorder.recording())
            except OSError as error:
                self.stage.warn(f"The recording could not be written to {path}: {error.strerror}.")

    def _finish(self) -> None:
        self._ended = True
        self._record()
        recording = self.recorder.recording()
        placing = self._slot.finish(recording, self.stage.settings.name)
        self.stage.sound.play("victory" if self.match.winner in self._hands else "game-over")
        self.stage.push(MatchEnding(self.stage, recording, placing, self.restart))
