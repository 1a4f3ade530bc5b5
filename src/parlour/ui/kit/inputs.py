"""What screens are told of the player: actions, never keys."""

from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import Literal

from parlour.ui.kit.box import Point

Device = Literal["keyboard", "gamepad"]


class Action(StrEnum):
    """Something that a key or a button can be bound to. Its value is its name in the settings file."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    SELECT = auto()
    BACK = auto()
    PAUSE = auto()
    RESTART = auto()
    HELP = auto()
    MUTE = auto()
    SWAP_UP = auto()
    SWAP_DOWN = auto()
    SWAP_LEFT = auto()
    SWAP_RIGHT = auto()
    UNDO = auto()
    HINT = auto()
    FIRST = auto()
    LAST = auto()
    FULLSCREEN = auto()


ARROWS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}


@dataclass(frozen=True)
class Press:
    """A key or button went down, or is held and `repeated`. `side` tells two players apart: 0 is the left."""

    action: Action
    side: int = 0
    repeated: bool = False


@dataclass(frozen=True)
class Release:
    """A key or button came up."""

    action: Action
    side: int = 0


@dataclass(frozen=True)
class PointerMoved:
    """The pointer really moved: to a point, or out of the window."""

    point: Point | None


@dataclass(frozen=True)
class PointerDown:
    """The left mouse button went down."""

    point: Point


@dataclass(frozen=True)
class PointerUp:
    """The left mouse button came up."""


@dataclass(frozen=True)
class Scrolled:
    """The wheel turned; `notches` is positive away from the player."""

    notches: int


@dataclass(frozen=True)
class Tabbed:
    """Tab (1) or Shift+Tab (-1)."""

    step: int


@dataclass(frozen=True)
class Typed:
    """Text was typed, for a screen that listens for text."""

    text: str


@dataclass(frozen=True)
class Erased:
    """Backspace, for a screen that listens for text."""


@dataclass(frozen=True)
class Pasted:
    """Text was pasted, or dropped on the window."""

    text: str


@dataclass(frozen=True)
class Dropped:
    """A file was dropped on the window."""

    path: Path


@dataclass(frozen=True)
class Captured:
    """A key or button by its own name, for a screen that listens for one to bind."""

    device: Device
    control: str


@dataclass(frozen=True)
class Interrupted:
    """The player may have lost control: the window lost the keyboard, or a gamepad was unplugged."""


Input = (
    Press
    | Release
    | PointerMoved
    | PointerDown
    | PointerUp
    | Scrolled
    | Tabbed
    | Typed
    | Erased
    | Pasted
    | Dropped
    | Captured
    | Interrupted
)

# What a screen wants from the keyboard and gamepads.
Listening = Literal["actions", "text", "binding"]
