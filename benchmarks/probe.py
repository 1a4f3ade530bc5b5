"""Runs `parlour` with its arguments, and at the end prints what each frame cost, as JSON."""

import atexit
import json
import sys
import time

from parlour.cli import main
from parlour.platforms.desktop.app import App, pygame
from parlour.platforms.desktop.painting.painter import SurfacePainter

frames: list[dict[str, float]] = []
real_frame, real_repaint, real_take = App.frame, SurfacePainter.repaint, App._take


def frame(app: App, seconds: float) -> bool:
    """One frame, timed from its input to the end of its flip."""
    frames.append({"start": time.monotonic(), "keys": 0, "painted": False})
    moving = real_frame(app, seconds)
    frames[-1]["end"] = time.monotonic()
    return moving


def repaint(painter: SurfacePainter, surface: pygame.Surface, sprites: list) -> list[pygame.Rect]:
    """Notes whether the picture changed."""
    changed = real_repaint(painter, surface, sprites)
    frames[-1]["painted"] = bool(changed)
    return changed


def take(app: App, event: pygame.Event) -> None:
    """Counts key presses."""
    frames[-1]["keys"] += event.type == pygame.KEYDOWN
    real_take(app, event)


if __name__ == "__main__":
    App.frame, SurfacePainter.repaint, App._take = frame, repaint, take
    atexit.register(lambda: json.dump(frames, sys.stdout))
    main()
