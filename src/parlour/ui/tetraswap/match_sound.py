"""What a match sounds like: its events, and the warning of a well that is filling up."""

from parlour.tetraswap import events
from parlour.tetraswap.events import Event
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.run import RunFell, RunRose
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.tetraswap.versus.attacks import AttackArrived, AttackCancelled, AttackSent
from parlour.tetraswap.versus.extra_pairs import Threatened
from parlour.tetraswap.versus.stones import StonesBroken
from parlour.tetraswap.well import Well
from parlour.ui.tetraswap.danger import URGENT
from parlour.ui.toolkit.sound import Sound

# Beside a person, a bot's cursor is not heard, nor are the small events of its well.
SMALL_SOUNDS = {
    events.Moved: "move",
    events.Selected: "select",
    events.Swapped: "swap",
    events.Refused: "refuse",
    events.Landed: "land",
    events.SpedUp: "speed-up",
    StonesBroken: "stone-break",
    RunFell: "run-fell",
}
BIG_SOUNDS = {
    AttackSent: "attack-sent",
    AttackArrived: "attack",
    Threatened: "attack",
    AttackCancelled: "cancel",
}
HIGHEST_CLEAR = 8  # Each link of a chain up to this one has a sound of its own.
PANS = -0.6, 0.6  # Each of two wells sounds from its own side.
# The ticks from one warning to the next: in danger, in urgent danger, and while a pair finds no room.
EARLY_GAP = 6 * TICKS_PER_SECOND
URGENT_GAP = TICKS_PER_SECOND
NO_ROOM_GAP = TICKS_PER_SECOND // 3


class WellSound:
    """The sounds of one seat's well."""

    def __init__(self, sound: Sound, setup: Setup, seat: int) -> None:
        self._sound = sound
        self._pan = PANS[seat] if MODES[setup.mode].seats > 1 else 0
        self.plays_small_sounds = setup.players[seat] == HUMAN or HUMAN not in setup.players
        self._warned_at = -EARLY_GAP

    def play(self, event: Event) -> None:
        """Make an event's sound, if it has one."""
        if isinstance(event, events.Cleared):
            self._sound.play(f"clear-{min(event.link, HIGHEST_CLEAR)}", self._pan)
        elif isinstance(event, RunRose):
            self._sound.play(f"run-{event.run}")
        elif name := BIG_SOUNDS.get(type(event)) or (
            self.plays_small_sounds and SMALL_SOUNDS.get(type(event))
        ):
            self._sound.play(name, self._pan)

    def warn(self, well: Well, danger: float) -> None:
        """Warn softly and seldom at first, and then more and more often."""
        gap = NO_ROOM_GAP if well.waited else URGENT_GAP if danger >= URGENT else EARLY_GAP
        if danger and self.plays_small_sounds and abs(well.ticks - self._warned_at) >= gap:
            self._warned_at = well.ticks
            self._sound.play("danger" if gap == EARLY_GAP else "warning", self._pan)
