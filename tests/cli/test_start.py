"""What keeps the start short. Its time is measured in `benchmarks/launch.py`."""

import subprocess
import sys


def test_opening_the_window_imports_no_library_that_only_a_report_needs():
    code = "import sys, parlour.cli.war, parlour.platforms.desktop.start; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "parlour.ui.menus.launcher" in loaded
    assert not {"rich", "numpy", "multiprocessing", "aiohttp"}.intersection(loaded)
