"""A short run of random input. `tools/monkey.py` makes long ones."""

from contextlib import closing

import pytest

from tools.app_driver import bundled_sdl
from tools.monkey import Monkey, all_screens


@pytest.mark.skipif(not bundled_sdl(), reason="pygame's own SDL was not found")
def test_random_input_reaches_every_screen_without_a_crash_or_a_dead_end(tmp_path):
    with closing(Monkey(tmp_path, seed=0)) as monkey:
        monkey.run(6000)
        for _ in range(10):  # any change of layout alters the monkey's way, and may delay a rare screen
            if set(monkey.reached) != all_screens():
                monkey.run(2000)
    assert set(monkey.reached) == all_screens()
