"""Mixing, finishing and encoding of mono signals."""

import io
import math
import struct
import wave

Signal = list[float]

RATE = 44_100
FULL_SCALE = 32_767
FADE_IN = 0.001
FADE_OUT_SHARE = 0.35
# A small room, as (delay in seconds, gain). The delays are unrelated, so that no pitch rings.
REFLECTIONS = ((0.023, 0.13), (0.041, 0.1), (0.067, 0.08), (0.097, 0.06), (0.139, 0.04))


def times(seconds: float) -> list[float]:
    """Return the time of each sample in a signal of this length."""
    return [index / RATE for index in range(round(seconds * RATE))]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add up signals, each given as (start in seconds, gain, signal)."""
    total: Signal = []
    for start, gain, signal in parts:
        offset = round(start * RATE)
        total += [0.0] * (offset + len(signal) - len(total))
        for index, sample in enumerate(signal, offset):
            total[index] += gain * sample
    return total


def room(signal: Signal) -> Signal:
    """Add a few soft reflections."""
    return mix((0, 1, signal), *((delay, gain, signal) for delay, gain in REFLECTIONS))


def normalised(signal: Signal, peak: float = 1) -> Signal:
    """Scale a signal so that its largest sample is the peak."""
    gain = peak / max(map(abs, signal))
    return [gain * sample for sample in signal]


def finish(signal: Signal, seconds: float, decibels: float) -> Signal:
    """Cut a signal to length, fade both ends to silence, and set its peak against full scale."""
    padded = signal + [0.0] * round(seconds * RATE)
    faded = [
        sample * ease(time / FADE_IN) * ease((seconds - time) / (seconds * FADE_OUT_SHARE))
        for time, sample in zip(times(seconds), padded, strict=False)
    ]
    return normalised(faded, 10 ** (decibels / 20))


def ease(progress: float) -> float:
    """Rise smoothly from 0 to 1 as progress does, and stay there."""
    return math.sin(min(progress, 1) * math.pi / 2) ** 2


def encode(signal: Signal) -> bytes:
    """Return a 16-bit WAV file."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, len(signal), "NONE", ""))
        writer.writeframes(struct.pack(f"{len(signal)}h", *(round(FULL_SCALE * sample) for sample in signal)))
    return file.getvalue()
