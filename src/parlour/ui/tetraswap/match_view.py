"""A match as it is seen and heard: its wells, the panels beside them, and the sounds of its events."""

from collections.abc import Sequence

from parlour.tetraswap.board import Cell
from parlour.tetraswap.events import Event, SpedUp
from parlour.tetraswap.match import Match
from parlour.tetraswap.modes import MODES, ruleset_of
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.versus.incoming import incoming
from parlour.ui.tetraswap.danger import danger, fullness
from parlour.ui.tetraswap.drawing import meters, panels
from parlour.ui.tetraswap.drawing.backdrop import draw_backdrop
from parlour.ui.tetraswap.drawing.effects import Announced
from parlour.ui.tetraswap.drawing.help import help_for
from parlour.ui.tetraswap.drawing.layout import Layout, lay_out
from parlour.ui.tetraswap.drawing.news import NEWS_HEIGHT
from parlour.ui.tetraswap.drawing.well_view import WellView
from parlour.ui.tetraswap.match_sound import WellSound
from parlour.ui.tetraswap.names import face_of, outcome_text, player_name
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.music import Mood
from parlour.ui.toolkit.old_screens import GameScreen
from parlour.ui.toolkit.old_widgets import Button, place
from parlour.words import clock, counted

SWAP_KEYS = ("Move", "{move}"), ("Select", "{select}"), ("Then swap", "{move}")
SCREEN_KEYS = ("Pause", "{pause}"), ("How to play", "{help}")
FULL_DRIVE = 5  # After this many speed-ups the music is at its most intense.
BUTTON_GAP = 6


class MatchView:
    """Every screen with a well has one. It shows whatever match it is given, and changes none."""

    def __init__(self, screen: GameScreen, setup: Setup, buttons: Sequence[Button] = ()) -> None:
        self.wells = [WellView() for _ in setup.players]
        self.layout = Layout([], NOWHERE, NOWHERE)
        self.names = [player_name(setup, seat) for seat in range(len(setup.players))]
        self.seat = 0  # the seat whose shapes the title counts
        self.wins, self.first_to = (0, 0), 1  # the score of a series of rounds
        self.shapes_opacity = self.keys_opacity = 1.0
        self._screen, self._setup = screen, setup
        self._buttons = [*buttons, screen.menu_button]  # They stand at the foot of the second panel.
        self._mode, self._time_limit = MODES[setup.mode], ruleset_of(setup).time_limit
        self._sounds = [WellSound(screen.services.sound, setup, seat) for seat in range(len(setup.players))]
        self._speed_ups = setup.timing.stage(0)
        screen.topic, screen.mood = help_for(setup), Mood("tetraswap")
        screen.toolbar.widgets += self._buttons

    def title(self, match: Match, state: str = "") -> str:
        """The window's title, such as `Tetraswap: 3 shapes (paused)`."""
        state = "game over" if match.over else state or ("" if self._screen.on_top else "paused")
        title = f"Tetraswap: {counted(match.wells[self.seat].tally.shapes, 'shape')}"
        return f"{title} ({state})" if state else title

    def show(self, seat: int, happened: list[Event]) -> None:
        """Start the effects and sounds of some events."""
        for event in happened:
            self.wells[seat].effects.add(Announced("Faster!") if isinstance(event, SpedUp) else event)
            self._sounds[seat].play(event)

    def hear_only(self, seat: int) -> None:
        """Leave out the small sounds of every other seat, whoever plays there."""
        for other, sound in enumerate(self._sounds):
            sound.plays_small_sounds = other == seat

    def announce(self, seat: int, text: str, *, confetti: bool = False) -> None:
        """Show a big word or two behind a well's elements."""
        self.wells[seat].effects.add(Announced(text, confetti))

    def follow(self, match: Match) -> None:
        """Let the warnings, the backdrop and the music follow a timed game. Call this after its ticks."""
        self._speed_ups = match.setup.timing.stage(match.ticks)
        for view, sound, well in zip(self.wells, self._sounds, match.wells, strict=True):
            view.danger = 0 if match.over or self._time_limit else danger(well)
            sound.warn(well, view.danger)
        playing = self._screen.on_top and not match.over
        drive = match.ticks / self._time_limit if self._time_limit else self._speed_ups / FULL_DRIVE
        fullest = max(map(fullness, match.wells))
        self._screen.mood = Mood("tetraswap", fullest, min(1, drive)) if playing else Mood("tetraswap")

    def show_tick(self, happened: list[list[Event]]) -> None:
        """Show what one tick did in every well."""
        for seat, own in enumerate(happened):
            self.show(seat, own)

    def update(self, seconds: float) -> bool:
        """Move the effects on, and say whether there were any."""
        moving = [view.effects.update(seconds) for view in self.wells]
        return any(moving)

    def arrange(self, area: Box, header: float = 0, footer: float = 0, more_figures: int = 0) -> Box:
        """Lay out the wells and panels, leaving those heights free above and below. Returns the footer."""
        _, room, below = area.inset(theme.WIDE_GAP).rows(header, REST, footer)
        self.layout = lay_out(room, self._setup, area.tall, more_figures)
        for view, box in zip(self.wells, self.layout.wells, strict=True):
            view.box = box
        # A notice may cover the figures or the keys, but not a well, the line over it or the next pair.
        wells = [box.inset(0, -NEWS_HEIGHT) for box in self.layout.wells]
        next_pairs = self.layout.contestants or [self.layout.second._replace(h=panels.NEXT_HEIGHT)]
        self._screen.play_areas = [*wells, *next_pairs]
        heights = [theme.CONTROL] * len(self._buttons)
        place(self._buttons, self.layout.second.rows(REST, *heights, gap=BUTTON_GAP)[1:])
        return below

    def draw_ground(self, canvas: Canvas) -> None:
        """The empty wells."""
        canvas.ground(draw_backdrop, tuple(self.layout.wells), self._setup.board, self._speed_ups)

    def draw_standing(self, canvas: Canvas, match: Match, heading: str, figures: panels.Figures = ()) -> None:
        """The first panel of a timed game, with any further `figures`, and in versus those over the wells."""
        box, tally = self.layout.first, match.wells[0].tally
        time = () if self._time_limit else (("Time", clock(tally.seconds)),)
        if self._mode.seats == 1:
            canvas.layer(panels.draw_figures, box, heading, (*panels.tally_figures(tally, figures), *time))
            return
        box, pace = box.rows(REST, panels.PACE_HEIGHT, gap=theme.GAP)
        series = (
            f"First to {self.first_to}" if self.first_to > 1 else "Rounds",
            f"{self.wins[0]} – {self.wins[1]}",
        )
        rounds = [series] if self.first_to > 1 or any(self.wins) else []
        canvas.layer(panels.draw_figures, box, heading, (*rounds, *figures, *time))
        self._draw_pace(canvas, pace, tally.seconds)
        for seat, (well, panel) in enumerate(zip(match.wells, self.layout.contestants, strict=True)):
            who = self.names[seat], face_of(match.setup.players[seat])
            canvas.layer(panels.draw_contestant, panel, *who, well.tally.score, panels.next_colours(well))
            canvas.layer(meters.draw_gauge, self.layout.gauges[seat], *meters.gauge_figures(incoming(well)))

    def draw_figures(self, canvas: Canvas, heading: str, figures: panels.Figures) -> None:
        """The first panel of an untimed game."""
        canvas.layer(
            panels.draw_figures, panels.figures_box(self.layout.first, len(figures)), heading, figures
        )

    def draw_aids(self, canvas: Canvas, match: Match, keys: panels.Figures) -> None:
        """The second panel: the next pair, the pace, the shapes, the `keys` and the buttons, as far as fits.

        In `keys`, an action's name in braces stands for its key.
        """
        screen, panel, well = self._screen, self.layout.second, match.wells[0]
        room = panel._replace(h=self._buttons[0].box.y - theme.GAP - panel.y)
        if self._mode.timed and self._mode.seats == 1:
            if not self._time_limit:
                pair, room = room.rows(panels.NEXT_HEIGHT, REST, gap=theme.GAP)
                canvas.layer(panels.draw_next, pair, panels.next_colours(well))
            pace, room = room.rows(panels.PACE_HEIGHT, REST, gap=theme.GAP)
            self._draw_pace(canvas, pace, well.tally.seconds)
        keys = tuple((use, screen.services.bindings.with_key_names(key)) for use, key in keys)
        height = panels.keys_height(keys)
        if room.h >= panels.SHAPES_HEIGHT + theme.GAP + height:
            shapes, room = room.rows(panels.SHAPES_HEIGHT, REST, gap=theme.GAP)
            canvas.faded(self.shapes_opacity, panels.draw_shapes, shapes)
        if room.h >= height:
            canvas.faded(self.keys_opacity, panels.draw_keys, room._replace(h=height), keys)
        screen.toolbar.draw(canvas, screen.pointer)

    def draw_wells(self, canvas: Canvas, match: Match, marks: Sequence[Cell] = ()) -> None:
        """What is in the wells, round them, and flying between them. `marks` are cells to point out."""
        motion = not self._screen.services.settings.reduced_motion
        for seat, (view, well) in enumerate(zip(self.wells, match.wells, strict=True)):
            view.draw_surroundings(canvas, well, outcome_text(match, seat))
        for seat, gauge in enumerate(self.layout.gauges if motion and not match.over else ()):
            meters.draw_attacks(canvas, incoming(match.wells[seat]), self.wells[1 - seat].box, gauge)
        for view, well in zip(self.wells, match.wells, strict=True):
            view.draw(canvas, well, motion, marks)

    def _draw_pace(self, canvas: Canvas, box: Box, seconds: int) -> None:
        if self._time_limit:
            canvas.layer(panels.draw_time_left, box, self._time_limit, seconds)
        else:
            canvas.layer(panels.draw_speed, box, self._setup.timing, seconds)
