"""Builds dist/Parlour, a folder that plays without Python: `uv run --group bundle python -m tools.bundle`."""

import shutil
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import PyInstaller.__main__
from packaging.requirements import Requirement

from parlour.cli.root import COMMANDS

ROOT = Path(__file__).parent.parent
WORK = ROOT / "build"
FOLDER = ROOT / "dist" / "Parlour"

# Left out even where they are installed: the stats extra, and what libraries import only if they find it.
LEFT_OUT = "numba", "numpy", "matplotlib", "PIL", "pygments", "setuptools", "pkg_resources", "tkinter"
# Every Linux has these, and a copy older than the player's own keeps their graphics driver from loading.
SYSTEM_LIBRARIES = "libstdc++.so*", "libgcc_s.so*"
LICENCE_NAMES = "LICEN", "COPYING", "LGPL"


def freeze() -> Path:
    """Run PyInstaller. Returns the folder that it made."""
    PyInstaller.__main__.run(
        [
            str(ROOT / "tools" / "bundle_start.py"),
            *("--name=parlour", "--noconfirm", "--clean", "--log-level=WARN"),
            *(f"--specpath={WORK}", f"--workpath={WORK}", f"--distpath={WORK / 'frozen'}"),
            *("--collect-data=parlour", "--collect-data=font_source_sans_pro"),
            # PyInstaller follows import statements, but the commands are imported by name.
            *(f"--hidden-import=parlour.cli.{command}" for command in COMMANDS),
            *(f"--exclude-module={module}" for module in LEFT_OUT),
        ]
    )
    return WORK / "frozen" / "parlour"


def dependencies(package: str) -> Iterator[str]:
    """All that a package needs on this system, directly or not, without its extras."""
    for need in map(Requirement, metadata.requires(package) or []):
        if not need.marker or need.marker.evaluate({"extra": ""}):
            yield need.name
            yield from dependencies(need.name)


def licences(package: str) -> list[Path]:
    """The licence files that were installed with a package."""
    files = metadata.files(package) or []
    return [Path(file.locate()) for file in files if file.name.upper().startswith(LICENCE_NAMES)]


def python_licences() -> list[Path]:
    """Python's licence is beside its library, or on Windows at the top of its installation."""
    places = sysconfig.get_path("stdlib"), sys.base_prefix
    return [path for place in places for path in Path(place).glob("LICENSE.txt")]


def add_papers() -> None:
    """Put the controls and every licence where a player will see them."""
    shutil.copy(ROOT / "CONTROLS.txt", FOLDER)
    shutil.copy(ROOT / "LICENSE", FOLDER / "LICENSE.txt")
    owners = {"python": python_licences()} | {name: licences(name) for name in dependencies("parlour")}
    for owner, paths in owners.items():
        if not paths:
            sys.exit(f"{owner} was installed without its licence, so the folder is not fit to hand out")
        (folder := FOLDER / "licences" / owner).mkdir(parents=True)
        for path in paths:
            shutil.copy(path, folder)


def main() -> None:
    """Build the folder afresh."""
    shutil.rmtree(FOLDER, ignore_errors=True)
    shutil.copytree(freeze(), FOLDER, symlinks=True, ignore=shutil.ignore_patterns(*SYSTEM_LIBRARIES))
    add_papers()
    print(f"Built {FOLDER}")


if __name__ == "__main__":
    main()
