"""The pages of settings. Their rows come from the declarations in `store/settings/values.py`."""

from functools import partial

from parlour.store.settings.values import Declaration, Settings, declarations
from parlour.ui.menus.rebinding import BindingsPage
from parlour.ui.toolkit.graphics import NOWHERE, REST, Box, Canvas, theme
from parlour.ui.toolkit.screens import NARROW_PAGE, Page, ScreenStack, ask_name
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import SETTING_SHARE, Button, Choice, Widget, place, switch

CONTROLS_GROUPS = "Tetraswap", "Held keys"  # These are one step further in, on the page of controls.
NUMBER_STEP = 10
ROW_HEIGHT, GROUP_HEIGHT, NOTE_HEIGHT, ROW_GAP = 44, 30, 30, 5  # units


class SettingsPage(Page):
    """The settings in their groups, or those of the `controls`."""

    largest = NARROW_PAGE

    def __init__(self, stack: ScreenStack, services: Services, controls: bool = False) -> None:
        super().__init__(stack, services)
        self.heading = "Controls" if controls else "Settings"
        self._groups: dict[str, list[Widget]] = {}
        self._notes: dict[Widget, str] = {}
        self._name = Button("", partial(ask_name, stack, services), "pencil")
        for name, declared in declarations().items():
            if declared.group and (declared.group in CONTROLS_GROUPS) == controls:
                self._add(
                    declared.group,
                    _widget(services.settings, name, declared),
                    declared.note and f"{declared.label}: {declared.note}",
                )
        if controls:
            self.buttons = [
                Button("Keys…", lambda: stack.push(BindingsPage(stack, services, "keyboard"))),
                Button("Gamepad…", lambda: stack.push(BindingsPage(stack, services, "gamepad"))),
            ]
        else:
            self._add("You", self._name, "The name for your high scores, and for friends who play you.")
            self.buttons = [
                Button("Controls…", lambda: stack.push(SettingsPage(stack, services, controls=True)))
            ]
        self._labels: dict[str, Box] = {}
        self._note = NOWHERE

    def load(self) -> None:
        """Show the name, which another screen may have changed."""
        self._name.label = f"Your name: {self.services.settings.name}"

    def fill(self, body: Box) -> list[Widget]:
        """Each group under its label, and then a line that explains the setting with the focus."""
        for group, widgets in self._groups.items():
            self._labels[group], *rows, body = body.rows(
                GROUP_HEIGHT, *[ROW_HEIGHT] * len(widgets), REST, gap=ROW_GAP
            )
            place(widgets, rows)
        self._note = body._replace(h=NOTE_HEIGHT)
        return list(self._notes)

    def draw(self, canvas: Canvas) -> None:
        """The form, the groups' labels and the note."""
        super().draw(canvas)
        for group, box in self._labels.items():
            canvas.text(group.upper(), box.moved(theme.SMALL_GAP, theme.SMALL_GAP), theme.LABEL, theme.DIM)
        note = self._notes.get(self.form.focus or self.back, "")
        canvas.text(self.services.bindings.with_key_names(note), self._note, theme.SMALL, theme.DIM, "centre")

    def _add(self, group: str, widget: Widget, note: str) -> None:
        self._groups.setdefault(group, []).append(widget)
        self._notes[widget] = note


def _widget(settings: Settings, name: str, declared: Declaration) -> Widget:
    """A switch, or a choice of round numbers and whichever one the player has typed in the file."""
    if not declared.numbers:
        return switch(declared.label, settings, name)
    values = sorted({*declared.numbers[::NUMBER_STEP], getattr(settings, name)})
    return Choice(
        declared.label,
        {value: f"{value}{declared.unit}" for value in values},
        settings,
        name,
        share=SETTING_SHARE,
    )
