"""The licences of everything in the stand-alone folder.

Python and its packages are installed with theirs. The C libraries that come with them are not, so their
authors' texts are kept in `licence_texts`.
"""

import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

TEXTS = Path(__file__).with_name("licence_texts")
PROJECT = Path(__file__).parents[2] / "pyproject.toml"
LICENCE_NAMES = "LICEN", "COPYING", "LGPL"

# How a library's file name starts, after any "lib", and the texts that cover it.
C_LIBRARIES = {
    "SDL2_image": ["SDL_image"],
    "SDL2_mixer": ["SDL_mixer"],
    "SDL2_ttf": ["SDL_ttf", "FreeType", "HarfBuzz"],  # on Windows the other two are compiled into it
    "SDL2[-.]": ["SDL", "SDL_gfx"],  # pygame has SDL_gfx compiled into it
    "brotli": ["Brotli"],
    "bz2": ["bzip2"],
    "crypto|ssl": ["OpenSSL"],
    "expat": ["Expat"],
    "ffi": ["libffi"],
    "FLAC": ["FLAC"],
    "fluidsynth|sndfile|asound": ["LGPL-2.1"],
    "freetype": ["FreeType"],
    "harfbuzz": ["HarfBuzz"],
    "jpeg": ["libjpeg", "libjpeg-turbo"],
    "lzma": ["XZ"],
    "mpg123": ["mpg123"],
    "ogg|vorbis": ["Ogg-Vorbis"],
    "opus[-.]": ["Opus"],
    "opusfile": ["opusfile"],
    "png": ["libpng"],
    "portmidi": ["PortMidi"],
    "python3|mpdec": ["Expat", "mpdecimal", "Zstandard"],  # Python may have these compiled into it
    "sqlite3": ["SQLite"],
    "tiff": ["LibTIFF"],
    "vcruntime|msvcp": ["Visual-C++-runtime"],
    "wavpack": ["WavPack"],
    "webp|sharpyuv": ["libwebp"],
    "xmp": ["libxmp"],
    r"z\.|zlib": ["zlib"],
    "zstd": ["Zstandard"],
}
# Python's own extension modules end in ".so" with no number, or in ".pyd".
LIBRARY_FILES = "*.so.*", "*.dll", "*.dylib"
PILLOWS_FOLDERS = {"PIL", "pillow.libs"}  # Pillow's own licence file takes in those of its C libraries.


class MissingLicenceError(Exception):
    """Something in the folder has no licence text."""


def add_licences(folder: Path) -> None:
    """Fill the folder's `licences`: a folder for Python and each package, and one for the C libraries."""
    project = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]
    owners = {name: package_licences(name) for name in packages(project["dependencies"])}
    owners["python"] = python_licences()
    files = (path for pattern in LIBRARY_FILES for path in folder.rglob(pattern) if not path.is_symlink())
    libraries = {path.name for path in files if not PILLOWS_FOLDERS.intersection(path.parts)}
    covered = {name: library_licences(name) for name in sorted(libraries, key=str.lower)}
    owners["c-libraries"] = [text for texts in covered.values() for text in texts]
    for owner, paths in owners.items():
        if not paths:
            raise MissingLicenceError(f"{owner} was installed without its licence")
        (place := folder / "licences" / owner).mkdir(parents=True)
        for path in paths:
            shutil.copy(path, place)
    index = (f"{name}: {', '.join(text.name for text in texts)}\n" for name, texts in covered.items())
    (folder / "licences" / "c-libraries" / "INDEX.txt").write_text("".join(index), encoding="utf-8")


def library_licences(file_name: str) -> list[Path]:
    """The texts that cover a C library."""
    for start, texts in C_LIBRARIES.items():
        if re.match(f"(lib)?({start})", file_name, re.IGNORECASE):
            return [TEXTS / f"{text}.txt" for text in texts]
    raise MissingLicenceError(f"{file_name} is not among the C libraries in {__file__}")


def packages(requirements: Iterable[str]) -> Iterator[str]:
    """All that some requirements bring to this system, directly or not, without extras."""
    for need in map(Requirement, requirements):
        if not need.marker or need.marker.evaluate({"extra": ""}):
            yield need.name
            yield from packages(metadata.requires(need.name) or [])


def package_licences(package: str) -> list[Path]:
    """The licence files that were installed with a package."""
    files = metadata.files(package) or []
    return [Path(file.locate()) for file in files if file.name.upper().startswith(LICENCE_NAMES)]


def python_licences() -> list[Path]:
    """Python's licence is beside its library, or on Windows at the top of its installation."""
    places = sysconfig.get_path("stdlib"), sys.base_prefix
    return [path for place in places for path in Path(place).glob("LICENSE*.txt")]
