"""How long it takes to resume twenty minutes of Tetraswap: `python benchmarks/resume.py`.

Resuming is opening the player's folder, reading the save and playing all its ticks again.
The exit status is 1 if that takes a second or more.
"""

import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from parlour.store.formats import recordings
from parlour.store.player_data import PlayerData
from parlour.tetraswap.modes import timed_setup
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.search.seating import make_bot
from parlour.tetraswap.timing import TICKS_PER_SECOND

TICKS = 20 * 60 * TICKS_PER_SECOND
TARGET_SECONDS = 1.0
RUNS = 7
GENTLER_PERCENT = 85  # on standard rules the bot does not last twenty minutes


def long_game() -> Recording:
    """Twenty minutes of the hard bot's play."""
    setup = timed_setup("classic", seed=1)
    recorder = Recorder(replace(setup, timing=replace(setup.timing, speed_up_percent=GENTLER_PERCENT)))
    match, bot = recorder.match, make_bot(recorder.match.setup, 0, "hard")
    while match.ticks < TICKS:
        if match.over:
            sys.exit(f"The bot lost after only {match.ticks:,} ticks.")
        for command in bot.commands(match.wells[0]):
            recorder.apply(0, command)
        match.tick()
    return recorder.recording()


def time_resuming(folder: Path, game: Recording) -> float:
    """The processor's time for one resumption, in seconds."""
    start = time.process_time()
    (save,) = PlayerData(folder).games.saves()
    recorder = Recorder(save.game)
    seconds = time.process_time() - start
    assert recorder.recording() == game
    return seconds


def main() -> None:
    """Save a long game, resume it several times, and report."""
    game = long_game()
    with tempfile.TemporaryDirectory() as folder:
        with closing(PlayerData(Path(folder))) as home:
            home.games.slot().save(game)
        seconds = [time_resuming(Path(folder), game) for _ in range(RUNS)]
    shapes, size = game.result.tallies[0].shapes, len(recordings.encode(game))
    print(f"{TICKS:,} ticks, {len(game.entries):,} commands, {shapes:,} shapes, {size:,} bytes")
    print(f"Resumed in {median(seconds):.2f} s (median of {RUNS}; slowest {max(seconds):.2f} s)")
    sys.exit(median(seconds) >= TARGET_SECONDS)


if __name__ == "__main__":
    main()
