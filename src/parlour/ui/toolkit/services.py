"""What screens use besides each other: the platform, storage, settings, bindings, sound and notices."""

from parlour.entropy import today
from parlour.store.player_data import PlayerData
from parlour.ui.platform import Platform
from parlour.ui.toolkit.input import Bindings
from parlour.ui.toolkit.sound import Sound
from parlour.ui.toolkit.widgets import Toasts


class Services:
    """The one set of services for the whole program. A part that needs just one is given just that."""

    def __init__(self, platform: Platform, data: PlayerData) -> None:
        self.platform = platform
        self.data = data
        self.network = platform.network
        self.today = today  # the only way in which a screen learns the date
        self.settings = data.settings
        self.bindings = Bindings(data.settings)
        self.sound = Sound(data.settings, platform.speaker)
        self.toasts = Toasts()
        for notice in self.bindings.drop_unusable():
            self.toasts.add(notice)

    def tell_when_saved(self, text: str) -> None:
        """Say that something is kept, once that is true. If it is not, the shell shows its warning."""
        self.data.when_settled(lambda failure: None if failure else self.toasts.add(text, brief=True))

    def warn(self, text: str) -> None:
        """Tell the player of a fault, in the platform's log too, since the window may be closing."""
        self.toasts.add(text)
        self.platform.log(text)
