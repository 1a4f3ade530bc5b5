"""What a player has chosen for the next round, kept in step with what the server says."""

from parlour.net.protocol import SILENCE, Options


class RoomChoices:
    """The room's options as this side sees them, and whether it is ready to play by them.

    Being ready is consent to certain options. So it lapses when the other player changes them.
    """

    def __init__(self, *, ready: bool) -> None:
        self.ready = ready
        self.options: Options | None = None  # None until the server's first status
        self._changed_at = float("-inf")

    def change(self, options: Options, now: float) -> None:
        """This side has asked for other options. They show at once, before the server has taken them."""
        self.options, self._changed_at = options, now

    def hear(self, options: Options, now: float) -> None:
        """Take the server's word, unless that may be older than this side's last change."""
        if options == self.options:
            self._changed_at = float("-inf")
        elif now - self._changed_at > SILENCE:
            if self.options is not None:  # A player who arrives ready accepts the options that they find.
                self.ready = False
            self.options = options
