"""Playing a chunk of games with the kernel: from a study to its arrays, and from its arrays to a tally."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parlour.simulate.war import kernel
from parlour.war import game
from parlour.war.cards import DECK
from parlour.war.study.plan import GameResult, WarStudy
from parlour.war.study.tally import Record, Totals

_OUTCOMES: dict[int, game.Outcome] = {
    kernel.WIN: "win",
    kernel.ENDLESS: "endless",
    kernel.DRAW: "draw",
    kernel.LIMIT: "limit",
}


def play_chunk(study: WarStudy, seeds: range) -> tuple[Totals, Iterable[GameResult]]:
    """The tally of the games of `seeds`, and their results, which cost nothing unless they are read."""
    games = np.zeros(len(seeds), kernel.RESULT)
    kernel.play_games(
        _setup(study), np.uint64(seeds.start), np.zeros(len(kernel.TABLES), kernel.TABLE), games
    )
    return _tally(games, seeds, study.players), _results(games, seeds, study.players)


def _setup(study: WarStudy) -> np.void:
    deal, rules = study.model, study.rules
    cards = DECK if deal.numbered else [card for hand in deal.hands for card in hand]
    setup: np.void = np.zeros(1, kernel.SETUP)[0]
    setup["cards"][: deal.size] = [card.rank * 4 + card.suit - 1 for card in cards]
    setup["sizes"][: study.players] = [len(hand) for hand in deal.hands]
    setup["players"], setup["in_play"] = study.players, deal.size
    setup["numbered"], setup["reshuffle"] = deal.numbered, study.reshuffle and not deal.numbered
    setup["war_cards"], setup["round_limit"] = rules.war_cards, game.ROUND_LIMIT
    setup["highest"] = rules.ties == "highest"
    setup["loses"], setup["draws"] = rules.short == "loses", rules.short == "draw"
    setup["own_first"], setup["shuffle"] = rules.pickup == "winner", rules.pickup == "shuffle"
    return setup


def _results(games: NDArray[np.void], seeds: range, players: int) -> Iterator[GameResult]:
    columns = [games[count].tolist() for count in ("outcome", "winner", "rounds", "wars")]
    aces = zip(*games["aces"].T[:players].tolist(), strict=True)
    for seed, outcome, winner, rounds, wars, dealt in zip(seeds, *columns, aces, strict=True):
        yield GameResult(
            seed, _OUTCOMES[outcome], winner if outcome == kernel.WIN else None, rounds, wars, dealt
        )


def _tally(games: NDArray[np.void], seeds: range, players: int) -> Totals:
    """`Totals.of`, a column at a time: game by game, counting would take longer than playing."""
    won = np.flatnonzero(games["outcome"] == kernel.WIN)
    winners, lengths = games["winner"][won], games["rounds"][won]
    extremes = [lengths.argmin(), lengths.argmax()] if len(won) else []
    return Totals(
        outcomes=Counter({_OUTCOMES[code]: count for code, count in _counts(games["outcome"]).items()}),
        hands_dealt=_counts(games["aces"][:, :players].ravel()),
        rounds_played=int(games["rounds"].sum(dtype=np.int64)),
        wins=_counts(winners),
        hands_won=_counts(games["aces"][won, winners]),
        lengths=_counts(lengths),
        wars=int(games["wars"][won].sum(dtype=np.int64)),
        records=[Record(int(lengths[index]), seeds[won[index]]) for index in extremes],
    )


def _counts(values: NDArray[Any]) -> Counter[int]:
    counts = np.bincount(values)
    seen = np.flatnonzero(counts)
    return Counter(dict(zip(seen.tolist(), counts[seen].tolist(), strict=True)))
