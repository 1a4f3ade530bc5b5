"""The high scores and the stored games."""

from functools import partial

from msgspec.structs import replace

from parlour.tetraswap.modes import daily_setup
from parlour.tetraswap.replay.playback import replay
from parlour.ui.destinations import Place
from tools.scenes.registry import NAMES, RIGHT, SCENES, scene
from tools.scenes.tetraswap import never, played
from tools.screen_driver import ScreenDriver


def _with_history(driver: ScreenDriver) -> None:
    """Some games finished, and some left."""
    games, names = driver.services.data.games, driver.services.settings.war_names or NAMES
    recording = played("rush", ("human",), never)
    board = str(replay(recording).wells[0].stack.board())
    for rank in range(10):
        (tally,) = recording.result.tallies
        tallies = (tally._replace(chain_bonus=tally.chain_bonus + 100 * 3**rank),)
        game = replace(recording, result=replace(recording.result, tallies=tallies))
        games.slot().finish(game, names[rank % 4], board)
        if rank < 3:
            daily = replace(game, setup=daily_setup(f"2026-03-1{rank}", carry=rank == 0))
            games.slot().finish(daily, names[rank], board)
    driver.services.settings.mode, driver.services.settings.level = "rush", 3
    for name in "war-over", "war-3-round", "versus", "tetraswap-selection":
        SCENES[name](driver)
        driver.stack.go_home()


def _stored(driver: ScreenDriver, place: Place) -> None:
    _with_history(driver)
    driver.open(place)


SCENES["scores"] = partial(_stored, place=Place.SCORES)
SCENES["scores-empty"] = lambda driver: driver.open(Place.SCORES)
SCENES["games"] = partial(_stored, place=Place.GAMES)
SCENES["games-empty"] = lambda driver: driver.open(Place.GAMES)


@scene
def scores_daily(driver: ScreenDriver) -> None:
    """The best of each day."""
    SCENES["scores"](driver)
    driver.tap(RIGHT, RIGHT)


@scene
def games_clearing(driver: ScreenDriver) -> None:
    """The question before old saves go."""
    SCENES["games"](driver)
    driver.choose("Clear old saves")
