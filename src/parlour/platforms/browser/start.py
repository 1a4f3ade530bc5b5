"""Starting the program in a page, once Python has loaded."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from parlour import language
from parlour.platforms.browser.app import BrowserApp
from parlour.platforms.browser.network import BrowserNetwork
from parlour.platforms.browser.platform import BrowserPlatform
from parlour.platforms.browser.storage import open_data
from parlour.store.player_data import PlayerData


async def start(page: Any, server: str) -> BrowserApp:
    """Open the launcher. `server` is the room server that the site was built with, or is empty."""
    address: str = js.location.origin + js.location.pathname  # A query, such as a tracker's, is left out.
    # Any trouble with the player's data is worded before their settings are known.
    if catalogue := await page.wishes.firstCatalogue:
        language.use(page.wishes.firstLanguage, catalogue.to_bytes())
    data = await open_data()
    _follow_wish_for_reduced_motion(data)
    platform = BrowserPlatform(page, address, BrowserNetwork(address, server or None))
    return BrowserApp(page, platform, data)


def _follow_wish_for_reduced_motion(data: PlayerData) -> None:
    """Take over the system's wish at first, and whenever it changes. The player may overrule it."""
    wish = bool(js.matchMedia("(prefers-reduced-motion: reduce)").matches)
    key, last_wish = f"parlour:{js.URL.new('.', js.location.href).pathname}:reduced-motion", False
    with suppress(JsException):  # Storage may be refused.
        last_wish = js.localStorage.getItem(key) == str(True)
        js.localStorage.setItem(key, str(wish))
    if wish != last_wish:
        data.settings.reduced_motion = wish
