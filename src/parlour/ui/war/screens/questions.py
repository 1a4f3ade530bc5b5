"""The small things that War's set-up asks for: a deal's number, cards as text, names, and an example."""

from collections.abc import Callable, Mapping
from functools import partial

from parlour.rng import MAX_SEED, check_seed
from parlour.store.examples import examples
from parlour.ui.toolkit.old_screens import DIGITS, Dialog, ScreenStack, TextEntry
from parlour.ui.toolkit.old_widgets import Button
from parlour.ui.toolkit.sound import Sound
from parlour.ui.war.choices import NUMBERED, Choices
from parlour.words import LONGEST_NAME, SIZE_LIMIT, clean_name


class Questions:
    """Each method opens a dialog, which puts its answer into the `choices`."""

    def __init__(self, stack: ScreenStack, sound: Sound, choices: Choices) -> None:
        self._stack, self._sound, self._choices = stack, sound, choices

    def own_cards(self, pick: Callable[[], object]) -> None:
        """How to give cards. `pick` opens the page for picking them."""
        ways = {
            "Pick from the 52 cards": pick,
            "Type or paste cards": self.text,
            "A deal number": self.number,
        }
        self._offer("Your own cards", ways, "You can also drop a file of cards on the window.")

    def example(self) -> None:
        """Which of the decks that ship."""
        self._offer(
            "Examples",
            {each.title: partial(setattr, self._choices, "source", each.name) for each in examples()},
        )

    def names(self) -> None:
        """Whose name to change."""
        self._stack.push(NamesDialog(self._stack, self._sound, self._choices))

    def text(self) -> None:
        """Cards, written out."""
        prompt, choices = "Cards in the order of dealing, such as AS 10H KD", self._choices
        self._stack.push(
            TextEntry(self._stack, self._sound, prompt, choices.own_text, SIZE_LIMIT, choices.take_own)
        )

    def number(self) -> None:
        """A deal's number."""
        choices = self._choices

        def accept(text: str) -> None:
            if not text.strip().isdecimal():
                raise ValueError("A deal's number is made of digits only.")
            check_seed(int(text))
            choices.source, choices.seed = NUMBERED, int(text)

        shown, longest = str(choices.seed) if choices.source == NUMBERED else "", len(str(MAX_SEED))
        self._stack.push(
            TextEntry(self._stack, self._sound, "The deal's number", shown, longest, accept, DIGITS)
        )

    def _offer(self, heading: str, answers: Mapping[str, Callable[[], object]], message: str = "") -> None:
        """A dialog that closes when one of its answers is chosen."""

        def answer(action: Callable[[], object]) -> None:
            self._stack.pop()
            action()
            self._stack.refresh()

        buttons = [Button(label, partial(answer, action)) for label, action in answers.items()]
        buttons.append(Button("Back", self._stack.pop, "left"))
        self._stack.push(Dialog(self._stack, self._sound, heading, buttons, message))


class NamesDialog(Dialog):
    """A button for each player's name."""

    def __init__(self, stack: ScreenStack, sound: Sound, choices: Choices) -> None:
        self._sound, self._choices = sound, choices
        seats = range(choices.settings.war_players)
        self._names = [Button("", partial(self._ask, seat), "pencil") for seat in seats]
        super().__init__(stack, sound, "Names", [*self._names, Button("Done", stack.pop, strong=True)])

    def load(self) -> None:
        """Put the names on the buttons."""
        for seat, button in enumerate(self._names):
            button.label = self._choices.name(seat)

    def _ask(self, seat: int) -> None:
        def accept(text: str) -> None:
            names = self._choices.settings.war_names
            names += [""] * (seat + 1 - len(names))
            names[seat] = clean_name(text)

        prompt, name = f"Name for seat {seat + 1}", self._names[seat].label
        self.stack.push(TextEntry(self.stack, self._sound, prompt, name, LONGEST_NAME, accept))
