"""The daily game, its medals, and challenges from friends."""

from functools import cache

from msgspec.structs import replace

from parlour.entropy import Today
from parlour.store.formats import links
from parlour.store.games import times
from parlour.store.games.library import Save
from parlour.tetraswap.modes import daily_setup
from parlour.tetraswap.replay.playback import Playback
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.search.seating import make_bot
from parlour.ui.destinations import Place, Resume
from parlour.ui.toolkit.input import Pasted
from tools.scenes.registry import NAMES, SCENES, scene
from tools.screen_driver import ScreenDriver

TODAY = Today("2026-12-26", local=739_976)
TARGETS = 4600, 18400, 37500, 7900, 7000, 23000  # of that day's medals, and its other rivals


@cache
def daily_game(bot: str) -> Recording:
    """That day's game, played by a bot in a person's place."""
    recorder = Recorder(daily_setup(TODAY.daily))
    player = make_bot(recorder.match.setup, 0, bot)
    while not recorder.match.over:
        for command in player.commands(recorder.match.wells[0]):
            recorder.apply(0, command)
        recorder.match.tick()
    return recorder.recording()


@cache
def _cut_short(recording: Recording, ticks: int) -> Recording:
    playback = Playback(recording)
    playback.seek(ticks)
    return replace(playback.as_played, entries=recording.entries[: playback.applied])


def begin_the_day(driver: ScreenDriver) -> None:
    """Set the date, and spare the wait for its medals."""
    driver.services.today = lambda: TODAY
    driver.services.data.games.keep_targets(TODAY.daily, TARGETS)
    driver.services.settings.seen_intro = driver.services.settings.seen_meter = True
    driver.shell.settle()


def play_on(driver: ScreenDriver, ticks: int, seconds: float, ghost: Recording | None = None) -> None:
    """Go on with the day's game from some tick, until some seconds after its countdown."""
    begin_the_day(driver)
    game = _cut_short(daily_game("normal"), ticks)
    driver.open(Resume(Save("scene", times.local(times.now()), game, ghost=ghost)))
    driver.run(1.52 + seconds)


def _friends_game(driver: ScreenDriver) -> Recording:
    return replace(daily_game("easy"), names=((driver.services.settings.war_names or NAMES)[1],))


@scene
def daily_play(driver: ScreenDriver) -> None:
    """A race against a friend, with the next medal on show."""
    play_on(driver, 3000, 0.5, _friends_game(driver))


@scene
def daily_over(driver: ScreenDriver) -> None:
    """The day's medals, with two earned."""
    play_on(driver, 7190, 1.5)


@scene
def daily_race_over(driver: ScreenDriver) -> None:
    """Who won, and by how much."""
    play_on(driver, 7190, 1.5, _friends_game(driver))


@scene
def daily_challenge(driver: ScreenDriver) -> None:
    """A friend's link, on a day that the player has played too."""
    begin_the_day(driver)
    driver.services.data.games.slot().finish(daily_game("normal"), driver.services.settings.name)
    driver.shell.handle(Pasted(links.write(_friends_game(driver))))
    driver.run(0.5)


@scene
def daily_waiting(driver: ScreenDriver) -> None:
    """The launcher of somebody who played on the last three days."""
    begin_the_day(driver)
    games = driver.services.data.games
    for day, bot in ("2026-12-23", "novice"), ("2026-12-24", "normal"), ("2026-12-25", "easy"):
        games.keep_targets(day, TARGETS)
        games.slot().finish(replace(daily_game(bot), setup=daily_setup(day)), driver.services.settings.name)
    driver.open(Place.LAUNCHER)


@scene
def daily_scores(driver: ScreenDriver) -> None:
    """The best of each day, with its medal."""
    SCENES["daily-waiting"](driver)
    driver.open(Place.SCORES)


@scene
def daily_choice(driver: ScreenDriver) -> None:
    """The way to today's game, with the run of days."""
    SCENES["daily-waiting"](driver)
    driver.open(Place.MODES)
    driver.choose("Blitz")


@scene
def daily_unfinished(driver: ScreenDriver) -> None:
    """The offer to go on with today's game."""
    play_on(driver, 600, 0.5)
    driver.open(Place.MODES)
    for label in "Blitz", "Daily":
        driver.choose(label)


@scene
def daily_earlier(driver: ScreenDriver) -> None:
    """The games of earlier days."""
    daily_choice(driver)
    driver.choose("Earlier days")
