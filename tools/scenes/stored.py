"""The high scores and the stored games."""

import dataclasses
from functools import cache

from msgspec.structs import replace

from parlour.store.formats.war_records import WarRecord
from parlour.store.games.stakes import Stakes
from parlour.tetraswap.modes import daily_setup, timed_setup
from parlour.tetraswap.replay.playback import replay
from parlour.tetraswap.replay.recording import Recording
from parlour.ui.destinations import Place
from parlour.war import Deal, play
from tools.scenes.registry import NAMES, RIGHT, SCENES, scene
from tools.scenes.tetraswap import never, played
from tools.screen_driver import ScreenDriver

SCENES["scores-empty"] = lambda driver: driver.open(Place.SCORES)
SCENES["games-empty"] = lambda driver: driver.open(Place.GAMES)


@cache
def _finished_game() -> tuple[Recording, str]:
    """A ranked game, and the text of its last board."""
    recording = played("rush", ("human",), never)
    return recording, str(replay(recording).wells[0].stack.board())


@scene
def scores(driver: ScreenDriver) -> None:
    """A full table."""
    games, names = driver.services.data.games, driver.services.settings.war_names or NAMES
    recording, board = _finished_game()
    (tally,) = recording.result.tallies
    for rank in range(10):
        tallies = (tally._replace(chain_bonus=tally.chain_bonus + 100 * 3**rank),)
        game = replace(recording, entries=(), result=replace(recording.result, tallies=tallies))
        games.slot().finish(game, names[rank % 4], board)
        if rank < 3:
            daily = replace(game, setup=daily_setup(f"2026-03-1{rank}", carry=rank == 0))
            games.slot().finish(daily, names[rank], board)
    driver.services.settings.mode, driver.services.settings.level = "rush", 3
    driver.open(Place.SCORES)


@scene
def games(driver: ScreenDriver) -> None:
    """Games of both kinds, some finished and some left."""
    SCENES["scores"](driver)
    slot, names = driver.services.data.games.slot, driver.services.settings.war_names or NAMES
    war = play(dataclasses.replace(Deal.from_seed(11, 4), names=tuple(names)))
    slot().finish(WarRecord.of(war, len(war.positions) - 1))
    slot().save(WarRecord.of(war, step=30))
    recording, board = _finished_game()
    left = replace(recording, entries=(), result=replace(recording.result, finished=False))
    slot().save(replace(left, setup=replace(left.setup, chosen=True)), board)
    slot().save(left, board)
    duel = replace(left, setup=timed_setup("versus", 1, 1, ("human", "hard")))
    duel = replace(duel, result=replace(duel.result, tallies=duel.result.tallies * 2))
    slot(stakes=Stakes(first_to=2, rounds=(1,))).save(duel, board)
    driver.open(Place.GAMES)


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
