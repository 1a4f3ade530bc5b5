"""Lists of stored games: those to continue, and recent ones to watch again."""

from functools import partial
from math import ceil

from parlour.store.formats.war_records import WarRecord
from parlour.store.games.library import Save
from parlour.ui.destinations import Rerun, Resume
from parlour.ui.tetraswap.names import match_name
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.screens import NARROW_PAGE, Dialog, Page, ScreenStack
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Columns, Row, Widget, day, place
from parlour.war import Game
from parlour.words import clock

ROWS = 10
NONE_WAITING = "No game is waiting. One that you leave will be here."
NONE_FINISHED = "No game has been finished yet."
GAME_COLUMNS: Columns = (REST, "left"), (REST, "left"), (136, "right")


class StoredGamesPage(Page):
    """The `finished` games to watch again, or the unfinished ones to continue or delete, a page at a time."""

    largest = NARROW_PAGE

    def __init__(self, stack: ScreenStack, services: Services, finished: bool) -> None:
        super().__init__(stack, services)
        self.heading = "Recent games" if finished else "Continue"
        self.games = services.data.games.recent(4 * ROWS) if finished else services.data.games.saves()
        self.page = 0
        self._finished = finished
        self._turn = Button("", self._next_page, "right")
        self._rows: list[list[Button]] = []
        self._build_rows()

    def fill(self, body: Box) -> list[Widget]:
        """One row for each game."""
        for row, box in zip(self._rows, body.rows(min(body.h, 56 * ROWS))[0].grid(1, ROWS, 4), strict=False):
            place(row, box.columns(REST, *[box.h] * (len(row) - 1), gap=theme.SMALL_GAP))
        return [widget for row in self._rows for widget in row]

    def draw(self, canvas: Canvas) -> None:
        """The list, or that it is empty."""
        super().draw(canvas)
        if not self.games:
            empty = NONE_FINISHED if self._finished else NONE_WAITING
            canvas.text(empty, self.body, colour=theme.DIM, align="centre")

    def _build_rows(self) -> None:
        pages = max(1, ceil(len(self.games) / ROWS))
        self.page %= pages
        self._rows = [self._row(save) for save in self.games[self.page * ROWS :][:ROWS]]
        self._turn.label = f"Page {self.page + 1} of {pages}"
        self.buttons = [self._turn] if pages > 1 else []

    def _row(self, save: Save) -> list[Button]:
        row = Row("", partial(self._choose, save), cells=_game_cells(save), columns=GAME_COLUMNS)
        return [row] if self._finished else [row, Button("", partial(self._ask_to_delete, save), "cross")]

    def _next_page(self) -> None:
        self.page += 1
        self._build_rows()
        self.stack.refresh()

    def _choose(self, save: Save) -> None:
        game = save.game
        if self._finished:
            self.stack.open(Rerun(Game(game.deal, game.rules)) if isinstance(game, WarRecord) else game)
        else:
            self.stack.open(Resume(save), instead_of=self)

    def _ask_to_delete(self, save: Save) -> None:
        def delete() -> None:
            self.services.data.games.delete(save)
            self.games.remove(save)
            self._build_rows()
            self.stack.pop()

        buttons = [Button("Keep it", self.stack.pop), Button("Delete it", delete)]
        message = ". ".join(_game_cells(save)[:2]) + "."
        self.stack.push(Dialog(self.stack, self.services.sound, "Delete this game?", buttons, message))


def _game_cells(save: Save) -> tuple[str, ...]:
    """What game it is, how it stands, and when it was played."""
    game, when = save.game, f"{day(save.when)}, {save.when:%H:%M}"
    if not isinstance(game, WarRecord):
        tally = game.result.tallies[0]
        return f"Tetraswap: {match_name(game.setup)}", f"{tally.score:,} points, {clock(tally.seconds)}", when
    cards = f"deal {game.deal.seed}" if game.deal.numbered else "given cards"
    result = "Round" if game.winner is None else f"{game.deal.name(game.winner)} won in round"
    ending = ", no winner" if game.outcome and game.winner is None else ""
    return f"War: {len(game.deal.hands)} players, {cards}", f"{result} {game.round:,}{ending}", when
