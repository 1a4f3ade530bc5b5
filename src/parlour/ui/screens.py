"""Screens, each imported when it is first wanted.

Importing them all would hold back the first picture, which needs one at most.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from parlour.ui.scores import ScoresPage as ScoresPage
    from parlour.ui.settings import SettingsPage as SettingsPage
    from parlour.ui.stored_games import RecentPage as RecentPage
    from parlour.ui.stored_games import SavesPage as SavesPage
    from parlour.ui.tetraswap.ending import MatchEnding as MatchEnding
    from parlour.ui.tetraswap.intro import Intro as Intro
    from parlour.ui.tetraswap.play import PlayScreen as PlayScreen
    from parlour.ui.tetraswap.puzzle import PuzzleScreen as PuzzleScreen
    from parlour.ui.tetraswap.puzzle_list import PuzzleList as PuzzleList
    from parlour.ui.tetraswap.tutorial import TutorialScreen as TutorialScreen
    from parlour.ui.tetraswap.viewer import Viewer as Viewer
    from parlour.ui.war.screen import WarScreen as WarScreen
    from parlour.ui.war.setup import SetupPage as SetupPage

MODULES = {
    "Intro": "tetraswap.intro",
    "MatchEnding": "tetraswap.ending",
    "PlayScreen": "tetraswap.play",
    "PuzzleList": "tetraswap.puzzle_list",
    "PuzzleScreen": "tetraswap.puzzle",
    "RecentPage": "stored_games",
    "SavesPage": "stored_games",
    "ScoresPage": "scores",
    "SettingsPage": "settings",
    "SetupPage": "war.setup",
    "TutorialScreen": "tetraswap.tutorial",
    "Viewer": "tetraswap.viewer",
    "WarScreen": "war.screen",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> type:
        if name not in MODULES:
            raise AttributeError(name)
        return getattr(import_module(f"parlour.ui.{MODULES[name]}"), name)
