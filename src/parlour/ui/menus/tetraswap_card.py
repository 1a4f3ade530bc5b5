"""Tetraswap in the launcher."""

from parlour.entropy import fresh_seed
from parlour.tetraswap.modes import MODES, timed_setup
from parlour.tetraswap.players import HUMAN, PLAYERS
from parlour.ui.destinations import Introduction, Place
from parlour.ui.menus.game_card import GameCard
from parlour.ui.tetraswap.drawing.help import TETRASWAP_HELP, draw_emblem
from parlour.ui.tetraswap.names import LEVEL_NAMES
from parlour.ui.toolkit.screens import ScreenStack
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import OPTIONS_SHARE, Choice, Segments

MODE_NAMES = {name: mode.title for name, mode in MODES.items()}
PLAYER_NAMES = {name: player.title for name, player in PLAYERS.items()}


class TetraswapCard(GameCard):
    """The mode, the level and the opponent."""

    def __init__(self, stack: ScreenStack, services: Services) -> None:
        super().__init__(stack, services, "Tetraswap", draw_emblem, TETRASWAP_HELP)
        settings = services.settings
        self._level = Segments("Level", LEVEL_NAMES, settings, "level", share=OPTIONS_SHARE)
        self._against = Choice("Against", PLAYER_NAMES, settings, "against", share=OPTIONS_SHARE)
        self.options = [
            Segments("", MODE_NAMES, settings, "mode", self.refresh, share=1),
            self._level,
            self._against,
        ]

    def start(self) -> None:
        """A first timed game opens on its explanation."""
        settings, mode = self.settings, MODES[self.settings.mode]
        if mode.timed:
            setup = timed_setup(
                settings.mode, fresh_seed(), settings.level, (HUMAN, settings.against)[: mode.seats]
            )
            self.stack.open(setup if settings.seen_intro else Introduction(setup))
        else:
            self.stack.open(Place(settings.mode))

    def refresh(self) -> None:
        """An option that the mode does not use is dimmed."""
        mode = MODES[self.settings.mode]
        self.blurb = mode.blurb
        self._level.enabled = mode.timed
        self._against.enabled = mode.seats > 1
