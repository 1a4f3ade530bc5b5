"""A match as it is seen and heard, and what every screen that shows one has in common."""

from collections.abc import Sequence

from typing_extensions import override

from parlour.language import tr, translatable
from parlour.tetraswap.board import Cell
from parlour.tetraswap.events import Event, SpedUp
from parlour.tetraswap.match import Match
from parlour.tetraswap.modes import MODES, ruleset_of
from parlour.tetraswap.versus.incoming import incoming
from parlour.ui.tetraswap.aids import FadingAids
from parlour.ui.tetraswap.danger import danger, fullness
from parlour.ui.tetraswap.drawing import meters
from parlour.ui.tetraswap.drawing.backdrop import draw_backdrop
from parlour.ui.tetraswap.drawing.effects import Announced
from parlour.ui.tetraswap.drawing.help import help_for
from parlour.ui.tetraswap.drawing.well_view import WellView
from parlour.ui.tetraswap.match_sound import WellSound
from parlour.ui.tetraswap.names import player_name
from parlour.ui.toolkit.graphics import Canvas
from parlour.ui.toolkit.music import Mood
from parlour.ui.toolkit.screens import GameScreen, HelpTopic
from parlour.words import counted

# For a page's list of keys. An action's name in braces stands for its key.
SWAP_KEYS = (
    (translatable("Move"), "{move}"),
    (translatable("Select"), "{select}"),
    (translatable("Then swap"), "{move}"),
)
FULL_DRIVE = 5  # After this many speed-ups the music is at its most intense.
AT_REST = Mood("tetraswap")


class MatchScreen(GameScreen):
    """A screen with one or two wells. A subclass has a `match`, makes a `view` of it, and composes a page:

        def __init__(self, navigator, services, ...):
            super().__init__(navigator, services)
            self.view = MatchView(self, people=[0])  # `self.match` must be set first

        def compose(self):
            return MatchPage(self, heading, figures=((tr("Ping"), self._ping),), keys=SWAP_KEYS)

        def update(self, seconds):
            self.view.update(seconds)
            self.view.show_tick(self.match.tick())
            self.follow_match()
            return True

    The page follows the score, the time and the wells by itself. Only what the screen hands to it, such as
    `self._ping` here, belongs in the screen's `state`. A game with no clock uses `UntimedPlay` instead.
    """

    view: "MatchView"
    mood = AT_REST

    @property
    def match(self) -> Match:
        """The match on show. It may be another from one frame to the next."""
        raise NotImplementedError

    @property
    @override
    def topic(self) -> HelpTopic:
        return help_for(self.view.setup)

    def follow_match(self) -> None:
        """Let the warnings, the backdrop and the music follow a timed game. Call this after its ticks."""
        self.view.update_warnings()
        self.mood = self.view.mood()

    @override
    def draw_ground(self, canvas: Canvas) -> None:
        self.view.draw_ground(canvas)

    @override
    def draw(self, canvas: Canvas) -> None:
        """The wells' contents come last, since attacks and sparks fly over the panels."""
        super().draw(canvas)
        self.draw_wells(canvas)

    def draw_wells(self, canvas: Canvas) -> None:
        """Draw what is in the wells. Override this to hide them, to count down, or to point at cells."""
        self.view.draw_wells(canvas)


class MatchView:
    """The pictures and sounds of a screen's match. It reads its screen and the match, and changes neither.

    `people` are the seats that are played by hand at this machine.
    """

    def __init__(self, screen: MatchScreen, people: Sequence[int] = ()) -> None:
        self.setup = setup = screen.match.setup
        self.mode = MODES[setup.mode]
        self.rules = ruleset_of(setup)
        self.people = people
        self.seats = range(len(setup.players))
        self.wells = [WellView() for _ in self.seats]
        self.names = [player_name(setup, seat) for seat in self.seats]
        self.seat = min(people, default=0)  # The title counts its shapes, and on a phone its well is large.
        self.aids = FadingAids(people)
        self._screen = screen
        self._sounds = [WellSound(screen.services.sound, setup, seat) for seat in self.seats]
        self._speed_ups = setup.timing.stage(0)

    @property
    def match(self) -> Match:
        """The match on show."""
        return self._screen.match

    def title(self, state: str = "") -> str:
        """The window's title, such as `Tetraswap: 3 shapes (paused)`."""
        state = "game over" if self.match.over else state or ("" if self._screen.on_top else "paused")
        title = f"Tetraswap: {counted(self.match.wells[self.seat].tally.shapes, 'shape')}"
        return f"{title} ({state})" if state else title

    def show(self, seat: int, happened: list[Event]) -> None:
        """Start the effects and sounds of some events."""
        for event in happened:
            self.wells[seat].effects.add(Announced(tr("Faster!")) if isinstance(event, SpedUp) else event)
            self._sounds[seat].play(event)
            self.aids.count(seat, event)

    def show_tick(self, happened: list[list[Event]]) -> None:
        """Show what one tick did in every well."""
        for seat, own in enumerate(happened):
            self.show(seat, own)

    def hear_only(self, seat: int) -> None:
        """Silence every other seat's swaps, landings and warnings, whoever plays there."""
        for other, sound in enumerate(self._sounds):
            sound.plays_small_sounds = other == seat

    def announce(self, seat: int, text: str, *, confetti: bool = False) -> None:
        """Show a big word or two in a well, and have a screen reader say them."""
        self.wells[seat].effects.add(Announced(text, confetti))
        self._screen.services.platform.announce(text)

    def update(self, seconds: float) -> bool:
        """Move the effects on, and say whether there were any."""
        if self.mode.timed:
            self.aids.update(seconds, self.match, paused=not (self._screen.on_top or self.match.over))
        moving = [view.effects.update(seconds) for view in self.wells]
        return any(moving)

    def update_warnings(self) -> None:
        """Bring the warnings and the backdrop up to date."""
        match = self.match
        self._speed_ups = self.setup.timing.stage(match.ticks)
        safe = match.over or self.rules.time_limit
        for view, sound, well in zip(self.wells, self._sounds, match.wells, strict=True):
            view.danger = 0 if safe else danger(well)
            sound.warn(well, view.danger)

    def mood(self) -> Mood:
        """The music that suits the match as it stands."""
        match, limit = self.match, self.rules.time_limit
        if match.over or not self._screen.on_top:
            return AT_REST
        drive = match.ticks / limit if limit else self._speed_ups / FULL_DRIVE
        return Mood("tetraswap", max(map(fullness, match.wells)), min(1, drive))

    def draw_ground(self, canvas: Canvas) -> None:
        """The empty wells."""
        wells = tuple((view.box, view.frame) for view in self.wells)
        canvas.ground(draw_backdrop, wells, self.setup.board.width, self.setup.board.height, self._speed_ups)

    def draw_wells(self, canvas: Canvas, marks: Sequence[Cell] = ()) -> None:
        """What is in the wells, and what flies between them. `marks` are cells to point out."""
        match, motion = self.match, not self._screen.services.settings.reduced_motion
        if motion and len(self.wells) > 1 and not match.over:
            for seat, view in enumerate(self.wells):
                meters.draw_attacks(
                    canvas, incoming(match.wells[seat]), self.wells[1 - seat].box, view.target
                )
        for seat, (view, well) in enumerate(zip(self.wells, match.wells, strict=True)):
            by_finger = self._screen.navigator.touching and seat in self.people
            view.draw(canvas, well, motion, marks, idle_cursor=not by_finger)
