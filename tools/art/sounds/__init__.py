"""The synthesised sounds."""

from tools.art.sounds.cues import compose
from tools.art.sounds.mixing import encode


def record_all() -> dict[str, bytes]:
    """Return the content of each sound by its file name."""
    return {f"{name}.wav": encode(signal) for name, signal in compose().items()}
