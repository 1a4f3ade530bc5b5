"""Lists of stored games: those to continue, and recent ones to watch again."""

from functools import partial
from math import ceil

from parlour.store.formats.war_records import WarRecord
from parlour.store.games.library import Save
from parlour.ui.tetraswap.names import match_name
from parlour.ui.tetraswap.screens.play import PlayScreen
from parlour.ui.tetraswap.screens.viewer import Viewer
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import REST, Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.screens.dialog import Dialog
from parlour.ui.toolkit.screens.page import NARROW_PAGE, Page
from parlour.ui.toolkit.screens.stage import Stage
from parlour.ui.toolkit.widgets.basic import Button, Widget, place
from parlour.ui.toolkit.widgets.table import Columns, Row, day
from parlour.ui.war.screens.game import WarScreen
from parlour.war import Game
from parlour.words import clock

ROWS = 10
GAME_COLUMNS: Columns = (REST, "left"), (REST, "left"), (136, "right")


class GamesPage(Page):
    """Stored games, a page at a time."""

    largest = NARROW_PAGE
    empty = ""

    def __init__(self, stage: Stage, games: list[Save]) -> None:
        super().__init__(stage)
        self.games = games
        self.page = 0
        self._turn = Button("", self._next_page, "right")
        self.build()

    def row_widgets(self, save: Save) -> list[Button]:
        """The row for one game, and any button to its right."""
        return [Row("", partial(self.choose, save), cells=_game_cells(save), columns=GAME_COLUMNS)]

    def choose(self, save: Save) -> None:
        """Open one game."""

    def build(self) -> None:
        """Make the rows of the present page."""
        pages = max(1, ceil(len(self.games) / ROWS))
        self.page %= pages
        self._rows = [self.row_widgets(save) for save in self.games[self.page * ROWS :][:ROWS]]
        self._turn.label = f"Page {self.page + 1} of {pages}"
        self.buttons = [self._turn] if pages > 1 else []

    def fill(self, body: Box) -> list[Widget]:
        """One row for each game."""
        for row, box in zip(self._rows, body.rows(min(body.h, 56 * ROWS))[0].grid(1, ROWS, 4), strict=False):
            place(row, box.columns(REST, *[box.h] * (len(row) - 1), gap=theme.SMALL_GAP))
        return [widget for row in self._rows for widget in row]

    def draw(self, canvas: Canvas) -> None:
        """The list, or that it is empty."""
        super().draw(canvas)
        if not self.games:
            canvas.text(self.empty, self.body, colour=theme.DIM, align="centre")

    def _next_page(self) -> None:
        self.page += 1
        self.build()
        self.refresh()


class SavesPage(GamesPage):
    """The unfinished games: all of Tetraswap's, and the latest of War's."""

    heading = "Continue"
    empty = "No game is waiting. One that you leave will be here."

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, stage.home.games.saves())

    def row_widgets(self, save: Save) -> list[Button]:
        """Each game can be deleted."""
        return [*super().row_widgets(save), Button("", partial(self._ask_to_delete, save), "cross")]

    def choose(self, save: Save) -> None:
        """Go on with a game."""
        stage, game = self.stage, save.game
        if isinstance(game, WarRecord):
            stage.replace(self, WarScreen(stage, Game(game.deal, game.rules), save))
        else:
            stage.replace(self, PlayScreen(stage, game, save))

    def _ask_to_delete(self, save: Save) -> None:
        def delete() -> None:
            self.stage.home.games.delete(save)
            self.games.remove(save)
            self.build()
            self.stage.pop()

        buttons = [Button("Keep it", self.stage.pop), Button("Delete it", delete)]
        self.stage.push(
            Dialog(self.stage, "Delete this game?", buttons, ". ".join(_game_cells(save)[:2]) + ".")
        )


class RecentPage(GamesPage):
    """The games that were played to their end."""

    heading = "Recent games"
    empty = "No game has been finished yet."

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, stage.home.games.recent(4 * ROWS))

    def choose(self, save: Save) -> None:
        """Watch a game again."""
        stage, game = self.stage, save.game
        if isinstance(game, WarRecord):
            stage.push(WarScreen(stage, Game(game.deal, game.rules), rerun=True))
        else:
            stage.push(Viewer(stage, game))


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
