"""The files that `--record` asks for: `NAME` for a run's first game, `NAME-2` for its second, and so on.

Scripts look for this run's games at those names, so an earlier recording there is moved aside. Any other
file is left alone.
"""

from pathlib import Path

from parlour.language import tr
from parlour.store.files import followed, numbered, set_aside
from parlour.store.formats.recordings import RecordingError, read_recording, write_recording
from parlour.store.notices import Notices
from parlour.tetraswap.replay.recording import Recording


class RecordFiles:
    """The files of one run, one for each game. Trouble with the disk becomes a notice."""

    def __init__(self, first: Path, notices: Notices) -> None:
        self._paths = numbered(first)
        self._notices = notices

    def write(self, recording: Recording) -> None:
        """Write the next game."""
        path = next(self._paths)
        try:
            while not may_take(path):
                other, path = path, next(self._paths)
                self._notices.tell(
                    tr(
                        "{name} is not a recording, and is left alone. Trying {new_name}.",
                        name=other,
                        new_name=path.name,
                    )
                )
            if path.exists() and path.stat().st_size:
                aside = set_aside(followed(path), "earlier")
                self._notices.tell(
                    tr("The earlier {name} has been renamed {new_name}.", name=path.name, new_name=aside.name)
                )
            write_recording(path, recording)
        except OSError as error:
            self._notices.tell(
                tr("The recording could not be written to {path}: {cause}.", path=path, cause=error.strerror)
            )


def may_take(path: Path) -> bool:
    """Whether a path is free, an empty file, or an earlier recording. Raises `OSError`."""
    if not path.exists():
        return True
    if not path.is_file():
        return False
    try:
        read_recording(path)
    except RecordingError:
        return path.stat().st_size == 0
    return True
