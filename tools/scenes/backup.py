"""Making a backup, and restoring one."""

from pathlib import Path

from parlour.store.browser.outbox import FULL
from parlour.ui.menus.backup import offer_restore
from parlour.ui.platform import Safekeeping
from tools.scenes.registry import SCENES, clicks, scene
from tools.screen_driver import ScreenDriver

BACKUP = Path(__file__).parents[2] / "tests" / "fixtures" / "backup-1.parlour-backup"

clicks("backup", "Settings", "Back up or restore")


@scene
def backup_question(driver: ScreenDriver) -> None:
    """The question before a backup is restored."""
    SCENES["backup"](driver)
    offer_restore(driver.navigator, driver.services, BACKUP)
    driver.run(0.1)


@scene
def backup_restored(driver: ScreenDriver) -> None:
    """What was added."""
    backup_question(driver)
    driver.choose("Restore")


@scene
def backup_offered(driver: ScreenDriver) -> None:
    """The launcher in a browser that will not promise to keep the games."""
    driver.platform.safekeeping = Safekeeping(at_risk=True, install=lambda: None)
    driver.run(0.1)


@scene
def backup_at_risk(driver: ScreenDriver) -> None:
    """The page that the offer leads to."""
    backup_offered(driver)
    driver.choose("Keep your games")


@scene
def backup_to_fetch(driver: ScreenDriver) -> None:
    """The same page in an installed program that cannot see the browser's games."""
    driver.platform.safekeeping = Safekeeping(set_apart=True)
    driver.navigator.refresh()
    driver.choose("Fetch your games")


@scene
def not_saving(driver: ScreenDriver) -> None:
    """The warning that stays under a game for as long as saving fails."""
    driver.services.data._notices.set_failure("this scene", FULL)
    driver.choose("Play War")
    driver.run(1)
