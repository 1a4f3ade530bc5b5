"""A game of War as it is stored. The deal and the rules decide it all, so a step number is its place."""

from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct

from parlour.store.formats.header import FormatHeader, Seed, shifted, unpack
from parlour.war.cards import DECK
from parlour.war.deal import Deal
from parlour.war.game import Game, Outcome
from parlour.war.rules import Rules
from parlour.words import plain

HEADER = FormatHeader("parlour-war", version=1)

_CARDS = {str(card): card for card in DECK}
_Count = Annotated[int, Meta(ge=0)]


class WarRecord(Struct, frozen=True):
    """A game after `step` steps. The other fields let a list describe it without playing it again."""

    deal: Deal
    rules: Rules
    step: int
    round: int
    outcome: Outcome | None
    winner: int | None  # a seat

    @classmethod
    def of(cls, game: Game, step: int) -> Self:
        """The game as it stood at `game.positions[step]`. It has an outcome only at its last position."""
        outcome, winner = (
            (game.outcome, game.winning_seat) if step == len(game.positions) - 1 else (None, None)
        )
        return cls(game.deal, game.rules, step, game.positions[step].round, outcome, winner)


class _WarFile(FormatHeader):
    hands: list[list[str]]
    seed: Seed
    names: list[str]
    numbered: bool
    rules: Rules
    step: _Count
    round: _Count
    outcome: Outcome | None
    winner: Annotated[int, Meta(ge=1)] | None


def encode(record: WarRecord) -> bytes:
    """A record as JSON."""
    deal = record.deal
    file = _WarFile(
        HEADER.format,
        HEADER.version,
        hands=[list(map(str, hand)) for hand in deal.hands],
        seed=str(deal.seed),
        names=list(map(plain, deal.names)),
        numbered=deal.numbered,
        rules=record.rules,
        step=record.step,
        round=record.round,
        outcome=record.outcome,
        winner=shifted(record.winner, 1),
    )
    return msgspec.json.encode(file)


def decode(data: bytes) -> WarRecord:
    """The reverse of `encode`. Raises `NewerError` for a later release's data, and else `ValueError`."""
    file = unpack(data, HEADER, _WarFile)
    if any(word not in _CARDS for hand in file.hands for word in hand):
        raise ValueError("a card is unknown")
    if (file.winner or 0) > len(file.hands):
        raise ValueError("the winner has no seat")
    hands = tuple(tuple(_CARDS[word] for word in hand) for hand in file.hands)
    deal = Deal(hands, int(file.seed), tuple(file.names), file.numbered)
    return WarRecord(deal, file.rules, file.step, file.round, file.outcome, shifted(file.winner, -1))
