"""Every setting, declared once: its default, its limits, and the words that explain it.

The settings file, its checks and its comments all follow from `Settings`. A setting that is
`shown` also gets a row in the settings pages, in the order given here.
"""

import re
from collections.abc import Iterable
from typing import Annotated, NamedTuple, get_args

from msgspec import Meta, Struct

from parlour.language import LANGUAGES, translatable
from parlour.tetraswap.modes import MAIN_MODE, MODES
from parlour.tetraswap.players import BOTS, HUMAN, STRENGTHS
from parlour.tetraswap.setup import LEVELS
from parlour.war.deal import PLAYERS
from parlour.war.game import STANDARD_RULES
from parlour.war.rules import WAR_CARDS, Pickup, Short, Ties
from parlour.words import LONGEST_NAME, NO_NAME

VOLUMES = range(101)
TEXT_SIZES = range(100, 201, 25)  # in percent
WINDOW_SIZES = range(200, 16385)
LONGEST_ADDRESS = 300
Address = Annotated[str, Meta(max_length=LONGEST_ADDRESS)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
# For each action that the player has rebound, the keys or buttons that now do it.
Rebindings = dict[str, list[str]]

# The groups of the settings pages, and the units of their numbers.
SOUND, PICTURE = translatable("Sound"), translatable("Picture")
TETRASWAP, HELD_KEYS = translatable("Tetraswap"), translatable("Held keys")
PERCENT, MILLISECONDS = translatable("{number}%"), translatable("{number} ms")


def number(allowed: range) -> Meta:
    """A whole number in a range."""
    return Meta(
        ge=allowed[0],
        le=allowed[-1],
        description=f"{allowed[0]} to {allowed[-1]}",
        extra={"numbers": allowed},
    )


def shown(group: str, label: str, note: str = "", unit: str = "") -> Meta:
    """A row in a group of the settings pages. In `note`, an action's name in braces stands for its key."""
    return Meta(extra={"group": group, "label": label, "note": note, "unit": unit})


def one_of(words: Iterable[str]) -> Meta:
    """One of some words."""
    return Meta(pattern=f"^({'|'.join(map(re.escape, words))})$", description=_either(words))


def _either(words: Iterable[str]) -> str:
    return " or ".join(f'"{word}"' for word in words)


Switch = Annotated[bool, Meta(description="true or false")]
Volume = Annotated[int, number(VOLUMES)]


class Settings(Struct):
    """Each name is also a key of the settings file. msgspec copies the empty defaults for each instance."""

    name: Annotated[Name, Meta(description=f"for the high scores, {LONGEST_NAME} characters at most")] = (
        NO_NAME
    )
    music_volume: Annotated[
        Volume, shown(SOUND, translatable("Music"), translatable("0% turns it off."), PERCENT)
    ] = 50
    volume: Annotated[Volume, shown(SOUND, translatable("Effects"), unit=PERCENT)] = 70
    muted: Annotated[
        Switch, shown(SOUND, translatable("Mute"), translatable("{mute} does this at any time."))
    ] = False
    language: Annotated[str, one_of(["", *LANGUAGES]), Meta(description='; "" follows the system')] = ""
    text_size: Annotated[
        int, number(range(TEXT_SIZES[-1] + 1)), Meta(description="%; 0 follows the browser")
    ] = 0
    fullscreen: Annotated[
        Switch,
        shown(PICTURE, translatable("Full screen"), translatable("{fullscreen} does this at any time.")),
    ] = False
    reduced_motion: Annotated[
        Switch,
        shown(PICTURE, translatable("Reduced motion"), translatable("No sliding cards, sparks or confetti.")),
    ] = False
    four_colour: Annotated[
        Switch,
        shown(
            PICTURE, translatable("Four-colour deck"), translatable("Diamonds are blue, and clubs are green.")
        ),
    ] = False
    window_width: Annotated[int, number(WINDOW_SIZES)] = 1280
    window_height: Annotated[int, number(WINDOW_SIZES)] = 800
    window_maximised: Switch = False
    carry: Annotated[
        Switch,
        shown(
            TETRASWAP,
            translatable("Carry"),
            translatable(
                "Drag, or hold {select}, to swap one element on and on. Such games are ranked apart."
            ),
        ),
    ] = False
    repeat_delay_ms: Annotated[
        int,
        number(range(50, 1001)),
        shown(
            HELD_KEYS,
            translatable("Delay"),
            translatable("How long a direction is held before it repeats."),
            MILLISECONDS,
        ),
    ] = 170
    repeat_interval_ms: Annotated[
        int,
        number(range(10, 501)),
        shown(
            HELD_KEYS,
            translatable("Interval"),
            translatable("The time between repeats. Less is faster."),
            MILLISECONDS,
        ),
    ] = 50
    war_speed: Annotated[int, number(range(1, 9))] = 3
    war_pace: Annotated[str, one_of(["steady", "highlights"])] = "steady"
    war_details: Annotated[bool, Meta(description="true shows the odds, the chart and the log")] = False
    war_chart: Annotated[str, one_of(["odds", "cards"])] = "odds"
    war_players: Annotated[int, number(PLAYERS)] = 2
    war_names: Annotated[list[Name], Meta(max_length=PLAYERS[-1], description='such as ["Ann", "Bo"]')] = []
    hand_people: Annotated[int, number(range(1, PLAYERS[-1] + 1))] = 1
    hand_faces: Annotated[
        list[Annotated[str, one_of(BOTS)]],
        Meta(max_length=PLAYERS[-1], description='such as ["easy", "hard"]'),
    ] = []
    hand_full_game: Switch = False
    war_cards: Annotated[int, number(WAR_CARDS)] = STANDARD_RULES.war_cards
    war_ties: Annotated[Ties, Meta(description=_either(get_args(Ties)))] = STANDARD_RULES.ties
    war_short: Annotated[Short, Meta(description=_either(get_args(Short)))] = STANDARD_RULES.short
    war_pickup: Annotated[Pickup, Meta(description=_either(get_args(Pickup)))] = STANDARD_RULES.pickup
    mode: Annotated[str, one_of(MODES)] = MAIN_MODE
    level: Annotated[int, number(LEVELS)] = 1
    # Before there was a ladder, this was the chosen opponent. Whoever chose a bot then can still play it.
    against: Annotated[
        str, one_of([HUMAN, *STRENGTHS]), Meta(description="; the ladder is open as far as this bot")
    ] = HUMAN
    server: Annotated[Address, Meta(description='where rooms are opened, such as "wss://example.org"')] = ""
    site: Annotated[
        Address,
        Meta(pattern=r"^(https?://[^\s#]+)?$", description='how links begin, such as "https://example.org/"'),
    ] = ""
    lessons_done: Annotated[list[Name], Meta(description='on building chains, such as ["Stairs"]')] = []
    seen_intro: Annotated[bool, Meta(description="false offers the tutorial again")] = False
    seen_meter: Annotated[bool, Meta(description="false explains the swap meter again")] = False
    seen_stones: Annotated[bool, Meta(description="false explains the stones of versus again")] = False
    seen_safekeeping: Annotated[bool, Meta(description="false has a browser offer a backup again")] = False
    keys: Rebindings = {}
    buttons: Rebindings = {}


class Declaration(NamedTuple):
    """What is declared above about one setting. Without a `group` it has no row in the settings pages."""

    hint: str  # the comment on its line in the file
    numbers: range | None = None  # its values, if it is a number
    label: str = ""
    group: str = ""
    note: str = ""
    unit: str = ""


def declarations() -> dict[str, Declaration]:
    """The declaration of each setting that holds a single value."""
    kinds = Settings.__annotations__
    return {name: _declaration(get_args(kind)[1:]) for name, kind in kinds.items() if kind is not Rebindings}


def _declaration(metas: tuple[Meta, ...]) -> Declaration:
    hint = "".join(meta.description or "" for meta in metas)
    return Declaration(hint, **{name: fact for meta in metas for name, fact in (meta.extra or {}).items()})
