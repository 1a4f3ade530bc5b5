"""What goes into the site: which of our files, of the libraries', and of Python's own."""

import os
import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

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

# The parts of our package that Python in a page has no use for. The page fetches the sounds by itself.
DESKTOP_ONLY = {
    *("cli", "simulate", "platforms/desktop", "platforms/browser/building", "platforms/browser/page"),
    *("res/site", "res/sounds", "res/music"),
}
# The larger parts of the standard library that nothing in the site imports.
UNUSED_MODULES = {
    *("_pydatetime", "_pyio", "_pyrepl", "bdb", "cProfile", "cmd", "compileall", "configparser", "doctest"),
    *("ftplib", "imaplib", "mailbox", "modulefinder", "multiprocessing", "optparse", "pdb", "pickletools"),
    *("plistlib", "poplib", "profile", "pstats", "pyclbr", "pydoc", "smtplib", "socketserver", "symtable"),
    *("tabnanny", "tarfile", "trace", "tracemalloc", "unittest", "wave", "wsgiref", "xmlrpc", "zoneinfo"),
    *("ctypes", "argparse", "xml/dom", "xml/etree", "email/mime", "http/server", "http/cookiejar"),
    *("logging/config", "logging/handlers", "concurrent/interpreters"),
    *("asyncio/windows_events", "asyncio/windows_utils", "asyncio/proactor_events", "asyncio/__main__"),
    *("asyncio/tools", "email/_header_value_parser", "email/headerregistry", "email/contentmanager"),
    *("email/policy", "html", "http/cookies", "pickle", "shelve", "urllib/robotparser", "zipapp"),
    *("concurrent/futures/process", "pyodide/console", "fileinput", "filecmp", "timeit", "_markupbase"),
    *("_sysconfigdata__emscripten_wasm32-emscripten", "sysconfig", "xml/sax/expatreader", "getopt"),
}
USED_ENCODINGS = re.compile(
    r"encodings/(__init__|aliases|ascii|cp437|cp1252|idna|latin_1|punycode|(raw_)?u\w+)\.py"
)


def runtime() -> Files:
    """Pyodide itself."""
    return {name: (pyodide_folder() / name).read_bytes() for name in RUNTIME_FILES}


def standard_library() -> Files:
    """The source of Python's library, as far as it is needed."""
    with ZipFile(pyodide_folder() / "python_stdlib.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist() if _is_used(name)}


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
    """The typeface, the sounds, the music, and what a home screen shows."""
    fonts = Path(font_source_sans_pro.font_directory)
    return {
        **{f"{weight}.ttf": (fonts / f"SourceSansPro-{weight}.ttf").read_bytes() for weight in FONT_WEIGHTS},
        **read_files(res.FOLDER, "sounds/*.wav"),
        **read_files(res.FOLDER, "music/*.ogg"),
        **read_files(res.FOLDER / "pictures", "icon.svg"),
        **read_files(PAGE, "icon.png"),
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


def _is_used(name: str) -> bool:
    if name.endswith("/"):  # a folder
        return False
    if name.startswith("encodings/"):
        return bool(USED_ENCODINGS.fullmatch(name))
    module = name.removesuffix(".py")
    return not any(module == unused or module.startswith(f"{unused}/") for unused in UNUSED_MODULES)
