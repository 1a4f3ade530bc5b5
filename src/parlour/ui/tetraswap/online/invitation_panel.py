"""What a player shows or sends to a friend: a room's link, its QR code, and its address and code."""

from functools import partial
from urllib.parse import urlsplit

from parlour.language import listed, tr, translatable
from parlour.net.invitation import Invitation, can_dial, short_address
from parlour.net.network import Hosting
from parlour.ui.pictures import Size, Svg
from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.screens import Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, Centred, Column, Drawing, Panel, Row, Text, Widget

QR_SIZE = 216
SMALLEST_QR_SIZE = 176
QR_MARGIN = 4  # the blank squares that a reader needs around a QR code
WORDS_WIDTH = 260  # With less room than this beside the QR code, the words go under it.
QR_GROWTH = 0.01  # This gives the code no spare room beside the words, but centres it over them.
OTHER_ADDRESSES = 2  # how many of a host's further addresses are named

OWN_MACHINE = "127.0.0.1", "::1", "localhost"

NO_SITE = translatable(
    "For a link and a QR code that a phone can open, host from the stand-alone folder, "
    "or run ./play web once in this checkout."
)


def invitation_panel(screen: Screen, invitation: Invitation, hosting: Hosting | None) -> Widget:
    """The ways to invite a friend to a room. `hosting` is the server, if it is inside this program."""
    link = _link(screen.services, invitation, hosting)
    copy = partial(_copy, screen.services, link or str(invitation))
    typing = (
        tr("or chooses Join a game, and enters")
        if link
        else tr("Your friend chooses Join a game, and enters")
    )
    words = Column(
        # Translators: the link follows, then "or chooses Join a game, and enters", and then the room's code.
        Text(tr("Your friend scans the QR code, or opens"), theme.SMALL, theme.DIM) if link else None,
        Text(link, theme.STRONG) if link else None,
        Text(typing, theme.SMALL, theme.DIM),
        Text(str(invitation), theme.HEADING),
        Button(tr("Copy the link") if link else tr("Copy the invitation"), copy),
    )
    size = max(SMALLEST_QR_SIZE, QR_SIZE * screen.metrics.pictures)
    return Panel(
        Row(
            Centred(Drawing(_draw_qr_code, link).sized(size, size)).grown(QR_GROWTH) if link else None,
            Centred(words, screen.navigator.area.w).sized(WORDS_WIDTH).grown(),
            gap=theme.WIDE_GAP,
        ),
        Text(reach, theme.SMALL, theme.DIM) if (reach := _reach(invitation, hosting)) else None,
        Text(tr(NO_SITE), theme.SMALL, theme.DIM) if not link else None,
        pad=theme.WIDE_GAP,
    )


def _link(services: Services, invitation: Invitation, hosting: Hosting | None) -> str:
    """The room's link, or nothing if no page could open it."""
    if hosting:
        return invitation.link() if hosting.has_site else ""
    # The settings name a site and a server that go together. Any other server may not admit that site.
    settings = services.settings
    remembered = settings.server in (invitation.url, invitation.address)
    page = services.network.page_url or (settings.site if remembered else "")
    return invitation.link(page if can_dial(page, invitation.url) else "")


def _reach(invitation: Invitation, hosting: Hosting | None) -> str:
    """Who can reach the room, if it is known that not everybody can."""
    if urlsplit(invitation.url).hostname in OWN_MACHINE:
        return tr("This address leads only to this machine, so no friend on another can reach the room.")
    if not hosting:
        return ""
    words = tr("Only friends on the same network can reach this room.")
    if others := [short_address(url) for url in hosting.public_urls[1 : 1 + OTHER_ADDRESSES]]:
        words += " " + tr("On its other networks, this machine is {addresses}.", addresses=listed(others))
    return words


def _copy(services: Services, text: str) -> None:
    services.toasts.add(
        tr("Copied") if services.platform.copy(text) else tr("There is no clipboard here."), brief=True
    )


def _draw_qr_code(canvas: Canvas, box: Box, text: str) -> None:
    canvas.panel(box, theme.WHITE)
    canvas.shape(_qr_code, box, text)


def _qr_code(size: Size, text: str) -> Svg:
    """The dark squares. Each is a whole number of pixels wide, since a blurred one may be misread."""
    import segno  # Few starts need this.

    rows = segno.make_qr(text).matrix
    side = max(1, min(size) // (len(rows) + 2 * QR_MARGIN))
    squares = "".join(
        f"M{x * side} {y * side}h{side}v{side}h-{side}z"
        for y, row in enumerate(rows)
        for x, dark in enumerate(row)
        if dark
    )
    return Svg((side * len(rows), side * len(rows)), f'<path d="{squares}" fill="{theme.BLACK}"/>')
