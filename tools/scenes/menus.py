"""The launcher and the settings."""

from parlour.ui.toolkit.input.inputs import Captured
from tools.scenes.registry import SCENES, clicks, scene
from tools.screen_driver import ScreenDriver

clicks("launcher")
clicks("settings", "Settings")
clicks("name-entry", "Settings", "Your name")
clicks("keys", "Settings", "Keys")
clicks("key-prompt", "Settings", "Keys", "Space")
clicks("gamepad", "Settings", "Gamepad")
clicks("tetraswap-intro", "Play Tetraswap")


@scene
def key_conflict(driver: ScreenDriver) -> None:
    """Binding a key that is in use."""
    SCENES["key-prompt"](driver)
    driver.shell.handle(Captured("keyboard", "p"))
