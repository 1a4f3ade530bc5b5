"""The music's instruments. Each is given a note and the seconds for which it is held."""

import math

import numpy as np

from tools.art.sounds import instruments
from tools.art.sounds.instruments import hertz, strike
from tools.art.sounds.mixing import Signal, ease, times

MIDDLE_C = hertz("C4")

# Each partial is (multiple of the pitch, gain, share of the decay time). A piano's partials are a little
# sharp, because its strings are stiff. The two lowest sound twice: a short bloom, and a long, faint ring.
PIANO = (
    *((1, 0.65, 0.35), (1.0006, 0.35, 1.3), (2.001, 0.3, 0.3), (2.002, 0.1, 0.9)),
    *((3.005, 0.14, 0.35), (4.012, 0.06, 0.25), (5.024, 0.025, 0.16), (6.04, 0.01, 0.1)),
)
BASS = ((1, 1, 1), (2, 0.5, 0.7), (3, 0.22, 0.4), (4, 0.08, 0.25))
# The pad is three players, each (multiple of the pitch, gain). They drift in and out of phase.
PAD_PLAYERS = ((1, 0.6), (0.9977, 0.2), (1.0029, 0.2))
PAD_HARMONICS = (1, 0.35, 0.16, 0.06, 0.025)


def piano(note: str, held: float) -> Signal:
    """A piano with felt over its strings. Low notes ring for longer."""
    pitch = hertz(note)
    ringing = strike(pitch, PIANO, attack=0.007, decay=1.5 * math.sqrt(MIDDLE_C / pitch))
    return _damped(ringing, held, release=0.6)


def electric_piano(note: str, held: float) -> Signal:
    """A sine that modulates its own phase: bright as it is struck, and purer as it dies away."""
    release = 0.4
    time = times(held + release)
    phase = math.tau * hertz(note) * time
    brightness = 0.35 + 1.1 * np.exp(-time / 0.22)
    tone = np.sin(phase + brightness * np.sin(phase)) * ease(time / 0.006) * np.exp(-time / 1.1)
    return _damped(tone, held, release)


def pad(note: str, held: float) -> Signal:
    """A soft, sustained tone that swells in, and lingers into the next chord."""
    swell = 0.9
    time = times(held + swell)
    phase = math.tau * hertz(note) * time
    tone = sum(
        share * gain * np.sin(phase * tuning * harmonic)
        for tuning, share in PAD_PLAYERS
        for harmonic, gain in enumerate(PAD_HARMONICS, start=1)
    )
    return _damped(tone * ease(time / swell), held, release=swell)


def bass(note: str, held: float) -> Signal:
    """A round plucked bass, with enough overtones to be heard on a laptop."""
    return _damped(strike(hertz(note), BASS, attack=0.01, decay=0.7), held, release=0.09)


def bell(note: str, held: float) -> Signal:
    """A small glass bell, which is left to ring."""
    return instruments.glass(note, decay=0.6)


def marimba(note: str, held: float) -> Signal:
    """A wooden bar."""
    return instruments.marimba(note, decay=0.13)


def drum(note: str, held: float) -> Signal:
    """A soft, low drum."""
    return instruments.drum(note, decay=0.05)


def brush(note: str, held: float) -> Signal:
    """A brush on a drumhead, which is noise around the note."""
    return instruments.paper(0.14, hertz(note), hertz(note) / 2, swell=0.06)


def shaker(note: str, held: float) -> Signal:
    """A short shake, which is noise around the note."""
    return instruments.paper(0.06, hertz(note), hertz(note), swell=0.2)


def _damped(signal: Signal, held: float, release: float) -> Signal:
    """Fade a signal out once its note is let go."""
    time = times(held + release)[: len(signal)]
    return signal[: len(time)] * ease((held + release - time) / release)
