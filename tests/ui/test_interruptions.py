"""Every scene is killed, hidden and closed. The next start must have all that the player made or chose."""

import shutil
from contextlib import closing
from typing import NamedTuple

import pytest

from parlour.tetraswap.setup import Setup
from parlour.ui.destinations import Place
from parlour.ui.tetraswap.coach.chance_screen import ChanceScreen
from parlour.ui.tetraswap.online.match_screen import OnlineMatchScreen
from parlour.ui.tetraswap.screens.play import PlayScreen
from parlour.ui.tetraswap.screens.puzzle import PuzzleScreen
from parlour.ui.tetraswap.screens.tutorial import TutorialScreen
from parlour.ui.tetraswap.screens.viewer import Viewer
from parlour.ui.toolkit.input import Interrupted
from parlour.ui.toolkit.screens import GameScreen
from parlour.ui.toolkit.widgets import Text
from parlour.ui.war.screens.by_hand import HandScreen
from parlour.ui.war.screens.game import WarScreen
from tests.store.tabs import overview
from tools.scenes import SCENES
from tools.screen_driver import ScreenDriver

LOST_BY_A_KILL = 5  # seconds
FRAME = 0.05
ONLY_VIEWS = (
    Place.SCORES,
    Place.PROGRESS,
    Place.ENDLESS,
)  # These show stored things, from whichever side was last looked at.


class InPlay(NamedTuple):
    """A game that is on. `progress` counts whatever passes by itself: ticks, or steps."""

    button: str
    what: object
    progress: int = 0


def war(screen):
    if screen.has_save and not screen.pacing.over and not screen.pacing.jumping:
        what = screen.game.deal, screen.game.rules, screen._sitting
        return InPlay("Continue War", what, screen.pacing.moment.finished)
    return None


def timed_game(screen):
    """Practice is announced as not kept, and a new game is nothing that a person has made until they swap."""
    people, is_new = set(screen._people), isinstance(screen.contest.start, Setup)
    people_idle = is_new and people and not people & screen.recorder.swapped
    if screen.practice or screen.match.over or people_idle or not screen.match.ticks:
        return None
    return InPlay("Continue Tetraswap", (screen.match.setup, screen.contest.series), screen.match.ticks)


def puzzle(screen):
    session = screen.session
    return None if session.solved else InPlay("Continue Tetraswap", (session.puzzle, session.swaps))


def lesson(screen):
    return None if screen.session.finished else InPlay("Continue Tetraswap", screen.session.lesson)


# A kind of game that is missing here fails the test, so that none can be forgotten.
IN_PLAY = {
    WarScreen: war,
    HandScreen: war,
    PlayScreen: timed_game,
    PuzzleScreen: puzzle,
    TutorialScreen: lesson,
    ChanceScreen: lambda screen: None,  # How the try went is among the coach's notes.
    Viewer: lambda screen: None,  # A replay is only watched.
    OnlineMatchScreen: lambda screen: None,  # The server has the round, and `test_online.py` returns to it.
}


def in_play(driver):
    games = [screen for screen in driver.navigator.screens if isinstance(screen, GameScreen)]
    return IN_PLAY[type(games[-1])](games[-1]) if games else None


def belongings(driver):
    """All that the player has besides unfinished games, as the program knows it."""
    data = driver.services.data
    return {
        "settings": data.settings,
        "War's cards": data.bookmarks.war_cards,
        "draft": data.puzzles.draft().sketch,
        "puzzles": data.puzzles.saved(),
        "practice": data.coach.practice(),
        "progress": (overview(data).solved, overview(data).beaten, overview(data).scores),
    }


def play_for(driver, seconds):
    """Let the scene run on, and return the games that were on in its last frames, the latest last."""
    frames = [in_play(driver)]
    for _ in range(round(seconds / FRAME)):
        driver.shell.update(FRAME)
        frames.append(in_play(driver))
    return frames[-round(LOST_BY_A_KILL / FRAME) :]


def check_restart(restarted, before, acceptable):
    """The game that a new start offers to continue must be one of those that are `acceptable`."""
    owned, finished, stored = before
    games, navigator = restarted.services.data.games, restarted.navigator
    assert belongings(restarted) == owned
    assert {save.key for save in games.recent()} >= finished
    assert len(games.save_keys()) + len(games.recent()) >= stored
    if all(acceptable):
        assert navigator.top.form.focus.name == acceptable[-1].button
        restarted.choose(acceptable[-1].button)
        while isinstance(navigator.top, WarScreen) and navigator.top.pacing.jumping:
            restarted.shell.update(0)
        assert in_play(restarted) in acceptable


def follow_places(driver):
    """Return a table that will have the place of each page that is opened by one."""
    places, screen_for = {}, driver.navigator._screen_for

    def noting(destination):
        screen = screen_for(destination)
        if (
            isinstance(destination, Place)
            and destination not in ONLY_VIEWS
            and not isinstance(screen, GameScreen)
        ):
            places[screen] = destination
        return screen

    driver.navigator._screen_for = noting
    return places


def shown(driver):
    """What the top page says, and what its controls are set to."""
    driver.run(1, frame=0.1)
    texts = [part.text for part in driver.navigator.top.form.root.walk() if isinstance(part, Text)]
    return texts + [(control.name, getattr(control, "value", None)) for control in driver.widgets()]


@pytest.mark.parametrize("name", SCENES)
def test_a_restart_finds_all_that_the_player_had(name, tmp_path):
    (home := tmp_path / "home").mkdir()
    driver = ScreenDriver(home)
    places, games = follow_places(driver), driver.services.data.games
    SCENES[name](driver)
    # A scene may set its game up in an instant, so a game first runs for longer than a kill may lose.
    game = in_play(driver)
    recently = play_for(driver, LOST_BY_A_KILL + 1 if game and game.progress else FRAME)
    finished = {save.key for save in games.recent()}
    before = belongings(driver), finished, len(games.save_keys()) + len(finished)
    with closing(ScreenDriver(shutil.copytree(home, tmp_path / "killed"))) as after_kill:
        check_restart(after_kill, before, recently)

        driver.shell.handle(Interrupted())
        driver.services.data.flush()
        driver.shell.settle()
        with closing(ScreenDriver(shutil.copytree(home, tmp_path / "hidden"))) as after_hiding:
            check_restart(after_hiding, before, recently[-1:])

        # Whatever a page has merely remembered for itself shows as a difference here.
        if not game and (pages := [screen for screen in driver.navigator.screens if screen in places]):
            driver.navigator.return_to(pages[-1])
            vars(after_kill.platform).update(vars(driver.platform))  # A scene may imitate another platform.
            after_kill.services.network = driver.services.network
            after_kill.open(places[pages[-1]])
            assert shown(after_kill) == shown(driver)
    driver.close()
    with closing(ScreenDriver(home)) as after_reload:
        check_restart(after_reload, before, recently[-1:])
