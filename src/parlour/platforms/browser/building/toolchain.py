"""The other programs that a build runs: npm for Pyodide, uv for msgspec, and Node for all else."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import parlour
from parlour.platforms.browser.building.folders import Files, digest, make_once, read_files, write_files

HERE = Path(__file__).parent
CHECKOUT = Path(parlour.__file__).parents[2]
CACHE = CHECKOUT / "build" / "web"
# Pyodide's Python and its kind of wheel. Both go with the version in package.json.
WHEEL_OPTIONS = "--python-version=3.14", "--python-platform=wasm32-pyemscripten_2026_0"

NODE_HELP = "It comes with Node.js: https://nodejs.org/. Playing on the desktop does not need it"
UV_HELP = "Start Parlour with ./play, or install uv: https://docs.astral.sh/uv/"


class BuildError(Exception):
    """The site could not be built. The message is for the user."""


def pyodide_folder() -> Path:
    """Pyodide's files, as package-lock.json pins them."""
    manifests = read_files(CHECKOUT, "package*.json")

    def install(folder: Path) -> None:
        write_files(manifests, folder)
        _run(_find("npm", NODE_HELP), "ci", "--omit=dev", "--ignore-scripts", "--no-audit", folder=folder)

    return make_once(CACHE / f"npm-{digest(manifests)}", install) / "node_modules" / "pyodide"


def wheels_folder() -> Path:
    """The libraries in wheels.txt, installed for Pyodide."""

    def install(folder: Path) -> None:
        uv = _find("uv", UV_HELP, os.environ.get("UV"), CHECKOUT / ".uv" / "bin" / "uv")
        options = "--require-hashes", "--only-binary=:all:", "--no-compile-bytecode", "--link-mode=copy"
        _run(uv, "pip", "install", *options, *WHEEL_OPTIONS, f"--target={folder}", "-r", "wheels.txt")

    return make_once(CACHE / f"wheels-{digest(read_files(HERE, 'wheels.txt'))}", install)


def compiled(files: Files) -> Files:
    """The same files, with bytecode in place of Python source. Only Pyodide writes what Pyodide can read."""
    return run_in_pyodide("bytecode.py", files)


def run_in_pyodide(script: str, files: Files) -> Files:
    """Run one of this folder's scripts on a folder called `files`, and return what that then holds."""
    with TemporaryDirectory() as job:
        write_files(files, Path(job, "files"))
        shutil.copy(HERE / script, Path(job, "script.py"))
        _run(_find("node", NODE_HELP), "run-python.mjs", str(pyodide_folder() / "pyodide.mjs"), job)
        return read_files(Path(job, "files"))


def write_brotli(files: Files, folder: Path) -> None:
    """Write each file compressed, with `.br` after its name."""
    write_files(files, folder)
    _run(_find("node", NODE_HELP), "brotli.mjs", *(str(folder / name) for name in files))


def _find(program: str, advice: str, *other_places: Path | str | None) -> str:
    for place in filter(None, (program, *other_places)):
        if found := shutil.which(place):
            return found
    raise BuildError(f"building the site needs {program}, which was not found. {advice}")


def _run(*command: str, folder: Path = HERE) -> None:
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if run.returncode:
        last_lines = "\n".join(line[:300] for line in run.stderr.strip().splitlines()[-20:])
        raise BuildError(f"{Path(command[0]).name} failed while the site was being built:\n{last_lines}")
