"""What goes into the site: which of our files, and of the libraries'."""

import os
import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import font_source_sans_pro

import parlour
from parlour import res
from parlour.platforms.browser.building.folders import Files, read_files
from parlour.platforms.browser.building.toolchain import CHECKOUT, HERE, pyodide_folder, wheels_folder

PACKAGE = Path(parlour.__file__).parent
BROWSER = HERE.parent
PAGE = BROWSER / "page"

PURE_LIBRARIES = "graphemeu", "segno", "tomlkit", "typing-extensions"  # copied from this installation
FONT_WEIGHTS = "Regular", "Semibold", "Bold", "Black"
RUNTIME_FILES = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
COMPILED_INTO_PYODIDE = "bzip2", "Expat", "libffi", "mpdecimal", "SQLite", "XZ", "zlib", "Zstandard"

# The parts of our package that Python in a page has no use for. The page fetches what is in `media`.
DESKTOP_ONLY = {
    *("cli", "simulate", "platforms/desktop", "platforms/browser/building", "platforms/browser/page"),
    *("res/site", "res/sounds", "res/music", "res/languages"),
}
# What the loading page and a home screen show.
FIRST_PICTURES = "icon", "AS", "back", "red", "blue", "yellow"


def runtime() -> Files:
    """Pyodide itself."""
    return {name: (pyodide_folder() / name).read_bytes() for name in RUNTIME_FILES}


def program() -> Files:
    """Our package and its libraries, as they lie on Python's path."""
    files = {f"parlour/{path.relative_to(PACKAGE).as_posix()}": path.read_bytes() for path in _own_files()}
    files |= read_files(wheels_folder())
    for library in PURE_LIBRARIES:
        files |= {str(path): path.read_binary() for path in metadata.files(library) or () if _is_code(path)}
    return {name: data for name, data in files.items() if _is_code(Path(name))}


def scripts() -> Files:
    """The JavaScript. The service worker is not among it, since that has to lie at the site's root."""
    files = read_files(BROWSER, "*.js") | read_files(PAGE, "*.js")
    del files["service-worker.js"]
    return files


def media() -> Files:
    """The typeface, the sounds, the music, the languages, and the pictures that need no Python."""
    fonts = Path(font_source_sans_pro.font_directory)
    return {
        **{f"{weight}.ttf": (fonts / f"SourceSansPro-{weight}.ttf").read_bytes() for weight in FONT_WEIGHTS},
        **read_files(res.FOLDER, "sounds/*.wav"),
        **read_files(res.FOLDER, "music/*.ogg"),
        **read_files(res.FOLDER, "languages/*.mo"),
        **{f"{name}.svg": (res.FOLDER / "pictures" / f"{name}.svg").read_bytes() for name in FIRST_PICTURES},
        **read_files(PAGE, "*.png"),
        **read_files(PAGE, "manifest.json"),
        "licences.txt": _licences(),
    }


def _licences() -> bytes:
    texts = {
        "Parlour": CHECKOUT / "LICENSE",
        **{path.stem: path for path in sorted((HERE / "licences").iterdir())},
        **{name: CHECKOUT / f"tools/bundle/licence_texts/{name}.txt" for name in COMPILED_INTO_PYODIDE},
        "msgspec": next(wheels_folder().glob("msgspec-*/licenses/*")),
        **{library: _licence_of(library) for library in (*PURE_LIBRARIES, "font-source-sans-pro")},
    }
    return b"\n\n".join(
        f"===== {name} =====\n\n".encode() + path.read_bytes() for name, path in texts.items()
    )


def _licence_of(library: str) -> Path:
    return next(
        Path(path.locate()) for path in metadata.files(library) or () if path.name.startswith("LICEN")
    )


def _own_files() -> Iterator[Path]:
    """This never enters a folder that is left out, since another build may be changing the site."""
    for folder, subfolders, names in os.walk(PACKAGE):
        inside = Path(folder).relative_to(PACKAGE)
        subfolders[:] = sorted(name for name in subfolders if (inside / name).as_posix() not in DESKTOP_ONLY)
        yield from (Path(folder, name) for name in sorted(names) if _is_code(inside / name))


def _is_code(path: os.PathLike[str]) -> bool:
    """Whether an installed file is code or its data, and not a record, a script, a stub or a cache."""
    left_out = r"(^|/)\.|\.dist-info/|__pycache__|\.pyi$"
    return not re.search(left_out, Path(path).as_posix())
