"""The pages of settings. Their rows come from the declarations in `store/settings/values.py`."""

from functools import partial

from typing_extensions import override

from parlour import language
from parlour.language import tr
from parlour.store.settings.values import (
    HELD_KEYS,
    PERCENT,
    PICTURE,
    SOUND,
    TETRASWAP,
    TEXT_SIZES,
    Declaration,
    declarations,
)
from parlour.ui.destinations import Place
from parlour.ui.menus.rebinding import BindingsPage
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import NARROW_PAGE, Page, Screen, Section, ask, ask_name
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Choice, Column, FocusNote, Segments, Text, Widget
from parlour.words import shown_name

CONTROLS_GROUPS = TETRASWAP, HELD_KEYS  # These are one step further in, on the page of controls.
NUMBER_STEP = 10


class SettingsPage(Screen):
    """The settings that most people change, the player's name, and the way to backups."""

    @override
    def compose(self) -> Widget:
        navigator, services = self.navigator, self.services
        name = Button(
            tr("Your name: {name}", name=shown_name(services.settings.name)),
            partial(ask_name, navigator, services),
            "pencil",
            note=tr("The name for your high scores, and for friends who play you."),
        )
        backup = Button(
            tr("Back up or restore…"),
            partial(navigator.open, Place.BACKUP),
            note=tr("Keep all your games, scores and settings in one file."),
        )
        you = Section(tr("You"), name, backup)
        picture = Section(tr(PICTURE), self._text_size(), *_rows(PICTURE, services))
        rows = Column(self._language(), _section(SOUND, services), picture, you)
        return Page(
            self,
            tr("Settings"),
            rows,
            aside=None if navigator.touching else FocusNote(rows),
            actions=[Button(tr("Controls…"), lambda: navigator.push(ControlsPage(navigator, services)))],
            largest=NARROW_PAGE,
        )

    def _language(self) -> Button | None:
        """The way to another language. It is not offered over a game, which is already worded."""
        if self.navigator.screens.index(self) > 1:
            return None
        choices = [
            Button(name, partial(self._choose_language, code), autofocus=code == language.in_use())
            for code, name in language.LANGUAGES.items()
        ]
        name = tr("Language: {name}", name=language.LANGUAGES[language.in_use()])
        return Button(name, partial(ask, self.navigator, tr("Language"), *choices), "globe")

    def _choose_language(self, code: str) -> None:
        self.services.settings.language = code
        self.services.follow_language(again=True)

    def _text_size(self) -> Choice[int]:
        """The sizes that this window has room for. Until one is chosen, the browser's own is shown."""
        canvas = self.navigator.canvas
        present = round(100 * canvas.look.text_scale)
        sizes = {present, *(size for size in TEXT_SIZES if size / 100 <= canvas.largest_text_scale)}
        options = {size: tr(PERCENT, number=size) for size in sorted(sizes)}
        return Choice(tr("Text size"), options, present, self._choose_text_size)

    def _choose_text_size(self, percent: int) -> None:
        self.services.settings.text_size = percent


class ControlsPage(Screen):
    """The settings of how the games are worked, and the way to the keys and the buttons."""

    @override
    def compose(self) -> Widget:
        navigator, services = self.navigator, self.services
        rows = Column(*(_section(group, services) for group in CONTROLS_GROUPS))
        return Page(
            self,
            tr("Controls"),
            rows,
            # A touch screen shows no focus, so there every row's note is listed.
            _all_notes(rows) if navigator.touching else FocusNote(rows),
            actions=[
                Button(tr("Keys…"), lambda: navigator.push(BindingsPage(navigator, services, "keyboard"))),
                Button(tr("Gamepad…"), lambda: navigator.push(BindingsPage(navigator, services, "gamepad"))),
            ],
            largest=NARROW_PAGE,
        )


def _all_notes(rows: Widget) -> Widget:
    return Column(*(Text(control.note, theme.SMALL, theme.DIM) for control in rows.controls()))


def _section(group: str, services: Services) -> Section:
    return Section(tr(group), *_rows(group, services))


def _rows(group: str, services: Services) -> list[Widget]:
    members = {name: declared for name, declared in declarations().items() if declared.group == group}
    if not services.platform.can_fill_screen:
        members.pop("fullscreen", None)
    return [_row(name, declared, services) for name, declared in members.items()]


def _row(name: str, declared: Declaration, services: Services) -> Widget:
    """A switch, or a choice of round numbers and whichever one the player has typed in the file."""
    label = tr(declared.label)
    note = declared.note and services.bindings.with_key_names(
        tr("{label}: {figure}", label=label, figure=tr(declared.note))
    )
    # These rows are made from the declarations, and so know a setting only by its name.
    value, choose = getattr(services.settings, name), partial(setattr, services.settings, name)
    if not declared.numbers:
        return Segments(label, {False: tr("Off"), True: tr("On")}, value, choose, note=note)
    options = {
        each: tr(declared.unit, number=each) for each in sorted({*declared.numbers[::NUMBER_STEP], value})
    }
    return Choice(label, options, value, choose, note=note)
