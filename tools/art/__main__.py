"""Writes every generated picture and sound into the package's resources."""

from pathlib import Path

from tools.art.pictures import draw_all
from tools.art.sounds import record_all

RESOURCES = Path(__file__).resolve().parents[2] / "src" / "parlour" / "res"


def write(folder: Path, files: dict[str, bytes]) -> None:
    """Write the files into the folder, and say how much that was."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    print(f"{folder}: {len(files)} files, {sum(map(len, files.values())) // 1000} kB")


if __name__ == "__main__":
    write(RESOURCES / "pictures", draw_all())
    write(RESOURCES / "sounds", record_all())
