"""The ways into a room: what a host shows, and what a friend does with it."""

import pygame
import pytest
import zxingcpp
from PIL import Image

from parlour.net.invitation import Invitation
from parlour.net.network import Hosting
from parlour.ui.destinations import Place
from parlour.ui.tetraswap.online.invitation_panel import invitation_panel
from parlour.ui.toolkit.input import CaretMoved, Erased, Pasted, Typed
from parlour.ui.toolkit.screens import Page, Screen
from tests.ui.support import BACK, SELECT, toasts, words
from tools.network.guest import CODE
from tools.network.offline import URL
from tools.scenes.invitations import STEP, act_as_browser

AWAY = "wss://example.org/parlour"
LINK = Invitation(URL, CODE).link()


@pytest.fixture
def dialled(driver, monkeypatch):
    """Every address that the screens dial."""
    urls, dial = [], driver.services.network.dial
    monkeypatch.setattr(driver.services.network, "dial", lambda url: urls.append(url) or dial(url))
    return urls


def show_panel(driver, url, hosting=None):
    class Showing(Screen):
        def compose(self):
            return Page(self, "A room", invitation_panel(self, Invitation(url, CODE), hosting))

    driver.navigator.push(Showing(driver.navigator, driver.services))


def qr_codes(driver):
    picture = driver.picture()
    image = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
    return [found.text for found in zxingcpp.read_barcodes(image)]


def copied(driver, monkeypatch):
    texts = []
    monkeypatch.setattr(driver.platform, "copy", texts.append)
    driver.choose("Copy")
    return texts[0]


def enter(driver, *events):
    for event in events:
        driver.shell.handle(event)
    driver.tap(SELECT)
    driver.run(1, STEP)


def people_in_rooms(driver):
    return [len(room.visitors) for room in driver.services.network.server.lobby.rooms.values()]


@pytest.mark.parametrize("size", [(1280, 800), (360, 640), (640, 360)])
def test_a_host_with_the_site_shows_a_link_that_a_camera_can_read(driver, monkeypatch, size):
    driver.shell.resize(size)
    show_panel(driver, URL, Hosting("", [URL], stop=print, has_site=True))
    assert qr_codes(driver) == [copied(driver, monkeypatch)] == [LINK]
    assert {LINK, f"192.168.1.20/{CODE}"} <= set(words(driver).split(" | "))
    assert "Only friends on the same network" in words(driver)


def test_a_host_without_the_site_says_how_to_get_a_link(driver, monkeypatch):
    show_panel(driver, URL, Hosting("", [URL], stop=print))
    assert (qr_codes(driver), copied(driver, monkeypatch)) == ([], f"192.168.1.20/{CODE}")
    assert "./play web" in words(driver)


@pytest.mark.parametrize(
    ("server", "url", "link"),
    [
        (AWAY, AWAY, Invitation(AWAY, CODE).link("https://ann.example/")),
        ("wss://other.example", AWAY, Invitation(AWAY, CODE).link("https://example.org/parlour/")),
        ("192.168.1.20", URL, LINK),  # The site came over https, so it could not dial this server.
    ],
)
def test_a_desktops_link_begins_with_its_site_only_for_the_server_that_goes_with_it(
    driver, server, url, link
):
    driver.services.settings.site, driver.services.settings.server = "https://ann.example/", server
    show_panel(driver, url)
    assert qr_codes(driver) == [link]


@pytest.mark.parametrize("message", [f"Come! {LINK}.", f"join me: 192.168.1.20/{CODE}?"])
def test_an_invitation_pasted_on_the_friend_page_leads_to_its_room(driver, message):
    driver.services.network.add_guest("Bo")
    driver.run(1, STEP)
    driver.open(Place.FRIEND)
    driver.shell.handle(Pasted(message))
    driver.run(1, STEP)
    assert people_in_rooms(driver) == [2]


@pytest.mark.parametrize("answer", ["Join", "Cancel"])
@pytest.mark.parametrize("typed", [False, True])
def test_another_server_is_shown_before_it_is_dialled(driver, dialled, answer, typed):
    link = f"https://ann.example/#room/{CODE}@example.org/parlour"
    if typed:
        driver.open(Place.FRIEND)
        driver.choose("Join")
        enter(driver, Pasted(link))
    else:
        driver.shell.handle(Pasted(link))
    assert (AWAY in words(driver), dialled) == (True, [])
    driver.choose(answer)
    assert dialled == ([AWAY] if answer == "Join" else [])


def test_a_secure_page_says_why_it_cannot_dial_a_plain_server(driver, dialled):
    act_as_browser(driver, "https://ann.example/")
    driver.shell.handle(Pasted(LINK))
    assert ("https cannot reach 192.168.1.20" in words(driver), dialled) == (True, [])


def test_a_browser_opens_a_room_on_its_own_server_and_cannot_host(driver):
    act_as_browser(driver)
    driver.open(Place.FRIEND)
    assert not any(word in words(driver) for word in ("Host", "server"))
    driver.choose("Open a room")
    driver.run(1, STEP)
    assert people_in_rooms(driver) == [1]


def test_a_site_without_a_server_says_so(driver):
    act_as_browser(driver)
    driver.services.network.own_server = "ws://static.example"
    driver.open(Place.FRIEND)
    driver.run(15, STEP)
    assert "This site has no server for rooms" in words(driver)
    assert "Open a room" not in words(driver)


def test_a_browser_needs_only_the_code(driver):
    act_as_browser(driver)
    driver.services.network.add_guest("Bo")
    driver.run(1, STEP)
    driver.open(Place.FRIEND)
    driver.choose("Join")
    enter(driver, Typed(CODE.lower()))
    assert people_in_rooms(driver) == [2]


def test_a_desktop_remembers_a_server_opens_rooms_there_and_can_forget_it(driver):
    driver.open(Place.FRIEND)
    driver.choose("Use a server")
    enter(driver, Typed("no such address"))
    assert "an address looks like" in words(driver)
    driver.tap(BACK)
    driver.choose("Use a server")
    enter(driver, Pasted(f"{LINK}\n"))
    assert driver.services.settings.server == "192.168.1.20"
    driver.choose("Open a room")
    driver.run(1, STEP)
    assert (people_in_rooms(driver), driver.services.network.hosted_code) == ([1], None)
    driver.open(Place.FRIEND)
    driver.choose("Change the server")
    enter(driver, Erased())
    assert (driver.services.settings.server, "Open a room" in words(driver)) == ("", False)


def test_a_faulty_server_in_the_settings_is_explained(driver, dialled):
    driver.services.settings.server = "ftp://example.org"
    driver.open(Place.FRIEND)
    driver.choose("Open a room")
    assert ("an address looks like" in toasts(driver), dialled) == (True, [])


def test_a_wrong_code_can_be_corrected_without_typing_it_again(driver):
    driver.services.network.add_guest("Bo")
    driver.open(Place.FRIEND)
    driver.choose("Join")
    enter(driver, Typed(f"192.168.1.20/{CODE}9"))
    assert people_in_rooms(driver) == [1]
    driver.tap(BACK)
    driver.choose("Join")
    enter(driver, CaretMoved(1, to_end=True), Erased())
    assert people_in_rooms(driver) == [2]


def test_a_room_on_loopback_says_that_no_other_machine_can_reach_it(driver):
    show_panel(driver, "ws://127.0.0.1:7438")
    assert "leads only to this machine" in words(driver)
