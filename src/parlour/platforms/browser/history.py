"""The tab's history. It has an entry for each screen over the launcher, so that Back can close one."""

import js


class TabHistory:
    """The entries that the page has made. Each holds its depth: the number of screens that it stands for.

    They are added when a screen opens, and never in answer to Back, because a browser skips entries that
    were added without a gesture.
    """

    def __init__(self) -> None:
        state = js.history.state  # A reload keeps the entries.
        self._depth = state if isinstance(state, int) else 0
        self._shown: tuple[int, str] | None = None  # the depth and the address that the present entry has
        self._travelling = False  # True from asking for an earlier entry until arriving there

    def follow(self, depth: int, address: str) -> None:
        """Add entries, or go back over some, until there is one for each screen."""
        if self._travelling or self._shown == (depth, address):
            return
        self._shown = depth, address
        js.history.replaceState(self._depth, "", address)
        while self._depth < depth:
            self._depth += 1
            js.history.pushState(self._depth, "", address)
        if self._depth > depth:
            self._travelling = True
            js.history.go(depth - self._depth)

    def arrive(self, depth: int | None, address: str) -> int:
        """Note a move to another entry, and return how many screens the player has asked to close.

        An entry with no depth is a link that the player followed. That adds an entry, unless it leads to
        the very address that is showing.
        """
        if depth is None:
            depth = self._depth + (not self._shown or address != self._shown[1])
        steps = 0 if self._travelling else max(0, self._depth - depth)
        self._depth, self._shown, self._travelling = depth, None, False
        return steps
