"""The site: a page, its service worker, a list of its files, and three folders named by their contents.

A new version changes only the folders that differ, and never a file inside one. So a browser may keep those
files for ever, and no page can load a mix of two versions.
"""

import json
import shutil
from base64 import b64encode
from functools import partial
from hashlib import sha256
from pathlib import Path

from parlour import res
from parlour.platforms.browser.building import archives, contents, toolchain
from parlour.platforms.browser.building.folders import (
    Files,
    digest,
    make_once,
    read_files,
    remove_unused,
    write_files,
)
from parlour.platforms.browser.building.library import standard_library
from parlour.platforms.browser.building.page import front_page
from parlour.platforms.browser.building.toolchain import CACHE, CHECKOUT, BuildError
from parlour.store.files import write_whole

LIST = "files.json"
COMPILER = "archives.py", "bytecode.py", "run-python.mjs"
COMPRESSED_ALREADY = ".ogg", ".png"


def can_build() -> bool:
    """Whether this copy of Parlour is a checkout. An installed one lacks the pins and some licences."""
    return (CHECKOUT / "package-lock.json").exists()


def build_site(
    site: Path = res.SITE, server: str | None = None, address: str = "", *, brotli: bool = False
) -> None:
    """Bring a folder up to date. `server` is the room server to use, if not the one that serves the site.

    `address` is where the site will be, if that is known. With `brotli` each file that is not compressed
    already gets a `.br` file beside it, which takes half a minute the first time.
    """
    if not can_build():
        raise BuildError("building the site needs a checkout of Parlour's repository")
    if (site / "index.html").exists() and not (site / LIST).exists():
        raise BuildError(f"{site} holds another site, and is left as it is")
    program = contents.program()
    parts = {
        "runtime": _part("runtime", contents.runtime(), archives.LIBRARY, standard_library(program)),
        "game": _part("game", contents.scripts(), archives.PROGRAM, program),
        "media": _part("media", contents.media()),
    }
    for part in parts.values():
        make_once(site / part.name, partial(shutil.copytree, part, dirs_exist_ok=True))
        if brotli:
            _update(site / part.name, _brotli_of(part))
    _update(site, {name: text.encode() for name, text in _root_files(parts, server, address).items()})
    remove_unused(site)
    remove_unused(CACHE)


def _part(kind: str, files: Files, archive: str = "", python: Files | None = None) -> Path:
    """A folder in the cache that holds some `files`, and perhaps some `python` compiled into an `archive`."""

    def fill(folder: Path) -> None:
        write_files(files, folder)
        if python:
            (folder / archive).write_bytes(archives.PACKERS[archive](toolchain.compiled(python)))

    # Compiling is slow, so the name comes from all that decides its result, and not from the result itself.
    recipe = CHECKOUT / "package-lock.json", *(toolchain.HERE / name for name in COMPILER)
    compiler = {path.name: path.read_bytes() for path in recipe}
    inputs = {**files, **python, **compiler} if python else files
    return make_once(CACHE / f"{kind}-{digest(inputs)}", fill)


def _brotli_of(part: Path) -> Files:
    files = {name: data for name, data in read_files(part).items() if not name.endswith(COMPRESSED_ALREADY)}
    return read_files(make_once(CACHE / f"brotli-{digest(files)}", partial(toolchain.write_brotli, files)))


def _update(folder: Path, files: Files) -> None:
    for name, data in files.items():
        if not (folder / name).exists() or (folder / name).read_bytes() != data:
            write_whole(folder / name, data)


def _root_files(parts: dict[str, Path], server: str | None, address: str) -> dict[str, str]:
    """The files with fixed names, in an order in which they can replace those of an earlier version."""
    files = {
        f"{part.name}/{name}": data for part in parts.values() for name, data in read_files(part).items()
    }
    sizes = {name: len(data) for name, data in files.items()}
    hashes = {name: f"sha256-{b64encode(sha256(data).digest()).decode()}" for name, data in files.items()}
    folders = {kind: part.name for kind, part in parts.items()}
    page = front_page(folders, {**folders, "server": server, "sizes": sizes, "hashes": hashes}, address)
    worker = (contents.PAGE / "service-worker.js").read_text("utf-8")
    version = digest({"page": page.encode(), "worker": worker.encode()})
    return {
        LIST: json.dumps(
            {"version": version, "files": ["index.html", "service-worker.js", *sizes]}, indent=1
        ),
        "index.html": page.replace("{{version}}", version),
        "service-worker.js": worker.replace("{{version}}", version).replace("{{hashes}}", json.dumps(hashes)),
    }
