"""How long it takes to review a game of Tetraswap: `python -m benchmarks.review`.

The review runs in the slices that the window gives it, one a frame. The exit status is 1 if a game takes five
seconds in all, if its first chance needs more than a second's frames, or if a slice is longer than a frame.
"""

import sys
import time
from statistics import median

from benchmarks.resume import long_game
from parlour.tetraswap.modes import timed_setup
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.review.game_review import NODES_PER_FRAME, GameReview
from parlour.tetraswap.search.seating import make_bot
from parlour.tetraswap.timing import TICKS_PER_SECOND
from parlour.words import clock

TARGET_SECONDS, FRAME_SECONDS = 5.0, 1 / 60
RUNS = 3


def easy_game() -> Recording:
    """A whole classic game of the easy bot's."""
    recorder = Recorder(timed_setup("classic", seed=1, players=("easy",)))
    match, bot = recorder.match, make_bot(recorder.match.setup, seat=0)
    while not match.over:
        for command in bot.commands(match.wells[0]):
            recorder.apply(0, command)
        match.tick()
    return recorder.recording()


def time_slices(game: Recording) -> tuple[list[float], int]:
    """The processor's time for each slice, in seconds, and how many slices came before the first chance."""
    review, slices, waited = GameReview(game, seat=0), [], 0
    while not review.finished:
        waited += not review.chances
        start = time.process_time()
        review.advance(NODES_PER_FRAME)
        slices.append(time.process_time() - start)
    return slices, waited


def report(name: str, game: Recording) -> bool:
    """Review a game several times, print the figures, and say whether they meet the targets."""
    runs, (waited, *_) = zip(*(time_slices(game) for _ in range(RUNS)), strict=True)
    total = median(map(sum, runs))
    slices = [median(times) for times in zip(*runs, strict=True)]  # Every run has the same slices.
    print(f"{name}, {clock(game.result.ticks / TICKS_PER_SECOND)}: {total:.2f} s (median of {RUNS})")
    print(f"  {len(slices)} frames, and the first chance in frame {waited}")
    print(f"  A frame's slice: median {median(slices) * 1000:.1f} ms, longest {max(slices) * 1000:.1f} ms")
    return total < TARGET_SECONDS and waited * FRAME_SECONDS <= 1 and max(slices) < FRAME_SECONDS


if __name__ == "__main__":
    met = [report("The easy bot", easy_game()), report("The hard bot", long_game())]
    sys.exit(not all(met))
