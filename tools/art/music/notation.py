"""How the scores are written.

Bars are parted by `|` or a new line, and each bar is shared equally among its steps. A step is a note such
as `E5`, a `-` that holds the step before it, or a `.` for a rest. In an accompaniment a step is digits
instead, which pick notes from the bar's chord: `0` is its bass, and `123` the three notes above.
"""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from tools.art.sounds.mixing import Signal

HOLD, REST = "-", "."

Chord = list[str]
# Makes the sound of a pitch that is held for some seconds.
Voice = Callable[[str, float], Signal]


class Note(NamedTuple):
    """One note, with its start and length counted in bars."""

    pitch: str
    start: float
    length: float


class Part(NamedTuple):
    """What one voice plays, and its place in the mix."""

    voice: Voice
    notes: list[Note]
    decibels: float
    pan: float = 0.0  # from -1 on the left to 1 on the right
    reverb: float = 0.4  # the strength of the hall's sound, against the voice's own
    echo: float = 0.0  # the strength of the first echo


class Loop(NamedTuple):
    """A score that ends where it begins."""

    beats_a_minute: float
    beats_a_bar: int
    bars: int
    parts: list[Part]

    @property
    def beat_seconds(self) -> float:
        """The length of one beat."""
        return 60 / self.beats_a_minute

    @property
    def bar_seconds(self) -> float:
        """The length of one bar."""
        return self.beats_a_bar * self.beat_seconds


def progression(text: str, voicings: dict[str, str]) -> list[Chord]:
    """Read one chord's name for each bar, and return the notes of each chord."""
    return [voicings[name].split() for [name] in _bars(text)]


def melody(text: str) -> list[Note]:
    """Read a line of single notes."""
    notes: list[Note] = []
    for step, start, length in _steps(_bars(text)):
        if step == HOLD:
            notes[-1] = notes[-1]._replace(length=notes[-1].length + length)
        elif step != REST:
            notes.append(Note(step, start, length))
    return notes


def accompaniment(pattern: str, chords: list[Chord]) -> list[Note]:
    """Repeat a pattern of one or more bars through the chords."""
    repeats = len(chords) // len(_bars(pattern))
    return [
        Note(chords[int(start)][int(digit)], start, length)
        for digits, start, length in melody("|".join([pattern] * repeats))
        for digit in digits
    ]


def sustained(chords: list[Chord]) -> list[Note]:
    """Hold the notes above the bass for as long as each chord lasts."""
    notes, bar = [], 0
    for chord, run in groupby(chords):
        length = len(list(run))
        notes += [Note(pitch, bar, length) for pitch in chord[1:]]
        bar += length
    return notes


def from_bar(bar: int, notes: list[Note]) -> list[Note]:
    """Move a passage later, so that it begins after this many bars."""
    return [note._replace(start=note.start + bar) for note in notes]


def _bars(text: str) -> list[list[str]]:
    return [bar.split() for bar in re.split(r"[|\n]", text) if bar.strip()]


def _steps(bars: list[list[str]]) -> Iterator[tuple[str, float, float]]:
    """Each step with its start and length."""
    for number, bar in enumerate(bars):
        for index, step in enumerate(bar):
            yield step, number + index / len(bar), 1 / len(bar)
