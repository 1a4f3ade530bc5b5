"""The seats that the player holds in rooms, kept so that a restarted program can take them back."""

from pathlib import Path

from parlour.store.worker import Worker


class KeptSeats:
    """The file of the player's seats."""

    def __init__(self, folder: Path, worker: Worker) -> None:
        self._folder = folder
        self._worker = worker
