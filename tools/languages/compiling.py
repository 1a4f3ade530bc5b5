"""Compiling the catalogues for gettext. This needs only Babel, so that a build can run it."""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

PACKAGE = Path(__file__).parents[2] / "src" / "parlour"
FOLDER = PACKAGE / "res" / "languages"


def read(path: Path) -> Catalog:
    """A catalogue as a translator edits it."""
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    """A catalogue as gettext reads it."""
    result = BytesIO()
    write_mo(result, catalogue)
    return result.getvalue()


def compile_all() -> None:
    """Write a `.mo` file beside each `.po` file."""
    for path in FOLDER.glob("*.po"):
        path.with_suffix(".mo").write_bytes(compiled(read(path)))
