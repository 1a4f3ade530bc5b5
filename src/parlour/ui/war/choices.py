"""What the launcher and War's set-up page have chosen for the next game."""

from dataclasses import replace

from parlour.entropy import fresh_seed
from parlour.store.examples import NAMES, example
from parlour.store.settings.values import Settings
from parlour.ui.toolkit.widgets import OPTIONS_SHARE, Segments
from parlour.war import Deal, Game, Rules, parse_deck
from parlour.war.deal import PLAYERS

RANDOM, NUMBERED, OWN = "random", "numbered", "own"


class Choices:
    """`source` is one of the three above, or an example's name. Players and rules are settings."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.source = RANDOM
        self.seed = 0
        self.own_text = ""

    @property
    def rules(self) -> Rules:
        """The house rules."""
        settings = self.settings
        return Rules(settings.war_cards, settings.war_ties, settings.war_short, settings.war_pickup)

    @rules.setter
    def rules(self, rules: Rules) -> None:
        settings = self.settings
        settings.war_cards, settings.war_ties = rules.war_cards, rules.ties
        settings.war_short, settings.war_pickup = rules.short, rules.pickup

    def take_own(self, text: str, deal: Deal) -> None:
        """Choose the cards in a text, which reads as `deal`."""
        self.source, self.own_text = OWN, text
        if deal.names:  # named hands say how many play
            self.settings.war_players = len(deal.hands)

    def cards(self) -> Deal:
        """The chosen cards, dealt. Raises `DeckError` if they do not suit the number of players."""
        players = self.settings.war_players
        if self.source in NAMES:
            return example(self.source).deal
        if self.source == OWN:
            return parse_deck(self.own_text, players)
        return Deal.from_seed(self.seed if self.source == NUMBERED else fresh_seed(), players)

    def deal(self) -> Deal:
        """The cards with the players' names, unless the deck has names of its own."""
        deal = self.cards()
        return deal if deal.names else replace(deal, names=tuple(self.settings.war_names[: len(deal.hands)]))

    def game(self) -> Game:
        """The game, ready to start."""
        return Game(self.deal(), self.rules)


def players_choice(choices: Choices) -> Segments:
    """Two, three or four."""
    counts = {count: str(count) for count in PLAYERS}
    return Segments("Players", counts, choices.settings, "war_players", share=OPTIONS_SHARE)
