"""Writing games down for tests: each hand is a text of cards, top card first."""

from itertools import product
from typing import get_args

from hypothesis import strategies

from parlour.war import Deal, Game, Rules, parse_deck
from parlour.war.cards import DECK
from parlour.war.rules import Pickup, Short, Ties

HOUSE_RULES = list(product(get_args(Ties), get_args(Short), get_args(Pickup)))
# Few ranks make many ties, so a handful of cards meets every rule.
LOW_CARDS = [card for card in DECK if card.rank <= 5]


def dealt(*hands: str) -> Deal:
    return parse_deck("\n".join(map("{}: {}".format, ["Ann", "Bo", "Cy", "Di"], hands)))


def after(steps: int, *hands: str, **rules) -> Game:
    game = Game(dealt(*hands), Rules(**rules))
    for _ in range(steps):
        game.advance()
    return game


def written(groups) -> list[str]:
    return [" ".join(map(str, cards)) for cards in groups]


@strategies.composite
def small_games(draw) -> tuple[Deal, Rules]:
    players = draw(strategies.integers(2, 4))
    cards = draw(strategies.permutations(LOW_CARDS))[: draw(strategies.integers(players, 12))]
    rules = Rules(draw(strategies.integers(1, 4)), *draw(strategies.sampled_from(HOUSE_RULES)))
    return Deal.from_deck(cards, players, draw(strategies.integers(0, 99))), rules
