"""The page of settings."""

from collections.abc import Callable

from parlour.store.settings import REPEAT_DELAYS, REPEAT_INTERVALS, VOLUMES
from parlour.ui.kit import theme
from parlour.ui.kit.box import Box
from parlour.ui.kit.canvas import Canvas
from parlour.ui.kit.entry import TextEntry
from parlour.ui.kit.page import NARROW_PAGE, Page
from parlour.ui.kit.stage import Stage
from parlour.ui.kit.widgets import Button, Choice, Widget, place, switch
from parlour.ui.rebinding import BindingsPage
from parlour.words import LONGEST_NAME, clean_name


class SettingsPage(Page):
    """Every setting takes effect at once."""

    heading = "Settings"
    largest = NARROW_PAGE

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        settings = stage.settings

        def number(label: str, values: range, unit: str, attribute: str) -> Choice:
            return Choice(
                label, {value: f"{value}{unit}" for value in values}, settings, attribute, share=0.36
            )

        self._name = Button("", lambda: ask_name(stage), "pencil")
        self._rows: dict[Widget, str] = {
            number("Volume", VOLUMES[::10], "%", "volume"): "",
            switch("Mute", settings, "muted"): "{mute} mutes at any time.",
            switch("Full screen", settings, "fullscreen"): "{fullscreen} switches at any time.",
            switch("Reduced motion", settings, "reduced_motion"): "No sliding cards, bursts or shaking.",
            switch("Four-colour deck", settings, "four_colour"): "Diamonds are blue, and clubs are green.",
            number(
                "Key repeat: delay", REPEAT_DELAYS[::10], " ms", "repeat_delay_ms"
            ): "How long a direction is held before it repeats.",
            number(
                "Key repeat: interval", REPEAT_INTERVALS[::10], " ms", "repeat_interval_ms"
            ): "The time from one repeat to the next. Less is faster.",
            switch(
                "Carry while select is held", settings, "carry"
            ): "In Tetraswap: hold {select}, and each direction swaps the same element on.",
            self._name: "The name that goes with your high scores.",
        }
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
        canvas.text(self.stage.bindings.spelled(note), self._note, theme.SMALL, theme.DIM, "centre")


def ask_name(stage: Stage, then: Callable[[str], object] = lambda name: None) -> None:
    """Ask for the name to put on high scores."""

    def accept(text: str) -> None:
        if not (name := clean_name(text)):
            raise ValueError("A name needs at least one letter.")
        stage.settings.name = name
        then(name)

    stage.push(TextEntry(stage, "Your name", stage.settings.name, LONGEST_NAME, accept))
