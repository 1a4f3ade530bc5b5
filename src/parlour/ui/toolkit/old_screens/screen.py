"""Screens that still lay themselves out by hand, until each is a tree."""

from typing import Any

from parlour.ui.toolkit import screens
from parlour.ui.toolkit.graphics import Box, Canvas
from parlour.ui.toolkit.input import Input
from parlour.ui.toolkit.screens import ScreenStack

__all__ = ["Screen", "ScreenStack"]


class Screen(screens.Screen):  # noqa: D101
    form: Any = None
    stale = False
    # ruff: noqa: D102

    def __init__(self, stack: ScreenStack) -> None:
        self.stack = stack

    @property
    def keep_clear(self) -> list[Box]:
        return []

    def invalidate(self) -> None:
        pass

    def lay_out(self) -> None:
        pass

    def arrange(self, area: Box) -> None:
        pass

    def handle(self, event: Input) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        pass
