"""What the wheel holds, and where the lock file sends an installer."""

import re
import subprocess
from pathlib import Path

from parlour import res
from tests.install.conftest import ROOT


def resources(folder: Path) -> dict[Path, bytes]:
    """The files that the program reads. Of a translation that is the compiled form, and not the source."""
    files = (path for path in folder.glob("*/*") if path.parent.name not in ("__pycache__", res.SITE.name))
    return {path.relative_to(folder): path.read_bytes() for path in files if path.suffix != ".po"}


def test_the_wheel_brings_its_own_pictures_sounds_puzzles_decks_and_languages(environment: Path):
    ask = [environment / "bin" / "python", "-I", "-c", "from parlour import res; print(res.FOLDER)"]
    folder = Path(subprocess.check_output(ask, text=True).strip())
    assert folder.is_relative_to(environment)
    assert resources(folder) == resources(res.FOLDER)
    assert {path.stem for path in folder.glob("languages/*.mo")} == {"de", "es", "fr", "ru"}


def test_the_lock_file_names_only_pypi():
    """Locking behind a mirror writes the mirror's address, which nobody else can reach."""
    sources = re.findall(r'(?:registry|url|path) = "([^"]+)"', (ROOT / "uv.lock").read_text(encoding="utf-8"))
    assert sources
    assert all(
        source.startswith(("https://pypi.org/", "https://files.pythonhosted.org/")) for source in sources
    )
