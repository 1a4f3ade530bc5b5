"""Tetraswap's other ways to play, as pages of cards. Every row of the table of modes has a card."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from msgspec.structs import replace
from typing_extensions import override

from parlour.entropy import fresh_seed
from parlour.language import number, tr, tr_count, translatable
from parlour.store.games.library import Save
from parlour.store.games.scores import ScoreTable
from parlour.store.puzzles import built_in
from parlour.store.settings.values import Settings
from parlour.tetraswap.board import Board
from parlour.tetraswap.modes import (
    DAILY_MODE,
    GENTLE_MODE,
    MAIN_MODE,
    MODES,
    VERSUS_MODE,
    daily_setup,
    ruleset_of,
    timed_setup,
)
from parlour.tetraswap.players import HUMAN, LADDER
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.versus.head_start import HEAD_STARTS, head_start_effect, head_start_title
from parlour.ui.destinations import Contest, Introduction, Place, Resume
from parlour.ui.menus.stored_game_card import standing_of
from parlour.ui.tetraswap.contests import LADDER_FIRST_TO, versus
from parlour.ui.tetraswap.daily.medals import best_of, medal_badge, medal_name, streak_words
from parlour.ui.tetraswap.drawing.board_picture import draw_board
from parlour.ui.tetraswap.names import LEVEL_NAMES, SIDES, level_note
from parlour.ui.toolkit.dates import daily_date
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.screens import NARROW_PAGE, Navigator, Page, Screen, Sheet, ask
from parlour.ui.toolkit.screens.picture_card import PictureCard, card_grid
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import (
    Button,
    CardButton,
    Centred,
    Choice,
    Column,
    Grid,
    Segments,
    Text,
    Widget,
)

SAVES_SEARCHED = 10  # An unfinished daily game is looked for among so many of the latest.
EARLIER_DAYS = 28
NARROWEST_DAY = 100
SIGN_SHARE = 0.26  # of a picture
LARGEST_SIGN = 64
WIDE_PICTURE = 1.2  # With a lower ratio of width to height, the sign stands above the board.

# Each card's picture is a small board, beside a sign.
PICTURES = {
    "gentle": ("...../...../G..../GGYGB", "hand"),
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


def level_choice(settings: Settings, share: float = 0.36) -> Segments[int]:
    """The choice of how full the well starts."""

    def choose(level: int) -> None:
        settings.level = level

    return Segments(
        tr("Level"), LEVEL_NAMES, settings.level, choose, share=share, note=level_note(settings.level)
    )


def start_mode(navigator: Navigator, settings: Settings, name: str) -> None:
    """Go to a mode: to its game if that needs no more choices, and otherwise to its page."""
    mode, settings.mode = MODES[name], name
    if mode.timed and mode.seats == 1:
        start_game(navigator, settings, timed_setup(name, fresh_seed(), settings.level))
    else:
        navigator.open(Place.LADDER if mode.timed else Place(name))


def start_game(navigator: Navigator, settings: Settings, game: Setup | Contest) -> None:
    """A player's first game opens on its explanation, as does their first with the meter or with stones."""
    contest = game if isinstance(game, Contest) else Contest(game)
    rules = ruleset_of(contest.setup)
    explained = settings.seen_meter if rules.metered else settings.seen_intro
    if rules.stones:
        explained = settings.seen_stones
    navigator.open(contest if explained else Introduction(contest))


def start_daily_game(navigator: Navigator, services: Services) -> None:
    """Go to the game of the day that it is at this moment. If an attempt is unfinished, offer that first."""
    day, menu = services.today().daily, navigator.top

    def start() -> None:
        start_game(navigator, services.settings, daily_setup(day))

    def choose(saves: list[Save]) -> None:
        attempts = [
            save for save in saves if isinstance(save.game, Recording) and save.game.setup.daily == day
        ]
        if not menu.on_top:  # The player has gone elsewhere while the saves were read.
            return
        if attempts:
            go_on = Button(tr("Continue"), partial(navigator.open, Resume(attempts[0])), "play", strong=True)
            # Translators: {standing} is such as "120 points in 0:45".
            message = tr("You left this game unfinished: {standing}.", standing=standing_of(attempts[0]))
            ask(
                navigator,
                tr("Today's game"),
                go_on,
                Button(tr("Start again"), start),
                Button(tr("Back")),
                message=message,
            )
        else:
            start()

    services.data.fetch(partial(services.data.games.saves, SAVES_SEARCHED), choose)


class ModesPage(Screen):
    """The page with a card for each mode but the main one. The gentle mode shares Rush's."""

    @override
    def compose(self) -> Widget:
        cards = (self._mode_card(name) for name in MODES if name not in (MAIN_MODE, GENTLE_MODE))
        return Page(self, tr("More ways to play"), card_grid(self, *cards, across=3, upright=2))

    def _mode_card(self, name: str) -> PictureCard:
        """The card starts its mode, or opens a page if there are several ways to play that."""
        navigator, services = self.navigator, self.services
        if name not in MODE_PAGES:
            return _starting_card(self, name)
        page, title, blurb = MODE_PAGES[name]
        last_played = GENTLE_MODE if page is PacePage and services.settings.mode == GENTLE_MODE else name
        return _card(
            name,
            tr(title),
            tr(blurb),
            _standing(services, last_played),
            lambda: navigator.push(page(navigator, services)),
        )


class PacePage(Screen):
    """The choice between the classic game's slower and faster forms."""

    @override
    def compose(self) -> Widget:
        cards = _starting_card(self, GENTLE_MODE), _starting_card(self, "rush")
        return Page(self, tr("Gentle or Rush"), card_grid(self, *cards, across=2))


class BlitzPage(Screen):
    """The choice between the daily game and a new game of its mode."""

    @override
    def compose(self) -> Widget:
        navigator, services, settings = self.navigator, self.services, self.services.settings
        mode, today = MODES[DAILY_MODE], services.today().daily
        new_game = _card(
            DAILY_MODE,
            tr("New game"),
            tr(mode.blurb),
            _standing(services, DAILY_MODE),
            partial(start_mode, navigator, settings, DAILY_MODE),
        )
        todays_game = _card(
            "daily",
            tr("Daily"),
            tr("The same blitz for everyone on {date}. Play for a medal.", date=daily_date(today)),
            self._daily_standing(today),
            partial(start_daily_game, navigator, services),
        )
        earlier = Button(
            tr("Earlier days"), lambda: navigator.push(EarlierDaysPage(navigator, services)), "calendar"
        )
        return Page(self, tr(mode.title), card_grid(self, new_game, todays_game, across=2), actions=[earlier])

    @override
    def load(self) -> None:
        self.services.data.medals.ask_for([self.services.today().daily])

    def _daily_standing(self, today: str) -> str:
        """Today's best score and its medal, and the streak."""
        score, medal = best_of(self.services, today)
        words = tr("Today: set a first score") if score is None else tr("Today: best {score}", score=score)
        streak = streak_words(self.services)
        return " · ".join(filter(None, [words + (f", {medal_name(medal)}" if medal else ""), streak]))


class EarlierDaysPage(Screen):
    """The daily games of the last days. Playing one now can win its medals, but mends no streak."""

    @override
    def compose(self) -> Widget:
        today = date.fromisoformat(self.services.today().daily)
        days = [(today - timedelta(days_ago)).isoformat() for days_ago in range(1, EARLIER_DAYS + 1)]
        return Page(
            self,
            tr("Earlier days"),
            Text(
                tr("A game that you play late can win its medal, but is no part of a streak."),
                colour=theme.DIM,
            ),
            Grid(*map(self._day, days), across=4, least=NARROWEST_DAY).grown(),
            largest=NARROW_PAGE,
        )

    def _day(self, day: str) -> Widget:
        score, medal = best_of(self.services, day)
        face = Column(
            Text(daily_date(day, year=False), theme.HEADING, align="centre").grown(),
            Text(tr("Not played") if score is None else number(score), theme.SMALL, theme.DIM, "centre"),
            Centred(medal_badge(medal)) if medal else None,
            gap=0,
        )
        game = Contest(daily_setup(day), late=True)
        return CardButton(
            daily_date(day), partial(start_game, self.navigator, self.services.settings, game), face
        )


class VersusPage(Screen):
    """The choice of whom to play: the computer, somebody at the same screen, or somebody on a network."""

    @override
    def compose(self) -> Widget:
        navigator, settings, mode = self.navigator, self.services.settings, MODES[VERSUS_MODE]
        computer = _card(
            VERSUS_MODE,
            tr("Computer"),
            tr(mode.blurb),
            _standing(self.services, VERSUS_MODE),
            partial(start_mode, navigator, settings, VERSUS_MODE),
        )
        side_by_side = _card(
            "keyboard",
            tr("Side by side"),
            tr("Versus for two, at one keyboard or with gamepads."),
            tr_count("First to {count} round", "First to {count} rounds", LADDER_FIRST_TO),
            lambda: navigator.push(SideBySideDialog(navigator, self.services)),
        )
        friend = _card(
            "friend",
            tr("Play a friend"),
            tr("Versus with somebody on another machine."),
            tr("No account needed"),
            partial(navigator.open, Place.FRIEND),
        )
        return Page(self, tr(mode.title), card_grid(self, computer, side_by_side, friend, across=3))


# The modes that can be played in several ways, each with its page, and the title and blurb of its card.
MODE_PAGES: dict[str, tuple[type[Screen], str, str]] = {
    "rush": (
        PacePage,
        translatable("Gentle or Rush"),
        translatable("The classic game, with a slow start or a fast one."),
    ),
    DAILY_MODE: (
        BlitzPage,
        translatable("Blitz"),
        translatable("Two minutes, for score, with a daily game for everyone."),
    ),
    VERSUS_MODE: (
        VersusPage,
        translatable("Versus"),
        translatable("Drop stones on the computer, or on a friend."),
    ),
}


class SideBySideDialog(Screen):
    """The terms of a match between two people at one screen: its level, and any head start."""

    overlay = True
    head_start = 0

    @override
    def compose(self) -> Widget:
        sides = [tr(side) for side in SIDES]
        # The first seat is on the left, so the arrow to the left helps it.
        titles = {steps: head_start_title(steps, sides) for steps in reversed(HEAD_STARTS)}
        effect = Text(head_start_effect(self.head_start, sides), theme.SMALL, theme.DIM, "centre")
        return Sheet(
            tr("Side by side"),
            level_choice(self.services.settings),
            Choice(tr("Head start"), titles, self.head_start, self._choose_head_start),
            effect.sized(height=theme.CONTROL),
            Grid(
                Button(tr("Cancel"), self.back),
                Button(tr("Start"), self._start, "play", strong=True, autofocus=True),
                across=2,
            ),
        )

    def _choose_head_start(self, steps: int) -> None:
        self.head_start = steps

    def _start(self) -> None:
        contest = versus(HUMAN, self.services.settings.level)
        setup = replace(contest.setup, head_start=self.head_start)
        self.navigator.close(self)
        start_game(self.navigator, self.services.settings, contest._replace(start=setup))


def _starting_card(screen: Screen, name: str) -> PictureCard:
    start = partial(start_mode, screen.navigator, screen.services.settings, name)
    return _card(name, tr(MODES[name].title), tr(MODES[name].blurb), _standing(screen.services, name), start)


def _card(picture: str, title: str, blurb: str, standing: str, action: Callable[[], object]) -> PictureCard:
    draw = partial(_draw_picture, *PICTURES.get(picture, PLAIN_PICTURE))
    return PictureCard(title, action, picture=draw, blurb=blurb, standing=standing)


def _standing(services: Services, name: str) -> str:
    """How the player stands in a mode."""
    settings, overview, mode = services.settings, services.data.games.overview, MODES[name]
    if mode.ranked:
        best = overview.best(ScoreTable.latest(name, settings.level, settings.carry))
        words = tr("Best {score}", score=best.score) if best else tr("Set a first score")
        return words if mode.level else " · ".join([tr("Level {level}", level=settings.level), words])
    if mode.seats > 1:
        return tr_count(
            "{count} of {total} opponents beaten",
            "{count} of {total} opponents beaten",
            len(overview.beaten),
            total=len(LADDER),
        )
    if not mode.takes_board:
        return tr("A few short lessons")
    if overview.grade.tries:
        return tr("Grade {grade}", grade=round(services.data.endless.grade))
    solved = sum(str(puzzle.board) in overview.solved for puzzle in built_in())
    if not solved:
        return tr("Start with one swap")
    return tr_count("{count} of {total} solved", "{count} of {total} solved", solved, total=len(built_in()))


def _draw_picture(board: str, sign: str, canvas: Canvas, box: Box) -> None:
    if box.w < WIDE_PICTURE * box.h:
        corner, place = box.rows(box.h * SIGN_SHARE, REST)
    else:
        box = box.middle(2 * box.h, box.h)  # In a wide card the two stay together.
        corner, place = box.columns(box.w * SIGN_SHARE, REST, gap=theme.GAP)
    canvas.icon(sign, corner.middle(corner.w, LARGEST_SIGN), theme.TEXT)
    draw_board(canvas, place, Board.parse(board))
