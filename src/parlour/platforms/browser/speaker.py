"""Sound, through Web Audio. A file that cannot be fetched or decoded is simply not heard."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any

import js
from pyodide.ffi import JsException

RATE = 24_000  # Samples a second. The soft timbres need no more, and the music takes half the memory.
SMOOTHING = 0.02  # seconds over which a change of volume is spread, so that it does not click
LEAD = 0.05  # seconds from asking for the loops to their start, so that all can start on the same sample


class WebSpeaker:
    """The browser's `Speaker`, for the site's `files`. It is silent until the player's first gesture."""

    def __init__(self, files: Sequence[str]) -> None:
        self._files = {file.rpartition("/")[2]: file for file in files}
        self._audio = js.AudioContext.new(sampleRate=RATE)
        self._buffers: dict[str, Any] = {}  # A file that has been asked for is None until it is ready.
        self._unfetched: set[str] = set()  # Each is asked for again after the player's next gesture.
        self._loading: set[asyncio.Future[None]] = set()
        self._effects = self._new_volume(1, self._audio.destination)  # Every effect plays through this.
        self._loops: dict[str, tuple[Any, Any]] = {}  # the source and the volume of each
        self._gains: dict[str, float] = {}  # what each loop's volume was last set to

    def load_effects(self) -> None:
        """Start to fetch the effects. The music is fetched only when it is wanted."""
        for name in self._files:
            if name.endswith(".wav"):
                self._buffer(name)

    def allow(self) -> None:
        """Call this in a gesture. A browser allows sound only then, and a phone may take it away again."""
        if not self._running:
            self._audio.resume()
        while self._unfetched:
            del self._buffers[self._unfetched.pop()]

    def restart(self) -> None:
        """Call this when the tab shows again. On iOS the sound may be dead by then, with no sign of it."""
        if self._running:
            self._audio.suspend()
            self._audio.resume()

    def play(self, effect: str, gain: float, pan: float) -> float:
        """Start an effect, and return its seconds."""
        if not (self._running and (buffer := self._buffer(f"{effect}.wav"))):
            return 0
        panner = js.StereoPannerNode.new(self._audio, pan=pan)
        panner.connect(self._effects)
        source = js.AudioBufferSourceNode.new(self._audio, buffer=buffer)
        source.connect(self._new_volume(gain, panner))
        source.start()
        return float(buffer.duration)

    def start_loops(self, names: Sequence[str]) -> bool:
        """Start some loops silently and in step, once they are loaded and the browser allows sound."""
        if not self._running:
            return False
        buffers = {name: self._buffer(f"{name}.ogg") for name in names}
        if not all(buffers.values()):
            return False
        start = self._audio.currentTime + LEAD
        for name, buffer in buffers.items():
            source = js.AudioBufferSourceNode.new(self._audio, buffer=buffer, loop=True)
            source.connect(volume := self._new_volume(0, self._audio.destination))
            source.start(start)
            self._loops[name] = source, volume
        return True

    def mix_loops(self, levels: Mapping[str, float], gain: float) -> None:
        """Set the level of each loop that is playing, and the gain of them all."""
        for name, (_, volume) in self._loops.items():
            if self._gains.get(name) != (wanted := levels[name] * gain):
                self._gains[name] = wanted
                volume.gain.setTargetAtTime(wanted, self._audio.currentTime, SMOOTHING)

    def stop_loops(self) -> None:
        """End the music at once."""
        for source, _ in self._loops.values():
            source.stop()
        self._loops, self._gains = {}, {}

    def stop_effects(self) -> None:
        """Cut short every effect."""
        self._effects.disconnect()
        self._effects = self._new_volume(1, self._audio.destination)

    @property
    def _running(self) -> bool:
        return bool(self._audio.state == "running")

    def _new_volume(self, gain: float, output: Any) -> Any:
        """It has two channels, since panning would make a sound with only one quieter in the middle."""
        volume = js.GainNode.new(self._audio, gain=gain, channelCount=2, channelCountMode="explicit")
        volume.connect(output)
        return volume

    def _buffer(self, name: str) -> Any:
        """The decoded file, if it is ready. The first call starts to fetch it."""
        if name not in self._buffers:
            self._buffers[name] = None
            self._loading.add(task := asyncio.ensure_future(self._load(name)))
            task.add_done_callback(self._loading.discard)
        return self._buffers[name]

    async def _load(self, name: str) -> None:
        try:
            response = await js.fetch(self._files[name])
            contents = await response.arrayBuffer() if response.ok else None
        except JsException:
            contents = None
        if contents is None:
            self._unfetched.add(name)
            return
        try:
            self._buffers[name] = await self._audio.decodeAudioData(contents)
        except JsException as error:  # Older versions of Safari cannot decode the music.
            js.console.warn(f"{name} will not be heard: {error}")
