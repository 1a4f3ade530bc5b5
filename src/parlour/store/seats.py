"""What lets a restarted program take back the player's seat in a room."""

import os
import time
from contextlib import suppress
from functools import partial

import msgspec
from msgspec import Struct

from parlour.store.text_files import TextFiles
from parlour.store.worker import Worker

SECRET_BYTES = 16
FILE = "seats.json"
REMEMBERED_SECONDS = 10 * 60  # A room keeps a seat for longer only while a round waits for it.


class HeldSeat(Struct, frozen=True):
    """A seat that the player has not left."""

    url: str
    code: str


class _SeatsFile(Struct):
    secret: bytes
    held: HeldSeat | None = None
    held_at: float = 0  # when it was last known to be held, in seconds since 1970


class KeptSeats:
    """The file with the player's secret, and the seat that they hold.

    Nothing in it is the player's work. So a damaged file is replaced, and one that cannot be written costs
    only the way back to a seat.
    """

    def __init__(self, files: TextFiles, worker: Worker) -> None:
        self._files = files
        self._worker = worker

    def profile_key(self, url: str, code: str) -> str:
        """What shows a room that two visits are this player's: a job for `fetch`.

        Each room gets another key, so no server can follow a player, or take their seat elsewhere.
        """
        import hashlib  # It loads OpenSSL, which would slow every start.

        if not (file := self._read()):
            self._write(file := _SeatsFile(os.urandom(SECRET_BYTES)))
        room = f"{url} {code.casefold()}".encode(errors="replace")
        return hashlib.blake2s(file.secret + room, digest_size=SECRET_BYTES).hexdigest()

    def held(self) -> HeldSeat | None:
        """The seat that the player held a short while ago, and did not leave: a job for `fetch`."""
        file = self._read()
        return file.held if file and time.time() - file.held_at < REMEMBERED_SECONDS else None

    def hold(self, seat: HeldSeat | None) -> None:
        """Note in the background that the player holds a seat now, or with None, that they have left it."""
        self._worker.start(partial(self._note, seat))

    def _note(self, seat: HeldSeat | None) -> None:
        if file := self._read():
            self._write(_SeatsFile(file.secret, seat, time.time()))

    def _read(self) -> _SeatsFile | None:
        with suppress(OSError, ValueError, RecursionError):
            return msgspec.json.decode(self._files.read(FILE) or "", type=_SeatsFile)
        return None

    def _write(self, file: _SeatsFile) -> None:
        self._files.write({FILE: msgspec.json.encode(file).decode()}, lambda failure: None)
