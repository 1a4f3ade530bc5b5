"""The small things that War's set-up asks for: a deal's number, cards as text, names, and an example."""

from collections.abc import Callable, Mapping
from functools import partial

from typing_extensions import override

from parlour.rng import MAX_SEED, check_seed
from parlour.store.examples import examples
from parlour.ui.toolkit.screens import DIGITS, Navigator, Screen, Sheet, TextEntry, ask
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Widget
from parlour.ui.war.choices import NUMBERED, Choices
from parlour.ui.war.screens.card_picker import CardPicker
from parlour.words import LONGEST_NAME, SIZE_LIMIT, clean_name


class Questions:
    """The dialogs of the set-up page. Each method opens one, which puts its answer into the `choices`."""

    def __init__(self, navigator: Navigator, services: Services, choices: Choices) -> None:
        self._navigator = navigator
        self._services = services
        self._choices = choices

    def own_cards(self) -> None:
        """How to give cards."""
        ways: dict[str, Callable[[], object]] = {
            "Pick from the 52 cards": self._pick,
            "Type or paste cards": self._text,
            "A deal number": self._number,
        }
        if choose_file := self._services.platform.choose_file:
            ways["Open a file of cards"] = choose_file
        dropping = "" if self._navigator.touching else "You can also drop a file of cards on the window."
        self._offer("Your own cards", ways, dropping)

    def example(self) -> None:
        """Which of the decks that ship."""
        decks = {each.title: partial(self._choices.choose, each.name) for each in examples()}
        self._offer("Examples", decks)

    def names(self) -> None:
        """Whose name to change."""
        self._navigator.push(NamesDialog(self._navigator, self._services, self._choices))

    def _pick(self) -> None:
        self._navigator.push(CardPicker(self._navigator, self._services, self._choices))

    def _text(self) -> None:
        self._navigator.push(CardsEntry(self._navigator, self._services, self._choices))

    def _number(self) -> None:
        choices = self._choices

        def accept(text: str) -> None:
            if not text.strip().isdecimal():
                raise ValueError("A deal's number is made of digits only.")
            check_seed(int(text))
            choices.take_number(int(text))

        shown, longest = str(choices.chosen.seed) if choices.source == NUMBERED else "", len(str(MAX_SEED))
        self._navigator.push(
            TextEntry(self._navigator, self._services, "The deal's number", shown, longest, accept, DIGITS)
        )

    def _offer(self, heading: str, answers: Mapping[str, Callable[[], object]], message: str = "") -> None:
        buttons = (Button(name, action) for name, action in answers.items())
        ask(self._navigator, heading, *buttons, Button("Back", icon="left"), message=message)


class CardsEntry(TextEntry):
    """The dialog for typing cards. A deck takes long to type, so the text is kept as it grows."""

    def __init__(self, navigator: Navigator, services: Services, choices: Choices) -> None:
        prompt = "Cards in the order of dealing, such as AS 10H KD"
        super().__init__(navigator, services, prompt, choices.chosen.typing, SIZE_LIMIT, choices.take_own)
        self._choices = choices

    @override
    def update(self, seconds: float) -> bool:
        self.save()
        return False

    @override
    def save(self) -> None:
        self._choices.take_typing(self.field.text)


class NamesDialog(Screen):
    """A dialog with a button for each player's name."""

    overlay = True

    def __init__(self, navigator: Navigator, services: Services, choices: Choices) -> None:
        super().__init__(navigator, services)
        self._choices = choices

    @override
    def compose(self) -> Widget:
        seats = range(self.services.settings.war_players)
        return Sheet(
            "Names",
            *(Button(self._choices.name(seat), partial(self._ask, seat), "pencil") for seat in seats),
            Button("Done", self.back, strong=True),
        )

    def _ask(self, seat: int) -> None:
        def accept(text: str) -> None:
            names = self.services.settings.war_names
            names += [""] * (seat + 1 - len(names))
            names[seat] = clean_name(text)

        prompt, name = f"Name for seat {seat + 1}", self._choices.name(seat)
        self.navigator.push(TextEntry(self.navigator, self.services, prompt, name, LONGEST_NAME, accept))
