"""What makes a step more than an ordinary round, and the headline that it then deserves."""

from enum import Enum, auto

from parlour.language import tr, tr_count, translatable
from parlour.war.cards import ACE, Cards
from parlour.war.commentary.odds import has_odds, odds
from parlour.war.commentary.story import Caption, caption, ending, is_highest, knocked_out, names_of, takes
from parlour.war.game import Game
from parlour.war.rules import Position, War, Won

SWING = 0.03  # A change of odds that is worth seeing. Capturing a king is just enough.
LAST_CARDS = 1  # A player with no more than this may go out in the next round.

SHORT_NAME = 10  # letters; a headline has no room for a second name that is longer

_WARS = {
    1: translatable("WAR!"),
    2: translatable("DOUBLE WAR!"),
    3: translatable("TRIPLE WAR!"),
    4: translatable("QUADRUPLE WAR!"),
}


class Occasion(Enum):
    """The most important thing about a step."""

    ROUND = auto()
    WAR = auto()
    WAR_WON = auto()
    ACE = auto()  # It changes hands, which nearly always takes a war.
    OUT = auto()
    VICTORY = auto()
    NO_WINNER = auto()


def occasion(game: Game, steps: int) -> Occasion:
    """What kind of step led to `game.positions[steps]`."""
    position = game.positions[steps]
    if game.outcome and steps == len(game.positions) - 1:
        return Occasion.VICTORY if game.winner else Occasion.NO_WINNER
    if isinstance(position.verdict, War):
        return Occasion.WAR
    if captured_aces(position):
        return Occasion.ACE
    if position.wars:
        return Occasion.WAR_WON
    return Occasion.OUT if knocked_out(position) else Occasion.ROUND


def is_loss(position: Position, people: int) -> bool:
    """Whether the computer has put out all the `people` who play by hand. They have the first seats."""
    return _computer_won(position, people) and not any(position.packs[:people])


def celebrated_occasion(game: Game, steps: int, people: int) -> Occasion:
    """A step's `occasion`, except that the computer never celebrates beating `people` who play by hand."""
    return Occasion.ROUND if _computer_won(game.positions[steps], people) else occasion(game, steps)


def _computer_won(position: Position, people: int) -> bool:
    """The computer has the seats after the people's. In a game that is only watched, it has none."""
    return isinstance(position.verdict, Won) and 0 < people <= position.verdict.seat


def announcement(game: Game, steps: int, people: int = 0) -> Caption:
    """A step's caption, with its occasion as the headline. A person who plays alone is spoken to."""
    told, position, kind = caption(game, steps), game.positions[steps], occasion(game, steps)
    if is_loss(position, people):
        return Caption(tr("Good game!"), tr("The computer wins this time."))
    if kind is Occasion.NO_WINNER:
        return ending(game)
    if kind is Occasion.WAR:
        war = position.wars + 1
        headline = tr(_WARS[war]) if war in _WARS else tr("WAR {number}!", number=war)
        return Caption(headline, tr("Equal cards mean war.") if people == 1 else told.reason)
    if people == 1 and isinstance(position.verdict, Won):
        return _spoken_to_first_seat(game, position, kind)
    if kind is Occasion.ROUND or not isinstance(position.verdict, Won):
        return told
    name = game.deal.name(position.verdict.seat)
    if kind is Occasion.VICTORY:
        return told._replace(headline=tr("{name} wins the game!", name=name))
    aces, out = len(captured_aces(position)), [game.deal.name(seat) for seat in knocked_out(position)]
    return told._replace(headline=(_war_won if position.wars else _round_won)(name, aces, out))


def _war_won(name: str, aces: int, out: list[str]) -> str:
    """The headline for the winner of a war, who has captured some `aces` and put some players `out`."""
    if aces == 1:
        return tr("{name} wins the war and captures an ace!", name=name)
    if aces:
        return tr_count(
            "{name} wins the war and captures {count} ace!",
            "{name} wins the war and captures {count} aces!",
            aces,
            name=name,
        )
    if _can_be_named(out):
        # Translators: names cannot be inflected, so "…, and {other} is out!" would do.
        return tr("{name} wins the war and knocks {other} out!", name=name, other=out[0])
    if out:
        return tr_count(
            "{name} wins the war and knocks {count} player out!",
            "{name} wins the war and knocks {count} players out!",
            len(out),
            name=name,
        )
    return tr("{name} wins the war!", name=name)


def _round_won(name: str, aces: int, out: list[str]) -> str:
    """As `_war_won`, for a round without a war."""
    if aces:
        return tr_count("{name} captures {count} ace!", "{name} captures {count} aces!", aces, name=name)
    if _can_be_named(out):
        # Translators: names cannot be inflected, so "{name} wins, and {other} is out!" would do.
        return tr("{name} knocks {other} out!", name=name, other=out[0])
    return tr_count(
        "{name} knocks {count} player out!", "{name} knocks {count} players out!", len(out), name=name
    )


def _can_be_named(names: list[str]) -> bool:
    return len(names) == 1 and len(names[0]) <= SHORT_NAME


def _spoken_to_first_seat(game: Game, position: Position, kind: Occasion) -> Caption:
    """A round's end in the fewest words, for somebody who may hardly read."""
    assert isinstance(position.verdict, Won)
    if kind is Occasion.VICTORY:
        return Caption(tr("You win!"), tr("Well played!"))
    winner = position.verdict.seat
    reason = is_highest(position.showing(winner))
    if winner == 0:
        return Caption(tr_count("You take {count} card", "You take {count} cards", position.pot), reason)
    return Caption(takes(game.deal.name(winner), position.pot), reason)


def players_left(game: Game, steps: int, people: int = 0) -> Caption:
    """Who plays on after a step that put somebody out. A person who plays alone has no name to list."""
    seats = [seat for seat, pack in enumerate(game.positions[steps].packs) if pack]
    return Caption(
        tr_count("{count} player is left", "{count} players are left", len(seats)),
        "" if people == 1 else tr("{names} play on.", names=names_of(game.deal, seats)),
    )


def captured_aces(position: Position) -> Cards:
    """The aces that the winner of a round takes from other players."""
    if not isinstance(position.verdict, Won):
        return ()
    lost = (pile for seat, pile in enumerate(position.piles) if seat != position.verdict.seat)
    return tuple(card for pile in lost for card in pile if card.rank == ACE)


def is_quiet(game: Game, steps: int) -> bool:
    """Whether a step is an ordinary round, with little change in the odds and nobody on a last card."""
    before, after = game.positions[steps - 1].packs, game.positions[steps].packs
    if occasion(game, steps) is not Occasion.ROUND or any(
        0 < len(pack) <= LAST_CARDS for pack in before + after
    ):
        return False
    changes = (abs(old - new) for old, new in zip(odds(before), odds(after), strict=True))
    return not (has_odds(game) and max(changes) >= SWING)
