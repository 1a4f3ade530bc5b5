"""The instruments: struck bars, glasses and stones, a felt drum, and rustling paper."""

import math
import random
from collections.abc import Iterable

import numpy as np

from tools.art.sounds.mixing import RATE, Signal, ease, mix, normalised, times

CONCERT_A = 440
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
# After this many decay times a partial is 60 dB down, and can stop.
AUDIBLE_DECAYS = 7
HIGHEST_PARTIAL = 9000

# Each partial is (multiple of the pitch, gain, share of the decay time).
MARIMBA = ((1, 1, 1), (2, 0.06, 0.6), (4, 0.28, 0.22), (9.9, 0.05, 0.07))
GLASS = ((1, 1, 1), (1.004, 0.2, 1), (2, 0.22, 0.55), (3, 0.07, 0.35), (5.4, 0.04, 0.12))
FELT = ((1, 1, 1), (2, 0.45, 0.7), (3, 0.18, 0.45), (4, 0.06, 0.3))
STONE = ((1, 1, 1), (1.59, 0.7, 0.8), (2.31, 0.5, 0.6), (3.83, 0.3, 0.4), (5.17, 0.15, 0.3))

DRUM_BEND = 0.7
DRUM_BEND_TIME = 0.018
PAPER_DAMPING = 1.1


def hertz(note: str) -> float:
    """Return the frequency of a natural note such as "C5"."""
    letter, octave = note[0], note[1:]
    return CONCERT_A * math.pow(2, int(octave) - 4 + SEMITONES_FROM_A[letter] / 12)


def marimba(note: str, decay: float = 0.09) -> Signal:
    """Strike a wooden bar."""
    return strike(hertz(note), MARIMBA, 0.002, decay)


def glass(note: str, decay: float = 0.18) -> Signal:
    """Tap a glass."""
    return strike(hertz(note), GLASS, 0.003, decay)


def felt(note: str, decay: float = 0.12) -> Signal:
    """Play a string with a soft hammer."""
    return strike(hertz(note), FELT, 0.008, decay)


def stone(note: str, decay: float = 0.014) -> Signal:
    """Knock two stones together. The partials are unrelated, so the note gives only the stones' size."""
    return strike(hertz(note), STONE, 0.001, decay)


def drum(note: str, decay: float = 0.05) -> Signal:
    """Thump a soft drum, which starts sharp and sinks to its note."""
    time = times(decay * AUDIBLE_DECAYS)
    bend = DRUM_BEND * DRUM_BEND_TIME * (1 - np.exp(-time / DRUM_BEND_TIME))
    phase = math.tau * hertz(note) * (time + bend)
    # The overtone lets small speakers carry a note that is too low for them.
    return (np.sin(phase) + 0.3 * np.sin(2 * phase)) * _envelope(time, 0.002, decay)


def paper(seconds: float, first: float, last: float, swell: float = 0.3) -> Signal:
    """Rustle: noise whose band glides from the first frequency to the last.

    It is loudest once the `swell` share of its length has passed.
    """
    noise = random.Random(round(first))  # Python keeps `random()` the same between versions.
    low = band = smooth = 0.0
    progress = times(seconds) / seconds
    signal = []
    for tuning in 2 * np.sin(np.pi * first * (last / first) ** progress / RATE):
        # A state-variable band-pass filter, then a gentle low-pass to take off the hiss.
        low += tuning * band
        band += tuning * (noise.random() - 0.5 - low - PAPER_DAMPING * band)
        smooth += tuning * (band - smooth)
        signal.append(smooth)
    return normalised(np.array(signal) * ease(progress / swell) * ease((1 - progress) / (1 - swell)))


def strike(
    pitch: float, partials: Iterable[tuple[float, float, float]], attack: float, decay: float
) -> Signal:
    """Sound some partials of a pitch together, and let each die away."""
    return mix(
        *(
            (0, gain, _ring(pitch * multiple, attack, decay * share))
            for multiple, gain, share in partials
            if pitch * multiple < HIGHEST_PARTIAL
        )
    )


def _ring(frequency: float, attack: float, decay: float) -> Signal:
    time = times(decay * AUDIBLE_DECAYS)
    return np.sin(math.tau * frequency * time) * _envelope(time, attack, decay)


def _envelope(time: Signal, attack: float, decay: float) -> Signal:
    return ease(time / attack) * np.exp(-time / decay)
