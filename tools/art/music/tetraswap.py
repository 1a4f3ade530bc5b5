"""Tetraswap's piece, in A minor, as five layers that can be heard in any mix.

The theme is always there. Its motif has four notes, like the game's shapes: it rises through the first
sixteen bars, and falls through the second sixteen, over the same chords. It stays low and rests often,
which leaves room for the chimes of a chain. The other layers are shorter loops that divide it exactly.
"""

from functools import partial

from tools.art.music import voices
from tools.art.music.notation import Loop, Part, accompaniment, melody, progression, sustained

# At this tempo a sixteenth note is a whole number of samples, so the layers cannot drift apart.
layer = partial(Loop, beats_a_minute=112.5, beats_a_bar=4)

VOICINGS = {
    "Am7": "A2 G3 C4 E4",
    "C": "C3 G3 C4 E4",
    "C/G": "G2 G3 C4 E4",
    "Dm7": "D2 A3 C4 F4",
    "Em7": "E2 G3 B3 D4",
    "Fmaj7": "F2 A3 C4 E4",
    "G": "G2 G3 B3 D4",
    "Gsus": "G2 G3 C4 D4",
}
# The arpeggios take the same chords an octave higher, with a note added for colour.
HIGH_VOICINGS = {
    "Am7": "A3 E4 A4 C5 E5",
    "C": "C4 E4 G4 D5 E5",
    "C/G": "G3 E4 G4 C5 E5",
    "Dm7": "D4 F4 A4 C5 E5",
    "Em7": "B3 E4 G4 B4 D5",
    "Fmaj7": "F3 F4 A4 C5 E5",
    "G": "G3 D4 G4 B4 D5",
    "Gsus": "G3 D4 G4 C5 D5",
}
CHANGES = """
    Am7 | Am7 | Fmaj7 | Fmaj7 | C     | C     | Gsus | G
    Dm7 | Dm7 | Am7   | C/G   | Fmaj7 | Fmaj7 | Gsus | Em7
"""
CHORDS, HIGH_CHORDS = progression(CHANGES, VOICINGS), progression(CHANGES, HIGH_VOICINGS)

TUNE = melody("""
    E4 -  -  A4 -  -  B4 C5 | -  -  -  -  .  .  .  .  | E4 -  -  A4 -  -  C5 G4 | -  -  A4 -  -  -  .  .
    G4 -  -  C5 -  -  D5 E5 | -  -  -  -  D5 -  C5 -  | D5 -  -  -  -  -  -  -  | B4 -  -  -  .  .  .  .
    F4 -  -  A4 -  -  C5 D5 | -  -  -  -  .  .  .  .  | E4 -  -  A4 -  -  B4 C5 | -  -  -  -  .  .  .  .
    C5 -  -  A4 -  -  G4 E4 | -  -  -  -  .  .  .  .  | D4 -  -  G4 -  -  A4 -  | B4 -  -  -  -  -  .  .

    E5 -  -  C5 -  -  B4 A4 | -  -  -  -  .  .  .  .  | E5 -  -  C5 -  -  A4 G4 | -  -  A4 -  -  -  .  .
    .  .  .  .  .  .  .  .  | .  .  .  .  E4 -  G4 -  | D5 -  -  C5 -  -  G4 -  | B4 -  -  -  .  .  .  .
    A4 -  -  D5 -  -  E5 F5 | -  -  -  -  E5 -  D5 -  | E5 -  -  C5 -  -  B4 A4 | -  -  -  -  G4 -  -  -
    A4 -  -  -  -  -  C5 -  | E5 -  -  -  -  -  -  -  | D5 -  -  -  -  -  .  .  | .  .  .  .  .  .  .  .
""")
# The bass has the motif's rhythm of three, three and two.
BASS_LINE = accompaniment("0 - . 0 - . 0 . | 0 - . 0 - . 1 .", CHORDS)
ARPEGGIOS = accompaniment("0 2 3 1 4 . 3 . | 0 2 3 1 . 4 2 .", HIGH_CHORDS)

HEARTBEAT = melody("E2 . E2 . | E2 . . . E2 . . E2 | E2 . E2 . | E2 . . . E2 E2 . E2")
BACKBEAT = melody(". A6 . A6 | . A6 . A6 | . A6 . A6 | . . A6 . . . A6 A6")
# With these between the heartbeats, the drum falls on every beat.
DOUBLE_TIME = melody(". E2 . E2 | . E2 . E2")
OFF_BEATS = melody(". G7 . G7 . G7 . G7 | . G7 . G7 . G7 . G7")
SIXTEENTHS = melody("""
    E7 .  .  F7 E7 .  .  F7 E7 .  .  F7 E7 D7 .  F7
    E7 .  .  F7 E7 D7 .  F7 E7 .  .  F7 E7 D7 .  F7
""")

LAYERS = {
    "theme": layer(
        bars=2 * len(CHORDS),
        parts=[
            Part(voices.electric_piano, TUNE, decibels=-17, pan=0.1, echo=0.16),
            Part(voices.pad, sustained(2 * CHORDS), decibels=-28, pan=-0.1, reverb=0.7),
        ],
    ),
    "bass": layer(bars=len(CHORDS), parts=[Part(voices.bass, BASS_LINE, decibels=-18.5, reverb=0.05)]),
    "arpeggios": layer(
        bars=len(CHORDS), parts=[Part(voices.marimba, ARPEGGIOS, decibels=-18, pan=-0.3, echo=0.3)]
    ),
    "pulse": layer(
        bars=4,
        parts=[
            Part(voices.drum, HEARTBEAT, decibels=-14.5, reverb=0.05),
            Part(voices.brush, BACKBEAT, decibels=-17, pan=-0.15, reverb=0.3),
        ],
    ),
    "shaker": layer(
        bars=2,
        parts=[
            Part(voices.drum, DOUBLE_TIME, decibels=-16, reverb=0.05),
            Part(voices.shaker, OFF_BEATS, decibels=-17.5, pan=0.35, reverb=0.2),
            Part(voices.shaker, SIXTEENTHS, decibels=-23, pan=0.35, reverb=0.2),
        ],
    ),
}
