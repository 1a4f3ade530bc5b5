"""The high scores and the stored games."""

from functools import partial

from msgspec.structs import replace

from tools.scenes.registry import NAMES, SCENES, clicks
from tools.scenes.tetraswap import never, played
from tools.screen_driver import ScreenDriver

clicks("scores-empty", "High scores")


def _with_history(driver: ScreenDriver) -> None:
    """Some games finished, and some left."""
    games, names = driver.services.data.games, driver.services.settings.war_names or NAMES
    recording = played("rush", ("human",), never)
    for rank in range(10):
        (tally,) = recording.result.tallies
        tallies = (tally._replace(chain_bonus=tally.chain_bonus + 100 * 3**rank),)
        games.slot().finish(
            replace(recording, result=replace(recording.result, tallies=tallies)), names[rank % 4]
        )
    driver.services.settings.mode, driver.services.settings.level = "rush", 3
    for name in "war-over", "war-3-round", "versus", "tetraswap-selection":
        SCENES[name](driver)
        driver.stack.go_home()


def _stored(driver: ScreenDriver, label: str) -> None:
    _with_history(driver)
    driver.choose(label)


SCENES["scores"] = partial(_stored, label="High scores")
SCENES["continue"] = partial(_stored, label="Continue")
SCENES["recent"] = partial(_stored, label="Recent games")
