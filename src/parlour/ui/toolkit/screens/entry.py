"""Entering text: by typing, by pasting, or on keys drawn for the mouse and the gamepad."""

from collections.abc import Callable
from functools import partial

from parlour.ui.toolkit.graphics import NOWHERE, Box, Canvas, theme
from parlour.ui.toolkit.input import Action, Erased, Input, Pasted, Press, Typed, clipboard
from parlour.ui.toolkit.screens.dialog import draw_sheet, draw_veil
from parlour.ui.toolkit.screens.screen import Screen, ScreenStack
from parlour.ui.toolkit.sound import Sound
from parlour.ui.toolkit.widgets import Button, Form, place
from parlour.words import plain

LETTERS = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ-.',"
DIGITS = LETTERS[:10]
KEYS_ACROSS = 10
SHOWN = 150  # of a longer text, only the end shows


class TextEntry(Screen):
    """Asks for one text. `accept` takes it, or raises `ValueError` with a reason to show.

    The text that it starts with is selected, so typing replaces it.
    """

    overlay = True
    listening = "text"

    def __init__(
        self,
        stack: ScreenStack,
        sound: Sound,
        prompt: str,
        text: str,
        limit: int,
        accept: Callable[[str], object],
        keys: str = LETTERS,
    ) -> None:
        super().__init__(stack)
        self._sound = sound
        self.text, self.error = text, ""
        self._prompt, self._limit, self._accept = prompt, limit, accept
        self._selected = bool(text)
        self._keys = [Button(key, partial(self._press, key)) for key in keys]
        self._commands = [
            Button("Space", partial(self._type, " ")),
            Button("Erase", self._erase),
            Button("Paste", lambda: self._type(clipboard.paste())),
            Button("Cancel", stack.pop),
            Button("Done", self._finish, strong=True),
        ]
        self.form = Form(sound, self._keys + self._commands, focus=self._commands[-1])
        self._box = self._prompt_box = self._field = self._error_box = NOWHERE

    def arrange(self, area: Box) -> None:
        """The prompt, the field, a line for errors, and the keys."""
        rows = len(self._keys) // KEYS_ACROSS
        heights = 30, 56, 40, rows * (theme.CONTROL + theme.SMALL_GAP), theme.CONTROL
        self._box = area.middle(620, sum(heights) + 4 * theme.GAP + 2 * theme.MARGIN)
        parts = self._box.inset(theme.MARGIN).rows(*heights, gap=theme.GAP)
        self._prompt_box, self._field, self._error_box, keys, commands = parts
        place(self._keys, keys.grid(KEYS_ACROSS, rows, theme.SMALL_GAP))
        place(self._commands, commands.grid(len(self._commands), 1, theme.SMALL_GAP))

    def handle(self, event: Input) -> None:
        """After real typing the focus is on Done, so that Enter finishes."""
        match event:
            case Typed(text) | Pasted(text):
                self._type(text)
                self.form.focus = self._commands[-1]
            case Erased() | Press(Action.UNDO):
                self._erase()
            case Press(Action.BACK):
                self.stack.pop()
            case _:
                self.form.handle(event)

    def draw(self, canvas: Canvas) -> None:
        """The panel and all on it."""
        draw_veil(canvas, canvas.area)
        draw_sheet(canvas, self._box)
        canvas.text(self._prompt, self._prompt_box, theme.HEADING)
        canvas.panel(self._field, theme.WELL)
        inside = self._field.inset(theme.WIDE_GAP, theme.SMALL_GAP)
        shown = plain(self.text if len(self.text) <= SHOWN else f"…{self.text[-SHOWN:]}")
        if self._selected:
            width = min(inside.w, canvas.width_of(shown, theme.BODY))
            canvas.panel(inside.columns(width)[0].inset(-theme.SMALL_GAP, 2), theme.CHOSEN, theme.SMALL_GAP)
        canvas.text(shown if self._selected else f"{shown}|", inside)
        canvas.text(self.error, self._error_box, theme.SMALL, theme.ALERT)
        self.form.draw(canvas)

    def _press(self, key: str) -> None:
        """A drawn key gives a capital at the start of a word, which suits names and does no harm to cards."""
        self._type(key if self._selected or not self.text[-1:].isalpha() else key.lower())

    def _type(self, text: str) -> None:
        longer = text if self._selected else self.text + text
        if len(longer) > self._limit:
            self.error = f"That would be more than {self._limit:,} characters."
        else:
            self.text, self.error, self._selected = longer, "", False

    def _erase(self) -> None:
        self.text, self.error, self._selected = "" if self._selected else self.text[:-1], "", False

    def _finish(self) -> None:
        try:
            self._accept(self.text)
        except ValueError as error:
            self.error = str(error)
            self._sound.play("refuse")
        else:
            self.stack.close(self)
