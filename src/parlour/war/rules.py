"""Everyone turns up a card, and the highest takes them all. Equal ranks first go to war with three more.

Those rules are one pure function: `step` turns a position into the next.
A step is one laying of cards: a round's first cards, or one war's. It ends in a verdict.
Seats are counted from 0 here.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from parlour.rng import Generator
from parlour.war.cards import Card, Cards
from parlour.war.deal import Deal

Seats = tuple[int, ...]
Ties = Literal["any", "highest"]
Short = Literal["last-card", "loses", "draw"]
Pickup = Literal["winner", "seat", "shuffle"]

WAR_CARDS = range(1, 13)


@dataclass(frozen=True)
class Rules:
    """The house rules. The defaults are Parlour's standard game."""

    war_cards: int = 3  # how many cards a tied player lays
    ties: Ties = "any"  # which equal ranks start a war
    short: Short = "last-card"  # what becomes of a tied player with too few cards
    pickup: Pickup = "winner"  # the order in which the pot goes under the winner's pack

    def __post_init__(self) -> None:
        if self.war_cards not in WAR_CARDS:
            raise ValueError(f"war_cards is from {WAR_CARDS[0]} to {WAR_CARDS[-1]}, not {self.war_cards!r}")
        for option, kind in ("ties", Ties), ("short", Short), ("pickup", Pickup):
            if (value := getattr(self, option)) not in get_args(kind):
                raise ValueError(f"{option} is one of {', '.join(get_args(kind))}, not {value!r}")


class War(Struct, frozen=True):
    """Equal ranks are showing. The `tied` lay more cards, and those `dropping` then leave the round."""

    tied: Seats
    dropping: Seats = ()


class Won(Struct, frozen=True):
    """The round goes to `seat`. Any seats `stuck` were tied, but had no card left to go to war with."""

    seat: int
    stuck: Seats = ()


class Drawn(Struct, frozen=True):
    """The `short` seats are tied with too few cards for a war, which ends the game by a house rule."""

    short: Seats


Verdict = War | Won | Drawn


class Position(NamedTuple):
    """The table after a step, with all that is needed to draw it or to play on.

    Once a round is won the pot is already under the winner's pack, and `piles` shows what it was.
    """

    packs: tuple[Cards, ...]  # top card first
    piles: tuple[Cards, ...]  # in the order laid: the last card is the one showing
    laid: tuple[int, ...]  # how many cards of each pile this step laid
    contenders: Seats  # who is still in the round
    verdict: Verdict | None  # None before the first step
    round: int
    wars: int  # fought so far in this round
    state: int  # of the generator, for shuffled pickups

    @property
    def pot(self) -> int:
        """How many cards lie on the table."""
        return sum(map(len, self.piles))

    def showing(self, seat: int) -> Card:
        """The face-up card of a seat that has played in this round."""
        return self.piles[seat][-1]


def opening(deal: Deal) -> Position:
    """The position before any card is turned."""
    seats = len(deal.hands)
    return Position(deal.hands, ((),) * seats, (0,) * seats, (), None, 0, 0, deal.state)


def step(position: Position, rules: Rules) -> Position:
    """Lay the next cards, compare all that are showing, and give the pot to the winner if there is one."""
    if isinstance(position.verdict, War):
        position = _fight(position, position.verdict, rules)
    else:
        position = _open_round(position)
    if rules.ties == "highest":
        position = _keep_highest(position)
    position = position._replace(verdict=_compare(position))
    if rules.short != "last-card":
        position = _judge_short_packs(position, rules)
    if isinstance(position.verdict, Won):
        position = _collect(position, position.verdict.seat, rules)
    return position


def _open_round(position: Position) -> Position:
    """Everyone who has a card turns one up. The others are out."""
    players = tuple(seat for seat, pack in enumerate(position.packs) if pack)
    cleared = ((),) * len(position.packs)
    position = position._replace(piles=cleared, contenders=players, round=position.round + 1, wars=0)
    return _lay(position, players, 1)


def _fight(position: Position, war: War, rules: Rules) -> Position:
    """The tied players lay their war cards."""
    position = _lay(position, war.tied, rules.war_cards)
    return position._replace(contenders=_without(position.contenders, war.dropping), wars=position.wars + 1)


def _lay(position: Position, seats: Seats, count: int) -> Position:
    """Move `count` cards from pack to pile. Who has fewer lays those, so their last card stays showing."""
    packs, piles, laid = list(position.packs), list(position.piles), [0] * len(position.packs)
    for seat in seats:
        cards, packs[seat] = packs[seat][:count], packs[seat][count:]
        piles[seat] += cards
        laid[seat] = len(cards)
    return position._replace(packs=tuple(packs), piles=tuple(piles), laid=tuple(laid))


def _compare(position: Position) -> Verdict:
    """The standard rule: any equal ranks start a war, and otherwise the highest card wins.

    All the showing cards are compared, also those of players who were not in the last war.
    """
    tied = _tied(position)
    # One tied player with a card is enough. One without stays in the war, on the card they show.
    if any(position.packs[seat] for seat in tied):
        return War(tied)
    # There is no tie, or one that nobody can add to. Only then can a suit break it.
    return Won(max(position.contenders, key=position.showing), stuck=tied)


def _tied(position: Position) -> Seats:
    """The contenders who show the same rank as another."""
    ranks = [position.showing(seat).rank for seat in position.contenders]
    return tuple(seat for seat in position.contenders if ranks.count(position.showing(seat).rank) > 1)


def _keep_highest(position: Position) -> Position:
    """A house rule: whoever shows less than the highest rank leaves the round before cards are compared."""
    highest = max(position.showing(seat).rank for seat in position.contenders)
    staying = tuple(seat for seat in position.contenders if position.showing(seat).rank == highest)
    return position._replace(contenders=staying)


def _judge_short_packs(position: Position, rules: Rules) -> Position:
    """Two house rules: a tied player with too few cards for a war draws the game, or loses the round."""
    tied = _tied(position)
    short = tuple(seat for seat in tied if len(position.packs[seat]) < rules.war_cards)
    if short and rules.short == "draw":
        return position._replace(verdict=Drawn(short))
    staying = _without(position.contenders, short)
    # Somebody has to take the pot. So if everyone in the round is short of cards, nobody drops out.
    if not short or not staying:
        return position
    if isinstance(position.verdict, War):
        return position._replace(verdict=War(tied, dropping=short))
    # No tied player has a card to lay, so they all drop out at once.
    return position._replace(contenders=staying, verdict=Won(max(staying, key=position.showing), stuck=tied))


def _collect(position: Position, winner: int, rules: Rules) -> Position:
    """Put the pot under the winner's pack."""
    first = winner if rules.pickup == "winner" else 0
    pot = [card for pile in position.piles[first:] + position.piles[:first] for card in pile]
    generator = Generator(position.state)
    if rules.pickup == "shuffle":
        pot = generator.shuffled(pot)
    packs = list(position.packs)
    packs[winner] += tuple(pot)
    return position._replace(packs=tuple(packs), state=generator.state)


def _without(seats: Seats, leaving: Seats) -> Seats:
    return tuple(seat for seat in seats if seat not in leaving)
