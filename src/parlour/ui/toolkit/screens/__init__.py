"""The navigator and the general kinds of screen. Code outside this folder imports their names from here."""

from parlour.ui.toolkit.screens.dialog import Sheet, ask
from parlour.ui.toolkit.screens.ending import Ending, Fact, Result
from parlour.ui.toolkit.screens.entry import DIGITS, TextEntry, ask_name
from parlour.ui.toolkit.screens.game_screen import AUTOSAVE_SECONDS, KEPT_NOTICE, GameScreen
from parlour.ui.toolkit.screens.help import HelpPage, HelpPanel, HelpTopic
from parlour.ui.toolkit.screens.page import NARROW_PAGE, Page, Section
from parlour.ui.toolkit.screens.screen import Navigator, Screen
