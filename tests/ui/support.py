"""Starting games and reading screens."""

from parlour.tetraswap.board import Board
from parlour.tetraswap.modes import timed_setup
from parlour.ui.toolkit.input.inputs import Action

UP, DOWN, LEFT, RIGHT = Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT
SELECT, BACK = Action.SELECT, Action.BACK
PLAIN = "PBYGRBPY/GRPBYPGR"  # no swap along the bottom row makes a group


def start(driver, board=PLAIN, mode="classic", players=("human",)):
    """A timed game in a studio or a rig, just past its countdown. Returns the first well."""
    driver.shell.go_to(timed_setup(mode, 1, players=players, board=Board.parse(board)))
    driver.run(1.55)
    return driver.navigator.top.match.wells[0]


def bottom_row(well):
    """The bottom row's colours."""
    return str(well.stack.board()).splitlines()[-1]


def text_info(driver, screen=None):
    """The sprites of text that one screen draws."""
    driver.shell.settle()
    screen = screen or driver.navigator.top
    screen.lay_out()
    screen.draw(driver.canvas)
    sprites = driver.canvas.end_frame()
    return [sprite for sprite in sprites if sprite.text_info and sprite.text_info.text and sprite.alpha]


def words(driver, screen=None):
    """All that a screen says."""
    return " | ".join(sprite.text_info.text for sprite in text_info(driver, screen))


def toasts(driver):
    """The messages that show or wait to."""
    return " | ".join(text for text, _ in driver.services.toasts.waiting)


def top(driver):
    """The kind of screen that has the input."""
    return type(driver.navigator.top).__name__
