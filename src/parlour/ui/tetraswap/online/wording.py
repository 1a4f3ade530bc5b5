"""What the screens say of a room's players, and of whatever the match is waiting for."""

from typing import NamedTuple

from parlour.net.client.round import NetworkRound
from parlour.net.client.session import RoomSession
from parlour.net.protocol import Identity, Status
from parlour.store.settings.values import Settings
from parlour.tetraswap.versus.head_start import head_start_effect
from parlour.ui.tetraswap.names import YOU, name_or_side
from parlour.words import clock

CONNECTION_DOWN = "The connection is down. Trying again…"


class WellNotice(NamedTuple):
    """What stands in a hidden well."""

    icon: str
    words: str
    note: str


def name_of(identity: Identity, seat: int) -> str:
    """Another player's name."""
    return name_or_side(identity.name, seat)


def seat_label(identity: Identity, seat: int, own_seat: int | None) -> str:
    """The name over a seat."""
    if seat != own_seat:
        return name_of(identity, seat)
    return YOU if identity.name == Settings().name else f"{identity.name} (you)"


def seat_names(status: Status) -> list[str]:
    """What a sentence calls whoever has each seat, or will have it."""
    return [name_or_side(each.identity.name if each else "", seat) for seat, each in enumerate(status.seats)]


def options_text(session: RoomSession) -> str:
    """A room's options, such as `first to 3. Bo gets half the stones.`"""
    assert session.options
    assert session.status
    rounds = f"first to {first_to}" if (first_to := session.options.first_to) else "any number of rounds"
    return f"{rounds}. {head_start_effect(session.options.head_start, seat_names(session.status))}"


def waiting_notice(session: RoomSession, current: NetworkRound, seat: int, *, for_both: bool) -> WellNotice:
    """Why one well is hidden, or `for_both` if the other well has no room to say. Nobody is blamed."""
    choice = "" if current.seat is None else "Wait, or call the round off in the menu."
    if not session.connected and (for_both or current.seat in (seat, None)):
        return WellNotice(
            "warning", "The server does not answer", f"Trying for {clock(session.silence)}. {choice}"
        )
    others = [each for each in session.absent if each != current.seat and (for_both or each == seat)]
    if session.connected and others:
        name = name_of(current.start.identities[others[0]], others[0])
        return WellNotice("warning", f"No connection to {name}", choice)
    return WellNotice("pause", "The round is waiting", "It will go on where it was.")
