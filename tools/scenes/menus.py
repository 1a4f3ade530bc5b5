"""The launcher and the settings."""

from parlour.tetraswap.players import LADDER
from parlour.ui.toolkit.input.inputs import Captured
from tools.scenes.registry import SCENES, clicks, scene
from tools.screen_driver import ScreenDriver

clicks("launcher")
clicks("settings", "Settings")
clicks("controls", "Settings", "Controls")
clicks("modes", "More ways")
clicks("modes-blitz", "More ways", "Blitz")
clicks("modes-versus", "More ways", "Versus")
clicks("versus-help", "More ways", "Versus", "Side by side")
clicks("blitz-help", "More ways", "Blitz", "New game")
clicks("ladder-start", "More ways", "Versus", "Computer")
clicks("versus-lesson", "More ways", "Versus", "Computer", "Learn")
clicks("name-entry", "Settings", "Your name")
clicks("keys", "Settings", "Controls", "Keys")
clicks("key-prompt", "Settings", "Controls", "Keys", "Space")
clicks("gamepad", "Settings", "Controls", "Gamepad")
clicks("tetraswap-intro", "Play Tetraswap")


@scene
def key_conflict(driver: ScreenDriver) -> None:
    """Binding a key that is in use."""
    SCENES["key-prompt"](driver)
    driver.shell.handle(Captured("keyboard", "p"))


@scene
def ladder(driver: ScreenDriver) -> None:
    """Some opponents beaten."""
    for rung in LADDER[:6]:
        driver.services.data.games.mark_beaten(rung.key)
    SCENES["ladder-start"](driver)
