"""What every screen with a well on it does: keeps time in ticks, shows events, and draws the panels."""

from collections.abc import Sequence
from functools import cached_property

from parlour.tetraswap import events
from parlour.tetraswap.board import Cell
from parlour.tetraswap.events import Event
from parlour.tetraswap.match import Match
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.tetraswap.versus.extra_pairs import Threatened, incoming_pairs
from parlour.ui.tetraswap.drawing import panels
from parlour.ui.tetraswap.drawing.backdrop import draw_backdrop
from parlour.ui.tetraswap.drawing.help import TETRASWAP_HELP
from parlour.ui.tetraswap.drawing.layout import Layout, lay_out
from parlour.ui.tetraswap.drawing.well_view import WellView
from parlour.ui.tetraswap.names import match_name, player_name
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import NOWHERE, REST, Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.screens.game_screen import GameScreen
from parlour.ui.toolkit.screens.stage import Stage
from parlour.ui.toolkit.widgets.basic import Button, place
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
HIGHEST_CLEAR = 8  # there is a sound for each link of a chain up to this one
SLACK = 1e-6  # of a tick, so that rounding never holds back a tick that is due


class MatchScreen(GameScreen):
    """A subclass provides `match` and `tick`, and calls `run` while time should pass in the wells."""

    topic = TETRASWAP_HELP
    header_height = footer_height = 0.0

    def __init__(self, stage: Stage, players: int = 1) -> None:
        super().__init__(stage)
        self.views = [WellView() for _ in range(players)]
        self.buttons = [Button("Menu", self.open_menu, "menu")]  # at the foot of the second panel
        self.layout = Layout([], NOWHERE, NOWHERE)
        self.footer = NOWHERE
        self._ticks_owed = 0.0

    @property
    def match(self) -> Match:
        """The match on show."""
        raise NotImplementedError

    @property
    def state(self) -> str:
        """The end of the window's title."""
        return "" if self.on_top else " (paused)"

    @property
    def title(self) -> str:
        """`Tetraswap: 3 shapes (paused)`."""
        shapes = self.match.wells[0].tally.shapes
        state = " (game over)" if self.match.over else self.state
        return f"Tetraswap: {counted(shapes, 'shape')}{state}"

    @cached_property
    def heading(self) -> str:
        """What a timed game is called."""
        return match_name(self.match.setup)

    @property
    def keys(self) -> panels.Figures:
        """The controls to list, with actions in braces."""
        return (*SWAP_KEYS, *SCREEN_KEYS)

    @property
    def marks(self) -> Sequence[Cell]:
        """Cells to point out."""
        return ()

    @property
    def hidden(self) -> bool:
        """Whether the wells are drawn empty."""
        return False

    @cached_property
    def _names(self) -> list[str]:
        return [player_name(self.match.setup, seat) for seat in range(len(self.views))]

    def tick(self) -> list[list[Event]]:
        """Play one tick."""
        return self.match.tick()

    def run(self, seconds: float) -> None:
        """Play as many whole ticks as are due, so that the game is the same at any frame rate."""
        self._ticks_owed += seconds * TICKS_PER_SECOND
        while self._ticks_owed > 1 - SLACK:
            self._ticks_owed -= 1
            for seat, happened in enumerate(self.tick()):
                self.show(seat, happened)

    def show(self, seat: int, happened: list[Event]) -> None:
        """Start the effects and sounds of some events. A bot's hand is not heard over a person's."""
        players = self.match.setup.players
        heard = players[seat] == "human" or "human" not in players
        for event in happened:
            self.views[seat].effects.add(event)
            if isinstance(event, events.Cleared):
                self.stage.sound.play(f"clear-{min(event.link, HIGHEST_CLEAR)}")
            elif heard and type(event) in SOUNDS:
                self.stage.sound.play(SOUNDS[type(event)])

    def update(self, seconds: float) -> bool:
        """Move the effects on."""
        moving = [view.effects.update(seconds) for view in self.views]
        return any(moving)

    def arrange(self, area: Box) -> None:
        """The wells and their panels, between any header and footer."""
        _, room, self.footer = area.inset(theme.WIDE_GAP).rows(self.header_height, REST, self.footer_height)
        self.layout = lay_out(room, self.match.setup, area.tall)
        for view, box in zip(self.views, self.layout.wells, strict=True):
            view.box = box
        place(self.buttons, self.layout.second.rows(REST, *[theme.CONTROL] * len(self.buttons), gap=6)[1:])
        self.toolbar.widgets = [*self.buttons]

    def draw_ground(self, canvas: Canvas) -> None:
        """The empty wells."""
        canvas.ground(draw_backdrop, tuple(self.layout.wells), self.match.setup.board)

    def draw(self, canvas: Canvas) -> None:
        """The panels, the buttons and the wells."""
        self.draw_standing(canvas, self.layout.first)
        solo = MODES[self.match.setup.mode].timed and len(self.views) == 1
        room = self.layout.second._replace(h=self.buttons[0].box.y - theme.GAP - self.layout.second.y)
        keys = tuple((use, self.stage.bindings.with_key_names(key)) for use, key in self.keys)
        canvas.layer(panels.draw_aids, room, panels.next_colours(self.match.wells[0]) if solo else (), keys)
        self.toolbar.draw(canvas)
        for view, well in zip(self.views, self.match.wells, strict=True):
            if not self.hidden:
                view.draw(canvas, well, not self.stage.settings.reduced_motion, self.marks)

    def draw_standing(self, canvas: Canvas, box: Box) -> None:
        """How a timed game stands."""
        setup, wells = self.match.setup, self.match.wells
        tally = wells[0].tally
        figures = panels.tally_figures(tally) if len(wells) == 1 else ()
        canvas.layer(panels.draw_standing, box, self.heading, figures, setup.timing, tally.seconds)
        for seat, panel in enumerate(self.layout.contestants):
            well = wells[seat]
            facts = well.tally.score, panels.next_colours(well), incoming_pairs(well)
            canvas.layer(panels.draw_contestant, panel, self._names[seat], *facts)
