"""Who sits at a game that is played by hand. Each seat has the face of one of Tetraswap's eight opponents."""

from collections.abc import Iterable

from parlour.store.formats.war_records import Sitting
from parlour.store.settings.values import Settings
from parlour.tetraswap.players import BOTS, LADDER
from parlour.war.study.quick import QUICK


def sitting_of(settings: Settings) -> Sitting:
    """The seats that the settings ask for, each with its own face. Those left over are the computer's."""
    faces = tuple(dict.fromkeys([*settings.hand_faces, *BOTS]))[: settings.war_players]
    return Sitting(
        "" if settings.hand_full_game else QUICK, people=min(settings.hand_people, len(faces)), faces=faces
    )


def face_names(faces: Iterable[str]) -> tuple[str, ...]:
    """The `translatable` name that goes with each face."""
    names = {rung.key: rung.name for rung in LADDER}
    return tuple(names[face] for face in faces)
