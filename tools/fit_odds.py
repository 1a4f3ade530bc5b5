"""Fit the worth of each rank for War's odds, or check the odds on deals that the fit has not seen.

    uv run --extra stats python -m tools.fit_odds fit      prints WORTHS for war/commentary/odds.py
    uv run --extra stats python -m tools.fit_odds check    prints how well the odds fit

Each takes a few minutes.
"""

import argparse
from collections import Counter
from collections.abc import Iterator

import numpy as np

from parlour.war import Deal, play
from parlour.war.cards import RANK_SIGNS, Cards
from parlour.war.commentary.odds import odds
from parlour.war.deal import PLAYERS
from parlour.war.rules import War

Sample = tuple[tuple[Cards, ...], int]  # the packs after some round, and the seat that went on to win

FIT_SEEDS = range(10_000)
FRESH_SEEDS = range(1_000_000, 1_010_000)
EVERY = 10  # rounds between two samples, since neighbouring rounds say nearly the same
BANDS = 5
HUNDREDTHS_OF_A_POINT = 10_000  # in a certain win


def samples(seeds: range, players: int) -> Iterator[Sample]:
    """Samples from the whole course of each game."""
    for seed in seeds:
        game = play(Deal.from_seed(seed, players))
        if game.winning_seat is not None:
            ends = [each for each in game.positions if not isinstance(each.verdict, War)]
            for position in ends[seed % EVERY : -1 : EVERY]:
                yield position.packs, game.winning_seat


def fit(seeds: range) -> list[int]:
    """By least squares, the worths whose sum over a pack best predicts that its owner wins."""
    holdings, won = [], []
    for players in PLAYERS:
        for packs, winner in samples(seeds, players):
            for seat, pack in enumerate(packs):
                ranks = Counter(card.rank for card in pack)
                holdings.append([ranks[rank] for rank in RANK_SIGNS])
                won.append(seat == winner)
    worths, *_ = np.linalg.lstsq(np.array(holdings, float), np.array(won, float))
    return [round(worth * HUNDREDTHS_OF_A_POINT) for worth in worths]


def check(seeds: range) -> Iterator[str]:
    """A row of the table for each number of players, and one for the rounds with more than two seats left."""
    crowded = []
    for players in PLAYERS:
        taken = list(samples(seeds, players))
        crowded += [(packs, winner) for packs, winner in taken if sum(map(bool, packs)) > 2]
        yield _row(f"{players} players", taken)
    yield _row("Three or four left", crowded)


def _row(heading: str, taken: list[Sample]) -> str:
    """For each band of odds, the mean chance that was given and the share that won. Then Brier scores."""
    rows = []
    for packs, winner in taken:
        cards = sum(map(len, packs))
        for seat, chance in enumerate(odds(packs)):
            if packs[seat]:
                rows.append((chance, len(packs[seat]) / cards, seat == winner))
    chances, card_shares, won = np.array(rows).T
    bands = np.minimum(chances * BANDS, BANDS - 1).astype(int)
    cells = [
        f"{chances[bands == band].mean():.1%} / {won[bands == band].mean():.1%}" for band in range(BANDS)
    ]
    scores = [f"{((guess - won) ** 2).sum() / len(taken):.3f}" for guess in (chances, card_shares)]
    return "| " + " | ".join([heading, *cells, *scores]) + " |"


def main() -> None:
    """Do the job that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("job", choices=["fit", "check"])
    if parser.parse_args().job == "fit":
        print(fit(FIT_SEEDS))
    else:
        print(*check(FRESH_SEEDS), sep="\n")


if __name__ == "__main__":
    main()
