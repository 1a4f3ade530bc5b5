"""The launcher and the settings."""

from parlour.store.formats.war_records import WarRecord
from parlour.tetraswap.players import LADDER
from parlour.ui.destinations import Place
from parlour.ui.toolkit.input.inputs import Captured
from parlour.war import Deal, play
from tools.scenes.registry import SCENES, clicks, scene
from tools.screen_driver import ScreenDriver

clicks("launcher")
clicks("settings", "Settings")
clicks("controls", "Settings", "Controls")
clicks("modes", "More ways")
clicks("modes-pace", "More ways", "Gentle or Rush")
clicks("modes-blitz", "More ways", "Blitz")
clicks("modes-versus", "More ways", "Versus")
clicks("side-by-side", "More ways", "Versus", "Side by side")
clicks("versus-help", "More ways", "Versus", "Side by side", "Start")
clicks("blitz-help", "More ways", "Blitz", "New game")
clicks("ladder-start", "More ways", "Versus", "Computer")
clicks("versus-lesson", "More ways", "Versus", "Computer", "Learn")
clicks("name-entry", "Settings", "Your name")
clicks("keys", "Settings", "Controls", "Keys")
clicks("key-prompt", "Settings", "Controls", "Keys", "Space")
clicks("gamepad", "Settings", "Controls", "Gamepad")
clicks("tetraswap-intro", "Play Tetraswap")


@scene
def launcher_busy(driver: ScreenDriver) -> None:
    """House rules are on, and a game waits to be continued."""
    driver.services.settings.war_cards = 4
    driver.services.data.games.slot().save(WarRecord.of(play(Deal.from_seed(11, 4)), step=30))
    driver.shell.settle()


@scene
def launcher_continue(driver: ScreenDriver) -> None:
    """A game of each kind was left."""
    driver.choose("Play War")
    driver.open(Place.TUTORIAL)
    driver.open(Place.LAUNCHER)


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
