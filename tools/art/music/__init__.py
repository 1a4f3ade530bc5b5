"""The two pieces of music: their scores, and what turns a score into sound."""

import io

import numpy as np
import soundfile

from tools.art.music.calm import CALM
from tools.art.music.performance import perform
from tools.art.music.tetraswap import LAYERS
from tools.art.sounds.mixing import RATE, Signal

LOOPS = {"calm": CALM} | {f"tetraswap-{name}": loop for name, loop in LAYERS.items()}
BEST_QUALITY = 0  # as a level of compression


def perform_all() -> dict[str, bytes]:
    """Return the content of each loop by its file name."""
    return {f"{name}.ogg": _encode(perform(loop)) for name, loop in LOOPS.items()}


def _encode(signal: Signal) -> bytes:
    """Return an Ogg Vorbis file, which keeps the exact number of samples."""
    file = io.BytesIO()
    with soundfile.SoundFile(file, "w", RATE, 2, format="OGG", compression_level=BEST_QUALITY) as writer:
        # The encoder copies each write onto the stack, which a whole piece can overflow.
        for second in np.array_split(signal, len(signal) // RATE):
            writer.write(second)
    return file.getvalue()
