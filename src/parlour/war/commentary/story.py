"""A game of War in words, for the table's captions and for the terminal.

Correct rules can look like bugs (a bystander wins a war, a suit breaks a tie), so every step is
told with its reason.
"""

from collections.abc import Iterable
from typing import NamedTuple

from parlour.language import listed
from parlour.war.cards import RANK_NAMES
from parlour.war.deal import Deal
from parlour.war.game import ROUND_LIMIT, Game
from parlour.war.rules import Drawn, Position, Seats, War, Won
from parlour.words import counted


class Caption(NamedTuple):
    """What happened, and why."""

    headline: str
    reason: str

    def __str__(self) -> str:
        stop = "" if self.headline.endswith("!") else "."
        return f"{self.headline}{stop} {self.reason}"


def caption(game: Game, steps: int) -> Caption:
    """Tell the step that led to `game.positions[steps]`."""
    position, deal = game.positions[steps], game.deal
    match position.verdict:
        case War() as war:
            headline, reasons = "War!" if not position.wars else "War again!", _why_war(game, position, war)
        case Won(seat) as won:
            headline = f"{deal.name(seat)} takes {counted(position.pot, 'card')}"
            reasons = _why_won(game, steps, won)
        case Drawn(short):
            headline, reasons = "No war is possible", [f"{_who(deal, short, 'has', 'have')} too few cards."]
        case None:
            return Caption("The cards are dealt", f"{counted(deal.size, 'card')}, face down.")
    return Caption(headline, " ".join([*_who_ran_out(game, steps), *reasons]))


def ending(game: Game) -> Caption:
    """Tell how a finished game ended."""
    rounds = counted(game.rounds, "round")
    if game.winning_seat is not None:
        name = game.deal.name(game.winning_seat)
        return Caption(f"{name} wins!", f"All {game.deal.size} cards, after {rounds}.")
    if game.outcome == "endless":
        reason = f"After {rounds} every pack is as it was at the start of round {game.repeats:,}."
        return Caption("An endless game", reason)
    if game.outcome == "draw":
        return Caption("A draw", f"In round {game.rounds + 1:,}, a tied player has too few cards for a war.")
    return Caption("No winner", f"The game is stopped at {ROUND_LIMIT:,} rounds.")


def highlights(game: Game) -> list[tuple[str, str]]:
    """A finished game's story in figures, each with its label."""
    won = [position for position in game.positions if isinstance(position.verdict, Won)]
    facts = [("Rounds", f"{game.rounds:,}"), ("Wars", f"{game.wars:,}")]
    if won:
        biggest = max(won, key=lambda position: position.pot)
        facts.append(("Biggest pot", f"{counted(biggest.pot, 'card')}, in round {biggest.round:,}"))
    if (winner := game.winning_seat) is not None:
        cards, after = min((len(each.packs[winner]), each.round) for each in (game.positions[0], *won))
        when = f"after round {after:,}" if after else "at the deal"
        facts.append(("Winner's lowest point", f"{counted(cards, 'card')}, {when}"))
    return facts


def knocked_out(position: Position) -> Seats:
    """The players whom this step has left without a card, by ending a round."""
    if not isinstance(position.verdict, Won):
        return ()
    return tuple(seat for seat, pile in enumerate(position.piles) if pile and not position.packs[seat])


def _why_war(game: Game, position: Position, war: War) -> Iterable[str]:
    for rank in sorted({position.showing(seat).rank for seat in war.tied}, reverse=True):
        names = listed([game.deal.name(seat) for seat in war.tied if position.showing(seat).rank == rank])
        yield f"{names} tie with {'sixes' if rank == 6 else RANK_NAMES[rank] + 's'}."
    best = max(position.contenders, key=position.showing)
    if best not in war.tied:
        yield f"Any tie means war, so {game.deal.name(best)} must wait."


def _why_won(game: Game, steps: int, won: Won) -> Iterable[str]:
    position, before, deal = game.positions[steps], game.positions[steps - 1].verdict, game.deal
    card = position.showing(won.seat)
    # By some house rules a player leaves the round, and their higher card still lies on the table.
    rivals = [pile[-1] for pile in position.piles if pile and pile[-1].rank >= card.rank]
    highest = "the highest left in the round" if len(rivals) > 1 else "the highest"
    if won.stuck:
        yield f"{_who(deal, won.stuck, 'is', 'are')} tied, with no card left for a war."
    if won.seat in won.stuck:
        yield f"The suit decides: the {card.name} wins."
    elif isinstance(before, War) and won.seat not in before.tied:
        yield f"{deal.name(won.seat)} was not at war, but the {card.name} is still {highest}."
    else:
        yield f"The {card.name} is {highest}."
    game_won = len(position.packs[won.seat]) == deal.size  # Then it goes without saying who is out.
    if (out := knocked_out(position)) and not game_won:
        yield f"{_who(deal, out, 'is', 'are')} out."


def _who_ran_out(game: Game, steps: int) -> Iterable[str]:
    position, war = game.positions[steps], game.positions[steps - 1].verdict
    if not isinstance(war, War):
        return
    if war.dropping:
        yield f"Short of cards, {_who(game.deal, war.dropping, 'drops', 'drop')} out of the round."
    elif short := tuple(seat for seat in war.tied if position.laid[seat] < game.rules.war_cards):
        yield f"{_who(game.deal, short, 'runs', 'run')} short, so their last card counts."


def _who(deal: Deal, seats: Seats, singular: str, plural: str) -> str:
    """The players' names, followed by the verb that agrees with them."""
    return f"{listed([deal.name(seat) for seat in seats])} {singular if len(seats) == 1 else plural}"
