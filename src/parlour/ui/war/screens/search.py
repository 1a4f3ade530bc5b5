"""Starting the chosen game, after the search for its deal if it needs one."""

from dataclasses import replace

from parlour.ui.toolkit.graphics import Canvas, Timer
from parlour.ui.toolkit.input import Input
from parlour.ui.toolkit.old_screens import Dialog, Screen, ScreenStack
from parlour.ui.toolkit.old_widgets import Button
from parlour.ui.toolkit.sound import Sound
from parlour.ui.war.choices import Choices
from parlour.war.study.worth_seeing import KINDS, DealSearch

STEPS_PER_FRAME = 400  # a few milliseconds' worth
UNSEEN_SECONDS = 0.4  # Most searches end sooner, and a dialog for those would only flicker.


def start_game(stack: ScreenStack, sound: Sound, choices: Choices, instead_of: Screen | None = None) -> None:
    """Open the chosen game, now or when its deal is found. Raises `DeckError` if it cannot be dealt."""
    if choices.source in KINDS:
        stack.push(SearchDialog(stack, sound, choices, instead_of))
    else:
        stack.open(choices.game(choices.cards()), instead_of)


class SearchDialog(Dialog):
    """The wait for a deal of the chosen kind. It searches a little in each frame."""

    def __init__(self, stack: ScreenStack, sound: Sound, choices: Choices, instead_of: Screen | None) -> None:
        self._choices, self._instead_of = choices, instead_of
        self._random_deal = deal = choices.cards()
        self._search = DealSearch(KINDS[choices.source], deal.seed, len(deal.hands), choices.rules)
        self._wanted = self._search.kind.title.lower()
        self._unseen = Timer(UNSEEN_SECONDS)
        buttons = [Button("Cancel", self.dismiss)]
        super().__init__(stack, sound, "Dealing…", buttons, f"Looking for a {self._wanted}.")

    def handle(self, event: Input) -> None:
        """A double click must not press a button that cannot be seen yet."""
        if self._unseen.done:
            super().handle(event)

    def update(self, seconds: float) -> bool:
        """Search on, and open the game when the search ends."""
        if not self.on_top:
            return False
        self._unseen.age += seconds
        self._search.advance(STEPS_PER_FRAME)
        if self._search.done:
            note = f"no {self._wanted} was found under these rules, so this is a random deal"
            deal = self._search.found or replace(self._random_deal, notes=(note,))
            self.stack.open(self._choices.game(deal), instead_of=self._instead_of or self)
        return True

    def draw(self, canvas: Canvas) -> None:
        """Nothing, until the wait is long enough to notice."""
        if self._unseen.done:
            super().draw(canvas)
