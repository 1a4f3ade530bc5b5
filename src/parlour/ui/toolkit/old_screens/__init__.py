"""Screens that still lay themselves out by hand, until each is a tree."""

from typing import Any

from parlour.ui.toolkit.old_screens.dialog import Dialog, Fact, draw_veil
from parlour.ui.toolkit.old_screens.ending import Ending
from parlour.ui.toolkit.old_screens.game_screen import AUTOSAVE_SECONDS, GameScreen
from parlour.ui.toolkit.old_screens.page import NARROW_PAGE, Page
from parlour.ui.toolkit.old_screens.screen import Screen, ScreenStack
from parlour.ui.toolkit.screens import DIGITS, HelpPage, HelpPanel, HelpTopic, ask_name
from parlour.ui.toolkit.screens import TextEntry as _Entry


def TextEntry(stack: Any, sound: Any, *arguments: Any, **options: Any) -> _Entry:  # noqa
    return _Entry(stack, stack.screens[0]._services, *arguments, **options)
