"""The reminders beside a well: which keys are listed, and their fading once they have been used."""

from collections.abc import Sequence

from parlour.tetraswap.events import Event, Swapped
from parlour.tetraswap.match import Match
from parlour.ui.tetraswap.drawing.panels import Figures
from parlour.ui.tetraswap.match_view import SCREEN_KEYS, SWAP_KEYS, MatchView
from parlour.ui.tetraswap.names import SIDES
from parlour.ui.toolkit.graphics import Timer
from parlour.ui.toolkit.input import Bindings

SIDE_KEYS = ("move", "{move}"), ("select", "{select}")
USES_TO_LEARN = 3  # After this many swaps the keys fade, and after this many shapes the shapes do.
FADE_SECONDS = 1.5


def keys_for(people: int, bindings: Bindings, *, mouse: bool) -> Figures:
    """The controls to list for that many people. `mouse` says whether that was used last."""
    if people == 2:
        return tuple(
            (f"{name}: {use}", bindings.with_key_names(key, side))
            for side, name in enumerate(SIDES)
            for use, key in SIDE_KEYS
        )
    shortcut = ("Or with the mouse", "Drag") if mouse else ("Quick swap", "{swap}")
    return (*SWAP_KEYS, shortcut, ("Pause", "{pause}")) if people else SCREEN_KEYS


class FadingAids:
    """Fades a view's keys and shapes once every person has used them. A pause shows them again."""

    def __init__(self, view: MatchView, people: Sequence[int]) -> None:
        self._view = view
        self._swaps = dict.fromkeys(people, 0)
        self._keys_fade, self._shapes_fade = Timer(FADE_SECONDS), Timer(FADE_SECONDS)

    def count(self, seat: int, happened: list[Event]) -> None:
        """Take note of a seat's swaps."""
        if seat in self._swaps:
            self._swaps[seat] += sum(isinstance(event, Swapped) for event in happened)

    def update(self, seconds: float, match: Match, *, paused: bool) -> None:
        """The shapes fade only after the keys, since falling pairs can make shapes without the player."""
        if min(self._swaps.values(), default=0) >= USES_TO_LEARN:
            self._keys_fade.age += seconds
            if all(match.wells[seat].tally.shapes >= USES_TO_LEARN for seat in self._swaps):
                self._shapes_fade.age += seconds
        self._view.keys_opacity = 1 if paused else 1 - self._keys_fade.progress
        self._view.shapes_opacity = 1 if paused else 1 - self._shapes_fade.progress
