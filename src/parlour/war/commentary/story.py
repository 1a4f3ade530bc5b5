"""A game of War in words, for the table's captions and for the terminal.

Correct rules can look like bugs (a bystander wins a war, a suit breaks a tie), so every step is
told with its reason.
"""

from collections.abc import Iterable
from typing import NamedTuple

from parlour.language import listed, number, tr, tr_count, translatable
from parlour.war.cards import Card
from parlour.war.deal import Deal
from parlour.war.game import ROUND_LIMIT, Game
from parlour.war.rules import Drawn, Position, Seats, War, Won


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
            headline = tr("War again!") if position.wars else tr("War!")
            reasons = _why_war(game, position, war)
        case Won(seat) as won:
            headline, reasons = takes(deal.name(seat), position.pot), _why_won(game, steps, won)
        case Drawn(short):
            headline, names = tr("No war is possible"), names_of(deal, short)
            reasons = [
                tr_count("{names} has too few cards.", "{names} have too few cards.", len(short), names=names)
            ]
        case None:
            reason = tr_count("{count} card, face down.", "{count} cards, face down.", deal.size)
            return Caption(tr("The cards are dealt"), reason)
    return Caption(headline, " ".join([*_who_ran_out(game, steps), *reasons]))


def ending(game: Game) -> Caption:
    """Tell how a finished game ended."""
    if game.winning_seat is not None:
        cards = tr_count("All {count} card", "All {count} cards", game.deal.size)
        # Translators: {cards} is "All 52 cards", which the winner now holds.
        reason = tr_count(
            "{cards}, after {count} round.", "{cards}, after {count} rounds.", game.rounds, cards=cards
        )
        return Caption(tr("{name} wins!", name=game.deal.name(game.winning_seat)), reason)
    if game.outcome == "endless":
        reason = tr_count(
            "After {count} round every pack is as it was at the start of round {round}.",
            "After {count} rounds every pack is as it was at the start of round {round}.",
            game.rounds,
            round=game.repeats,
        )
        return Caption(tr("An endless game"), reason)
    if game.outcome == "draw":
        reason = tr("In round {round}, a tied player has too few cards for a war.", round=game.rounds + 1)
        return Caption(tr("A draw"), reason)
    reason = tr_count(
        "The game is stopped at {count} round.", "The game is stopped at {count} rounds.", ROUND_LIMIT
    )
    return Caption(tr("No winner"), reason)


def highlights(game: Game) -> list[tuple[str, str]]:
    """A finished game's story in figures, each with its label."""
    won = [position for position in game.positions if isinstance(position.verdict, Won)]
    facts = [(tr("Rounds"), number(game.rounds)), (tr("Wars"), number(game.wars))]
    if won:
        biggest = max(won, key=lambda position: position.pot)
        fact = tr("{cards}, in round {round}", cards=card_count(biggest.pot), round=biggest.round)
        # Translators: the pot is all the cards on the table, which the winner of a round takes.
        facts.append((tr("Biggest pot"), fact))
    if (winner := game.winning_seat) is not None:
        fewest, after = min((len(each.packs[winner]), each.round) for each in (game.positions[0], *won))
        if after:
            fact = tr("{cards}, after round {round}", cards=card_count(fewest), round=after)
        else:
            fact = tr("{cards}, at the deal", cards=card_count(fewest))
        facts.append((tr("Winner's lowest point"), fact))
    return facts


def card_count(cards: int) -> str:
    """`1 card`, `2 cards`."""
    return tr_count("{count} card", "{count} cards", cards)


def names_of(deal: Deal, seats: Iterable[int]) -> str:
    """`Ann, Bo and Cy`."""
    return listed([deal.name(seat) for seat in seats])


def takes(name: str, pot: int) -> str:
    """The headline of an ordinary round."""
    return tr_count("{name} takes {count} card", "{name} takes {count} cards", pot, name=name)


def is_highest(card: Card) -> str:
    """The reason for an ordinary round's verdict."""
    # Translators: {card} is like "ace of spades", with no article. "Highest card: {card}." would do.
    return tr("The {card} is the highest.", card=card.name)


def knocked_out(position: Position) -> Seats:
    """The players whom this step has left without a card, by ending a round."""
    if not isinstance(position.verdict, Won):
        return ()
    return tuple(seat for seat, pile in enumerate(position.piles) if pile and not position.packs[seat])


def _why_war(game: Game, position: Position, war: War) -> Iterable[str]:
    # Translators: these thirteen, between commas, stand only in "{names} tie with {ranks}.", so inflect them.
    plurals = tr("twos,threes,fours,fives,sixes,sevens,eights,nines,tens,jacks,queens,kings,aces").split(",")
    for rank in sorted({position.showing(seat).rank for seat in war.tied}, reverse=True):
        names = names_of(game.deal, (seat for seat in war.tied if position.showing(seat).rank == rank))
        yield tr("{names} tie with {ranks}.", names=names, ranks=plurals[rank - 2])
    best = max(position.contenders, key=position.showing)
    if best not in war.tied:
        yield tr("Any tie means war, so {name} must wait.", name=game.deal.name(best))


def _why_won(game: Game, steps: int, won: Won) -> Iterable[str]:
    position, deal = game.positions[steps], game.deal
    if won.stuck:
        yield tr_count(
            "{names} is tied, with no card left for a war.",
            "{names} are tied, with no card left for a war.",
            len(won.stuck),
            names=names_of(deal, won.stuck),
        )
    yield _why_card_won(game, steps, won)
    game_won = len(position.packs[won.seat]) == deal.size  # Then it goes without saying who is out.
    if (out := knocked_out(position)) and not game_won:
        yield tr_count("{names} is out.", "{names} are out.", len(out), names=names_of(deal, out))


def _why_card_won(game: Game, steps: int, won: Won) -> str:
    position, before = game.positions[steps], game.positions[steps - 1].verdict
    name, card = game.deal.name(won.seat), position.showing(won.seat)
    if won.seat in won.stuck:
        return tr("The suit decides: the {card} wins.", card=card.name)
    # By some house rules a player leaves the round, and their higher card still lies on the table.
    rivalled = sum(pile[-1].rank >= card.rank for pile in position.piles if pile) > 1
    if isinstance(before, War) and won.seat not in before.tied:
        message = (
            translatable("{name} was not at war, but the {card} is still the highest left in the round.")
            if rivalled
            else translatable("{name} was not at war, but the {card} is still the highest.")
        )
        return tr(message, name=name, card=card.name)
    if rivalled:
        return tr("The {card} is the highest left in the round.", card=card.name)
    return is_highest(card)


def _who_ran_out(game: Game, steps: int) -> Iterable[str]:
    position, war = game.positions[steps], game.positions[steps - 1].verdict
    if not isinstance(war, War):
        return
    if war.dropping:
        yield tr_count(
            "Short of cards, {names} drops out of the round.",
            "Short of cards, {names} drop out of the round.",
            len(war.dropping),
            names=names_of(game.deal, war.dropping),
        )
    elif short := [seat for seat in war.tied if position.laid[seat] < game.rules.war_cards]:
        yield tr_count(
            "{names} runs short, so their last card counts.",
            "{names} run short, so their last card counts.",
            len(short),
            names=names_of(game.deal, short),
        )
