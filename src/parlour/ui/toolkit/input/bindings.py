"""Which key or button does what."""

import re
from typing import NamedTuple

from parlour.language import tr, translatable
from parlour.store.settings.values import Settings
from parlour.ui.toolkit.input import controls
from parlour.ui.toolkit.input.inputs import ARROWS, Action, Device

DEVICES: tuple[Device, ...] = ("keyboard", "gamepad")
SLOTS = 2  # when two people share the keyboard, the first key is the left player's and the second the right's


class Default(NamedTuple):
    """An action's name for the player, and its keys and buttons until they are changed."""

    label: str
    keys: list[str]
    buttons: list[str]


DEFAULTS = {
    Action.UP: Default(translatable("Up"), ["w", "up"], ["dpad_up", "stick_up"]),
    Action.DOWN: Default(translatable("Down"), ["s", "down"], ["dpad_down", "stick_down"]),
    Action.LEFT: Default(translatable("Left"), ["a", "left"], ["dpad_left", "stick_left"]),
    Action.RIGHT: Default(translatable("Right"), ["d", "right"], ["dpad_right", "stick_right"]),
    Action.SELECT: Default(translatable("Select"), ["space", "return"], ["a"]),
    Action.BACK: Default(translatable("Back, or menu"), ["escape"], ["b"]),
    Action.PAUSE: Default(translatable("Pause"), ["p"], ["start"]),
    Action.RESTART: Default(translatable("Restart"), ["r"], ["back"]),
    Action.HELP: Default(translatable("How to play"), ["f1", "h"], ["y"]),
    Action.SWAP_UP: Default(translatable("Quick swap up"), ["i", "kp_8"], ["right_stick_up"]),
    Action.SWAP_DOWN: Default(translatable("Quick swap down"), ["k", "kp_5"], ["right_stick_down"]),
    Action.SWAP_LEFT: Default(translatable("Quick swap left"), ["j", "kp_4"], ["right_stick_left"]),
    Action.SWAP_RIGHT: Default(translatable("Quick swap right"), ["l", "kp_6"], ["right_stick_right"]),
    Action.UNDO: Default(translatable("Undo, in a puzzle"), ["u", "backspace"], ["x"]),
    Action.HINT: Default(translatable("Hint; War's details"), ["t"], ["rightshoulder"]),
    Action.FIRST: Default(translatable("Go to the start"), ["home"], ["left_trigger"]),
    Action.LAST: Default(translatable("Skip to the end"), ["end"], ["right_trigger"]),
    Action.NEXT_WAR: Default(translatable("Next war"), ["n"], ["leftshoulder"]),
    Action.MUTE: Default(translatable("Mute"), ["m"], []),
    Action.FULLSCREEN: Default(translatable("Full screen"), ["f11"], []),
}

GROUPS = {
    "move": [Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT],
    "swap": [Action.SWAP_UP, Action.SWAP_LEFT, Action.SWAP_DOWN, Action.SWAP_RIGHT],
}

# These are remembered by their letter, so they follow it to wherever the player's layout puts it.
BY_LETTER = {"p", "r", "h", "u", "t", "m", "n"}
# No menu can be worked without these.
ESSENTIAL = Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT, Action.SELECT, Action.BACK


class BindingSlot(NamedTuple):
    """One place that a key or button can be bound to."""

    device: Device
    action: Action
    number: int


class Bindings:
    """The defaults, with the player's changes from the settings on top."""

    def __init__(self, settings: Settings) -> None:
        self.device: Device = "keyboard"  # the one last used, whose controls the screens name
        self._settings = settings
        self._spellings: dict[tuple[str, int | None, Device], str] = {}  # screens ask in every frame
        self._layout: dict[str, str] = {}
        self._moved_letters: dict[str, str] = {}

    def __getitem__(self, slot: BindingSlot) -> str:
        bound = self._changes(slot.device).get(slot.action, self._defaults(slot.device, slot.action))
        return bound[slot.number] if slot.number < len(bound) else ""

    def __setitem__(self, slot: BindingSlot, control: str) -> None:
        bound = [self[slot._replace(number=number)] for number in range(SLOTS)]
        bound[slot.number] = control
        self._changes(slot.device)[slot.action.value] = bound
        self.forget_names()

    def use_layout(self, layout: dict[str, str]) -> None:
        """Take note of the character on each key."""
        self._layout = layout
        self.forget_names()
        moved = {letter: key for key, letter in layout.items() if letter in BY_LETTER}
        keys = [moved.get(key, key) for default in DEFAULTS.values() for key in default.keys]
        self._moved_letters = moved if len(set(keys)) == len(keys) else {}

    def forget_names(self) -> None:
        """Work out anew what each key is called, since the bindings or the language have changed."""
        self._spellings.clear()

    def users(self, device: Device, control: str) -> list[BindingSlot]:
        """Every slot that a control is bound to. More than one is a conflict, which the first wins."""
        slots = (BindingSlot(device, action, number) for action in Action for number in range(SLOTS))
        return [slot for slot in slots if control and self[slot] == control]

    def can_spare(self, slot: BindingSlot) -> bool:
        """Whether the menus would still work with this slot empty."""
        return slot.action not in ESSENTIAL or bool(self[slot._replace(number=1 - slot.number)])

    def restore(self, device: Device) -> None:
        """Go back to the defaults."""
        self._changes(device).clear()
        self.forget_names()

    def label(self, device: Device, control: str) -> str:
        """A control's name, with keys named as on the player's own keyboard."""
        character = self._layout.get(control, "") if device == "keyboard" else ""
        return character.upper() or controls.label(control)

    def with_key_names(self, text: str, side: int | None = None) -> str:
        """Text with each `{action}` replaced by what to press for it, and likewise each of `GROUPS`."""

        def spell(found: re.Match[str]) -> str:
            bound = [self._control(action, side) for action in GROUPS.get(found[1]) or [Action(found[1])]]
            return tr(controls.CLUSTERS.get(tuple(bound), "")) or " ".join(map(self._name_of, bound))

        if (key := (text, side, self.device)) not in self._spellings:
            self._spellings[key] = re.sub(r"{(\w+)}", spell, text)
        return self._spellings[key]

    def name(self, action: Action, side: int | None = None) -> str:
        """What to press for an action, on the device in use: for one `side`, or for a player alone."""
        return self._name_of(self._control(action, side))

    def drop_unusable(self) -> list[str]:
        """Reset the entries of the settings file that name nothing real, and say which they were."""
        notices = []
        for device, table in zip(DEVICES, ("keys", "buttons"), strict=True):
            for action, bound in list(self._changes(device).items()):
                named = (
                    action in DEFAULTS and len(bound) <= SLOTS and controls.KNOWN[device].issuperset(bound)
                )
                if not named or (action in ESSENTIAL and not any(bound)):
                    del self._changes(device)[action]
                    name = f"{table}.{action}"
                    notices.append(tr("The setting {name} cannot be used, and was reset.", name=name))
        self.forget_names()  # A restored backup may have changed any entry.
        return notices

    def _name_of(self, control: str) -> str:
        return self.label(self.device, control) or tr("(no key)")

    def _control(self, action: Action, side: int | None) -> str:
        number = int(action in ARROWS) if side is None else side
        number = number if self.device == "keyboard" else 0
        slots = BindingSlot(self.device, action, number), BindingSlot(self.device, action, 1 - number)
        return self[slots[0]] or self[slots[1]]

    def _defaults(self, device: Device, action: Action) -> list[str]:
        """An action's default controls, with a gap for each that the player has bound to something else.

        The player may have done so in a release that did not have this action. The menus keep theirs.
        """
        default = DEFAULTS[action]
        keys = [self._moved_letters.get(key, key) for key in default.keys]
        taken = {control for bound in self._changes(device).values() for control in bound}
        return [
            "" if control in taken and action not in ESSENTIAL else control
            for control in (keys if device == "keyboard" else default.buttons)
        ]

    def _changes(self, device: Device) -> dict[str, list[str]]:
        return self._settings.keys if device == "keyboard" else self._settings.buttons
