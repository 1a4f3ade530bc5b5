"""What the stored games have in common: JSON that names its format and its version."""

from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

Stored = TypeVar("Stored", bound=Struct)

Version = Annotated[int, Meta(ge=1)]
Seed = Annotated[str, Meta(pattern="^[0-9]{1,20}$")]  # as text, since many readers round large numbers


class NewerError(ValueError):
    """Data from a later release. It is not damaged, and must be left alone."""


class LimitError(ValueError):
    """Data that may be sound, but is larger than any that Parlour takes."""


class FormatHeader(Struct):
    """The fields that every version of every format will have."""

    format: str
    version: Version


def unpack(text: str | bytes, expected: FormatHeader, layout: type[Stored]) -> Stored:
    """Decode JSON as `layout`. Raises `NewerError` for a later version, and `ValueError` for damage."""
    try:
        # The header is read alone first, since a later version may not fit the layout.
        header = msgspec.json.decode(text, type=FormatHeader)
        if header.format != expected.format:
            raise ValueError(f"its format is not {expected.format}")
        if header.version > expected.version:
            raise NewerError("it is in a later format")
        return msgspec.json.decode(text, type=layout)
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error
    except msgspec.DecodeError as error:
        raise ValueError(str(error)) from error


def shifted(number: int | None, by: int) -> int | None:
    """Convert a seat or a column, if there is one. Files count them from 1, and the program from 0."""
    return None if number is None else number + by
