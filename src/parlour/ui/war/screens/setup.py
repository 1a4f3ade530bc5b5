"""Setting up a game of War: who plays, and with which cards. The rest is one step further in."""

from collections.abc import Callable, Collection
from functools import partial

from typing_extensions import override

from parlour.language import tr, tr_as, tr_count
from parlour.store.examples import NAMES, examples
from parlour.store.formats.war_records import Sitting
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import Navigator, Page, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import (
    Button,
    CardButton,
    Centred,
    Column,
    Drawing,
    Grid,
    Icon,
    Panel,
    Row,
    Text,
    Widget,
)
from parlour.ui.war.choices import NUMBERED, OWN, PICKED, RANDOM, Choices, players_choice
from parlour.ui.war.drawing.cards import BACK
from parlour.ui.war.drawing.preview import draw_fan, draw_hands
from parlour.ui.war.screens.game import WarScreen
from parlour.ui.war.screens.house_rules import HouseRulesPage
from parlour.ui.war.screens.questions import Questions
from parlour.war import Deal, DeckError
from parlour.war.game import STANDARD_RULES
from parlour.war.study.quick import QUICK, QUICK_ROUNDS

# These sizes are in units.
LARGEST = 1060, 900
FAN_SIZE = 80, 70
NARROWEST_DESCRIBING = 600
LOWEST_HANDS = 90

LONGEST_NOTE = 120  # characters; a note may quote a title of any length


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
        players, example = players_choice(self.services.settings), choices.source in NAMES
        players.enabled = not example  # An example has its own players, and shows one of the standard rules.
        return Page(
            self,
            tr("Set up War"),
            players,
            Grid(*self._sources(), across=2),
            None if pinned else shown.grown(),
            Row(
                Button(
                    tr("Names"), self._questions.names, "pencil", enabled=not (deal and deal.names)
                ).grown(),
                Button(
                    tr("House rules")
                    if example or choices.rules == STANDARD_RULES
                    else tr("House rules (in use)"),
                    lambda: self.navigator.push(HouseRulesPage(self.navigator, self.services, choices)),
                    enabled=not example,
                ).grown(),
            ),
            aside=shown if pinned else None,
            actions=[
                Button(tr_as("deal the cards", "Deal"), self._start, "play", strong=True, autofocus=True)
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
            self._refusal = tr("{name}: {cause}", name=origin, cause=error)
        else:
            self._refusal = ""

    def _sources(self) -> list[Widget]:
        """A card for each way to get cards."""

        def dealt(source: str, title: str, description: str, pictures: tuple[str, ...]) -> Widget:
            return self._source(title, description, pictures, [source], partial(self._choose, source))

        quickly = tr_count("Over within {count} round.", "Over within {count} rounds.", QUICK_ROUNDS)
        return [
            dealt(RANDOM, tr("Random deal"), tr("A new shuffle each time."), (BACK, BACK, BACK)),
            dealt(QUICK, tr("Quick game"), quickly, ("2C", "AS")),
            self._source(
                tr("Examples"),
                tr("Short decks that each show a rule."),
                ("4S", "4H", "KD"),
                NAMES,
                self._questions.example,
            ),
            self._source(
                tr("Your own cards"),
                tr("Pick them, type them, or give a deal number."),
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
        metrics = self.metrics
        # A narrow card leaves its description to the preview.
        roomy = self.navigator.area.w >= NARROWEST_DESCRIBING
        words = Column(
            Text(title, metrics.heading if roomy else metrics.name),
            Text(description, theme.SMALL, theme.TEXT if chosen else theme.DIM) if roomy else None,
            gap=0,
        )
        picture = fan.sized(*(side * metrics.pictures for side in FAN_SIZE))
        face = Row(picture, Centred(words, LARGEST[0]).sized(0).grown(), tick, gap=metrics.gap)
        return CardButton(title, action, face, chosen=chosen, pad=metrics.pad)

    def _preview(self, deal: Deal) -> Widget:
        """The top cards of each hand, and a sentence about them."""
        face_down, named = self.choices.source in (RANDOM, QUICK), self.choices.named(deal)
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
        if source == QUICK:
            return tr_count(
                "Parlour tries deal numbers until one is won within {count} round.",
                "Parlour tries deal numbers until one is won within {count} rounds.",
                QUICK_ROUNDS,
            )
        if source == RANDOM:
            return tr("The whole deck is shuffled, and dealt face down.")
        if source == NUMBERED:
            return tr("Deal {number}: the same cards on every computer.", number=str(deal.seed))
        if source in self._examples:
            return tr(self._examples[source])
        own = tr_count(
            "Your own {count} card, top card first.", "Your own {count} cards, top card first.", deal.size
        )
        return " ".join([own, *(tr("Note: {note}.", note=note[:LONGEST_NOTE]) for note in deal.notes)])

    def _choose(self, source: str) -> None:
        self.choices.choose(source)
        self._refusal = ""

    def _start(self) -> None:
        """If the chosen cards do not suit the players, the page shows why."""
        self._refusal = ""
        try:
            game = self.choices.chosen_game()
        except DeckError:
            self.services.sound.play("refuse")
            return
        sitting = Sitting(QUICK if self.choices.source == QUICK else "")
        self.navigator.replace(self, WarScreen(self.navigator, self.services, game, sitting=sitting))


def _fault(text: str) -> Widget:
    """Why some cards cannot be played."""
    words = Row(Icon("warning", theme.ALERT), Text(text, colour=theme.ALERT).grown(), gap=theme.PAD)
    return Panel(words.grown())
