"""A script that runs the lines of `files/imports.txt`, and lists which files of the library they loaded."""

import sys
from contextlib import suppress
from pathlib import Path

if __name__ == "__main__":
    sys.path.append("files")
    sys.dont_write_bytecode = True
    for statement in Path("files/imports.txt").read_text().splitlines():
        with suppress(ImportError):  # What only the desktop has is never asked for in a page.
            exec(statement)
    paths = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    Path("files/loaded.txt").write_text("\n".join(path.partition(".zip/")[2] for path in paths))
