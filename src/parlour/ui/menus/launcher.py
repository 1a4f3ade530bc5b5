"""The first screen: both games, and the way to everything else."""

from functools import partial

from typing_extensions import override

from parlour.tetraswap.modes import MAIN_MODE, MODES
from parlour.ui.destinations import Place
from parlour.ui.menus.game_card import GameCard
from parlour.ui.menus.living_pictures import TetraswapPicture, WarPicture
from parlour.ui.menus.modes import start_daily_game, start_mode
from parlour.ui.tetraswap.drawing.help import TETRASWAP_HELP
from parlour.ui.tetraswap.names import LEVEL_NAMES, level_note
from parlour.ui.toolkit.graphics import Box, Canvas, Timer, theme
from parlour.ui.toolkit.input import Action, Input, Press
from parlour.ui.toolkit.screens import HelpPage, Navigator, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import (
    Button,
    Centred,
    Choice,
    Column,
    Drawing,
    FocusNote,
    Grid,
    Panel,
    Row,
    Segments,
    Spacer,
    Text,
    Widget,
)
from parlour.ui.war.choices import Choices
from parlour.ui.war.drawing.help import war_help
from parlour.war.deal import PLAYERS
from parlour.war.game import STANDARD_RULES

LARGEST_WIDE = 1100, 720
LARGEST_TALL = 720, 1200
LOGO_SCALE = 1.35  # The icon is this much higher than the name beside it.
LIVELY_SECONDS = 12  # Left alone for this long, the pictures come to rest.


class Launcher(Screen):
    """The first screen. It lies under all the others for as long as the program runs."""

    def __init__(self, navigator: Navigator, services: Services) -> None:
        super().__init__(navigator, services)
        self._war_choices = Choices(services.settings)
        self.war = GameCard(
            "War",
            WarPicture(),
            self._play_war,
            lambda: navigator.push(HelpPage(navigator, services, war_help(self._war_choices.rules))),
        )
        self.tetraswap = GameCard(
            "Tetraswap",
            TetraswapPicture(),
            partial(start_mode, navigator, services.settings, MAIN_MODE),
            lambda: navigator.push(HelpPage(navigator, services, TETRASWAP_HELP)),
        )
        self.war.play.autofocus = True
        self._quit = Button("Quit", navigator.close_all) if services.platform.can_quit else None
        self._practice_due = False
        self._since_input = Timer(LIVELY_SECONDS)

    @override
    def compose(self) -> Widget:
        area = self.navigator.area
        cards = self._war_card().grown(), self._tetraswap_card().grown()
        gap = theme.GAP if area.small else theme.PAD
        games = (Column(*cards, gap=gap) if area.tall else Grid(*cards, across=2, gap=gap)).grown()
        buttons = self._footer()
        if not area.small:
            page = Column(_heading(theme.TITLE), games, Grid(*buttons, across=len(buttons)), gap=gap)
            largest = LARGEST_TALL if area.tall else LARGEST_WIDE
            return Column(Centred(page, *largest).grown(), pad=theme.MARGIN)
        # On its side a phone has no height to spare, so the heading joins the footer.
        heading, (your_games, *others) = _heading(theme.HEADING), buttons
        footer = Row(None if area.tall else heading, your_games.sized(theme.CONTROL).grown(), *others)
        return Column(heading if area.tall else None, games, footer, pad=theme.PAD)

    @override
    def load(self) -> None:
        self._since_input.age = 0
        due = partial(self.services.data.coach.is_practice_due, self.services.today().local)
        self.services.data.fetch(due, partial(setattr, self, "_practice_due"))

    @override
    def handle(self, event: Input) -> None:
        """Help is for the game with the focus."""
        self._since_input.age = 0
        if isinstance(event, Press) and event.action is Action.HELP:
            self._card_in_focus().help.activate()
        else:
            super().handle(event)

    @override
    def back(self) -> None:
        """Back only moves the focus to Quit, so that one press too many does not end the program."""
        if self._quit:
            self.form.move_focus(self._quit)

    @override
    def update(self, seconds: float) -> bool:
        """Let the pictures move, until the window is left alone and each has reached a moment of rest."""
        self._since_input.age += seconds
        lively = not (self._since_input.done or self.services.settings.reduced_motion)
        moving = [card.picture for card in (self.war, self.tetraswap) if lively or not card.picture.settled]
        for picture in moving:
            picture.update(seconds)
        return bool(moving)

    def _war_card(self) -> Widget:
        counts = {count: str(count) for count in PLAYERS}
        options = Row(
            Segments("Players", counts, self.services.settings, "war_players", share=1 / 2).grown(2),
            Button("Set up…", partial(self.navigator.open, Place.WAR_SETUP)).sized(theme.CONTROL).grown(),
        )
        note: Widget = Text("The card game that plays itself.", theme.SMALL, theme.DIM, "right")
        if self._war_choices.rules != STANDARD_RULES:
            notice = Text("House rules are on", theme.LABEL, theme.ACCENT, "right")
            note = Row(notice.sized(0).grown(), Button("Use standard", self._use_standard_rules))
        return self.war.compose(self.navigator.area, note, options)

    def _tetraswap_card(self) -> Widget:
        settings = self.services.settings
        note = level_note(settings.level)
        if self.navigator.area.small:  # There is no room for all the levels side by side.
            names = {level: f"Level {name}" for level, name in LEVEL_NAMES.items()}
            level = Choice("Level", names, settings, "level", share=1, note=note)
        else:
            level = Segments("Level", LEVEL_NAMES, settings, "level", share=3 / 4, note=note)
        more = Button("More ways to play", partial(self.navigator.open, Place.MODES))
        options = Row(level.grown(), more.grown(2 / 3))
        blurb = FocusNote(options, MODES[MAIN_MODE].blurb, "right")
        return self.tetraswap.compose(self.navigator.area, self._waiting_button() or blurb, options)

    def _waiting_button(self) -> Widget | None:
        """A low-key button for today's game or for practice. A newcomer is spared it."""
        navigator, services = self.navigator, self.services
        overview, today = services.data.games.overview, services.today().daily
        if self._practice_due:
            way = Button("Practice is due", partial(navigator.open, Place.PRACTICE), "pencil", quiet=True)
        elif services.settings.seen_intro and overview.finished and today not in overview.days_played:
            play = partial(start_daily_game, navigator, services)
            way = Button("Today's game", play, "calendar", quiet=True)
        else:
            return None
        return Row(Spacer(), way)

    def _footer(self) -> list[Button]:
        waiting = self.services.data.games.overview.saves
        your_games = f"Your games ({waiting} unfinished)" if waiting else "Your games"
        return [
            Button(your_games, partial(self.navigator.open, Place.GAMES)),
            Button("Settings", partial(self.navigator.open, Place.SETTINGS)),
            *filter(None, [self._quit]),
        ]

    def _card_in_focus(self) -> GameCard:
        """Tetraswap's if the focus is anywhere on its panel, and otherwise War's."""
        _, tetraswap_panel = (widget for widget in self.form.root.walk() if isinstance(widget, Panel))
        return self.tetraswap if self.form.focus in set(tetraswap_panel.walk()) else self.war

    def _play_war(self) -> None:
        self.navigator.open(self._war_choices.game(self._war_choices.cards()))

    def _use_standard_rules(self) -> None:
        self._war_choices.rules = STANDARD_RULES
        self.services.toasts.add("War is back to the standard rules.", brief=True)
        self.form.move_focus(self.war.play)


def _heading(style: theme.Style) -> Widget:
    """The program's icon and its name."""
    side = LOGO_SCALE * style.size
    return Row(Drawing(_draw_logo).sized(side, side), Text("Parlour", style), gap=theme.PAD)


def _draw_logo(canvas: Canvas, box: Box) -> None:
    canvas.picture("icon", box)
