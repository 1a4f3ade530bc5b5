"""Tetraswap in the launcher."""

from parlour.entropy import fresh_seed
from parlour.tetraswap.setup import TIMED_MODES, Mode, Player, timed_setup
from parlour.ui import screens
from parlour.ui.kit.stage import Stage
from parlour.ui.kit.widgets import Choice, Segments
from parlour.ui.poster import OPTIONS_SHARE, Poster
from parlour.ui.tetraswap.help import TETRASWAP_HELP, draw_emblem
from parlour.ui.tetraswap.names import LEVEL_NAMES, MODE_NAMES, PLAYER_NAMES

BLURBS: dict[Mode, str] = {
    "classic": "Swap to join four, as pairs fall ever faster.",
    "rush": "The classic game, from its speed at six minutes.",
    "versus": "Chains send pairs to the other board.",
    "puzzle": "No clock. Empty the board in a few swaps.",
    "tutorial": "Learn it by doing it, in about a minute.",
}


class TetraswapPoster(Poster):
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
            rivals: tuple[Player, ...] = (settings.against,) if settings.mode == "versus" else ()
            setup = timed_setup(settings.mode, fresh_seed(), settings.level, ("human", *rivals))
            screen = screens.PlayScreen if settings.seen_intro else screens.Intro
            stage.push(screen(stage, setup))

    def refresh(self) -> None:
        """An option that the mode does not use is dimmed."""
        mode = self.stage.settings.mode
        self.blurb = BLURBS[mode]
        self._level.enabled = mode in TIMED_MODES
        self._against.enabled = mode == "versus"
