"""Tetraswap in the launcher."""

from parlour.entropy import fresh_seed
from parlour.tetraswap.modes import MODES, timed_setup
from parlour.tetraswap.players import PLAYERS
from parlour.ui import screens
from parlour.ui.menus.game_card import OPTIONS_SHARE, GameCard
from parlour.ui.tetraswap.drawing.help import TETRASWAP_HELP, draw_emblem
from parlour.ui.tetraswap.names import LEVEL_NAMES
from parlour.ui.toolkit.screens.stage import Stage
from parlour.ui.toolkit.widgets.basic import Choice, Segments

MODE_NAMES = {name: mode.title for name, mode in MODES.items()}
PLAYER_NAMES = {name: player.title for name, player in PLAYERS.items()}


class TetraswapCard(GameCard):
    """The mode, the level and the opponent."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, "Tetraswap", draw_emblem, TETRASWAP_HELP)
        settings = stage.settings
        self._level = Segments("Level", LEVEL_NAMES, settings, "level", share=OPTIONS_SHARE)
        self._against = Choice("Against", PLAYER_NAMES, settings, "against", share=OPTIONS_SHARE)
        self.options = [
            Segments("", MODE_NAMES, settings, "mode", self.refresh, share=1),
            self._level,
            self._against,
        ]

    def start(self) -> None:
        """A first timed game opens on its explanation."""
        stage, settings = self.stage, self.stage.settings
        if settings.mode == "puzzle":
            stage.push(screens.PuzzleList(stage))
        elif settings.mode == "tutorial":
            stage.push(screens.TutorialScreen(stage))
        else:
            rivals: tuple[str, ...] = (settings.against,) if settings.mode == "versus" else ()
            setup = timed_setup(settings.mode, fresh_seed(), settings.level, ("human", *rivals))
            screen = screens.PlayScreen if settings.seen_intro else screens.Intro
            stage.push(screen(stage, setup))

    def refresh(self) -> None:
        """An option that the mode does not use is dimmed."""
        mode = MODES[self.stage.settings.mode]
        self.blurb = mode.blurb
        self._level.enabled = mode.timed
        self._against.enabled = mode.seats > 1
