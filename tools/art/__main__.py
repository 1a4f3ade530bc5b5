"""Writes the generated pictures, sounds and music into the package's resources."""

import io
from pathlib import Path

import numpy as np
import soundfile

from tools.art.music import perform_all
from tools.art.pictures import draw_all
from tools.art.sounds import record_all

RESOURCES = Path(__file__).resolve().parents[2] / "src" / "parlour" / "res"


def write(folder: Path, files: dict[str, bytes]) -> None:
    """Write the files into the folder, and say how much that was."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        if not _holds_same_music(folder / name, content):
            (folder / name).write_bytes(content)
    print(f"{folder}: {len(files)} files, {sum(map(len, files.values())) // 1000} kB")


def _holds_same_music(path: Path, content: bytes) -> bool:
    """Each Ogg file gets a random serial number, so the same music is never the same bytes twice."""
    if path.suffix != ".ogg" or not path.exists():
        return False
    return np.array_equal(soundfile.read(path)[0], soundfile.read(io.BytesIO(content))[0])


if __name__ == "__main__":
    write(RESOURCES / "pictures", draw_all())
    write(RESOURCES / "sounds", record_all())
    write(RESOURCES / "music", perform_all())
