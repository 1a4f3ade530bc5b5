"""What screens are told of the player: actions, never keys."""

from enum import StrEnum, auto
from pathlib import Path
from typing import Literal

from msgspec import Struct

from parlour.ui.toolkit.graphics import Point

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
    NEXT_WAR = auto()
    FULLSCREEN = auto()


ARROWS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}


class Input(Struct, tag=True):
    """Something that the player did."""


class Press(Input):
    """A key or button went down, or is held and `repeated`. `side` tells two players apart: 0 is the left."""

    action: Action
    side: int = 0
    repeated: bool = False


class Release(Input):
    """A key or button came up."""

    action: Action
    side: int = 0


class PointerMoved(Input):
    """The pointer is somewhere else: at a point, or out of the window."""

    point: Point | None
    resting: bool = False  # True if the pointer stood still, and the window opened under it
    touch: bool = False  # True for a finger, which has no place once lifted
    finger: int = 0


class PointerDown(Input):
    """The left mouse button went down, or a finger came down on the glass."""

    point: Point
    touch: bool = False
    finger: int = 0  # tells apart the fingers that are down together. The mouse is 0.


class PointerUp(Input):
    """The left mouse button or a finger came up."""

    finger: int = 0


class Scrolled(Input):
    """The wheel turned; `notches` is positive away from the player."""

    notches: float


class Tabbed(Input):
    """Tab (1) or Shift+Tab (-1)."""

    step: int


class Typed(Input):
    """Text was typed, for a screen that listens for text."""

    text: str


class Composing(Input):
    """An input method has unfinished text to show, for a screen that listens for text."""

    text: str


class Erased(Input):
    """Backspace (-1) or Delete (1), for a screen that listens for text."""

    step: int = -1


class CaretMoved(Input):
    """Left (-1) or right (1), or with `to_end` Home or End, for a screen that listens for text."""

    step: int
    to_end: bool = False


class PasteWanted(Input):
    """The keys for pasting were pressed. The shell asks the platform for the text."""


class Pasted(Input):
    """Text was pasted, or dropped on the window."""

    text: str


class Dropped(Input):
    """A file was dropped on the window."""

    path: Path


class Captured(Input):
    """A key or button by its own name, for a screen that listens for one to bind."""

    device: Device
    control: str


class Interrupted(Input):
    """The player may have lost control: the window stalled or lost the keyboard, or a gamepad went away."""


# What a screen wants from the keyboard and gamepads.
Listening = Literal["actions", "text", "binding"]
