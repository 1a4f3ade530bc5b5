"""The first screen: both games with their set-up, and the way to everything else."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.entropy import fresh_seed
from parlour.store.examples import examples
from parlour.tetraswap.setup import LEVELS, Player, timed_setup
from parlour.ui import screens
from parlour.ui.help import HelpPage, Topic
from parlour.ui.kit import theme
from parlour.ui.kit.box import NOWHERE, REST, Box
from parlour.ui.kit.canvas import Canvas
from parlour.ui.kit.form import Form
from parlour.ui.kit.inputs import Action, Input, Pasted, Press
from parlour.ui.kit.screen import Screen
from parlour.ui.kit.stage import Stage
from parlour.ui.kit.widgets import Button, Choice, Segments, Widget, place
from parlour.ui.tetraswap import help as tetraswap_help
from parlour.ui.tetraswap.names import MODE_NAMES, PLAYER_NAMES
from parlour.ui.war import help as war_help
from parlour.ui.war.choices import NUMBERED, OWN, RANDOM, Choices, players_choice
from parlour.war import DeckError
from parlour.war.game import STANDARD_RULES

ROW, NAME_HEIGHT = 38, 46
MODE_BLURBS = {
    "classic": "Swap to join four, as pairs fall ever faster.",
    "rush": "The classic game, from its speed at six minutes.",
    "versus": "Chains send pairs to the other board.",
    "puzzle": "No clock. Empty the board in a few swaps.",
    "tutorial": "Learn it by doing it, in about a minute.",
}


class Poster(NamedTuple):
    """One game's part of the launcher."""

    name: str
    emblem: Callable[[Canvas, Box], None]
    options: list[Widget]
    play: Button
    help: Button


class Launcher(Screen):
    """It stays at the bottom of the stack, and so keeps War's chosen cards while the program runs."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.choices = Choices(stage.settings)
        settings, refresh = stage.settings, self._show_choices
        self._players = players_choice(self.choices)
        self._examples = {example.name: example.title for example in examples()}
        self._cards = Choice("Cards", {}, self.choices, "source", refresh, share=0.7)
        self._setup = Button("", self.open_war_setup)
        self._level = Segments("Level", {level: str(level) for level in LEVELS}, settings, "level", share=0.7)
        self._against = Choice("Against", PLAYER_NAMES, settings, "against", share=0.7)
        mode = Segments("", MODE_NAMES, settings, "mode", refresh, share=1)
        self.posters = [
            self._poster(
                "War",
                war_help.draw_emblem,
                war_help.WAR_HELP,
                [self._players, self._cards, self._setup],
                self._play_war,
            ),
            self._poster(
                "Tetraswap",
                tetraswap_help.draw_emblem,
                tetraswap_help.TETRASWAP_HELP,
                [mode, self._level, self._against],
                self._play_tetraswap,
            ),
        ]
        self._footer = [
            Button("Continue", lambda: stage.push(screens.SavesPage(stage))),
            Button("High scores", lambda: stage.push(screens.ScoresPage(stage))),
            Button("Recent games", lambda: stage.push(screens.RecentPage(stage))),
            Button("Settings", lambda: stage.push(screens.SettingsPage(stage))),
            Button("Quit", stage.quit),
        ]
        widgets = [
            widget for poster in self.posters for widget in (*poster.options, poster.play, poster.help)
        ]
        self.form = Form(stage.sound, widgets + self._footer, focus=self.posters[0].play)
        if stage.home.games.has_saves():
            self.form.focus = self._footer[0]
        self._heading = NOWHERE
        self._boxes: list[tuple[Box, Box, Box]] = []  # of each poster: its panel, its emblem and its name

    def arrange(self, area: Box) -> None:
        """The games side by side, or one above the other."""
        page = area.inset(theme.MARGIN, 20).middle(*((720, 1200) if area.tall else (1100, 720)))
        self._heading, games, footer = page.rows(50, REST, theme.CONTROL, gap=14)
        place(self._footer, footer.grid(len(self._footer), 1, theme.GAP))
        self._boxes = []
        for poster, box in zip(self.posters, games.grid(*((1, 2) if area.tall else (2, 1)), 14), strict=True):
            emblem, name, *rows, buttons = box.inset(14).rows(REST, NAME_HEIGHT, ROW, ROW, ROW, 52, gap=6)
            place(poster.options, rows)
            place([poster.play, poster.help], buttons.rows(REST, 46)[1].columns(REST, 150, gap=6))
            self._boxes.append((box, emblem, name))
        waiting = self.stage.home.games.has_saves()
        self._footer[0].enabled = self._footer[0].strong = waiting
        self._footer[0].icon = "play" if waiting else ""
        self._show_choices()

    def handle(self, event: Input) -> None:
        """Help is for the game that has the focus. Pasted text is a deck."""
        match event:
            case Press(Action.HELP):
                war, tetraswap = self.posters
                in_second = self.form.focus in (*tetraswap.options, tetraswap.play, tetraswap.help)
                (tetraswap if in_second else war).help.activate()
            case Press(Action.BACK):
                self.form.focus = self._footer[-1]
            case Pasted():
                self.open_war_setup().handle(event)
            case _:
                self.form.handle(event)

    def draw(self, canvas: Canvas) -> None:
        """Each game as a picture of itself, over its options."""
        icon, name = self._heading.columns(self._heading.h, REST, gap=12)
        canvas.picture("icon", icon)
        canvas.text("Parlour", name, theme.TITLE)
        blurbs = "The card game that plays itself.", MODE_BLURBS[self.stage.settings.mode]
        for poster, blurb, (box, emblem, words) in zip(self.posters, blurbs, self._boxes, strict=True):
            canvas.panel(box, theme.PANEL, theme.PANEL_RADIUS)
            canvas.layer(poster.emblem, emblem)
            name, rest = words.inset(2, 0).columns(canvas.width_of(poster.name, theme.FIGURE), REST, gap=12)
            canvas.text(poster.name, name, theme.FIGURE)
            canvas.text(blurb, rest, theme.SMALL, theme.DIM, "right")
        self.form.draw(canvas)

    def open_war_setup(self) -> "screens.SetupPage":
        """Open the page for War's cards, names and house rules."""
        self.stage.push(page := screens.SetupPage(self.stage, self.choices))
        return page

    def _poster(
        self,
        name: str,
        emblem: Callable[[Canvas, Box], None],
        topic: Topic,
        options: list[Widget],
        play: Callable[[], None],
    ) -> Poster:
        how = Button("How to play", lambda: self.stage.push(HelpPage(self.stage, topic)))
        return Poster(name, emblem, options, Button(f"Play {name}", play, "play", strong=True), how)

    def _show_choices(self) -> None:
        choices, mode = self.choices, self.stage.settings.mode
        given = {NUMBERED: f"Deal {choices.seed}", OWN: "Your own cards"}
        chosen = {source: name for source, name in given.items() if source == choices.source}
        self._cards.options = {**chosen, RANDOM: "A random deal", **self._examples}
        self._players.enabled = choices.source not in self._examples
        rules = "house rules" if choices.rules == STANDARD_RULES else "house rules (in use)"
        self._setup.label = f"Your own cards, names, {rules}…"
        self._level.enabled = mode not in ("puzzle", "tutorial")
        self._against.enabled = mode == "versus"

    def _play_war(self) -> None:
        try:
            self.stage.push(screens.WarScreen(self.stage, self.choices.game()))
        except DeckError:  # the player's own cards do not suit this many players, and the page says why
            self.open_war_setup()

    def _play_tetraswap(self) -> None:
        stage, settings = self.stage, self.stage.settings
        if settings.mode == "puzzle":
            stage.push(screens.PuzzleList(stage))
        elif settings.mode == "tutorial":
            stage.push(screens.TutorialScreen(stage))
        else:
            players: tuple[Player, ...] = (
                ("human", settings.against) if settings.mode == "versus" else ("human",)
            )
            setup = timed_setup(settings.mode, fresh_seed(), settings.level, players)
            stage.push(
                screens.PlayScreen(stage, setup) if settings.seen_intro else screens.Intro(stage, setup)
            )
