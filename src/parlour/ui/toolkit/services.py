"""What screens use besides each other: settings, bindings, sound, notices, storage, a network, the date."""

from parlour.entropy import today
from parlour.net.network import Network
from parlour.store.player_data import PlayerData
from parlour.ui.toolkit.input import Bindings
from parlour.ui.toolkit.sound import Sound
from parlour.ui.toolkit.stderr import tell_terminal
from parlour.ui.toolkit.widgets import Toasts


class Services:
    """There is one of these for the whole program. A part that needs just one service is given just that."""

    def __init__(self, data: PlayerData, network: Network) -> None:
        self.data = data
        self.network = network
        self.today = today  # the only way in which a screen learns the date
        self.settings = data.settings
        self.bindings = Bindings(data.settings)
        self.sound = Sound(data.settings)
        self.toasts = Toasts()
        for notice in self.bindings.drop_unusable():
            self.toasts.add(notice)

    def warn(self, text: str) -> None:
        """Tell the player of a fault, in the terminal too, since the window may be closing."""
        self.toasts.add(text)
        tell_terminal(text)
