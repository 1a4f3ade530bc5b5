"""The loading page, which has to speak the player's language before Python has come."""

import json
from gettext import GNUTranslations
from html import escape
from io import BytesIO

from parlour import res
from parlour.language import LANGUAGES, translatable
from parlour.platforms.browser.building.contents import PAGE

# By the name under which `index.html` asks for each.
MESSAGES = {
    "description": translatable("Two games: the card game War, and the speed puzzle Tetraswap."),
    "war": translatable("War"),
    "tetraswap": translatable("Tetraswap"),
    "loading": translatable("Loading"),
    "not-started": translatable("Parlour could not start. Check your connection, and try again."),
    "refused": translatable(
        "This browser cannot run Parlour, which needs Safari 16.4, Chrome 112, Firefox 113 or newer, "
        "with WebAssembly allowed."
    ),
    "untouched": translatable("Your saved games have not been touched."),
    "crashed": translatable(
        "Sorry, Parlour has crashed. Start it again, and look for your game under Your games."
    ),
    "again": translatable("Start again"),
    "details": translatable("Details"),
    "licences": translatable("Licences"),
}


def front_page(folders: dict[str, str], facts: object, address: str) -> str:
    """`index.html`, but for its version. A chat's preview needs the site's `address`, if that is known."""
    values = {name: escape(text) for name, text in {**MESSAGES, **folders, "address": address}.items()}
    values |= {
        "facts": _as_script(facts),
        "messages": _as_script({code: _messages(code) for code in LANGUAGES}),
    }
    page = (PAGE / "index.html").read_text("utf-8")
    for name, value in values.items():
        page = page.replace(f"{{{{{name}}}}}", value)
    return page


def _messages(language: str) -> dict[str, str]:
    if not (path := res.catalogue(language)).exists():
        return MESSAGES
    catalogue = GNUTranslations(BytesIO(path.read_bytes()))
    return {name: catalogue.gettext(message) for name, message in MESSAGES.items()}


def _as_script(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("<", r"\u003c")
