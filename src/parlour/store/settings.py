"""What the player has chosen, with each choice's default and limits."""

from typing import Annotated

from msgspec import Meta, Struct

from parlour.tetraswap.setup import LEVELS, Mode, Player
from parlour.war.deal import PLAYERS
from parlour.war.game import STANDARD_RULES
from parlour.war.rules import WAR_CARDS, Pickup, Short, Ties
from parlour.words import LONGEST_NAME

VOLUMES = range(101)
WINDOW_SIZES = range(200, 16385)
REPEAT_DELAYS = range(50, 1001)
REPEAT_INTERVALS = range(10, 501)
WAR_SPEEDS = range(1, 9)

Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Bindings = dict[str, list[str]]  # for each action that differs from the default, its keys or buttons


def _within(allowed: range) -> Meta:
    return Meta(ge=allowed[0], le=allowed[-1])


class Settings(Struct):
    """Every setting. Each name is also a key of the settings file. msgspec copies the empty defaults."""

    name: Name = "Player"
    volume: Annotated[int, _within(VOLUMES)] = 70
    muted: bool = False
    reduced_motion: bool = False
    four_colour: bool = False
    fullscreen: bool = False
    window_width: Annotated[int, _within(WINDOW_SIZES)] = 1280
    window_height: Annotated[int, _within(WINDOW_SIZES)] = 800
    repeat_delay_ms: Annotated[int, _within(REPEAT_DELAYS)] = 170
    repeat_interval_ms: Annotated[int, _within(REPEAT_INTERVALS)] = 50
    carry: bool = False
    war_speed: Annotated[int, _within(WAR_SPEEDS)] = 3
    war_players: Annotated[int, _within(PLAYERS)] = 2
    war_names: Annotated[list[Name], Meta(max_length=PLAYERS[-1])] = []
    war_cards: Annotated[int, _within(WAR_CARDS)] = STANDARD_RULES.war_cards
    war_ties: Ties = STANDARD_RULES.ties
    war_short: Short = STANDARD_RULES.short
    war_pickup: Pickup = STANDARD_RULES.pickup
    mode: Mode = "classic"
    level: Annotated[int, _within(LEVELS)] = 1
    against: Player = "normal"
    seen_intro: bool = False
    keys: Bindings = {}
    buttons: Bindings = {}
