"""Building the site, and starting it: with no network, after an update, and when something is wrong."""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from urllib.request import urlopen

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from parlour.cli.root import parlour
from parlour.platforms.browser.building import contents, folders, toolchain
from parlour.platforms.browser.building.site import build_site
from tools.browser import FLAGS, BrowserTab, served

ROOT = Path(__file__).parents[2]


def listing(folder):
    return json.loads((folder / "files.json").read_text())


def version(tab):
    return tab.page.locator("meta[name=version]").get_attribute("content")


def wait_until_kept(tab, folder):
    """The service worker stores the page last, so with that it has the whole version."""
    cache = f"parlour {tab.page.url} {listing(folder)['version']}"
    ready = """async cacheName => {
        const { active, installing, waiting } = await navigator.serviceWorker.ready;
        const kept = await caches.match(location.href, { cacheName });
        return Boolean(kept) && active.state === "activated" && !installing && !waiting;
    }"""
    for _ in range(600):
        if tab.page.evaluate(ready, cache):
            return
        tab.page.wait_for_timeout(100)
    pytest.fail("the service worker never took over")


def test_the_site_starts_and_a_click_plays_war_to_its_end(tab, site):
    """This is the one test in a real browser that always runs."""
    tab.press("Play War")
    assert tab.page.title().startswith("War: round")
    tab.page.keyboard.press("End")
    expect(tab.page).to_have_title(re.compile("game over"), timeout=30_000)
    fetched = tab.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert fetched
    assert all(address.startswith(site.address) for address in fetched)


def test_the_wheel_is_pinned_to_the_desktops_version():
    version, checksum = re.findall(
        r"msgspec==(\S+) --hash=(\S+)", (toolchain.HERE / "wheels.txt").read_text()
    )[0]
    packages = tomllib.loads((ROOT / "uv.lock").read_text())["package"]
    [locked] = [package for package in packages if package["name"] == "msgspec"]
    assert version == locked["version"]
    assert checksum in [wheel["hash"] for wheel in locked["wheels"]]


def test_the_site_has_every_weight_of_the_typeface_that_a_screen_names():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "src/parlour/ui").rglob("*.py"))
    named = set(re.findall(r'"(ExtraLight|Light|Regular|Semibold|Bold|Black|\w*It)"', source)) - {"It"}
    assert named == set(contents.FONT_WEIGHTS)


def test_without_npm_the_build_says_what_it_needs(tmp_path, monkeypatch):
    monkeypatch.setattr(toolchain, "CACHE", tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    result = CliRunner().invoke(parlour, ["web", "--out", str(tmp_path / "site")])
    assert result.exit_code == 1
    assert "building the site needs npm" in result.output
    assert not (tmp_path / "site").exists()


def test_another_site_is_never_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    result = CliRunner().invoke(parlour, ["web", "--out", str(tmp_path)])
    assert result.exit_code == 1
    assert "holds another site" in result.output
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_server_that_is_no_address_is_refused():
    result = CliRunner().invoke(parlour, ["web", "--server", "</script>"])
    assert result.exit_code == 2
    assert "--server: an address looks like" in result.output


def test_a_folder_whose_making_fails_is_not_left_half_made(tmp_path):
    def fail(draft):
        (draft / "half").touch()
        raise OSError("full")

    with pytest.raises(OSError, match="full"):
        folders.make_once(tmp_path / "game-0123456789ab", fail)
    assert list(tmp_path.iterdir()) == []


def test_of_two_builds_that_make_one_folder_the_first_to_finish_stands(tmp_path):
    def overtaken(draft):
        (draft / "slow").touch()
        folders.make_once(tmp_path / "game-0123456789ab", lambda other: (other / "quick").touch())

    folders.make_once(tmp_path / "game-0123456789ab", overtaken)
    assert [path.name for path in tmp_path.rglob("*")] == ["game-0123456789ab", "quick"]


def test_only_old_folders_of_our_own_are_removed(tmp_path):
    for name in "game-0123456789ab", "game-ba9876543210", "photos":
        (tmp_path / name).mkdir()
        os.utime(tmp_path / name, (0, 0))
    folders.make_once(tmp_path / "game-ba9876543210", pytest.fail)
    folders.remove_unused(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game-ba9876543210", "photos"]


@pytest.mark.browser
def test_the_list_names_every_file_and_the_start_needs_at_most_7_2_megabytes(site):
    files = folders.read_files(site.folder)
    assert sorted(files) == sorted([*listing(site.folder)["files"], "files.json"])
    unhashed = [name for name in files if not folders.HASHED.match(name)]
    assert sorted(unhashed) == ["files.json", "index.html", "service-worker.js"]
    at_start = [
        data for name, data in files.items() if not name.endswith((".ogg", ".wav", ".mo", ".png", ".txt"))
    ]
    assert sum(len(gzip.compress(data, 6)) for data in at_start) <= 7_200_000
    [licences] = site.folder.glob("*/licences.txt")
    for owner in "Pyodide", "Python", "Emscripten", "msgspec", "segno", "font-source-sans-pro":
        assert f"===== {owner} =====" in licences.read_text("utf-8")


@pytest.mark.browser
def test_the_command_serves_the_site_and_opens_it(site, tmp_path):
    opener = f"{sys.executable} -c \"import sys; print('opened', sys.argv[1], flush=True)\" %s"
    command = [sys.executable, "-m", "parlour", "web", "--port", "0"]
    with subprocess.Popen(
        command, env=os.environ | {"BROWSER": opener}, stdout=subprocess.PIPE, text=True
    ) as run:
        try:
            [address] = re.findall(r"http://127.0.0.1:\d+/", run.stdout.readline())
            assert run.stdout.readline() == f"opened {address}\n"
            with urlopen(address) as answer:
                assert b"<title>Parlour</title>" in answer.read()
        finally:
            run.terminate()


@pytest.mark.browser
def test_every_module_that_a_screen_may_ask_for_can_be_imported(tab):
    tab.run("""
import importlib, pathlib, segno, tomlkit
for package in "ui", "store", "war", "tetraswap":
    for file in pathlib.Path("/program/parlour", package).rglob("[!_]*.pyc"):
        importlib.import_module(".".join(file.with_suffix("").parts[2:]))
""")
    assert tab.value("len(segno.make('Parlour', micro=False).matrix)") == 21


@pytest.mark.browser
def test_a_reload_over_plain_http_fetches_only_the_page(browser, site, tmp_path):
    """This needs a profile on the disk. A cache in memory is too small for the runtime."""
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path, executable_path=shutil.which("chromium"), args=FLAGS) as player:
        tab = BrowserTab(player, site.plain_address)
        assert not tab.page.evaluate("isSecureContext")
        tab.reload()
        entries = tab.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.toJSON())")
    at_start = [entry for entry in entries if not entry["name"].endswith(".wav")]
    assert any(entry["name"].endswith(".wasm") for entry in at_start)
    assert [entry["name"] for entry in at_start if entry["transferSize"]] == []


@pytest.mark.browser
def test_after_one_visit_it_starts_with_no_server_and_can_be_installed(new_player, site):
    player = new_player()
    with served() as own:
        tab = BrowserTab(player, own.address)
        wait_until_kept(tab, own.folder)
        session = player.new_cdp_session(tab.page)
        obstacles = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
        session.send("Network.clearBrowserCache")
        tab.page.close()
    tab = BrowserTab(player, f"{own.address}?from=home")
    tab.press("Play War")
    assert tab.screen == "WarScreen"
    assert tab.errors == []


@pytest.mark.browser
def test_a_new_version_takes_over_at_a_later_start_and_only_when_it_is_whole(new_player, site, monkeypatch):
    with served() as own:
        tab = BrowserTab(new_player(), own.address)
        wait_until_kept(tab, own.folder)
        old, old_scripts = version(tab), next(own.folder.glob("game-*"))
        scripts = contents.scripts()
        scripts["tab.js"] += b"Object.assign(window, { isNew: true });"
        monkeypatch.setattr(contents, "scripts", lambda: scripts)
        build_site(own.folder)
        shutil.rmtree(old_scripts)
        [program] = own.folder.glob("game-*/program.bin.wasm")
        program.rename(late := own.folder / "late")
        update = """async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            while (registration.installing) await new Promise(done => setTimeout(done, 50));
        }"""
        tab.page.evaluate(update)
        tab.reload()
        assert (version(tab), tab.page.evaluate("window.isNew")) == (old, None)

        late.rename(program)
        tab.press("Play War")
        tab.page.evaluate(update)
        tab.page.evaluate(update)  # The first may have joined one that began while the file was missing.
        wait_until_kept(tab, own.folder)
        assert (tab.screen, tab.page.evaluate("window.isNew")) == ("WarScreen", None)
        tab.reload()
        assert (version(tab), tab.page.evaluate("window.isNew")) == (listing(own.folder)["version"], True)


@pytest.mark.browser
def test_a_link_that_needs_a_newer_version_brings_it_and_opens_there(new_player, site, monkeypatch):
    with served() as own:
        tab = BrowserTab(new_player(), own.address)
        wait_until_kept(tab, own.folder)
        old = version(tab)
        tab.page.goto(f"{own.address}#chess/e4")
        tab.wait_until("'newer Parlour' in js.document.body.textContent")
        assert version(tab) == old

        scripts = contents.scripts()  # The new version takes that link for one that the old could open.
        scripts["tab.js"] += b"history.replaceState(null, '', location.href.replace('chess/e4', 'war/3/7'));"
        monkeypatch.setattr(contents, "scripts", lambda: scripts)
        build_site(own.folder)
        tab.page.goto(f"{own.address}#chess/e4")
        expect(tab.page).to_have_title(re.compile("^War"), timeout=60_000)
        assert version(tab) == listing(own.folder)["version"] != old


@pytest.mark.browser
@pytest.mark.parametrize(
    "lost", ["*.asm.wasm", "library.zip.wasm", "program.bin.wasm", "Bold.ttf", "mirror.js"]
)
def test_a_start_that_fails_says_so_and_can_be_tried_again(new_player, site, lost):
    page = new_player().new_page()
    page.route(f"**/{lost}", lambda route: route.fulfill(status=404))
    page.goto(site.address)
    expect(page.get_by_text("Parlour could not start")).to_be_visible(timeout=30_000)
    expect(page.get_by_role("progressbar")).to_be_hidden()
    if lost == "*.asm.wasm":
        page.unroute_all()
        page.get_by_role("button", name="Start again").click()
        expect(page.get_by_role("button", name="Play War", exact=True)).to_be_attached(timeout=60_000)


@pytest.mark.browser
def test_a_progress_bar_shows_before_python_has_come(new_player, site):
    page = new_player().new_page()
    page.route("**/*.asm.wasm", lambda route: None)
    page.goto(site.address)
    page.wait_for_function("progress.position > 0.1")
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    assert page.evaluate("progress.position") < 0.5


@pytest.mark.browser
def test_a_crash_says_so_and_keeps_the_game(new_player, site):
    tab = BrowserTab(new_player(), site.address)
    tab.press("Play War")
    tab.page.mouse.move(1, 1)
    tab.wait_until("navigator.top.pacing.steps >= 3")
    tab.run("navigator.top.draw = lambda canvas: 1 / 0")
    expect(tab.page.get_by_text("Sorry, Parlour has crashed")).to_be_visible()
    assert "ZeroDivisionError" in tab.page.locator("#details").text_content()
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Start again").click()
    tab.wait_for_start()
    expect(tab.control("Your games (1 unfinished)")).to_be_attached()


@pytest.mark.browser
@pytest.mark.parametrize("name", ["*.asm.wasm", "library.zip.wasm", "program.bin.wasm", "main.js"])
def test_a_short_file_in_the_browsers_cache_is_replaced_unaided(browser, tmp_path, name):
    launch = browser.browser_type.launch_persistent_context  # for a cache that is large enough
    with served() as own, launch(tmp_path, executable_path=shutil.which("chromium"), args=FLAGS) as player:
        [path] = own.folder.glob(f"*/{name}")
        whole, page = path.read_bytes(), player.new_page()
        path.write_bytes(whole[: len(whole) // 2])
        page.goto(own.plain_address)
        expect(page.get_by_text("Parlour could not start")).to_be_visible(timeout=30_000)
        path.write_bytes(whole)
        page.goto(own.plain_address)
        expect(page.get_by_role("button", name="Play War", exact=True)).to_be_attached(timeout=60_000)


@pytest.mark.browser
def test_the_service_worker_keeps_no_short_file_and_mends_its_cache(new_player):
    each_cache = "async () => { for (const name of await caches.keys()) await ACTION; }"
    spoil = "(await caches.open(name)).put(PROGRAM, new Response('short'))"
    player = new_player()
    with served() as own:
        path = next(own.folder.rglob("*.ogg"))  # The page starts without the music, but the worker needs it.
        whole, [program] = path.read_bytes(), own.folder.glob("*/program.bin.wasm")
        path.write_bytes(whole[:100])
        tab = BrowserTab(player, own.address)
        tab.page.wait_for_timeout(2000)
        assert tab.page.evaluate("file => caches.match(file)", str(path.relative_to(own.folder))) is None
        path.write_bytes(whole)
        for damage in (
            "0",
            spoil.replace("PROGRAM", repr(str(program.relative_to(own.folder)))),
            "caches.delete(name)",
        ):
            tab.page.evaluate(each_cache.replace("ACTION", damage))
            tab.reload()
            wait_until_kept(tab, own.folder)
        tab.devtools.send("Network.clearBrowserCache")
    tab.reload()
    tab.press("Play War")


@pytest.mark.browser
@pytest.mark.parametrize(
    "refusal",
    [
        "delete window.WebAssembly",
        "WebAssembly.instantiateStreaming = async () => { throw new WebAssembly.CompileError(); }",
    ],
)
def test_a_browser_that_refuses_the_webassembly_is_told_so_at_once(new_player, site, refusal):
    page = new_player().new_page()
    page.add_init_script(refusal)
    page.goto(site.address)
    expect(page.get_by_text("This browser cannot run Parlour")).to_be_visible(timeout=20_000)
    expect(page.get_by_text("Check your connection")).to_be_hidden()
