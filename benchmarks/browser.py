"""How light the site is, in Chromium over loopback. `docs/reference/figures.md` gives the method."""

import gzip
from statistics import median, quantiles
from zipfile import ZipFile

import click
from playwright.sync_api import Browser

from benchmarks.browser_storage import storage
from parlour.platforms.browser.building import archives, contents, toolchain
from parlour.platforms.browser.building.folders import write_files
from parlour.platforms.browser.building.site import build_site
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.ui.menus.launcher import LIVELY_SECONDS
from tools.browser import BrowserTab, ServedSite, chromium, new_context, served

STARTS = 9
WARM_UP = 4  # seconds; the countdown is over by then
WATCHED = 20  # seconds
SLOWDOWN = 4

BARE_PAGE = """<script type="module">
    import { loadPyodide } from "./pyodide.mjs";
    const lockFileContents = JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} });
    (await loadPyodide({ indexURL: new URL(".", location.href).href, lockFileContents })).runPython("1");
    performance.mark("first-picture");
</script>"""
FIRST_PICTURE = "performance.getEntriesByName('first-picture')[0]?.startTime"
FETCHED = f"performance.getEntriesByType('resource').filter(file => file.startTime < {FIRST_PICTURE})"

# From here on the page notes how long each frame takes, and counts the calls that paint.
PROBE = """
import time
from parlour.tetraswap.modes import timed_setup
from parlour.ui.toolkit.input.inputs import Action, Press
from parlour.war import Deal, Game

costs, paintings = [], []
painter = services.platform.painter

def timed_frame(*arguments, frame=app.frame):
    start = time.perf_counter()
    moving = frame(*arguments)
    costs.append(1000 * (time.perf_counter() - start))
    return moving

def counted_send(*arguments, send=painter._send):
    paintings.append(send(*arguments))

app.frame, painter._send = timed_frame, counted_send
"""
VERSUS = 'shell.go_to(timed_setup("versus", 5, 5, players=("hard", "hard")))'
BEGIN_PUZZLES = """
from parlour.store.games.overview import PuzzleGrade
from parlour.ui.destinations import Place

navigator.go_home()
services.data.bookmarks.in_hand = None
services.data.endless._own = PuzzleGrade(tries=100, hundredths=100 * grade)
begun = time.monotonic()
shell.go_to(Place.ENDLESS)
"""
# War and Tetraswap in turn, each to its end, with a frame drawn now and then.
PLAY_A_GAME = """
shell.go_to(Game(Deal.from_seed(number, 4)) if number % 2 else timed_setup("rush", number, 5))
while "game over" not in shell.title:
    for _ in range(40):
        shell.update(0.1)
    painter.repaint(shell.draw())
    shell.handle(Press(Action.LAST))
"""


def probed(browser: Browser, site: ServedSite) -> BrowserTab:
    """A new player's tab, with `PROBE` in it."""
    tab = BrowserTab(new_context(browser), site.plain_address)
    tab.run(PROBE)
    return tab


def watch(tab: BrowserTab, seconds: float) -> tuple[list[float], int]:
    """The cost of each frame over some time, and how many times the page painted."""
    tab.run("costs.clear(); paintings.clear()")
    tab.page.wait_for_timeout(seconds * 1000)
    costs, paintings = tab.value("costs, len(paintings)")
    return costs, paintings


def start(browser: Browser, site: ServedSite) -> None:
    """A first visit, in turns with one to a bare Pyodide whose whole library is bytecode."""
    with ZipFile(toolchain.pyodide_folder() / "python_stdlib.zip") as archive:
        library = {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
    bare = {
        "index.html": BARE_PAGE.encode(),
        "python_stdlib.zip": archives.zipped(toolchain.compiled(library)),
    }
    write_files(contents.runtime() | bare, site.folder / "bare")

    def visit(address: str) -> tuple[float, list[str]]:
        with new_context(browser) as context:
            page = context.new_page()
            page.goto(address)
            shown_at = page.wait_for_function(FIRST_PICTURE, polling=500).json_value()
            return shown_at, page.evaluate(f"{FETCHED}.map(file => file.name)")

    visits = [(visit(f"{site.address}bare/"), visit(site.address)) for _ in range(STARTS)]
    alone, whole = (median(shown_at for shown_at, _ in some) for some in zip(*visits, strict=True))
    files = {"index.html", *(address.removeprefix(site.address) for address in visits[0][1][1])}
    build_site(site.folder, brotli=True)
    size = sum(len(gzip.compress((site.folder / name).read_bytes())) for name in files)
    forms = (site.folder.glob(f"{name}*") for name in files)  # each file, and any `.br` beside it
    least = sum(min(form.stat().st_size for form in each) for each in forms)
    print(f"  a bare Pyodide {alone:.0f} ms, the first picture {whole:.0f} ms: {whole / alone:.2f} times")
    print(
        f"  {len(files)} files come before it, {size / 1e6:.2f} MB with gzip, {least / 1e6:.2f} with brotli"
    )


def versus(browser: Browser, site: ServedSite) -> None:
    """Two bots, at the processor's full speed and then at a quarter of it."""
    for slowdown in 1, SLOWDOWN:
        tab = probed(browser, site)
        tab.page.context.new_cdp_session(tab.page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        tab.run(VERSUS)
        watch(tab, WARM_UP)
        clocks = "navigator.top.match.ticks, time.monotonic()"
        before, (costs, _), after = tab.value(clocks), watch(tab, WATCHED), tab.value(clocks)
        pace = (after[0] - before[0]) / TICKS_PER_SECOND / (after[1] - before[1])
        times = f"median {median(costs):.1f} ms, 99% {quantiles(costs, n=100)[98]:.1f} ms"
        print(
            f"  1/{slowdown} speed: {len(costs) / WATCHED:.0f} frames a second, {times}, {pace:.1%} of pace"
        )
        tab.page.context.close()


def puzzles(browser: Browser, site: ServedSite) -> None:
    """At a quarter of the speed, the wait for a first endless puzzle, and frames while the next are made."""
    tab = probed(browser, site)
    tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for grade in 1, 10, 20:
        tab.run(f"grade = {grade}{BEGIN_PUZZLES}")
        tab.wait_until("type(navigator.top).__name__ == 'PuzzleScreen'", seconds=600)
        wait = tab.value("time.monotonic() - begun")
        tab.run("services.data.endless._searches.clear()")  # so that there is work to watch
        costs, _ = watch(tab, WATCHED / 2)
        times = f"median {median(costs):.0f} ms, longest {max(costs):.0f} ms"
        print(f"  grade {grade}: ready after {wait:.1f} s, and then frames of {times}")


def still(browser: Browser, site: ServedSite) -> None:
    """Screens on which nothing moves. The launcher's pictures come to rest after a while."""
    tab = probed(browser, site)
    screens = {
        "launcher": ("pass", LIVELY_SECONDS),
        "Tetraswap paused": ('shell.go_to(timed_setup("classic", 1)); shell.handle(Press(Action.BACK))', 0),
        "War held": ("shell.go_to(Game(Deal.from_seed(1, 2))); navigator.top.pacing.pause()", 0),
    }
    for name, (code, lively) in screens.items():
        tab.run(code)
        watch(tab, lively + WARM_UP)
        costs, paintings = watch(tab, 5)
        print(f"  {name:22}{paintings} paintings in {len(costs)} frames, {sum(costs) / 5000:.1%} of a core")


def memory(browser: Browser, site: ServedSite) -> None:
    """Python's memory, the page's own, and the pictures that are kept, over 100 games."""
    tab = probed(browser, site)
    devtools = tab.page.context.new_cdp_session(tab.page)
    for number in range(1, 101):
        tab.run(f"number = {number}\n{PLAY_A_GAME}")
        if number in (20, 60, 100):
            tab.run("costs.clear(); paintings.clear()")
            devtools.send("HeapProfiler.collectGarbage")
            sizes = {
                "WebAssembly": tab.evaluate("parlour.pyodide._module.HEAP8.length"),
                "JavaScript": devtools.send("Runtime.getHeapUsage")["usedSize"],
                "pictures": 4 * tab.value("painter._images._pixels"),
            }
            told = ", ".join(f"{name} {size / 1e6:.1f} MB" for name, size in sizes.items())
            print(f"  after {number} games: {told}")


PARTS = {part.__name__: part for part in (start, versus, puzzles, still, memory, storage)}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def main(parts: tuple[str, ...]) -> None:
    """Measure the PARTS, or everything."""
    with served() as site:
        for name in parts or PARTS:
            print(name, flush=True)
            with chromium() as browser:
                PARTS[name](browser, site)


if __name__ == "__main__":
    main()
