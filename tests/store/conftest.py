"""A home in a scratch folder, and a disk that can be filled."""

from contextlib import closing, contextmanager

import pytest

from parlour.platforms.desktop.threaded_worker import ThreadedWorker
from parlour.store.player_data import PlayerData


@pytest.fixture
def home(tmp_path):
    with closing(PlayerData(tmp_path, worker=ThreadedWorker())) as opened:
        yield opened


@pytest.fixture
def full_disk():
    """While this is entered no file can be written beyond its first `room` bytes.

    Unlike permissions, that holds for root too.
    """
    resource = pytest.importorskip("resource")

    @contextmanager
    def full(room=0):
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)

    return full
