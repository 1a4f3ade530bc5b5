"""What 10,000 stored games cost in Chromium, as a part of `benchmarks.browser`.

Times are those that the page's thread spends on the processor, so that other programs disturb them less.
"""

from collections.abc import Callable
from functools import partial
from statistics import median

from playwright.sync_api import Browser

from tools.browser import BrowserTab, ServedSite, new_context

GAMES = 10_000
STARTS = 3
SAVES = 30

# The store does not replay a game, so random keys, at six a second, stand in for play.
PREPARE = """
from datetime import date
from random import Random
from parlour.tetraswap.commands import Key
from parlour.tetraswap.match import MatchResult
from parlour.tetraswap.modes import daily_setup, timed_setup
from parlour.tetraswap.replay.recording import Entry, Recording
from parlour.tetraswap.score import Tally

games, chance = services.data.games, Random(1)
slot = games.slot()
entries = tuple(Entry(tick, 0, chance.choice(list(Key))) for tick in range(0, 20 * 3600, 10))

def game(number, seconds):
    setup = timed_setup(("classic", "rush", "blitz")[number % 3], 1, 1 + number % 5)
    if number % 7 == 0:
        setup = daily_setup(date.fromordinal(739_000 + number).isoformat())
    result = MatchResult(seconds * 60, True, None, (Tally(seconds * 60, number * 37 % 200, 0, 2),))
    return Recording(setup, entries[: seconds * 6], result)
"""
FILL = (
    "for number in range({start}, {start} + 1000): games.slot().finish(game(number, 180), 'Ann', 'RGBY' * 28)"
)
NEXT_GAMES = "usual_game, long_game = game(run, 180), game(1, 1050 + 5 * run)"
JOBS = {
    "nothing, for comparison": "pass",
    "a save, twenty minutes into a game": "slot.save(long_game)",
    "a finished game, with its placing": "games.placing(games.slot().finish(usual_game, 'Ann'))",
    "a setting": "services.settings.volume = run; services.data.flush()",
}


def storage(browser: Browser, site: ServedSite) -> None:
    """The start, and each kind of save."""
    tab = BrowserTab(new_context(browser), site.plain_address)
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def clock() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(1000 * metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

    def cost(job: Callable[[], object]) -> float:
        before = clock()
        job()
        return clock() - before

    def start() -> float:
        tab.reload()
        return clock()  # It begins again with each page.

    empty = median(start() for _ in range(STARTS))
    tab.run(PREPARE)
    tab.run("games.refresh = lambda: None")  # Reading the scores after each game would only slow the filling.
    for first in range(0, GAMES, 1000):
        tab.run(FILL.format(start=first))
        tab.wait_until("not services.data.outbox.unsaved")
    full = median(start() for _ in range(STARTS))
    print(f"  the start: {empty:.0f} ms with no games, {full:.0f} ms with {GAMES:,}")
    print(f"  WebAssembly then has {tab.evaluate('parlour.pyodide._module.HEAP8.length') / 1e6:.0f} MB")
    tab.press("Settings")  # a still screen
    tab.run(PREPARE)
    for name, code in JOBS.items():
        costs = []
        for run in range(SAVES):
            tab.run(f"run = {run}; {NEXT_GAMES}")
            tab.wait_until("not services.data.outbox.unsaved")
            costs.append(cost(partial(tab.run, code)))
        print(f"  {name}: median {median(costs):.1f} ms, worst {max(costs):.1f} ms")
