"""A stand-in for a browser's storage, and the tabs that share it."""

from itertools import count

from parlour.store.browser.data import BrowserData
from parlour.store.notices import Notices


class Browser:
    """Writes wait in `begun` until `finish`. If it is `full` they fail. If `chatty`, tabs hear of them."""

    def __init__(self, folder, entries=(), chatty=False):
        self.entries = dict(entries)
        self.begun = []
        self.full = False
        self.chatty = chatty
        self._tabs = {}
        self._folders = (folder / f"tab-{number}" for number in count())

    def tab(self):
        folder = next(self._folders)
        self._tabs[folder] = BrowserData(
            folder, dict(self.entries), lambda *write: self.begun.append((folder, *write)), Notices()
        )
        return self._tabs[folder]

    def finish_one(self):
        writer, entries, then = self.begun.pop(0)
        if not self.full:
            self.entries = {key: text for key, text in (self.entries | entries).items() if text is not None}
            for folder, tab in self._tabs.items():
                if self.chatty and folder != writer:
                    tab.take(entries)
        then(not self.full)

    def finish(self):
        while self.begun:
            self.finish_one()

    def reload(self):
        """A new tab, once the writes that were begun have ended. No tab gets the chance to flush."""
        self.finish()
        return self.tab()


def overview(data):
    data.games.refresh()
    data.wait()
    return data.games.overview
