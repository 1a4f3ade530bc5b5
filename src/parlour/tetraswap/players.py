"""Who can take a seat. The keys of `PLAYERS` are the names on the command line and in recordings."""

from typing import Literal, NamedTuple

HUMAN = "human"
Kind = Literal["person", "bot"]


class Player(NamedTuple):
    """What the screens call a player, and the kind of controller that gives their commands."""

    title: str
    kind: Kind


PLAYERS = {
    "easy": Player("Easy bot", "bot"),
    "normal": Player("Normal bot", "bot"),
    "hard": Player("Hard bot", "bot"),
    HUMAN: Player("A friend", "person"),
}
BOTS = [name for name, player in PLAYERS.items() if player.kind == "bot"]
