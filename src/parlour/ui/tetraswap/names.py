"""What the screens call a match and its players."""

from parlour.tetraswap.modes import MODES
from parlour.tetraswap.players import BOTS, HUMAN, PLAYERS
from parlour.tetraswap.setup import LEVELS, Setup

YOU = "You"
LEVEL_NAMES = {level: str(level) for level in LEVELS}


def player_name(setup: Setup, seat: int) -> str:
    """`You`, `Hard bot`, or the side if both players are alike."""
    player = setup.players[seat]
    if setup.players.count(player) > 1:
        return f"{('Left', 'Right')[seat]} {'bot' if player in BOTS else 'player'}"
    return YOU if player == HUMAN else PLAYERS[player].title


def match_name(setup: Setup) -> str:
    """`Classic, level 2`, and then any bot."""
    bots = [PLAYERS[player].title.lower() for player in setup.players if player in BOTS]
    return ", ".join([MODES[setup.mode].title, f"level {setup.level}", *bots[-1:]])
