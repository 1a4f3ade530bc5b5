"""A pair comes every X milliseconds, and every two minutes X falls to three quarters of what it was.

`Timing.interval` is X. It has no lower limit, so every player loses in the end.
"""

from fractions import Fraction

from msgspec import Struct, field, to_builtins

from parlour.tetraswap.board import MAX_HEIGHT, MAX_WIDTH

TICKS_PER_SECOND = 60
# Heights are whole numbers, counted in parts of a row, so that every machine plays the same game.
ROW = 3600

# A timing can come from a stranger's recording. Inside these bounds every game is quick to replay.
_BOUNDS = {
    "width": (2, MAX_WIDTH),
    "height": (2, MAX_HEIGHT),
    "interval_ms": (100, 60_000),
    "speed_up_ticks": (600, 216_000),
    "speed_up_percent": (50, 100),
    "head_start": (0, 20),
    "pair_speed": (1, 60),
    "drop_speed": (1, 60),
    "flash_ticks": (1, 600),
    "wait_ticks": (1, 600),
    "longest_wait_ticks": (1, 600),
    "threat_ticks": (1, 600),
}


class Timing(Struct, frozen=True):
    """Every number that shapes a timed game. The defaults are the standard game."""

    width: int = 8
    height: int = 14
    interval_ms: int = 2000  # the time from one pair to the next, at first; the manual calls it X
    speed_up_ticks: int = 120 * TICKS_PER_SECOND
    speed_up_percent: int = 75  # what a speed-up leaves of the interval
    first_stage: int = field(default=0, name="head_start")  # the speed-ups in force when the game begins
    pair_speed: int = 4  # rows a second, at first
    drop_speed: int = 20  # rows a second, for what a clear lets fall
    flash_ticks: int = 24
    wait_ticks: int = 1 * TICKS_PER_SECOND  # how long a pair may wait for room before the game is lost
    longest_wait_ticks: int = 3 * TICKS_PER_SECOND  # the same, while a clear is under way
    threat_ticks: int = 3 * TICKS_PER_SECOND  # in versus, the warning before an attack enters

    def __post_init__(self) -> None:
        for name, value in to_builtins(self).items():
            least, most = _BOUNDS[name]
            if not least <= value <= most:
                raise ValueError(f"the rule {name} is from {least} to {most}")

    def stage(self, tick: int | Fraction) -> int:
        """How many speed-ups are in force at a moment of play."""
        return self.first_stage + tick // self.speed_up_ticks

    def interval(self, stage: int) -> Fraction:
        """X: the exact milliseconds between pairs."""
        return self.interval_ms * Fraction(self.speed_up_percent, 100) ** stage

    def speeds(self, stage: int) -> tuple[int, int]:
        """How far a pair falls in one tick, and how far an element that a clear let drop."""
        rows_per_second = self.pair_speed * self.interval_ms / self.interval(stage)
        pair = min(ROW, round(ROW * rows_per_second / TICKS_PER_SECOND))
        return pair, max(pair, ROW * self.drop_speed // TICKS_PER_SECOND)
