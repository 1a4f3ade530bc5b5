"""Joining a game: one that is announced nearby, or any other by its invitation."""

from collections.abc import Callable
from functools import partial

from parlour.net.invitation import LONGEST_INVITATION, Invitation, check_code
from parlour.net.network import NearbyGame
from parlour.ui.destinations import RoomVisit
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.input import Input, Pasted
from parlour.ui.toolkit.old_screens import Page, ScreenStack, TextEntry
from parlour.ui.toolkit.old_widgets import Button, Columns, Row, Widget, place
from parlour.ui.toolkit.services import Services
from parlour.words import visible

KEYS = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ.:/-"
COLUMNS: Columns = (REST, "left"), (200, "right")
MOST_LISTED = 6
LABEL_HEIGHT, SIGN_SIZE = 22, 44  # units


class JoinPage(Page):
    """It searches for games only while it can be seen."""

    heading = "Join a game"
    largest = 820, 600

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack, services)
        self._enter = Button("Type or paste an invitation", self._ask_for_invitation, "pencil", strong=True)
        self._stop_search: Callable[[], object] | None = None
        self._found: list[NearbyGame] = []  # The search replaces this list, from its own thread.
        self._rows: dict[NearbyGame, Row] = {}
        self._typed = ""  # It is offered again, so that a slip is easy to correct.
        self._chosen: Invitation | None = None
        self._nearby_label = self._list = self._elsewhere_label = NOWHERE

    def load(self) -> None:
        """Start the search, unless it is running."""
        if not self._stop_search:
            self._found = []
            self._stop_search = self.services.network.search(partial(setattr, self, "_found"))

    def fill(self, body: Box) -> list[Widget]:
        """The games nearby, and under them the way to any other."""
        nearby, elsewhere = body.rows(REST, LABEL_HEIGHT + theme.GAP + theme.CONTROL, gap=theme.WIDE_GAP)
        self._nearby_label, self._list = nearby.rows(LABEL_HEIGHT, REST, gap=theme.GAP)
        self._elsewhere_label, self._enter.box = elsewhere.rows(LABEL_HEIGHT, REST, gap=theme.GAP)
        rows = list(self._rows.values())
        place(rows, self._list.grid(1, MOST_LISTED, theme.SMALL_GAP))
        return [*rows, self._enter]

    def handle(self, event: Input) -> None:
        """An invitation can be pasted straight onto the page."""
        if isinstance(event, Pasted):
            self._ask_for_invitation()
            self.stack.top.handle(event)
        else:
            super().handle(event)

    def update(self, seconds: float) -> bool:
        """Go to the room that was chosen, now that the dialog has closed, or list what has been found."""
        if chosen := self._chosen:
            self._chosen = None
            self.leave()
            self.stack.open(RoomVisit(chosen, may_open=False))
            return True
        found = self._found[:MOST_LISTED]
        if set(found) == set(self._rows):
            return False
        self._rows = {game: self._rows.get(game) or self._row(game) for game in found}
        self.arrange(self.stack.area)
        return True

    def draw(self, canvas: Canvas) -> None:
        """The two parts, and while no game is found, a word on the search."""
        canvas.text("ON THIS NETWORK", self._nearby_label, theme.LABEL, theme.DIM)
        canvas.text("ANYWHERE ELSE", self._elsewhere_label, theme.LABEL, theme.DIM)
        if not self._rows:
            canvas.panel(self._list, theme.PANEL, theme.PANEL_RADIUS)
            heights = SIGN_SIZE, theme.CONTROL, LABEL_HEIGHT
            sign, heading, note = self._list.middle(self._list.w, sum(heights)).rows(*heights)
            canvas.icon("globe", sign, theme.DIM)
            canvas.text("Looking for games…", heading, theme.HEADING, align="centre")
            canvas.text(
                "When your friend hosts one, it appears here.", note, theme.SMALL, theme.DIM, "centre"
            )
        elif len(self._rows) < MOST_LISTED:
            next_place = self._list.grid(1, MOST_LISTED, theme.SMALL_GAP)[len(self._rows)]
            canvas.outline(next_place, theme.LINE, line=1)
            canvas.text("Looking for more…", next_place.inset(theme.GAP), theme.SMALL, theme.DIM, "centre")
        super().draw(canvas)

    def leave(self) -> None:
        """Stop the search."""
        if self._stop_search:
            self._stop_search()
            self._stop_search = None

    def _row(self, game: NearbyGame) -> Row:
        cells = f"{game.name}'s game", Invitation(game.url, "").address
        return Row(game.name, partial(self._ask_for_code, game), cells=cells, columns=COLUMNS)

    def _ask_for_code(self, game: NearbyGame) -> None:
        def accept(text: str) -> None:
            self._chosen = Invitation(game.url, check_code("".join(visible(text).split())))

        self._ask(f"The code on {game.name}'s screen", "", accept)

    def _ask_for_invitation(self) -> None:
        def accept(text: str) -> None:
            self._chosen, self._typed = Invitation.parse(text), text

        self._ask("The invitation: an address, a slash and a code", self._typed, accept)

    def _ask(self, prompt: str, text: str, accept: Callable[[str], None]) -> None:
        def accept_or_explain(text: str) -> None:
            try:
                accept(text)
            except ValueError as error:
                raise ValueError(f"That will not do: {error}.") from error

        sound = self.services.sound
        self.stack.push(
            TextEntry(
                self.stack, sound, prompt, text, LONGEST_INVITATION, accept_or_explain, KEYS, capitals=False
            )
        )
