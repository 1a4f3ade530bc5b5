"""How fast War's simulator plays, on one core.

    uv run --extra stats python benchmarks/war_simulator.py [--games N] [--against PROGRAM]

Times are processor time, so a busy machine matters little. They cover dealing, playing and tallying,
but not start-up. `PROGRAM GAMES` must play the same two-player deals, and print JSON with
`rounds_per_second`. It takes turns with the simulator, and the best of each one's runs counts.
"""

import argparse
import json
import subprocess
import time

from parlour.simulate.war.run import run
from parlour.war import Deal, Rules
from parlour.war.study.plan import WarStudy
from parlour.war.study.tally import Totals

REPEATS = 5
STANDARD = WarStudy(Deal.from_seed(0), Rules())
# Each with how many times fewer games it plays, so that all take about as long.
OTHERS = {
    "3 players": (WarStudy(Deal.from_seed(0, 3), Rules()), 4),
    "4 players": (WarStudy(Deal.from_seed(0, 4), Rules()), 4),
    "2 players, --short loses": (WarStudy(Deal.from_seed(0), Rules(short="loses")), 20),
    "2 players, --pickup shuffle": (WarStudy(Deal.from_seed(0), Rules(pickup="shuffle")), 20),
    "2 players, --pickup seat": (WarStudy(Deal.from_seed(0), Rules(pickup="seat")), 200),
}


def simulate(study: WarStudy, games: int) -> tuple[float, float]:
    """Rounds a second and games a second, as the command plays them."""
    total, start = Totals(), time.process_time()
    for tally, _ in run(study, range(games), jobs=1):
        total.add(tally)
    seconds = time.process_time() - start
    return total.rounds_played / seconds, games / seconds


def ordinary(games: int) -> tuple[float, float]:
    """The same figures for the ordinary rules."""
    start = time.process_time()
    total = Totals.of(map(STANDARD.result, range(games)))
    seconds = time.process_time() - start
    return total.rounds_played / seconds, games / seconds


def rival(program: str, games: int) -> float:
    """The other program's rounds a second."""
    return json.loads(subprocess.check_output([program, str(games)]))["rounds_per_second"]


def show(name: str, rounds: float, games: float, theirs: float) -> None:
    """Print a row of the table, with the ratio to the other program's rounds a second if there is one."""
    ratio = f"{rounds / theirs:8.2f} times the other program" if theirs else ""
    print(f"{name:30}{rounds / 1e6:9.2f} million rounds/s{games:12,.0f} games/s{ratio}")


def main() -> None:
    """Measure and print."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--against", metavar="PROGRAM")
    arguments = parser.parse_args()

    simulate(STANDARD, 1)  # load or compile the kernel
    ours, theirs = [], []
    for _ in range(REPEATS):
        ours.append(simulate(STANDARD, arguments.games))
        if arguments.against:
            theirs.append(rival(arguments.against, arguments.games))
    best = max(theirs, default=0)
    show("2 players", *max(ours), best)
    for name, (study, fewer) in OTHERS.items():
        show(name, *max(simulate(study, max(arguments.games // fewer, 1)) for _ in range(REPEATS)), best)
    show("2 players, ordinary rules", *ordinary(200), best)
    if best:
        print(f"The other program: {best / 1e6:.2f} million rounds/s")


if __name__ == "__main__":
    main()
