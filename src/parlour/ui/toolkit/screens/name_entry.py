"""Asking for the player's name."""

from collections.abc import Callable

from parlour.ui.toolkit.screens.entry import TextEntry
from parlour.ui.toolkit.screens.screen import ScreenStack
from parlour.ui.toolkit.services import Services
from parlour.words import LONGEST_NAME, clean_name


def ask_name(
    stack: ScreenStack, services: Services, then: Callable[[str], object] = lambda name: None
) -> None:
    """Ask for the name to put on high scores."""

    def accept(text: str) -> None:
        if not (name := clean_name(text)):
            raise ValueError("A name needs at least one letter.")
        services.settings.name = name
        then(name)

    stack.push(TextEntry(stack, services.sound, "Your name", services.settings.name, LONGEST_NAME, accept))
