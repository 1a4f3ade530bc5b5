"""What the browser's tests share: the site, Chromium, and a way to open tabs.

Those marked `browser` are slow, and run only if the variable `PARLOUR_BROWSER_TESTS` is set.
"""

import os

import pytest

from tools.browser import BrowserTab, chromium, missing_tools, new_context, served


def pytest_configure(config):
    config.addinivalue_line("markers", "browser: runs only if PARLOUR_BROWSER_TESTS is set")


def pytest_runtest_setup(item):
    if item.get_closest_marker("browser") and not os.environ.get("PARLOUR_BROWSER_TESTS"):
        pytest.skip("set PARLOUR_BROWSER_TESTS=1 to run this")


@pytest.fixture(scope="session")
def _browser_tools():
    if missing := missing_tools():
        refuse = pytest.fail if os.environ.get("CI") else pytest.skip
        refuse(f"a browser test needs {' and '.join(missing)}")


@pytest.fixture(scope="session")
def site(_browser_tools):
    with served() as served_site:
        yield served_site


# Playwright keeps an event loop running on this thread, which the tests of other folders must not meet.
@pytest.fixture(scope="module")
def browser(_browser_tools):
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_player(browser):
    """Makes a browser context with empty storage. It takes the arguments of `new_context`."""
    yield lambda **options: new_context(browser, **options)
    for context in browser.contexts:
        context.close()


@pytest.fixture
def tab(new_player, site):
    """The launcher at a desktop's size. The test fails if the console shows any error."""
    opened = BrowserTab(new_player(), site.address)
    yield opened
    assert opened.errors == []


@pytest.fixture
def phone(new_player, site):
    """The launcher on a phone, over plain http. The test fails if the console shows any error."""
    opened = BrowserTab(new_player(phone=True), site.plain_address)
    yield opened
    assert opened.errors == []
