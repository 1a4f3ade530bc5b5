"""IndexedDB, as the store of keys and values behind `store.browser`."""

import asyncio
import json
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy

from parlour.store.browser.data import VERSION, BrowserData
from parlour.store.browser.outbox import BROKEN, FULL, NEWER, ON_DEMAND, READ_PATIENCE, Entries, Outbox
from parlour.store.notices import Report

FOLDER = Path("/player")  # in Pyodide's file system, which is in memory
PATIENCE_SECONDS = 10  # for the storage to open at the start. Safari has been known never to answer.

_STORE = "entries"
_CAUSES = {"QuotaExceededError": FULL, "VersionError": NEWER}  # by the browser's name for each


class _StorageError(Exception):
    """A request that failed. The message is the cause."""


async def open_data() -> BrowserData:
    """The player's data. If the storage cannot be read it begins empty, and the games still play."""
    # All the sites of one host share its storage, so the name tells them apart.
    storage = _IndexedStorage(f"parlour:{js.URL.new('.', js.location.href).pathname}")
    try:
        stored = await asyncio.wait_for(storage.read_all(), PATIENCE_SECONDS)
    except TimeoutError:
        stored = BROKEN
    data = BrowserData(FOLDER, storage, stored)
    storage.report_to(data.outbox)
    return data


class _IndexedStorage:
    """One site's database in IndexedDB, as a `Storage`. Its tabs tell each other what they have written."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._database: Any = None  # None while it is not open
        self._opening: asyncio.Future[None] | None = None
        self._outbox: Outbox | None = None
        self._early: list[Entries] = []  # what other tabs wrote while this one was starting
        self._on_close = create_proxy(self._take_closing)
        self._channel = js.BroadcastChannel.new(f"{name}:{VERSION}")
        self._channel.onmessage = create_proxy(self._take_message)

    def report_to(self, outbox: Outbox) -> None:
        """From now on, tell an outbox what other tabs store, and when the connection is closed."""
        self._outbox = outbox
        while self._early:
            outbox.hear(self._early.pop(0))

    def open(self, then: Callable[[Entries | str], object]) -> None:
        """Make a new connection, and later hand `then` all the entries, or else the cause of the failure."""

        async def read_and_report() -> None:
            stored = await self.read_all()
            # While Chromium is still clearing the site's data, it also ends a connection that is opening.
            then(await self.read_all() if stored == BROKEN else stored)

        if self._opening:
            self._opening.cancel()
        self._opening = asyncio.ensure_future(read_and_report())

    async def read_all(self) -> Entries | str:
        """Make a new connection, and return all the entries, or else the cause of the failure."""
        if self._database:
            self._database.close()
        self._database = None
        try:
            self._database = await self._connect()
            store = self._database.transaction(_STORE).objectStore(_STORE)
            wanted = js.IDBKeyRange.upperBound(ON_DEMAND)
            keys, texts = store.getAllKeys(wanted), store.getAll(wanted)
            await _outcome(store.transaction, "complete", "abort")
        except JsException:
            return BROKEN
        except _StorageError as error:
            return str(error)
        # Values cross into Python far more quickly as one text than one by one.
        pairs = zip(*(json.loads(js.JSON.stringify(each.result)) for each in (keys, texts)), strict=True)
        return {key: text for key, text in pairs if isinstance(key, str) and isinstance(text, str)}

    def read(self, keys: list[str], then: Callable[[Entries | str], object]) -> None:
        """Later hand `then` some entries, or else `BROKEN`."""

        async def read_and_report() -> None:
            try:
                entries = await asyncio.wait_for(self._read(keys), READ_PATIENCE)
            except (JsException, TimeoutError, _StorageError):
                then(BROKEN)
            else:
                then(entries)

        asyncio.ensure_future(read_and_report())  # noqa: RUF006  (Pyodide's loop keeps its tasks.)

    def write(self, entries: Entries, then: Report) -> None:
        """Store some entries in one transaction, and tell `then` how that went."""

        def finish(event: Any) -> None:
            if event.type == "complete":
                self._channel.postMessage(json.dumps(entries))
            then(None if event.type == "complete" else _cause(transaction))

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
            then(BROKEN)
        else:
            transaction.oncomplete = transaction.onabort = create_once_callable(finish)

    async def _read(self, keys: list[str]) -> Entries:
        """This has a connection of its own, since the browser may have closed the usual one unnoticed."""
        with closing(await self._connect()) as database:
            store = database.transaction(_STORE).objectStore(_STORE)
            requests = {key: store.get(key) for key in keys}
            await _outcome(store.transaction, "complete", "abort")
        return {key: each.result if isinstance(each.result, str) else None for key, each in requests.items()}

    async def _connect(self) -> Any:
        if not getattr(js, "indexedDB", None):  # Some private modes have none.
            raise _StorageError(BROKEN)
        request = js.indexedDB.open(self._name, VERSION)
        request.onupgradeneeded = create_once_callable(
            lambda event: event.oldVersion or request.result.createObjectStore(_STORE)
        )
        await _outcome(request, "success", "error")
        # The browser closes it when the site's data is cleared. A later release needs it closed, to upgrade.
        request.result.onclose = request.result.onversionchange = self._on_close
        return request.result

    def _take_closing(self, event: Any) -> None:
        event.target.close()
        if self._outbox:
            self._outbox.reopen()

    def _take_message(self, event: Any) -> None:
        (self._outbox.hear if self._outbox else self._early.append)(json.loads(event.data))


async def _outcome(target: Any, success: str, failure: str) -> None:
    """Wait for whichever of two events ends a request or a transaction. Raises `_StorageError`."""
    events: asyncio.Queue[str] = asyncio.Queue()
    handler = create_once_callable(lambda event: events.put_nowait(event.type))
    setattr(target, f"on{success}", handler)
    setattr(target, f"on{failure}", handler)
    if await events.get() == failure:
        raise _StorageError(_cause(target))


def _cause(failed: Any) -> str:
    """Why a request or a transaction has failed, in the player's words."""
    return _CAUSES.get(failed.error.name, BROKEN) if failed.error else BROKEN
