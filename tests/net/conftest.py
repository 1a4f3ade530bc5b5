"""Every test here that does not make its own sockets gets a simulated server."""

import pytest

from tests.net.support import World


@pytest.fixture
def world():
    return World()
