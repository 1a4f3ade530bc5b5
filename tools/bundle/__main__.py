"""Builds dist/Parlour, a folder that plays without Python: `uv run --group bundle python -m tools.bundle`."""

import shutil
import sys
from pathlib import Path

import click
import PyInstaller.__main__

from parlour.net.server.site import Site, SiteError
from parlour.platforms.browser.building.site import build_site
from parlour.platforms.browser.building.toolchain import BuildError
from tools.bundle import icons
from tools.bundle.licences import MissingLicenceError, add_licences

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
WORK = ROOT / "build" / sys.platform
SITE_IN_FOLDER = Path("_internal", "parlour", "res", "site")

# PyInstaller follows import statements, but these packages import some of their modules by name.
WHOLE_PACKAGES = ("parlour",)
# Left out even where they are installed: the stats extra, and what libraries import only if they find it.
LEFT_OUT = (
    *("numba", "numpy", "matplotlib"),
    *("PIL._avif", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk"),
    *("pygments", "setuptools", "pkg_resources", "tkinter", "readline", "_uuid"),
)
# The player's system has these. On Linux, a copy older than theirs keeps their graphics driver from loading.
SYSTEM_LIBRARIES = "libstdc++.so*", "libgcc_s.so*", "ucrtbase.dll", "api-ms-win-*.dll"


def freeze() -> Path:
    """Run PyInstaller. Returns the folder that it made."""
    PyInstaller.__main__.run(
        [
            str(HERE / "start.py"),
            *("--name=parlour", "--noconfirm", "--clean", "--log-level=WARN"),
            *(f"--specpath={WORK}", f"--workpath={WORK}", f"--distpath={WORK / 'frozen'}"),
            *("--collect-data=parlour", "--collect-data=font_source_sans_pro", "--collect-data=grapheme"),
            *(f"--collect-submodules={package}" for package in WHOLE_PACKAGES),
            *(f"--exclude-module={module}" for module in LEFT_OUT),
            *(windows_options() if sys.platform == "win32" else ()),
        ]
    )
    return WORK / "frozen" / "parlour"


def windows_options() -> list[str]:
    """Give the program its icon, and hide the console that a double click would open beside the game."""
    WORK.mkdir(parents=True, exist_ok=True)
    (icon := WORK / "parlour.ico").write_bytes(icons.windows_icon())
    return [f"--icon={icon}", "--hide-console=hide-early"]


def checked_site(given: Path | None) -> Path:
    """The site to carry. The checkout's own is not used, since it may be old or name somebody's server."""
    site = given or WORK / "site"
    try:
        if not given:
            shutil.rmtree(site, ignore_errors=True)
            build_site(site)
        Site(site)
    except (BuildError, SiteError) as error:
        raise click.ClickException(
            f"{error}. With --site, the folder carries one built elsewhere."
        ) from error
    return site


@click.command()
@click.option("--out", "folder", type=click.Path(path_type=Path), default=ROOT / "dist" / "Parlour")
@click.option(
    "--site",
    type=click.Path(path_type=Path),
    envvar="PARLOUR_SITE",
    help="Carry this output of `parlour web --out`, so that no Node.js is needed here.",
)
def main(folder: Path, site: Path | None) -> None:
    """Build the folder afresh."""
    if folder.exists() and not (folder / "_internal").is_dir():
        raise click.ClickException(f"{folder} exists, and is not an earlier build")
    site = checked_site(site)
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(freeze(), folder, symlinks=True, ignore=shutil.ignore_patterns(*SYSTEM_LIBRARIES))
    shutil.rmtree(folder / SITE_IN_FOLDER, ignore_errors=True)
    shutil.copytree(site, folder / SITE_IN_FOLDER)
    shutil.copy(ROOT / "CONTROLS.txt", folder)
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    if sys.platform == "linux":
        shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
        shutil.copy(icons.SOURCE, folder / "parlour.svg")
    try:
        add_licences(folder)
    except MissingLicenceError as error:
        raise click.ClickException(f"{error}, so the folder is not fit to hand out") from error
    print(f"Built {folder}")


if __name__ == "__main__":
    main()
