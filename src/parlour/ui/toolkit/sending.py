"""Giving the player something to send to a friend: a link, or failing that a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from parlour.store.formats import links
from parlour.store.formats.links import LONGEST_IN_A_CHAT, Linked
from parlour.ui.toolkit.screens import Dialog, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button

Export = Callable[[], Path | None]  # a job for the disk, which writes a file and tells of any failure itself

COPIED = "The link is copied. Paste it to a friend."
COPIED_WITHOUT_ADDRESS = "The link is copied. Your friend pastes it into Parlour."


def send_link(screen: Screen, thing: Linked, words: str, export: Export | None = None) -> None:
    """Copy a line of text that ends in a link. If that will not do, offer the file that `export` writes."""
    navigator, services = screen.navigator, screen.services
    site = services.platform.site_address or services.settings.site
    link = f"{site.partition('#')[0]}#{links.write(thing)}" if site else links.write(thing)
    message = f"{words} {link}"
    too_long = len(message) > LONGEST_IN_A_CHAT
    copied = not too_long and services.platform.copy(message)
    shared = not too_long and navigator.touching and services.platform.share(message)
    if copied:
        services.toasts.add(COPIED if site else COPIED_WITHOUT_ADDRESS)
    if copied or shared:
        return
    if export:

        def save() -> None:
            navigator.pop()
            hand_over_file(services, export)

        why = "Its link would be too long for a chat." if too_long else "There is no clipboard for its link."
        buttons = [Button("Save as a file", save, strong=True), Button("Back", navigator.pop)]
        navigator.push(Dialog(navigator, services, "Send it as a file", buttons, why))
    else:
        navigator.push(
            Dialog(
                navigator, services, "No clipboard", [Button("Back", navigator.pop)], f"The link is {link}"
            )
        )


def hand_over_file(services: Services, export: Export) -> None:
    """Write a file in the background, give it to the player, and say where it is."""
    services.data.fetch(export, partial(_tell_where, services))


def _tell_where(services: Services, path: Path | None) -> None:
    if path:
        services.platform.hand_over(path, services.toasts.add)
