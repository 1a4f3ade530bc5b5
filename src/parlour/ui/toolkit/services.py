"""What screens use besides each other: the platform, storage, settings, bindings, sound and notices."""

from functools import partial

from parlour import language
from parlour.entropy import today
from parlour.language import tr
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
        self._asked_language = language.in_use()  # the last whose catalogue was asked for
        self.follow_language()
        for notice in self.bindings.drop_unusable():
            self.toasts.add(notice)

    def follow_language(self, *, again: bool = False) -> None:
        """Change to the language of the settings, or else of the system, once its catalogue has come.

        A catalogue that could not be fetched is asked for only once, unless the player chooses it `again`.
        """
        wanted = self.settings.language or self.platform.wishes.language
        if again or wanted != self._asked_language:
            self._asked_language = wanted
            self.platform.fetch_catalogue(wanted, partial(self._take_catalogue, wanted))

    def tell_when_saved(self, text: str) -> None:
        """Say that something is kept, once that is true. If it is not, the shell shows its warning."""
        self.data.when_settled(lambda failure: None if failure else self.toasts.add(text, brief=True))

    def warn(self, text: str) -> None:
        """Tell the player of a fault, in the platform's log too, since the window may be closing."""
        self.toasts.add(text)
        self.platform.log(text)

    def _take_catalogue(self, code: str, catalogue: bytes | None) -> None:
        if code != self._asked_language:  # The player has chosen again meanwhile.
            return
        if catalogue or code == language.ENGLISH:
            language.use(code, catalogue)
            self.bindings.forget_names()
        else:
            self.toasts.add(tr("That language could not be loaded. Check your connection."))
