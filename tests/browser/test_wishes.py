"""The site follows the browser's language, size of text and zoom."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_start import wait_until_kept
from tools.browser import BrowserTab

pytestmark = pytest.mark.browser


def fetched_languages(player):
    """A set that gains the code of each catalogue that a page or its service worker asks for."""
    codes = set()
    player.on("request", lambda request: request.url.endswith(".mo") and codes.add(request.url[-5:-3]))
    return codes


def test_only_the_language_in_use_is_fetched_and_it_is_there_without_a_network(new_player, site):
    player = new_player(locale="fr-CA")
    fetched = fetched_languages(player)
    tab = BrowserTab(player, site.address)
    wait_until_kept(tab, site.folder)
    assert (fetched, tab.evaluate("document.documentElement.lang")) == ({"fr"}, "fr")
    tab.run("services.settings.language = 'ru'")
    expect(tab.page.get_by_text("Пьяница", exact=True).first).to_be_attached()
    expect(tab.page.locator("html")).to_have_attribute("lang", "ru")
    while not tab.evaluate(
        "navigator.serviceWorker.ready.then(each => each.active.scriptURL.endsWith('ru'))"
    ):
        tab.page.wait_for_timeout(100)
    wait_until_kept(tab, site.folder)
    tab.devtools.send("Network.clearBrowserCache")
    player.set_offline(True)
    tab.reload()
    expect(tab.control("Настройки")).to_be_attached()
    assert (fetched, tab.page.title()) == ({"fr", "ru"}, "Parlour")


def test_a_catalogue_that_does_not_come_leaves_the_games_in_english(new_player, site):
    player = new_player(locale="es")
    player.route("**/*.mo", lambda route: route.abort())
    expect(BrowserTab(player, site.plain_address).control("Play War")).to_be_attached()


def test_the_loading_page_speaks_the_browsers_language_and_shows_both_games(new_player, site):
    page = new_player(locale="de").new_page()
    page.route("**/*.asm.wasm", lambda route: None)
    page.goto(site.address)
    expect(page.locator("figcaption")).to_have_text(["Krieg", "Tetraswap"])
    expect(page.locator("#share")).to_contain_text("%")
    preview = page.locator("meta[property='og:image']").get_attribute("content")
    assert (site.folder / preview).exists()


def test_a_zoom_enlarges_and_is_remembered_but_another_display_changes_nothing(new_player, site):
    tab = BrowserTab(new_player(), site.address)

    def show(width, height, density):
        metrics = {"width": width, "height": height, "deviceScaleFactor": density, "mobile": False}
        tab.devtools.send("Emulation.setDeviceMetricsOverride", metrics)
        tab.wait_until(f"navigator.canvas.density == {density}")
        return tab.value("navigator.canvas.look.zoom")

    assert show(1024, 640, 1.25) == 1.25
    assert tab.evaluate("localStorage.getItem('parlour:/games/parlour/:zoom')") == "1.25 1.25"
    assert [show(1280, 800, 1), show(1280, 800, 2)] == [1, 1]


def test_the_browsers_size_of_text_is_followed(new_player, site):
    tab = BrowserTab(new_player(), site.address)
    tab.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    tab.reload()
    assert tab.value("navigator.canvas.look.text_scale") == 1.5
