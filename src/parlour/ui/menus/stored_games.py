"""The page of the player's games: those to continue, and finished ones to watch again."""

from collections.abc import Callable
from functools import partial
from math import ceil

from typing_extensions import override

from parlour.language import tr, tr_count, translatable
from parlour.store.formats.war_records import WarRecord
from parlour.store.games.library import Save
from parlour.store.player_data import PlayerData
from parlour.tetraswap.modes import MAIN_MODE
from parlour.ui.destinations import Place, Rerun, Resume
from parlour.ui.menus.modes import start_mode
from parlour.ui.menus.stored_game_card import StoredGameCard, standing_of, title_of
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import Navigator, Page, Screen, ask
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import (
    Along,
    Button,
    CardButton,
    Column,
    Grid,
    Panel,
    Row,
    Spacer,
    Text,
    Widget,
)
from parlour.war import Game

ROWS = 4  # of each list
NONE_WAITING = translatable("Leave a game whenever you like. It will wait for you here.")
NONE_FINISHED = translatable("Play a game to its end, and you can watch it again here.")

SaveAction = Callable[[Save], object]


class GameList:
    """A list of stored games, a few at a time. Only those on show are read, and that in the background."""

    def __init__(
        self,
        data: PlayerData,
        title: str,
        read: Callable[[int, int], list[Save]],
        choose: SaveAction,
        delete: SaveAction | None = None,
    ) -> None:
        self._data = data
        self._title = title
        self._read = read
        self._choose = choose
        self._delete = delete
        self._saves: list[Save] = []  # those of the present page
        self._reading = False
        self._pages = 0
        self._page = 0
        self._turned = False  # Once the player turns the pages, the focus stays on the arrows.

    def load(self, total: int) -> None:
        """Have the present page read, out of a `total` of games."""
        self._pages = ceil(total / ROWS)
        self._go_to(max(0, min(self._page, self._pages - 1)))

    def compose(self, when_empty: str, takes_focus: bool) -> Widget:
        """The title and the arrows, and below them the games. The first may take the focus."""
        header = Row(Text(self._title, theme.HEADING).sized(0, theme.CONTROL).grown(), *self._arrows())
        if not self._pages:
            words = Text(when_empty, colour=theme.DIM, align="centre")
            panel = Panel(words.grown(), pad=theme.MARGIN, radius=theme.RADIUS)
            return Column(header, panel.grown())
        if self._reading and not self._saves:
            return Column(header, self._blank_row(takes_focus).grown(), *(Spacer() for _ in range(ROWS - 1)))
        rows = [
            self._row(number, save, autofocus=takes_focus and number == 1 and not self._turned)
            for number, save in enumerate(self._saves, start=1)
        ]
        return Column(header, *(row.grown() for row in rows), *(Spacer() for _ in range(ROWS - len(rows))))

    def _arrows(self) -> list[Widget]:
        if self._pages < 2:
            return []
        return [
            Text(tr("{number} of {total}", number=self._page + 1, total=self._pages), theme.SMALL, theme.DIM),
            Button(
                tr("Newer games: {list}", list=self._title), partial(self._turn, -1), "left", icon_only=True
            ),
            Button(
                tr("Older games: {list}", list=self._title), partial(self._turn, 1), "right", icon_only=True
            ),
        ]

    def _row(self, number: int, save: Save, autofocus: bool) -> Widget:
        card = StoredGameCard(f"{self._title}, {number}", save, partial(self._choose, save))
        card.autofocus = autofocus
        if not self._delete:
            return card
        cross = Button(
            tr("Delete {title}", title=card.name), partial(self._delete, save), "cross", icon_only=True
        )
        return Row(card.grown(), cross.sized(theme.CONTROL, theme.CONTROL))

    def _blank_row(self, autofocus: bool) -> Widget:
        """A card that holds the focus until the games are read, so that a quick Enter opens nothing else."""
        return CardButton(self._title, lambda: None, Spacer(), radius=theme.RADIUS, autofocus=autofocus)

    def _turn(self, step: int) -> None:
        self._turned = True
        self._go_to((self._page + step) % self._pages)

    def _go_to(self, page: int) -> None:
        self._page, self._reading = page, True
        self._data.fetch(partial(self._read, ROWS, page * ROWS), self._show)

    def _show(self, saves: list[Save]) -> None:
        self._saves, self._reading = saves, False


class StoredGamesPage(Screen):
    """The lists of unfinished and of finished games. Nothing is deleted without a question."""

    def __init__(self, navigator: Navigator, services: Services) -> None:
        super().__init__(navigator, services)
        self._games = games = services.data.games
        self._saved = GameList(services.data, tr("Continue"), games.saves, self._resume, self._ask_about_one)
        self._finished = GameList(services.data, tr("Watch again"), games.recent, self._watch)

    @override
    def load(self) -> None:
        self._saved.load(self._games.overview.saves)
        self._finished.load(self._games.overview.finished)

    @override
    def compose(self) -> Widget:
        overview = self._games.overview
        lists = (
            self._saved.compose(overview.trouble or tr(NONE_WAITING), takes_focus=True),
            self._finished.compose(overview.trouble or tr(NONE_FINISHED), takes_focus=not overview.saves),
        )
        return Page(
            self,
            tr("Your games"),
            Along(*(each.sized(0).grown() for each in lists), gap=self.metrics.margin).grown(),
            corner=Grid(
                Button(tr("High scores"), partial(self.navigator.open, Place.SCORES), "crown"),
                Button(tr("Progress"), partial(self.navigator.open, Place.PROGRESS), "flag"),
                across=2,
            ),
            aside=Text(overview.trouble, theme.SMALL, theme.ALERT, "right") if overview.trouble else None,
            actions=self._actions(),
        )

    def _actions(self) -> list[Button]:
        """A page without any game offers one."""
        services, overview = self.services, self._games.overview
        actions = []
        if choose_file := services.platform.choose_file:
            actions.append(Button(tr("Open a file…"), choose_file))
        if overview.saves > 1:
            clear = partial(services.data.fetch, self._games.save_keys, self._ask_about_all)
            actions.append(Button(tr("Clear old saves"), clear))
        if not (overview.saves or overview.finished or overview.trouble):
            play = partial(start_mode, self.navigator, services.settings, MAIN_MODE)
            actions.append(Button(tr("Play now"), play, "play", strong=True, autofocus=True))
        return actions

    def _resume(self, save: Save) -> None:
        self.navigator.open(Resume(save), instead_of=self)

    def _watch(self, save: Save) -> None:
        game = save.game
        self.navigator.open(Rerun(Game(game.deal, game.rules)) if isinstance(game, WarRecord) else game)

    def _ask_about_one(self, save: Save) -> None:
        delete = Button(tr("Delete it"), partial(self._games.delete_saves, [save.key]))
        message = f"{title_of(save.game)}. {standing_of(save)}."
        ask(self.navigator, tr("Delete this game?"), Button(tr("Keep it")), delete, message=message)

    def _ask_about_all(self, keys: list[str]) -> None:
        """Only the saves counted in the question are deleted, whatever another window adds meanwhile."""
        if keys and self.on_top:
            ask(
                self.navigator,
                tr("Clear old saves?"),
                Button(tr("Keep them")),
                Button(tr("Delete all but the newest"), partial(self._games.delete_saves, keys[1:])),
                Button(tr("Delete them all"), partial(self._games.delete_saves, keys)),
                message=tr_count(
                    "You have {count} unfinished game. Finished games and scores stay.",
                    "You have {count} unfinished games. Finished games and scores stay.",
                    len(keys),
                ),
            )
