"""Sound through SDL's mixer. Without an audio device there is silence, and no notice."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import inf
from threading import Thread

import pygame

from parlour import res
from parlour.platforms.desktop.stderr import silence_stderr

SOUNDS = res.FOLDER / "sounds"
MUSIC = res.FOLDER / "music"
# Samples a second. The soft timbres need no more, and the decoded music takes half the memory of 48 kHz.
RATE = 24_000
BUFFER = 512  # samples
# The first channels are kept for the music: one for each loop, and one for the marker of `start_loops`.
MARKER_CHANNEL = 5
EFFECT_CHANNELS = range(MARKER_CHANNEL + 1, MARKER_CHANNEL + 17)
FOREVER = -1  # as a number of repeats
SILENT_SAMPLE = bytes(4)  # 16 bits for each ear
# Seconds from losing a device to looking for another. SDL may list the lost one for a moment longer.
REOPEN_DELAY = 0.5
PULSE_DELAY = 5  # seconds between two looks at a PulseAudio server that has no output


class Mixer:
    """The desktop's `Speaker`. It plays once `open` has found a device."""

    def __init__(self) -> None:
        self._effects: dict[str, pygame.Sound] = {}
        self._loops: dict[str, pygame.Sound] = {}
        self._playing: Sequence[str] = ()  # the loops, in the order of their channels
        self._loop_gain = 0.0
        self._loader: Thread | None = None
        self._watching_devices = False
        self._until_reopening = inf

    def open(self) -> None:
        """Open the audio device, if there is one and it is not open yet.

        That takes a while, so it is left until the window shows. Call it again when a device is plugged in.
        """
        from pygame._sdl2 import audio, sdl2

        if self._effects:
            return
        if not self._watching_devices and _pulse_has_no_output():
            self._until_reopening = PULSE_DELAY
            return
        with silence_stderr(), suppress(pygame.error, sdl2.error):
            if not self._watching_devices and not pygame.mixer.get_init():
                sdl2.init_subsystem(sdl2.INIT_AUDIO)  # From now on SDL reports each device that is added.
                self._watching_devices = True
            # Windows takes eight seconds to refuse a mixer that has no device, but lists its devices at once.
            if audio.get_audio_device_names():
                self._open_device()

    def lose_device(self) -> None:
        """Fall silent because the open device has gone, and soon try any other.

        SDL never plays to a lost device again, even if it comes back. The mixer is left open until another
        device comes, because closing it would also end SDL's reports of new devices.
        """
        self._finish_loading()
        if self._effects:
            pygame.mixer.stop()
        self._effects = {}
        self._until_reopening = REOPEN_DELAY

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._until_reopening -= seconds
        if self._until_reopening <= 0:
            self._until_reopening = inf
            self.open()

    def play(self, effect: str, gain: float, pan: float) -> float:
        """Start an effect, and return its seconds."""
        if not self._ready:
            return 0
        sound = self._effects[effect]
        sound.set_volume(gain)
        # pygame's own `find_channel` would also offer the music's idle channels.
        if free := [channel for channel in map(pygame.Channel, EFFECT_CHANNELS) if not channel.get_busy()]:
            free[0].set_volume(min(1, 1 - pan), min(1, 1 + pan))
            free[0].play(sound)
        return sound.get_length()

    def start_loops(self, names: Sequence[str]) -> bool:
        """Start some loops silently, on the very same sample. The first call only starts to load them.

        SDL mixes on a thread of its own, a buffer at a time. If it did so between two of these starts, the
        earlier loops would stay a buffer ahead for good. So a sound one sample long is started first. If that
        is still waiting to be mixed after the last start, so are all the loops. If not, they start again.
        """
        if self._effects and not self._loader:
            self._loader = Thread(target=self._load)
            self._loader.start()
            pygame.register_quit(self._finish_loading)
        if not (self._ready and self._loops):
            return False
        self._playing, self._loop_gain = names, 0
        marker, marker_channel = pygame.Sound(buffer=SILENT_SAMPLE), pygame.Channel(MARKER_CHANNEL)
        while True:
            marker_channel.play(marker)
            for channel, name in enumerate(names):
                self._loops[name].set_volume(0)
                pygame.Channel(channel).play(self._loops[name], loops=FOREVER)
            if marker_channel.get_busy():
                return True

    def mix_loops(self, levels: Mapping[str, float], gain: float) -> None:
        """A sound's volume has only 128 steps. The fades get them all, and the gain goes to the panning."""
        if not self._ready:
            self._loop_gain = 0
            return
        for channel, name in enumerate(self._playing):
            if gain != self._loop_gain:
                pygame.Channel(channel).set_volume(gain, gain)
            self._loops[name].set_volume(levels[name])
        self._loop_gain = gain

    def stop_loops(self) -> None:
        """End the music at once."""
        self._stop(range(len(self._playing)))
        self._playing = ()

    def stop_effects(self) -> None:
        """Cut short every effect."""
        self._stop(EFFECT_CHANNELS)

    @property
    def _ready(self) -> bool:
        """SDL locks the mixer while the music is being decoded, so any call then would wait."""
        return bool(self._effects) and not (self._loader and self._loader.is_alive())

    def _stop(self, channels: range) -> None:
        if self._ready:
            for channel in channels:
                pygame.Channel(channel).stop()

    def _open_device(self) -> None:
        pygame.mixer.quit()  # `init` does nothing while SDL's audio is running.
        # With no changes allowed, SDL converts as it plays. Otherwise the music would be held in the
        # device's own format, which can be many times as large.
        pygame.mixer.init(frequency=RATE, buffer=BUFFER, allowedchanges=0)
        pygame.mixer.set_num_channels(EFFECT_CHANNELS.stop)
        self._effects = {path.stem: pygame.Sound(path) for path in SOUNDS.glob("[!.]*.wav")}
        if self._playing:  # They were playing on a device that has been lost.
            self.start_loops(self._playing)

    def _load(self) -> None:
        """Decode both pieces at once, because decoding one later would interrupt whatever was playing."""
        # Decoding takes twice a loop's memory. With the largest first, the others reuse what it gave back.
        paths = sorted(MUSIC.glob("[!.]*.ogg"), key=lambda path: path.stat().st_size, reverse=True)
        with suppress(pygame.error):  # SDL can be built without Ogg Vorbis. The games then have no music.
            self._loops = {path.stem: pygame.Sound(path) for path in paths}

    def _finish_loading(self) -> None:
        """Wait for the decoder, since the mixer must not close under it."""
        if self._loader:
            self._loader.join()


def _pulse_has_no_output() -> bool:
    """Whether SDL would connect to a PulseAudio server that has no output at all. SDL 2.32 crashes then."""
    if "SDL_AUDIODRIVER" in os.environ and "pulse" not in os.environ["SDL_AUDIODRIVER"]:
        return False
    try:
        return not subprocess.check_output(
            ["pactl", "list", "short", "sinks"], stderr=subprocess.DEVNULL, timeout=2
        )
    except (OSError, subprocess.SubprocessError):  # There is no such server.
        return False
