"""A game of War as it is stored. The deal and the rules decide it all, so a step number is its place."""

from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct

from parlour.store.formats.header import FormatHeader, Seed, shifted, unpack
from parlour.tetraswap.players import BOTS
from parlour.war.cards import CARDS_BY_SIGN
from parlour.war.deal import Deal
from parlour.war.game import Game, Outcome
from parlour.war.rules import Rules
from parlour.words import plain

HEADER = FormatHeader("parlour-war", version=1)

_Count = Annotated[int, Meta(ge=0)]
_Seat = Annotated[int, Meta(ge=1)]


class Sitting(Struct, frozen=True):
    """A run of games between the same players: the `kind` of deal that they like, and who has won."""

    kind: str = ""  # `QUICK`, or anything else for a random deal
    winners: tuple[int, ...] = ()  # a seat for each earlier game that was won
    people: int = 0  # how many of the first seats lay their cards by hand
    faces: tuple[str, ...] = ()  # in a game by hand, each seat's picture, by its key on the ladder


FIRST_GAME = Sitting()


class WarRecord(Struct, frozen=True):
    """A game after `step` steps. With the other fields, a list need not play the game again."""

    deal: Deal
    rules: Rules
    step: int
    round: int
    outcome: Outcome | None
    winner: int | None  # a seat
    sitting: Sitting = FIRST_GAME

    @classmethod
    def of(cls, game: Game, step: int, sitting: Sitting = FIRST_GAME) -> Self:
        """The game as it stood at `game.positions[step]`. It has an outcome only at its last position."""
        outcome, winner = (
            (game.outcome, game.winning_seat) if step == len(game.positions) - 1 else (None, None)
        )
        return cls(game.deal, game.rules, step, game.positions[step].round, outcome, winner, sitting)


class _WarFile(FormatHeader, omit_defaults=True):
    hands: list[list[str]]
    seed: Seed
    names: list[str]
    numbered: bool
    rules: Rules
    step: _Count
    round: _Count
    outcome: Outcome | None
    winner: _Seat | None
    kind: str = ""
    winners: tuple[_Seat, ...] = ()
    people: _Count = 0
    faces: tuple[str, ...] = ()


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
        kind=record.sitting.kind,
        winners=tuple(seat + 1 for seat in record.sitting.winners),
        people=record.sitting.people,
        faces=record.sitting.faces,
    )
    return msgspec.json.encode(file)


def decode(data: bytes) -> WarRecord:
    """The reverse of `encode`. Raises `NewerError` for a later release's data, and else `ValueError`."""
    file = unpack(data, HEADER, _WarFile)
    if any(word not in CARDS_BY_SIGN for hand in file.hands for word in hand):
        raise ValueError("a card is unknown")
    if max((file.winner or 0, *file.winners)) > len(file.hands):
        raise ValueError("a winner has no seat")
    if file.people and (len(file.faces) != len(file.hands) or not set(file.faces) <= set(BOTS)):
        raise ValueError("its faces are not for its seats")
    hands = tuple(tuple(CARDS_BY_SIGN[word] for word in hand) for hand in file.hands)
    deal = Deal(hands, int(file.seed), tuple(file.names), file.numbered, built_in_names=bool(file.people))
    sitting = Sitting(file.kind, tuple(seat - 1 for seat in file.winners), file.people, file.faces)
    return WarRecord(deal, file.rules, file.step, file.round, file.outcome, shifted(file.winner, -1), sitting)
