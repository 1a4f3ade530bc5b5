"""The page of settings."""

from msgspec import Meta

from parlour.store.settings.values import Settings, declarations
from parlour.ui.menus.rebinding import BindingsPage
from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.screens import NARROW_PAGE, Page, ScreenStack, ask_name
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import SETTING_SHARE, Button, Choice, Widget, place, switch

NUMBER_STEP = 10


class SettingsPage(Page):
    """Every setting takes effect at once."""

    heading = "Settings"
    largest = NARROW_PAGE

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack, services)
        self._name = Button("", lambda: ask_name(stack, services), "pencil")
        self._rows = dict(
            _row(services.settings, name, meta) for name, meta in declarations().items() if meta.title
        )
        self._rows[self._name] = "The name that goes with your high scores."
        self.buttons = [
            Button("Keys…", lambda: stack.push(BindingsPage(stack, services, "keyboard"))),
            Button("Gamepad…", lambda: stack.push(BindingsPage(stack, services, "gamepad"))),
        ]
        self._note = self.body

    def fill(self, body: Box) -> list[Widget]:
        """One row for each setting, and a line that explains the one with the focus."""
        self._name.label = f"Your name: {self.services.settings.name}"
        *rows, self._note = body.rows(*[theme.CONTROL + 2] * len(self._rows), 30, gap=6)
        place(list(self._rows), rows)
        return list(self._rows)

    def draw(self, canvas: Canvas) -> None:
        """The form and the note."""
        super().draw(canvas)
        note = self._rows.get(self.form.focus or self.back, "")
        canvas.text(self.services.bindings.with_key_names(note), self._note, theme.SMALL, theme.DIM, "centre")


def _row(settings: Settings, name: str, meta: Meta) -> tuple[Widget, str]:
    """The widget for a setting as it is declared, and the note that explains it."""
    label, extra = str(meta.title), meta.extra or {}
    if meta.ge is None or meta.le is None:
        return switch(label, settings, name), extra["note"]
    values = {
        value: f"{value}{extra['unit']}" for value in range(int(meta.ge), int(meta.le) + 1, NUMBER_STEP)
    }
    return Choice(label, values, settings, name, share=SETTING_SHARE), extra["note"]
