"""Runs `parlour` with its arguments, and at the end prints what each frame cost, as JSON."""

import atexit
import json
import sys
import time

from parlour.cli import main
from parlour.ui.toolkit.graphics.canvas import Canvas
from parlour.ui.window.app import App, pygame

frames: list[dict[str, float]] = []
real_frame, real_present, real_take = App.frame, Canvas.present, App._take


def frame(app: App, seconds: float) -> bool:
    """One frame, timed from its input to the end of its flip."""
    frames.append({"start": time.monotonic(), "keys": 0, "painted": False})
    moving = real_frame(app, seconds)
    frames[-1]["end"] = time.monotonic()
    return moving


def present(canvas: Canvas, surface: pygame.Surface) -> bool:
    """Notes whether the picture changed."""
    frames[-1]["painted"] = painted = real_present(canvas, surface)
    return painted


def take(app: App, event: pygame.Event) -> None:
    """Counts key presses."""
    frames[-1]["keys"] += event.type == pygame.KEYDOWN
    real_take(app, event)


if __name__ == "__main__":
    App.frame, Canvas.present, App._take = frame, present, take
    atexit.register(lambda: json.dump(frames, sys.stdout))
    main()
