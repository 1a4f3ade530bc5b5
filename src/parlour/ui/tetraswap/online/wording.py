"""What the screens say of a room's players, and of whatever the match is waiting for."""

from typing import NamedTuple

from parlour.net.client.round import NetworkRound
from parlour.net.client.session import RoomSession
from parlour.net.protocol import Identity
from parlour.net.reasons import EXPLANATIONS
from parlour.store.settings.values import Settings
from parlour.ui.tetraswap.names import YOU, name_or_side
from parlour.words import clock, counted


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


def rounds_text(wins: tuple[int, int]) -> str:
    """`2 – 1`."""
    return f"{wins[0]} – {wins[1]}"


def waiting_notice(session: RoomSession, current: NetworkRound, seat: int) -> WellNotice:
    """Why one well is hidden."""
    if not session.connected and session.seat in (seat, None):
        return WellNotice("warning", "The server does not answer", f"Trying again… {clock(session.silence)}")
    if session.connected and session.status and seat in session.absent:
        who = "You have" if seat == session.seat else f"{name_of(current.start.identities[seat], seat)} has"
        left = counted(session.status.allowances[seat], "second")
        return WellNotice("warning", "Connection lost", f"{who} {left} to come back")
    return WellNotice("pause", "The match is waiting", "It will go on where it was")


def rematch_news(session: RoomSession, current: NetworkRound) -> str:
    """What has happened in the room since a round ended, if anything has."""
    if session.ended:
        return EXPLANATIONS[session.ended]
    if session.seat is None:
        return ""
    other_seat = 1 - session.seat
    last_opponent, opponent = current.start.identities[other_seat], session.opponent
    if not opponent:
        return f"{name_of(last_opponent, other_seat)} has left."
    name = name_of(opponent.identity, other_seat)
    if opponent.ready:
        return (
            f"{name} wants a rematch!" if opponent.identity == last_opponent else f"{name} has come to play."
        )
    return f"Waiting for {name}…" if session.ready else ""
