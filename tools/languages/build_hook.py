"""Has every build and every installation compile the translations."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileLanguages(BuildHookInterface):
    """Hatchling finds this class through `pyproject.toml`."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Compile the catalogues. A build cannot import from the checkout, so the module is run by path."""
        runpy.run_path(str(Path(__file__).with_name("compiling.py")))["compile_all"]()
