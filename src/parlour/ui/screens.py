"""Screens, each imported when it is first wanted.

Importing them all would hold back the first picture, which needs one at most.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from parlour.ui.menus.scores import ScoresPage as ScoresPage
    from parlour.ui.menus.settings import SettingsPage as SettingsPage
    from parlour.ui.menus.stored_games import RecentPage as RecentPage
    from parlour.ui.menus.stored_games import SavesPage as SavesPage
    from parlour.ui.tetraswap.screens.ending import MatchEnding as MatchEnding
    from parlour.ui.tetraswap.screens.intro import Intro as Intro
    from parlour.ui.tetraswap.screens.play import PlayScreen as PlayScreen
    from parlour.ui.tetraswap.screens.puzzle import PuzzleScreen as PuzzleScreen
    from parlour.ui.tetraswap.screens.puzzle_list import PuzzleList as PuzzleList
    from parlour.ui.tetraswap.screens.tutorial import TutorialScreen as TutorialScreen
    from parlour.ui.tetraswap.screens.viewer import Viewer as Viewer
    from parlour.ui.war.screens.game import WarScreen as WarScreen
    from parlour.ui.war.screens.setup import SetupPage as SetupPage

MODULES = {
    "Intro": "tetraswap.screens.intro",
    "MatchEnding": "tetraswap.screens.ending",
    "PlayScreen": "tetraswap.screens.play",
    "PuzzleList": "tetraswap.screens.puzzle_list",
    "PuzzleScreen": "tetraswap.screens.puzzle",
    "RecentPage": "menus.stored_games",
    "SavesPage": "menus.stored_games",
    "ScoresPage": "menus.scores",
    "SettingsPage": "menus.settings",
    "SetupPage": "war.screens.setup",
    "TutorialScreen": "tetraswap.screens.tutorial",
    "Viewer": "tetraswap.screens.viewer",
    "WarScreen": "war.screens.game",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> type:
        if name not in MODULES:
            raise AttributeError(name)
        return getattr(import_module(f"parlour.ui.{MODULES[name]}"), name)
