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
from parlour.platforms.browser.building.toolchain import CACHE, CHECKOUT, BuildError
from parlour.store.files import write_whole

LIST = "files.json"


def can_build() -> bool:
    """Whether this copy of Parlour is a checkout. An installed one lacks the pins and some licences."""
    return (CHECKOUT / "package-lock.json").exists()


def build_site(site: Path = res.SITE, server: str | None = None) -> None:
    """Bring a folder up to date. `server` is the room server to use, if not the one that serves the site."""
    if not can_build():
        raise BuildError("building the site needs a checkout of Parlour's repository")
    if (site / "index.html").exists() and not (site / LIST).exists():
        raise BuildError(f"{site} holds another site, and is left as it is")
    parts = {
        "runtime": _part("runtime", contents.runtime(), "python_stdlib.zip", contents.standard_library()),
        "game": _part("game", contents.scripts(), "program.bin", contents.program()),
        "media": _part("media", contents.media()),
    }
    for part in parts.values():
        make_once(site / part.name, partial(shutil.copytree, part, dirs_exist_ok=True))
    for name, text in _root_files(parts, server).items():
        if not (site / name).exists() or (site / name).read_bytes() != text.encode():
            write_whole(site / name, text.encode())
    remove_unused(site)
    remove_unused(CACHE)


def _part(kind: str, files: Files, archive: str = "", python: Files | None = None) -> Path:
    """A folder in the cache that holds some `files`, and perhaps some `python` compiled into an `archive`."""

    def fill(folder: Path) -> None:
        write_files(files, folder)
        if python:
            pack = archives.zipped if archive.endswith(".zip") else archives.joined
            (folder / archive).write_bytes(pack(toolchain.compiled(python)))

    # Compiling is slow, so the name comes from all that decides its result, and not from the result itself.
    recipe = CHECKOUT / "package-lock.json", toolchain.HERE / "bytecode.py", Path(archives.__file__)
    compiler = {path.name: path.read_bytes() for path in recipe}
    inputs = {**files, **python, **compiler} if python else files
    return make_once(CACHE / f"{kind}-{digest(inputs)}", fill)


def _root_files(parts: dict[str, Path], server: str | None) -> dict[str, str]:
    """The files with fixed names, in an order in which they can replace those of an earlier version."""
    files = {
        f"{part.name}/{name}": data for part in parts.values() for name, data in read_files(part).items()
    }
    sizes = {name: len(data) for name, data in files.items()}
    hashes = {name: f"sha256-{b64encode(sha256(data).digest()).decode()}" for name, data in files.items()}
    folders = {kind: part.name for kind, part in parts.items()}
    facts = json.dumps({**folders, "server": server, "sizes": sizes, "hashes": hashes}).replace(
        "<", r"\u003c"
    )
    page, worker = ((contents.PAGE / name).read_text("utf-8") for name in ("index.html", "service-worker.js"))
    version = digest({"facts": facts.encode(), "page": page.encode(), "worker": worker.encode()})
    for name, value in {**folders, "version": version, "facts": facts}.items():
        page = page.replace(f"{{{{{name}}}}}", value)
    return {
        LIST: json.dumps(
            {"version": version, "files": ["index.html", "service-worker.js", *sizes]}, indent=1
        ),
        "index.html": page,
        "service-worker.js": worker.replace("{{version}}", version).replace("{{hashes}}", json.dumps(hashes)),
    }
