"""Puzzles and the tutorial."""

from parlour.language import tr
from parlour.store.puzzles import built_in
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.tetraswap.search.solver import solve
from parlour.ui.destinations import Place
from parlour.ui.toolkit.input.inputs import Action
from tools.scenes.registry import LEFT, RIGHT, SCENES, SELECT, UP, scene
from tools.screen_driver import ScreenDriver


@scene
def puzzles(driver: ScreenDriver) -> None:
    """The list, with some solved."""
    for puzzle in built_in()[:7]:
        driver.services.data.games.mark_solved(str(puzzle.board), puzzle.par)
    driver.open(Place.PUZZLE)


@scene
def puzzles_saved(driver: ScreenDriver) -> None:
    """The player's own."""
    for text in "# title: Stripes\n# par: 2\nRGRG/GRGR", "RRRBRBBB", "/".join(["RGBYP" * 4] * 30):
        driver.services.data.export_puzzle(text)
    driver.open(Place.PUZZLE)
    driver.choose("Your puzzles")


@scene
def puzzle_hint(driver: ScreenDriver) -> None:
    """The next swap, marked."""
    SCENES["puzzles"](driver)
    driver.choose("21")
    driver.tap(Action.HINT)
    driver.run(2)


@scene
def puzzle_largest(driver: ScreenDriver) -> None:
    """A player's own, of the greatest size, and a message."""
    driver.open(Puzzle.parse("/".join(["RGBYP" * 4, "BYPRG" * 4] * 15)))
    driver.services.toasts.add(
        tr("Saved as {path}", path="/home/ann/.local/share/parlour/recordings/rush-2030-01-31-120000.parlour")
    )


@scene
def puzzle_solved(driver: ScreenDriver) -> None:
    """The first puzzle, solved with the mouse."""
    driver.open(Place.PUZZLE)
    driver.choose("1")
    screen = driver.navigator.top
    for swap in solve(screen.session.puzzle.board).swaps:
        for cell in swap:
            driver.click(driver.cell(cell))
    driver.run(4)


@scene
def tutorial(driver: ScreenDriver) -> None:
    """The lesson on shapes."""
    driver.open(Place.TUTORIAL)
    for actions in (RIGHT, RIGHT, RIGHT, UP), (SELECT,), (LEFT,):
        driver.tap(*actions)
        driver.run(1.1)
