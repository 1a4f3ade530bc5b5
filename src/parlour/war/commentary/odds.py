"""Each seat's chance of winning, from the ranks that it holds and never from their order or the result.

Every rank has a worth, and a seat's chance is its share of all the worth on the table.
`tools/fit_odds.py` fits the numbers, and checks them on other deals.
"""

from parlour import language
from parlour.war.cards import DECK, RANK_SIGNS, Cards
from parlour.war.game import STANDARD_RULES, Game

# From the two to the ace, in hundredths of a percentage point. A low card is worth less than nothing,
# because it makes its owner's aces come round less often.
WORTHS = dict(zip(RANK_SIGNS, [-10, -17, -17, -24, -4, -7, 15, 30, 48, 83, 163, 357, 1884], strict=True))
LEAST_WORTH = 10  # for each card in a pack, since whoever has a card has a chance


def has_odds(game: Game) -> bool:
    """Whether the odds were checked for such a game: the whole deck, under the standard rules."""
    return game.rules == STANDARD_RULES and game.deal.size == len(DECK)


def odds(packs: tuple[Cards, ...]) -> list[float]:
    """By seat, the chance of winning from these packs, between two rounds. The chances add up to 1."""
    strengths = [max(sum(WORTHS[card.rank] for card in pack), LEAST_WORTH * len(pack)) for pack in packs]
    total = sum(strengths)
    return [strength / total for strength in strengths]


def percent(fraction: float) -> str:
    """`38%`. What is still possible is never rounded to 0% or 100%."""
    whole = round(100 * fraction)
    if 0 < fraction < 1 and whole in (0, 100):
        return f">{language.percent(0.99)}" if whole else f"<{language.percent(0.01)}"
    return language.percent(fraction)
