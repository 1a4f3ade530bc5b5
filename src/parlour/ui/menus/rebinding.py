"""Changing what the keys and the gamepad's buttons do."""

from functools import partial
from math import ceil

from parlour.ui.toolkit.graphics import REST, Box, Canvas, Timer, theme
from parlour.ui.toolkit.input import DEFAULTS, SLOTS, Action, BindingSlot, Captured, Device, Input
from parlour.ui.toolkit.old_screens import Dialog, Page, ScreenStack
from parlour.ui.toolkit.old_widgets import Button, Widget
from parlour.ui.toolkit.services import Services

NOTES = {
    "keyboard": "In versus for two, the first key is the left player's and the second the right's.",
    "gamepad": "Gamepads can be plugged in at any time. All of them share these buttons.",
}
CANCEL = {"keyboard": "escape", "gamepad": "b"}  # except where Back itself is being bound
TIMEOUT_SECONDS = 5  # to press the new control
NOTE_HEIGHT, CELL_GAP = 22, 5  # units
SLOT_SHARE = 0.31  # of an action's row


class BindingsPage(Page):
    """Two controls for each action, on one device. A control that is bound twice is marked."""

    def __init__(self, stack: ScreenStack, services: Services, device: Device) -> None:
        super().__init__(stack, services)
        self.heading = "Keys" if device == "keyboard" else "Gamepad"
        self._device = device
        slots = [BindingSlot(device, action, number) for action in Action for number in range(SLOTS)]
        self.slots = {slot: Button("", partial(self._listen, slot)) for slot in slots}
        self.buttons = [Button("Restore defaults", self._restore)]
        self._labels: dict[Action, Box] = {}
        self._note = self.body

    def load(self) -> None:
        """Name the control in each slot."""
        bindings = self.services.bindings
        for slot, button in self.slots.items():
            button.label = bindings.label(slot.device, bindings[slot]) or "–"
            button.icon = "warning" if len(bindings.users(slot.device, bindings[slot])) > 1 else ""

    def fill(self, body: Box) -> list[Widget]:
        """A row for each action, in two columns if the window is wide."""
        table, self._note = body.rows(REST, NOTE_HEIGHT, gap=theme.GAP)
        columns = table.grid(1 if body.tall else 2, 1, theme.MARGIN)
        rows = [
            row for column in columns for row in column.grid(1, ceil(len(Action) / len(columns)), CELL_GAP)
        ]
        for action, row in zip(Action, rows, strict=False):
            self._labels[action], *boxes = row.columns(REST, *[row.w * SLOT_SHARE] * SLOTS, gap=CELL_GAP)
            for number, box in enumerate(boxes):
                self.slots[BindingSlot(self._device, action, number)].box = box
        return list(self.slots.values())

    def draw(self, canvas: Canvas) -> None:
        """The actions' names, their controls, and a note."""
        super().draw(canvas)
        for action, box in self._labels.items():
            canvas.text(DEFAULTS[action].label, box, colour=theme.DIM)
        if any(button.icon for button in self.slots.values()):
            canvas.text(
                "The marked ones are bound twice. Only the first of them works.",
                self._note,
                theme.SMALL,
                theme.ALERT,
            )
        else:
            canvas.text(NOTES[self._device], self._note, theme.SMALL, theme.DIM)

    def _listen(self, slot: BindingSlot) -> None:
        self.stack.push(BindingPrompt(self.stack, self.services, slot))

    def _restore(self) -> None:
        self.services.bindings.restore(self._device)
        self.services.toasts.add("The defaults are back.", brief=True)
        self.stack.refresh()


class BindingPrompt(Dialog):
    """Waits for the key or button to bind to one slot."""

    listening = "binding"

    def __init__(self, stack: ScreenStack, services: Services, slot: BindingSlot) -> None:
        clear = Button("Leave it empty", partial(self._bind, ""), enabled=services.bindings.can_spare(slot))
        super().__init__(
            stack, services.sound, DEFAULTS[slot.action].label, [Button("Cancel", stack.pop), clear]
        )
        self.services, self._slot = services, slot
        self._timeout = Timer(TIMEOUT_SECONDS)
        self.sheet.message = self._prompt

    @property
    def _prompt(self) -> str:
        what = "key" if self._slot.device == "keyboard" else "gamepad button"
        left = ceil(self._timeout.length - self._timeout.age)
        return f"Press the new {what}, or the present one to remove it. Cancels in {left} s."

    def handle(self, event: Input) -> None:
        """Take a control of the right device. One of the other device cancels."""
        match event:
            case Captured(device) if device != self._slot.device:
                self.dismiss()
            case Captured(device, control) if (
                control == CANCEL[device] and self._slot.action is not Action.BACK
            ):
                self.dismiss()
            case Captured(_, control):
                self._bind("" if control == self.services.bindings[self._slot] else control)
            case _:
                super().handle(event)

    def update(self, seconds: float) -> bool:
        """Count down."""
        self._timeout.age += seconds
        if self._timeout.done:
            self.dismiss()
        self.sheet.message, before = self._prompt, self.sheet.message
        return self._timeout.done or self.sheet.message != before

    def _bind(self, control: str) -> None:
        stack, slot, bindings = self.stack, self._slot, self.services.bindings
        if rivals := bindings.users(slot.device, control):
            stack.replace(self, _conflict(stack, self.services, slot, rivals[0]))
            return
        if control or bindings.can_spare(slot):
            bindings[slot] = control
        self.dismiss()


def _conflict(stack: ScreenStack, services: Services, slot: BindingSlot, rival: BindingSlot) -> Dialog:
    """Say what else a control does, and offer an exchange if the menus would still work after it."""
    bindings = services.bindings

    def exchange() -> None:
        bindings[slot], bindings[rival] = bindings[rival], bindings[slot]
        stack.pop()

    possible = bool(bindings[slot]) or bindings.can_spare(rival)
    message = (
        f"{bindings.label(slot.device, bindings[rival])} is already for “{DEFAULTS[rival.action].label}”"
    )
    buttons = [Button("Cancel", stack.pop), Button("Exchange the two", exchange, enabled=possible)]
    return Dialog(
        stack,
        services.sound,
        "Already in use",
        buttons,
        f"{message}." if possible else f"{message}, which needs it.",
    )
