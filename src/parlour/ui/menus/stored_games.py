"""The page of the player's games: those to continue, and finished ones to watch again."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest
from math import ceil

from parlour.store.formats.war_records import WarRecord
from parlour.store.games.library import Save
from parlour.store.player_data import PlayerData
from parlour.tetraswap.modes import MAIN_MODE
from parlour.ui.destinations import Rerun, Resume
from parlour.ui.menus.modes import start_mode
from parlour.ui.menus.stored_game_card import StoredGameCard, standing_of, title_of
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.old_screens import Dialog, Page, ScreenStack
from parlour.ui.toolkit.old_widgets import Button, Widget, place
from parlour.ui.toolkit.services import Services
from parlour.war import Game
from parlour.words import counted

ROWS = 4  # of each list
TALLEST_ROW, COUNT_WIDTH = 132, 110  # units
NONE_WAITING = "Leave a game whenever you like. It will wait for you here."
NONE_FINISHED = "Play a game to its end, and you can watch it again here."

SaveAction = Callable[[Save], object]


class GameList:
    """Stored games, a few at a time. Only those on show are read, and that in the background."""

    def __init__(
        self,
        title: str,
        invitation: str,
        read: Callable[[int, int], list[Save]],
        choose: SaveAction,
        turned: Callable[[], object],
        delete: SaveAction | None = None,
    ) -> None:
        self._title, self._invitation, self._read, self._turned = title, invitation, read, turned
        self._total = self._page = 0
        self._cards = [StoredGameCard("", partial(self._act, choose, row)) for row in range(ROWS)]
        self._crosses = (
            [Button("", partial(self._act, delete, row), "cross") for row in range(ROWS)] if delete else []
        )
        self._arrows = [
            Button("", partial(self._turn, -1), "left"),
            Button("", partial(self._turn, 1), "right"),
        ]
        self._title_box = self._count_box = self._body = NOWHERE

    @property
    def rows(self) -> list[Widget]:
        """The cards of the present page, and their buttons to delete."""
        return [*self._cards[: self._shown], *self._crosses[: self._shown]]

    @property
    def arrows(self) -> list[Button]:
        """The buttons that turn the page, if there is more than one."""
        return self._arrows if self._total > ROWS else []

    def load(self, data: PlayerData, total: int) -> None:
        """Have the present page read, out of a `total` of games."""
        self._total = total
        self._page = max(0, min(self._page, self._pages - 1))
        data.fetch(partial(self._read, ROWS, self._page * ROWS), self._show)

    def arrange(self, box: Box) -> None:
        """The title and the arrows above, and the cards below."""
        header, self._body = box.rows(theme.CONTROL, REST, gap=theme.GAP)
        self._title_box, self._count_box, *arrows = header.columns(
            REST, COUNT_WIDTH, theme.CONTROL, theme.CONTROL, gap=theme.GAP
        )
        place(self._arrows, arrows)
        self._body = self._body.rows(min(self._body.h, ROWS * TALLEST_ROW))[0]
        rows = self._body.grid(1, ROWS, theme.GAP)
        if self._crosses:
            parts = [row.columns(REST, theme.CONTROL, gap=theme.GAP) for row in rows]
            place(self._crosses, [side.middle(side.w, side.w) for _, side in parts])
            rows = [card for card, _ in parts]
        place(self._cards, rows)

    def draw(self, canvas: Canvas, trouble: str) -> None:
        """The title, and which games show or why none do. The page's form draws the cards."""
        canvas.text(self._title, self._title_box, theme.HEADING)
        if self.arrows:
            count = f"{self._page + 1:,} of {self._pages:,}"
            canvas.text(count, self._count_box, theme.SMALL, theme.DIM, "right")
        if not self._total:
            canvas.outline(self._body, theme.LINE, line=1)
            words = self._body.inset(theme.MARGIN)
            canvas.text(trouble or self._invitation, words, colour=theme.DIM, align="centre")

    @property
    def _pages(self) -> int:
        return ceil(self._total / ROWS)

    @property
    def _shown(self) -> int:
        return min(ROWS, self._total - self._page * ROWS)

    def _show(self, saves: list[Save]) -> None:
        for card, save in zip_longest(self._cards, saves):
            card.save = save

    def _act(self, action: SaveAction, row: int) -> None:
        if save := self._cards[row].save:
            action(save)

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
        self._turned()


class StoredGamesPage(Page):
    """The lists of unfinished and of finished games. Nothing is deleted without a question."""

    heading = "Your games"

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack, services)
        self._games = games = services.data.games
        self._saved = GameList(
            "Continue", NONE_WAITING, games.saves, self._resume, stack.refresh, self._ask_about_one
        )
        self._finished = GameList("Watch again", NONE_FINISHED, games.recent, self._watch, stack.refresh)
        self._clear = Button(
            "Clear old saves", partial(services.data.fetch, games.save_keys, self._ask_about_all)
        )
        self._play = Button(
            "Play now", partial(start_mode, stack, services.settings, MAIN_MODE), "play", strong=True
        )

    def load(self) -> None:
        """Have both lists read. If both are empty, offer a game."""
        overview = self._games.overview
        self._saved.load(self.services.data, overview.saves)
        self._finished.load(self.services.data, overview.finished)
        self.buttons = [self._clear] if overview.saves > 1 else []
        if not (overview.saves or overview.finished or overview.trouble):
            self.buttons = [self._play]

    def fill(self, body: Box) -> list[Widget]:
        """The lists side by side, or one above the other. The newest save has the focus at first."""
        halves = (body.rows if body.tall else body.columns)(REST, REST, gap=theme.MARGIN)
        self._saved.arrange(halves[0])
        self._finished.arrange(halves[1])
        return [*self._saved.rows, *self._finished.rows, *self._saved.arrows, *self._finished.arrows]

    def draw(self, canvas: Canvas) -> None:
        """Both lists, and any trouble with the file."""
        super().draw(canvas)
        trouble = self._games.overview.trouble
        self._saved.draw(canvas, trouble)
        self._finished.draw(canvas, trouble)
        canvas.text(trouble, self.aside, theme.SMALL, theme.ALERT, "right")

    def _resume(self, save: Save) -> None:
        self.stack.open(Resume(save), instead_of=self)

    def _watch(self, save: Save) -> None:
        game = save.game
        self.stack.open(Rerun(Game(game.deal, game.rules)) if isinstance(game, WarRecord) else game)

    def _ask_about_one(self, save: Save) -> None:
        buttons = [Button("Keep it", self.stack.pop), Button("Delete it", partial(self._delete, [save.key]))]
        self._ask("Delete this game?", f"{title_of(save.game)}. {standing_of(save)}.", buttons)

    def _ask_about_all(self, keys: list[str]) -> None:
        """Only the saves counted in the question are deleted, whatever another window adds meanwhile."""
        if keys and self.on_top:
            buttons = [
                Button("Keep them", self.stack.pop),
                Button("Delete all but the newest", partial(self._delete, keys[1:])),
                Button("Delete them all", partial(self._delete, keys)),
            ]
            message = f"You have {counted(len(keys), 'unfinished game')}. Finished games and scores stay."
            self._ask("Clear old saves?", message, buttons)

    def _ask(self, question: str, message: str, buttons: list[Button]) -> None:
        self.stack.push(Dialog(self.stack, self.services.sound, question, buttons, message))

    def _delete(self, keys: list[str]) -> None:
        self._games.delete_saves(keys)
        self.stack.pop()
