"""What the launcher or War's set-up pages have chosen for the next game."""

from dataclasses import replace

from parlour.entropy import fresh_seed
from parlour.store.examples import NAMES, example
from parlour.store.settings.values import Settings
from parlour.war import Card, Deal, Game, Rules, parse_deck
from parlour.war.cards import Cards
from parlour.war.deal import player_name

RANDOM = "random"
NUMBERED = "numbered"
OWN = "own"
PICKED = "picked"


class Choices:
    """The cards for the next game, and a view of the settings that hold its players and rules.

    `source` says where the cards come from: one of the four above, one of the `KINDS`, or an example's name.
    """

    def __init__(self, settings: Settings, source: str = RANDOM) -> None:
        self.settings = settings
        self.source = source
        self.seed = 0  # of a NUMBERED deal
        self.own_text = ""  # OWN cards, as they were typed or pasted
        self._picked: list[list[Card]] = []  # PICKED packs, by seat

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

    def name(self, seat: int) -> str:
        """What the settings call the player in a seat."""
        return player_name(self.settings.war_names, seat)

    def choose(self, source: str) -> None:
        """Choose cards that need nothing more to be given."""
        self.source = source

    def take_number(self, seed: int) -> None:
        """Choose a deal by its number."""
        self.source, self.seed = NUMBERED, seed

    def take_picked(self, packs: list[list[Card]]) -> None:
        """Keep packs that were picked card by card, and choose them if they can be played."""
        self._picked = packs
        if all(packs):
            self.source = PICKED
        elif self.source == PICKED:
            self.source = RANDOM

    def picked_packs(self) -> tuple[Cards, ...]:
        """The picked cards of each player."""
        players = self.settings.war_players
        return tuple(map(tuple, self._picked + [[]] * players))[:players]

    def take_own(self, text: str) -> None:
        """Choose the cards in a text, or raise `DeckError`."""
        deal = parse_deck(text)
        self.source, self.own_text = OWN, text
        if deal.names:  # named hands say how many play
            self.settings.war_players = len(deal.hands)

    def cards(self) -> Deal:
        """The chosen cards, dealt. Raises `DeckError` if they do not suit the number of players.

        For one of the `KINDS` this is any random deal: `find_game` searches on from it.
        """
        players = self.settings.war_players
        if self.source in NAMES:
            return example(self.source).deal
        if self.source == OWN:
            return parse_deck(self.own_text, players)
        if self.source == PICKED:
            return Deal(self.picked_packs())
        return Deal.from_seed(self.seed if self.source == NUMBERED else fresh_seed(), players)

    def game(self, deal: Deal) -> Game:
        """A game of these cards, with the chosen names and rules."""
        return Game(self.named(deal), self.rules)

    def named(self, deal: Deal) -> Deal:
        """The cards with the players' names. A deck's own names come before those in the settings."""
        return deal if deal.names else replace(deal, names=tuple(self.settings.war_names[: len(deal.hands)]))
