"""The small things that War's set-up asks for: a deal's number, cards as text, names, and an example."""

from collections.abc import Callable, Mapping
from functools import partial

from typing_extensions import override

from parlour.language import tr
from parlour.rng import MAX_SEED
from parlour.store.examples import examples
from parlour.ui.toolkit.screens import DIGITS, Navigator, Screen, Sheet, TextEntry, ask
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Widget
from parlour.ui.war.choices import NUMBERED, Choices
from parlour.ui.war.screens.card_picker import CardPicker
from parlour.war.deal import player_name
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
            tr("Pick from the 52 cards"): self._pick,
            tr("Type or paste cards"): self._text,
            tr("A deal number"): self._number,
        }
        if choose_file := self._services.platform.choose_file:
            ways[tr("Open a file of cards")] = choose_file
        dropping = "" if self._navigator.touching else tr("You can also drop a file of cards on the window.")
        self._offer(tr("Your own cards"), ways, dropping)

    def example(self) -> None:
        """Which of the decks that ship."""
        decks = {tr(each.title): partial(self._choices.choose, each.name) for each in examples()}
        self._offer(tr("Examples"), decks)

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
                raise ValueError(tr("A deal's number is made of digits only."))
            if int(text) > MAX_SEED:
                raise ValueError(tr("A deal's number is from 0 to {largest}.", largest=str(MAX_SEED)))
            choices.take_number(int(text))

        shown, longest = str(choices.chosen.seed) if choices.source == NUMBERED else "", len(str(MAX_SEED))
        self._navigator.push(
            TextEntry(
                self._navigator, self._services, tr("The deal's number"), shown, longest, accept, DIGITS
            )
        )

    def _offer(self, heading: str, answers: Mapping[str, Callable[[], object]], message: str = "") -> None:
        buttons = (Button(name, action) for name, action in answers.items())
        ask(self._navigator, heading, *buttons, Button(tr("Back"), icon="left"), message=message)


class CardsEntry(TextEntry):
    """The dialog for typing cards. A deck takes long to type, so the text is kept as it grows."""

    def __init__(self, navigator: Navigator, services: Services, choices: Choices) -> None:
        # Translators: decks are written in English, so keep the examples as they are.
        prompt = tr("Cards in the order of dealing, such as AS 10H KD")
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
            tr("Names"),
            *(Button(self._choices.name(seat), partial(self._ask, seat), "pencil") for seat in seats),
            Button(tr("Done"), self.back, strong=True),
        )

    def _ask(self, seat: int) -> None:
        def accept(text: str) -> None:
            names = self.services.settings.war_names
            names += [""] * (seat + 1 - len(names))
            name = clean_name(text)
            # The name that a seat has anyway is not stored, so that it still follows the language.
            names[seat] = "" if name == player_name((), seat) else name

        prompt, name = tr("Name for seat {number}", number=seat + 1), self._choices.name(seat)
        self.navigator.push(TextEntry(self.navigator, self.services, prompt, name, LONGEST_NAME, accept))
