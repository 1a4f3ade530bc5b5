"""Reading the committed audio, and measuring it."""

from functools import cache

import numpy as np
import soundfile

from parlour.platforms.desktop.mixer import MUSIC, RATE, SOUNDS
from parlour.ui.toolkit.music import layer_levels


@cache
def read(path):
    signal, rate = soundfile.read(path)
    assert rate == RATE, "the mixer would resample it, which spoils a loop's ends"
    return signal


def effect(name):
    return read(SOUNDS / f"{name}.wav")


def loop(name):
    return read(MUSIC / f"{name}.ogg")


def mixed(mood):
    """Return one whole turn of a piece, as the mood would have it."""
    levels = layer_levels(mood)
    length = max(len(loop(name)) for name in levels)
    return sum(level * np.resize(loop(name), (length, 2)) for name, level in levels.items())


def peak(signal):
    return np.abs(signal).max()


def level(signal):
    """Return the mean power, in decibels against full scale."""
    return 10 * np.log10(np.mean(signal**2))


def spectrum(signal):
    """Return some frequencies, and the share of a mono signal's power at each."""
    power = np.abs(np.fft.rfft(signal)) ** 2
    return np.fft.rfftfreq(len(signal), 1 / RATE), power / power.sum()


def share_on(letters, signal):
    """Return the share of a mono signal's power that lies on these notes, in any octave."""
    frequencies, shares = spectrum(signal)
    semitones = np.round(12 * np.log2(frequencies[1:] / 440)) % 12
    return shares[1:][np.isin(semitones, ["A.BC.D.EF.G".index(letter) for letter in letters])].sum()
