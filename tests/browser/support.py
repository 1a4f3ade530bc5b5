"""Games that a test can bring to their end within seconds."""

# One swap at the bottom left makes a shape, and the well then fills within a few pairs.
NEARLY_FULL = "/".join([*["BYPGBYPG", "PGBYPGBY"] * 6, "RGRRRBYP"])


def open_tetraswap(tab, board):
    tab.run(f"""
from parlour.tetraswap.board import Board
from parlour.tetraswap.modes import timed_setup
shell.go_to(timed_setup("classic", 1, board=Board.parse({board!r})))
""")
    tab.wait_until("navigator.top.match.ticks > 0")
