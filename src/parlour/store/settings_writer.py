"""Changing the text of a settings file, and leaving the player's comments and other keys as they are."""

from collections.abc import MutableMapping
from typing import Any, get_args

import msgspec
import tomlkit
from tomlkit.exceptions import TOMLKitError

from parlour.store import settings
from parlour.store.settings_reader import VERSION, Values, printable
from parlour.tetraswap.setup import LEVELS, Mode, Player
from parlour.war.deal import PLAYERS
from parlour.war.rules import WAR_CARDS, Pickup, Short, Ties
from parlour.words import LONGEST_NAME

_OPENING = f"""\
# Parlour's settings. You may edit this file: your comments are kept, and a setting
# that is missing or not understood goes back to its default.
# Controls that you change in the game are added at the end, under [keys] and [buttons].

version = {VERSION}

"""


def first_text() -> str:
    """A new file: every default, with a comment on what else it may be."""
    defaults = msgspec.to_builtins(settings.Settings())
    lines = (
        f"{name} = {tomlkit.item(defaults[name]).as_string()}  # {hint}\n" for name, hint in _hints().items()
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


def _hints() -> dict[str, str]:
    return {
        "name": f"for the high scores, {LONGEST_NAME} characters at most",
        "volume": _span(settings.VOLUMES),
        "muted": "true or false",
        "reduced_motion": "true leaves out motion that is only for show",
        "four_colour": "true gives each suit a colour of its own",
        "fullscreen": "true or false",
        "window_width": _span(settings.WINDOW_SIZES),
        "window_height": _span(settings.WINDOW_SIZES),
        "repeat_delay_ms": f"before a held key repeats, {_span(settings.REPEAT_DELAYS)}",
        "repeat_interval_ms": f"between repeats, {_span(settings.REPEAT_INTERVALS)}",
        "carry": "true carries an element for as long as select is held",
        "war_speed": _span(settings.WAR_SPEEDS),
        "war_players": _span(PLAYERS),
        "war_names": 'by seat, such as ["Ann", "Bo"]',
        "war_cards": f"laid in a war, {_span(WAR_CARDS)}",
        "war_ties": _choice(Ties),
        "war_short": _choice(Short),
        "war_pickup": _choice(Pickup),
        "mode": _choice(Mode),
        "level": _span(LEVELS),
        "against": _choice(Player),
        "seen_intro": "false offers the tutorial again",
    }


def _span(allowed: range) -> str:
    return f"{allowed[0]} to {allowed[-1]}"


def _choice(kind: object) -> str:
    return " or ".join(f'"{word}"' for word in get_args(kind))
