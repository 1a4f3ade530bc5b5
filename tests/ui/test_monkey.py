"""Random input in every scene, which runs only with PARLOUR_SWEEP=1. `tools/monkey.py` makes long runs."""

import os

import pytest

from tools.app_driver import bundled_sdl
from tools.monkey import Monkey, all_screens


@pytest.mark.skipif(not os.environ.get("PARLOUR_SWEEP"), reason="set PARLOUR_SWEEP=1")
@pytest.mark.skipif(not bundled_sdl(), reason="pygame's own SDL was not found")
def test_random_input_reaches_every_screen_without_a_crash_or_a_dead_end(tmp_path):
    monkey = Monkey(tmp_path, seed=0)
    monkey.tour(events=12)
    assert set(monkey.reached) == all_screens()
