"""Which of two players each gamepad belongs to."""

LEFT = 0
RIGHT = 1


class GamepadSides:
    """The side of each gamepad that is plugged in. A gamepad keeps its side while others come and go.

    A lone gamepad gets its side only when it is first used, since a second one may be about to follow.
    """

    def __init__(self) -> None:
        self._sides: dict[int, int | None] = {}  # in the order of plugging in
        self._lone_side = RIGHT  # or that of the last to go, in case it comes back

    def add(self, pad: int) -> None:
        """Note a new gamepad. Among several, the first without a side takes the left if that is free."""
        self._sides.setdefault(pad, None)
        for other, side in self._sides.items():
            if side is None and len(self._sides) > 1:
                self._sides[other] = RIGHT if LEFT in self._sides.values() else LEFT

    def remove(self, pad: int) -> None:
        """Free a gamepad's side for the next one."""
        if (side := self._sides.pop(pad, None)) is not None:
            self._lone_side = side

    def claim(self, pad: int) -> int:
        """The side of a gamepad that is being used."""
        if (side := self._sides.get(pad)) is None:
            side = self._sides[pad] = self._lone_side
        return side
