"""The fading of the reminders beside a well, once they have been used."""

from collections.abc import Sequence

from parlour.tetraswap.events import Event, Swapped
from parlour.tetraswap.match import Match
from parlour.ui.toolkit.graphics import Timer

USES_TO_LEARN = 3  # After this many swaps the keys fade, and after this many shapes the shapes do.
FADE_SECONDS = 1.5


class FadingAids:
    """The opacity of the keys and the shapes. They fade once everyone has used them, but not in a pause."""

    def __init__(self, people: Sequence[int]) -> None:
        self.keys_opacity = 1.0
        self.shapes_opacity = 1.0
        self.swaps = dict.fromkeys(people, 0)  # how many each person has made
        self._keys_fade, self._shapes_fade = Timer(FADE_SECONDS), Timer(FADE_SECONDS)

    def count(self, seat: int, event: Event) -> None:
        """Take note of an event, if it is a person's swap."""
        if seat in self.swaps and isinstance(event, Swapped):
            self.swaps[seat] += 1

    def update(self, seconds: float, match: Match, *, paused: bool) -> None:
        """The shapes fade only after the keys, since falling pairs can make shapes without the player."""
        if min(self.swaps.values(), default=0) >= USES_TO_LEARN:
            self._keys_fade.age += seconds
            if all(match.wells[seat].tally.shapes >= USES_TO_LEARN for seat in self.swaps):
                self._shapes_fade.age += seconds
        self.keys_opacity = 1 if paused else 1 - self._keys_fade.progress
        self.shapes_opacity = 1 if paused else 1 - self._shapes_fade.progress
