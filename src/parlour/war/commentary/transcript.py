"""A finished game written out in full: as lines for people, or as data for programs."""

from collections.abc import Iterator
from dataclasses import asdict

from parlour.war.cards import DECK, Cards
from parlour.war.commentary.command import command_for
from parlour.war.commentary.odds import has_odds, odds
from parlour.war.commentary.story import caption, ending, highlights
from parlour.war.game import Game
from parlour.war.rules import Position, Won


def as_lines(game: Game) -> Iterator[str]:
    """The deal, then each step with its reason, then the end."""
    deal = game.deal
    yield f"Deal {deal.seed}" if deal.numbered else f"Given cards: {deal.size} of the {len(DECK)}"
    for seat, hand in enumerate(deal.hands):
        yield f"  {deal.name(seat)}: {' '.join(map(str, hand))}"
    for steps in range(1, len(game.positions)):
        yield from _step_lines(game, steps)
    yield ""
    yield str(ending(game))
    for label, fact in highlights(game):
        yield f"  {label}: {fact}"
    yield f"Watch it: {command_for(deal, game.rules)}"


def as_data(game: Game) -> dict[str, object]:
    """The game as JSON has it. Seats count from 1, and the seed is text, which no reader rounds."""
    deal = game.deal
    return {
        "outcome": game.outcome,
        "winner": game.winner,
        "rounds": game.rounds,
        "wars": game.wars,
        "repeats": game.repeats,
        "seed": str(deal.seed),
        "rules": asdict(game.rules),
        "names": [deal.name(seat) for seat in range(len(deal.hands))],
        "hands": _written(deal.hands),
        "command": command_for(deal, game.rules),
        "log": [
            {
                "piles": _written(end.piles),
                "wars": end.wars,
                "winner": end.verdict.seat + 1,
                "counts": _counts(end),
                "odds": odds(end.packs) if has_odds(game) else None,
            }
            for end in game.positions
            if isinstance(end.verdict, Won)
        ],
    }


def _step_lines(game: Game, steps: int) -> Iterator[str]:
    position = game.positions[steps]
    plays = ", ".join(_play(game, position, seat) for seat, pile in enumerate(position.piles) if pile)
    yield f"  War {position.wars}: {plays}" if position.wars else f"\nRound {position.round}: {plays}"
    yield f"  {caption(game, steps)}"
    if isinstance(position.verdict, Won):
        yield "  Packs: " + " / ".join(map(str, _counts(position)))


def _play(game: Game, position: Position, seat: int) -> str:
    """The name, any cards just laid face down in brackets, and the showing card."""
    pile = position.piles[seat]
    face_down = pile[len(pile) - position.laid[seat] : -1]
    hidden = f" ({' '.join(map(str, face_down))})" if face_down else ""
    return f"{game.deal.name(seat)}{hidden} {position.showing(seat)}"


def _counts(position: Position) -> list[int]:
    return [len(pack) for pack in position.packs]


def _written(groups: tuple[Cards, ...]) -> list[list[str]]:
    return [[str(card) for card in cards] for cards in groups]
