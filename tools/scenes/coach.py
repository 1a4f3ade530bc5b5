"""The review, a chance, practice, progress and the puzzle maker."""

from functools import cache
from unittest.mock import patch

from msgspec.structs import replace

from parlour.language import tr
from parlour.tetraswap.board import Board, Cell
from parlour.tetraswap.modes import timed_setup
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.review.chain_puzzle import ChainPuzzle
from parlour.tetraswap.review.practice import Exercise
from parlour.tetraswap.search.seating import make_bot
from parlour.tetraswap.setup import Setup
from parlour.ui.destinations import Place, Review
from parlour.ui.tetraswap.coach.chance_screen import ChanceScreen, Task
from parlour.ui.tetraswap.coach.practice_book import PracticeBook
from parlour.ui.toolkit.input.inputs import Action
from tools.scenes.registry import SCENES, scene
from tools.screen_driver import ScreenDriver

# Boards from a bot's games.
THREE_LINKS = ChainPuzzle(
    Board.parse("....GY../BRRBBR../GBRPGGPR/GPPRBGRB/RRGGGYPR/PRYYRPYB/BBGGRGPR/RYRPRPBP/BBYGBPYB"),
    ((Cell(5, 2), Cell(6, 2)),),
    3,
)
LONG_CHAIN = ChainPuzzle(
    Board.parse(".BP...../.YG...../.BP...PR/BRR...YG/GPRBG.RB/RRPPYGPB/PRGBGYYR/BBYRBRGR/RYPGBGBP/BBYYBYYB"),
    (
        (Cell(3, 5), Cell(4, 5)),
        (Cell(3, 3), Cell(4, 3)),
    ),
    5,
)

SCENES["progress-empty"] = lambda driver: driver.open(Place.PROGRESS)
SCENES["maker-empty"] = lambda driver: driver.open(Place.PUZZLE_MAKER)


@cache
def lost_game() -> Recording:
    """A beginner's game: the easy bot plays for them, and stops after a minute."""
    return _played(timed_setup("classic", seed=1, level=4))


@cache
def versus_round() -> Recording:
    """A round over the network, as it was recorded by the right player, who never moved."""
    setup = timed_setup("versus", seed=1, level=4, players=(HUMAN, HUMAN))
    return replace(_played(setup), names=("Maximiliana Featherstone", "Bo"), seat=1)


def _played(setup: Setup) -> Recording:
    recorder = Recorder(setup)
    match, bot = recorder.match, make_bot(recorder.match.setup, 0, "easy")
    while not match.over:
        for command in bot.commands(match.wells[0]) if match.ticks < 3600 else []:
            recorder.apply(0, command)
        match.tick()
    return recorder.recording()


def _store_games(driver: ScreenDriver, count: int) -> None:
    """Games that get better, with ups and downs. Only their results are read."""
    data, game = driver.services.data, lost_game()
    for number in range(count):
        shapes = 12 + 3 * number + number * 7 % 23
        tally = game.result.tallies[0]._replace(
            ticks=shapes * 190, shapes=shapes, chain_bonus=shapes * number
        )
        result = replace(game.result, ticks=tally.ticks, tallies=(tally,))
        data.games.slot().finish(replace(game, entries=(), result=result), "Ann")


def _settle(driver: ScreenDriver) -> None:
    """Let the screen finish what it does between frames."""
    driver.services.data.wait()
    while driver.navigator.top.update(0):
        pass
    driver.run(0.05)


def _try(driver: ScreenDriver, puzzle: ChainPuzzle) -> None:
    book = PracticeBook(driver.services.data, driver.services.today().local)
    both = puzzle, THREE_LINKS if puzzle is LONG_CHAIN else LONG_CHAIN
    tasks = [
        Task(Exercise(each), tr("Chance {number} of {total}", number=number, total=2), tr("All chances"))
        for number, each in enumerate(both, 1)
    ]
    driver.navigator.push(ChanceScreen(driver.navigator, driver.services, book, tasks))
    driver.shell.settle()


@scene
def review(driver: ScreenDriver) -> None:
    """A game, against the average of earlier ones."""
    _store_games(driver, count=3)
    driver.open(Review(lost_game()))
    _settle(driver)


@scene
def review_friend(driver: ScreenDriver) -> None:
    """The other side of a round against a friend."""
    driver.open(Review(versus_round(), seat=0))
    _settle(driver)


@scene
def review_starting(driver: ScreenDriver) -> None:
    """The first frames of a player's first review."""
    driver.open(Review(lost_game()))
    driver.run(0.15)


@scene
def chance_hint(driver: ScreenDriver) -> None:
    """The first hint."""
    _try(driver, THREE_LINKS)
    driver.tap(Action.HINT)


@scene
def chance_watched(driver: ScreenDriver) -> None:
    """The answer, held at its second link."""
    _try(driver, THREE_LINKS)
    driver.choose("Watch it")
    driver.run(4.6)


@scene
def chance_found(driver: ScreenDriver) -> None:
    """Solved with the mouse."""
    _try(driver, THREE_LINKS)
    for cell in THREE_LINKS.swaps[0]:
        driver.click(driver.cell(cell))
    driver.run(3)


@scene
def chance_long(driver: ScreenDriver) -> None:
    """A long chain of two swaps, explained after it was watched."""
    _try(driver, LONG_CHAIN)
    driver.choose("Watch it")
    driver.run(20, frame=0.1)


def _endless(driver: ScreenDriver) -> None:
    with patch("parlour.store.games.endless.fresh_seed", lambda: 3):
        driver.open(Place.ENDLESS)
        while type(driver.navigator.top).__name__ == "NextPuzzle":
            driver.run(0.05, frame=0.05)


@scene
def endless(driver: ScreenDriver) -> None:
    """An endless puzzle, with its first hint."""
    driver.services.data.games.keep_grade(900)
    _endless(driver)
    driver.choose("Hint")
    driver.run(0.2)


@scene
def endless_waiting(driver: ScreenDriver) -> None:
    """The first puzzle of a high grade is still being made."""
    driver.open(Place.ENDLESS)
    with patch.object(driver.services.data.endless, "work"):
        driver.run(0.4)


@scene
def practice_due(driver: ScreenDriver) -> None:
    """A chance has come back."""
    PracticeBook(driver.services.data, driver.services.today().local - 1).record(
        Exercise(THREE_LINKS), failed=True
    )
    _endless(driver)


SCENES["chain-lessons"] = lambda driver: driver.open(Place.CHAIN_LESSONS)


@scene
def chain_lesson(driver: ScreenDriver) -> None:
    """The second step of a lesson."""
    driver.open(Place.CHAIN_LESSONS)
    with patch("parlour.ui.tetraswap.coach.lessons_page.fresh_seed", lambda: 3):
        driver.choose("Stairs")
    driver.run(12, frame=0.1)
    driver.choose("Next")


@scene
def progress_grade(driver: ScreenDriver) -> None:
    """The grade over twenty puzzles."""
    for tries in range(20):
        driver.services.data.endless.record(solved=tries % 4 != 3)
    driver.open(Place.PROGRESS)
    driver.choose("Mode", "Puzzles")


@scene
def progress(driver: ScreenDriver) -> None:
    """Two dozen games."""
    _store_games(driver, count=24)
    driver.open(Place.PROGRESS)
    _settle(driver)


@scene
def progress_versus(driver: ScreenDriver) -> None:
    """A dozen rounds, of which seven were won."""
    data, game = driver.services.data, versus_round()
    for number, winner in enumerate([0, 0, 1, 0, 1, 1, 0, 1, 1, 1, 0, 1]):
        tally = game.result.tallies[0]._replace(shapes=20 + number * 7 % 23)
        result = replace(game.result, winner=winner, tallies=(tally, tally))
        data.games.slot().finish(replace(game, entries=(), result=result))
    driver.open(Place.PROGRESS)
    _settle(driver)


@scene
def maker(driver: ScreenDriver) -> None:
    """A board whose par is proved."""
    driver.open(Place.PUZZLE_MAKER)
    page = driver.navigator.top
    for column, pile in enumerate(Board.parse("...B..../..GRB.../.GRBBR../.GYGYR../.YYSSS..").columns):
        for row, colour in enumerate(pile):
            page.draft.paint(Cell(column, row), colour)
    _settle(driver)


@scene
def maker_send(driver: ScreenDriver) -> None:
    """The ways to send a puzzle."""
    SCENES["maker"](driver)
    driver.choose("Send it")


@scene
def puzzles_deleting(driver: ScreenDriver) -> None:
    """The question before one of the player's own is deleted."""
    SCENES["puzzles-saved"](driver)
    driver.choose("Delete 3")
