"""A real PulseAudio server of the test's own, which has no output at first."""

import os
import shutil
import subprocess
import sys
import time

import pytest

PLAYER = """
import subprocess
from parlour.platforms.desktop.mixer import PULSE_DELAY, Mixer
mixer = Mixer()
mixer.open()
assert not mixer.play("confirm", 1, 0)
subprocess.run(["pactl", "load-module", "module-null-sink"], check=True)
mixer.update(PULSE_DELAY)
assert mixer.play("confirm", 1, 0)
"""


@pytest.mark.skipif(not (shutil.which("pulseaudio") or os.environ.get("CI")), reason="needs pulseaudio")
def test_a_server_with_no_output_gives_silence_until_it_has_one(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pulse")  # A socket's path must be short.
    own = {"PULSE_SERVER": f"unix:{folder}/socket", "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    environment = {"PATH": os.environ["PATH"], **own}
    module = f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1"
    with subprocess.Popen(
        ["pulseaudio", "-n", "--exit-idle-time=30", "-L", module], env=environment
    ) as server:
        try:
            while not (folder / "socket").exists():
                assert server.poll() is None
                time.sleep(0.02)
            subprocess.run([sys.executable, "-c", PLAYER], env=environment, check=True, timeout=60)
        finally:
            server.terminate()
