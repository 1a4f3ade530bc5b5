"""What the screens call a match, its players and their fates, and a puzzle."""

from parlour.language import tr, tr_count, translatable
from parlour.store.puzzles import built_in
from parlour.store.settings.values import Settings
from parlour.tetraswap.match import Match
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.players import BOTS, HUMAN, LADDER, PLAYERS
from parlour.tetraswap.puzzles.endless import TITLE, grade_of
from parlour.tetraswap.puzzles.puzzle import UNTITLED, Puzzle
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.setup import LEVELS, Setup, opening_rows
from parlour.tetraswap.versus.outcome import decider
from parlour.ui.toolkit.dates import daily_date

YOU = translatable("You")
LEVEL_NAMES = {level: str(level) for level in LEVELS}
RUNG_NAMES = {rung.key: rung.name for rung in LADDER}
SIDES = translatable("Left player"), translatable("Right player")
# For each way in which a round is decided, the words over the winner's well and over the loser's.
OUTCOME_TEXTS = {
    "full": (translatable("Winner"), translatable("The well is full")),
    "score": (translatable("Both full: wins on score"), translatable("Both full: loses on score")),
    "resigned": (translatable("Winner"), translatable("Resigned")),
    "forfeited": (translatable("Winner"), translatable("Left the game")),
    "draw": (translatable("A draw"), translatable("A draw")),
}


def player_name(setup: Setup, seat: int) -> str:
    """`You`, an opponent's name, or the side if both players are alike."""
    player = setup.players[seat]
    alike = setup.players.count(player) > 1
    if player == HUMAN:
        return tr(SIDES[seat] if alike else YOU)
    name = tr(RUNG_NAMES[player] if MODES[setup.mode].seats > 1 else PLAYERS[player].title)
    if alike:
        # Translators: a bot plays against its twin, and these say on which side each is.
        return tr("Right {name}", name=name) if seat else tr("Left {name}", name=name)
    return name


def name_or_side(name: str, seat: int) -> str:
    """A name from the network. One that could be anybody's, or the reader's, gives way to the side."""
    return tr(SIDES[seat]) if is_vague(name) else name


def rival_name(recording: Recording) -> str:
    """What a race calls whoever played a recording. Only one that came as a link has a name."""
    if not recording.names:
        return tr("The recording")
    return tr("Your friend") if is_vague(recording.names[0]) else recording.names[0]


def is_vague(name: str) -> bool:
    """Whether a name could be anybody's, or the reader's."""
    return name.casefold() in ("", Settings().name.casefold(), YOU.casefold(), tr(YOU).casefold())


def seat_names(recording: Recording) -> list[str]:
    """The names over a recording's wells. They hold for anyone who is sent a round from the network."""
    setup = recording.setup
    if len(recording.names) == 1:
        return [rival_name(recording)]
    names = [name_or_side(name, seat) for seat, name in enumerate(recording.names)]
    return names or [player_name(setup, seat) for seat in range(len(setup.players))]


def player_names(recording: Recording) -> list[str]:
    """What a sentence calls each player of a recording, where the player's own seat is `You`."""
    names = seat_names(recording)
    return [tr(YOU) if seat == recording.own_seat else name for seat, name in enumerate(names)]


def level_note(level: int) -> str:
    """What a level means."""
    return tr_count(
        "Level {level} starts with {count} row filled.",
        "Level {level} starts with {count} rows filled.",
        opening_rows(level),
        level=level,
    )


def face_of(player: str) -> str:
    """The name of a player's picture, or nothing if they have none."""
    return f"face-{player}" if player in RUNG_NAMES else ""


def match_name(setup: Setup) -> str:
    """`Classic, level 2`, and then any bot. A mode with one level does not name it."""
    mode = MODES[setup.mode]
    title = tr(mode.title)
    if setup.daily:
        title = tr("Daily blitz, {date}", date=daily_date(setup.daily, year=False))
    elif not mode.level:
        title = tr("{mode}, level {level}", mode=title, level=setup.level)
    bots = [player_name(setup, seat) for seat, player in enumerate(setup.players) if player in BOTS]
    return ", ".join([title, *bots[-1:]])


def outcome_text(match: Match, seat: int) -> str:
    """How a match ended for one seat, or nothing while it lasts."""
    if not match.over:
        return ""
    if MODES[match.setup.mode].seats > 1:
        return tr(OUTCOME_TEXTS[decider(match)][seat != match.winner])
    return tr("The well is full") if match.wells[seat].lost else tr("Time is up")


def puzzle_title(puzzle: Puzzle) -> str:
    """A puzzle's title. One that the program gave is translated, and one that a player wrote is not."""
    if grade := grade_of(puzzle):
        return tr(TITLE, grade=grade)
    return tr(puzzle.title) if puzzle.title == UNTITLED or puzzle in built_in() else puzzle.title


def puzzle_note(puzzle: Puzzle) -> str:
    """A puzzle's note, translated if the puzzle is one of the program's."""
    return tr(puzzle.note) if puzzle in built_in() else puzzle.note
