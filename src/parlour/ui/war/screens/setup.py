"""Setting up a game of War: the cards, the players and the house rules."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from parlour.rng import MAX_SEED, check_seed
from parlour.store.examples import NAMES, examples
from parlour.store.text import TextError, read_text
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.input import Dropped, Input, Pasted
from parlour.ui.toolkit.screens import DIGITS, Page, ScreenStack, TextEntry
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Choice, Widget, place
from parlour.ui.war.choices import NUMBERED, OWN, RANDOM, Choices, players_choice
from parlour.ui.war.drawing.preview import draw_fault, draw_preview
from parlour.war import DeckError, Rules, parse_deck
from parlour.war.cards import Cards
from parlour.war.deal import PLAYERS
from parlour.war.rules import WAR_CARDS
from parlour.words import LONGEST_NAME, SIZE_LIMIT, clean_name, counted

PRESETS = {"Standard rules": Rules(), "Three down, one up": Rules(4, "highest", "loses")}
HOUSE_RULES: dict[str, tuple[str, Mapping[Any, str]]] = {
    "war_cards": ("A tied player lays", {count: counted(count, "card") for count in WAR_CARDS}),
    "war_ties": ("A war starts on", {"any": "Any tie", "highest": "The highest tie"}),
    "war_short": (
        "Too short for a war",
        {"last-card": "Keeps the last card", "loses": "Loses the round", "draw": "Draws the game"},
    ),
    "war_pickup": (
        "Pot is picked up",
        {"winner": "Winner's pile first", "seat": "In seat order", "shuffle": "Shuffled"},
    ),
}

LABEL_HEIGHT = 20
GAP = 6
TALLEST_ROW = 54
PEOPLE_ROWS = 8  # of controls, under two labels
TALL_PEOPLE_HEIGHT = 450


class SetupPage(Page):
    """A deck can also be pasted here, or dropped on the window."""

    heading = "Set up War"

    def __init__(self, stack: ScreenStack, services: Services, choices: Choices) -> None:
        super().__init__(stack, services)
        self.choices = choices
        self.error = ""
        self._examples = {example.name: example for example in examples()}
        self._sources = {
            RANDOM: Button("Random deal", partial(self._choose, RANDOM)),
            NUMBERED: Button("Deal number…", self._ask_number),
            OWN: Button("Your own cards…", self._ask_cards),
            **{name: Button(self._examples[name].title, partial(self._choose, name)) for name in NAMES},
        }
        self._players = players_choice(choices)
        self._players.changed = self._reconsider
        self._names = [Button("", partial(self._ask_name, seat), "pencil") for seat in range(PLAYERS[-1])]
        self._presets = [Button(name, partial(self._use, rules)) for name, rules in PRESETS.items()]
        self._rules = [
            Choice(label, options, services.settings, setting, stack.refresh, share=0.54)
            for setting, (label, options) in HOUSE_RULES.items()
        ]
        self.buttons = [Button("Deal", self._start, "play", strong=True)]
        self.form.focus = self.buttons[0]
        self._labels: list[tuple[str, Box]] = []
        self._preview = NOWHERE
        self._hands: tuple[Cards, ...] = ()

    def fill(self, body: Box) -> list[Widget]:
        """The cards on one side, the players and the rules on the other."""
        cards, people = body.columns(REST, REST, gap=theme.MARGIN)
        if body.tall:
            cards, people = body.rows(REST, TALL_PEOPLE_HEIGHT, gap=theme.GAP)
        row: float = theme.CONTROL
        cards_label, kinds, examples_label, shipped, self._preview = cards.rows(
            LABEL_HEIGHT, row, LABEL_HEIGHT, 3 * row + 2 * GAP, REST, gap=GAP
        )
        place(list(self._sources.values()), kinds.grid(3, 1, GAP) + shipped.grid(2, 3, GAP))
        row = min(TALLEST_ROW, (people.h - 2 * LABEL_HEIGHT - GAP) / PEOPLE_ROWS - GAP)
        people_label, self._players.box, names, rules_label, presets, rules = people.rows(
            LABEL_HEIGHT, row, 2 * row + GAP, LABEL_HEIGHT, row, 4 * row + 3 * GAP, gap=GAP
        )
        place(self._names, names.grid(2, 2, GAP))
        place(self._presets, presets.grid(2, 1, GAP))
        place(self._rules, rules.grid(1, 4, GAP))
        titles = "CARDS", "EXAMPLES", "PLAYERS AND THEIR NAMES", "HOUSE RULES"
        self._labels = list(
            zip(titles, (cards_label, examples_label, people_label, rules_label), strict=True)
        )
        return [*self._sources.values(), self._players, *self._names, *self._presets, *self._rules]

    def handle(self, event: Input) -> None:
        """Pasted text, or a dropped file, is a deck."""
        if isinstance(event, Pasted):
            self._take(event.text, "The pasted text: ")
        elif isinstance(event, Dropped):
            self._take_file(event.path)
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        """The form, and the chosen cards or what is wrong with them."""
        super().draw(canvas)
        for title, box in self._labels:
            canvas.text(title, box, theme.LABEL, theme.DIM)
        if self.error:
            draw_fault(canvas, self._preview, self.error)
        else:
            face_down = self.choices.source == RANDOM
            canvas.layer(draw_preview, self._preview, self._description, self._hands, face_down)

    @property
    def _description(self) -> str:
        choices = self.choices
        if choices.source == RANDOM:
            return "A new shuffle each time. You can also paste cards here, or drop a file of them."
        if choices.source == NUMBERED:
            return f"Deal {choices.seed}: the same cards on every computer."
        if choices.source == OWN:
            return f"Your own {counted(sum(map(len, self._hands)), 'card')}, top card first."
        return self._examples[choices.source].description

    def load(self) -> None:
        """Make the buttons and the preview show what is chosen."""
        choices = self.choices
        for source, button in self._sources.items():
            button.strong, button.icon = (True, "tick") if source == choices.source else (False, "")
        for button, rules in zip(self._presets, PRESETS.values(), strict=True):
            button.strong, button.icon = (True, "tick") if rules == choices.rules else (False, "")
        self._players.enabled = choices.source not in NAMES
        try:
            deal, named_by_deck = choices.deal(), bool(choices.cards().names)
        except DeckError as error:
            self.error = str(error)
            return
        self._hands = deal.hands
        for seat, button in enumerate(self._names):
            button.label = deal.name(seat)
            button.enabled = seat < len(deal.hands) and not named_by_deck

    def _reconsider(self) -> None:
        self.error = ""
        self.stack.refresh()

    def _choose(self, source: str) -> None:
        self.choices.source = source
        self._reconsider()

    def _use(self, rules: Rules) -> None:
        self.choices.rules = rules
        self.stack.refresh()

    def _take_file(self, path: Path) -> None:
        """Choose the cards in a file, or show why not."""
        try:
            self._take(read_text(path), f"{path.name}: ")
        except TextError as error:
            self.error = f"{path.name} {error}"

    def _take(self, text: str, origin: str) -> None:
        try:
            self._accept_cards(text)
        except DeckError as error:
            self.error = f"{origin}{error}"

    def _accept_cards(self, text: str) -> None:
        self.choices.take_own(text, parse_deck(text))
        self._reconsider()

    def _ask_cards(self) -> None:
        prompt = "Cards in the order of dealing, such as AS 10H KD"
        self.stack.push(
            TextEntry(
                self.stack, self.services.sound, prompt, self.choices.own_text, SIZE_LIMIT, self._accept_cards
            )
        )

    def _ask_number(self) -> None:
        def accept(text: str) -> None:
            if not text.strip().isdecimal():
                raise ValueError("A deal's number is made of digits only.")
            check_seed(int(text))
            self.choices.seed = int(text)
            self._choose(NUMBERED)

        shown = str(self.choices.seed) if self.choices.source == NUMBERED else ""
        self.stack.push(
            TextEntry(
                self.stack,
                self.services.sound,
                "The deal's number",
                shown,
                len(str(MAX_SEED)),
                accept,
                DIGITS,
            )
        )

    def _ask_name(self, seat: int) -> None:
        def accept(text: str) -> None:
            names = self.services.settings.war_names
            names += [""] * (seat + 1 - len(names))
            names[seat] = clean_name(text)

        self.stack.push(
            TextEntry(
                self.stack,
                self.services.sound,
                f"Name for seat {seat + 1}",
                self._names[seat].label,
                LONGEST_NAME,
                accept,
            )
        )

    def _start(self) -> None:
        try:
            game = self.choices.game()
        except DeckError as error:
            self.error = str(error)
            self.services.sound.play("refuse")
        else:
            self.stack.open(game, instead_of=self)
