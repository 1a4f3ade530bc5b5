"""Playing a timed game, by people or bots."""

from collections.abc import Hashable
from functools import partial
from itertools import filterfalse

from msgspec.structs import replace
from typing_extensions import override

from parlour.language import tr, tr_as, translatable
from parlour.store.games.library import Save
from parlour.tetraswap.events import Event
from parlour.tetraswap.match import Match
from parlour.tetraswap.modes import MODES, is_scored
from parlour.tetraswap.players import PLAYERS
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.setup import Setup
from parlour.ui.destinations import Contest, Resume
from parlour.ui.tetraswap.contests import next_round, rematch
from parlour.ui.tetraswap.drawing.panels import Figures
from parlour.ui.tetraswap.drawing.spectacle import is_piled_high
from parlour.ui.tetraswap.match_loop import MatchLoop
from parlour.ui.tetraswap.match_page import MatchPage
from parlour.ui.tetraswap.match_saver import MatchSaver
from parlour.ui.tetraswap.match_view import SWAP_KEYS, MatchScreen, MatchView
from parlour.ui.tetraswap.names import match_name
from parlour.ui.tetraswap.score_to_beat import ScoreToBeat
from parlour.ui.tetraswap.screens.contest_ending import contest_ending, practice_ending
from parlour.ui.tetraswap.screens.viewer import Viewer
from parlour.ui.tetraswap.suggestions import Suggestions
from parlour.ui.toolkit.graphics import Canvas, Timer
from parlour.ui.toolkit.input import Action, Bindings, Input, Interrupted, Press
from parlour.ui.toolkit.screens import KEPT_NOTICE, Navigator
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Widget

WATCHING_KEYS = (translatable("Pause"), "{pause}"), (translatable("How to play"), "{help}")
SIDE_KEYS = (
    # Translators: "Left" and "Right" are the two players who share a keyboard. These label their keys.
    (translatable("Left: move"), "{move}", 0),
    (translatable("Left: select"), "{select}", 0),
    (translatable("Right: move"), "{move}", 1),
    (translatable("Right: select"), "{select}", 1),
)
MEDAL_CHEERS = {
    "bronze": translatable("Bronze!"),
    "silver": translatable("Silver!"),
    "gold": translatable("Gold!"),
}
ROUND_BREAK_SECONDS = 3  # from the end of one round to the countdown of the next


class PlayScreen(MatchScreen):
    """One round of a contest: a new game, a saved one, or practice from some moment of a recording."""

    def __init__(
        self, navigator: Navigator, services: Services, contest: Contest, resumed: Save | None = None
    ) -> None:
        super().__init__(navigator, services)
        start = contest.start
        if isinstance(start, Setup) and is_scored(start):
            start = replace(start, carry=services.settings.carry)  # Games with Carry are ranked apart.
        self.contest = contest
        self.practice = isinstance(start, Recording) and not resumed
        self.recorder = Recorder(start)
        setup = self.match.setup
        self._people = [seat for seat, key in enumerate(setup.players) if PLAYERS[key].kind == "person"]
        self.view = MatchView(self, self._people)
        self._loop = MatchLoop(self, self.view.seats, self.recorder.apply, self._tick)
        self._countdown = self._loop.countdown
        self._series = contest.series  # It counts this round too, once that is over.
        self._saver = MatchSaver(services, self.recorder, contest, resumed, practice=self.practice)
        self._to_beat = ScoreToBeat(services.data, setup, contest.ghost)
        self._next_round: Save | None = None  # It is saved as soon as this round ends, if the series goes on.
        self._round_break = Timer(ROUND_BREAK_SECONDS)
        self._seen_before = self.match.ticks > 0  # True if the player has already had a look at this board
        self._suggestions = Suggestions()
        self._loop.deselect()
        self._refresh_figures()

    @property
    @override
    def match(self) -> Match:
        return self.recorder.match

    @property
    @override
    def title(self) -> str:
        return self.view.title("ready" if self.on_top and self._countdown.left else "")

    @property
    def hidden(self) -> bool:
        """Whether the wells are drawn empty and take no input, so that stopping the clock buys nothing.

        That is so during any pause, and in a ranked game also during the countdown after one.
        """
        ranked = is_scored(self.match.setup)
        resuming = self._seen_before and self._countdown.left > 0
        return not self.match.over and (not self.on_top or (ranked and resuming))

    @property
    @override
    def state(self) -> Hashable:
        return self._to_beat.figures, self._to_beat.rival, self._series

    @property
    @override
    def has_save(self) -> bool:
        return self.match.ticks > 0 and not (self.practice or self.match.over)

    @override
    def compose(self) -> Widget:
        setup, series = self.match.setup, self._series
        return MatchPage(
            self,
            tr("Practice: {mode}", mode=tr(MODES[setup.mode].title)) if self.practice else match_name(setup),
            figures=self._to_beat.figures,
            rival=self._to_beat.rival,
            rounds=(series.first_to, series.wins) if series.first_to > 1 else None,
            keys=_keys_for(len(self._people), self.services.bindings, mouse=self.navigator.pointing),
            buttons=[self._way_back()] if self.practice and not self.navigator.area.small else [],
        )

    @override
    def menu_buttons(self) -> list[Button]:
        return [*super().menu_buttons(), *([self._way_back()] if self.practice else [])]

    @property
    @override
    def menu_message(self) -> str:
        return tr("This is practice: not ranked or kept.") if self.practice else ""

    @override
    def play(self, event: Input) -> None:
        """Pause, or pass the input to the controller of whoever gave it."""
        match event:
            case Press(Action.PAUSE):
                self.open_menu()
            case Interrupted() if self._people:
                self.open_menu()
            case _ if not self.hidden:
                self._loop.handle(event)

    @override
    def update(self, seconds: float) -> bool:
        """Count down, then play. Whatever covers the game pauses it, and starts the count again."""
        moving = self.view.update(seconds)
        if not self.on_top:
            self._suspend()
        elif self._next_round:
            self._wait_for(self._next_round, seconds)
        elif self._countdown.left:
            self._countdown.update(seconds)
        elif not self._saver.closed:
            self._run(seconds)
        self._refresh_figures()
        return moving or self.on_top

    @override
    def draw_wells(self, canvas: Canvas) -> None:
        if self.on_top:
            self._loop.draw_countdown(canvas, filterfalse(self._count_is_hidden, self.view.seats))
        if not self.hidden:
            self.view.draw_wells(canvas, self._suggestions.marks)
        elif self.on_top and not self.navigator.touching:
            self.view.wells[0].draw_cursor_alone(canvas, self.match.wells[0])

    @override
    def restart(self) -> None:
        """Another game of the same kind. Practice starts again from the same moment."""
        if not self._saver.closed and self._saver.false_start:
            self._saver.discard()
        elif self.has_save:
            self.services.tell_when_saved(KEPT_NOTICE)
        again = rematch(self.contest, self.match.setup, self.services.today())
        self.navigator.open(self.contest if self.practice else again, instead_of=self)

    @override
    def open_help(self) -> None:
        """Pause at once: a page that covers the whole window stops the updates that would notice it."""
        self._suspend()
        super().open_help()

    @override
    def open_menu(self) -> None:
        """Pause at once, since the menu could be closed again before the next update."""
        self._suspend()
        super().open_menu()

    @override
    def save(self) -> None:
        if not self._saver.closed:
            self._saver.save()

    @override
    def leave(self) -> None:
        """Keep an unfinished game for later."""
        if not self._saver.closed:
            self._saver.put_aside()

    def _way_back(self) -> Button:
        """The button that ends practice."""
        from_replay = any(isinstance(screen, Viewer) for screen in self.navigator.screens)
        return Button(
            tr("Back to the replay") if from_replay else tr("End practice"),
            partial(self.navigator.close, self),
        )

    def _count_is_hidden(self, seat: int) -> bool:
        """Whether the pile stands in front of the countdown's place."""
        return not self.hidden and is_piled_high(self.match.wells[seat])

    def _countdown_caption(self, seat: int) -> str:
        words = [tr("Practice, not ranked")] if self.practice else []
        if self._series.first_to > 1:
            words.append(
                tr_as("of a versus match", "Round {number}", number=len(self.contest.series.rounds) + 1)
            )
        if self._count_is_hidden(seat):
            # Translators: a countdown, 3, 2, 1, to the start of play.
            words.append(tr("Go in {number}", number=self._countdown.left))
        return " · ".join(words)

    def _tick(self) -> list[list[Event]]:
        self._loop.before_tick()
        return self.match.tick()

    def _run(self, seconds: float) -> None:
        self._loop.run(seconds)
        if self.view.mode.suggests and self._people:
            self._suggestions.follow(self.match.wells[0], self.view.aids.swaps[0])
        if self.match.over:
            self._finish()
        else:
            self._saver.update(seconds)

    def _refresh_figures(self) -> None:
        """Bring all that is shown beside the wells up to date, and cheer a new best or a medal."""
        self.follow_match()
        for seat, well in enumerate(self.view.wells):
            well.caption = self._countdown_caption(seat) if self._countdown.left else ""
        was_beaten, had_medal = self._to_beat.beaten, self._to_beat.medal
        self._to_beat.follow(self.match.wells[0].tally, over=self.match.over)
        if (medal := self._to_beat.medal) and medal != had_medal:
            self._cheer(tr(MEDAL_CHEERS[medal.metal]))
        elif self._to_beat.beaten and not was_beaten:
            self._cheer(tr("New best!"))

    def _cheer(self, words: str) -> None:
        """A game that is resumed has had its cheers, so there are none during the countdown."""
        if not self._countdown.left:
            self.view.announce(0, words, confetti=True)
            self.services.sound.play("new-best")

    def _suspend(self) -> None:
        self._seen_before = True
        if self._countdown.age and not self._saver.closed:
            self._countdown.age = 0
            self._loop.deselect()
            self._saver.save()

    def _finish(self) -> None:
        winner = self.match.winner
        self._series = series = self.contest.series.after(winner)
        if self.practice:
            self._saver.put_aside()
            self.navigator.push(practice_ending(self, self.recorder, self._way_back()))
        elif series.first_to > 1 and not series.over:
            self._next_round = self._saver.finish_round(next_round(self.contest, self.match.setup, winner))
            self.services.sound.play("solved" if winner in self._people else "out")
            if winner is not None and self._people == [1 - winner]:
                self.view.announce(1 - winner, tr("Round lost"))
            elif winner is not None:
                self.view.announce(winner, tr("Round won"), confetti=True)
        else:
            key = self._saver.finish()
            ghost = self._to_beat.ghost if self.contest.ghost else None
            contest = self.contest._replace(ghost=ghost.finish() if ghost else None)
            self.navigator.push(
                contest_ending(self, contest, self.recorder, key, record=self._to_beat.beaten)
            )

    def _wait_for(self, coming: Save, seconds: float) -> None:
        self._round_break.age += seconds
        if self._round_break.done:
            self.navigator.open(Resume(coming), instead_of=self)


def _keys_for(people: int, bindings: Bindings, *, mouse: bool) -> Figures:
    """The controls to list for that many people. `mouse` says whether that was used last."""
    if people == 2:
        return tuple((use, bindings.with_key_names(key, side)) for use, key, side in SIDE_KEYS)
    shortcut = (
        (translatable("Or with the mouse"), tr("Drag")) if mouse else (translatable("Quick swap"), "{swap}")
    )
    return (*SWAP_KEYS, shortcut, (translatable("Pause"), "{pause}")) if people else WATCHING_KEYS
