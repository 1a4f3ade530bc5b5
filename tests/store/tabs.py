"""A stand-in for a browser's storage, and the tabs that share it."""

from functools import partial
from itertools import count
from math import inf

from parlour.store.browser.data import BrowserData
from parlour.store.browser.outbox import BROKEN, FULL, ON_DEMAND
from parlour.store.games.library import ALL
from parlour.store.games.scores import ScoreTable, read_tables


class Browser:
    """Requests wait in `begun` until `finish`. If it is `chatty`, tabs hear of each other's writes.

    A write fails if the entries would then take more than `room` characters. While it is `refusing` every
    request fails, and while it is `hanging` none is answered, though a write is stored. Recordings are
    read at once, unless it is `slow_to_read`.
    """

    def __init__(self, folder, entries=(), chatty=False):
        self.entries = dict(entries)
        self.begun = []
        self.room = inf
        self.refusing = self.hanging = self.slow_to_read = False
        self.chatty = chatty
        self.connections = []
        self._folders = (folder / f"tab-{number}" for number in count())

    @property
    def used(self):
        return sum(map(len, self.entries.values()))

    def tab(self):
        connection = Connection(self)
        connection.tab = BrowserData(next(self._folders), connection, self.read())
        self.connections.append(connection)
        return connection.tab

    def read(self):
        return (
            BROKEN if self.refusing else {key: text for key, text in self.entries.items() if key < ON_DEMAND}
        )

    def finish_one(self):
        self.begun.pop(0)()

    def finish(self):
        """Answer every request, and those that the answers lead to."""
        while True:
            for connection in self.connections:
                connection.tab.wait()
            if not self.begun:
                return
            self.finish_one()

    def reload(self):
        """A new tab, once the requests that were begun have ended. No tab gets the chance to flush."""
        self.finish()
        return self.tab()

    def kill(self, tab):
        """End a tab at once, with whatever it has begun."""
        self.connections = [each for each in self.connections if each.tab is not tab]
        self.begun = [request for request in self.begun if request.func.__self__.tab is not tab]

    def close_connections(self, *, telling):
        for connection in self.connections:
            connection.is_open = False
            if telling:
                connection.tab.outbox.reopen()

    def clear(self, *, telling=True):
        self.entries = {}
        self.close_connections(telling=telling)


class Connection:
    """One tab's `Storage`."""

    def __init__(self, browser):
        self.browser, self.tab, self.is_open = browser, None, True

    def open(self, then):
        self.browser.begun.append(partial(self._open, then))

    def read(self, keys, then):
        self.browser.begun.append(partial(self._read, keys, then))
        if not self.browser.slow_to_read:
            self.browser.begun.pop()()

    def write(self, entries, then):
        if self.is_open:
            self.browser.begun.append(partial(self._write, entries, then))
        else:
            then(BROKEN)

    def _open(self, then):
        if not self.browser.hanging:
            self.is_open = not self.browser.refusing
            then(self.browser.read())

    def _read(self, keys, then):
        then(BROKEN if self.browser.refusing else {key: self.browser.entries.get(key) for key in keys})

    def _write(self, entries, then):
        browser = self.browser
        after = {key: text for key, text in (browser.entries | entries).items() if text is not None}
        if browser.refusing or not self.is_open:
            then(BROKEN)
        elif sum(map(len, after.values())) > browser.room:
            then(FULL)
        else:
            browser.entries = after
            if not browser.hanging:
                for other in browser.connections:
                    if browser.chatty and other is not self:
                        other.tab.outbox.hear(entries)
                then(None)


def overview(data):
    data.games.refresh()
    data.wait()
    return data.games.overview


def high_scores(data, mode="classic", level=1):
    """A whole table, of which the overview has only the head. Of several rules, it is the latest's."""
    tables = data._database.look(lambda tables: read_tables(tables, ALL))
    return next(filter(None, (tables.get(ScoreTable(mode, level, rules=rules)) for rules in (2, 1))), [])
