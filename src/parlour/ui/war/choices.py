"""What the launcher or War's set-up pages have chosen for the next game."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from parlour.entropy import fresh_seed
from parlour.language import tr
from parlour.store.bookmarks import WarCards
from parlour.store.examples import NAMES, example
from parlour.store.player_data import PlayerData
from parlour.store.settings.values import Settings
from parlour.ui.toolkit.widgets import Segments
from parlour.war import Card, Deal, Game, Rules, parse_deck
from parlour.war.cards import CARDS_BY_SIGN, Cards
from parlour.war.deal import PLAYERS, player_name
from parlour.war.game import STANDARD_RULES
from parlour.war.study.quick import QUICK, quick_game

RANDOM = "random"
NUMBERED = "numbered"
OWN = "own"
PICKED = "picked"


class Choices:
    """A view of the settings for the players and the rules, and of the bookmark for the cards."""

    def __init__(self, data: PlayerData) -> None:
        self.settings = data.settings
        self._bookmarks = data.bookmarks

    @property
    def chosen(self) -> WarCards:
        """All that the player has said about the cards."""
        return self._bookmarks.war_cards

    @property
    def source(self) -> str:
        """Where the cards come from: one of the four above, `QUICK`, or an example's name."""
        return self.chosen.source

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
        self._change(source=source)

    def take_number(self, seed: int) -> None:
        """Choose a deal by its number."""
        self._change(source=NUMBERED, seed=seed)

    def take_picked(self, packs: Sequence[Sequence[Card]]) -> None:
        """Keep packs that were picked card by card, and choose them if they can be played.

        Seats that are not in use keep their packs, but for any cards that the others have now taken.
        """
        signs = tuple(tuple(map(str, pack)) for pack in packs)
        taken, unused = {sign for pack in signs for sign in pack}, self.chosen.picked[len(packs) :]
        left = (tuple(sign for sign in pack if sign not in taken) for pack in unused)
        source = PICKED if all(packs) else RANDOM if self.source == PICKED else self.source
        self._change(source=source, picked=(*signs, *left))

    def picked_packs(self) -> tuple[Cards, ...]:
        """The picked cards of each player."""
        players = self.settings.war_players
        packs = (self.chosen.picked + ((),) * players)[:players]
        return tuple(tuple(filter(None, map(CARDS_BY_SIGN.get, pack))) for pack in packs)

    def take_typing(self, text: str) -> None:
        """Keep cards that are still being typed."""
        self._change(typing=text)

    def take_own(self, text: str) -> None:
        """Choose the cards in a text, or raise `DeckError`."""
        deal = parse_deck(text)
        self._change(source=OWN, own_text=text, typing=text)
        if deal.names:  # named hands say how many play
            self.settings.war_players = len(deal.hands)

    def cards(self) -> Deal:
        """The chosen cards, dealt. Raises `DeckError` if they do not suit the number of players.

        For a quick game this is any random deal: `quick_game` searches on from it.
        """
        players = self.settings.war_players
        if self.source in NAMES:
            return example(self.source).deal
        if self.source == OWN:
            return parse_deck(self.chosen.own_text, players)
        if self.source == PICKED:
            return Deal(self.picked_packs())
        return Deal.from_seed(self.chosen.seed, players) if self.source == NUMBERED else self.random_cards()

    def random_cards(self) -> Deal:
        """A fresh deal for the players, whichever cards are chosen."""
        return Deal.from_seed(fresh_seed(), self.settings.war_players)

    def game(self, deal: Deal) -> Game:
        """A game of these cards, with the chosen names and rules."""
        return Game(self.named(deal), self.rules)

    def chosen_game(self) -> Game:
        """The game that has been set up. Raises `DeckError`. An example shows one of the standard rules."""
        game = Game(self.named(self.cards()), STANDARD_RULES if self.source in NAMES else self.rules)
        return quick_game(game) if self.source == QUICK else game

    def named(self, deal: Deal) -> Deal:
        """The cards with the players' names. A deck's own names come before those in the settings."""
        return deal if deal.names else replace(deal, names=tuple(self.settings.war_names[: len(deal.hands)]))

    def _change(self, **fields: object) -> None:
        self._bookmarks.war_cards = structs.replace(self.chosen, **fields)


def players_choice(settings: Settings) -> Segments[int]:
    """The choice of how many play."""

    def choose(players: int) -> None:
        settings.war_players = players

    return Segments(
        tr("Players"), {count: str(count) for count in PLAYERS}, settings.war_players, choose, share=1 / 2
    )
