"""What the screens call the modes and the players."""

from parlour.tetraswap.setup import LEVELS, Mode, Player, Setup

MODE_NAMES: dict[Mode, str] = {
    "classic": "Classic",
    "rush": "Rush",
    "versus": "Versus",
    "puzzle": "Puzzles",
    "tutorial": "Tutorial",
}
YOU = "You"
LEVEL_NAMES = {level: str(level) for level in LEVELS}
PLAYER_NAMES: dict[Player, str] = {
    "easy": "Easy bot",
    "normal": "Normal bot",
    "hard": "Hard bot",
    "human": "A friend",
}


def player_name(setup: Setup, player: int) -> str:
    """`You`, `Hard bot`, or the side if both players are of one kind."""
    kind = setup.players[player]
    if setup.players.count(kind) > 1:
        return f"{('Left', 'Right')[player]} {'player' if kind == 'human' else 'bot'}"
    return YOU if kind == "human" else PLAYER_NAMES[kind]


def match_name(setup: Setup) -> str:
    """`Classic, level 2`, and then any bot."""
    bots = [PLAYER_NAMES[kind].lower() for kind in setup.players if kind != "human"]
    return ", ".join([MODE_NAMES[setup.mode], f"level {setup.level}", *bots[-1:]])
