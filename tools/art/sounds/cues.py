"""What each event sounds like.

Every note is a white key, as in both pieces of music, so sounds that overlap agree.
"""

from collections.abc import Callable
from functools import partial

from tools.art.sounds.instruments import drum, felt, glass, marimba, paper, stone
from tools.art.sounds.mixing import Signal, at_loudness, finish, mix, room

# Peak levels in decibels: the more often a sound is heard, the quieter it is.
CONSTANT = -25
FREQUENT = -20
OCCASIONAL = -14
RARE = -9

# A chain climbs the pentatonic scale of A minor, the key of Tetraswap's music.
CHAIN = ("C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6")
FIRST_LINK_LOUDNESS = -27.5
DECIBELS_A_LINK = 1.2
SECONDS_A_LINK = 0.1
CHORD_FROM_LINK = 3
DRUM_FROM_LINK = 5


def compose() -> dict[str, Signal]:
    """Return every sound by its name."""
    return _menus() | _war() | _tetraswap() | _versus() | _honours() | _chain() | _runs()


def _run(instrument: Callable[[str], Signal], notes: str, gap: float) -> Signal:
    """Play notes one after another, a gap in seconds apart."""
    return mix(*((index * gap, 1, instrument(note)) for index, note in enumerate(notes.split())))


def _menus() -> dict[str, Signal]:
    return {
        "focus": finish(marimba("G5", 0.018), 0.08, CONSTANT),
        "confirm": finish(_run(partial(marimba, decay=0.06), "E5 C6", 0.06), 0.26, FREQUENT + 3),
        "back": finish(_run(partial(marimba, decay=0.05), "E5 G4", 0.06), 0.22, FREQUENT),
    }


def _war() -> dict[str, Signal]:
    deal = mix((0, 1, paper(0.075, 2600, 1300)), (0.05, 0.35, drum("G3", 0.008)))
    flip = mix(
        (0, 0.6, paper(0.06, 1200, 3200, swell=0.7)),
        (0.055, 1, paper(0.025, 2400, 1500, swell=0.1)),
        (0.056, 0.5, drum("A3", 0.01)),
    )
    war = mix(
        (0, 0.6, _run(drum, "A2 A2", 0.1)),
        (0.22, 1, drum("A2", 0.14)),
        (0.22, 0.6, _run(partial(felt, decay=0.22), "A3 E4 A4", 0.006)),
        (0.22, 0.2, glass("E5")),
    )
    war_won = mix(
        (0, 0.8, drum("C3", 0.09)),
        (0, 0.7, _run(partial(felt, decay=0.09), "G3 C4 E4", 0.07)),
        (0.21, 0.55, _run(partial(felt, decay=0.26), "C3 G4 C5", 0.006)),
        (0.21, 0.4, _run(glass, "E5 G5", 0.03)),
    )
    ace = mix((0, 0.5, flip), (0.06, 0.7, _run(partial(glass, decay=0.11), "G5 D6 G6", 0.045)))
    sweep = mix((0, 1, paper(0.27, 700, 2200, swell=0.55)), (0.23, 0.5, drum("E3", 0.015)))
    victory = mix(
        (0, 0.8, _run(marimba, "G4 C5 E5 G5 E5 G5", 0.1)),
        (0.62, 0.5, _run(partial(glass, decay=0.35), "C6 E5 G5 E6", 0.025)),
        (0.62, 0.55, _run(partial(felt, decay=0.4), "C3 C4 G4", 0.01)),
    )
    return {
        "deal": finish(deal, 0.1, CONSTANT + 2),
        "flip": finish(flip, 0.13, FREQUENT),
        "war": finish(room(war), 0.85, RARE - 1),
        "war-won": finish(room(war_won), 1, RARE - 2),
        "ace": finish(room(ace), 0.5, OCCASIONAL - 4),
        "sweep": finish(sweep, 0.33, FREQUENT),
        "out": finish(room(_run(felt, "E4 C4 A3", 0.12)), 0.62, OCCASIONAL),
        "victory": finish(room(victory), 1.6, RARE),
    }


def _tetraswap() -> dict[str, Signal]:
    swap = mix((0, 1, _run(partial(marimba, decay=0.025), "G4 D5", 0.04)), (0, 0.25, paper(0.07, 900, 2000)))
    danger = mix((0, 1, _run(partial(felt, decay=0.13), "E4 F4", 0.2)), (0, 0.5, _run(drum, "A2 A2", 0.2)))
    go = mix((0, 1, _run(partial(glass, decay=0.13), "C6 G5 E5", 0.004)), (0, 0.8, marimba("C5")))
    solved = mix(
        (0, 1, _run(marimba, "C5 E5 G5", 0.085)),
        (0.255, 0.7, _run(partial(glass, decay=0.25), "C6 E6 G6", 0.05)),
        (0.255, 0.6, felt("C4", 0.25)),
    )
    game_over = mix(
        (0, 1, _run(partial(felt, decay=0.16), "E5 C5 B4", 0.18)),
        (0.56, 0.6, _run(partial(felt, decay=0.32), "A4 E4 C4 A2", 0.015)),
    )
    return {
        "move": finish(marimba("C5", 0.012), 0.055, CONSTANT - 2),
        "select": finish(marimba("E5", 0.03), 0.12, FREQUENT - 1),
        "swap": finish(swap, 0.15, FREQUENT),
        "refuse": finish(_run(partial(felt, decay=0.025), "B3 A3", 0.075), 0.19, FREQUENT + 1),
        "land": finish(drum("G3", 0.02), 0.1, CONSTANT + 2),
        "danger": finish(room(danger), 0.65, FREQUENT - 1),
        "warning": finish(_run(partial(felt, decay=0.05), "B4 B4", 0.13), 0.34, OCCASIONAL - 3),
        "speed-up": finish(
            room(_run(partial(marimba, decay=0.05), "G4 A4 D5 G5 A5", 0.05)), 0.45, OCCASIONAL
        ),
        "count": finish(marimba("G4", 0.06), 0.22, OCCASIONAL - 2),
        "go": finish(room(go), 0.45, OCCASIONAL + 2),
        "solved": finish(room(solved), 1.05, RARE - 1),
        "game-over": finish(room(game_over), 1.45, RARE - 2),
    }


def _versus() -> dict[str, Signal]:
    sent = mix(
        (0, 1, paper(0.26, 500, 2800, swell=0.6)),
        (0, 0.5, _run(partial(marimba, decay=0.04), "A4 E5 A5", 0.06)),
    )
    arrived = mix(
        (0, 0.6, paper(0.08, 2800, 500, swell=0.5)), (0.04, 1, drum("D3")), (0.04, 0.5, felt("A3", 0.07))
    )
    cancel = mix((0, 0.8, stone("A5")), (0.01, 1, _run(partial(glass, decay=0.06), "E6 A5", 0.07)))
    landed = mix((0, 1, drum("A2", 0.045)), (0, 0.6, stone("D4", 0.022)), (0.07, 0.2, stone("G4")))
    broken = mix(
        (0, 1, stone("A4", 0.02)),
        (0, 0.6, paper(0.2, 2600, 900, swell=0.05)),
        (0.04, 0.4, _run(stone, "E5 B4 G5 D5", 0.037)),
    )
    return {
        "attack-sent": finish(room(sent), 0.4, OCCASIONAL - 2),
        "attack": finish(arrived, 0.32, OCCASIONAL),
        "cancel": finish(room(cancel), 0.35, OCCASIONAL - 2),
        "stone": finish(landed, 0.26, OCCASIONAL - 1),
        "stone-break": finish(broken, 0.28, OCCASIONAL - 1),
    }


def _honours() -> dict[str, Signal]:
    new_best = mix(
        (0, 0.7, _run(partial(glass, decay=0.12), "C5 D5 E5 G5 A5 C6 D6", 0.055)),
        (0.44, 0.55, _run(partial(glass, decay=0.4), "E6 G5 C6 G6", 0.02)),
        (0.44, 0.5, _run(partial(felt, decay=0.45), "C3 G3 E4", 0.01)),
        (0.8, 0.22, _run(glass, "C7 G6 E6 G6 C7", 0.09)),
    )
    # Three chords climb like the rungs of a ladder: F, G and C.
    rung_beaten = mix(
        (0, 0.45, _run(felt, "F3 A4 C5", 0.008)),
        (0.2, 0.5, _run(felt, "G3 B4 D5", 0.008)),
        (0.4, 0.55, _run(partial(felt, decay=0.36), "C4 G4 C5 E5", 0.008)),
        (0.4, 0.8, drum("C3", 0.1)),
        (0.5, 0.35, _run(partial(glass, decay=0.28), "G5 C6", 0.1)),
    )
    return {
        "new-best": finish(room(new_best), 1.8, RARE),
        "rung-beaten": finish(room(rung_beaten), 1.5, RARE),
    }


def _runs() -> dict[str, Signal]:
    """Two quick notes after the clear's own sound, higher for each run. A fall is two soft ones."""
    rising = {2: "E5 A5", 3: "G5 C6", 4: "A5 D6", 5: "C6 E6"}
    chime = partial(glass, decay=0.06)
    return {
        **{
            f"run-{run}": finish(mix((0.1, 1, _run(chime, notes, 0.06))), 0.4, FREQUENT + run - 2)
            for run, notes in rising.items()
        },
        "run-fell": finish(_run(partial(felt, decay=0.05), "G4 E4", 0.1), 0.3, FREQUENT - 1),
    }


def _chain() -> dict[str, Signal]:
    return {f"clear-{link}": _clear(link) for link in range(1, len(CHAIN) + 1)}


def _clear(link: int) -> Signal:
    """A chime that is higher, louder and longer with each link, then a ripple of one note for each link."""
    note, later = CHAIN[link - 1], link - 1
    ripple = " ".join(map(_octave_above, CHAIN[:link]))
    parts = [
        (0, 0.7, marimba(note, 0.06)),
        (0, 1, glass(note, 0.11 + 0.025 * later)),
        (0, 0.15, paper(0.05, 3000, 1500, swell=0.1)),
        (0.055, 0.28, _run(partial(glass, decay=0.08), ripple, 0.045)),
    ]
    if link >= CHORD_FROM_LINK:
        parts.append((0, 0.05 * link, _run(partial(felt, decay=0.04 * link), "A3 E4", 0.008)))
    if link >= DRUM_FROM_LINK:
        parts.append((0.03, 0.07 * link, drum("A2", 0.1)))
    chime = finish(room(mix(*parts)), 0.42 + later * SECONDS_A_LINK, OCCASIONAL)
    return at_loudness(chime, FIRST_LINK_LOUDNESS + later * DECIBELS_A_LINK)


def _octave_above(note: str) -> str:
    letter, octave = note[0], note[1:]
    return f"{letter}{int(octave) + 1}"
