"""Reading settings that a person may have typed. A bad value costs that one setting and no other."""

import tomllib
from typing import Any, NamedTuple

import msgspec

from parlour.store.formats.header import NewerError
from parlour.store.settings.values import Settings
from parlour.words import plain

VERSION = 1
TABLES = ("keys", "buttons")  # each of their entries is a setting of its own

SettingPath = tuple[str, ...]  # ("volume",) or ("keys", "left")
Values = dict[SettingPath, Any]


class ParsedSettings(NamedTuple):
    """A settings file: its text, its settings, and which of them had to be reset."""

    text: str
    settings: Settings
    faults: list[SettingPath]


def read_settings(text: str) -> ParsedSettings:
    """Raises `NewerError` for a later release's text, and `ValueError` for one that is not TOML."""
    document = _parse(text)
    if _version(document) > VERSION:
        raise NewerError("the settings are in a later format")
    return ParsedSettings(text.replace("\r\n", "\n"), *settings_from(flatten(document)))


def settings_from(values: Values) -> tuple[Settings, list[SettingPath]]:
    """The settings that some values make, and the places of the values that are no good."""
    values = {place: _tidied(place, value) for place, value in values.items()}
    faults = [place for place, value in values.items() if not _is_valid(place, value)]
    return _build({place: value for place, value in values.items() if place not in faults}), faults


def flatten(document: dict[str, Any]) -> Values:
    """Each single setting in a document, by its place. Unknown keys are left out."""
    values: Values = {}
    for name, value in document.items():
        if name in TABLES and isinstance(value, dict):
            values |= {(name, action): bound for action, bound in value.items()}
        elif name in Settings.__struct_fields__:
            values[name,] = value
    return values


def printable(value: Any) -> Any:
    """A setting's value with nothing but plain text in its strings."""
    if isinstance(value, list):
        return list(map(printable, value))
    return plain(value) if isinstance(value, str) else value


def _version(document: dict[str, Any]) -> float:
    """A person may well leave the version out, or garble it. No release does."""
    try:
        return msgspec.convert(document.get("version"), float, strict=False)
    except msgspec.ValidationError:
        return VERSION


def _tidied(place: SettingPath, value: Any) -> Any:
    """The only text besides names is a word from a list, which may be typed in any letter case."""
    return value.strip().lower() if isinstance(value, str) and place != ("name",) else printable(value)


def _build(values: Values) -> Settings:
    document: dict[str, Any] = {}
    for (*table, name), value in values.items():
        (document.setdefault(table[0], {}) if table else document)[name] = value
    return msgspec.convert(document, Settings, strict=False)  # a number in quotes is still clear


def _is_valid(place: SettingPath, value: object) -> bool:
    try:
        _build({place: value})
    except msgspec.ValidationError:
        return False
    return True


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except RecursionError as error:
        raise ValueError("the text is nested too deeply") from error
