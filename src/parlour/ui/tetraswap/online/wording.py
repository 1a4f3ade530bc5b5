"""What the screens say of a room's players, and of whatever the match is waiting for."""

from typing import NamedTuple

from parlour.language import tr, tr_count, translatable
from parlour.net.client.round import NetworkRound
from parlour.net.client.session import RoomSession
from parlour.net.protocol import Identity, Status
from parlour.store.settings.values import Settings
from parlour.tetraswap.versus.head_start import head_start_effect
from parlour.ui.tetraswap.names import YOU, name_or_side
from parlour.words import clock

CONNECTION_DOWN = translatable("The connection is down. Trying again…")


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
    return tr(YOU) if identity.name == Settings().name else tr("{name} (you)", name=identity.name)


def seat_names(status: Status) -> list[str]:
    """What a sentence calls whoever has each seat, or will have it."""
    return [name_or_side(each.identity.name if each else "", seat) for seat, each in enumerate(status.seats)]


def rounds_text(first_to: int | None) -> str:
    """How many rounds win a match, such as `First to 3 rounds`."""
    if not first_to:
        return tr("Any number of rounds")
    return tr_count("First to {count} round", "First to {count} rounds", first_to)


def new_options_text(session: RoomSession) -> str:
    """Such as `From now on: First to 3 rounds. Bo gets half the stones.`"""
    assert session.options
    assert session.status
    rounds = tr("From now on: {rule}.", rule=rounds_text(session.options.first_to))
    return f"{rounds} {head_start_effect(session.options.head_start, seat_names(session.status))}"


def waiting_notice(session: RoomSession, current: NetworkRound, seat: int, *, for_both: bool) -> WellNotice:
    """Why one well is hidden, or `for_both` if the other well has no room to say. Nobody is blamed."""
    choice = "" if current.seat is None else tr("Wait, or call the round off in the menu.")
    if not session.connected and (for_both or current.seat in (seat, None)):
        # Translators: the time is how long the program has been trying so far, such as 0:12.
        trying = tr("Trying for {time}.", time=clock(session.silence))
        return WellNotice("warning", tr("The server does not answer"), f"{trying} {choice}")
    others = [each for each in session.absent if each != current.seat and (for_both or each == seat)]
    if session.connected and others:
        name = name_of(current.start.identities[others[0]], others[0])
        return WellNotice("warning", tr("No connection to {name}", name=name), choice)
    return WellNotice("pause", tr("The round is waiting"), tr("It will go on where it was."))
