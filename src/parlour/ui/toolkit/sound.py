"""Sound effects. Without an audio device they are silent, and say nothing about it."""

from contextlib import suppress

import pygame

from parlour import res
from parlour.store.settings.values import VOLUMES, Settings
from parlour.ui.toolkit.stderr import silence_stderr

SOUNDS = res.FOLDER / "sounds"
CHANNELS = 16
SHORTEST_GAP = 0.045  # seconds between two plays of one sound: any closer and they buzz


class Sound:
    """Plays sounds by name, once `open` has found a device."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.Sound] = {}
        self._now = 0.0
        self._last_played: dict[str, float] = {}

    def open(self) -> None:
        """Look for an audio device. That takes a while, so it is left until the window shows."""
        with silence_stderr(), suppress(pygame.error):
            pygame.mixer.init(frequency=44100, buffer=1024)
            pygame.mixer.set_num_channels(CHANNELS)
            self._sounds = {path.stem: pygame.Sound(path) for path in SOUNDS.glob("[!.]*.wav")}

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._now += seconds

    def play(self, name: str) -> None:
        """Start a sound at the player's volume."""
        too_soon = self._now - self._last_played.get(name, -SHORTEST_GAP) < SHORTEST_GAP
        if self._sounds and not self._settings.muted and not too_soon:
            self._last_played[name] = self._now
            sound = self._sounds[name]
            sound.set_volume((self._settings.volume / VOLUMES[-1]) ** 2)  # squared, the steps sound even
            sound.play()

    def hush(self) -> None:
        """Cut short whatever is playing."""
        if self._sounds:
            pygame.mixer.stop()
