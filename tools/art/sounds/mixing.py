"""Mixing, finishing and encoding of mono signals."""

import io

import numpy as np
import soundfile
from numpy.typing import NDArray

from parlour.platforms.desktop.mixer import RATE

Signal = NDArray[np.float64]

FULL_SCALE = 32_767
FADE_IN = 0.001
FADE_OUT_SHARE = 0.35
LOUDNESS_SECONDS = 0.4  # about the time over which the ear adds up a sound
# A small room, as (delay in seconds, gain). The delays are unrelated, so that no pitch rings.
REFLECTIONS = ((0.023, 0.13), (0.041, 0.1), (0.067, 0.08), (0.097, 0.06), (0.139, 0.04))


def samples(seconds: float) -> int:
    """Return the number of samples in this time."""
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    """Return the time of each sample in a signal of this length."""
    return np.arange(samples(seconds)) / RATE


def amplitude(decibels: float) -> float:
    """Return the factor that changes a signal's level by this much."""
    return 10 ** (decibels / 20)


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add up signals, each given as (start in seconds, gain, signal)."""
    total = np.zeros(max(samples(start) + len(signal) for start, _, signal in parts))
    for start, gain, signal in parts:
        total[samples(start) :][: len(signal)] += gain * signal
    return total


def room(signal: Signal) -> Signal:
    """Add a few soft reflections."""
    return mix((0, 1, signal), *((delay, gain, signal) for delay, gain in REFLECTIONS))


def normalised(signal: Signal, peak: float = 1) -> Signal:
    """Scale a signal so that its largest sample is the peak."""
    return signal * peak / np.abs(signal).max()


def finish(signal: Signal, seconds: float, decibels: float) -> Signal:
    """Cut a signal to length, fade both ends to silence, and set its peak against full scale."""
    time = times(seconds)
    cut = np.pad(signal, (0, len(time)))[: len(time)]
    faded = cut * ease(time / FADE_IN) * ease((seconds - time) / (seconds * FADE_OUT_SHARE))
    return normalised(faded, amplitude(decibels))


def at_loudness(signal: Signal, decibels: float) -> Signal:
    """Set the mean power of a signal's opening, which says more than its peak about how loud it seems."""
    return signal * amplitude(decibels) / signal[: samples(LOUDNESS_SECONDS)].std()


def ease(progress: Signal) -> Signal:
    """Rise smoothly from 0 to 1 as progress does, and stay there."""
    return np.sin(np.clip(progress, 0, 1) * np.pi / 2) ** 2


def encode(signal: Signal) -> bytes:
    """Return a 16-bit WAV file."""
    file = io.BytesIO()
    soundfile.write(file, np.round(FULL_SCALE * signal).astype(np.int16), RATE, format="WAV")
    return file.getvalue()
