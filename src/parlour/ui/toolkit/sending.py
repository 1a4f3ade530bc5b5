"""Giving the player something to send to a friend: a link, or failing that a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from parlour.language import tr, translatable
from parlour.net.invitation import page_of_server, server_url
from parlour.store.formats import links
from parlour.store.formats.links import LONGEST_IN_A_CHAT, Linked
from parlour.ui.toolkit.screens import Screen, ask
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button

Export = Callable[[], Path | None]  # a job for the disk, which writes a file and tells of any failure itself

COPIED = translatable("The link is copied. Paste it to a friend.")
COPIED_WITHOUT_ADDRESS = translatable("The link is copied. Your friend pastes it into Parlour.")


def send_link(screen: Screen, thing: Linked, words: str, export: Export | None = None) -> None:
    """Copy a line of text that ends in a link. If that will not do, offer the file that `export` writes."""
    navigator, services = screen.navigator, screen.services
    site = services.platform.site_address or services.settings.site or _site_of(services.settings.server)
    link = f"{site.partition('#')[0]}#{links.write(thing)}" if site else links.write(thing)
    message = f"{words} {link}"
    too_long = len(message) > LONGEST_IN_A_CHAT
    copied = not too_long and services.platform.copy(message)
    shared = not too_long and navigator.touching and services.platform.share(message)
    if copied:
        services.toasts.add(tr(COPIED if site else COPIED_WITHOUT_ADDRESS))
    if copied or shared:
        return
    if export:
        why = (
            tr("Its link would be too long for a chat.")
            if too_long
            else tr("There is no clipboard for its link.")
        )
        save = Button(tr("Save as a file"), partial(hand_over_file, services, export), strong=True)
        ask(navigator, tr("Send it as a file"), save, Button(tr("Back")), message=why)
    else:
        ask(navigator, tr("No clipboard"), Button(tr("Back")), message=tr("The link is {link}", link=link))


def _site_of(server: str) -> str:
    """The site that a remembered server serves, or nothing."""
    try:
        return page_of_server(server_url(server)) if server else ""
    except ValueError:  # The player may have written anything in the settings file.
        return ""


def hand_over_file(services: Services, export: Export) -> None:
    """Write a file in the background, give it to the player, and say where it is."""
    services.data.fetch(export, partial(_tell_where, services))


def _tell_where(services: Services, path: Path | None) -> None:
    if path:
        services.platform.hand_over(path, services.toasts.add)
