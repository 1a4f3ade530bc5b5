"""The music: which layers a mood calls for, and the fades between moods.

A piece is a set of loops, its layers, that all start together and play all the time. Only their volumes
change, so a layer that fades in is always in step with the others.
"""

from contextlib import suppress
from threading import Thread
from typing import Literal, NamedTuple

import pygame

from parlour import res

MUSIC = res.FOLDER / "music"
# The mixer's first channels are kept for the music: one for each layer, and one for `_start_together`.
MOST_LAYERS = 5
MUSIC_CHANNELS = MOST_LAYERS + 1
FOREVER = -1  # as a number of loops
SILENT_SAMPLE = bytes(4)  # 16 bits for each ear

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
    """Plays the piece that `mood` names, on an open mixer. It loads nothing until it is first wanted."""

    def __init__(self) -> None:
        self.mood = CALM
        self._loader: Thread | None = None
        self._loops: dict[str, pygame.Sound] = {}
        self._levels: dict[str, float] = {}  # the volume of each layer that is playing
        self._piece_level = 0.0
        self._duck_level = 1.0
        self._ducked_for = 0.0
        self._gain = 0.0

    @property
    def loading(self) -> bool:
        """Whether the music is being decoded. SDL locks the mixer for that, so any other call would wait."""
        return self._loader is not None and self._loader.is_alive()

    def update(self, seconds: float, gain: float) -> None:
        """Move the fades on. `gain` is the player's volume: at 0 the music stops, and costs nothing."""
        self._ducked_for = max(0, self._ducked_for - seconds)
        if not gain:
            self.stop()
        elif not self._loader:
            self._loader = Thread(target=self._load)
            self._loader.start()
            pygame.register_quit(self.finish_loading)
        elif self._loops:
            self._play(min(seconds, LONGEST_FADE_STEP), gain)

    def duck(self, seconds: float) -> None:
        """Play more quietly for a while."""
        self._ducked_for = max(self._ducked_for, seconds)

    def stop(self) -> None:
        """Fall silent at once. The next update with any gain starts the piece again."""
        for channel in range(len(self._levels)):
            pygame.Channel(channel).stop()
        self._levels = {}
        self._piece_level = self._gain = 0

    def finish_loading(self) -> None:
        """Wait for the decoder, since the mixer must not close under it."""
        if self._loader:
            self._loader.join()

    def _load(self) -> None:
        """Decode both pieces at once, because decoding one later would interrupt whatever was playing."""
        # Decoding takes twice a loop's memory. With the largest first, the others reuse what it gave back.
        paths = sorted(MUSIC.glob("[!.]*.ogg"), key=lambda path: path.stat().st_size, reverse=True)
        with suppress(pygame.error):  # SDL can be built without Ogg Vorbis. The games then have no music.
            self._loops = {path.stem: pygame.Sound(path) for path in paths}

    def _play(self, seconds: float, gain: float) -> None:
        wanted = layer_levels(self.mood)
        if self._levels.keys() == wanted.keys():
            self._piece_level = _approach(self._piece_level, 1, seconds / PIECE_FADE)
            for name, level in self._levels.items():
                self._levels[name] = _approach(level, wanted[name], seconds / LAYER_FADE)
        elif self._piece_level:
            self._piece_level = _approach(self._piece_level, 0, seconds / PIECE_FADE)
        else:
            self.stop()
            _start_together([self._loops[name] for name in wanted])
            self._levels = wanted
        if self._ducked_for:
            self._duck_level = _approach(self._duck_level, DUCKED, seconds / DUCK_FADE)
        else:
            self._duck_level = _approach(self._duck_level, 1, seconds / RECOVERY_FADE)
        self._set_volumes(gain)

    def _set_volumes(self, gain: float) -> None:
        """A sound's volume has only 128 steps. The fades get them all, and the gain goes to the panning."""
        for channel, (name, level) in enumerate(self._levels.items()):
            if gain != self._gain:
                pygame.Channel(channel).set_volume(gain, gain)
            self._loops[name].set_volume(level * self._piece_level * self._duck_level)
        self._gain = gain


def _start_together(loops: list[pygame.Sound]) -> None:
    """Start some loops silently, on the very same sample.

    SDL mixes on a thread of its own, a buffer at a time. If it did so between two of these starts, the
    earlier loops would stay a buffer ahead for good. So a sound one sample long is started first. If that
    is still waiting to be mixed after the last start, so are all the loops. If not, they start again.
    """
    marker, marker_channel = pygame.Sound(buffer=SILENT_SAMPLE), pygame.Channel(MOST_LAYERS)
    while True:
        marker_channel.play(marker)
        for channel, loop in enumerate(loops):
            loop.set_volume(0)
            pygame.Channel(channel).play(loop, loops=FOREVER)
        if marker_channel.get_busy():
            return


def _rise(value: float, start: float, end: float) -> float:
    """0 until the value reaches the start, and 1 from the end."""
    return min(1, max(0, (value - start) / (end - start)))


def _approach(value: float, target: float, step: float) -> float:
    return min(value + step, max(value - step, target))
