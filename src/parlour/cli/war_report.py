"""A simulation of War in the terminal: its report, or a row of CSV for each game."""

from collections.abc import Iterable

from rich.console import Console
from rich.table import Table
from rich.text import Text

from parlour.war.study.plan import GameResult, WarStudy
from parlour.war.study.summary import EXTREMES, PERCENTS, UNDECIDED, answer, describe, histogram, share
from parlour.war.study.tally import Totals
from parlour.words import counted

_MOST_BARS = 16
_LONGEST_BAR = 40


def csv_heading(players: int) -> str:
    """The first line of the CSV."""
    return ",".join([*GameResult._fields[:-1], *(f"aces_{seat + 1}" for seat in range(players))])


def csv_row(result: GameResult) -> str:
    """A game's line of the CSV. No field ever needs quotes."""
    seed, outcome, winner, rounds, wars, aces = result
    return (
        f"{seed},{outcome},{'' if winner is None else winner + 1},{rounds},{wars},{','.join(map(str, aces))}"
    )


def print_report(study: WarStudy, first_seed: int, tally: Totals) -> None:
    """Print what the games showed."""
    # Names are the user's text, so rich must not read markup in them.
    console = Console(markup=False, emoji=False, highlight=False)
    if not tally.games:
        console.print(describe(study, tally), soft_wrap=True)
        return
    console.print(answer(study, tally), style="bold", end="\n\n")
    console.print(describe(study, tally), soft_wrap=True)
    console.print(f"Seeds {first_seed} to {first_seed + tally.games - 1}")
    tables = [_outcomes(study, tally), _aces(tally)]
    if tally.lengths:
        tables += [_lengths(tally), _histogram(tally, "#" if console.options.ascii_only else "█")]
    for table in tables:
        console.print()
        console.print(table)
    for name, record in zip(EXTREMES, tally.records, strict=False):
        console.print(f"\nThe {name} game has {counted(record.rounds, 'round')}. To watch it:")
        console.print(f"  {study.command(record.seed)}", soft_wrap=True)


def _outcomes(study: WarStudy, tally: Totals) -> Table:
    counts = [(f"{study.model.name(seat)} wins", tally.wins[seat]) for seat in range(study.players)]
    counts += [
        (outcome.capitalize(), tally.outcomes[outcome])
        for outcome in UNDECIDED
        if tally.outcomes[outcome] or outcome == "endless"
    ]
    rows = [[name, f"{count:,}", *_share_cells(count, tally.games)] for name, count in counts]
    return _table(["Outcome", "Games", "Share", "95% interval"], rows)


def _aces(tally: Totals) -> Table:
    rows = [
        [str(aces), f"{hands:,}", *_share_cells(tally.hands_won[aces], hands)]
        for aces, hands in sorted(tally.hands_dealt.items())
    ]
    return _table(["Aces dealt", "Hands", "Won", "95% interval"], rows)


def _lengths(tally: Totals) -> Table:
    figures = {"Mean": f"{tally.mean():,.1f}", "Median": f"{tally.median():,g}"}
    figures |= {f"{percent}%": f"{tally.percentile(percent):,}" for percent in PERCENTS}
    wars = f"{tally.wars / tally.lengths.total():,.1f}"
    return _table(["Games won", *figures], [["Rounds", *figures.values()], ["Wars", wars]])


def _histogram(tally: Totals, block: str) -> Table:
    bars = histogram(tally, _MOST_BARS)
    counts = {
        f"{bar.first:,}-{bar.last:,}" if bar.first < bar.last else str(bar.last): bar.games for bar in bars
    }
    if longer := tally.lengths.total() - sum(counts.values()):
        counts[f"over {bars[-1].last:,}"] = longer
    scale = _LONGEST_BAR / max(counts.values())
    rows = [[span, f"{games:,}", block * round(games * scale)] for span, games in counts.items()]
    table = _table(["Rounds", "Games", ""], rows)
    table.columns[-1].justify, table.columns[-1].style = "left", "green"
    return table


def _share_cells(count: int, total: int) -> list[str]:
    found = share(count, total)
    return [f"{found.share:.2%}", f"{found.low:.2%} to {found.high:.2%}"]


def _table(headings: list[str], rows: Iterable[list[str]]) -> Table:
    table = Table(box=None, pad_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    return table
