"""IndexedDB, as the store of keys and values behind `store.browser`."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy

from parlour.store.browser.data import VERSION, BrowserData
from parlour.store.browser.outbox import Entries
from parlour.store.notices import Notices

FOLDER = Path("/player")  # in Pyodide's file system, which is in memory
PATIENCE_SECONDS = 10  # for the storage to open. Safari has been known never to answer.

_STORE = "entries"
_NEWER = "This browser has games from a newer Parlour. They are left alone: reload the page."
_REFUSED = "The browser's storage cannot be opened, so no earlier games are shown."


class _StorageError(Exception):
    """A request that failed, with the browser's name for the cause."""


async def open_data() -> BrowserData:
    """The player's data. If the storage cannot be read it begins empty, with a notice, and the games play."""
    notices = Notices()
    # All the sites of one host share its storage, so the name tells them apart.
    storage = _Storage(f"parlour:{js.URL.new('.', js.location.href).pathname}", notices)
    data = BrowserData(FOLDER, await storage.read_all(), storage.write, notices)
    storage.listen(data.take)
    _ask_to_persist()
    return data


class _Storage:
    """One site's database in IndexedDB. The tabs of that site tell each other what they have written."""

    def __init__(self, name: str, notices: Notices) -> None:
        self._name = name
        self._notices = notices
        self._database: Any = None  # None while it is not open
        self._channel: Any = None  # to the other tabs
        self._reopening: asyncio.Future[None] | None = None
        self._waiting: Callable[[], None] | None = None  # the latest write, while the database is reopened
        self._early: list[Entries] = []  # what other tabs wrote while this one was starting
        self._take: Callable[[Entries], object] = self._early.append
        self._on_message = create_proxy(lambda event: self._take(json.loads(event.data)))
        self._on_close = create_proxy(lambda _: self._close())

    def listen(self, take: Callable[[Entries], object]) -> None:
        """Hand to `take` whatever other tabs store."""
        self._take = take
        while self._early:
            take(self._early.pop(0))

    async def read_all(self) -> Entries:
        """Open the database, and return its entries, or none if that fails."""
        try:
            self._database = await asyncio.wait_for(self._open(), PATIENCE_SECONDS)
            store = self._database.transaction(_STORE).objectStore(_STORE)
            keys, texts = store.getAllKeys(), store.getAll()
            await _outcome(store.transaction, "complete", "abort")
        except (JsException, _StorageError, TimeoutError) as error:
            self._close()
            self._notices.tell(_NEWER if error.args == ("VersionError",) else _REFUSED)
            return {}
        pairs = zip(keys.result.to_py(), texts.result.to_py(), strict=True)
        return {key: text for key, text in pairs if isinstance(key, str) and isinstance(text, str)}

    def write(self, entries: Entries, then: Callable[[bool], None]) -> None:
        """Store entries, after opening the database again if need be, and tell `then` whether that worked."""
        if self._database and not self._waiting:
            self._commit(entries, then)
            return
        if not self._waiting:
            self._reopening = asyncio.ensure_future(self._reopen())
        self._waiting = lambda: self._commit(entries, then) if self._database else then(False)

    def _commit(self, entries: Entries, then: Callable[[bool], None]) -> None:
        def finish(event: Any) -> None:
            stored = event.type == "complete"
            if stored:
                self._channel.postMessage(json.dumps(entries))
            then(stored)

        try:
            transaction = self._database.transaction(_STORE, "readwrite", durability="strict")
            store = transaction.objectStore(_STORE)
            for key, text in entries.items():
                if text is None:
                    store.delete(key)
                else:
                    store.put(text, key)
            transaction.commit()  # Left to itself it would commit later, when the page may be gone.
        except JsException:
            self._close()
            then(False)
        else:
            transaction.oncomplete = transaction.onabort = create_once_callable(finish)

    async def _open(self) -> Any:
        self._channel = self._channel or js.BroadcastChannel.new(f"{self._name}:{VERSION}")
        self._channel.onmessage = self._on_message
        request = js.indexedDB.open(self._name, VERSION)
        request.onupgradeneeded = create_once_callable(lambda _: request.result.createObjectStore(_STORE))
        await _outcome(request, "success", "error")
        # The browser closes it when the site's data is cleared. A later release needs it closed, to upgrade.
        request.result.onclose = request.result.onversionchange = self._on_close
        return request.result

    async def _reopen(self) -> None:
        self._take(await self.read_all())
        write, self._waiting = self._waiting, None
        assert write
        write()

    def _close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None


async def _outcome(target: Any, success: str, failure: str) -> None:
    """Wait for whichever of two events ends a request or a transaction. Raises `_StorageError`."""
    events: asyncio.Queue[str] = asyncio.Queue()
    handler = create_once_callable(lambda event: events.put_nowait(event.type))
    setattr(target, f"on{success}", handler)
    setattr(target, f"on{failure}", handler)
    if await events.get() == failure:
        raise _StorageError(target.error and target.error.name)


def _ask_to_persist() -> None:
    """Ask the browser not to delete the storage when it is short of room. Firefox would ask the player."""
    can_be_asked = hasattr(js.navigator, "storage")  # Not over plain http, and not in WebKitGTK.
    if can_be_asked and "Firefox" not in js.navigator.userAgent:
        with suppress(JsException):
            js.navigator.storage.persist()
