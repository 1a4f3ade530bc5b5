"""Playing a score into a stereo loop.

The loop is treated as a circle: whatever rings on past its end, be it a note, an echo or the hall, is added
to its beginning. That is why it has no seam.
"""

import math
import random
from functools import cache

import numpy as np

from tools.art.music.notation import Loop, Part
from tools.art.sounds.mixing import RATE, Signal, amplitude, ease, samples, times

OFF_BEAT = -2.5  # decibels, against a note on the beat
UNEVENNESS = 1.2  # the most decibels by which a note is louder or softer by chance
CHORD_SPREAD = 0.012  # seconds between the notes of a chord, which is rolled from the bottom

ECHO_BEATS = 0.75
ECHOES = 4
ECHO_FEEDBACK = 0.45  # the strength of each echo against the one before

HALL_SECONDS = 3.0
HALL_ONSET = 0.04
# Each band of the hall is (lowest hertz, highest hertz, gain, seconds to fall by 60 dB).
HALL_BANDS = ((150, 700, 1, 2.6), (700, 2000, 0.8, 2.0), (2000, 6000, 0.4, 1.1))


def perform(loop: Loop) -> Signal:
    """Return the loop's sound, as rows of a left and a right sample."""
    length = samples(loop.bars * loop.bar_seconds)
    direct, to_hall = np.zeros((length, 2)), np.zeros(length)
    for part in loop.parts:
        signal = _play(part, loop, length)
        direct += np.outer(signal, _sides(part.pan))
        if part.echo:
            direct += part.echo * _echoes(signal, samples(ECHO_BEATS * loop.beat_seconds))
        to_hall += part.reverb * signal
    # Multiplying two spectra convolves their signals around a circle.
    spectrum = np.fft.rfft(to_hall)[:, None] * np.fft.rfft(_hall(), length, axis=0)
    return direct + np.fft.irfft(spectrum, length, axis=0)


def _play(part: Part, loop: Loop, length: int) -> Signal:
    """Play one part's notes, a little unevenly, as a person would."""
    chance, voice = random.Random(len(part.notes)), cache(part.voice)
    signal = np.zeros(length)
    for index, note in enumerate(part.notes):
        notes_below = sum(other.start == note.start for other in part.notes[:index])
        start = samples(note.start * loop.bar_seconds + notes_below * CHORD_SPREAD)
        on_beat = start % samples(loop.beat_seconds) <= samples(notes_below * CHORD_SPREAD)
        decibels = part.decibels + (0 if on_beat else OFF_BEAT) + UNEVENNESS * (2 * chance.random() - 1)
        sound = voice(note.pitch, note.length * loop.bar_seconds)
        signal[(start + np.arange(len(sound))) % length] += amplitude(decibels) * sound
    return signal


def _sides(pan: float) -> tuple[float, float]:
    """The left and right gains that place a sound without changing its loudness."""
    angle = (pan + 1) * math.pi / 4
    return math.cos(angle), math.sin(angle)


def _echoes(signal: Signal, delay: int) -> Signal:
    """Ever fainter repeats, from the left and the right in turn."""
    echoes = np.zeros((len(signal), 2))
    for index in range(ECHOES):
        echoes[:, index % 2] += ECHO_FEEDBACK**index * np.roll(signal, (index + 1) * delay)
    return echoes


@cache
def _hall() -> Signal:
    """The hall's answer to a click: noise that differs in each ear, and dies away soonest at the top."""
    time = times(HALL_SECONDS)[:, None]
    noise = np.random.RandomState(0).standard_normal((len(time), 2))  # numpy never changes this generator.
    spectrum, frequency = np.fft.rfft(noise, axis=0), np.fft.rfftfreq(len(time), 1 / RATE)[:, None]
    answer = np.zeros_like(noise)
    for lowest, highest, gain, seconds in HALL_BANDS:
        band = np.fft.irfft(spectrum * ((lowest <= frequency) & (frequency < highest)), axis=0)
        answer += gain * band * amplitude(-60 * time / seconds)
    answer *= ease(time / HALL_ONSET)
    # Scaled so that a note in the lowest band comes back about as loud as it went in.
    lowest, highest, *_ = HALL_BANDS[0]
    gains = np.abs(np.fft.rfft(answer, axis=0))[(lowest <= frequency[:, 0]) & (frequency[:, 0] < highest)]
    return answer / math.sqrt(2 * np.mean(gains**2))
