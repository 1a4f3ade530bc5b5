"""The pages of settings. Their rows come from the declarations in `store/settings/values.py`."""

from functools import partial

from typing_extensions import override

from parlour.store.settings.values import Declaration, declarations
from parlour.ui.destinations import Place
from parlour.ui.menus.rebinding import BindingsPage
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import NARROW_PAGE, Page, Screen, Section, ask_name
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Choice, Column, FocusNote, Segments, Text, Widget

CONTROLS_GROUPS = "Tetraswap", "Held keys"  # These are one step further in, on the page of controls.
NUMBER_STEP = 10


class SettingsPage(Screen):
    """The settings that most people change, the player's name, and the way to backups."""

    @override
    def compose(self) -> Widget:
        navigator, services = self.navigator, self.services
        groups = [group for group in _groups() if group not in CONTROLS_GROUPS]
        name = Button(
            f"Your name: {services.settings.name}",
            partial(ask_name, navigator, services),
            "pencil",
            note="The name for your high scores, and for friends who play you.",
        )
        backup = Button(
            "Back up or restore…",
            partial(navigator.open, Place.BACKUP),
            note="Keep all your games, scores and settings in one file.",
        )
        you = Section("You", name, backup)
        rows = Column(*(_section(group, services) for group in groups), you)
        return Page(
            self,
            "Settings",
            rows,
            aside=None if navigator.touching else FocusNote(rows),
            actions=[Button("Controls…", lambda: navigator.push(ControlsPage(navigator, services)))],
            largest=NARROW_PAGE,
        )


class ControlsPage(Screen):
    """The settings of how the games are worked, and the way to the keys and the buttons."""

    @override
    def compose(self) -> Widget:
        navigator, services = self.navigator, self.services
        rows = Column(*(_section(group, services) for group in CONTROLS_GROUPS))
        return Page(
            self,
            "Controls",
            rows,
            # A touch screen shows no focus, so there every row's note is listed.
            _all_notes(rows) if navigator.touching else FocusNote(rows),
            actions=[
                Button("Keys…", lambda: navigator.push(BindingsPage(navigator, services, "keyboard"))),
                Button("Gamepad…", lambda: navigator.push(BindingsPage(navigator, services, "gamepad"))),
            ],
            largest=NARROW_PAGE,
        )


def _all_notes(rows: Widget) -> Widget:
    return Column(*(Text(control.note, theme.SMALL, theme.DIM) for control in rows.controls()))


def _groups() -> list[str]:
    return list(dict.fromkeys(declared.group for declared in declarations().values() if declared.group))


def _section(group: str, services: Services) -> Section:
    members = {name: declared for name, declared in declarations().items() if declared.group == group}
    if not services.platform.can_fill_screen:
        members.pop("fullscreen", None)
    return Section(group, *(_row(name, declared, services) for name, declared in members.items()))


def _row(name: str, declared: Declaration, services: Services) -> Widget:
    """A switch, or a choice of round numbers and whichever one the player has typed in the file."""
    note = declared.note and services.bindings.with_key_names(f"{declared.label}: {declared.note}")
    # These rows are made from the declarations, and so know a setting only by its name.
    value, choose = getattr(services.settings, name), partial(setattr, services.settings, name)
    if not declared.numbers:
        return Segments(declared.label, {False: "Off", True: "On"}, value, choose, note=note)
    options = {each: f"{each}{declared.unit}" for each in sorted({*declared.numbers[::NUMBER_STEP], value})}
    return Choice(declared.label, options, value, choose, note=note)
