"""What the screens call a match, its players and their fates."""

from parlour.store.settings.values import Settings
from parlour.tetraswap.match import Match
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.players import BOTS, HUMAN, LADDER, PLAYERS
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.setup import LEVELS, Setup, opening_rows
from parlour.tetraswap.versus.outcome import decider
from parlour.ui.toolkit.dates import daily_date

YOU = "You"
LEVEL_NAMES = {level: str(level) for level in LEVELS}
RUNG_NAMES = {rung.key: rung.name for rung in LADDER}
SIDES = "Left", "Right"
# For each way in which a round is decided, the words over the winner's well and over the loser's.
OUTCOME_TEXTS = {
    "full": ("Winner", "The well is full"),
    "score": ("Both full: wins on score", "Both full: loses on score"),
    "resigned": ("Winner", "Resigned"),
    "forfeited": ("Winner", "Left the game"),
    "draw": ("A draw", "A draw"),
}


def player_name(setup: Setup, seat: int) -> str:
    """`You`, an opponent's name, or the side if both players are alike."""
    player = setup.players[seat]
    if setup.players.count(player) > 1:
        return f"{SIDES[seat]} {RUNG_NAMES.get(player, 'player')}"
    if player == HUMAN:
        return YOU
    return RUNG_NAMES[player] if MODES[setup.mode].seats > 1 else PLAYERS[player].title


def name_or_side(name: str, seat: int) -> str:
    """A name from the network. One that could be anybody's, or the reader's, gives way to the side."""
    return f"{SIDES[seat]} player" if is_vague(name) else name


def rival_name(recording: Recording) -> str:
    """What a race calls whoever played a recording. Only one that came as a link has a name."""
    if not recording.names:
        return "The recording"
    return "Your friend" if is_vague(recording.names[0]) else recording.names[0]


def is_vague(name: str) -> bool:
    """Whether a name could be anybody's, or the reader's."""
    return name.casefold() in ("", Settings().name.casefold(), YOU.casefold())


def seat_names(recording: Recording) -> list[str]:
    """The names over a recording's wells. They hold for anyone who is sent a round from the network."""
    setup = recording.setup
    if len(recording.names) == 1:
        return [rival_name(recording)]
    names = [name_or_side(name, seat) for seat, name in enumerate(recording.names)]
    return names or [player_name(setup, seat) for seat in range(len(setup.players))]


def player_names(recording: Recording) -> list[str]:
    """What a sentence calls each player of a recording, where the player's own seat is `You`."""
    return [YOU if seat == recording.own_seat else name for seat, name in enumerate(seat_names(recording))]


def level_note(level: int) -> str:
    """What a level means."""
    return f"Level {level} starts with {opening_rows(level)} rows filled."


def face_of(player: str) -> str:
    """The name of a player's picture, or nothing if they have none."""
    return f"face-{player}" if player in RUNG_NAMES else ""


def match_name(setup: Setup) -> str:
    """`Classic, level 2`, and then any bot. A mode with one level does not name it."""
    mode = MODES[setup.mode]
    title = (
        f"Daily {mode.title.lower()}, {daily_date(setup.daily, year=False)}" if setup.daily else mode.title
    )
    bots = [player_name(setup, seat) for seat, player in enumerate(setup.players) if player in BOTS]
    return ", ".join([title, *([] if mode.level else [f"level {setup.level}"]), *bots[-1:]])


def outcome_text(match: Match, seat: int) -> str:
    """How a match ended for one seat, or nothing while it lasts."""
    if not match.over:
        return ""
    if MODES[match.setup.mode].seats > 1:
        return OUTCOME_TEXTS[decider(match)][seat != match.winner]
    return "The well is full" if match.wells[seat].lost else "Time is up"
