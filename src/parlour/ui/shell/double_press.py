"""Telling the second half of a double tap or click from a press that is meant."""

from math import dist

from parlour.ui.toolkit.graphics import Point, Timer, theme
from parlour.ui.toolkit.screens import Screen

DOUBLE_SECONDS = 0.35


class DoublePress:
    """The last press of the pointer. If that changed the screen, a quick second one was aimed at the old."""

    def __init__(self) -> None:
        self.timer = Timer(DOUBLE_SECONDS, age=DOUBLE_SECONDS)
        self._screen: Screen | None = None
        self._point: Point = 0, 0
        self._name = ""  # of the control that was pressed

    def is_stray(self, screen: Screen, point: Point) -> bool:
        """Note a press, and say whether to ignore it. Two quick presses of Back, for one, are both meant."""
        control = screen.form.root.control_at(point)
        name = control.name if control else ""
        second_half = not self.timer.done and dist(point, self._point) < theme.CONTROL / 2
        if second_half and self._name and screen is not self._screen and name != self._name:
            return True
        self.timer.age, self._screen, self._point, self._name = 0, screen, point, name
        return False
