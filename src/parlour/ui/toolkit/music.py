"""The music: which layers a mood calls for, and the fades between moods.

A piece is a set of loops, its layers, that all start together and play all the time. Only their volumes
change, so a layer that fades in is always in step with the others.
"""

from typing import Literal, NamedTuple

from parlour.ui.platform import Speaker

# The seconds that a fade takes between silence and full volume.
PIECE_FADE = 0.6
LAYER_FADE = 2.0
DUCK_FADE = 0.3
RECOVERY_FADE = 2.0
DUCKED = 0.4  # the share of its volume that the music keeps under a big effect
LONGEST_FADE_STEP = 0.04  # A longer frame slows a fade down, because a jump in volume would click.


class Mood(NamedTuple):
    """What a screen asks of the music."""

    piece: Literal["calm", "tetraswap"]
    fullness: float = 0.0  # how full the well is, from 0 to 1
    drive: float = 0.0  # how fast the game is, from 0 to 1


CALM = Mood("calm")


def layer_levels(mood: Mood) -> dict[str, float]:
    """Every layer of the mood's piece, by the name of its file, with its volume from 0 to 1."""
    if mood.piece == "calm":
        return {"calm": 1}
    return {
        "tetraswap-theme": 1,
        "tetraswap-bass": _rise(mood.fullness, start=0.1, end=0.25),
        "tetraswap-arpeggios": _rise(mood.fullness, start=0.35, end=0.55),
        "tetraswap-pulse": _rise(mood.drive, start=0, end=0.4),
        "tetraswap-shaker": _rise(mood.drive, start=0.4, end=1),
    }


class Music:
    """The piece that `mood` names, as it plays."""

    def __init__(self, speaker: Speaker) -> None:
        self.mood = CALM
        self._speaker = speaker
        self._levels: dict[str, float] = {}  # the volume of each layer that is playing
        self._piece_level = 0.0
        self._duck_level = 1.0
        self._ducked_for = 0.0

    def update(self, seconds: float, gain: float) -> None:
        """Move the fades on. `gain` is the player's volume: at 0 the music stops, and costs nothing."""
        self._ducked_for = max(0, self._ducked_for - seconds)
        if not gain:
            self.stop()
            return
        self._fade(min(seconds, LONGEST_FADE_STEP))
        share = self._piece_level * self._duck_level
        self._speaker.mix_loops({name: level * share for name, level in self._levels.items()}, gain)

    def duck(self, seconds: float) -> None:
        """Play more quietly for a while."""
        self._ducked_for = max(self._ducked_for, seconds)

    def stop(self) -> None:
        """Fall silent at once. The next update with any gain starts the piece again."""
        if self._levels:
            self._speaker.stop_loops()
        self._levels = {}
        self._piece_level = 0

    def _fade(self, seconds: float) -> None:
        wanted = layer_levels(self.mood)
        if self._levels.keys() == wanted.keys():
            self._piece_level = _approach(self._piece_level, 1, seconds / PIECE_FADE)
            for name, level in self._levels.items():
                self._levels[name] = _approach(level, wanted[name], seconds / LAYER_FADE)
        elif self._piece_level:  # Another piece is wanted, so this one fades out first.
            self._piece_level = _approach(self._piece_level, 0, seconds / PIECE_FADE)
        else:
            self.stop()
            if self._speaker.start_loops(list(wanted)):
                self._levels = wanted
        if self._ducked_for:
            self._duck_level = _approach(self._duck_level, DUCKED, seconds / DUCK_FADE)
        else:
            self._duck_level = _approach(self._duck_level, 1, seconds / RECOVERY_FADE)


def _rise(value: float, start: float, end: float) -> float:
    """0 until the value reaches the start, and 1 from the end."""
    return min(1, max(0, (value - start) / (end - start)))


def _approach(value: float, target: float, step: float) -> float:
    return min(value + step, max(value - step, target))
