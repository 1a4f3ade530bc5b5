"""Setting up a game of War: who plays, and with which cards. The rest is one step further in."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from parlour.store.examples import NAMES, examples
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.input import Input, Pasted
from parlour.ui.toolkit.old_screens import Page, ScreenStack
from parlour.ui.toolkit.old_widgets import OPTIONS_SHARE, Button, Segments, Widget, place
from parlour.ui.toolkit.services import Services
from parlour.ui.war.choices import NUMBERED, OWN, PICKED, RANDOM, Choices
from parlour.ui.war.drawing.cards import BACK
from parlour.ui.war.drawing.preview import Hand, draw_fan, draw_fault, draw_preview
from parlour.ui.war.screens.card_picker import CardPicker
from parlour.ui.war.screens.house_rules import HouseRulesPage
from parlour.ui.war.screens.questions import Questions
from parlour.ui.war.screens.search import start_game
from parlour.ui.war.screens.survey import SurveyPage
from parlour.war import Deal, DeckError
from parlour.war.deal import PLAYERS
from parlour.war.game import STANDARD_RULES
from parlour.war.study.worth_seeing import KINDS
from parlour.words import counted

TILE_HEIGHT, PICTURE_WIDTH, TITLE_HEIGHT, TICK_SIZE = 104, 88, 30, 18  # units
PADDING = theme.GAP + 2  # inside a tile
LONGEST_NOTE = 120  # characters; a note may quote a title of any length
FAN_SHAPE = 0.85  # its height, as a share of its width
TITLE = theme.HEADING._replace(size=20)
KIND_PICTURES = {"quick": ("2C", "AS"), "comeback": ("3D", "8C", "KH"), "triple war": ("7S", "7H", "7C")}


@dataclass(eq=False, repr=False)
class SourceTile(Button):
    """One way to get cards. It is `strong` while the choice is one of its `sources`."""

    description: str = ""
    pictures: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """A fan of cards, beside the title and one sentence."""
        canvas.panel(self.box, theme.CHOSEN if self.strong else theme.RAISED)
        if focused:
            canvas.outline(self.box, theme.ACCENT)
        picture, words = self.box.inset(PADDING).columns(PICTURE_WIDTH, REST, gap=PADDING)
        draw_fan(canvas, picture.middle(picture.w, picture.w * FAN_SHAPE), self.pictures)
        heading, description = words.rows(TITLE_HEIGHT, REST)
        title, tick = heading.columns(REST, TICK_SIZE)
        canvas.text(self.label, title, TITLE)
        canvas.text(
            self.description, description, theme.SMALL, theme.TEXT if self.strong else theme.DIM, top=True
        )
        if self.strong:
            canvas.icon("tick", tick, theme.ACCENT)


class SetupPage(Page):
    """The page that chooses a game's players and cards. A deck can also be pasted, or dropped as a file."""

    heading = "Set up War"
    largest = 1060, 900

    def __init__(self, stack: ScreenStack, services: Services, choices: Choices) -> None:
        super().__init__(stack, services)
        self.choices = choices
        self.error = ""
        self._examples = {example.name: example.description for example in examples()}
        questions = Questions(stack, services.sound, choices)
        counts = {count: str(count) for count in PLAYERS}
        self._players = Segments(
            "Players", counts, services.settings, "war_players", stack.refresh, OPTIONS_SHARE
        )
        self._tiles = self._make_tiles(questions)
        self._names = Button("Names", questions.names, "pencil")
        self._rules = Button("", lambda: stack.push(HouseRulesPage(stack, services, choices)))
        self._survey = Button("What usually happens?", partial(self._if_playable, self._open_survey))
        self.buttons = [Button("Deal", partial(self._if_playable, self._start), "play", strong=True)]
        self.form.focus = self.buttons[0]
        self._preview = NOWHERE
        self._description = ""
        self._hands: tuple[Hand, ...] = ()

    def load(self) -> None:
        """Make the buttons and the preview show what is chosen."""
        choices, self.error = self.choices, ""
        for tile in self._tiles:
            tile.strong = choices.source in tile.sources
        self._players.enabled = choices.source not in NAMES
        self._rules.label = "House rules" if choices.rules == STANDARD_RULES else "House rules (in use)"
        try:
            deal, self._names.enabled = choices.deal(), not choices.cards().names
        except DeckError as error:
            self.error = str(error)
            return
        face_down = choices.source in (RANDOM, *KINDS)
        self._description = self._describe(deal)
        self._hands = tuple(
            (deal.name(seat), tuple(BACK if face_down else str(card) for card in hand))
            for seat, hand in enumerate(deal.hands)
        )

    def fill(self, body: Box) -> list[Widget]:
        """The players, the ways to get cards, what they give, and the steps further in."""
        across, down = (2, 3) if body.tall else (3, 2)
        tiles_height = down * (TILE_HEIGHT + theme.GAP) - theme.GAP
        self._players.box, tiles, self._preview, further = body.rows(
            theme.CONTROL, tiles_height, REST, theme.CONTROL, gap=theme.GAP
        )
        place(self._tiles, tiles.grid(across, down, theme.GAP))
        buttons = [self._names, self._rules, self._survey]
        place(buttons, further.grid(len(buttons), 1, theme.GAP))
        return [self._players, *self._tiles, *buttons]

    def handle(self, event: Input) -> None:
        """Pasted text is a deck."""
        if isinstance(event, Pasted):
            self.take_deck(event.text, "The pasted text")
        else:
            super().handle(event)

    def take_deck(self, text: str, origin: str) -> None:
        """Choose the cards in a text, or show why not. `origin` names the text in that message."""
        try:
            self.choices.take_own(text)
        except DeckError as error:
            self.error = f"{origin}: {error}"
        else:
            self.stack.refresh()

    def draw(self, canvas: Canvas) -> None:
        """The form, and the chosen cards or what is wrong with them."""
        super().draw(canvas)
        if self.error:
            draw_fault(canvas, self._preview, self.error)
        else:
            canvas.layer(draw_preview, self._preview, self._description, self._hands)

    def _make_tiles(self, questions: Questions) -> list[SourceTile]:
        def dealt(source: str, title: str, description: str, pictures: tuple[str, ...]) -> SourceTile:
            choose = partial(self._choose, source)
            return SourceTile(title, choose, description=description, pictures=pictures, sources=(source,))

        return [
            dealt(RANDOM, "Random deal", "A new shuffle each time.", (BACK, BACK, BACK)),
            *(dealt(name, kind.title, kind.description, KIND_PICTURES[name]) for name, kind in KINDS.items()),
            SourceTile(
                "Examples",
                questions.example,
                description="Short decks that each show a rule.",
                pictures=("4S", "4H", "KD"),
                sources=tuple(NAMES),
            ),
            SourceTile(
                "Your own cards",
                partial(questions.own_cards, pick=self._open_picker),
                description="Pick them, type them, or give a deal number.",
                pictures=("JC", "QD", "KS"),
                sources=(NUMBERED, OWN, PICKED),
            ),
        ]

    def _describe(self, deal: Deal) -> str:
        source = self.choices.source
        if source in KINDS:
            return "Parlour tries deal numbers until it finds such a game, a new one each time."
        if source == RANDOM:
            return "The whole deck is shuffled, and dealt face down."
        if source == NUMBERED:
            return f"Deal {deal.seed}: the same cards on every computer."
        notes = "".join(f" Note: {note[:LONGEST_NOTE]}." for note in deal.notes)
        return self._examples.get(source, f"Your own {counted(deal.size, 'card')}, top card first.{notes}")

    def _choose(self, source: str) -> None:
        self.choices.source = source
        self.stack.refresh()

    def _if_playable(self, action: Callable[[], None]) -> None:
        try:
            action()
        except DeckError as error:
            self.error = str(error)
            self.services.sound.play("refuse")

    def _open_picker(self) -> None:
        self.stack.push(CardPicker(self.stack, self.services, self.choices))

    def _open_survey(self) -> None:
        self.stack.push(SurveyPage(self.stack, self.services, self.choices))

    def _start(self) -> None:
        start_game(self.stack, self.services.sound, self.choices, instead_of=self)
