"""A match as it is seen and heard: its wells, the panels beside them, and the sounds of its events."""

from collections.abc import Sequence

from parlour.tetraswap import events
from parlour.tetraswap.board import Cell
from parlour.tetraswap.events import Event
from parlour.tetraswap.match import Match
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.versus.extra_pairs import Threatened, incoming_pairs
from parlour.ui.tetraswap.drawing import panels
from parlour.ui.tetraswap.drawing.backdrop import draw_backdrop
from parlour.ui.tetraswap.drawing.layout import Layout, lay_out
from parlour.ui.tetraswap.drawing.well_view import WellView
from parlour.ui.tetraswap.names import player_name
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.screens import GameScreen
from parlour.ui.toolkit.widgets import Button, place
from parlour.words import counted

SOUNDS = {
    events.Moved: "move",
    events.Selected: "select",
    events.Swapped: "swap",
    events.Refused: "refuse",
    events.Landed: "land",
    events.SpedUp: "speed-up",
    Threatened: "attack",
}
SWAP_KEYS = ("Move", "{move}"), ("Select", "{select}"), ("Then swap", "{move}")
SCREEN_KEYS = ("Pause", "{pause}"), ("How to play", "{help}")
HIGHEST_CLEAR = 8  # Each link of a chain up to this one has a sound of its own.
BUTTON_GAP = 6


class MatchView:
    """Every screen with a well has one. It shows whatever match it is given, and changes none."""

    def __init__(self, screen: GameScreen, setup: Setup, buttons: Sequence[Button] = ()) -> None:
        self.wells = [WellView() for _ in setup.players]
        self.layout = Layout([], NOWHERE, NOWHERE)
        self._screen, self._setup = screen, setup
        self._buttons = [*buttons, screen.menu_button]  # They stand at the foot of the second panel.
        self._names = [player_name(setup, seat) for seat in range(len(setup.players))]
        screen.toolbar.widgets += self._buttons

    def title(self, match: Match, state: str = "") -> str:
        """The window's title, such as `Tetraswap: 3 shapes (paused)`."""
        state = "game over" if match.over else state or ("" if self._screen.on_top else "paused")
        title = f"Tetraswap: {counted(match.wells[0].tally.shapes, 'shape')}"
        return f"{title} ({state})" if state else title

    def show(self, seat: int, happened: list[Event]) -> None:
        """Start the effects and sounds of some events. Beside a person, only a bot's clears are heard."""
        sound, players = self._screen.services.sound, self._setup.players
        heard = players[seat] == HUMAN or HUMAN not in players
        for event in happened:
            self.wells[seat].effects.add(event)
            if isinstance(event, events.Cleared):
                sound.play(f"clear-{min(event.link, HIGHEST_CLEAR)}")
            elif heard and type(event) in SOUNDS:
                sound.play(SOUNDS[type(event)])

    def show_tick(self, happened: list[list[Event]]) -> None:
        """Show what one tick did in every well."""
        for seat, own in enumerate(happened):
            self.show(seat, own)

    def update(self, seconds: float) -> bool:
        """Move the effects on, and say whether there were any."""
        moving = [view.effects.update(seconds) for view in self.wells]
        return any(moving)

    def arrange(self, area: Box, header: float = 0, footer: float = 0) -> Box:
        """Lay out the wells and panels, leaving those heights free above and below. Returns the footer."""
        _, room, below = area.inset(theme.WIDE_GAP).rows(header, REST, footer)
        self.layout = lay_out(room, self._setup, area.tall)
        for view, box in zip(self.wells, self.layout.wells, strict=True):
            view.box = box
        heights = [theme.CONTROL] * len(self._buttons)
        place(self._buttons, self.layout.second.rows(REST, *heights, gap=BUTTON_GAP)[1:])
        return below

    def draw_ground(self, canvas: Canvas) -> None:
        """The empty wells."""
        canvas.ground(draw_backdrop, tuple(self.layout.wells), self._setup.board)

    def draw_standing(self, canvas: Canvas, match: Match, heading: str) -> None:
        """The first panel of a timed game: how it stands."""
        tally = match.wells[0].tally
        figures = panels.tally_figures(tally) if len(match.wells) == 1 else ()
        canvas.layer(
            panels.draw_standing, self.layout.first, heading, figures, match.setup.timing, tally.seconds
        )
        for name, well, panel in zip(self._names, match.wells, self.layout.contestants, strict=False):
            facts = well.tally.score, panels.next_colours(well), incoming_pairs(well)
            canvas.layer(panels.draw_contestant, panel, name, *facts)

    def draw_figures(self, canvas: Canvas, heading: str, figures: panels.Figures) -> None:
        """The first panel of an untimed game."""
        canvas.layer(
            panels.draw_figures, panels.figures_box(self.layout.first, len(figures)), heading, figures
        )

    def draw_aids(self, canvas: Canvas, match: Match, keys: panels.Figures) -> None:
        """The second panel: the next pair, the shapes, the `keys` (actions in braces) and the buttons."""
        screen, panel = self._screen, self.layout.second
        solo = MODES[match.setup.mode].timed and len(match.wells) == 1
        room = panel._replace(h=self._buttons[0].box.y - theme.GAP - panel.y)
        keys = tuple((use, screen.services.bindings.with_key_names(key)) for use, key in keys)
        canvas.layer(panels.draw_aids, room, panels.next_colours(match.wells[0]) if solo else (), keys)
        screen.toolbar.draw(canvas, screen.pointer)

    def draw_wells(self, canvas: Canvas, match: Match, marks: Sequence[Cell] = ()) -> None:
        """What is in the wells. `marks` are cells to point out."""
        for view, well in zip(self.wells, match.wells, strict=True):
            view.draw(canvas, well, not self._screen.services.settings.reduced_motion, marks)
