"""The two ways in which many files travel as one. The same files always give the same bytes.

Neither is compressed, since a host compresses a whole archive far better than a zip archive does its files
one by one. But a host goes by a file's type. Both archives therefore end in `.wasm`, so that any host which
compresses Pyodide compresses them too.
"""

import json
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from parlour.platforms.browser.building.folders import Files

LIBRARY = "library.zip.wasm"
PROGRAM = "program.bin.wasm"


def zipped(files: Files) -> bytes:
    """A zip archive, from which Python can import directly."""
    result = BytesIO()
    with ZipFile(result, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data)
    return result.getvalue()


def joined(files: Files) -> bytes:
    """A line of JSON with each file's name and size, and then their contents.

    This is for files that must be unpacked. The page does that without Python, whose own way would take a
    third as long as its whole start.
    """
    index = json.dumps([(name, len(data)) for name, data in files.items()])
    return b"".join([f"{index}\n".encode(), *files.values()])


PACKERS = {LIBRARY: zipped, PROGRAM: joined}
