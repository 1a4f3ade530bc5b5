"""Entering text: by typing, by pasting, or on keys drawn for the mouse and the gamepad."""

from collections.abc import Callable
from functools import partial

from parlour.ui.toolkit.graphics import NOWHERE, Box, Canvas, theme
from parlour.ui.toolkit.input import (
    ARROWS,
    Action,
    CaretMoved,
    Erased,
    Input,
    Pasted,
    PointerDown,
    Press,
    Typed,
    clipboard,
)
from parlour.ui.toolkit.screens.dialog import draw_sheet, draw_veil
from parlour.ui.toolkit.screens.screen import Screen, ScreenStack
from parlour.ui.toolkit.sound import Sound
from parlour.ui.toolkit.widgets import Button, Form, place
from parlour.ui.toolkit.widgets.text_field import TextField

LETTERS = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ-.',"
DIGITS = LETTERS[:10]
KEYS_ACROSS = 10
WIDTH = 620
PROMPT_HEIGHT, FIELD_HEIGHT, ERROR_HEIGHT = 30, 56, 40

# A gamepad's directions move among the drawn keys, so its right stick and its triggers move the caret.
GAMEPAD_EDITS = {
    Action.UNDO: Erased(),
    Action.SWAP_LEFT: CaretMoved(-1),
    Action.SWAP_RIGHT: CaretMoved(1),
    Action.FIRST: CaretMoved(-1, to_end=True),
    Action.LAST: CaretMoved(1, to_end=True),
}


class TextEntry(Screen):
    """Asks for one text. `accept` takes it, or raises `ValueError` with a reason to show.

    The drawn keys go away once the real keyboard is used, and a gamepad or a button brings them back.
    With `capitals` they start each word with a capital, which suits names but would spoil an address.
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
        *,
        capitals: bool = True,
    ) -> None:
        super().__init__(stack)
        self._sound = sound
        self.error = ""
        self._prompt, self._limit, self._accept = prompt, limit, accept
        self._capitals = capitals
        self._field = field = TextField(text)
        self._keys = [Button(key, partial(self._press, key)) for key in keys]
        self._editing_keys = [
            Button("", partial(field.move, -1), icon="left"),
            Button("", partial(field.move, 1), icon="right"),
            Button("Space", partial(self._type, " ")),
            Button("Erase", partial(self._edit, Erased())),
        ]
        self._show_keys = Button("Show keys", partial(self._use_keys, shown=True))
        self._done = Button("Done", self._finish, strong=True)
        self._commands = [
            Button("Paste", lambda: self._type(clipboard.paste())),
            Button("Cancel", stack.pop),
            self._done,
        ]
        self.keys_shown = True
        self.form = Form(sound, focus=self._done)
        self._box = self._prompt_box = self._error_box = NOWHERE

    @property
    def text(self) -> str:
        """What has been entered so far."""
        return self._field.text

    def arrange(self, area: Box) -> None:
        """The prompt, the field, a line for errors, the keys, and a row of buttons."""
        rows = len(self._keys) // KEYS_ACROSS
        keys_height = rows * (theme.CONTROL + theme.SMALL_GAP)
        heights = [PROMPT_HEIGHT, FIELD_HEIGHT, ERROR_HEIGHT, keys_height, theme.CONTROL]
        whole = area.middle(WIDTH, sum(heights) + (len(heights) - 1) * theme.GAP + 2 * theme.MARGIN)
        parts = whole.inset(theme.MARGIN).rows(*heights, gap=theme.GAP)
        self._prompt_box, field, self._error_box, keys, bottom = parts
        self._field.arrange(field)
        if self.keys_shown:
            place(self._keys, keys.grid(KEYS_ACROSS, rows, theme.SMALL_GAP))
            buttons = self._editing_keys + self._commands
        else:  # The sheet shrinks from below, so that the field stays where it is.
            bottom = bottom._replace(y=keys.y)
            buttons = [self._show_keys, *self._commands]
        place(buttons, bottom.grid(len(buttons), 1, theme.SMALL_GAP))
        self.form.widgets = [*(self._keys if self.keys_shown else []), *buttons]
        self._box = whole._replace(h=bottom.bottom + theme.MARGIN - whole.y)

    def handle(self, event: Input) -> None:
        """After real typing the focus is on Done, so that Enter finishes."""
        match event:
            case Typed() | Erased() | CaretMoved():
                self._edit(event)
                self._use_keys(shown=False)
            case Pasted(text):
                self._type(text)
                self.form.focus = self._done
            case PointerDown(point) if self._field.box.holds(point):
                self._field.click(point[0])
            case Press(Action.BACK):
                self.stack.pop()
            case Press(action) if action in GAMEPAD_EDITS:
                self._edit(GAMEPAD_EDITS[action])
            case Press(action) if (
                action in ARROWS and not self.keys_shown
            ):  # Only a gamepad sends these here.
                self._use_keys(shown=True)
            case _:
                self.form.handle(event)

    def draw(self, canvas: Canvas) -> None:
        """The panel and all on it."""
        draw_veil(canvas, canvas.area)
        draw_sheet(canvas, self._box)
        canvas.text(self._prompt, self._prompt_box, theme.HEADING)
        self._field.draw(canvas)
        canvas.text(self.error, self._error_box, theme.SMALL, theme.ALERT)
        self.form.draw(canvas)

    def _use_keys(self, shown: bool) -> None:
        self.keys_shown = shown
        self.form.focus = self._done
        self.arrange(self.stack.area)

    def _edit(self, event: Input) -> None:
        match event:
            case Typed(text):
                self._type(text)
            case Erased(step):
                self._field.erase(step)
                self.error = ""
            case CaretMoved(step, to_end):
                self._field.move(step, to_end)

    def _press(self, key: str) -> None:
        starts_word = not self._field.before_caret[:1].isalpha()
        self._type(key if self._capitals and starts_word else key.lower())

    def _type(self, text: str) -> None:
        kept = 0 if self._field.selected else len(self.text)
        if kept + len(text) > self._limit:
            self.error = f"That would be more than {self._limit:,} characters."
        elif text:
            self._field.insert(text)
            self.error = ""

    def _finish(self) -> None:
        try:
            self._accept(self.text)
        except ValueError as error:
            self.error = str(error)
            self._sound.play("refuse")
        else:
            self.stack.close(self)
