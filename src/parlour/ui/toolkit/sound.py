"""Sound effects and music. Without an audio device they are silent, and say nothing about it."""

from contextlib import suppress
from math import inf

import pygame

from parlour import res
from parlour.store.settings.values import VOLUMES, Settings
from parlour.ui.toolkit.music import MUSIC_CHANNELS, Mood, Music
from parlour.ui.toolkit.stderr import silence_stderr

SOUNDS = res.FOLDER / "sounds"
# Samples a second. The soft timbres need no more, and the decoded music takes half the memory of 48 kHz.
RATE = 24_000
BUFFER = 512  # samples
EFFECT_CHANNELS = range(MUSIC_CHANNELS, MUSIC_CHANNELS + 16)
SHORTEST_GAP = 0.045  # seconds between two plays of one sound: any closer and they buzz
# Seconds from losing a device to looking for another. SDL may list the lost one for a moment longer.
REOPEN_DELAY = 0.5
FAINTEST = 1 / 128  # The mixer rounds a smaller gain down to silence.

# The music is quieter while one of these plays.
BIG_EFFECTS = {
    *("war", "war-won", "victory", "game-over", "solved", "new-best", "rung-beaten", "speed-up"),
    *("clear-4", "clear-5", "clear-6", "clear-7", "clear-8"),
}


class Sound:
    """Plays effects by name and music by mood, once `open` has found a device."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._effects: dict[str, pygame.Sound] = {}
        self._music = Music()
        self._watching_devices = False
        self._now = 0.0
        self._reopen_at = inf
        self._last_played: dict[tuple[str, float], float] = {}

    def open(self) -> None:
        """Open the audio device, if there is one and it is not open yet.

        That takes a while, so it is left until the window shows. Call it again when a device is plugged in.
        """
        from pygame._sdl2 import audio, sdl2

        if self._effects:
            return
        with silence_stderr(), suppress(pygame.error, sdl2.error):
            if not self._watching_devices and not pygame.mixer.get_init():
                sdl2.init_subsystem(sdl2.INIT_AUDIO)  # From now on SDL reports each device that is added.
                self._watching_devices = True
            # Windows takes eight seconds to refuse a mixer that has no device, but lists its devices at once.
            if audio.get_audio_device_names():
                self._open_mixer()

    def lose_device(self) -> None:
        """Fall silent because the open device has gone, and soon try any other.

        SDL never plays to a lost device again, even if it comes back. The mixer is left open until there
        is one to replace it, because closing it would also end SDL's reports of new devices.
        """
        self._music.finish_loading()
        self.hush()
        self._effects = {}
        self._reopen_at = self._now + REOPEN_DELAY

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._now += seconds
        if self._now >= self._reopen_at:
            self._reopen_at = inf
            self.open()
        if self._effects:
            self._music.update(seconds, self._gain(self._settings.music_volume))

    def follow(self, mood: Mood) -> None:
        """Let the music fade to a mood."""
        self._music.mood = mood

    def play(self, name: str, pan: float = 0.0) -> None:
        """Start an effect at the player's volume. `pan` runs from -1 on the left to 1 on the right."""
        gain = self._gain(self._settings.volume)
        too_soon = self._now - self._last_played.get((name, pan), -SHORTEST_GAP) < SHORTEST_GAP
        if not self._mixer_ready or not gain or too_soon:
            return
        self._last_played[name, pan] = self._now
        effect = self._effects[name]
        effect.set_volume(gain)
        if channel := _free_channel():
            channel.set_volume(min(1, 1 - pan), min(1, 1 + pan))
            channel.play(effect)
        if name in BIG_EFFECTS:
            self._music.duck(effect.get_length())

    def hush(self) -> None:
        """Cut short whatever is playing."""
        if self._mixer_ready:
            self._music.stop()
            pygame.mixer.stop()

    @property
    def _mixer_ready(self) -> bool:
        return bool(self._effects) and not self._music.loading

    def _open_mixer(self) -> None:
        pygame.mixer.quit()  # `init` does nothing while SDL's audio is running.
        # With no changes allowed, SDL converts as it plays. Otherwise the music would be held in the
        # device's own format, which can be many times as large.
        pygame.mixer.init(frequency=RATE, buffer=BUFFER, allowedchanges=0)
        pygame.mixer.set_num_channels(EFFECT_CHANNELS.stop)
        self._effects = {path.stem: pygame.Sound(path) for path in SOUNDS.glob("[!.]*.wav")}

    def _gain(self, volume: int) -> float:
        """The factor for a volume setting. It is squared, so that the setting's steps sound even."""
        if self._settings.muted or not volume:
            return 0
        return max(FAINTEST, (volume / VOLUMES[-1]) ** 2)


def _free_channel() -> pygame.Channel | None:
    """pygame's own `find_channel` would also offer the music's idle channels."""
    return next((channel for channel in map(pygame.Channel, EFFECT_CHANNELS) if not channel.get_busy()), None)
