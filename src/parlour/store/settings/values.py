"""Every setting, declared once: its default, its limits, and the words that explain it.

The settings file, its checks and its comments all follow from `Settings`. A setting with a `title` also
gets a row on the settings page, in the order given here. In a note, an action's name in braces stands for
its key.
"""

import re
from collections.abc import Iterable
from typing import Annotated, get_args

from msgspec import Meta, Struct

from parlour.tetraswap import players
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.setup import LEVELS
from parlour.war.deal import PLAYERS
from parlour.war.game import STANDARD_RULES
from parlour.war.rules import WAR_CARDS, Pickup, Short, Ties
from parlour.words import LONGEST_NAME

VOLUMES = range(101)
WINDOW_SIZES = range(200, 16385)
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
# For each action that the player has rebound, the keys or buttons that now do it.
Rebindings = dict[str, list[str]]


def number(allowed: range, title: str | None = None, unit: str = "", note: str = "") -> Meta:
    """A whole number in a range."""
    low, high = allowed[0], allowed[-1]
    return Meta(
        ge=low, le=high, title=title, description=f"{low} to {high}", extra={"unit": unit, "note": note}
    )


def switch(title: str | None = None, note: str = "") -> Meta:
    """A setting that is on or off."""
    return Meta(title=title, description="true or false", extra={"note": note})


def one_of(words: Iterable[str]) -> Meta:
    """One of some words."""
    return Meta(pattern=f"^({'|'.join(map(re.escape, words))})$", description=_either(words))


def _either(words: Iterable[str]) -> str:
    return " or ".join(f'"{word}"' for word in words)


class Settings(Struct):
    """Each name is also a key of the settings file. msgspec copies the empty defaults for each instance."""

    name: Annotated[Name, Meta(description=f"for the high scores, {LONGEST_NAME} characters at most")] = (
        "Player"
    )
    volume: Annotated[int, number(VOLUMES, "Volume", "%")] = 70
    music_volume: Annotated[int, number(VOLUMES)] = 50
    muted: Annotated[bool, switch("Mute", "{mute} mutes at any time.")] = False
    fullscreen: Annotated[bool, switch("Full screen", "{fullscreen} switches at any time.")] = False
    reduced_motion: Annotated[bool, switch("Reduced motion", "No sliding cards, bursts or shaking.")] = False
    four_colour: Annotated[bool, switch("Four-colour deck", "Diamonds are blue, and clubs are green.")] = (
        False
    )
    window_width: Annotated[int, number(WINDOW_SIZES)] = 1280
    window_height: Annotated[int, number(WINDOW_SIZES)] = 800
    window_maximised: Annotated[bool, switch()] = False
    repeat_delay_ms: Annotated[
        int,
        number(
            range(50, 1001), "Key repeat: delay", " ms", "How long a direction is held before it repeats."
        ),
    ] = 170
    repeat_interval_ms: Annotated[
        int,
        number(
            range(10, 501),
            "Key repeat: interval",
            " ms",
            "The time from one repeat to the next. Less is faster.",
        ),
    ] = 50
    carry: Annotated[
        bool,
        switch(
            "Carry while select is held",
            "In Tetraswap: hold {select}, and each direction swaps the same element on.",
        ),
    ] = False
    war_speed: Annotated[int, number(range(1, 9))] = 3
    war_pace: Annotated[str, one_of(["steady", "highlights"])] = "steady"
    war_chart: Annotated[str, one_of(["odds", "cards"])] = "odds"
    war_players: Annotated[int, number(PLAYERS)] = 2
    war_names: Annotated[list[Name], Meta(max_length=PLAYERS[-1], description='such as ["Ann", "Bo"]')] = []
    war_cards: Annotated[int, number(WAR_CARDS)] = STANDARD_RULES.war_cards
    war_ties: Annotated[Ties, Meta(description=_either(get_args(Ties)))] = STANDARD_RULES.ties
    war_short: Annotated[Short, Meta(description=_either(get_args(Short)))] = STANDARD_RULES.short
    war_pickup: Annotated[Pickup, Meta(description=_either(get_args(Pickup)))] = STANDARD_RULES.pickup
    mode: Annotated[str, one_of(MODES)] = "classic"
    level: Annotated[int, number(LEVELS)] = 1
    against: Annotated[str, one_of(players.PLAYERS)] = "normal"
    seen_intro: Annotated[bool, Meta(description="false offers the tutorial again")] = False
    keys: Rebindings = {}
    buttons: Rebindings = {}


def declarations() -> dict[str, Meta]:
    """What is declared above about each setting that holds a single value."""
    kinds = Settings.__annotations__
    return {name: get_args(kind)[-1] for name, kind in kinds.items() if kind is not Rebindings}
