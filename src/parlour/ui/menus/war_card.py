"""War in the launcher."""

from parlour.store.examples import examples
from parlour.ui.destinations import Place
from parlour.ui.menus.game_card import GameCard
from parlour.ui.toolkit.screens import ScreenStack
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import OPTIONS_SHARE, Button, Choice
from parlour.ui.war.choices import NUMBERED, OWN, RANDOM, Choices, players_choice
from parlour.ui.war.drawing.help import WAR_HELP, draw_emblem
from parlour.war import DeckError
from parlour.war.game import STANDARD_RULES


class WarCard(GameCard):
    """The players and the cards. The rest of the set-up has a page of its own."""

    def __init__(self, stack: ScreenStack, services: Services, choices: Choices) -> None:
        super().__init__(stack, services, "War", draw_emblem, WAR_HELP)
        self.blurb = "The card game that plays itself."
        self._choices = choices
        self._examples = {example.name: example.title for example in examples()}
        self._players = players_choice(self._choices)
        self._cards = Choice("Cards", {}, self._choices, "source", self.refresh, OPTIONS_SHARE)
        self._setup = Button("", lambda: stack.open(Place.WAR_SETUP))
        self.options = [self._players, self._cards, self._setup]

    def start(self) -> None:
        """If the player's own cards do not suit this many players, the set-up page says why."""
        try:
            game = self._choices.game()
        except DeckError:
            self.stack.open(Place.WAR_SETUP)
        else:
            self.stack.open(game)

    def refresh(self) -> None:
        """Cards given on the set-up page are listed for as long as they are the chosen ones."""
        choices = self._choices
        given = {NUMBERED: f"Deal {choices.seed}", OWN: "Your own cards"}
        chosen = {source: name for source, name in given.items() if source == choices.source}
        self._cards.options = {**chosen, RANDOM: "A random deal", **self._examples}
        self._players.enabled = choices.source not in self._examples
        in_use = "" if choices.rules == STANDARD_RULES else " (in use)"
        self._setup.label = f"Your own cards, names, house rules{in_use}…"
