"""The page of settings."""

from collections.abc import Callable

from msgspec import Meta

from parlour.store.settings.values import Settings, declarations
from parlour.ui.menus.rebinding import BindingsPage
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.graphics.box import Box
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.toolkit.screens.entry import TextEntry
from parlour.ui.toolkit.screens.page import NARROW_PAGE, Page
from parlour.ui.toolkit.screens.stage import Stage
from parlour.ui.toolkit.widgets.basic import SETTING_SHARE, Button, Choice, Widget, place, switch
from parlour.words import LONGEST_NAME, clean_name

NUMBER_STEP = 10


class SettingsPage(Page):
    """Every setting takes effect at once."""

    heading = "Settings"
    largest = NARROW_PAGE

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._name = Button("", lambda: ask_name(stage), "pencil")
        self._rows = dict(
            _row(stage.settings, name, meta) for name, meta in declarations().items() if meta.title
        )
        self._rows[self._name] = "The name that goes with your high scores."
        self.buttons = [
            Button("Keys…", lambda: stage.push(BindingsPage(stage, "keyboard"))),
            Button("Gamepad…", lambda: stage.push(BindingsPage(stage, "gamepad"))),
        ]
        self._note = self.body

    def fill(self, body: Box) -> list[Widget]:
        """One row for each setting, and a line that explains the one with the focus."""
        self._name.label = f"Your name: {self.stage.settings.name}"
        *rows, self._note = body.rows(*[theme.CONTROL + 2] * len(self._rows), 30, gap=6)
        place(list(self._rows), rows)
        return list(self._rows)

    def draw(self, canvas: Canvas) -> None:
        """The form and the note."""
        super().draw(canvas)
        note = self._rows.get(self.form.focus or self.back, "")
        canvas.text(self.stage.bindings.with_key_names(note), self._note, theme.SMALL, theme.DIM, "centre")


def _row(settings: Settings, name: str, meta: Meta) -> tuple[Widget, str]:
    """The widget for a setting as it is declared, and the note that explains it."""
    label, extra = str(meta.title), meta.extra or {}
    if meta.ge is None or meta.le is None:
        return switch(label, settings, name), extra["note"]
    values = {
        value: f"{value}{extra['unit']}" for value in range(int(meta.ge), int(meta.le) + 1, NUMBER_STEP)
    }
    return Choice(label, values, settings, name, share=SETTING_SHARE), extra["note"]


def ask_name(stage: Stage, then: Callable[[str], object] = lambda name: None) -> None:
    """Ask for the name to put on high scores."""

    def accept(text: str) -> None:
        if not (name := clean_name(text)):
            raise ValueError("A name needs at least one letter.")
        stage.settings.name = name
        then(name)

    stage.push(TextEntry(stage, "Your name", stage.settings.name, LONGEST_NAME, accept))
