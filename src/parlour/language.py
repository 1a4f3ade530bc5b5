"""The player's language: messages, plurals, lists and numbers, by way of gettext.

Each message is a whole English sentence with named places, such as `"{name} takes {count} cards"`. Until the
window calls `use`, every message stays as it is written, so the command line is always in English.
`python -m tools.languages` collects the messages into the catalogues in `res/languages`.
"""

import re
from collections.abc import Iterable, Sequence
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "es": "Español", "fr": "Français", "de": "Deutsch", "ru": "Русский"}
PLACE = re.compile(r"{(\w+)}")

_code = ENGLISH
_catalogue = NullTranslations()


def use(code: str, compiled: bytes | None) -> None:
    """Word everything from now on by a language's compiled catalogue. With none, the language is English."""
    global _code, _catalogue
    _code, _catalogue = (
        (code, GNUTranslations(BytesIO(compiled))) if compiled else (ENGLISH, NullTranslations())
    )


def in_use() -> str:
    """The code of the present language."""
    return _code


def first_known(preferred: Iterable[str]) -> str:
    """The first of some languages' codes that Parlour has, or else English."""
    return next((code for code in preferred if code in LANGUAGES), ENGLISH)


def tr(message: str, /, **places: object) -> str:
    """Translate a message, and fill its places."""
    return _filled(_catalogue.gettext(message), places) if message else ""


def tr_count(singular: str, plural: str, count: int, /, **places: object) -> str:
    """Translate a message whose wording depends on a number. That number fills the place `{count}`."""
    return _filled(_catalogue.ngettext(singular, plural, count), {"count": count, **places})


def tr_as(context: str, message: str, /, **places: object) -> str:
    """Translate a message that has several senses. The `context` tells a translator which one is meant."""
    return _filled(_catalogue.pgettext(context, message), places)


def translatable(message: str) -> str:
    """Mark a message in a constant, which is made before the language is known. `tr` must still show it."""
    return message


def number(value: float, decimals: int = 0) -> str:
    """A number such as `12,345.6`, with the language's own separators."""
    separators = {",": tr_as("between thousands", ","), ".": tr_as("before decimals", ".")}
    return f"{value:,.{decimals}f}".translate(str.maketrans(separators))


def percent(share: float) -> str:
    """A share from 0 to 1, as in `35%`."""
    return tr("{number}%", number=round(100 * share))


def listed(names: Sequence[str]) -> str:
    """`Ann`, `Ann and Bo`, `Ann, Bo and Cy`."""
    if len(names) < 2:
        return "".join(names)
    return tr("{others} and {last}", others=", ".join(names[:-1]), last=names[-1])


def _filled(message: str, places: dict[str, object]) -> str:
    """A whole number is written by `number`. A place with no value stays, since it may stand for a key."""

    def value(found: re.Match[str]) -> str:
        given = places.get(found[1], found[0])
        return number(given) if isinstance(given, int) else str(given)

    return PLACE.sub(value, message) if places else message
