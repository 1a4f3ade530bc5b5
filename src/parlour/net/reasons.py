"""Why a visit to a room can end, and how that is put to the player.

Only these keys travel, so a stranger's server cannot put sentences of its own on the screen.
"""

from typing import Literal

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
    "garbled": "The other side sent a message that makes no sense.",
    "past": "The other side tried to change moves that were already played.",
    "future": "The other side sent moves from too far ahead.",
    "flood": "The other side sent far more than a game needs.",
    "disagreement": "The two sides no longer agree on the position.",
    "version": "The server has another release of Parlour than yours. Whoever has the older must update.",
    "code": "There is no room with that code. It may have closed, or the code may be wrong.",
    "guessing": "Too many codes have been tried from your address. Wait a minute, and try again.",
    "server-full": "The server is full. Try again later.",
    "room-full": "The room has two players, and as many watchers as it can hold.",
    "seat": "Your seat was freed while you were away.",
    "replaced": "Another connection has taken your seat.",
    "empty": "Both players have left.",
    "idle": "The room was closed, since no round had started for an hour.",
    "stopped": "The host has left, or the server has stopped.",
    "gone": "The room is no longer there. It stood empty for too long, or its server was restarted.",
    "waiting-rooms": "Too many rooms from your address are waiting for a friend. Leave one, and try again.",
    "one-room": "That server is a player's own, and holds only their room. Ask them for its link or code.",
    "unreachable": "Nothing answers at that address. Check it, and that no firewall is in the way.",
    "server-down": "That address answers, but the server behind it is down. Try again later.",
    "not-parlour": "Something answers at that address, but it is not a Parlour server.",
    "certificate": "The server's certificate cannot be trusted.",
    "dropped": "The connection to the server was lost, and did not come back.",
}


class ProtocolError(Exception):
    """The other side has sent something that no honest program would."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault: Fault = fault
