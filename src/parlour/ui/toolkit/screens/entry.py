"""Entering text: by typing, by pasting, or on keys drawn for the mouse and the gamepad."""

from collections.abc import Callable
from functools import partial

from typing_extensions import override

from parlour.language import tr, tr_count
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.input import (
    ARROWS,
    Action,
    CaretMoved,
    Composing,
    Erased,
    Input,
    Pasted,
    Press,
    Typed,
)
from parlour.ui.toolkit.screens.dialog import Sheet
from parlour.ui.toolkit.screens.screen import Navigator, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Grid, Row, Text, Widget
from parlour.ui.toolkit.widgets.text_field import Rewritten, TextField
from parlour.words import LONGEST_NAME, clean_name, shown_name

LETTERS = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ-.',"
DIGITS = LETTERS[:10]
KEYS_ACROSS = 10
WIDTH = 620
ERROR_HEIGHT = 40  # An error has its room beforehand, so that the keys stay where they are.

# A gamepad's directions move among the drawn keys, so its right stick and its triggers move the caret.
GAMEPAD_EDITS = {
    Action.UNDO: Erased(),
    Action.SWAP_LEFT: CaretMoved(-1),
    Action.SWAP_RIGHT: CaretMoved(1),
    Action.FIRST: CaretMoved(-1, to_end=True),
    Action.LAST: CaretMoved(1, to_end=True),
}


class TextEntry(Screen):
    """A dialog that asks for one text. `accept` takes it, or raises `ValueError` with a reason to show.

    The drawn keys go away once a real keyboard is used, and a gamepad or a button brings them back.
    With `capitals` they start each word with a capital, which suits names but would spoil an address.
    """

    overlay = True
    listening = "text"

    def __init__(
        self,
        navigator: Navigator,
        services: Services,
        prompt: str,
        text: str,
        limit: int,
        accept: Callable[[str], object],
        keys: str = LETTERS,
        *,
        capitals: bool = True,
    ) -> None:
        super().__init__(navigator, services)
        self.field = TextField(prompt, text, numeric=keys == DIGITS, capitals=capitals)
        self.error = ""
        self.keys_shown = not self._has_keyboard or services.bindings.device == "gamepad"
        self._limit = limit
        self._accept = accept
        self._keys = keys
        self._done = Button(tr("Done"), self._finish, strong=True, autofocus=True)

    @override
    def compose(self) -> Widget:
        keys = (Button(key, partial(self._press, key)) for key in self._keys)
        buttons = [
            *self._editing_keys(),
            Button(tr("Paste"), partial(self.services.platform.paste, self._type)),
            Button(tr("Cancel"), self.back),
            self._done,
        ]
        return Sheet(
            "",
            Text(self.field.name, theme.HEADING),
            self.field,
            Text(self.error, theme.SMALL, theme.ALERT).sized(
                height=None if self.navigator.area.small else ERROR_HEIGHT
            ),
            Grid(*keys, across=KEYS_ACROSS, gap=theme.SMALL_GAP) if self.keys_shown else None,
            Row(*(button.grown() for button in buttons), gap=theme.SMALL_GAP),
            width=WIDTH,
            high=True,
        )

    @override
    def handle(self, event: Input) -> None:
        """After real typing the focus is on Done, so that Enter finishes."""
        match event:
            case Typed() | Erased() | CaretMoved() | Composing() | Rewritten():
                self._edit(event)
                self._use_keys(shown=False)
            case Pasted(text):
                self._type(text)
                self.form.move_focus(self._done)
            case Press(action) if action in GAMEPAD_EDITS:
                self._edit(GAMEPAD_EDITS[action])
            case Press(action) if action in ARROWS and not self.keys_shown:
                self._use_keys(shown=True)  # Only a gamepad sends these here.
            case _:
                super().handle(event)

    @property
    def _has_keyboard(self) -> bool:
        """Whether the system can raise a keyboard of its own, so that only a gamepad needs the drawn keys."""
        return self.navigator.touching or self.services.platform.edits_text

    def _editing_keys(self) -> list[Button]:
        if not self.keys_shown:
            return (
                [] if self._has_keyboard else [Button(tr("Show keys"), partial(self._use_keys, shown=True))]
            )
        return [
            Button(tr("Caret left"), partial(self.field.move, -1), "left", icon_only=True),
            Button(tr("Caret right"), partial(self.field.move, 1), "right", icon_only=True),
            Button(tr("Space"), partial(self._type, " ")),
            Button(tr("Erase"), partial(self._edit, Erased())),
        ]

    def _use_keys(self, shown: bool) -> None:
        self.keys_shown = shown
        self.form.move_focus(self._done)

    def _edit(self, event: Input) -> None:
        match event:
            case Typed(text):
                self._type(text)
            case Composing(text):
                self.field.compose(text)
            case Rewritten(head, tail):
                # Text that was too long from the start may still be shortened.
                if len(head + tail) < len(self.field.text) or self._check_length(len(head + tail)):
                    self.field.rewrite(head, tail)
                    self.error = ""
            case Erased(step):
                self.field.erase(step)
                self.error = ""
            case CaretMoved(step, to_end):
                self.field.move(step, to_end)

    def _press(self, key: str) -> None:
        starts_word = not self.field.before_caret[:1].isalpha()
        self._type(key if self.field.capitals and starts_word else key.lower())

    def _type(self, text: str) -> None:
        self.field.compose("")
        kept = 0 if self.field.selected else len(self.field.text)
        if self._check_length(kept + len(text)) and text:
            self.field.insert(text)
            self.error = ""
        self.invalidate()  # Pasted text may arrive later than the press that asked for it.

    def _check_length(self, length: int) -> bool:
        """Say whether a text of that length is allowed, and tell the player if it is not."""
        if length > self._limit:
            self.error = tr_count(
                "That would be more than {count} character.",
                "That would be more than {count} characters.",
                self._limit,
            )
        return length <= self._limit

    def _finish(self) -> None:
        try:
            self._accept(self.field.text)
        except ValueError as error:
            self.error = str(error)
            self.services.sound.play("refuse")
        else:
            self.navigator.close(self)


def ask_name(
    navigator: Navigator, services: Services, then: Callable[[str], object] = lambda name: None
) -> None:
    """Ask for the name to put on high scores."""

    def accept(text: str) -> None:
        if not (name := clean_name(text)):
            raise ValueError(tr("A name needs at least one letter."))
        services.settings.name = name
        then(name)

    navigator.push(
        TextEntry(
            navigator, services, tr("Your name"), shown_name(services.settings.name), LONGEST_NAME, accept
        )
    )
