"""Who holds which cards when a game starts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from parlour.language import tr
from parlour.rng import Generator, check_seed
from parlour.war.cards import DECK, Card, Cards

PLAYERS = range(2, 5)


class DeckError(ValueError):
    """Cards that cannot be read or played. The message names the place and the cause."""


@dataclass(frozen=True)
class Deal:
    """The players' hands, each top card first, and their names.

    `seed` is the deal's number if it is `numbered`. For given cards it only steers shuffled pickups.
    `notes` are for whoever asked for these cards, such as that a title was skipped. They are not stored.
    `built_in_names` are Parlour's own, so they are stored in English and shown translated.
    """

    hands: tuple[Cards, ...]
    seed: int = 0
    names: tuple[str, ...] = ()
    numbered: bool = False
    notes: tuple[str, ...] = field(default=(), compare=False, repr=False)
    built_in_names: bool = field(default=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        check_seed(self.seed)
        _check_players(len(self.hands))
        for seat, hand in enumerate(self.hands):
            if not hand:
                raise DeckError(
                    tr("{name} has no card: every player needs at least one", name=self.name(seat))
                )
        for card, copies in Counter(card for hand in self.hands for card in hand).items():
            if copies > 1:
                raise DeckError(tr("{card} is given twice", card=card))

    @classmethod
    def from_deck(cls, deck: Sequence[Card], players: int = 2, seed: int = 0) -> Self:
        """Deal one card at a time from the front of `deck`, seat 1 first."""
        _check_players(players)
        return cls(tuple(tuple(deck[seat::players]) for seat in range(players)), seed)

    @classmethod
    def from_seed(cls, seed: int, players: int = 2) -> Self:
        """The deal with the number `seed`: the same cards on every machine, in every release."""
        return replace(cls.from_deck(Generator(seed).shuffled(DECK), players, seed), numbered=True)

    def dealt_again(self, seed: int) -> Self:
        """The deal with the number `seed`, for the same players."""
        fresh = self.from_seed(seed, len(self.hands))
        return replace(fresh, names=self.names, built_in_names=self.built_in_names)

    def name(self, seat: int) -> str:
        """What to call the player in `seat`, counted from 0."""
        return player_name(tuple(map(tr, self.names)) if self.built_in_names else self.names, seat)

    @property
    def size(self) -> int:
        """How many cards are in play."""
        return sum(map(len, self.hands))

    @property
    def state(self) -> int:
        """Where the generator stands when play begins: it goes on from the shuffle, if there was one."""
        generator = Generator(self.seed)
        if self.numbered:
            generator.shuffled(DECK)
        return generator.state


def player_name(names: Sequence[str], seat: int) -> str:
    """The name given for a seat, or else one made from its number."""
    given = names[seat] if seat < len(names) else ""
    return given or tr("Player {number}", number=seat + 1)


def _check_players(players: int) -> None:
    if players not in PLAYERS:
        raise DeckError(tr("War is for two to four players, not {number}", number=players))
