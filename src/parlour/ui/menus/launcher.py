"""The first screen: both games, and the way to everything else."""

from collections.abc import Hashable
from functools import partial

from typing_extensions import override

from parlour.language import tr, tr_count, translatable
from parlour.store.formats.war_records import WarRecord
from parlour.store.games.library import Save
from parlour.tetraswap.modes import MAIN_MODE, MODES
from parlour.tetraswap.replay.recording import Recording
from parlour.ui.destinations import Destination, Place, Resume
from parlour.ui.menus.game_card import CardWords, GameCard
from parlour.ui.menus.living_pictures import TetraswapPicture, WarPicture
from parlour.ui.menus.modes import level_choice, start_daily_game, start_mode
from parlour.ui.tetraswap.daily.medals import todays_standing
from parlour.ui.tetraswap.drawing.help import TETRASWAP_HELP
from parlour.ui.toolkit.graphics import Box, Canvas, Timer, theme
from parlour.ui.toolkit.input import Action, Input, Press, Tabbed
from parlour.ui.toolkit.screens import HelpPage, Navigator, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import (
    Along,
    Button,
    Centred,
    Choice,
    Column,
    Drawing,
    FocusNote,
    Row,
    Scroll,
    Spacer,
    Text,
    Widget,
)
from parlour.ui.war.choices import Choices, players_choice
from parlour.ui.war.drawing.help import war_help
from parlour.ui.war.seats import sitting_of
from parlour.war.game import STANDARD_RULES

LARGEST_WIDE = 1100, 720
LARGEST_TALL = 720, 1200
LOGO_SCALE = 1.35  # The icon is this much higher than the name beside it.
LIVELY_SECONDS = 12  # Left alone for this long, the pictures come to rest.

WAR = CardWords(
    translatable("War"),
    translatable("Play War"),
    translatable("Continue War"),
    translatable("How to play War"),
    translatable("Picture of War"),
)
TETRASWAP = CardWords(
    translatable("Tetraswap"),
    translatable("Play Tetraswap"),
    translatable("Continue Tetraswap"),
    translatable("How to play Tetraswap"),
    translatable("Picture of Tetraswap"),
)


class Launcher(Screen):
    """The first screen. It lies under all the others for as long as the program runs."""

    def __init__(self, navigator: Navigator, services: Services) -> None:
        super().__init__(navigator, services)
        self._war_choices = Choices(services.data)
        self.war = GameCard(
            WAR,
            WarPicture(),
            self._play_war,
            lambda: navigator.push(HelpPage(navigator, services, war_help(self._war_choices.rules))),
        )
        self.tetraswap = GameCard(
            TETRASWAP,
            TetraswapPicture(),
            partial(start_mode, navigator, services.settings, MAIN_MODE),
            lambda: navigator.push(HelpPage(navigator, services, TETRASWAP_HELP)),
        )
        self._quit: Button | None = None  # as it was last composed
        self._practice_due = False
        self._left_off: list[Save] = []  # the last game of each kind, if it is unfinished, newest first
        self._last_on: Destination | None = None  # what was being played when the program last ended
        self._keys_used = False  # whether the player has pressed a key or a gamepad's button here
        self._offers_safekeeping = False
        services.data.fetch(services.data.games.left_off, self._take_last_on)
        self._since_input = Timer(LIVELY_SECONDS)

    @override
    def compose(self) -> Widget:
        area, metrics = self.navigator.area, self.metrics
        cards = self._war_card().sized(0).grown(), self._tetraswap_card().sized(0).grown()
        games = Along(*cards, gap=metrics.pad).grown()
        heading = _heading(metrics.title, self._safekeeping_button())
        your_games, *others = self._footer()
        footer = your_games.squeezed().grown(3), *(button.grown() for button in others)
        # On its side a phone has no height to spare, so the heading joins the footer.
        parts = (games, Row(heading, *footer)) if area.low else (heading, games, Row(*footer))
        largest = LARGEST_TALL if area.tall else LARGEST_WIDE
        return Column(Scroll(Centred(Column(*parts, gap=metrics.pad), *largest).grown()), pad=metrics.margin)

    @override
    def load(self) -> None:
        self._since_input.age = 0
        data, today = self.services.data, self.services.today().local
        data.fetch(lambda: (data.coach.is_practice_due(today), data.games.left_off()), self._take_waiting)

    @property
    @override
    def state(self) -> Hashable:
        return self._offers_safekeeping, self.services.today()

    @override
    def handle(self, event: Input) -> None:
        """Help is for the game with the focus."""
        self._since_input.age = 0
        self._keys_used |= isinstance(event, Press | Tabbed)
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
        settings = self.services.settings
        if self.on_top and self.services.platform.safekeeping.at_risk and not settings.seen_safekeeping:
            self._offers_safekeeping = settings.seen_safekeeping = True  # The offer lasts for this one visit.
        self._since_input.age += seconds
        lively = not (self._since_input.done or settings.reduced_motion)
        moving = [card.picture for card in (self.war, self.tetraswap) if lively or not card.picture.settled]
        for picture in moving:
            picture.update(seconds)
        return bool(moving)

    def _war_card(self) -> Widget:
        options = Row(
            players_choice(self.services.settings).grown(2),
            Button(tr("Set up…"), partial(self.navigator.open, Place.WAR_SETUP)).squeezed().grown(),
        )
        go_on = self._go_on(self.war, self._saved(WarRecord))
        note: Widget = Text(
            "" if go_on else tr("The card game that plays itself."), theme.SMALL, theme.DIM, "right"
        ).sized(0)
        if self._war_choices.rules != STANDARD_RULES:
            note = Button(tr("Turn house rules off"), self._use_standard_rules).squeezed()
        by_hand = Button(tr("Play it yourself"), self._play_by_hand, "hand").squeezed().grown()
        beside_name = Row(note.grown(), go_on)
        return self.war.compose(self.metrics, beside_name, options, by_hand, autofocus=not self._last_on)

    def _tetraswap_card(self) -> Widget:
        level: Choice[int] = level_choice(self.services.settings, share=3 / 4)
        if self.navigator.area.small:  # There is no room for all the levels side by side.
            names = {number: tr("Level {level}", level=number) for number in level.options}
            level = Choice(level.name, names, level.value, level.choose, share=1, note=level.note)
        more = Button(tr("More ways to play"), partial(self.navigator.open, Place.MODES))
        options = Row(level.grown(), more.grown(2 / 3))
        blurb = FocusNote(options, tr(MODES[MAIN_MODE].blurb), "right")
        go_on = self._go_on(self.tetraswap, self.services.data.bookmarks.in_hand or self._saved(Recording))
        return self.tetraswap.compose(self.metrics, self._waiting_button() or blurb, options, go_on)

    def _saved(self, kind: type[WarRecord | Recording]) -> Resume | None:
        return next((Resume(save) for save in self._left_off if isinstance(save.game, kind)), None)

    def _take_waiting(self, waiting: tuple[bool, list[Save]]) -> None:
        self._practice_due, self._left_off = waiting

    def _take_last_on(self, saves: list[Save]) -> None:
        self._last_on = self.services.data.bookmarks.in_hand or (Resume(saves[0]) if saves else None)

    def _go_on(self, card: GameCard, unfinished: Destination | None) -> Button | None:
        """The button for an unfinished game. The one that was on before a restart takes the focus.

        Games are read in the background. A button that comes after a key press leaves the focus where it is.
        """
        if not unfinished:
            return None
        resume = partial(self.navigator.open, unfinished)
        takes_focus = unfinished == self._last_on and not self._keys_used
        return Button(tr(card.words.go_on), resume, label=tr("Continue"), autofocus=takes_focus)

    def _safekeeping_button(self) -> Button | None:
        """A low-key way to the page of backups, where a browser might lose the games or has not got them."""
        open_page = partial(self.navigator.open, Place.BACKUP)
        if self.services.platform.safekeeping.set_apart and self.services.data.games.overview.empty:
            # Translators: it leads to bringing the player's saved games over from the browser.
            return Button(tr("Fetch your games"), open_page, quiet=True)
        # Translators: it leads to making a backup, so that the browser cannot lose the games.
        return Button(tr("Keep your games"), open_page, quiet=True) if self._offers_safekeeping else None

    def _waiting_button(self) -> Widget | None:
        """Today's game, or how it went, or a chance that is due. A newcomer is spared all three."""
        navigator, services = self.navigator, self.services
        overview, today = services.data.games.overview, services.today().daily
        if services.settings.seen_intro and overview.finished and today not in overview.days_played:
            days, play = overview.streak(today), partial(start_daily_game, navigator, services)
            # Translators: {day} counts the days in a row on which the daily game was played.
            name = tr("Today's game: day {day}", day=days + 1) if days else tr("Today's game")
            way = Button(name, play, "calendar", quiet=True)
        elif self._practice_due:
            way = Button(tr("Practice is due"), partial(navigator.open, Place.ENDLESS), "pencil", quiet=True)
        elif today in overview.days_played:
            return Text(todays_standing(services), self.metrics.note, theme.DIM, "right")
        else:
            return None
        return Row(Spacer(), way).sized(0)

    def _footer(self) -> list[Button]:
        waiting = self.services.data.games.overview.saves
        your_games = tr_count("Your games ({count} unfinished)", "Your games ({count} unfinished)", waiting)
        self._quit = Button(tr("Quit"), self.navigator.close_all) if self.services.platform.can_quit else None
        return [
            Button(your_games if waiting else tr("Your games"), partial(self.navigator.open, Place.GAMES)),
            Button(tr("Settings"), partial(self.navigator.open, Place.SETTINGS), "sliders"),
            *filter(None, [self._quit]),
        ]

    def _card_in_focus(self) -> GameCard:
        """Tetraswap's if the focus is anywhere on its panel, and otherwise War's."""
        return self.tetraswap if self.form.focus in set(self.tetraswap.panel.walk()) else self.war

    def _play_war(self) -> None:
        self.navigator.open(self._war_choices.game(self._war_choices.random_cards()))

    def _play_by_hand(self) -> None:
        """A child cannot read Continue, so this goes on with their game, if it has the chosen seats."""
        left, seats = self._saved(WarRecord), sitting_of(self.services.settings)
        sitting = left.save.game.sitting if left and isinstance(left.save.game, WarRecord) else None
        is_theirs = sitting and (sitting.people, sitting.faces) == (seats.people, seats.faces)
        self.navigator.open(left if left and is_theirs else Place.WAR_BY_HAND)

    def _use_standard_rules(self) -> None:
        self._war_choices.rules = STANDARD_RULES
        self.services.toasts.add(tr("War is back to the standard rules."), brief=True)
        self.form.move_focus(self.war.play)


def _heading(style: theme.Style, offer: Button | None) -> Widget:
    """The program's icon and its name, and opposite them any `offer`."""
    side = LOGO_SCALE * style.size
    return Row(
        Drawing(_draw_logo).sized(side, side),
        Text("Parlour", style).grown(),
        offer and Centred(offer),
        gap=theme.PAD,
    )


def _draw_logo(canvas: Canvas, box: Box) -> None:
    canvas.picture("icon", box)
