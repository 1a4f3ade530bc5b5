"""Dates as the screens write them."""

from contextlib import suppress
from datetime import date

from parlour.language import tr, tr_as


def written_date(day: date, *, year: bool = True) -> str:
    """A date such as `25 Dec 2026`."""
    months = tr_as("the months in a date, between commas", "Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec")
    month = months.split(",")[day.month - 1]
    if year:
        return tr("{day} {month} {year}", day=day.day, month=month, year=str(day.year))
    return tr("{day} {month}", day=day.day, month=month)


def daily_date(text: str, *, year: bool = True) -> str:
    """A daily game's date, written as other dates are. One that is in no calendar stays as it is."""
    with suppress(ValueError):
        return written_date(date.fromisoformat(text), year=year)
    return text
