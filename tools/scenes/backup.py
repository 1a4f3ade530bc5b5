"""Making a backup, and restoring one."""

from pathlib import Path

from parlour.ui.menus.backup import offer_restore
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
