"""The part of Python's own library that Parlour can load. Pyodide is asked which part that is."""

import ast
import re
from collections.abc import Iterator
from zipfile import ZipFile

from parlour.platforms.browser.building import toolchain
from parlour.platforms.browser.building.folders import Files, digest, make_once, read_files, write_files

# Python loads these by their names, when it meets an encoding, an annotation or a vast number.
LOADED_UNASKED = re.compile(r"(encodings/(ascii|cp437|cp1252|latin_1|(raw_)?u\w+)|_ast_unparse|_pylong)\.py")
OWN_IMPORT = re.compile(r"(from|import) parlour\b")


def standard_library(program: Files) -> Files:
    """The source of each module that is loaded by any import in our package, also inside a function."""
    own = {name: data for name, data in program.items() if name.startswith("parlour/")}
    statements = {line for name in own if name.endswith(".py") for line in _outside_imports(own[name])}
    job = {name: data for name, data in program.items() if name not in own}
    job["imports.txt"] = "\n".join(sorted(statements)).encode()
    recipe = read_files(toolchain.CHECKOUT, "package-lock.json") | read_files(toolchain.HERE, "loaded.py")
    answer = make_once(
        toolchain.CACHE / f"loaded-{digest(job | recipe)}",
        lambda folder: write_files(toolchain.run_in_pyodide("loaded.py", job), folder),
    )
    loaded = (answer / "loaded.txt").read_text("utf-8").splitlines()
    with ZipFile(toolchain.pyodide_folder() / "python_stdlib.zip") as archive:
        names = (name for name in archive.namelist() if name in loaded or LOADED_UNASKED.fullmatch(name))
        return {name: archive.read(name) for name in names}


def _outside_imports(source: bytes) -> Iterator[str]:
    """The statements of a module that import from outside our package."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom) and not OWN_IMPORT.match(line := ast.unparse(node)):
            yield line
