"""Who sits at a game that is played by hand. Each seat has the face of one of Tetraswap's eight opponents."""

from collections.abc import Iterable

from parlour.store.formats.war_records import Sitting
from parlour.store.settings.values import Settings
from parlour.tetraswap.players import BOTS, LADDER
from parlour.war.deal import PLAYERS
from parlour.war.study.quick import QUICK


def sitting_of(settings: Settings) -> Sitting:
    """The seats that the settings ask for, as far as a table allows: two to four, each with its own face."""
    seats = min(max(settings.hand_people + settings.hand_computers, PLAYERS[0]), PLAYERS[-1])
    faces = tuple(dict.fromkeys([*settings.hand_faces, *BOTS]))[:seats]
    return Sitting("" if settings.hand_full_game else QUICK, people=settings.hand_people, faces=faces)


def face_names(faces: Iterable[str]) -> tuple[str, ...]:
    """The `translatable` name that goes with each face."""
    names = {rung.key: rung.name for rung in LADDER}
    return tuple(names[face] for face in faces)
