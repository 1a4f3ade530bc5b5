"""Running a study: its seeds are cut into chunks, which the cores play and tally."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import partial

from parlour.simulate.pool import in_order
from parlour.war.game import ROUND_LIMIT
from parlour.war.study.plan import GameResult, WarStudy
from parlour.war.study.tally import Totals

Chunk = tuple[Totals, Iterable[GameResult]]

# About this many rounds make a chunk: enough to be worth handing out, but soon done after Ctrl+C.
_KERNEL_ROUNDS = 5_000_000
_ORDINARY_ROUNDS = 20_000
_MOST_GAMES = 20_000


class _ChunkSizer:
    """A chunk's size, from the `games` and `rounds` so far, since house rules change a game's length."""

    def __init__(self) -> None:
        self.games, self.rounds = 1, ROUND_LIMIT  # assuming the worst keeps the first chunks small

    def cut(self, seeds: range, rounds: int) -> Iterator[range]:
        """Cut the seeds into chunks of about `rounds` rounds."""
        while seeds:
            games = min(1 + rounds * self.games // self.rounds, _MOST_GAMES)
            yield seeds[:games]
            seeds = seeds[games:]


def has_kernel() -> bool:
    """Whether the `stats` extra is installed and works."""
    try:
        import parlour.simulate.war.kernel  # noqa: F401
    except ImportError:
        return False
    return True


def run(study: WarStudy, seeds: range, jobs: int) -> Generator[Chunk, None, None]:
    """Play the games of `seeds`, and yield them in order, a chunk at a time."""
    sizer = _ChunkSizer()
    if has_kernel():
        from parlour.simulate.war.fast import play_chunk

        play_chunk(study, range(0))  # compile here, where Ctrl+C is heard, and not in a worker
        chunks = in_order(partial(play_chunk, study), sizer.cut(seeds, _KERNEL_ROUNDS), jobs, threads=True)
    else:
        chunks = in_order(partial(_play_chunk, study), sizer.cut(seeds, _ORDINARY_ROUNDS), jobs)
    with closing(chunks):
        for tally, results in chunks:
            sizer.games += tally.games
            sizer.rounds += tally.rounds_played
            yield tally, results


def _play_chunk(study: WarStudy, seeds: range) -> Chunk:
    results = [study.result(seed) for seed in seeds]
    return Totals.of(results), results
