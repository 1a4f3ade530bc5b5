"""What a platform reports of the keyboard and the gamepads. `mapper.py` turns these into actions."""

from parlour.ui.toolkit.input.inputs import Input


class DeviceEvent(Input):
    """Something that happened to a key or a gamepad. `controls.py` has their names."""


class KeyDown(DeviceEvent):
    """A key went down, with the `modifiers` held. `character` is what the player's layout puts on it."""

    key: str
    modifiers: frozenset[str] = frozenset()
    character: str = ""


class KeyUp(DeviceEvent):
    """A key came up."""

    key: str


class KeyboardLost(DeviceEvent):
    """Another window has the keyboard, so the release of a key that is down would never arrive."""


class PadAdded(DeviceEvent):
    """A gamepad was plugged in. Its number is the platform's own."""

    pad: int


class PadRemoved(DeviceEvent):
    """A gamepad went away."""

    pad: int


class PadButton(DeviceEvent):
    """A gamepad's button went down or up."""

    pad: int
    button: str
    down: bool


class PadTilted(DeviceEvent):
    """A stick moved, from -1 to 1, or a trigger, from 0 to 1. The axis is an index into `controls.AXES`."""

    pad: int
    axis: int
    tilt: float
