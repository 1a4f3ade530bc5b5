"""Why a visit to a room can end, and how that is put to the player.

Only these keys travel, so a stranger's server cannot put sentences of its own on the screen.
"""

from typing import Literal

from parlour.language import translatable

# Somebody broke the protocol.
Fault = Literal["garbled", "past", "future", "flood", "disagreement"]
# The server will not have a visitor, or not any longer.
Refusal = Literal[
    "version",
    "code",
    "guessing",
    "server-full",
    "room-full",
    "seat",
    "replaced",
    "empty",
    "idle",
    "stopped",
    "gone",
    "waiting-rooms",
    "one-room",
]
Reason = Fault | Refusal
# The visitor finds these out alone.
LinkFailure = Literal["unreachable", "server-down", "not-parlour", "certificate", "dropped"]

EXPLANATIONS: dict[Reason | LinkFailure, str] = {
    "garbled": translatable("The other side sent a message that makes no sense."),
    "past": translatable("The other side tried to change moves that were already played."),
    "future": translatable("The other side sent moves from too far ahead."),
    "flood": translatable("The other side sent far more than a game needs."),
    "disagreement": translatable("The two sides no longer agree on the position."),
    "version": translatable(
        "The server has another release of Parlour than yours. Whoever has the older must update."
    ),
    "code": translatable("There is no room with that code. It may have closed, or the code may be wrong."),
    "guessing": translatable(
        "Too many codes have been tried from your address. Wait a minute, and try again."
    ),
    "server-full": translatable("The server is full. Try again later."),
    "room-full": translatable("The room has two players, and as many watchers as it can hold."),
    "seat": translatable("Your seat was freed while you were away."),
    "replaced": translatable("Another connection has taken your seat."),
    "empty": translatable("Both players have left."),
    "idle": translatable("The room was closed, since no round had started for an hour."),
    "stopped": translatable("The host has left, or the server has stopped."),
    "gone": translatable(
        "The room is no longer there. It stood empty for too long, or its server was restarted."
    ),
    "waiting-rooms": translatable(
        "Too many rooms from your address are waiting for a friend. Leave one, and try again."
    ),
    "one-room": translatable(
        "That server is a player's own, and holds only their room. Ask them for its link or code."
    ),
    "unreachable": translatable(
        "Nothing answers at that address. Check it, and that no firewall is in the way."
    ),
    "server-down": translatable("That address answers, but the server behind it is down. Try again later."),
    "not-parlour": translatable("Something answers at that address, but it is not a Parlour server."),
    "certificate": translatable("The server's certificate cannot be trusted."),
    "dropped": translatable("The connection to the server was lost, and did not come back."),
}


class ProtocolError(Exception):
    """The other side has sent something that no honest program would."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault: Fault = fault
