"""The ways into a room: by a link, on a remembered server, and from a browser."""

from unittest.mock import patch

from parlour.ui.destinations import Place
from parlour.ui.toolkit.input import Pasted
from tools.network.offline import URL
from tools.scenes.registry import scene
from tools.screen_driver import ScreenDriver

STEP = 0.05


def act_as_browser(driver: ScreenDriver, page_url: str = "http://192.168.1.20:7437/") -> None:
    """Give the screens the network of a page."""
    network = driver.services.network
    network.can_host, network.page_url, network.own_server = False, page_url, URL


@scene
def invitation_with_qr_code(driver: ScreenDriver) -> None:
    """A host whose copy has the site, on a machine with two networks."""
    network = driver.services.network
    host = network.host
    facts = {"has_site": True, "public_urls": [URL, "ws://10.8.0.2:7437"]}
    driver.open(Place.FRIEND)
    with patch.object(network, "host", lambda code: host(code)._replace(**facts)):
        driver.choose("Host")
    driver.run(1, STEP)


@scene
def invitation_remembered_server(driver: ScreenDriver) -> None:
    """The friend page of a desktop that knows a server."""
    driver.services.settings.server = "wss://games.example.org/parlour"
    driver.open(Place.FRIEND)


@scene
def invitation_browser(driver: ScreenDriver) -> None:
    """The friend page in a browser."""
    act_as_browser(driver)
    driver.open(Place.FRIEND)


@scene
def invitation_browser_joining(driver: ScreenDriver) -> None:
    """The field for an invitation, in a browser."""
    invitation_browser(driver)
    driver.choose("Join")


@scene
def invitation_from_static_site(driver: ScreenDriver) -> None:
    """A room whose link has to name its server."""
    act_as_browser(driver, "http://annabelle.example.org/games/parlour/")
    driver.open(Place.FRIEND)
    driver.choose("Open a room")
    driver.run(1, STEP)


@scene
def invitation_to_another_server(driver: ScreenDriver) -> None:
    """The question before a server that a link names is dialled."""
    driver.shell.handle(Pasted("https://ann.example/#room/K7M2QX@example.org/parlour"))


@scene
def invitation_out_of_reach(driver: ScreenDriver) -> None:
    """A secure page, and a server without TLS."""
    act_as_browser(driver, "https://ann.example/")
    driver.shell.handle(Pasted("192.168.1.20/K7M2QX"))


@scene
def invitation_to_correct(driver: ScreenDriver) -> None:
    """The field again, after a code that had no room."""
    driver.open(Place.FRIEND)
    driver.choose("Join")
    driver.shell.handle(Pasted("192.168.1.20/K7M2QZ"))
    driver.choose("Done")
    driver.run(1, STEP)
    driver.choose("Back")
    driver.choose("Join")


@scene
def invitation_no_server(driver: ScreenDriver) -> None:
    """A site on a host that has no rooms."""
    act_as_browser(driver, "https://ann.example/")
    driver.services.network.own_server = "wss://ann.example"
    driver.open(Place.FRIEND)
    driver.run(15, 0.5)
