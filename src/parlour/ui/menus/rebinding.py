"""Changing what the keys and the gamepad's buttons do."""

from functools import partial
from math import ceil

from typing_extensions import override

from parlour.language import tr, translatable
from parlour.ui.toolkit.graphics import Timer, theme
from parlour.ui.toolkit.input import DEFAULTS, SLOTS, Action, BindingSlot, Captured, Device, Input
from parlour.ui.toolkit.screens import Navigator, Page, Screen, Sheet, ask
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Along, Button, Grid, Row, Text, Widget

NOTES = {
    "keyboard": translatable(
        "In versus for two, the first key is the left player's and the second the right's."
    ),
    "gamepad": translatable("Gamepads can be plugged in at any time. All of them share these buttons."),
}
PROMPTS = {
    "keyboard": translatable("Press the new key, or the present one to remove it. Cancels in {seconds} s."),
    "gamepad": translatable(
        "Press the new gamepad button, or the present one to remove it. Cancels in {seconds} s."
    ),
}
CANCEL = {"keyboard": "escape", "gamepad": "b"}  # except where Back itself is being bound
TIMEOUT_SECONDS = 5  # to press the new control
BOUND_TWICE = translatable("The marked ones are bound twice. Only the first of them works.")
LABEL_SHARE = 1.2  # An action's name gets this many times the width of a button.


class BindingsPage(Screen):
    """The page with two controls for each action, on one device. A control that is bound twice is marked."""

    def __init__(self, navigator: Navigator, services: Services, device: Device) -> None:
        super().__init__(navigator, services)
        self._device = device

    @override
    def compose(self) -> Widget:
        rows, device = [self._row(action) for action in Action], self._device
        half = ceil(len(rows) / 2)
        halves = (Grid(*part, across=1, gap=theme.SMALL_GAP).grown() for part in (rows[:half], rows[half:]))
        clash = any(self._bound_twice(slot) for action in Action for slot in self._slots(action))
        return Page(
            self,
            tr("Keys") if device == "keyboard" else tr("Gamepad"),
            Along(*(half.sized(0) for half in halves), gap=theme.PAD).grown(),
            Text(tr(BOUND_TWICE), theme.SMALL, theme.ALERT)
            if clash
            else Text(tr(NOTES[device]), theme.SMALL, theme.DIM),
            actions=[Button(tr("Restore defaults"), self._restore)],
        )

    def _row(self, action: Action) -> Widget:
        height = self.metrics.row
        label = Text(tr(DEFAULTS[action].label), colour=theme.DIM)
        buttons = (self._button(slot).sized(0, height).grown() for slot in self._slots(action))
        return Row(label.sized(0, height).grown(LABEL_SHARE), *buttons, gap=theme.SMALL_GAP)

    def _button(self, slot: BindingSlot) -> Button:
        bindings = self.services.bindings
        control = bindings.label(slot.device, bindings[slot])
        name, action = control or tr("Nothing"), tr(DEFAULTS[slot.action].label)
        which = tr("{number} of {total}", number=slot.number + 1, total=SLOTS)
        return Button(
            f"{name}: {action}, {which}",
            partial(self._listen, slot),
            "warning" if self._bound_twice(slot) else "",
            label=control or "–",
        )

    def _slots(self, action: Action) -> list[BindingSlot]:
        return [BindingSlot(self._device, action, number) for number in range(SLOTS)]

    def _bound_twice(self, slot: BindingSlot) -> bool:
        return len(self.services.bindings.users(slot.device, self.services.bindings[slot])) > 1

    def _listen(self, slot: BindingSlot) -> None:
        self.navigator.push(BindingPrompt(self.navigator, self.services, slot))

    def _restore(self) -> None:
        self.services.bindings.restore(self._device)
        self.services.toasts.add(tr("The defaults are back."), brief=True)


class BindingPrompt(Screen):
    """A dialog that waits for the key or button to bind to one slot."""

    overlay = True
    listening = "binding"

    def __init__(self, navigator: Navigator, services: Services, slot: BindingSlot) -> None:
        super().__init__(navigator, services)
        self._slot = slot
        self._timeout = Timer(TIMEOUT_SECONDS)

    @property
    @override
    def state(self) -> int:
        """The seconds that are left."""
        return ceil(self._timeout.length - self._timeout.age)

    @override
    def compose(self) -> Widget:
        prompt = tr(PROMPTS[self._slot.device], seconds=self.state)
        return Sheet(
            tr(DEFAULTS[self._slot.action].label),
            Text(prompt, colour=theme.DIM, align="centre"),
            Button(tr("Cancel"), self.back),
            Button(
                tr("Leave it empty"),
                partial(self._bind, ""),
                enabled=self.services.bindings.can_spare(self._slot),
            ),
        )

    @override
    def handle(self, event: Input) -> None:
        """Take a control of the right device. One of the other device cancels."""
        match event:
            case Captured(device) if device != self._slot.device:
                self.back()
            case Captured(device, control) if (
                control == CANCEL[device] and self._slot.action is not Action.BACK
            ):
                self.back()
            case Captured(_, control):
                self._bind("" if control == self.services.bindings[self._slot] else control)
            case _:
                super().handle(event)

    @override
    def update(self, seconds: float) -> bool:
        self._timeout.age += seconds
        if self._timeout.done:
            self.back()
        return self._timeout.done

    def _bind(self, control: str) -> None:
        navigator, slot, bindings = self.navigator, self._slot, self.services.bindings
        if rivals := bindings.users(slot.device, control):
            self.back()
            _offer_exchange(navigator, self.services, slot, rivals[0])
            return
        if control or bindings.can_spare(slot):
            bindings[slot] = control
        self.back()


def _offer_exchange(navigator: Navigator, services: Services, slot: BindingSlot, rival: BindingSlot) -> None:
    """Say what else a control does, and offer an exchange if the menus would still work after it."""
    bindings = services.bindings

    def exchange() -> None:
        bindings[slot], bindings[rival] = bindings[rival], bindings[slot]

    possible = bool(bindings[slot]) or bindings.can_spare(rival)
    key, action = bindings.label(slot.device, bindings[rival]), tr(DEFAULTS[rival.action].label)
    if possible:
        message = tr("{key} is already for “{action}”.", key=key, action=action)
    else:
        # Translators: the action has no other key, and the menus cannot be worked without it.
        message = tr("{key} is already for “{action}”, which needs it.", key=key, action=action)
    answers = Button(tr("Cancel")), Button(tr("Exchange the two"), exchange, enabled=possible)
    ask(navigator, tr("Already in use"), *answers, message=message)
