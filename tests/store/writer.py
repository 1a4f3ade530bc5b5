"""A process that plays and stores games: `python -m tests.store.writer FOLDER NAME GAMES`."""

import sys
from pathlib import Path

from parlour.store.formats.recordings import write_recording
from parlour.store.player_data import PlayerData
from tests.store.played import claiming


def store_game(home: PlayerData, folder: Path, name: str, number: int) -> None:
    """Write every kind of file, each in a way that shows whether it is whole."""
    slot = home.games.slot()
    slot.save(claiming(number))
    slot.finish(claiming(number), name)
    home.settings.window_width = home.settings.window_height = 1000 + number
    home.close()
    write_recording(folder / "last.parlour", claiming(number))


def main(folder: Path, name: str, games: int) -> None:
    home = PlayerData(folder)
    print("ready", flush=True)
    sys.stdin.readline()
    for number in range(games):
        store_game(home, folder, name, number)
        print(number, flush=True)
    home.games.slot().save(claiming(games))
    home.close()
    sys.exit("\n".join(home.take_notices()) or None)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]))
