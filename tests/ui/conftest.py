"""The screens without a window (`studio`), and the whole app on a dummy one (`rig`)."""

from contextlib import closing

import pytest

from tools.rig import Rig
from tools.studio import Studio


@pytest.fixture
def studio(tmp_path):
    with closing(Studio(tmp_path / "home", (960, 680))) as studio:
        yield studio


@pytest.fixture
def rig(tmp_path):
    with closing(Rig(tmp_path / "home")) as rig:
        yield rig
