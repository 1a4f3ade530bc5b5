"""Changing the text of a settings file, and leaving the player's comments and other keys as they are."""

from collections.abc import MutableMapping
from typing import Any

import msgspec
import tomlkit
from tomlkit.exceptions import TOMLKitError

from parlour.store.settings.reader import VERSION, Values, printable
from parlour.store.settings.values import Settings, declarations

_OPENING = f"""\
# Parlour's settings. You may edit this file: your comments are kept, and a setting
# that is missing or not understood goes back to its default.
# Controls that you change in the game are added at the end, under [keys] and [buttons].

version = {VERSION}

"""


def first_text() -> str:
    """A new file: every default, with a comment on what else it may be."""
    defaults = msgspec.to_builtins(Settings())
    lines = (
        f"{name} = {tomlkit.item(defaults[name]).as_string()}  # {declared.hint}\n"
        for name, declared in declarations().items()
    )
    return _OPENING + "".join(lines)


def edited(text: str, changes: Values) -> str:
    """The text with new values, where None removes a setting. Raises `ValueError` if that cannot be done."""
    try:
        document = tomlkit.parse(text)
        document.setdefault("version", VERSION)
        for (*table, name), value in changes.items():
            holder = _table(document, table[0]) if table else document
            if value is None:
                holder.pop(name, None)
            else:
                holder[name] = printable(value)
        return tomlkit.dumps(document)
    except (TOMLKitError, RecursionError) as error:
        raise ValueError("the settings cannot be edited") from error


def _table(document: MutableMapping[str, Any], name: str) -> MutableMapping[str, Any]:
    table: MutableMapping[str, Any] = document.setdefault(name, {})
    return table
