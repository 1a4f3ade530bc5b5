"""The two ways in which many files travel as one. The same files always give the same bytes."""

import gzip
import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from parlour.platforms.browser.building.folders import Files


def zipped(files: Files) -> bytes:
    """A zip archive, from which Python can import directly."""
    result = BytesIO()
    with ZipFile(result, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return result.getvalue()


def joined(files: Files) -> bytes:
    """A line of JSON with each file's name and size, and then their contents, all compressed by gzip.

    This is for files that must be unpacked. It is a fifth smaller than a zip archive, and the page unpacks
    it without Python, whose own way would take a third as long as its whole start.
    """
    index = json.dumps([(name, len(data)) for name, data in files.items()])
    return gzip.compress(b"".join([f"{index}\n".encode(), *files.values()]), mtime=0)
