"""Tetraswap's other ways to play, as a page of cards. Every row of the table of modes has one."""

from collections.abc import Callable
from functools import partial

from parlour.entropy import fresh_seed
from parlour.store.games.scores import ScoreTable
from parlour.store.settings.values import Settings
from parlour.tetraswap.board import Board
from parlour.tetraswap.modes import (
    DAILY_MODE,
    MAIN_MODE,
    MODES,
    VERSUS_MODE,
    daily_setup,
    ruleset_of,
    timed_setup,
)
from parlour.tetraswap.players import HUMAN, LADDER
from parlour.tetraswap.puzzles.lessons import LESSONS
from parlour.tetraswap.setup import Setup
from parlour.ui.destinations import Contest, Introduction, Place
from parlour.ui.menus.picture_card import PictureCard, place_cards
from parlour.ui.tetraswap.contests import LADDER_FIRST_TO, versus
from parlour.ui.tetraswap.drawing.board_picture import draw_board
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.old_screens import Page, ScreenStack
from parlour.ui.toolkit.old_widgets import Widget
from parlour.ui.toolkit.services import Services
from parlour.words import counted

SIGN_SHARE = 0.34  # of a picture's width

# Each card's picture is a small board, beside a sign.
PICTURES = {
    "rush": ("Y..B./YG.BP/GGPYP/BRPYY", "bolt"),
    "blitz": ("...../RBBYG/RGBYG/PGYPP", "clock"),
    "daily": ("...../.YY../BYGP./BGGPP", "calendar"),
    "versus": ("SS.../GSS.S/GRBSS/RRBBP", "crown"),
    "keyboard": ("...../R...B/RG.YB/GG.YY", "keyboard"),
    "friend": ("S..../B...S/BY.GR/YY.GG", "globe"),
    "puzzle": ("..../G..Y/G..Y/YGGY", "question"),
    "tutorial": ("...../...../BR.G./GRRBR", "pencil"),
}
PLAIN_PICTURE = "...../...../GYYP./GGBYR", "play"


def start_mode(stack: ScreenStack, settings: Settings, name: str) -> None:
    """Go to a mode: to its game if that needs no more choices, and otherwise to its page."""
    mode, settings.mode = MODES[name], name
    if mode.timed and mode.seats == 1:
        start_game(stack, settings, timed_setup(name, fresh_seed(), settings.level))
    else:
        stack.open(Place.LADDER if mode.timed else Place(name))


def start_game(stack: ScreenStack, settings: Settings, game: Setup | Contest) -> None:
    """A player's first game opens on its explanation, and so does their first with the swap meter."""
    contest = game if isinstance(game, Contest) else Contest(game)
    explained = settings.seen_meter if ruleset_of(contest.setup).metered else settings.seen_intro
    stack.open(contest if explained else Introduction(contest))


class ModesPage(Page):
    """A card for each mode, and for the ways to play that are not modes of their own."""

    heading = "More ways to play"

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack, services)
        settings = services.settings
        self._cards: dict[str, PictureCard] = {}
        for name, mode in MODES.items():
            if name != MAIN_MODE:
                self._add(name, mode.title, mode.blurb, partial(start_mode, stack, settings, name))
            if name == DAILY_MODE:
                blurb = f"The same {mode.title.lower()} for everyone, and a new one each day."
                self._add("daily", "Daily", blurb, self._start_daily)
            if name == VERSUS_MODE:
                blurb = "Versus for two, at one keyboard or with gamepads."
                self._add(
                    "keyboard",
                    "Side by side",
                    blurb,
                    lambda: start_game(stack, settings, versus(HUMAN, settings.level)),
                )
                blurb = "Versus with somebody on another machine."
                self._add("friend", "Play a friend", blurb, partial(stack.open, Place.FRIEND))

    def load(self) -> None:
        """Say how the player stands in each."""
        settings, overview = self.services.settings, self.services.data.games.overview
        for name, mode in MODES.items():
            if mode.ranked and name in self._cards:
                level = "" if mode.level else f"Level {settings.level}: "
                self._show_best(name, ScoreTable(name, mode.level or settings.level, settings.carry), level)
        daily = daily_setup(self.services.today().daily, carry=settings.carry)
        self._show_best("daily", ScoreTable.of(daily), "Today: ")
        self._cards[VERSUS_MODE].standing = f"{len(overview.beaten)} of {len(LADDER)} opponents beaten"
        self._cards["keyboard"].standing = f"First to {LADDER_FIRST_TO} rounds"
        self._cards["friend"].standing = "No account needed"
        self._cards["puzzle"].standing = (
            f"{len(overview.solved)} solved" if overview.solved else "Start with one swap"
        )
        self._cards["tutorial"].standing = counted(len(LESSONS), "short lesson")

    def fill(self, body: Box) -> list[Widget]:
        """A grid of cards."""
        place_cards(list(self._cards.values()), body)
        return list(self._cards.values())

    def _add(self, name: str, title: str, blurb: str, action: Callable[[], None]) -> None:
        picture = partial(_draw_picture, *PICTURES.get(name, PLAIN_PICTURE))
        self._cards[name] = PictureCard(title, action, picture=picture, blurb=blurb)

    def _start_daily(self) -> None:
        start_game(self.stack, self.services.settings, daily_setup(self.services.today().daily))

    def _show_best(self, name: str, table: ScoreTable, scope: str) -> None:
        best = self.services.data.games.overview.best(table)
        standing = f"{scope}best {best.score:,}" if best else f"{scope}set a first score"
        self._cards[name].standing = standing[0].upper() + standing[1:]


def _draw_picture(board: str, sign: str, canvas: Canvas, box: Box) -> None:
    left, right = box.columns(box.w * SIGN_SHARE, REST, gap=theme.GAP)
    canvas.icon(sign, left.middle(left.w, box.h * 0.6), theme.TEXT)
    draw_board(canvas, right, Board.parse(board))
