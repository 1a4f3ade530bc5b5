"""The piece for the menus and War: a slow waltz in C major, for piano and bells.

Its motif rises through four notes. The first eight bars ask it as a question, and the next eight answer.
Then the bells turn it upside down over a flowing left hand, and it comes home by way of A minor.
"""

from tools.art.music import voices
from tools.art.music.notation import Loop, Part, accompaniment, from_bar, melody, progression, sustained

VOICINGS = {
    "C": "C3 G3 C4 E4",
    "Cmaj7": "C3 G3 B3 E4",
    "C/E": "E2 G3 C4 E4",
    "C/G": "G2 G3 C4 E4",
    "Dm7": "D3 F3 A3 C4",
    "Em7": "E2 G3 B3 D4",
    "Fmaj7": "F2 A3 C4 E4",
    "G7": "G2 F3 B3 D4",
    "G7sus": "G2 F3 C4 D4",
    "G/F": "F2 G3 B3 D4",
    "Am7": "A2 G3 C4 E4",
}
CHORDS = progression(
    """
    Cmaj7 | Fmaj7 | Cmaj7 | Fmaj7 | Am7 | Em7 | Dm7   | G7sus
    Cmaj7 | Fmaj7 | Em7   | Am7   | Dm7 | G7  | C     | C/E
    Fmaj7 | G/F   | Em7   | Am7   | Dm7 | C/E | Fmaj7 | G7sus
    Am7   | Fmaj7 | C/G   | Fmaj7 | Dm7 | G7  | C     | G7sus
    """,
    VOICINGS,
)
MIDDLE, RETURN = 16, 24  # the bars at which those sections begin

OPENING_TUNE = melody("""
    G4 -  -  C5 D5 -  | E5 -  -  -  -  -  | G4 -  -  C5 D5 -  | G5 -  E5 -  -  -
    A4 -  -  C5 E5 -  | D5 -  -  -  B4 -  | C5 -  -  -  A4 -  | G4 -  -  -  .  .
    G4 -  -  C5 D5 -  | E5 -  -  -  -  -  | B4 -  -  E5 G5 -  | A5 -  G5 -  E5 -
    F5 -  -  E5 D5 -  | A4 -  -  -  B4 -  | C5 -  -  -  -  -  | .  .  .  .  .  .
""")
MIDDLE_TUNE = melody("""
    A5 -  -  G5 E5 -  | D5 -  -  -  -  -  | G5 -  -  E5 D5 -  | C5 -  -  -  -  -
    F5 -  -  E5 C5 -  | G5 -  -  E5 C5 -  | A5 -  -  -  C6 -  | G5 -  -  -  -  -
""")
RETURN_TUNE = melody("""
    G4 -  -  C5 D5 -  | E5 -  -  -  -  -  | G4 -  -  C5 D5 -  | G5 -  A5 -  E5 -
    F5 -  -  E5 D5 -  | A4 -  -  -  B4 -  | C5 -  -  -  -  -  | .  .  .  .  .  .
""")
# A distant bell answers where the tune rests.
ANSWERS = [
    *from_bar(9, melody(".  .  .  A5 C6 -")),
    *from_bar(15, melody(".  .  C5 -  E5 G5")),
    *from_bar(25, melody(".  .  .  A5 C6 -")),
    *from_bar(30, melody(".  .  .  G5 C6 -  | D6 -  -  -  -  -")),
]

WALTZ, FLOWING = ". 123 -", ". 1 2 3 2 ."
LEFT_HAND = [
    *accompaniment(WALTZ, CHORDS[:MIDDLE]),
    *from_bar(MIDDLE, accompaniment(FLOWING, CHORDS[MIDDLE:RETURN])),
    *from_bar(RETURN, accompaniment(WALTZ, CHORDS[RETURN:])),
]
PAD_ENTERS = 8

CALM = Loop(
    beats_a_minute=75,
    beats_a_bar=3,
    bars=len(CHORDS),
    parts=[
        Part(voices.piano, OPENING_TUNE + from_bar(RETURN, RETURN_TUNE), decibels=-15.5, pan=0.15),
        Part(voices.bell, from_bar(MIDDLE, MIDDLE_TUNE), decibels=-19, pan=0.2, reverb=0.5),
        Part(voices.bell, ANSWERS, decibels=-27, pan=-0.5, reverb=0.8),
        Part(voices.piano, LEFT_HAND, decibels=-23.5, pan=-0.25),
        Part(voices.piano, accompaniment("0", CHORDS), decibels=-20, pan=-0.1, reverb=0.2),
        Part(voices.pad, from_bar(PAD_ENTERS, sustained(CHORDS[PAD_ENTERS:-1])), decibels=-36, reverb=0.8),
    ],
)
