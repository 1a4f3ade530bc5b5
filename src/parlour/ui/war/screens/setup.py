"""Setting up a game of War: who plays, and with which cards. The rest is one step further in."""

from collections.abc import Callable, Collection
from functools import partial

from typing_extensions import override

from parlour.store.examples import NAMES, examples
from parlour.store.formats.war_records import Sitting
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import Navigator, Page, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import (
    Button,
    CardButton,
    Column,
    Drawing,
    Grid,
    Icon,
    Panel,
    Row,
    Segments,
    Text,
    Widget,
)
from parlour.ui.war.choices import NUMBERED, OWN, PICKED, RANDOM, Choices
from parlour.ui.war.drawing.cards import BACK
from parlour.ui.war.drawing.preview import draw_fan, draw_hands
from parlour.ui.war.screens.game import WarScreen
from parlour.ui.war.screens.house_rules import HouseRulesPage
from parlour.ui.war.screens.questions import Questions
from parlour.ui.war.screens.search import find_game
from parlour.ui.war.screens.survey import SurveyPage
from parlour.war import Deal, DeckError, Game
from parlour.war.deal import PLAYERS
from parlour.war.game import STANDARD_RULES
from parlour.war.study.worth_seeing import KINDS
from parlour.words import counted

# These sizes are in units.
LARGEST = 1060, 900
FAN_SIZE = 88, 76
PHONE_FAN_SIZE = 46, 40
LOWEST_HANDS = 90

LONGEST_NOTE = 120  # characters; a note may quote a title of any length
TITLE = theme.HEADING._replace(size=20)
KIND_PICTURES = {"quick": ("2C", "AS"), "comeback": ("3D", "8C", "KH"), "triple war": ("7S", "7H", "7C")}


class SetupPage(Screen):
    """The page that chooses a game's players and cards. A deck can also be pasted, or dropped as a file."""

    def __init__(self, navigator: Navigator, services: Services, choices: Choices) -> None:
        super().__init__(navigator, services)
        self.choices = choices
        self._questions = Questions(navigator, services, choices)
        self._examples = {example.name: example.description for example in examples()}
        self._refusal = ""  # why the deck that was last pasted or dropped was not taken

    @override
    def compose(self) -> Widget:
        choices, area = self.choices, self.navigator.area
        try:
            deal, fault = choices.cards(), self._refusal
        except DeckError as error:
            deal, fault = None, self._refusal or str(error)
        shown = self._preview(deal) if deal and not fault else _fault(fault)
        pinned = bool(fault) and area.small  # On a phone the page scrolls, and a fault must stay in view.
        return Page(
            self,
            "Set up War",
            Segments(
                "Players",
                {count: str(count) for count in PLAYERS},
                self.services.settings,
                "war_players",
                self.navigator.refresh,
                share=0.6,
                enabled=choices.source not in NAMES,
            ),
            Grid(*self._sources(), across=2 if area.tall else 3),
            None if pinned else shown.grown(),
            Row(
                Button("Names", self._questions.names, "pencil", enabled=not (deal and deal.names)).grown(),
                Button(
                    "House rules" if choices.rules == STANDARD_RULES else "House rules (in use)",
                    lambda: self.navigator.push(HouseRulesPage(self.navigator, self.services, choices)),
                ).grown(),
                Button("What usually happens?", partial(self._if_playable, self._open_survey)).grown(),
            ),
            aside=shown if pinned else None,
            actions=[
                Button("Deal", partial(self._if_playable, self._start), "play", strong=True, autofocus=True)
            ],
            largest=LARGEST,
        )

    @override
    def load(self) -> None:
        self._refusal = ""

    def take_deck(self, text: str, origin: str) -> None:
        """Choose the cards in a text, or show why not. `origin` names the text in that message."""
        try:
            self.choices.take_own(text)
        except DeckError as error:
            self._refusal = f"{origin}: {error}"
        else:
            self._refusal = ""

    def _sources(self) -> list[Widget]:
        """A card for each way to get cards."""

        def dealt(source: str, title: str, description: str, pictures: tuple[str, ...]) -> Widget:
            return self._source(title, description, pictures, [source], partial(self._choose, source))

        return [
            dealt(RANDOM, "Random deal", "A new shuffle each time.", (BACK, BACK, BACK)),
            *(dealt(name, kind.title, kind.description, KIND_PICTURES[name]) for name, kind in KINDS.items()),
            self._source(
                "Examples",
                "Short decks that each show a rule.",
                ("4S", "4H", "KD"),
                NAMES,
                self._questions.example,
            ),
            self._source(
                "Your own cards",
                "Pick them, type them, or give a deal number.",
                ("JC", "QD", "KS"),
                (NUMBERED, OWN, PICKED),
                self._questions.own_cards,
            ),
        ]

    def _source(
        self,
        title: str,
        description: str,
        pictures: tuple[str, ...],
        sources: Collection[str],
        action: Callable[[], object],
    ) -> Widget:
        """A fan of cards beside a title. It is ticked while the choice is one of its `sources`."""
        chosen, fan = self.choices.source in sources, Drawing(draw_fan, pictures)
        tick = Icon("tick", theme.ACCENT) if chosen else None
        if self.navigator.area.small:  # The description is left to the preview.
            words = Text(title, theme.LABEL).sized(width=0).grown()
            face = Row(fan.sized(*PHONE_FAN_SIZE), words, tick, gap=theme.SMALL_GAP)
            return CardButton(title, action, face, chosen=chosen, pad=theme.GAP, radius=theme.RADIUS)
        heading = Row(Text(title, TITLE).grown(), tick)
        sentence = Text(description, theme.SMALL, theme.TEXT if chosen else theme.DIM)
        face = Row(fan.sized(*FAN_SIZE), Column(heading, sentence, gap=0).grown(), gap=theme.PAD)
        return CardButton(title, action, face, chosen=chosen)

    def _preview(self, deal: Deal) -> Widget:
        """The top cards of each hand, and a sentence about them."""
        face_down, named = self.choices.source in (RANDOM, *KINDS), self.choices.named(deal)
        hands = tuple(
            (named.name(seat), tuple(BACK if face_down else str(card) for card in hand))
            for seat, hand in enumerate(deal.hands)
        )
        return Panel(
            Drawing(draw_hands, hands).sized(height=LOWEST_HANDS).grown(),
            Column(Text(self._describe(deal), theme.SMALL, theme.DIM, "centre"), pad=theme.GAP),
            gap=0,
            pad=0,
            radius=theme.RADIUS,
        )

    def _describe(self, deal: Deal) -> str:
        source = self.choices.source
        if source in KINDS:
            return f"{KINDS[source].description} Parlour tries deal numbers until it finds such a game."
        if source == RANDOM:
            return "The whole deck is shuffled, and dealt face down."
        if source == NUMBERED:
            return f"Deal {deal.seed}: the same cards on every computer."
        notes = "".join(f" Note: {note[:LONGEST_NOTE]}." for note in deal.notes)
        return self._examples.get(source, f"Your own {counted(deal.size, 'card')}, top card first.{notes}")

    def _choose(self, source: str) -> None:
        self.choices.choose(source)
        self._refusal = ""

    def _if_playable(self, action: Callable[[], None]) -> None:
        """If the chosen cards do not suit the players, the page shows why."""
        self._refusal = ""
        try:
            action()
        except DeckError:
            self.services.sound.play("refuse")

    def _open_survey(self) -> None:
        self.navigator.push(SurveyPage(self.navigator, self.services, self.choices))

    def _start(self) -> None:
        kind = KINDS.get(self.choices.source)
        sitting = Sitting(self.choices.source if kind else "")

        def watch(game: Game) -> None:
            self.navigator.replace(self, WarScreen(self.navigator, self.services, game, sitting=sitting))

        find_game(self, self.choices.game(self.choices.cards()), kind, watch)


def _fault(text: str) -> Widget:
    """Why some cards cannot be played."""
    words = Row(Icon("warning", theme.ALERT), Text(text, colour=theme.ALERT).grown(), gap=theme.PAD)
    return Panel(words.grown())
