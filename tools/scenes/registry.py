"""The list of scenes, and how one joins it."""

from collections.abc import Callable

from parlour.ui.toolkit.input.inputs import Action
from tools.screen_driver import ScreenDriver

Scene = Callable[[ScreenDriver], object]
SCENES: dict[str, Scene] = {}

NAMES = ["Ann", "Bertrand", "Chiyo", "Dalia"]
CHAIN = "......../.BB...Y./.GGYG.PR/BBGPRYPY"  # one swap starts a chain of two
UP, DOWN, LEFT, RIGHT, SELECT = Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT, Action.SELECT


def scene(function: Scene) -> Scene:
    """List a scene under its function's name."""
    SCENES[function.__name__.replace("_", "-")] = function
    return function


def clicks(name: str, *labels: str) -> None:
    """List a scene that some buttons lead to."""
    SCENES[name] = lambda driver: [driver.choose(label) for label in labels]
