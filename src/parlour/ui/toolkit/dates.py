"""Dates as the screens write them."""

from contextlib import suppress
from datetime import date


def written_date(day: date, *, year: bool = True) -> str:
    """A date such as `25 Dec 2026`."""
    return f"{day.day} {day:%b %Y}" if year else f"{day.day} {day:%b}"


def daily_date(text: str, *, year: bool = True) -> str:
    """A daily game's date, written as other dates are. One that is in no calendar stays as it is."""
    with suppress(ValueError):
        return written_date(date.fromisoformat(text), year=year)
    return text
