"""A tally as figures, for JSON, the terminal's report and the charts."""

import math
from dataclasses import asdict
from typing import Any, NamedTuple

from parlour.war.commentary.odds import percent
from parlour.war.game import Outcome
from parlour.war.study.plan import WarStudy
from parlour.war.study.tally import Record, Totals
from parlour.words import counted

Summary = dict[str, Any]

UNDECIDED: tuple[Outcome, ...] = ("endless", "draw", "limit")
EXTREMES = ("shortest", "longest")
PERCENTS = (1, 5, 25, 75, 95, 99)

_UNDECIDED_WORDS: dict[Outcome, str] = {
    "endless": "never end",
    "draw": "are drawn",
    "limit": "reach the limit of rounds",
}
_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations


class Share(NamedTuple):
    """A fraction of the games, and its 95% confidence interval."""

    share: float
    low: float
    high: float


class Bar(NamedTuple):
    """How many won games lasted from `first` to `last` rounds."""

    first: int
    last: int
    games: int


def summarise(study: WarStudy, first_seed: int, tally: Totals) -> Summary:
    """All that a simulation found. Figures about the games that were won are None if none was."""
    wins = [tally.wins[seat] for seat in range(study.players)]
    won, records = sum(wins), dict(zip(EXTREMES, tally.records, strict=False))
    return {
        "games": tally.games,
        "seed": str(first_seed),
        "players": study.players,
        "rules": asdict(study.rules),
        "wins": wins,
        "win_shares": [share(count, tally.games)._asdict() for count in wins] if tally.games else None,
        **{outcome: tally.outcomes[outcome] for outcome in UNDECIDED},
        "mean_rounds": tally.mean() if won else None,
        "median_rounds": tally.median() if won else None,
        "percentiles": {str(place): tally.percentile(place) for place in PERCENTS} if won else None,
        "mean_wars": tally.wars / won if won else None,
        **{name: _record(records[name]) if won else None for name in EXTREMES},
        "commands": {name: study.command(record.seed) for name, record in records.items()} if won else None,
        "by_aces": [
            {"aces": aces, "hands": hands, "wins": tally.hands_won[aces]}
            for aces, hands in sorted(tally.hands_dealt.items())
        ],
    }


def describe(study: WarStudy, tally: Totals) -> str:
    """What was played, in a line."""
    rules = [f"{rule.replace('_', ' ')} {value}" for rule, value in asdict(study.rules).items()]
    return f"{counted(tally.games, 'game')} of War for {study.players} players ({', '.join(rules)})"


def answer(study: WarStudy, tally: Totals) -> str:
    """What usually happens, in a few plain sentences. At least one game has been counted."""
    sentences = [_who_wins(study, tally), _how_long(tally)] if tally.lengths else ["Nobody won."]
    for outcome, words in _UNDECIDED_WORDS.items():
        if games := tally.outcomes[outcome]:
            sentences.append(f"Of all the games, {percent(games / tally.games)} {words}.")
    return " ".join(sentences)


def _who_wins(study: WarStudy, tally: Totals) -> str:
    """A seat is ahead only if chance could hardly explain its lead: the two intervals do not overlap."""
    first, second, *_ = sorted(range(study.players), key=lambda seat: -tally.wins[seat])
    if share(tally.wins[first], tally.games).low <= share(tally.wins[second], tally.games).high:
        return "No seat clearly wins most often."
    name, wins = study.model.name(first), percent(tally.wins[first] / tally.games)
    return f"{name} wins most often: {wins} of the games."


def _how_long(tally: Totals) -> str:
    typical, short, long = (tally.percentile(place) for place in (50, 5, 95))
    spread = f", and nine in ten take from {short:,} to {long:,}" if short < long else ""
    return f"A typical win takes {counted(typical, 'round')}{spread}."


def share(count: int, total: int) -> Share:
    """`count` of `total`, with Wilson's interval, which stays sound near 0 and 1."""
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    reach = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    # At either end the bound is exact, and rounding must not move it past the share.
    return Share(count / total, middle - reach if count else 0.0, middle + reach if count < total else 1.0)


def histogram(tally: Totals, most_bars: int) -> list[Bar]:
    """The lengths of 99% of the won games, in bars of a round width. The long tail would flatten them."""
    reach = tally.percentile(99)
    widths = (digit * 10**power for power in range(6) for digit in (1, 2, 5))
    width = next(width for width in widths if width * most_bars >= reach)
    return [
        Bar(first, first + width - 1, sum(tally.lengths[rounds] for rounds in range(first, first + width)))
        for first in range(1, reach + 1, width)
    ]


def _record(record: Record) -> dict[str, object]:
    return {"seed": str(record.seed), "rounds": record.rounds}
