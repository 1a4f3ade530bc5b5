"""A simulation as a picture: how long games last, and who wins them."""

from io import BytesIO
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from parlour.store.files import write_whole
from parlour.war.study.plan import WarStudy
from parlour.war.study.summary import Share, describe, histogram, share
from parlour.war.study.tally import Totals

_FELT = "#2f7d5b"
_GOLD = "#c98a1b"
_INK = "#22282b"
_INCHES = 10, 7
_DOTS_PER_INCH = 130
_MOST_BARS = 80


def save_chart(study: WarStudy, tally: Totals, path: Path) -> None:
    """Draw the chart, in the format that the file's ending names."""
    # A bare Figure, unlike pyplot, never looks for a display.
    figure = Figure(figsize=_INCHES, dpi=_DOTS_PER_INCH, layout="constrained")
    figure.suptitle(describe(study, tally), fontweight="bold")
    axes = figure.subplot_mosaic([["lengths", "lengths"], ["seats", "aces"]])
    _draw_lengths(axes["lengths"], tally)
    seats = {f"Seat {seat + 1}": share(tally.wins[seat], tally.games) for seat in range(study.players)}
    _draw_shares(axes["seats"], "Wins by seat", seats)
    aces = {
        str(aces): share(tally.hands_won[aces], hands) for aces, hands in sorted(tally.hands_dealt.items())
    }
    _draw_shares(axes["aces"], "Wins by aces dealt", aces)
    for each in axes.values():
        each.spines[["top", "right"]].set_visible(False)
    picture = BytesIO()
    figure.savefig(picture, format=path.suffix.removeprefix("."))
    write_whole(path, picture.getvalue())


def _draw_lengths(axes: Axes, tally: Totals) -> None:
    if not tally.lengths:
        axes.text(0.5, 0.5, "No game was won", horizontalalignment="center")
        axes.set_axis_off()
        return
    bars = histogram(tally, _MOST_BARS)
    edges = [bar.first - 0.5 for bar in bars] + [bars[-1].last + 0.5]
    axes.stairs([bar.games for bar in bars], edges, fill=True, color=_FELT)
    axes.axvline(tally.median(), color=_INK, label=f"Median: {tally.median():,g}")
    axes.axvline(tally.mean(), color=_GOLD, linestyle="--", label=f"Mean: {tally.mean():,.1f}")
    axes.set(
        title="Length of the games that were won, up to the 99th percentile", xlabel="Rounds", ylabel="Games"
    )
    for axis in axes.xaxis, axes.yaxis:
        axis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5]))
        axis.set_major_formatter("{x:,.0f}")
    axes.set_xlim(left=0)
    axes.legend(frameon=False)


def _draw_shares(axes: Axes, title: str, shares: dict[str, Share]) -> None:
    values = shares.values()
    errors = [[each.share - each.low for each in values], [each.high - each.share for each in values]]
    bars = axes.bar(list(shares), [each.share for each in values], yerr=errors, color=_FELT, capsize=4)
    axes.bar_label(bars, fmt="{:.1%}", padding=3)
    axes.set(title=f"{title}, with 95% intervals")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.margins(y=0.15)
