"""What makes a step more than an ordinary round, and the headline that it then deserves."""

from enum import Enum, auto

from parlour.language import listed
from parlour.war.cards import ACE, Cards
from parlour.war.commentary.odds import has_odds, odds
from parlour.war.commentary.story import Caption, caption, ending, knocked_out
from parlour.war.game import Game
from parlour.war.rules import Position, Seats, War, Won
from parlour.words import counted

SWING = 0.03  # A change of odds that is worth seeing. Capturing a king is just enough.
LAST_CARDS = 1  # A player with no more than this may go out in the next round.

SHORT_NAME = 10  # letters; a headline has no room for a second name that is longer

_WARS = {1: "WAR!", 2: "DOUBLE WAR!", 3: "TRIPLE WAR!", 4: "QUADRUPLE WAR!"}
_NUMBERS = {2: "two", 3: "three", 4: "four"}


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


def announcement(game: Game, steps: int, you: int | None = None) -> Caption:
    """A step's caption, with its occasion as the headline. The seat `you` is spoken to."""
    told, position, kind = caption(game, steps), game.positions[steps], occasion(game, steps)
    if kind is Occasion.NO_WINNER:
        return ending(game)
    if kind is Occasion.WAR:
        return told._replace(headline=_WARS.get(position.wars + 1, f"WAR {position.wars + 1}!"))
    if you is not None and isinstance(position.verdict, Won):
        return _spoken_to(you, game, position, kind)
    if kind is Occasion.ROUND or not isinstance(position.verdict, Won):
        return told
    if kind is Occasion.VICTORY:
        deeds = ["wins the game"]
    else:
        deeds = ["wins the war"] if position.wars else []
        if aces := len(captured_aces(position)):
            deeds.append("captures an ace" if aces == 1 else f"captures {_NUMBERS[aces]} aces")
        elif out := knocked_out(position):
            deeds.append(f"knocks {_briefly(game, out)} out")
    return Caption(f"{game.deal.name(position.verdict.seat)} {' and '.join(deeds)}!", told.reason)


def _spoken_to(you: int, game: Game, position: Position, kind: Occasion) -> Caption:
    """A round's end in the fewest words, for somebody who may hardly read. A loss is told kindly."""
    assert isinstance(position.verdict, Won)
    winner, name = position.verdict.seat, game.deal.name(position.verdict.seat)
    if kind is Occasion.VICTORY:
        return (
            Caption("You win!", "Well played!")
            if winner == you
            else Caption("Good game!", f"{name} wins this time.")
        )
    cards = counted(position.pot, "card")
    headline = f"You take {cards}" if winner == you else f"{name} takes {cards}"
    return Caption(headline, f"The {position.showing(winner).name} is the highest.")


def players_left(game: Game, steps: int) -> Caption:
    """Who plays on after a step that put somebody out."""
    names = [game.deal.name(seat) for seat, pack in enumerate(game.positions[steps].packs) if pack]
    return Caption(f"{_NUMBERS[len(names)].capitalize()} players are left", f"{listed(names)} play on.")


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


def _briefly(game: Game, seats: Seats) -> str:
    if len(seats) > 1:
        return f"{_NUMBERS[len(seats)]} players"
    name = game.deal.name(seats[0])
    return name if len(name) <= SHORT_NAME else "a player"
